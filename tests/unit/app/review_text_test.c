#include "app/review_text.h"
#include "app/reviewer.h"
#include "base/memory.h"
#include "support/players.h"
#include "support/test.h"
#include "support/variants.h"

/* A letter for each of five moves: a mistake, a Worse one, unlucky, or nothing. */
static const struct {
    int last_winnable, first_lost;
    const char *marks, *headline;
} HEADLINES[] = {
    {5, 6, ".....", "Can still be won after 5 moves. No mistakes."},
    {5, 6, "m.W.m", "Can still be won after 5 moves. 3 mistakes, the worst at move 3."},
    {3, 4, ".m.u.", "Lost at move 4 by bad luck. One mistake, at move 2."},
    {3, 4, "...m.", "Lost at move 4 by a mistake."},
    {3, 4, "m..W.", "Lost at move 4 by a mistake. One more mistake, at move 1."},
    {1, 4, ".....", "Lost between moves 2 and 4. No mistakes."},
    {-1, 4, ".....", "Lost by move 4, or perhaps from the deal. No mistakes."},
    {-1, 0, ".....", "This deal could never be won. No mistakes."},
    {2, 6, ".....", "Winnable before move 3; after it the solver cannot decide. No mistakes."},
    {-1, 6, ".....", "The solver cannot decide this game. No mistakes."},
};

TEST_EACH(the_headline_tells_the_outcome_and_the_mistakes, COUNT_OF(HEADLINES)) {
    Game game = game_at_random(&VARIANTS[KLONDIKE_DRAW1], 1, 5);
    Review review = review_new(&game);
    review.stage = REVIEW_DONE;
    int winnable = HEADLINES[_i].last_winnable, lost = HEADLINES[_i].first_lost;
    review.diagnosis = (Diagnosis){.last_winnable = winnable,
                                   .first_lost = lost,
                                   .exact = lost < review.length && lost == winnable + 1};
    for (int move = 1; move < review.length; move++) {
        char mark = HEADLINES[_i].marks[move - 1];
        ReviewStep *step = &review.steps[move];
        step->mark = mark == 'm' || mark == 'W' ? MARK_MISTAKE : MARK_NONE;
        step->cost = mark == 'W' ? 50 : 20;
    }
    Text text = {0};
    text_add(&text, review_headline(&game, &review).text);
    ck_assert_str_eq(text.bytes, HEADLINES[_i].headline);
    text_free(&text);
    review_free(&review);
    game_free(&game);
}

TEST(a_loss_that_no_one_move_is_blamed_for_opens_where_it_could_last_be_won) {
    Game game = game_at_random(&VARIANTS[KLONDIKE_DRAW1], 1, 5);
    Review review = review_new(&game);
    review.stage = REVIEW_DONE;
    review.diagnosis = (Diagnosis){.last_winnable = 2, .first_lost = 5};
    ck_assert_int_eq(review_opening(&review), 2);
    review.diagnosis = (Diagnosis){.last_winnable = 2, .first_lost = 3, .exact = true};
    ck_assert_int_eq(review_opening(&review), 3);
    review.diagnosis = (Diagnosis){.last_winnable = -1, .first_lost = 5};
    ck_assert_int_eq(review_opening(&review), 0);
    review.diagnosis = (Diagnosis){.last_winnable = 5, .first_lost = review.length};
    ck_assert_int_eq(review_opening(&review), 0);
    review_free(&review);
    game_free(&game);
}

TEST(a_win_is_compared_with_the_solvers) {
    Game game = game_by_hints(&VARIANTS[FREECELL], 1, 500);
    Reviewer reviewer;
    reviewer_open(&reviewer, &game.record, NULL);
    ck_assert_int_ge(reviewer.review.diagnosis.solver_moves, 52);
    reviewer.review.diagnosis.solver_moves = 52;
    Text text = {0}, expected = {0};
    text_add(&text, review_headline(&game, &reviewer.review).text);
    text_addf(&expected, "Won in %d moves; the solver needs 52. No mistakes.", game.record.played);
    ck_assert_str_eq(text.bytes, expected.bytes);
    text_free(&text);
    text_free(&expected);
    reviewer_close(&reviewer);
    game_free(&game);
}

TEST(the_chances_are_there_before_the_verdicts) {
    Game game = game_at_random(&VARIANTS[KLONDIKE_DRAW1], 1, 1);
    Review review = review_new(&game);
    review_advance(&review, &game, &(Budget){.memory = REVIEW_MEMORY});
    Text text = {0};
    review_json(&game, &review, NULL, &text);
    assert_contains(text.bytes, "{\"lost_at\":null,\"chance\":0.");
    assert_contains(text.bytes, "\"estimated\":true");
    assert_contains(text.bytes, "\"verdict\":\"unknown\",\"chance\":0.");
    text_free(&text);
    review_free(&review);
    game_free(&game);
}
