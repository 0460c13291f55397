#include "ui/advice.h"

#include "base/language.h"

/* Several times what a hint takes. Keys typed ahead must find its move made. */
enum { HINT_PATIENCE_MS = 2000 };

void advice_follow(Advice *advice, bool moved_on) {
    /* More moves cannot revive a dead game, so its result need not blink meanwhile. */
    advice->stuck = advice->stuck && moved_on && !session_is_won(advice->coach->session);
    advice->cause_known = advice->cause_known && advice->stuck;
    advice->can_finish = !session_is_won(advice->coach->session) && coach_can_finish(advice->coach);
}

void advice_ask_hint(Advice *advice) {
    advice->following = advice->steered = false;
    coach_ask_hint(advice->coach);
}

const Hint *advice_await_hint(Advice *advice) {
    if (coach_busy_with(advice->coach) == QUESTION_HINT)
        coach_collect(advice->coach, HINT_PATIENCE_MS);
    return coach_hint(advice->coach);
}

const char *advice_follow_line(Advice *advice) {
    advice->following = true;
    advice->steered = false;
    return coach_play_line(advice->coach, 1);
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

Phrase advice_sentence(const Advice *advice, const PileLabels *labels) {
    const Variant *variant = session_variant(advice->coach->session);
    const Hint *hint = coach_hint(advice->coach);
    View view = session_view(advice->coach->session);
    Phrase move = phrase_move(variant, &view, *advice_move(advice), labels);
    if (!hint)
        /* TRANSLATORS: the solver's next move. */
        return phrase_of(_("Next: %s."), move.text);
    /* TRANSLATORS: a move, and what it is for. */
    return phrase_of(_("Hint: %s (%s)."), move.text, phrase_reason(variant, hint, labels).text);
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
    if (advice->stuck && coach_knows(advice->coach, QUESTION_SOLVE)) {
        advice->cause_known = true;
        advice->cause = advice->coach->diagnosis;
        advice->cause.line = (MoveList){0};
    }
    return answered;
}

void advice_keep_watch(Advice *advice) {
    Coach *coach = advice->coach;
    bool wanted = session_is_won(coach->session) || (advice->stuck && !advice->cause_known);
    bool over = session_is_won(coach->session) || advice->stuck;
    if (over && session_awaits_appraisal(coach->session) && coach_busy_with(coach) == QUESTION_NONE)
        coach_ask(coach, QUESTION_APPRAISAL);
    if (wanted && coach_busy_with(coach) == QUESTION_NONE)
        coach_ask(coach, QUESTION_SOLVE);
    coach_keep_watch(coach);
}
