#include "engine/play.h"
#include "play/player.h"
#include "play/spider/facts.h"
#include "prove/solver.h"
#include "prove/spider/carry.h"
#include "support/boards.h"
#include "support/test.h"

static const Budget IN_PLAY = {.positions = 20000, .memory = (size_t)64 * MEGABYTE};

#define FOUR_SUITS (&VARIANTS[SPIDER_4SUITS])

static int merit_of(const char *piles) {
    Board board = board_from_piles(piles);
    View view = view_of_table(&board);
    SpiderSetting setting = spider_setting_of(FOUR_SUITS, &view);
    SpiderTable table = spider_table_of(&SPIDER_RULES, &view.board);
    Player player = player_open(FOUR_SUITS, &IN_PLAY);
    Facts facts;
    spider_facts(&setting, &table, 1000, &facts);
    int merit = network_judge(&player.network, &facts).of[MERIT];
    player_close(&player);
    return merit;
}

TEST(the_network_does_not_tell_suits_or_columns_apart) {
    int merit = merit_of("// 2S | 9S 8S 7H / KD 4C / 2S 2S | 6H");
    ck_assert_int_eq(merit, merit_of("// / 2S 2S | 6C / KS 4H / 2S | 9D 8D 7C"));
    ck_assert_int_ne(merit, merit_of("// 2S | 9S 8H 7H / KD 4C / 2S 2S | 6H"));
}

/* A long stretch of mixed suits, its parent, and other columns that may be empty. */
static Board table_for_carrying(Rng *rng, int length) {
    Board board = {0};
    for (int rank = QUEEN; rank > QUEEN - length; rank--)
        board_add(&board, SPIDER_COLUMN, card_make(rank, (Suit)rng_below(rng, SUIT_COUNT)));
    board_add(&board, SPIDER_COLUMN + 1, card_named("KS"));
    for (int pile = SPIDER_COLUMN + 2; pile < SPIDER_COLUMN + SPIDER_COLUMNS; pile++)
        if (rng_below(rng, 4) > 0)
            board_add(&board, pile, (Card)(SUIT_COUNT + rng_below(rng, KING * SUIT_COUNT)));
    return board;
}

static int checked_carry(Board board, Move carry) {
    SpiderTable table = spider_table_of(&SPIDER_RULES, &board), expected = table;
    spider_table_move(&expected, carry);
    MoveList line = {0};
    spider_carry(&table, carry, &line);
    for (int i = 0; i < line.count; i++) {
        ck_assert(play_is_legal(FOUR_SUITS, &board, line.items[i]));
        play_apply(FOUR_SUITS, &board, line.items[i]);
    }
    table = spider_table_of(&SPIDER_RULES, &board);
    ck_assert_mem_eq(&table, &expected, sizeof table);
    int moves = line.count;
    move_list_free(&line);
    return moves;
}

TEST(a_carry_within_the_limit_is_made_of_legal_moves) {
    Rng rng = {1};
    int longest = 0;
    for (int round = 0; round < 300; round++) {
        int length = 1 + rng_below(&rng, QUEEN), spare = 0, empty = NO_PILE;
        Board board = table_for_carrying(&rng, length);
        SpiderTable table = spider_table_of(&SPIDER_RULES, &board);
        CardSet tops = 0;
        for (int column = 0; column < SPIDER_COLUMNS; column++) {
            tops |= card_set_of(spider_table_top(&table, column));
            spare += spider_table_count(&table, column) == 0;
            empty = spider_table_count(&table, column) ? empty : SPIDER_COLUMN + column;
        }
        if (spider_carry_limit(&table, 0, spare, tops) == length) {
            int moves = checked_carry(board, move_make(SPIDER_COLUMN, SPIDER_COLUMN + 1, length));
            longest = moves > longest ? moves : longest;
        }
        if (spare > 0)
            checked_carry(board, move_make(SPIDER_COLUMN, empty,
                                           spider_carry_limit(&table, 0, spare - 1, tops)));
    }
    ck_assert_int_gt(longest, 15);
}

TEST(a_plan_fills_many_empty_columns_and_then_deals) {
    Board board = board_from_piles("AS AS 2S 2S 3S 3S 4S 4S 5S 5S |// KS QS JS TS 9S 8S 7S 6S"
                                   "/ KS QS JS TS 9S 8S 7S 6S");
    View view = view_of_table(&board);
    Player player = player_open(&VARIANTS[SPIDER_1SUIT], &IN_PLAY);
    MoveList line = player_choose(&player, &view, NULL, EFFORT_FULL).line;
    player_close(&player);
    for (int i = 0; i < line.count; i++) {
        ck_assert(play_is_legal(&VARIANTS[SPIDER_1SUIT], &board, line.items[i]));
        play_apply(&VARIANTS[SPIDER_1SUIT], &board, line.items[i]);
    }
    ck_assert_int_eq(board_count(&board, SPIDER_STOCK), 0);
    move_list_free(&line);
}

static int estimate_of(const char *piles) {
    Board board = board_from_piles(piles);
    View view = view_of_table(&board);
    Player player = player_open(FOUR_SUITS, &IN_PLAY);
    int chance = player_weigh(&player, &view, NULL, EFFORT_QUICK).of[CHANCE];
    player_close(&player);
    return chance;
}

TEST(only_a_win_or_a_dead_end_is_estimated_as_certain) {
    ck_assert_int_eq(estimate_of("// KS QS JS TS 9S 8S 7S / 6S 5S 4S 3S 2S AS"), CERTAIN);
    ck_assert_int_eq(estimate_of("// 3S | 9S 8H / KS / KS / KD / KD / KH / KH / KC / KC"), 0);
    int open = estimate_of("// 3S | 9S 8H / KS / KS / KD / KD / KH / KH / KC");
    ck_assert(open > 0 && open < CERTAIN);
}

static Verdict finish_of(const Board *board) {
    View view = view_of_table(board);
    Solution solution = solve_finish(FOUR_SUITS, &view, true);
    move_list_free(&solution.line);
    return solution.verdict;
}

TEST(a_finish_needs_every_card_in_view) {
    Board board = board_from_piles("// KS QS JS TS 9S 8S 7S / 3S 2S AS 6S 5S 4S");
    for (int i = 0; i < 7 * KING; i++)
        board_add(&board, SPIDER_RUNS, card_named("AH"));
    ck_assert_int_eq(finish_of(&board), VERDICT_WINNABLE);
    board.face_down[SPIDER_COLUMN + 1] = 1;
    ck_assert_int_eq(finish_of(&board), VERDICT_UNKNOWN);
    board.face_down[SPIDER_COLUMN + 1] = 0;
    board_transfer(&board, SPIDER_COLUMN + 1, SPIDER_STOCK, 1);
    board.face_down[SPIDER_STOCK] = 1;
    ck_assert_int_eq(finish_of(&board), VERDICT_UNKNOWN);
}
