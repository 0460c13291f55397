#include "app/review_text.h"

#include "app/lesson_text.h"
#include "base/json.h"
#include "base/language.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "base/utf8.h"
#include "engine/notation.h"

#include <stdio.h>

static const char *const MARK_NAMES[] = {[MARK_MISTAKE] = "mistake", [MARK_UNLUCKY] = "unlucky"};

static ReviewStep step_at(const Review *review, int position) {
    return position < review->ready ? review->steps[position] : (ReviewStep){.chance = NO_CHANCE};
}

static void tell_win(int moves, int solver_moves, Text *out) {
    if (solver_moves == 0)
        text_add_sentence(out, P_("Won in %d move.", "Won in %d moves.", moves), moves);
    else if (solver_moves < moves)
        text_add_sentence(out,
                          P_("Won in %d move; the solver needs %d.",
                             "Won in %d moves; the solver needs %d.", moves),
                          moves, solver_moves);
    else if (solver_moves == moves)
        text_add_sentence(
            out, P_("Won in %d move, like the solver.", "Won in %d moves, like the solver.", moves),
            moves);
    else
        text_add_sentence(out,
                          P_("Won in %d move, fewer than the solver's %d.",
                             "Won in %d moves, fewer than the solver's %d.", moves),
                          moves, solver_moves);
}

static void tell_loss(const Review *review, Text *out) {
    int winnable = review->diagnosis.last_winnable, lost = review->diagnosis.first_lost;
    MoveMark mark = step_at(review, lost).mark;
    if (lost == 0)
        text_add_sentence(out, "%s", _("This deal could never be won."));
    else if (winnable < 0)
        text_add_sentence(out, _("Lost by move %d, or perhaps from the deal."), lost);
    else if (winnable + 1 < lost)
        text_add_sentence(out, _("Lost between moves %d and %d."), winnable + 1, lost);
    else if (mark == MARK_UNLUCKY)
        text_add_sentence(out, _("Lost at move %d by bad luck."), lost);
    else if (mark == MARK_MISTAKE)
        text_add_sentence(out, _("Lost at move %d by a mistake."), lost);
    else
        text_add_sentence(out, _("Lost at move %d."), lost);
}

static void tell_outcome(const Game *game, const Review *review, Text *out) {
    int moves = review->length - 1, winnable = review->diagnosis.last_winnable;
    if (game_is_won(game) && game->record.helped)
        text_add_sentence(out, P_("Won with help in %d move.", "Won with help in %d moves.", moves),
                          moves);
    else if (game_is_won(game))
        tell_win(moves, review->diagnosis.solver_moves, out);
    else if (review->diagnosis.first_lost <= moves)
        tell_loss(review, out);
    else if (winnable < 0)
        text_add_sentence(out, "%s", _("The solver cannot decide this game."));
    else if (winnable < moves)
        text_add_sentence(out, _("Winnable before move %d; after it the solver cannot decide."),
                          winnable + 1);
    else if (moves == 0)
        text_add_sentence(out, "%s", _("This deal can be won."));
    else
        text_add_sentence(
            out, P_("Can still be won after %d move.", "Can still be won after %d moves.", moves),
            moves);
}

/* Counts the mistakes other than the losing move, and finds the worst of them. */
static int count_mistakes(const Review *review, int *worst) {
    int count = 0;
    for (int move = 1; move < review->ready; move++)
        if (review->steps[move].mark == MARK_MISTAKE && move != review_lost_at(review) &&
            (count++ == 0 || review->steps[move].cost > review->steps[*worst].cost))
            *worst = move;
    return count;
}

static void tell_mistakes(const Review *review, Text *out) {
    int worst = 0, count = count_mistakes(review, &worst), unjudged = 0;
    for (int move = 1; move < review->length; move++)
        unjudged += !review->steps[move].judged;
    bool told_one =
        review_lost_at(review) > 0 && review->steps[review_lost_at(review)].mark == MARK_MISTAKE;
    if (count == 1)
        text_add_sentence(
            out, told_one ? _("One more mistake, at move %d.") : _("One mistake, at move %d."),
            worst);
    else if (count > 1 && told_one)
        text_add_sentence(out,
                          P_("%d more mistake, the worst at move %d.",
                             "%d more mistakes, the worst at move %d.", count),
                          count, worst);
    else if (count > 1)
        text_add_sentence(
            out,
            P_("%d mistake, the worst at move %d.", "%d mistakes, the worst at move %d.", count),
            count, worst);
    else if (!told_one && unjudged > 0)
        text_add_sentence(out,
                          P_("No mistakes found, but %d move could not be judged.",
                             "No mistakes found, but %d moves could not be judged.", unjudged),
                          unjudged);
    else if (!told_one && review->length > 1)
        text_add_sentence(out, "%s", _("No mistakes."));
}

void review_headline(const Game *game, const Review *review, Text *out) {
    if (!review->has_verdicts)
        text_add_sentence(out, "%s", _("The solver is looking at the game."));
    else
        tell_outcome(game, review, out);
    if (review_is_done(review))
        tell_mistakes(review, out);
}

int review_key_move(const Review *review) {
    int move = max_int(review_lost_at(review), 0);
    if (move == 0)
        count_mistakes(review, &move);
    return move;
}

int review_opening(const Review *review) {
    int move = review_key_move(review);
    bool lost = review->has_verdicts && review->diagnosis.first_lost < review->length;
    return move == 0 && lost ? max_int(review->diagnosis.last_winnable, 0) : move;
}

void review_name_move(const Game *game, int number, Move move, const PileLabels *labels,
                      Text *out) {
    View view = game_view(game, number - 1);
    phrase_move(&game->record.variant, &view, move, labels, out);
}

const char *review_chance_defined(const Review *review) {
    if (review->estimated)
        return _("The chance is an estimate of how often good play wins, going by the cards seen "
                 "so far.");
    return _("The chance goes by the cards seen so far: of the ways that the others could lie, it "
             "is the share that can still be won.");
}

static const char *verdict_sentence(Verdict verdict) {
    return verdict == VERDICT_WINNABLE     ? _("From here the game can be won.")
           : verdict == VERDICT_UNWINNABLE ? _("From here the game cannot be won.")
                                           : _("The solver cannot decide this position.");
}

/* The verdict knows the hidden cards and the chance does not, so one sentence sets them apart. */
void review_tell_chance(const Review *review, int position, Text *out) {
    ReviewStep step = step_at(review, position);
    Verdict verdict = review_verdict(review, position);
    bool lost = verdict == VERDICT_UNWINNABLE;
    if (step.chance == NO_CHANCE || (lost && step.chance == 0) ||
        (step.unseen == 0 && verdict != VERDICT_UNKNOWN))
        text_add_sentence(out, "%s", verdict_sentence(verdict));
    else if (review->estimated && lost)
        text_add_sentence(
            out,
            _("Already lost, though from the cards seen good play would expect to win about %d%%."),
            step.chance);
    else if (review->estimated)
        text_add_sentence(out, _("Good play wins about %d%% of games from here (an estimate)."),
                          step.chance);
    else if (lost)
        text_add_sentence(
            out, _("Already lost, though from the cards seen it looked like a chance of %d%%."),
            step.chance);
    else if (verdict == VERDICT_WINNABLE)
        text_add_sentence(
            out, _("Still winnable. From the cards seen, it looked like a chance of %d%%."),
            step.chance);
    else
        text_add_sentence(out, _("From the cards seen, it looked like a chance of %d%%."),
                          step.chance);
}

static const char *verdict_words(const Game *game, const Review *review, int position) {
    Verdict verdict = review_verdict(review, position);
    if (rules_won(game->record.variant.rules, &game->boards[position]))
        return C_("position", "won");
    return verdict == VERDICT_WINNABLE     ? C_("position", "winnable")
           : verdict == VERDICT_UNWINNABLE ? C_("position", "lost")
                                           : C_("position", "undecided");
}

void review_tell_lesson(const Game *game, const Review *review, int move, const PileLabels *labels,
                        Text *out) {
    ReviewStep step = step_at(review, move);
    if (step.mark != MARK_NONE)
        lesson_tell(&(JudgedMove){game, move, game->record.moves.items[move - 1], &step}, labels,
                    out);
    else if (move > 0 && move == review_lost_at(review) && move < review->ready)
        text_add_sentence(out, "%s", _("The solver cannot tell whether it was a mistake."));
}

static void add_remark(const Game *game, const Review *review, int move, const PileLabels *labels,
                       Text *out) {
    MoveMark mark = step_at(review, move).mark;
    bool lost_here = move > 0 && move == review_lost_at(review);
    if (mark == MARK_MISTAKE)
        text_add_sentence(out, "%s",
                          lost_here ? _("A mistake, and it lost the game.") : _("A mistake."));
    else if (mark == MARK_UNLUCKY)
        text_add_sentence(out, "%s",
                          _("Unlucky: a sound move on the cards seen, but it lost the game."));
    else if (lost_here)
        text_add_sentence(out, "%s", _("It lost the game."));
    review_tell_lesson(game, review, move, labels, out);
}

void review_tell_move(const Game *game, const Review *review, int move, Text *out) {
    Text words = {0};
    review_name_move(game, move, game->record.moves.items[move - 1], NULL, &words);
    /* TRANSLATORS: %s is the move, such as "six of hearts from column 2 to column 3". */
    text_add_sentence(out, _("Move %d: %s."), move, words.bytes);
    add_remark(game, review, move, NULL, out);
    text_add(out, "\n");
    text_free(&words);
}

void review_tell_marks(const Game *game, const Review *review, Text *out) {
    for (int last = 0, move; (move = review_next_marked(review, last, 1)) > last; last = move)
        review_tell_move(game, review, move, out);
}

static MoveText notation_of(const Game *game, int number, Move move) {
    return notation_format(&game->record.variant, &game->boards[number - 1], move);
}

static MoveText played_as(const Game *game, int number) {
    return notation_of(game, number, game->record.moves.items[number - 1]);
}

static bool is_plain_draw(const Game *game, const Review *review, int move) {
    return move > 0 && move < review->length && move_is_draw(game->record.moves.items[move - 1]) &&
           step_at(review, move).mark == MARK_NONE && move != review_lost_at(review);
}

enum { TABLE_COLUMNS = 5 };

/* Fills the cells of the row that starts at a position, and gives the last position in it. */
static int fill_row(const Game *game, const Review *review, int first, Text *cells) {
    int last = first;
    while (is_plain_draw(game, review, last) && is_plain_draw(game, review, last + 1) &&
           review_verdict(review, last + 1) == review_verdict(review, first))
        last++;
    if (first == 0) {
        text_add(&cells[1], C_("the cards as dealt", "deal"));
    } else if (last == first) {
        text_addf(&cells[0], "%d", first);
        text_add(&cells[1], played_as(game, first).text);
    } else {
        text_addf(&cells[0], "%d-%d", first, last);
        text_addf(&cells[1], "%s x%d", played_as(game, first).text, last - first + 1);
    }
    ReviewStep step = step_at(review, last);
    if (step.chance == NO_CHANCE)
        text_add(&cells[2], "?");
    else
        text_addf(&cells[2], "%d%%", step.chance);
    text_add(&cells[3], verdict_words(game, review, last));
    if (step.mark == MARK_MISTAKE)
        /* TRANSLATORS: %s is a move in the notation, such as 3-5. */
        text_addf(&cells[4], _("mistake; %s was better"),
                  notation_of(game, last, step.better.moves[0]).text);
    else if (step.mark == MARK_UNLUCKY)
        text_add(&cells[4], _("unlucky"));
    return last;
}

/* Adds the cells, and empties them. Figures, which have negative widths, stand to the right. */
static void add_row(Text *cells, const int *widths, Text *out) {
    int count = cells[TABLE_COLUMNS - 1].length > 0 ? TABLE_COLUMNS : TABLE_COLUMNS - 1;
    for (int i = 0; i < count; i++) {
        text_add_padded(out, text_string(&cells[i]), i + 1 < count ? widths[i] : 0);
        text_add(out, i + 1 < count ? "  " : "\n");
        text_free(&cells[i]);
    }
}

void review_table(const Game *game, const Review *review, Text *out) {
    /* TRANSLATORS: Headings of a table: a move's number, the move, the chance going by the cards
     * seen, and whether the game could be won going by all the cards. */
    const char *headings[] = {C_("number", "Move"), _("Played"), _("Looked like"), _("Really was")};
    int widths[TABLE_COLUMNS] = {7, 7, 4, 12};
    Text cells[TABLE_COLUMNS] = {{0}};
    for (int i = 0; i < COUNT_OF(headings); i++) {
        text_add(&cells[i], headings[i]);
        widths[i] = max_int(widths[i], utf8_cells(span_of(headings[i]))) * (i % 2 ? 1 : -1);
    }
    add_row(cells, widths, out);
    bool undecided = false;
    for (int position = 0; position < review->length; position++) {
        position = fill_row(game, review, position, cells);
        add_row(cells, widths, out);
        undecided |= step_at(review, position).chance == NO_CHANCE;
    }
    text_addf(out, "\n%s\n", review_chance_defined(review));
    text_line(out, _("What a position really was goes by all the cards, hidden ones too."));
    text_line(
        out,
        _("Both are taken after the move, so they include the luck of any card that it showed."));
    if (undecided)
        text_line(out, _("A chance of ? is one that the solver cannot decide."));
}

static void add_chance(int percent, Text *out) {
    char share[24] = "null";
    if (percent != NO_CHANCE)
        snprintf(share, sizeof share, "%d.%02d", percent / 100, percent % 100);
    json_raw(out, "chance", share);
}

static void add_lesson(const Game *game, const Review *review, int move, Text *out) {
    const ReviewStep *step = &review->steps[move];
    Text lesson = {0};
    review_tell_lesson(game, review, move, NULL, &lesson);
    json_string(out, "lesson", text_string(&lesson));
    text_free(&lesson);
    json_open(out, "line", '[');
    Board board = game->boards[move - 1];
    for (int i = 0; i < step->better.count; i++) {
        json_string(out, NULL,
                    notation_format(&game->record.variant, &board, step->better.moves[i]).text);
        board = board_after(&game->record.variant, &board, step->better.moves[i]);
    }
    json_close(out, ']');
    json_string(out, "decider",
                step->mark == MARK_UNLUCKY && step->decider.card
                    ? card_code(step->decider.card).text
                    : NULL);
}

void review_json(const Game *game, const Review *review, const char *name, Text *out) {
    json_open(out, name, '{');
    json_number_or_null(out, "lost_at", review_lost_at(review), review_lost_at(review) > 0);
    add_chance(step_at(review, 0).chance, out);
    json_string(out, "verdict", verdict_name(review_verdict(review, 0)));
    Text headline = {0};
    review_headline(game, review, &headline);
    json_string(out, "summary", text_string(&headline));
    text_free(&headline);
    json_bool(out, "estimated", review->estimated);
    json_open(out, "moves", '[');
    for (int move = 1; move < review->length; move++) {
        ReviewStep step = step_at(review, move);
        json_open(out, NULL, '{');
        json_string(out, "move", played_as(game, move).text);
        json_string(out, "verdict", verdict_name(review_verdict(review, move)));
        add_chance(step.chance, out);
        json_string(out, "mark", MARK_NAMES[step.mark]);
        json_string(out, "better",
                    step.mark == MARK_MISTAKE ? notation_of(game, move, step.better.moves[0]).text
                                              : NULL);
        if (step.mark != MARK_NONE)
            add_lesson(game, review, move, out);
        json_close(out, '}');
    }
    json_close(out, ']');
    json_close(out, '}');
}
