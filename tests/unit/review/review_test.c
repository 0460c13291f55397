#include "base/memory.h"
#include "engine/play.h"
#include "engine/record_text.h"
#include "os/files.h"
#include "review/appraisal.h"
#include "support/players.h"
#include "support/test.h"
#include "support/variants.h"

static const Budget BUDGET = {.positions = UNLIMITED_POSITIONS, .memory = REVIEW_MEMORY};

static Review review_of(const Game *game) {
    Review review = review_new(game);
    while (review.stage < REVIEW_DONE)
        review_advance(&review, game, &BUDGET);
    return review;
}

static Review chances_of(const Game *game) {
    Review review = review_new(game);
    review_advance(&review, game, &BUDGET);
    return review;
}

/* Frees the game. */
static int mistakes_in(Game game) {
    Review review = chances_of(&game);
    int mistakes = 0;
    for (int move = 1; move < review.length; move++) {
        ReviewStep step = review_step(&review, move);
        ck_assert(step.chance >= 0 && step.chance <= CERTAIN && step.cost >= 0);
        mistakes += step.mark == MARK_MISTAKE;
        ck_assert(
            step.mark == MARK_NONE ||
            play_is_legal(&game.record.variant, &game.boards[move - 1], step.better.moves[0]));
    }
    review_free(&review);
    game_free(&game);
    return mistakes;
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

static const char *const HIDING[] = {"pyramid",      "klondike-draw1", "vegas-draw3",
                                     "spider-1suit", "golf",           "yukon",
                                     "canfield",     "easthaven",      "tripeaks"};

TEST_EACH(chances_and_mistakes_do_not_depend_on_unseen_cards, COUNT_OF(HIDING)) {
    Game game = game_at_random(variant_named(HIDING[_i]), 10, 8);
    Game other = with_the_unseen_shuffled(&game, &(Rng){7});
    Review ours = chances_of(&game), theirs = chances_of(&other);
    ck_assert_int_gt(ours.steps[0].chance, 0);
    ck_assert_mem_eq(ours.steps, theirs.steps, (size_t)ours.length * sizeof *ours.steps);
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
        ck_assert_int_eq(review_step(&review, i).chance, i < lost_at ? CERTAIN : 0);
        ck_assert_int_eq(review_step(&review, i).mark, i == lost_at ? MARK_MISTAKE : MARK_NONE);
    }
    Board board = game.boards[lost_at - 1];
    Move better = review_step(&review, lost_at).better.moves[0];
    ck_assert_ptr_null(play_check(&game.record.variant, &board, better));
    play_apply(&game.record.variant, &board, better);
    ck_assert_int_eq(verdict_of(&game, &board), VERDICT_WINNABLE);
    ck_assert_int_eq(review_next_marked(&review, 0, 1), lost_at);
    ck_assert_int_eq(review_next_marked(&review, lost_at + 1, 1), lost_at);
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
    Review review = review_of(&game);
    int lost_at = review_lost_at(&review);
    Board before = game.boards[lost_at - 1], board = before;
    Move move = game.record.moves.items[lost_at - 1];
    ReviewStep step = review_step(&review, lost_at);
    HiddenCard decider = review.hindsight.decider;
    ck_assert_int_eq(step.mark, MARK_UNLUCKY);
    review_free(&review);

    ck_assert(step.better.count > 0 && !move_equal(step.better.moves[0], move));
    for (int i = 0; i < step.better.count; i++)
        play_apply(variant, &board, step.better.moves[i]);
    ck_assert_int_eq(verdict_of(&game, &board), VERDICT_WINNABLE);

    int index = board_start(&before, decider.pile);
    while (index + 1 < before.ends[decider.pile] && before.cards[index] != decider.card)
        index++;
    ck_assert_int_eq(before.cards[index], decider.card);
    ck_assert_int_eq(view_of_memory(variant, &before).board.cards[index], NO_CARD);
    ck_assert(an_exchange_saves(&game, &before, index, move));
    game_free(&game);
}

TEST_EACH(the_hints_make_no_mistake, COUNT_OF(HIDING)) {
    ck_assert_int_eq(mistakes_in(game_by_hints(variant_named(HIDING[_i]), 7, 30)), 0);
}

TEST(dealing_too_soon_is_a_mistake) {
    Game game = game_by_hints(&VARIANTS[SPIDER_2SUITS], 1, 0);
    for (int deal = 0; deal < 3; deal++)
        ck_assert_ptr_null(game_play(&game, move_draw(), false));
    ck_assert_int_gt(mistakes_in(game), 0);
}

TEST(a_blunder_is_a_mistake_and_its_better_move_is_not) {
    const Variant *variant = &VARIANTS[KLONDIKE_DRAW3];
    Player player = player_open(variant, &BUDGET);
    int planted = 0, found = 0, position;
    for (int number = 1; planted < 6; number++) {
        Game game = game_by_hints(variant, number, 100);
        Move move;
        if (game_find_blunder(&game, &(Rng){(uint64_t)number}, &position, &move)) {
            const Board *board = &game.boards[position];
            ReviewStep step = judge_move(&player, board, move);
            planted++;
            found += step.mark == MARK_MISTAKE;
            ck_assert(step.mark == MARK_NONE ||
                      judge_move(&player, board, step.better.moves[0]).mark == MARK_NONE);
        }
        game_free(&game);
    }
    ck_assert_int_ge(found, 3);
    player_close(&player);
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
    while (review.stage < REVIEW_DONE)
        review_advance(&review, &game, &(Budget){.memory = 1});
    ck_assert_int_eq(review_lost_at(&review), -1);
    for (int i = 1; i < review.length; i++) {
        ck_assert_int_eq(review_verdict(&review, i), VERDICT_UNKNOWN);
        ck_assert_int_eq(review_step(&review, i).mark, MARK_NONE);
    }
    review_free(&review);
    game_free(&game);
}

static bool always(void *context) {
    (void)context;
    return true;
}

TEST(a_stopped_review_keeps_what_it_had) {
    Game game = game_at_random(&VARIANTS[FREECELL], 1, 30);
    Review review = chances_of(&game);
    review_advance(&review, &game, &(Budget){.memory = REVIEW_MEMORY, .should_stop = always});
    ck_assert_int_eq(review.stage, REVIEW_CHANCES);
    ck_assert_int_eq(review_step(&review, 2).chance, CERTAIN);
    review_free(&review);
    game_free(&game);
}

TEST_EACH(random_play_has_a_chance_at_every_move_under_any_rules, VARIANT_COUNT) {
    mistakes_in(game_at_random(&VARIANTS[_i], 3, 12));
}

TEST(the_appraisal_tells_the_same_fall_as_the_review) {
    Game game = game_by_hints(variant_named("golf"), 80, 0);
    const Rules *rules = game.record.variant.rules;
    Move first =
        move_make(rules_find_pile(rules, PILE_COLUMN, 6), rules_find_pile(rules, PILE_WASTE, 0), 1);
    ck_assert_ptr_null(game_play(&game, first, false));
    for (int draw = 0; draw < 16; draw++)
        ck_assert_ptr_null(game_play(&game, move_draw(), false));
    Appraisal appraisal = appraise(&game, &BUDGET);
    Review review = review_new(&game);
    review_advance(&review, &game, &BUDGET);
    ck_assert_int_gt(appraisal.worst_move, 0);
    ck_assert_int_eq(appraisal.after,
                     chance_percent(review_step(&review, appraisal.worst_move).kept));
    review_free(&review);
    game_free(&game);
}
