#include "app/lesson_text.h"

#include "base/language.h"
#include "explain/lesson.h"

enum { MOVES_NAMED = 4 }; /* of a line; the screen can show the rest */

static const Variant *variant_of(const JudgedMove *judged) {
    return &judged->game->record.variant;
}

static View view_before(const JudgedMove *judged) {
    return view_of_memory(variant_of(judged), &judged->game->boards[judged->number - 1]);
}

bool lesson_tell_harm(const JudgedMove *judged, const PileLabels *labels, Text *out) {
    View view = view_before(judged);
    Lesson lesson = lesson_find(variant_of(judged), &view, judged->move, &judged->step->better);
    const char *needy = phrase_card_name(lesson.needy, labels),
               *place = phrase_card_name(lesson.place, labels);
    PileKind to = rules_pile_kind(variant_of(judged)->rules, judged->move.to);
    switch (lesson.harm) {
    case HARM_UNKNOWN:
        return false;
    case HARM_BURIES:
        /* TRANSLATORS: In this and the next few, "it" is a move and each %s a card. */
        text_add_sentence(out, _("It buries %s, which the better line needs to move."), needy);
        break;
    case HARM_COVERS:
        text_add_sentence(out,
                          lesson.only_place ? _("It covers %s, the only place for %s.")
                                            : _("It covers %s, the place that %s needs."),
                          place, needy);
        break;
    case HARM_TAKES_AWAY:
        if (to == PILE_FOUNDATION)
            text_add_sentence(out, _("It sends %s up too early: %s needs it as a place."), place,
                              needy);
        else if (to == PILE_CELL)
            text_add_sentence(out,
                              _("It takes %s out of the columns, where %s needs it as a place."),
                              place, needy);
        else
            text_add_sentence(out, _("It uses up %s, which %s needs."), place, needy);
        break;
    case HARM_FILLS_COLUMN:
        text_add_sentence(out, _("It uses up an empty column that is needed to move %s."), needy);
        break;
    case HARM_FILLS_CELL:
        text_add_sentence(out, _("It uses up a cell that is needed to move %s."), needy);
        break;
    case HARM_COMMITS_COLUMN:
        text_add_sentence(
            out, "%s", _("It uses up an empty column before you know which card needs it most."));
        break;
    case HARM_SHIFTS_STOCK:
        text_add_sentence(
            out, _("It shifts the stock, so that the same draws no longer bring up %s."), needy);
    }
    return true;
}

/* Adds "draw 3 times, 7♦ to column 2, …". */
static void add_line(const JudgedMove *judged, const PileLabels *labels, Text *out) {
    const Variant *variant = variant_of(judged);
    const Line *line = &judged->step->better;
    View view = view_before(judged);
    int at = 0;
    for (int named = 0; at < line->count && named < MOVES_NAMED; named++) {
        int end = at + 1;
        while (end < line->count && move_is_draw(line->moves[at]) && move_is_draw(line->moves[end]))
            end++;
        text_add(out, named ? ", " : "");
        if (end - at > 1)
            text_addf(out, P_("draw %d time", "draw %d times", end - at), end - at);
        else
            phrase_move(variant, &view, line->moves[at], labels, out);
        while (at < end)
            view.board = board_after(variant, &view.board, line->moves[at++]);
    }
    if (at < line->count) {
        text_add(out, ", ");
        text_addf(out, P_("and %d more move", "and %d more moves", line->count - at),
                  line->count - at);
    }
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

/* Why a move of the better line is made. It is no hint, so what it passes over is beside the point.
 */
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

/* Adds the better line's first move with its reason, where that says enough, and else the line.
 * Returns the gain that the reason names, if any. */
static Gain add_better(const JudgedMove *judged, bool harm_is_known, const PileLabels *labels,
                       Text *out) {
    View view = view_before(judged);
    Hint better = explained(judged, &view, 0);
    bool says_enough =
        harm_is_known || judged->step->better.count == 1 || better.reason.gain.kind >= GAIN_TURN;
    if (!says_something(&better) || !says_enough) {
        add_line(judged, labels, out);
        return (Gain){.kind = GAIN_NONE};
    }
    phrase_move(variant_of(judged), &view, better.move, labels, out);
    text_add(out, " (");
    phrase_reason(variant_of(judged), &better, labels, out);
    text_add(out, ")");
    return better.reason.gain;
}

static void tell_mistake(const JudgedMove *judged, const PileLabels *labels, Text *out) {
    if (judged->step->better.count == 0) /* the prover has yet to find it */
        return;
    bool harms = lesson_tell_harm(judged, labels, out);
    Text better = {0};
    Gain gain = add_better(judged, harms, labels, &better);
    /* TRANSLATORS: %s is a move and what it is for, or a list of moves. */
    text_add_sentence(out, _("Better: %s."), better.bytes);
    if (!harms && gain.kind == GAIN_TURN)
        tell_turned_card(judged, gain.pile, labels, out);
    text_free(&better);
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
    if (judged->step->better.count > 0) {
        Text moves = {0};
        add_better(judged, false, labels, &moves);
        /* TRANSLATORS: %s is a move and what it is for, or a list of moves. */
        text_add_sentence(out, _("This would have kept the win: %s."), moves.bytes);
        text_free(&moves);
    }
    if (judged->decider.card != NO_CARD)
        tell_decider(judged, labels, out);
}

void lesson_tell(const JudgedMove *judged, const PileLabels *labels, Text *out) {
    if (judged->step->mark == MARK_MISTAKE)
        tell_mistake(judged, labels, out);
    else if (judged->step->mark == MARK_UNLUCKY)
        tell_bad_luck(judged, labels, out);
}

void lesson_tell_step(const JudgedMove *judged, int index, const PileLabels *labels, Text *title,
                      Text *out) {
    const Variant *variant = variant_of(judged);
    View view = view_before(judged);
    for (int i = 0; i < index; i++)
        view.board = board_after(variant, &view.board, judged->step->better.moves[i]);
    Hint hint = explained(judged, &view, index);
    phrase_move(variant, &view, hint.move, labels, title);
    phrase_capitalise(title, 0);
    if (!says_something(&hint))
        return;
    Text reason = {0};
    phrase_reason(variant, &hint, labels, &reason);
    phrase_sentence(reason.bytes, out);
    text_free(&reason);
}
