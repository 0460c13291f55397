/* The game in progress, as both front ends drive it: moves, deals, the clock, counting and saving.
 * Whatever can be refused returns the reason, or NULL. */
#pragma once

#include "engine/game.h"
#include "review/appraisal.h"
#include "store/store.h"

/* Times are milliseconds on any steady clock. The game's stands after so long without input. */
enum { IDLE_LIMIT_MS = 5 * 60 * 1000 };

typedef enum {
    SESSION_PLAYING,    /* the game on the table is saved and counted */
    SESSION_NEEDS_DEAL, /* there was no game to resume; these cards are saved only if used */
    SESSION_PRACTICE,   /* nothing is saved or counted, and the player's own game waits */
} SessionMode;

/* The fields are for app/session*.c alone, which layers.sh checks. */
typedef struct {
    SessionMode mode;
    Store store;
    Game game;
    Settings settings; /* in force: every switch and the theme are chosen */
    int64_t last_tick, last_input;
    bool away;             /* the player is not at the table, so the clock stands */
    bool unsaved;          /* there are changes that no save has been started for */
    Record aside;          /* the game that practice has taken off the table, if there was one */
    Variant home;          /* of the last usual game on the table, which a daily deal returns to */
    unsigned revision;     /* changes whenever the position does */
    unsigned bests;        /* the BEST_ records that the last win broke */
    Appraisal appraisal;   /* it holds until the player goes back */
    const char *star_news; /* why a daily deal has just lost a star, or NULL */
} Session;

typedef enum { CHARGE_ADVICE, CHARGE_UNDO, CHARGE_HELP } Charge;

/* What the flags ask for at the start. */
typedef struct {
    Variant variant;
    bool fresh;   /* a new deal */
    bool today;   /* show the day's deals first */
    Record given; /* a deal or a loaded game, or no game */
} Opening;

/* Takes over an open store, and shows the variant's saved game. */
void session_open(Session *session, const Store *store, const Settings *settings,
                  const Variant *variant, int64_t now);

/* Makes the game on the table the one that the next start resumes, as switching and playing do. */
void session_remember_game(Session *session);

void session_close(Session *session);

/* For what is about the files alone, and leaves the table as it is. */
Store *session_files(Session *session);

/* What front ends ask. Pointers are valid until the session next changes. */
SessionMode session_mode(const Session *session);
const Game *session_game(const Session *session);
const Record *session_record(const Session *session);
const Variant *session_variant(const Session *session);
const Settings *session_settings(const Session *session);
const Store *session_store(const Session *session);
bool session_is_on(const Session *session, Switch which);
bool session_is_won(const Session *session);

/* A number that changes whenever the position does. */
unsigned session_revision(const Session *session);

/* The BEST_ records that the win on the table broke. */
unsigned session_bests(const Session *session);

/* The game that session_switch would show, which may be won, or no game. */
const Record *session_game_of(const Session *session, const Variant *variant);

/* Whether the game on the table goes into the statistics. Practice and loaded positions do not. */
bool session_counts(const Session *session);

/* Whether the player has yet to make a move in any game. */
bool session_is_first_start(const Session *session);

/* Whether the game on the table has no move yet, and is the first of its variant. */
bool session_is_first_deal(const Session *session);

/* Whether to say that the day's deals are waiting. True once a day, for those who play them. */
bool session_take_reminder(Session *session, int today);

/* The position with face-down cards blank. */
View session_view(const Session *session);

/* The running total of scores, with the game in play. */
int64_t session_bank(const Session *session);

/* Brings the clock up to date. session_touch also notes that the player is there. */
void session_tick(Session *session, int64_t now);
void session_touch(Session *session, int64_t now);
void session_set_away(Session *session, bool away);

/* Milliseconds until the clock shows another second, or -1 if it stands. */
int session_next_second(const Session *session, int64_t now);

/* Puts choices from the menu in force, and remembers them. */
void session_choose(Session *session, const Settings *choices);
void session_set_switch(Session *session, Switch which, bool on);

/* Shows the game that was last played in a variant, unless that is won; else its usual game.
 * With neither, the mode is SESSION_NEEDS_DEAL. Gives nothing up. */
void session_switch(Session *session, const Variant *variant);

/* Whether practice or a daily deal is on the table, and the way back from it to the player's own
 * game. The mode may then be SESSION_NEEDS_DEAL. */
bool session_can_return(const Session *session);
void session_return_to_game(Session *session);

/* Shows the variant's usual game in place of its daily one. */
void session_leave_daily(Session *session);

/* Whether the opening calls for anything but the game on the table. */
bool session_needs_deal(const Session *session, const Opening *opening);

/* Whether starting `given`, or a new deal if that is no game, would discard moves. A daily deal
 * only ever replaces its variant's daily game, and any other deal the usual one. */
bool session_would_discard(const Session *session, const Record *given);

/* Shows the game that `given` would replace, so that the player sees what a question is about. */
void session_show_replaced(Session *session, const Record *given);

/* Starts a deal or a loaded game of any variant, and counts a started game that it gives up. The
 * unfinished game's own deal is resumed instead. */
void session_start(Session *session, const Record *given);

void session_start_random(Session *session);

/* Plays on from the position after `played` moves of any game, or the last one before its win. That
 * gives up no game and counts nothing, but is an undo in a game of that deal. Switching or starting
 * a game ends the practice too. */
void session_practise(Session *session, const Record *game, int played);

/* Whether session_play sends safe cards up after its move. */
bool session_autoplays(const Session *session);

const char *session_play(Session *session, Move move);
const char *session_play_safe_cards(Session *session);
const char *session_undo(Session *session);
const char *session_redo(Session *session);
const char *session_rewind(Session *session, int played);

/* An undo that is not tallied, for a gesture that corrects its own move. */
const char *session_take_back(Session *session);

/* A hint is being shown, which counts once for each position. */
void session_note_hint(Session *session);

/* Whatever the player asks about a deal is charged to the games of it that they can still play, be
 * those on the table or not. The second function says whether help would make a difference. */
void session_charge(Session *session, const Record *about, Charge charge);
bool session_would_be_helped(const Session *session, const Record *about);

/* A sentence on a star that has gone since the last call, or NULL. */
const char *session_take_star_news(Session *session);

/* For the game on the table, once it is won or stuck. The history gets the accuracy too. */
void session_note_appraisal(Session *session, Appraisal appraisal);
bool session_awaits_appraisal(const Session *session); /* it has none, and could have */
Appraisal session_appraisal(const Session *session);

/* A move of the all-seeing solver: no autoplay, and the game counts as helped. */
const char *session_play_with_help(Session *session, Move move);

/* Back to the deal; for a won game, the same deal as a new game. */
void session_restart(Session *session);

/* The rest is about saving. */

/* Marked for translation, which is left to whoever shows it. */
extern const char *const SESSION_OVERTAKEN;

/* Starts a save of any changes, and takes in one that has ended; see store_sync. Never waits. True
 * if another copy has moved the game on: the session now shows that, and input must be dropped. */
bool session_sync(Session *session, int64_t now);

/* Milliseconds until session_sync is next needed, or -1. */
int session_timeout(const Session *session, int64_t now);

/* For line mode, which does wait. The first reads the file, before a command; the second saves the
 * changes and the clock. They return as session_sync does. */
bool session_catch_up(Session *session);
bool session_save(Session *session);

/* The player has done something with the game on the table, which is now worth saving. */
void session_note_use(Session *session);

/* Brings the store up to date with the table, without saving. */
void session_update_store(Session *session);

/* If the store has heard that another copy moved the game on, shows that game. */
bool session_follow_other_copy(Session *session);

/* Whether anything has yet to reach the disk. */
bool session_is_unsaved(const Session *session);

/* Whether the store has trouble to tell of. */
bool session_has_notices(const Session *session);

/* Before suspending, so that the program never stops with the lock held. */
void session_wait_for_save(Session *session);

/* Waits for the last save. False if it ran out of patience, so that more might help. */
bool session_finish_saving(Session *session, int patience_ms);
bool session_has_unsaved_moves(const Session *session);

/* For quitting and suspending: stops the clock and starts a save; then starts the clock again. */
void session_leave(Session *session, int64_t now);
void session_return(Session *session, int64_t now);
