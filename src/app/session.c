#include "app/session.h"

#include "app/daily.h"
#include "engine/view.h"
#include "os/clock.h"
#include "os/entropy.h"

/* Twelve digits keep the state file's lines short and a clash out of reach. */
static const uint64_t GAME_IDS = 1000000000000;

SessionMode session_mode(const Session *session) {
    return session->mode;
}

const Game *session_game(const Session *session) {
    return &session->game;
}

const Record *session_record(const Session *session) {
    return &session->game.record;
}

const Variant *session_variant(const Session *session) {
    return &session->game.record.variant;
}

const Settings *session_settings(const Session *session) {
    return &session->settings;
}

const Store *session_store(const Session *session) {
    return &session->store;
}

bool session_is_on(const Session *session, Switch which) {
    return settings_on(&session->settings, which);
}

bool session_is_won(const Session *session) {
    return game_is_won(&session->game);
}

unsigned session_revision(const Session *session) {
    return session->revision;
}

unsigned session_bests(const Session *session) {
    return session->bests;
}

const Record *session_game_of(const Session *session, const Variant *variant) {
    bool on_table =
        variant_equal(variant, session_variant(session)) && session->mode != SESSION_PRACTICE;
    return on_table ? &session->game.record : store_game(&session->store, variant);
}

static int64_t new_game_id(void) {
    RandomSource entropy = entropy_source();
    return (int64_t)(entropy.next(entropy.context) % GAME_IDS) + 1;
}

/* Forgets what was known of the game that was on the table before. */
static void begin(Session *session, SessionMode mode) {
    session->mode = mode;
    session->bests = 0;
    session->appraisal.known = false;
    session->revision++;
}

static void put_on_table(Session *session, const Record *record) {
    game_open(&session->game, record);
    Record *shown = &session->game.record;
    if (!shown->id) /* the state file was edited */
        shown->id = new_game_id();
    shown->tally.known |= !shown->started;
    if (shown->day && !shown->begun)
        shown->begun = clock_today();
    session->store.watched = record->variant;
    session->store.watched_slot = slot_of(record);
    session->store.overtaken = false;
    begin(session, SESSION_PLAYING);
}

static bool is_untimed(const Record *loaded) {
    return loaded->untimed || (loaded->started && loaded->elapsed_ms == 0);
}

static void put_new_game(Session *session, const Record *record) {
    put_on_table(session, record);
    session->game.record.id = new_game_id();
    session->game.record.rating.known = false;
    session->game.record.untimed = is_untimed(record);
}

/* Whether the game on the table is the latest there is in its slot. */
static bool table_is_current(const Session *session) {
    return session->mode != SESSION_PRACTICE && !session->store.overtaken;
}

void session_update_store(Session *session) {
    if (session->mode == SESSION_PLAYING && !session->store.overtaken)
        store_put_game(&session->store, &session->game.record);
}

bool session_follow_other_copy(Session *session) {
    /* During practice the news waits, since it is about the game that was set aside. */
    const Store *store = &session->store;
    if (!store->overtaken || session->mode == SESSION_PRACTICE)
        return false;
    put_on_table(session, store_game_in(store, &store->watched, store->watched_slot));
    return true;
}

/* Makes the game on the table the one that the next start resumes. */
static void note_last_played(Session *session) {
    if (!session->game.record.day)
        session->home = *session_variant(session);
    store_choose_slot(&session->store, session_variant(session), slot_of(&session->game.record));
    session->unsaved = true;
}

/* If the file could not be read, a game that has no move yet must not take the place of a saved
 * one. */
static void note_dealt(Session *session) {
    if (!session->store.unread)
        note_last_played(session);
}

static void put_saved_game(Session *session, const Variant *variant, SaveSlot slot) {
    const Record *saved = store_game_in(&session->store, variant, slot);
    if (!record_is_open(saved))
        saved = store_game_in(&session->store, variant, SLOT_USUAL);
    if (record_is_open(saved)) {
        put_on_table(session, saved);
    } else {
        put_new_game(session, &(Record){.variant = *variant,
                                        .deal = deal_random(variant, entropy_source())});
        session->mode = SESSION_NEEDS_DEAL;
    }
}

void session_remember_game(Session *session) {
    const Record *shown = &session->game.record;
    Variant last = store_settings(&session->store).variant;
    if (!shown->day)
        session->home = shown->variant;
    if (!variant_equal(&last, &shown->variant) ||
        slot_of(store_game(&session->store, &last)) != slot_of(shown))
        note_dealt(session);
}

static void turn_to(Session *session, Variant variant, SaveSlot slot) {
    session_update_store(session);
    put_saved_game(session, &variant, slot);
    /* On the way to a daily deal, the variant's usual game is only passed by. */
    if (slot == slot_of(&session->game.record))
        session_remember_game(session);
}

void session_switch(Session *session, const Variant *variant) {
    session_update_store(session);
    turn_to(session, *variant, slot_of(store_game(&session->store, variant)));
}

void session_leave_daily(Session *session) {
    turn_to(session, *session_variant(session), SLOT_USUAL);
}

void session_open(Session *session, const Store *store, const Settings *settings,
                  const Variant *variant, int64_t now) {
    *session = (Session){.store = *store,
                         .settings = *settings,
                         .home = store_own_game(store) ? *store_own_game(store) : *variant,
                         .last_tick = now,
                         .last_input = now};
    put_saved_game(session, variant, slot_of(store_game(store, variant)));
}

void session_close(Session *session) {
    game_free(&session->game);
    record_free(&session->aside);
    store_close(&session->store);
}

bool session_counts(const Session *session) {
    return session->mode != SESSION_PRACTICE && !deal_is_position(&session->game.record.deal);
}

bool session_is_first_start(const Session *session) {
    return !session->game.record.started && store_is_untouched(&session->store);
}

bool session_is_first_deal(const Session *session) {
    const Section *section = state_find(&session->store.current, session_variant(session));
    return !session->game.record.started && section->stats.played == 0 &&
           !section->games[SLOT_USUAL].started && !section->games[SLOT_DAILY].started;
}

bool session_take_reminder(Session *session, int today) {
    if (session->store.current.reminded == today || session->game.record.day == today ||
        !daily_deals_wait(&session->store, today))
        return false;
    store_note_reminded(&session->store, today);
    return true;
}

int64_t session_bank(const Session *session) {
    Stats stats = store_stats(&session->store, session_variant(session));
    bool in_play = session_counts(session) && !game_is_won(&session->game);
    return stats.total_score + (in_play ? game_board(&session->game)->score : 0);
}

View session_view(const Session *session) {
    return view_of_table(game_board(&session->game));
}

static bool clock_runs(const Session *session) {
    return session->game.record.started && !session->away && !game_is_won(&session->game);
}

void session_tick(Session *session, int64_t now) {
    int64_t idle_from = session->last_input + IDLE_LIMIT_MS;
    int64_t spent = (now < idle_from ? now : idle_from) - session->last_tick;
    session->last_tick = now;
    if (spent > 0 && clock_runs(session))
        session->game.record.elapsed_ms += spent;
}

void session_touch(Session *session, int64_t now) {
    session_tick(session, now);
    session->last_input = now;
}

void session_set_away(Session *session, bool away) {
    session->away = away;
}

int session_next_second(const Session *session, int64_t now) {
    bool counts = clock_runs(session) && now < session->last_input + IDLE_LIMIT_MS;
    return counts ? (int)(1000 - session->game.record.elapsed_ms % 1000) : -1;
}

void session_choose(Session *session, const Settings *choices) {
    settings_overlay(&session->settings, choices);
    store_choose(&session->store, choices);
    session->unsaved = true;
}

void session_set_switch(Session *session, Switch which, bool on) {
    Settings choice = {0};
    choice.switches[which] = on ? TOGGLE_ON : TOGGLE_OFF;
    session_choose(session, &choice);
}

static void rate_game(Session *session) {
    Result result = result_of(&session->game);
    result.rating = session->game.record.rating;
    if (result.rating.known && session_counts(session))
        store_count(&session->store, &session->game.record, &result);
}

void session_note_appraisal(Session *session, Appraisal appraisal) {
    session->appraisal = appraisal;
    session->game.record.rating = (Rating){appraisal.known, appraisal.accuracy};
    if (game_is_won(&session->game))
        rate_game(session);
    else
        session->unsaved |= session->mode == SESSION_PLAYING;
}

bool session_awaits_appraisal(const Session *session) {
    return !session->appraisal.known && !session_variant(session)->rules->untaught;
}

Appraisal session_appraisal(const Session *session) {
    return session->appraisal;
}

static void count_game(Session *session) {
    Record *record = &session->game.record;
    const Record *saved = store_game_in(&session->store, &record->variant, slot_of(record));
    if (saved->id == record->id) /* another window may have shown hints */
        tally_merge(&record->tally, &saved->tally);
    Result result = result_of(&session->game);
    if (session_counts(session))
        session->bests = store_count(&session->store, record, &result);
    rate_game(session);
}

static const Variant *variant_for(const Session *session, const Record *given) {
    return record_exists(given) ? &given->variant : session_variant(session);
}

/* The game in the slot that `given` belongs in. */
static const Record *replaced_by(const Session *session, const Record *given) {
    const Record *on_table = &session->game.record;
    const Variant *variant = variant_for(session, given);
    bool is_shown = table_is_current(session) && variant_equal(variant, &on_table->variant) &&
                    slot_of(given) == slot_of(on_table);
    return is_shown ? on_table : store_game_in(&session->store, variant, slot_of(given));
}

static bool is_same_game(const Record *current, const Record *given) {
    /* Release 1.0 may have dealt other cards for that day. */
    bool resumes_day = given->day && given->moves.count == 0 && current->started;
    return given->day == current->day && (resumes_day || deal_equal(&given->deal, &current->deal));
}

bool session_needs_deal(const Session *session, const Opening *opening) {
    return record_exists(&opening->given) || opening->fresh || session->mode == SESSION_NEEDS_DEAL;
}

bool session_would_discard(const Session *session, const Record *given) {
    const Record *current = replaced_by(session, given);
    if (!record_in_progress(current))
        return false;
    if (!is_same_game(current, given))
        return true;
    for (int i = 0; given->moves.count > 0 && i < current->played; i++)
        if (i == given->moves.count || !move_equal(current->moves.items[i], given->moves.items[i]))
            return true;
    return false;
}

void session_show_replaced(Session *session, const Record *given) {
    if (replaced_by(session, given) != &session->game.record)
        turn_to(session, *variant_for(session, given), slot_of(given));
}

/* It stays the same game, so loading an old export washes out neither the time nor the help. How
 * the player came to another position is known only if the export tells. */
static void continue_as(Session *session, const Record *given) {
    const Record *before = &session->game.record;
    Record joined = {0};
    record_copy(&joined, before);
    if (given->moves.count > 0) {
        move_list_copy(&joined.moves, &given->moves);
        joined.played = given->played;
        joined.started = true;
    }
    if ((given->deal.number || given->deal.code) && deal_equal(&given->deal, &joined.deal))
        joined.deal = given->deal;
    if (joined.elapsed_ms < given->elapsed_ms)
        joined.elapsed_ms = given->elapsed_ms;
    tally_merge(&joined.tally, &given->tally);
    if (!record_same_progress(&joined, before)) {
        joined.tally.known &= given->tally.known;
        joined.rating.known = false;
        joined.untimed |= is_untimed(given);
    }
    joined.helped |= given->helped;
    put_on_table(session, &joined);
    record_free(&joined);
}

void session_start(Session *session, const Record *given) {
    session_show_replaced(session, given);
    const Record *current = &session->game.record;
    bool replaces = slot_of(current) == slot_of(given) && !game_is_won(&session->game);
    if (replaces && is_same_game(current, given)) {
        continue_as(session, given);
    } else {
        if (replaces && current->started)
            count_game(session);
        if (slot_of(current) != slot_of(given))
            session_update_store(session);
        put_new_game(session, given);
    }
    session_update_store(session);
    note_dealt(session);
    session->unsaved = true;
}

void session_start_random(Session *session) {
    const Variant *variant = session_variant(session);
    session_start(session,
                  &(Record){.variant = *variant, .deal = deal_random(variant, entropy_source())});
}

void session_practise(Session *session, const Record *game, int played) {
    Record copy = {0}; /* `game` may be the one on the table */
    record_copy(&copy, game);
    session_charge(session, &copy, CHARGE_UNDO);
    copy.id = new_game_id();
    copy.elapsed_ms = 0;
    copy.day = 0;
    copy.helped = copy.tally.advised = copy.rating.known = false;
    copy.tally.known = true;
    copy.tally.hints = copy.tally.undos = 0;
    session_update_store(session);
    if (session->mode == SESSION_PLAYING)
        record_copy(&session->aside, &session->game.record);
    else if (session->mode == SESSION_NEEDS_DEAL)
        record_free(&session->aside);
    for (copy.played = played;; copy.played--) {
        game_open(&session->game, &copy);
        if (copy.played == 0 || !game_is_won(&session->game))
            break;
    }
    record_free(&copy);
    begin(session, SESSION_PRACTICE);
}

static void end_practice(Session *session) {
    Variant variant = session->store.watched;
    if (session->store.overtaken || !record_exists(&session->aside))
        put_saved_game(session, &variant, session->store.watched_slot);
    else
        put_on_table(session, &session->aside);
}

bool session_can_return(const Session *session) {
    return session->mode == SESSION_PRACTICE || session->game.record.day != 0;
}

void session_return_to_game(Session *session) {
    if (session->mode == SESSION_PRACTICE)
        end_practice(session);
    else if (session->game.record.day != 0)
        turn_to(session, session->home, SLOT_USUAL);
}

void session_note_use(Session *session) {
    if (session->mode == SESSION_PRACTICE)
        return;
    session->mode = SESSION_PLAYING;
    note_last_played(session);
}

/* Every change to the position passes through here, so none can skip the win. */
static const char *after_change(Session *session, const char *refusal) {
    if (refusal)
        return refusal;
    session_note_use(session);
    session->revision++;
    session->appraisal.known &= session->game.record.rating.known;
    if (game_is_won(&session->game))
        count_game(session);
    return NULL;
}

bool session_autoplays(const Session *session) {
    return settings_on(&session->settings,
                       settings_autoplay_switch(session_variant(session)->rules));
}

const char *session_play(Session *session, Move move) {
    return after_change(session, game_play(&session->game, move, session_autoplays(session)));
}

const char *session_play_with_help(Session *session, Move move) {
    session_charge(session, &session->game.record, CHARGE_HELP);
    return after_change(session, game_play(&session->game, move, false));
}

const char *session_play_safe_cards(Session *session) {
    return after_change(session, game_play_safe_cards(&session->game));
}

const char *session_take_back(Session *session) {
    return after_change(session, game_undo(&session->game));
}

const char *session_undo(Session *session) {
    const char *refusal = session_take_back(session);
    if (!refusal)
        session_charge(session, &session->game.record, CHARGE_UNDO);
    return refusal;
}

const char *session_redo(Session *session) {
    return after_change(session, game_redo(&session->game));
}

const char *session_rewind(Session *session, int played) {
    bool goes_back = played < session->game.record.played;
    const char *refusal = game_rewind(&session->game, played);
    if (goes_back && !refusal)
        session_charge(session, &session->game.record, CHARGE_UNDO);
    return after_change(session, refusal);
}

void session_restart(Session *session) {
    Record again = record_dealt_again(&session->game.record);
    if (!game_is_won(&session->game))
        session_rewind(session, 0);
    else if (session->mode == SESSION_PRACTICE)
        session_practise(session, &session->game.record, 0);
    else
        session_start(session, &again);
}
