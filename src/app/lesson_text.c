#include "app/lesson_text.h"

#include "base/language.h"
#include "engine/play.h"
#include "explain/lesson.h"

enum { MOVES_NAMED = 4 }; /* of a line; the screen can show the rest */

static const Variant *variant_of(const JudgedMove *judged) {
    return &judged->game->record.variant;
}

static View view_before(const JudgedMove *judged) {
    return view_of_memory(variant_of(judged), &judged->game->boards[judged->number - 1]);
}

Phrase lesson_harm(const JudgedMove *judged, const PileLabels *labels) {
    View view = view_before(judged);
    Lesson lesson = lesson_find(variant_of(judged), &view, judged->move, &judged->step->better);
    const char *needy = phrase_card_name(lesson.needy, labels),
               *place = phrase_card_name(lesson.place, labels);
    PileKind to = rules_pile_kind(variant_of(judged)->rules, judged->move.to);
    switch (lesson.harm) {
    case HARM_UNKNOWN:
        break;
    case HARM_BURIES:
        /* TRANSLATORS: In this and the next few, "it" is a move and each %s a card. */
        return phrase_of(_("It buries %s, which the better line needs to move."), needy);
    case HARM_COVERS:
        return phrase_of(lesson.only_place ? _("It covers %s, the only place for %s.")
                                           : _("It covers %s, the place that %s needs."),
                         place, needy);
    case HARM_TAKES_AWAY:
        if (to == PILE_FOUNDATION)
            return phrase_of(_("It sends %s up too early: %s needs it as a place."), place, needy);
        if (to == PILE_CELL)
            return phrase_of(_("It takes %s out of the columns, where %s needs it as a place."),
                             place, needy);
        return phrase_of(_("It uses up %s, which %s needs."), place, needy);
    case HARM_FILLS_COLUMN:
        return phrase_of(_("It uses up an empty column that is needed to move %s."), needy);
    case HARM_FILLS_CELL:
        return phrase_of(_("It uses up a cell that is needed to move %s."), needy);
    case HARM_COMMITS_COLUMN:
        return phrase_of(_("It uses up an empty column before you know which card needs it most."));
    case HARM_SHIFTS_STOCK:
        return phrase_of(_("It shifts the stock, so that the same draws no longer bring up %s."),
                         needy);
    }
    return (Phrase){""};
}

/* "draw 3 times, 7♦ to column 2, …". */
static Phrase better_line(const JudgedMove *judged, const PileLabels *labels) {
    const Variant *variant = variant_of(judged);
    const Line *line = &judged->step->better;
    View view = view_before(judged);
    Text words = {0};
    int at = 0;
    for (int named = 0; at < line->count && named < MOVES_NAMED; named++) {
        int end = at + 1;
        while (end < line->count && move_is_draw(line->moves[at]) && move_is_draw(line->moves[end]))
            end++;
        text_add(&words, named ? ", " : "");
        if (end - at > 1)
            text_addf(&words, P_("draw %d time", "draw %d times", end - at), end - at);
        else
            text_add(&words, phrase_move(variant, &view, line->moves[at], labels).text);
        play_apply_all(variant, &view.board, line->moves + at, end - at);
        at = end;
    }
    int rest = line->count - at;
    if (rest > 0)
        text_addf(&words, ", %s",
                  phrase_of(P_("and %d more move", "and %d more moves", rest), rest).text);
    return phrase_from(&words);
}

/* The card that the better line turns in a column, if the player came to see it in the game. */
static void tell_turned_card(const JudgedMove *judged, int pile, const PileLabels *labels,
                             Text *out) {
    const Board *before = &judged->game->boards[judged->number - 1];
    if (rules_pile_kind(variant_of(judged)->rules, pile) == PILE_COLUMN &&
        game_board(judged->game)->face_down[pile] < before->face_down[pile])
        /* TRANSLATORS: The card that the better move would have turned face up. */
        text_add_sentence(
            out, _("That card is %s."),
            phrase_card_name(board_cards(before, pile)[before->face_down[pile] - 1], labels));
}

/* Why a move of the better line is made. It is no hint, so it names no move passed over. */
static Hint explained(const JudgedMove *judged, const View *view, int index) {
    const Line *line = &judged->step->better;
    Hint hint = {
        line->moves[index],
        .reason = reason_find(variant_of(judged), view, line->moves + index, line->count - index)};
    hint.reason.passed.objection = OBJECTION_NONE;
    return hint;
}

static bool says_something(const Hint *hint) {
    Purpose purpose = hint->reason.purpose;
    return purpose != PURPOSE_NONE && purpose != PURPOSE_NO_GAIN && purpose != PURPOSE_LEAVES;
}

/* The better line's first move with its reason, where that says enough, and else the line. `gain`
 * gets what the reason names, if there is one. */
static Phrase better_way(const JudgedMove *judged, bool harm_is_known, const PileLabels *labels,
                         Gain *gain) {
    View view = view_before(judged);
    Hint better = explained(judged, &view, 0);
    bool says_enough =
        harm_is_known || judged->step->better.count == 1 || better.reason.gain.kind >= GAIN_TURN;
    if (!says_something(&better) || !says_enough)
        return better_line(judged, labels);
    *gain = better.reason.gain;
    return phrase_of("%s (%s)", phrase_move(variant_of(judged), &view, better.move, labels).text,
                     phrase_reason(variant_of(judged), &better, labels).text);
}

static void tell_mistake(const JudgedMove *judged, const PileLabels *labels, Text *out) {
    if (judged->step->better.count == 0) /* the prover has yet to find it */
        return;
    Phrase harm = lesson_harm(judged, labels);
    Gain gain = {.kind = GAIN_NONE};
    if (*harm.text)
        text_add_sentence(out, "%s", harm.text);
    /* TRANSLATORS: %s is a move and what it is for, or a list of moves. */
    text_add_sentence(out, _("Better: %s."), better_way(judged, *harm.text, labels, &gain).text);
    if (!*harm.text && gain.kind == GAIN_TURN)
        tell_turned_card(judged, gain.pile, labels, out);
}

static void tell_decider(const JudgedMove *judged, const PileLabels *labels, Text *out) {
    const Rules *rules = variant_of(judged)->rules;
    HiddenCard decider = judged->decider;
    const char *card = phrase_card_name(decider.card, labels);
    PileKind kind = rules_pile_kind(rules, decider.pile);
    if (kind == PILE_COLUMN)
        /* TRANSLATORS: Had this card lain elsewhere, the move would not have lost. */
        text_add_sentence(out, _("The card that decided it was %s, face down in column %s."), card,
                          phrase_pile_number(rules, decider.pile, labels).text);
    else if (kind == PILE_STOCK)
        text_add_sentence(out, _("The card that decided it was %s, unseen in the stock."), card);
    else
        text_add_sentence(out, _("The card that decided it was %s, which lay face down."), card);
}

static void tell_bad_luck(const JudgedMove *judged, const PileLabels *labels, Text *out) {
    if (judged->step->better.count > 0)
        /* TRANSLATORS: %s is a move and what it is for, or a list of moves. */
        text_add_sentence(out, _("This would have kept the win: %s."),
                          better_way(judged, false, labels, &(Gain){0}).text);
    if (judged->decider.card != NO_CARD)
        tell_decider(judged, labels, out);
}

void lesson_tell(const JudgedMove *judged, const PileLabels *labels, Text *out) {
    if (judged->step->mark == MARK_MISTAKE)
        tell_mistake(judged, labels, out);
    else if (judged->step->mark == MARK_UNLUCKY)
        tell_bad_luck(judged, labels, out);
}

Phrase lesson_tell_step(const JudgedMove *judged, int index, const PileLabels *labels, Text *out) {
    const Variant *variant = variant_of(judged);
    View view = view_before(judged);
    play_apply_all(variant, &view.board, judged->step->better.moves, index);
    Hint hint = explained(judged, &view, index);
    if (says_something(&hint))
        phrase_sentence(phrase_reason(variant, &hint, labels).text, out);
    return phrase_capitalised(phrase_move(variant, &view, hint.move, labels).text);
}
