/* The part of session.h that is about saving, and about other copies of the program. */
#include "app/session.h"

#include "base/language.h"

const char *const SESSION_OVERTAKEN = N_("the game has moved on in another window");

/* A win stands, and is counted, even if another copy has dealt another game meanwhile. */
static bool follow_unless_won(Session *session) {
    const Record *ours = &session->game.record;
    bool win_stands = game_is_won(&session->game) &&
                      store_game_in(&session->store, &ours->variant, slot_of(ours))->id != ours->id;
    return !win_stands && session_follow_other_copy(session);
}

static void hand_to_store(Session *session) {
    session_update_store(session);
    session->unsaved = false;
}

bool session_sync(Session *session, int64_t now) {
    if (session->unsaved)
        hand_to_store(session);
    store_sync(&session->store, now);
    return follow_unless_won(session);
}

int session_timeout(const Session *session, int64_t now) {
    return session->unsaved ? 0 : store_timeout(&session->store, now);
}

bool session_catch_up(Session *session) {
    /* With changes waiting, the file was checked a moment ago and the save checks it again. */
    if (!session->unsaved)
        store_refresh(&session->store);
    return session_follow_other_copy(session);
}

bool session_save(Session *session) {
    hand_to_store(session);
    session_wait_for_save(session);
    return follow_unless_won(session);
}

Store *session_files(Session *session) {
    return &session->store;
}

bool session_is_unsaved(const Session *session) {
    return session->unsaved || store_is_unsaved(&session->store);
}

bool session_has_notices(const Session *session) {
    return session->store.notices.length > 0;
}

void session_leave(Session *session, int64_t now) {
    session_tick(session, now);
    session_set_away(session, true);
    hand_to_store(session);
    store_sync(&session->store, now);
}

void session_return(Session *session, int64_t now) {
    session_touch(session, now);
    session_set_away(session, false);
}

void session_wait_for_save(Session *session) {
    store_save(&session->store, STORE_PATIENCE_MS);
}

bool session_finish_saving(Session *session, int patience_ms) {
    return store_finish(&session->store, patience_ms);
}

bool session_has_unsaved_moves(const Session *session) {
    return store_has_unsaved_moves(&session->store);
}
