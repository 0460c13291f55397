/* The part of session.h that charges a game for advice, undos and help. */
#include "app/session.h"

#include "base/language.h"
#include "base/memory.h"

static bool is_open_game_of(const Record *game, const Record *about) {
    return variant_equal(&game->variant, &about->variant) &&
           deal_equal(&game->deal, &about->deal) && record_is_open(game);
}

/* False if it has paid already. */
static bool pay(Session *session, Record *game, Charge charge) {
    static const char *const NEWS[] = {
        [CHARGE_ADVICE] = N_("Advice costs the star for playing on your own."),
        [CHARGE_UNDO] = N_("Going back or practising costs the star for no undo."),
        [CHARGE_HELP] = N_("That is help, so a win will have no star."),
    };
    int stars = stars_in_reach(game);
    bool paid =
        charge == CHARGE_HELP ? game->helped : charge == CHARGE_ADVICE && game->tally.advised;
    game->tally.advised |= charge == CHARGE_ADVICE;
    game->tally.undos += charge == CHARGE_UNDO;
    game->helped |= charge == CHARGE_HELP;
    if (game->day && stars_in_reach(game) < stars)
        session->star_news = NEWS[charge];
    return !paid;
}

void session_charge(Session *session, const Record *about, Charge charge) {
    Record *shown = &session->game.record;
    bool practice = session->mode == SESSION_PRACTICE;
    if ((about == shown ? !game_is_won(&session->game) : is_open_game_of(shown, about)) &&
        pay(session, shown, charge))
        session_note_use(session);
    if (about == shown && practice && charge == CHARGE_UNDO) /* it was paid for on the way in */
        return;
    if (practice && is_open_game_of(&session->aside, about))
        pay(session, &session->aside, charge);
    for (SaveSlot slot = 0; slot < SLOT_COUNT; slot++) {
        const Record *saved = store_game_in(&session->store, &about->variant, slot);
        if (saved->id == shown->id || !is_open_game_of(saved, about))
            continue;
        Record copy = {0};
        record_copy(&copy, saved);
        if (pay(session, &copy, charge))
            store_put_game(&session->store, &copy);
        record_free(&copy);
    }
}

bool session_would_be_helped(const Session *session, const Record *about) {
    const Record *games[] = {session_game_of(session, &about->variant),
                             store_game_in(&session->store, &about->variant, SLOT_USUAL),
                             store_game_in(&session->store, &about->variant, SLOT_DAILY)};
    for (int i = 0; i < COUNT_OF(games); i++)
        if ((i == 0 || games[i]->id != games[0]->id) && !games[i]->helped &&
            is_open_game_of(games[i], about))
            return true;
    return false;
}

void session_note_hint(Session *session) {
    Record *shown = &session->game.record;
    session_charge(session, shown, CHARGE_ADVICE);
    if (tally_add_hint(&shown->tally, (uint32_t)board_hash(game_board(&session->game))))
        session_note_use(session);
}

const char *session_take_star_news(Session *session) {
    const char *news = session->star_news;
    session->star_news = NULL;
    return news ? _(news) : NULL;
}
