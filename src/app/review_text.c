#include "app/review_text.h"

#include "app/columns.h"
#include "app/lesson_text.h"
#include "base/json.h"
#include "base/language.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "engine/notation.h"
#include "engine/play.h"
#include "review/appraisal.h"

#include <stdlib.h>

static const char *const MARK_NAMES[] = {[MARK_MISTAKE] = "mistake", [MARK_UNLUCKY] = "unlucky"};

static Phrase tell_win(int moves, int solver_moves) {
    if (solver_moves == 0)
        return phrase_of(P_("Won in %d move.", "Won in %d moves.", moves), moves);
    if (solver_moves < moves)
        return phrase_of(P_("Won in %d move; the solver needs %d.",
                            "Won in %d moves; the solver needs %d.", moves),
                         moves, solver_moves);
    if (solver_moves == moves)
        return phrase_of(
            P_("Won in %d move, like the solver.", "Won in %d moves, like the solver.", moves),
            moves);
    return phrase_of(P_("Won in %d move, fewer than the solver's %d.",
                        "Won in %d moves, fewer than the solver's %d.", moves),
                     moves, solver_moves);
}

static Phrase tell_loss(const Review *review) {
    int winnable = review->diagnosis.last_winnable, lost = review->diagnosis.first_lost;
    MoveMark mark = review_step(review, lost).mark;
    if (lost == 0)
        return phrase_of(_("This deal could never be won."));
    if (winnable < 0)
        return phrase_of(_("Lost by move %d, or perhaps from the deal."), lost);
    if (winnable + 1 < lost)
        return phrase_of(_("Lost between moves %d and %d."), winnable + 1, lost);
    if (mark == MARK_NONE)
        return phrase_of(_("Lost at move %d."), lost);
    if (mark == MARK_UNLUCKY)
        return phrase_of(_("Lost at move %d by bad luck."), lost);
    return phrase_of(_("Lost at move %d by a mistake."), lost);
}

static Phrase tell_outcome(const Game *game, const Review *review) {
    int moves = review->length - 1, winnable = review->diagnosis.last_winnable;
    if (game_is_won(game) && game->record.helped)
        return phrase_of(P_("Won with help in %d move.", "Won with help in %d moves.", moves),
                         moves);
    if (game_is_won(game))
        return tell_win(moves, review->diagnosis.solver_moves);
    if (review->diagnosis.first_lost <= moves)
        return tell_loss(review);
    if (winnable < 0)
        return phrase_of(_("The solver cannot decide this game."));
    if (winnable < moves)
        return phrase_of(_("Winnable before move %d; after it the solver cannot decide."),
                         winnable + 1);
    if (moves == 0)
        return phrase_of(_("This deal can be won."));
    return phrase_of(
        P_("Can still be won after %d move.", "Can still be won after %d moves.", moves), moves);
}

/* Counts the mistakes other than the losing move, and finds the worst of them. */
static int count_mistakes(const Review *review, int *worst) {
    int count = 0;
    for (int move = 1; move < review->length && review->stage > REVIEW_EMPTY; move++)
        if (review->steps[move].mark == MARK_MISTAKE && move != review_lost_at(review) &&
            (count++ == 0 || review->steps[move].cost > review->steps[*worst].cost))
            *worst = move;
    return count;
}

static Phrase tell_mistakes(const Review *review) {
    int worst = 0, count = count_mistakes(review, &worst);
    bool told_one = review_lost_at(review) > 0 &&
                    review_step(review, review_lost_at(review)).mark == MARK_MISTAKE;
    if (count == 1)
        return phrase_of(
            told_one ? _("One more mistake, at move %d.") : _("One mistake, at move %d."), worst);
    if (count > 1 && told_one)
        return phrase_of(P_("%d more mistake, the worst at move %d.",
                            "%d more mistakes, the worst at move %d.", count),
                         count, worst);
    if (count > 1)
        return phrase_of(
            P_("%d mistake, the worst at move %d.", "%d mistakes, the worst at move %d.", count),
            count, worst);
    bool faultless = !told_one && review->length > 1 && review->stage >= REVIEW_VERDICTS;
    return phrase_of("%s", faultless ? _("No mistakes.") : "");
}

Phrase review_headline(const Game *game, const Review *review) {
    bool judged = review->stage >= REVIEW_VERDICTS;
    Phrase outcome = judged ? tell_outcome(game, review) : (Phrase){""};
    if (!review->has_chances)
        return phrase_join(outcome,
                           phrase_of(_("For chances and mistakes, run: solitaire %s --learn"),
                                     game->record.variant.rules->name));
    return judged ? phrase_join(outcome, tell_mistakes(review))
                  : phrase_join(tell_mistakes(review),
                                phrase_of(_("The solver is looking at the game.")));
}

int review_key_move(const Review *review) {
    int move = max_int(review_lost_at(review), 0);
    if (move == 0)
        count_mistakes(review, &move);
    return move;
}

int review_opening(const Review *review) {
    int move = review_key_move(review);
    bool lost = review_verdict(review, review->length - 1) == VERDICT_UNWINNABLE;
    return move == 0 && lost ? max_int(review->diagnosis.last_winnable, 0) : move;
}

const char *review_chance_defined(void) {
    return _(
        "The chance is an estimate of how often good play wins, going by the cards seen so far.");
}

static const char *verdict_sentence(Verdict verdict) {
    return verdict == VERDICT_WINNABLE     ? _("From here the game can be won.")
           : verdict == VERDICT_UNWINNABLE ? _("From here the game cannot be won.")
                                           : _("The solver cannot decide this position.");
}

void review_tell_fall(const Review *review, int move, Text *out) {
    ReviewStep step = review_step(review, move);
    int kept = chance_percent(step.kept), chance = chance_percent(step.chance);
    if (move == 0 || review_step(review, move - 1).all_seen)
        return;
    if (step.cost >= NOTABLE_COST && step.mark != MARK_UNLUCKY)
        text_add_sentence(out, _("The move took the chance from %d%% to %d%%."),
                          chance_percent(review_step(review, move - 1).chance), kept);
    else if (abs(step.chance - step.kept) >= NOTABLE_LUCK)
        text_add_sentence(out, _("The cards took the chance from %d%% to %d%%."), kept, chance);
}

/* The verdict knows the hidden cards and the chance does not, so one sentence sets them apart. */
void review_tell_chance(const Review *review, int position, Text *out) {
    ReviewStep step = review_step(review, position);
    Verdict verdict = review_verdict(review, position);
    bool lost = verdict == VERDICT_UNWINNABLE;
    if (!review->has_chances ||
        (step.all_seen ? review->stage >= REVIEW_VERDICTS : lost && step.chance == 0))
        text_add_sentence(out, "%s", verdict_sentence(verdict));
    else if (lost)
        text_add_sentence(
            out,
            _("Already lost, though from the cards seen good play would expect to win about %d%%."),
            chance_percent(step.chance));
    else
        text_add_sentence(out, _("Good play wins about %d%% of games from here."),
                          chance_percent(step.chance));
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
    ReviewStep step = review_step(review, move);
    if (step.mark != MARK_NONE)
        lesson_tell(&(JudgedMove){game, move, game->record.moves.items[move - 1], &step,
                                  review->hindsight.decider},
                    labels, out);
}

static void add_remark(const Game *game, const Review *review, int move, const PileLabels *labels,
                       Text *out) {
    MoveMark mark = review_step(review, move).mark;
    bool lost_here = move > 0 && move == review_lost_at(review);
    if (mark == MARK_MISTAKE)
        text_add_sentence(out, "%s",
                          lost_here ? _("A mistake, and it lost the game.") : _("A mistake."));
    else if (mark == MARK_UNLUCKY)
        text_add_sentence(out, _("Unlucky: a sound move on the cards seen, but it lost the game."));
    review_tell_fall(review, move, out);
    review_tell_lesson(game, review, move, labels, out);
}

void review_tell_move(const Game *game, const Review *review, int move, Text *out) {
    Phrase words = phrase_move_in(game, move, game->record.moves.items[move - 1], NULL);
    /* TRANSLATORS: %s is the move, such as "six of hearts from column 2 to column 3". */
    text_add_sentence(out, _("Move %d: %s."), move, words.text);
    add_remark(game, review, move, NULL, out);
    text_add(out, "\n");
}

void review_tell_marks(const Game *game, const Review *review, Text *out) {
    if (review->length > 1 && review->has_chances)
        text_linef(out, _("Accuracy %d."), review_accuracy(review));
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
           review_step(review, move).mark == MARK_NONE;
}

/* Adds the row that starts at a position, and gives the last position in it. */
static int add_row(const Game *game, const Review *review, int first, const Column *columns,
                   Text *out) {
    int last = first;
    while (is_plain_draw(game, review, last) && is_plain_draw(game, review, last + 1) &&
           review_verdict(review, last + 1) == review_verdict(review, first))
        last++;
    Phrase number = {""}, move = phrase_of(C_("the cards as dealt", "deal"));
    if (first > 0) {
        number = phrase_of(last > first ? "%d-%d" : "%d", first, last);
        move = phrase_of(last > first ? "%s x%d" : "%s", played_as(game, first).text,
                         last - first + 1);
    }
    ReviewStep step = review_step(review, last);
    Phrase chance = phrase_of(review->has_chances ? "%d%%" : "-", chance_percent(step.chance));
    Phrase remark = phrase_of("%s", step.mark == MARK_UNLUCKY ? _("unlucky") : "");
    if (step.mark == MARK_MISTAKE && step.better.count > 0)
        /* TRANSLATORS: %s is a move in the notation, such as 3-5. */
        remark = phrase_of(_("mistake; %s was better"),
                           notation_of(game, last, step.better.moves[0]).text);
    const char *cells[] = {number.text, move.text, chance.text, verdict_words(game, review, last),
                           remark.text};
    columns_add_row(columns, COUNT_OF(cells) - !*remark.text, cells, out);
    return last;
}

void review_table(const Game *game, const Review *review, Text *out) {
    /* TRANSLATORS: Headings of a table: a move's number, the move, the chance going by the cards
     * seen, and whether the game could be won going by all the cards. */
    const Column columns[] = {{C_("number", "Move"), -7},
                              {_("Played"), 7},
                              {_("Chance"), -7},
                              {_("Really was"), 12},
                              {"", 0}};
    columns_add_headings(columns, COUNT_OF(columns) - 1, out);
    for (int position = 0; position < review->length; position++)
        position = add_row(game, review, position, columns, out);
    text_addf(out, "\n%s\n", review_chance_defined());
    text_line(out, _("What a position really was goes by all the cards, hidden ones too."));
    text_line(
        out,
        _("Both are taken after the move, so they include the luck of any card that it showed."));
}

static void add_chance(const Review *review, int position, Text *out) {
    int percent = chance_percent(review_step(review, position).chance);
    json_raw(out, "chance",
             review->has_chances ? phrase_of("%d.%02d", percent / 100, percent % 100).text
                                 : "null");
}

static void add_lesson(const Game *game, const Review *review, int move, Text *out) {
    ReviewStep step = review_step(review, move);
    Card decider = step.mark == MARK_UNLUCKY ? review->hindsight.decider.card : NO_CARD;
    Text lesson = {0};
    review_tell_lesson(game, review, move, NULL, &lesson);
    json_string(out, "lesson", phrase_from(&lesson).text);
    json_open(out, "line", '[');
    Board board = game->boards[move - 1];
    for (int i = 0; i < step.better.count; i++) {
        json_string(out, NULL,
                    notation_format(&game->record.variant, &board, step.better.moves[i]).text);
        board = board_after(&game->record.variant, &board, step.better.moves[i]);
    }
    json_close(out, ']');
    json_string(out, "decider", decider ? card_code(decider).text : NULL);
}

void review_json(const Game *game, const Review *review, const char *name, Text *out) {
    json_open(out, name, '{');
    json_number_or_null(out, "lost_at", review_lost_at(review), review_lost_at(review) > 0);
    add_chance(review, 0, out);
    json_string(out, "verdict", verdict_name(review_verdict(review, 0)));
    json_string(out, "summary", review_headline(game, review).text);
    json_bool(out, "estimated", true);
    json_number_or_null(out, "accuracy", review_accuracy(review), review->has_chances);
    json_open(out, "moves", '[');
    for (int move = 1; move < review->length; move++) {
        ReviewStep step = review_step(review, move);
        json_open(out, NULL, '{');
        json_string(out, "move", played_as(game, move).text);
        json_string(out, "verdict", verdict_name(review_verdict(review, move)));
        add_chance(review, move, out);
        json_string(out, "mark", MARK_NAMES[step.mark]);
        json_string(out, "better",
                    step.mark == MARK_MISTAKE && step.better.count
                        ? notation_of(game, move, step.better.moves[0]).text
                        : NULL);
        if (step.mark != MARK_NONE)
            add_lesson(game, review, move, out);
        json_close(out, '}');
    }
    json_close(out, ']');
    json_close(out, '}');
}
