#include "app/session.h"

#include "engine/view.h"
#include "os/entropy.h"

/* Twelve digits keep the state file's lines short and a clash out of reach. */
static const uint64_t GAME_IDS = 1000000000000;

const char *const SESSION_OVERTAKEN = "the game has moved on in another window";

static void update_watch(Session *session) {
    session->watch.running =
        session->game.record.started && !session->away && !game_is_won(&session->game);
}

static void position_changed(Session *session) {
    session->revision++;
    update_watch(session);
}

static int64_t new_game_id(void) {
    RandomSource entropy = entropy_source();
    return (int64_t)(entropy.next(entropy.context) % GAME_IDS) + 1;
}

static void put_on_table(Session *session, const Record *record) {
    game_open(&session->game, record);
    if (!record->id) /* the state file was edited */
        session->game.record.id = new_game_id();
    session->store.watched = record->variant;
    session->store.overtaken = false;
    session->stand_in = false;
    session->bests = 0;
    position_changed(session);
}

static void put_new_game(Session *session, const Record *record) {
    put_on_table(session, record);
    session->game.record.id = new_game_id();
}

static bool is_overtaken(const Session *session) {
    return session->store.overtaken;
}

static void keep_game(Session *session) {
    if (record_exists(&session->game.record) && !session->stand_in && !is_overtaken(session))
        store_put_game(&session->store, &session->game.record);
}

void session_switch(Session *session, const Variant *variant) {
    keep_game(session);
    const Record *saved = store_game(&session->store, variant);
    if (record_is_open(saved)) {
        put_on_table(session, saved);
    } else {
        put_new_game(session, &(Record){.variant = *variant,
                                        .deal = deal_shuffled(variant, entropy_source())});
        session->stand_in = true;
    }
    Variant last = store_settings(&session->store).variant;
    if (!variant_equal(&last, session_variant(session)))
        session_choose(session, &(Settings){.variant = *session_variant(session)});
}

void session_open(Session *session, const Store *store, const Settings *settings,
                  const Variant *variant, int64_t now) {
    *session = (Session){
        .store = *store, .settings = *settings, .watch = {.counted_until = now, .last_input = now}};
    session_switch(session, variant);
}

void session_close(Session *session) {
    game_free(&session->game);
    store_close(&session->store);
}

View session_view(const Session *session) {
    return view_of_table(game_board(&session->game));
}

void session_tick(Session *session, int64_t now) {
    session->game.record.elapsed_ms += stopwatch_lap(&session->watch, now);
}

void session_touch(Session *session, int64_t now) {
    session_tick(session, now);
    session->watch.last_input = now;
}

void session_set_away(Session *session, bool away) {
    session->away = away;
    update_watch(session);
}

static void follow_other_copy(Session *session) {
    put_on_table(session, store_game(&session->store, session_variant(session)));
}

bool session_catch_up(Session *session) {
    /* With changes waiting, the file was checked a moment ago and the save checks it again. */
    if (!session->unsaved)
        store_refresh(&session->store);
    bool overtaken = is_overtaken(session);
    if (overtaken)
        follow_other_copy(session);
    return overtaken;
}

static void write_out(Session *session) {
    keep_game(session);
    store_save(&session->store);
    session->unsaved = false;
}

bool session_save(Session *session) {
    write_out(session);
    /* A win stands, and is counted, even if another copy has dealt another game meanwhile. */
    bool win_stands =
        game_is_won(&session->game) &&
        store_game(&session->store, session_variant(session))->id != session->game.record.id;
    bool overtaken = is_overtaken(session) && !win_stands;
    if (overtaken)
        follow_other_copy(session);
    return overtaken;
}

void session_leave(Session *session, int64_t now) {
    session_tick(session, now);
    session_set_away(session, true);
    write_out(session);
}

void session_return(Session *session, int64_t now) {
    session_touch(session, now);
    session_set_away(session, false);
}

void session_choose(Session *session, const Settings *choices) {
    settings_overlay(&session->settings, choices);
    store_choose(&session->store, choices);
    session->unsaved = true;
}

static void count_game(Session *session, Outcome outcome) {
    const Record *record = &session->game.record;
    const Board *board = game_board(&session->game);
    session->bests = 0;
    if (deal_is_position(&record->deal))
        return;
    Result result = {record->id,   outcome,      record->elapsed_ms / 1000,
                     board->score, board->moves, record->day};
    session->bests = store_count(&session->store, &record->variant, &result);
}

static bool is_current_deal(const Session *session, const Record *given) {
    return !game_is_won(&session->game) && deal_equal(&given->deal, &session->game.record.deal);
}

static bool in_progress(const Session *session) {
    return session->game.record.started && !game_is_won(&session->game);
}

bool session_needs_deal(const Session *session, const Opening *opening) {
    return record_exists(&opening->given) || opening->fresh || session->stand_in;
}

bool session_would_discard(const Session *session, const Record *given) {
    const Record *current = &session->game.record;
    if (!is_current_deal(session, given))
        return in_progress(session);
    for (int i = 0; given->moves.count > 0 && i < current->played; i++)
        if (i == given->moves.count || !move_equal(current->moves.items[i], given->moves.items[i]))
            return true;
    return false;
}

/* It stays the same game, so loading an old export washes out neither the time nor the help. */
static void continue_as(Session *session, const Record *given) {
    Record before = session->game.record;
    if (given->moves.count > 0)
        put_on_table(session, given);
    Record *record = &session->game.record;
    record->id = before.id;
    record->helped = before.helped || given->helped;
    record->day = given->day ? given->day : before.day;
    record->deal.number = given->deal.number ? given->deal.number : before.deal.number;
    if (record->elapsed_ms < before.elapsed_ms)
        record->elapsed_ms = before.elapsed_ms;
    session->stand_in = false;
}

void session_start(Session *session, const Record *given) {
    if (is_current_deal(session, given)) {
        continue_as(session, given);
    } else {
        if (in_progress(session))
            count_game(session, OUTCOME_LOST);
        put_new_game(session, given);
    }
    session->unsaved = true;
}

void session_start_random(Session *session) {
    const Variant *variant = session_variant(session);
    session_start(session,
                  &(Record){.variant = *variant, .deal = deal_shuffled(variant, entropy_source())});
}

/* Every change to the position passes through here, so none can skip the win. */
static const char *after_change(Session *session, const char *refusal) {
    if (refusal)
        return refusal;
    session->unsaved = true;
    session->stand_in = false;
    position_changed(session);
    if (game_is_won(&session->game))
        count_game(session, session->game.record.helped ? OUTCOME_HELPED : OUTCOME_WON);
    return NULL;
}

const char *session_play(Session *session, Move move) {
    bool autoplay =
        settings_on(&session->settings, settings_autoplay_switch(session_variant(session)->rules));
    return after_change(session, game_play(&session->game, move, autoplay));
}

const char *session_play_with_help(Session *session, Move move) {
    const char *refusal = game_play(&session->game, move, false);
    session->game.record.helped |= !refusal;
    return after_change(session, refusal);
}

const char *session_play_safe_cards(Session *session) {
    return after_change(session, game_play_safe_cards(&session->game));
}

const char *session_undo(Session *session) {
    return after_change(session, game_undo(&session->game));
}

const char *session_redo(Session *session) {
    return after_change(session, game_redo(&session->game));
}

const char *session_rewind(Session *session, int played) {
    return after_change(session, game_rewind(&session->game, played));
}

void session_restart(Session *session) {
    const Record *record = &session->game.record;
    if (game_is_won(&session->game))
        session_start(
            session,
            &(Record){.variant = record->variant, .deal = record->deal, .day = record->day});
    else
        session_rewind(session, 0);
}
