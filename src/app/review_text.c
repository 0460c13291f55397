#include "app/review_text.h"

#include "base/json.h"
#include "engine/notation.h"

#include <stdio.h>

const char REVIEW_CHANCE_DEFINED[] = "Chance: of the ways that the cards not yet seen could lie, "
                                     "the share that can still be won.";

static const char *const MARK_NAMES[] = {[MARK_MISTAKE] = "mistake", [MARK_UNLUCKY] = "unlucky"};

static ReviewStep step_at(const Review *review, int position) {
    return position < review->ready ? review->steps[position] : (ReviewStep){.chance = NO_CHANCE};
}

static void tell_win(int moves, int solver_moves, Text *out) {
    Phrase count = phrase_count(moves, "move");
    if (solver_moves == 0)
        text_addf(out, "Won in %s", count.text);
    else if (solver_moves < moves)
        text_addf(out, "Won in %s; the solver needs %d", count.text, solver_moves);
    else if (solver_moves == moves)
        text_addf(out, "Won in %s, like the solver", count.text);
    else
        text_addf(out, "Won in %s, fewer than the solver's %d", count.text, solver_moves);
}

static void tell_loss(const Review *review, Text *out) {
    int winnable = review->diagnosis.last_winnable, lost = review->diagnosis.first_lost;
    MoveMark mark = step_at(review, lost).mark;
    if (lost == 0)
        text_add(out, "This deal could never be won");
    else if (winnable < 0)
        text_addf(out, "Lost by move %d, or perhaps from the deal", lost);
    else if (winnable + 1 < lost)
        text_addf(out, "Lost between moves %d and %d", winnable + 1, lost);
    else if (mark == MARK_UNLUCKY)
        text_addf(out, "Lost at move %d by bad luck", lost);
    else if (mark == MARK_MISTAKE)
        text_addf(out, "Lost at move %d by a mistake", lost);
    else
        text_addf(out, "Lost at move %d", lost);
}

static void tell_outcome(const Game *game, const Review *review, Text *out) {
    int moves = review->length - 1, winnable = review->diagnosis.last_winnable;
    if (game_is_won(game) && game->record.helped)
        text_addf(out, "Won with help in %s", phrase_count(moves, "move").text);
    else if (game_is_won(game))
        tell_win(moves, review->diagnosis.solver_moves, out);
    else if (review->diagnosis.first_lost <= moves)
        tell_loss(review, out);
    else if (winnable < 0)
        text_add(out, "The solver cannot decide this game");
    else if (winnable < moves)
        text_addf(out, "Winnable before move %d, then the solver cannot decide", winnable + 1);
    else if (moves == 0)
        text_add(out, "This deal can be won");
    else
        text_addf(out, "Can still be won after %s", phrase_count(moves, "move").text);
}

/* Leaves out the losing move, which has been told. May add nothing. */
static void tell_mistakes(const Review *review, Text *out) {
    int count = 0, worst = 0, unjudged = 0;
    bool told_one = false;
    for (int move = 1; move < review->length; move++) {
        const ReviewStep *step = &review->steps[move];
        unjudged += !step->judged;
        if (step->mark == MARK_MISTAKE && move == review_lost_at(review))
            told_one = true;
        else if (step->mark == MARK_MISTAKE &&
                 (count++ == 0 || step->cost > review->steps[worst].cost))
            worst = move;
    }
    if (count == 1)
        text_addf(out, told_one ? "one more, at move %d" : "one mistake, at move %d", worst);
    else if (count > 1 && told_one)
        text_addf(out, "%d more, the worst at move %d", count, worst);
    else if (count > 1)
        text_addf(out, "%d mistakes, the worst at move %d", count, worst);
    else if (!told_one && unjudged > 0)
        text_addf(out, "no mistakes found, %s not judged", phrase_count(unjudged, "move").text);
    else if (!told_one && review->length > 1)
        text_add(out, "no mistakes");
}

void review_headline(const Game *game, const Review *review, Text *out) {
    if (!review->has_verdicts) {
        text_add(out, "The solver is looking at the game.");
        return;
    }
    tell_outcome(game, review, out);
    Text mistakes = {0};
    if (review_is_done(review))
        tell_mistakes(review, &mistakes);
    if (mistakes.length > 0 && game_is_won(game)) {
        text_add(out, ". ");
        phrase_sentence(mistakes.bytes, out);
    } else {
        text_addf(out, "%s%s.", mistakes.length > 0 ? "; " : "", text_string(&mistakes));
    }
    text_free(&mistakes);
}

void review_name_move(const Game *game, int number, Move move, const PileLabels *labels,
                      Text *out) {
    View view = game_view(game, number - 1);
    if (labels)
        phrase_labelled_move(&game->record.variant, &view, move, labels, out);
    else
        phrase_move(&game->record.variant, &view, move, CARDS_IN_WORDS, out);
}

void review_tell_chance(const Review *review, int position, Text *out) {
    const ReviewStep *step = &review->steps[position];
    if (step->chance == NO_CHANCE)
        text_add(out, "The solver cannot decide the chance here.");
    else if (step->unseen == 0)
        text_add(out, "Every card has been seen, so the chance is all or nothing.");
    else if (step->chance > 0 && review_verdict(review, position) == VERDICT_UNWINNABLE)
        text_addf(out,
                  "The unseen cards lie badly; in %d%% of the ways they could lie, it can be won.",
                  step->chance);
    else
        text_addf(out, "Of the ways that the cards not yet seen could lie, %d%% can still be won.",
                  step->chance);
}

const char *review_verdict_words(const Game *game, const Review *review, int position) {
    static const char *const WORDS[] = {[VERDICT_UNKNOWN] = "undecided",
                                        [VERDICT_WINNABLE] = "can be won",
                                        [VERDICT_UNWINNABLE] = "cannot be won"};
    bool won = rules_won(game->record.variant.rules, &game->boards[position]);
    return won ? "won" : WORDS[review_verdict(review, position)];
}

void review_remark(const Game *game, const Review *review, int move, const PileLabels *labels,
                   Text *out) {
    ReviewStep step = step_at(review, move);
    bool lost_here = move > 0 && move == review_lost_at(review);
    if (step.mark == MARK_MISTAKE) {
        text_add(out,
                 lost_here ? "A mistake, and it lost the game. Better: " : "A mistake. Better: ");
        review_name_move(game, move, step.better.moves[0], labels, out);
        text_addf(out, ", by %d points.", step.cost);
    } else if (step.mark == MARK_UNLUCKY) {
        text_add(out, "Unlucky: it lost the game, but was no worse on what could be seen.");
    } else if (lost_here && move < review->ready) {
        text_add(out, "It lost the game. The solver cannot tell whether it was a mistake.");
    } else if (lost_here) {
        text_add(out, "It lost the game.");
    }
}

static MoveText notation_of(const Game *game, int number, Move move) {
    return notation_format(&game->record.variant, &game->boards[number - 1], move);
}

static MoveText played_as(const Game *game, int number) {
    return notation_of(game, number, game->record.moves.items[number - 1]);
}

static void add_row(const Game *game, const Review *review, int position, Text *out) {
    ReviewStep step = step_at(review, position);
    if (position == 0)
        text_addf(out, "%5s  %-8s", "", "deal");
    else
        text_addf(out, "%5d  %-8s", position, played_as(game, position).text);
    if (step.chance == NO_CHANCE)
        text_addf(out, "%6s", "?");
    else
        text_addf(out, "%5d%%", step.chance);
    text_addf(out, "  %-*s", step.mark ? 12 : 0, verdict_name(review_verdict(review, position)));
    if (step.mark == MARK_MISTAKE)
        text_addf(out, "mistake: %s was %d points better",
                  notation_of(game, position, step.better.moves[0]).text, step.cost);
    else if (step.mark == MARK_UNLUCKY)
        text_add(out, "unlucky: no worse on what could be seen");
    text_add(out, "\n");
}

void review_table(const Game *game, const Review *review, Text *out) {
    text_add(out, " Move  Played  Chance  Verdict\n");
    bool undecided = false;
    for (int position = 0; position < review->length; position++) {
        add_row(game, review, position, out);
        undecided |= step_at(review, position).chance == NO_CHANCE;
    }
    if (undecided)
        text_add(out, "\n");
    if (undecided)
        text_add(out, "A chance of ? is one that the solver cannot decide.\n");
}

static void add_chance(int percent, Text *out) {
    char share[24] = "null";
    if (percent != NO_CHANCE)
        snprintf(share, sizeof share, "%d.%02d", percent / 100, percent % 100);
    json_raw(out, "chance", share);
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
        json_close(out, '}');
    }
    json_close(out, ']');
    json_close(out, '}');
}
