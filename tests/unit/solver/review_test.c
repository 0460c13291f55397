#include "base/memory.h"
#include "engine/play.h"
#include "engine/record_text.h"
#include "os/files.h"
#include "solver/review/guesses.h"
#include "solver/review/review.h"
#include "support/players.h"
#include "support/test.h"
#include "support/variants.h"

static const Budget BUDGET = {.positions = UNLIMITED_POSITIONS, .memory = REVIEW_MEMORY};

static Review review_of(const Game *game) {
    Review review = review_new(game);
    review_run(&review, game, &BUDGET, NULL);
    ck_assert(review_is_done(&review));
    return review;
}

static Verdict verdict_of(const Game *game, const Board *board) {
    Solution solution = solve(&game->record.variant, board, &BUDGET);
    move_list_free(&solution.line);
    return solution.verdict;
}

/* Whether the game's moves, made on another deal, would have shown the player the same. */
static bool looks_the_same(const Game *game, const Deal *deal) {
    const Variant *variant = &game->record.variant;
    Board board = deal_board(variant, deal);
    for (int i = 0;; i++) {
        View theirs = view_of_memory(variant, &board),
             ours = view_of_memory(variant, &game->boards[i]);
        if (!board_same_cards(&theirs.board, &ours.board))
            return false;
        if (i == game->record.played)
            return true;
        play_apply(variant, &board, game->record.moves.items[i]);
    }
}

static Game with_the_unseen_shuffled(const Game *game, Rng *rng) {
    Record record = game->record;
    int size = record.variant.rules->deck_size;
    for (int i = 0; i < 20 * size; i++) {
        Deal deal = record.deal;
        int a = rng_below(rng, size), b = rng_below(rng, size);
        deal.cards[a] = record.deal.cards[b];
        deal.cards[b] = record.deal.cards[a];
        if (looks_the_same(game, &deal))
            record.deal = deal;
    }
    ck_assert(!deal_equal(&record.deal, &game->record.deal));
    Game other = {0};
    game_open(&other, &record);
    return other;
}

static const struct {
    VariantIndex variant;
    int deal, moves, mistakes;
} PEEKS[] = {{PYRAMID, 10, 11, 1}, {KLONDIKE_DRAW1, 2, 3, 0}, {SPIDER_1SUIT, 1, 0, 0}};

TEST_EACH(chances_and_mistakes_do_not_depend_on_unseen_cards, COUNT_OF(PEEKS)) {
    Game game = game_at_random(&VARIANTS[PEEKS[_i].variant], PEEKS[_i].deal, PEEKS[_i].moves);
    Game other = with_the_unseen_shuffled(&game, &(Rng){7});
    Review ours = review_of(&game), theirs = review_of(&other);
    int mistakes = 0;
    for (int i = 0; i < ours.length; i++) {
        const ReviewStep *a = &ours.steps[i], *b = &theirs.steps[i];
        ck_assert_int_ne(a->chance, NO_CHANCE);
        ck_assert_int_eq(a->chance, b->chance);
        ck_assert_int_eq(a->mark == MARK_MISTAKE, b->mark == MARK_MISTAKE);
        ck_assert_mem_eq(&a->better, &b->better, sizeof a->better);
        mistakes += a->mark == MARK_MISTAKE;
    }
    ck_assert_int_eq(mistakes, PEEKS[_i].mistakes);
    review_free(&ours);
    review_free(&theirs);
    game_free(&game);
    game_free(&other);
}

TEST(with_every_card_in_sight_the_losing_move_is_a_mistake) {
    Game game = game_at_random(&VARIANTS[FREECELL], 1, 30);
    Review review = review_of(&game);
    int lost_at = review_lost_at(&review);
    ck_assert_int_eq(lost_at, 14);
    for (int i = 0; i < review.length; i++) {
        ck_assert_int_eq(review_verdict(&review, i), verdict_of(&game, &game.boards[i]));
        ck_assert_int_eq(review.steps[i].chance, i < lost_at ? 100 : 0);
        ck_assert_int_eq(review.steps[i].mark, i == lost_at ? MARK_MISTAKE : MARK_NONE);
    }
    Board board = game.boards[lost_at - 1];
    Move better = review.steps[lost_at].better.moves[0];
    ck_assert_ptr_null(play_check(&game.record.variant, &board, better));
    play_apply(&game.record.variant, &board, better);
    ck_assert_int_eq(verdict_of(&game, &board), VERDICT_WINNABLE);
    ck_assert_int_eq(review_next_marked(&review, 0, 1), lost_at);
    ck_assert_int_eq(review_next_marked(&review, lost_at + 1, 1), lost_at);
    review_free(&review);
    game_free(&game);
}

TEST(a_sound_move_that_loses_is_unlucky) {
    Game game = game_at_random(&VARIANTS[KLONDIKE_DRAW3], 1, 1);
    Review review = review_of(&game);
    ck_assert_int_eq(review_lost_at(&review), 1);
    ck_assert_int_eq(review.steps[1].mark, MARK_UNLUCKY);
    ck_assert_int_gt(review.steps[1].chance, 50);
    review_free(&review);
    game_free(&game);
}

static Game game_from_file(const char *path) {
    Text text = {0};
    Record record = {0};
    Error error;
    file_read(path, MEGABYTE, &text, &error);
    ck_assert(record_import(span_of(text_string(&text)), &record, &error));
    Game game = {0};
    game_open(&game, &record);
    record_free(&record);
    text_free(&text);
    return game;
}

static bool an_exchange_saves(const Game *game, const Board *before, int index, Move move) {
    View view = view_of_memory(&game->record.variant, before);
    for (int other = 0; other < game->record.variant.rules->deck_size; other++) {
        Board board = *before;
        board.cards[index] = before->cards[other];
        board.cards[other] = before->cards[index];
        play_apply(&game->record.variant, &board, move);
        if (view.board.cards[other] == NO_CARD && verdict_of(game, &board) == VERDICT_WINNABLE)
            return true;
    }
    return false;
}

TEST(bad_luck_comes_with_the_winning_line_and_the_card_that_decided_it) {
    Game game = game_from_file(SOURCE_DIR "/tests/data/klondike-unlucky.txt");
    const Variant *variant = &game.record.variant;
    Diagnosis diagnosis = diagnose(&game, &BUDGET);
    ck_assert(diagnosis.exact);
    Board before = game.boards[diagnosis.last_winnable], board = before;
    Move move = game.record.moves.items[diagnosis.last_winnable];
    Verdict verdict;
    ReviewStep step = review_move(variant, &before, move, &BUDGET, &verdict);
    ck_assert(verdict == VERDICT_UNWINNABLE && step.mark == MARK_UNLUCKY);

    ck_assert(step.better.count > 0 && !move_equal(step.better.moves[0], move));
    for (int i = 0; i < step.better.count; i++)
        play_apply(variant, &board, step.better.moves[i]);
    ck_assert_int_eq(verdict_of(&game, &board), VERDICT_WINNABLE);

    int index = before.ends[step.decider.pile] - 1 - step.decider.depth;
    ck_assert_int_eq(before.cards[index], step.decider.card);
    ck_assert_int_eq(view_of_memory(variant, &before).board.cards[index], NO_CARD);
    ck_assert(an_exchange_saves(&game, &before, index, move));
    game_free(&game);
}

TEST(the_hints_make_no_mistake) {
    Game game = game_by_hints(&VARIANTS[KLONDIKE_DRAW3], 7, 16);
    Review review = review_of(&game);
    for (int i = 1; i < review.length; i++)
        ck_assert(review.steps[i].judged && review.steps[i].mark != MARK_MISTAKE);
    review_free(&review);
    game_free(&game);
}

TEST(a_blunder_is_a_mistake_and_its_better_move_is_not) {
    const Variant *variant = &VARIANTS[KLONDIKE_DRAW3];
    Game game = game_at_random(variant, 22, 26);
    const Board *before = &game.boards[25];
    Verdict verdict;
    ReviewStep step = review_move(variant, before, game.record.moves.items[25], &BUDGET, &verdict);
    ck_assert(verdict == VERDICT_UNWINNABLE && step.mark == MARK_MISTAKE);
    ck_assert_int_ge(step.cost, 35);
    ReviewStep better = review_move(variant, before, step.better.moves[0], &BUDGET, &verdict);
    ck_assert(better.judged && better.mark != MARK_MISTAKE);
    ck_assert_int_gt(better.chance, step.chance);
    game_free(&game);
}

TEST(the_solver_has_one_length_before_a_game_and_after_it) {
    Game game = game_at_random(&VARIANTS[KLONDIKE_DRAW1], 1, 0);
    Diagnosis before = diagnose(&game, &BUDGET);
    for (int i = 0; i < before.line.count; i++)
        ck_assert_ptr_null(game_play(&game, before.line.items[i], false));
    ck_assert(game_is_won(&game));
    ck_assert_int_eq(before.solver_moves, game.record.played);
    ck_assert_int_eq(diagnose(&game, &BUDGET).solver_moves, game.record.played);
    move_list_free(&before.line);
    game_free(&game);
}

TEST(a_search_with_no_room_decides_nothing_and_marks_nothing) {
    Game game = game_at_random(&VARIANTS[KLONDIKE_DRAW3], 1, 3);
    Review review = review_new(&game);
    review_run(&review, &game, &(Budget){.memory = 1}, NULL);
    ck_assert(review_is_done(&review));
    ck_assert_int_eq(review_lost_at(&review), -1);
    for (int i = 1; i < review.length; i++) {
        ck_assert_int_eq(review_verdict(&review, i), VERDICT_UNKNOWN);
        ck_assert_int_eq(review.steps[i].chance, NO_CHANCE);
        ck_assert(!review.steps[i].judged && review.steps[i].mark == MARK_NONE);
    }
    review_free(&review);
    game_free(&game);
}

static bool has_three_steps(void *review) {
    return ((const Review *)review)->ready >= 3;
}

TEST(a_stopped_review_keeps_what_it_had) {
    Game game = game_at_random(&VARIANTS[FREECELL], 1, 30);
    Review review = review_new(&game);
    Budget budget = {.memory = REVIEW_MEMORY, .should_stop = has_three_steps, .context = &review};
    review_run(&review, &game, &budget, NULL);
    ck_assert_int_eq(review.ready, 3);
    ck_assert_int_eq(review.steps[2].chance, 100);
    review_free(&review);
    game_free(&game);
}

/* Each guess must show what the player sees and hold a whole deck. */
TEST_EACH(guesses_follow_a_game, STANDARD_VARIANT_COUNT) {
    const Variant *variant = &VARIANTS[_i];
    Game game = game_at_random(variant, 3, 40);
    Guesses *guesses = guesses_new(variant, &BUDGET);
    for (int played = 0; played <= game.record.played; played++) {
        if (played > 0)
            guesses_play(guesses, game.record.moves.items[played - 1]);
        View view = view_of_memory(variant, &game.boards[played]);
        guesses_fit(guesses, &view);
        const Board *guess = &guesses->items[played].board;
        View shown = view_of_memory(variant, guess);
        ck_assert(board_same_cards(&shown.board, &view.board));
        int balance[CARD_LIMIT] = {0};
        for (int i = 0; i < variant->rules->deck_size; i++) {
            balance[guess->cards[i]]++;
            balance[game.boards[played].cards[i]]--;
        }
        ck_assert_mem_eq(balance, (int[CARD_LIMIT]){0}, sizeof balance);
    }
    guesses_free(guesses);
    game_free(&game);
}

/* With eight copies of each card, keeping guessed cards in place could easily favour some. */
TEST(guesses_stay_a_fair_sample) {
    const Variant *variant = &VARIANTS[SPIDER_1SUIT];
    Game game = game_at_random(variant, 5, 60);
    Guesses *guesses = guesses_new(variant, &BUDGET);
    View view = {0};
    for (int played = 0; played <= game.record.played; played++) {
        if (played > 0)
            guesses_play(guesses, game.record.moves.items[played - 1]);
        view = view_of_memory(variant, &game.boards[played]);
        guesses_fit(guesses, &view);
    }
    int copies[CARD_LIMIT] = {0}, cells = 0;
    for (int place = 0; place < MAX_CARDS; place++)
        copies[game_board(&game)->cards[place]] += view.board.cards[place] == NO_CARD;
    double chi_square = 0;
    for (int place = 0; place < MAX_CARDS; place++) {
        for (int card = 0; card < CARD_LIMIT && view.board.cards[place] == NO_CARD; card++) {
            double expected = (double)GUESS_COUNT * copies[card] / guesses->unseen, found = 0;
            for (int i = 0; i < GUESS_COUNT; i++)
                found += guesses->items[i].board.cards[place] == card;
            chi_square += copies[card] ? (found - expected) * (found - expected) / expected : 0;
            cells += copies[card] > 0;
        }
    }
    ck_assert_int_gt(cells, 200);
    ck_assert_double_lt(chi_square, 1.2 * cells);
    guesses_free(guesses);
    game_free(&game);
}
