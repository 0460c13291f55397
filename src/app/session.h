/* The game in progress, as both front ends drive it: moves, deals, the clock, counting and saving.
 * Whatever can be refused returns the reason, or NULL. */
#pragma once

#include "app/stopwatch.h"
#include "engine/game.h"
#include "store/store.h"

typedef struct {
    Store store;
    Game game;
    Settings settings; /* in force: every switch and the theme are chosen */
    Stopwatch watch;
    bool away;     /* the player is not at the table, so the clock stands */
    bool stand_in; /* the variant had no game to resume; this deal is not saved until it is used */
    bool unsaved;
    unsigned revision; /* changes whenever the position does */
    unsigned bests;    /* the BEST_ records that the last win broke */
} Session;

/* What the flags ask for at the start. */
typedef struct {
    Variant variant;
    bool fresh;   /* a new deal */
    Record given; /* a deal or a loaded game, or no game */
} Opening;

extern const char *const SESSION_OVERTAKEN;

/* Takes over an open store, and shows the variant's saved game. */
void session_open(Session *session, const Store *store, const Settings *settings,
                  const Variant *variant, int64_t now);

void session_close(Session *session);

static inline const Variant *session_variant(const Session *session) {
    return &session->game.record.variant;
}

/* The position with face-down cards blank. */
View session_view(const Session *session);

/* Brings the clock up to date. session_touch also notes that the player is there. */
void session_tick(Session *session, int64_t now);
void session_touch(Session *session, int64_t now);
void session_set_away(Session *session, bool away);

/* Call before acting on input. True if another copy has moved the game on: the session now shows
 * that, and the input must be dropped. */
bool session_catch_up(Session *session);

/* Writes the changes and the clock. Returns as session_catch_up does. */
bool session_save(Session *session);

/* For quitting and suspending: stops the clock and saves; then starts it again. */
void session_leave(Session *session, int64_t now);
void session_return(Session *session, int64_t now);

/* Puts choices from the menu in force, and remembers them. */
void session_choose(Session *session, const Settings *choices);

/* Shows another variant's saved game, or a stand-in. Gives nothing up. */
void session_switch(Session *session, const Variant *variant);

/* Whether the opening calls for anything but the game on the table. */
bool session_needs_deal(const Session *session, const Opening *opening);

/* Whether starting `given`, or a new deal if that is no game, would discard moves. */
bool session_would_discard(const Session *session, const Record *given);

/* Starts a deal or a loaded game of the current variant, and counts a started game that it gives
 * up. The unfinished game's own deal is resumed instead. */
void session_start(Session *session, const Record *given);

void session_start_random(Session *session);

const char *session_play(Session *session, Move move);
const char *session_play_safe_cards(Session *session);
const char *session_undo(Session *session);
const char *session_redo(Session *session);
const char *session_rewind(Session *session, int played);

/* A move of the all-seeing solver: no autoplay, and the game counts as helped. */
const char *session_play_with_help(Session *session, Move move);

/* Back to the deal; for a won game, the same deal as a new game. */
void session_restart(Session *session);
