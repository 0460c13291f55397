#include "ui/advice.h"

#include "base/language.h"
#include "base/utf8.h"

/* Several times what a hint takes. Keys typed ahead must find its move made. */
enum { HINT_PATIENCE_MS = 2000 };

void advice_ask_hint(Advice *advice) {
    advice->following = advice->steered = false;
    coach_ask_hint(advice->coach);
}

const Hint *advice_await_hint(Advice *advice) {
    if (coach_busy_with(advice->coach) == QUESTION_HINT)
        coach_collect(advice->coach, HINT_PATIENCE_MS);
    return coach_hint(advice->coach);
}

const char *advice_follow_line(Advice *advice, int count) {
    advice->following = true;
    advice->steered = false;
    return coach_play_line(advice->coach, count);
}

const Move *advice_next_in_line(const Advice *advice) {
    const MoveList *line = &advice->coach->diagnosis.line;
    bool known = coach_knows(advice->coach, QUESTION_SOLVE) && line->count > 0;
    return advice->following && known ? line->items : NULL;
}

const Move *advice_move(const Advice *advice) {
    const Hint *hint = coach_hint(advice->coach);
    return hint ? &hint->move : advice_next_in_line(advice);
}

void advice_compose(const Advice *advice, const PileLabels *labels, int room, Text *out) {
    if (!advice_move(advice))
        return;
    const Variant *variant = session_variant(advice->coach->session);
    const Hint *hint = coach_hint(advice->coach);
    View view = session_view(advice->coach->session);
    Text move = {0}, reason = {0}, whole = {0};
    phrase_move(variant, &view, *advice_move(advice), labels, &move);
    if (hint) {
        phrase_reason(variant, hint, labels, &reason);
        /* TRANSLATORS: a move, and what it is for. */
        text_addf(&whole, _("Hint: %s (%s)."), text_string(&move), text_string(&reason));
    }
    if (reason.length > 0 && utf8_cells(text_span(&whole)) <= room)
        text_add(out, text_string(&whole));
    else /* TRANSLATORS: %s is a move. */
        text_addf(out, hint ? _("Hint: %s.") : _("Next: %s."), text_string(&move));
    text_free(&move);
    text_free(&reason);
    text_free(&whole);
}

const char *advice_finish(Advice *advice) {
    if (!coach_can_finish(advice->coach) && advice_next_in_line(advice))
        return advice_follow_line(advice, MAX_GAME_MOVES);
    return coach_finish(advice->coach);
}

void advice_dismiss(Advice *advice) {
    Question question = coach_busy_with(advice->coach);
    if (question == QUESTION_HINT || question == QUESTION_SOLVE)
        coach_cancel(advice->coach);
    coach_put_hint_away(advice->coach);
    advice->following = false;
}

Question advice_update(Advice *advice) {
    Question answered = coach_collect(advice->coach, 0);
    advice->following = advice->following && coach_knows(advice->coach, QUESTION_SOLVE);
    if (coach_knows(advice->coach, QUESTION_STUCK))
        advice->stuck = advice->coach->stuck;
    return answered;
}
