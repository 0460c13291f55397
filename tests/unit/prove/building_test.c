/* The shortcuts of the builder's solver, against the plain search. The games are invented, so as to
 * cover every mix of rules that the builder can describe, and small enough to search whole. */
#include "engine/games/builder.h"
#include "engine/games/game_file.h"
#include "engine/play.h"
#include "prove/building/deadlock.h"
#include "prove/building/stockless.h"
#include "prove/building/suitless.h"
#include "prove/provers.h"
#include "prove/solver.h"
#include "support/boards.h"
#include "support/table.h"
#include "support/test.h"
#include "unit/prove/brute_force.h"

#include <string.h>

enum {
    PLAIN_SEARCH_LIMIT = 2500,
    POSITIONS_PER_GAME = 24,
    GAMES_FROM_FILES = 150,
    POSITIONS_PER_FILE = 8
};

static const Budget AMPLE = {.positions = 100000, .memory = (size_t)64 * MEGABYTE, .rough = true};

#define STOCK                                                                                      \
    { PILE_STOCK, 0, 0, 0 }
#define WASTE                                                                                      \
    { PILE_WASTE, 0, 0, 0 }
#define COLUMN(number)                                                                             \
    { PILE_COLUMN, number, 0, 1 }
#define FOUNDATIONS FOUR_PILES(PILE_FOUNDATION, 0, 0, 0)
#define THREE_COLUMNS COLUMN(0), COLUMN(1), COLUMN(2)

static const Pile OPEN[] = {FOUNDATIONS, THREE_COLUMNS};
static const Pile CELLS[] = {{PILE_CELL, 0, 0, 0}, FOUNDATIONS, COLUMN(0), COLUMN(1)};
static const Pile DEALT[] = {STOCK, FOUNDATIONS, THREE_COLUMNS};
static const Pile DRAWN[] = {STOCK, WASTE, FOUNDATIONS, COLUMN(0), COLUMN(1)};
static const Pile RESERVE[] = {STOCK,       WASTE,     {PILE_RESERVE, 0, 0, 0},
                               FOUNDATIONS, COLUMN(0), COLUMN(1)};
static const Pile TWO_DECKS[] = {
    STOCK, WASTE, FOUNDATIONS, FOUR_PILES(PILE_FOUNDATION, 4, 0, 0), COLUMN(0), COLUMN(1)};
static const Pile RUNS[] = {{PILE_RUNS, 0, 0, 0}, THREE_COLUMNS};
static const Pile DEALT_RUNS[] = {STOCK, {PILE_RUNS, 0, 0, 0}, THREE_COLUMNS};

#define TABLE(piles) piles, COUNT_OF(piles)
static const struct {
    const Pile *piles;
    int pile_count;
    int draw, passes;
    bool fill_before_deal;
} TABLES[] = {
    {TABLE(OPEN), 0, 0, false},  {TABLE(CELLS), 0, 0, false},      {TABLE(DEALT), 0, 1, false},
    {TABLE(DEALT), 0, 1, true},  {TABLE(DRAWN), 1, 1, false},      {TABLE(DRAWN), 3, 2, false},
    {TABLE(DRAWN), 1, 0, false}, {TABLE(RESERVE), 3, 0, false},    {TABLE(TWO_DECKS), 1, 1, false},
    {TABLE(RUNS), 0, 0, false},  {TABLE(DEALT_RUNS), 0, 1, false}, {TABLE(DEALT_RUNS), 0, 1, true},
};

/* It points into itself, so it is never copied. */
typedef struct {
    Building building;
    Rules rules;
    Variant variant;
} Invented;

static void invent(Invented *game, int table, Build build, Lift lift, bool kings_only) {
    game->building = (Building){.build = build,
                                .lift = lift,
                                .fill_before_deal = TABLES[table].fill_before_deal,
                                .reserve = TABLES[table].piles == RESERVE};
    game->rules = *variant_named("canfield")->rules;
    game->rules.piles = TABLES[table].piles;
    game->rules.pile_count = TABLES[table].pile_count;
    game->rules.building = &game->building;
    game->rules.kings_only = kings_only;
    game->rules.deck_size = TABLES[table].piles == TWO_DECKS ? MAX_CARDS : SUIT_COUNT * KING;
    game->variant =
        (Variant){&game->rules, .draw = TABLES[table].draw, .passes = TABLES[table].passes,
                  .suits = SUIT_COUNT, .cells = TABLES[table].piles == CELLS};
}

/* Sends most cards home, and returns how many it leaves in `cards`. */
static int take_late_cards(const Rules *rules, Board *board, Card *cards, Rng *rng) {
    int count = 0, foundations = rules_count_piles(rules, PILE_FOUNDATION);
    for (int i = 0; i < rules->deck_size / KING; i++) {
        int left = foundations ? 1 + rng_below(rng, 16 / foundations) + (foundations == SUIT_COUNT)
                   : i         ? 0
                               : KING;
        if (foundations && i >= SUIT_COUNT) /* a suit's second foundation is never the higher */
            left = KING -
                   board_count(board, rules_find_pile(rules, PILE_FOUNDATION, i - SUIT_COUNT)) +
                   rng_below(rng, 2);
        int home = foundations ? rules_find_pile(rules, PILE_FOUNDATION, i)
                               : rules_find_pile(rules, PILE_RUNS, 0);
        for (int rank = ACE; rank <= KING; rank++) {
            Card card = card_make(rank, (Suit)(i % SUIT_COUNT));
            if (rank > KING - left)
                cards[count++] = card;
            else
                board_add(board, home, card);
        }
    }
    return count;
}

static Board late_position(const Variant *variant, Rng *rng) {
    const Rules *rules = variant->rules;
    Board board = {0};
    Card cards[MAX_CARDS];
    int count = take_late_cards(rules, &board, cards, rng);
    random_shuffle(rng_source(rng), cards, count);
    for (int pile = rules->pile_count - 1; count > 0; pile = rng_below(rng, rules->pile_count)) {
        PileKind kind = rules_pile_kind(rules, pile);
        if (!PILE_TRAITS[kind].finished && (kind != PILE_CELL || board_count(&board, pile) == 0))
            board_add(&board, pile, cards[--count]);
    }
    for (int pile = 0; pile < rules->pile_count; pile++) {
        PileKind kind = rules_pile_kind(rules, pile);
        int size = board_count(&board, pile);
        if (kind == PILE_STOCK)
            board.face_down[pile] = (uint8_t)size;
        else if (size > 0 &&
                 (kind == PILE_RESERVE || (kind == PILE_COLUMN && rng_below(rng, 3) == 0)))
            board.face_down[pile] =
                (uint8_t)(kind == PILE_RESERVE ? size - 1 : rng_below(rng, size));
    }
    /* The rules never leave a column empty beside a reserve. */
    for (int pile = 0; rules->building->reserve && pile < rules->pile_count; pile++)
        if (rules_pile_kind(rules, pile) == PILE_COLUMN && board_count(&board, pile) == 0)
            return late_position(variant, rng);
    return board;
}

static bool wins(const Variant *variant, const Board *before, Move move, const Board *after) {
    (void)before;
    (void)move;
    return rules_won(variant->rules, after);
}

/* Also checks the line. */
static Verdict checked_verdict(const Variant *variant, Board board) {
    Solution solution = building_solve(variant, &board, &AMPLE);
    for (int i = 0; i < solution.line.count; i++) {
        ck_assert(play_is_legal(variant, &board, solution.line.items[i]));
        play_apply(variant, &board, solution.line.items[i]);
    }
    ck_assert_int_eq(rules_won(variant->rules, &board), solution.verdict == VERDICT_WINNABLE);
    move_list_free(&solution.line);
    return solution.verdict;
}

/* A win has been replayed, so only a loss needs the plain search. */
TEST_EACH(any_mix_of_rules_agrees_with_the_plain_search, COUNT_OF(TABLES)) {
    Rng rng = {1};
    int agreed[VERDICT_UNWINNABLE + 1] = {0};
    for (int mix = 0; mix < 3 * 4 * 2; mix++) {
        Invented game;
        invent(&game, _i, (Build)(mix % 3), (Lift)(mix / 3 % 4), mix / 12);
        ck_assert(table_suits(&game.variant));
        for (int i = 0; i < POSITIONS_PER_GAME; i++) {
            Board board = late_position(&game.variant, &rng);
            Verdict verdict = checked_verdict(&game.variant, board);
            if (verdict == VERDICT_UNWINNABLE)
                verdict =
                    brute_force(&game.variant, &board, wins, PLAIN_SEARCH_LIMIT) == VERDICT_WINNABLE
                        ? VERDICT_UNKNOWN
                        : verdict;
            ck_assert_msg(verdict != VERDICT_UNKNOWN, "mix %d, position %d", mix, i);
            agreed[verdict]++;
        }
    }
    ck_assert_int_gt(agreed[VERDICT_WINNABLE], 10);
    ck_assert_int_gt(agreed[VERDICT_UNWINNABLE], 10);
}

static bool is_deadlocked(const Variant *variant, const Board *board) {
    BuildingLayout layout;
    BuildingTable table = table_of_board(&layout, variant, board);
    return table_is_deadlocked(&layout, &table);
}

static bool is_lost_without_suits(const Variant *variant, const Board *board) {
    BuildingLayout layout;
    BuildingTable table = table_of_board(&layout, variant, board);
    ck_assert(suitless_applies(&layout));
    return suitless_search(&layout, &table, &AMPLE).verdict == VERDICT_UNWINNABLE;
}

static bool is_lost_without_stock(const Variant *variant, const Board *board) {
    BuildingLayout layout;
    BuildingTable table = table_of_board(&layout, variant, board);
    ck_assert(stockless_applies(&layout));
    return stockless_search(&layout, &table, &AMPLE).verdict == VERDICT_UNWINNABLE;
}

static const struct {
    int table;
    Build build;
    Lift lift;
    bool (*proves_loss)(const Variant *variant, const Board *board);
} EASIER_GAMES[] = {
    {0, BUILD_ALTERNATING, LIFT_ANY, is_deadlocked},
    {0, BUILD_IN_SUIT, LIFT_ANY, is_deadlocked},
    {9, BUILD_IN_SUIT, LIFT_ANY, is_deadlocked},
    {0, BUILD_ANY_SUIT, LIFT_SINGLY, is_lost_without_suits},
    {7, BUILD_ALTERNATING, LIFT_RUN, is_lost_without_stock},
    {7, BUILD_ANY_SUIT, LIFT_RUN, is_lost_without_stock},
};

TEST_EACH(an_easier_game_is_lost_only_if_the_real_one_is, COUNT_OF(EASIER_GAMES)) {
    Invented game;
    invent(&game, EASIER_GAMES[_i].table, EASIER_GAMES[_i].build, EASIER_GAMES[_i].lift,
           EASIER_GAMES[_i].lift == LIFT_ANY);
    Rng rng = {2};
    int proved = 0;
    for (int i = 0; i < 1200; i++) {
        Board board = late_position(&game.variant, &rng);
        if (EASIER_GAMES[_i].proves_loss(&game.variant, &board)) {
            Verdict verdict = brute_force(&game.variant, &board, wins, PLAIN_SEARCH_LIMIT);
            ck_assert_int_ne(verdict, VERDICT_WINNABLE);
            proved += verdict == VERDICT_UNWINNABLE;
        }
    }
    ck_assert_int_gt(proved, 20);
}

TEST_EACH(no_position_on_the_way_to_a_win_is_lost_in_an_easier_game, 5) {
    static const char *const IDS[] = {"yukon", "russian", "scorpion", "streets-and-alleys",
                                      "canfield"};
    const Variant *variant = variant_named(IDS[_i]);
    bool (*proves_loss)(const Variant *, const Board *) = EASIER_GAMES[_i].proves_loss;
    int won = 0;
    for (uint32_t number = 1; won < 8; number++) {
        Board board = board_numbered(variant, number);
        Solution solution =
            building_solve(variant, &board, &(Budget){1000, AMPLE.memory, .rough = true});
        won += solution.verdict == VERDICT_WINNABLE;
        for (int i = 0; solution.verdict == VERDICT_WINNABLE && i < solution.line.count; i++) {
            ck_assert(!proves_loss(variant, &board));
            play_apply(variant, &board, solution.line.items[i]);
        }
        move_list_free(&solution.line);
    }
}

/* These have solvers of their own, which share no code with this one. */
TEST_EACH(whole_deals_agree_with_the_tuned_solvers, 2) {
    const Variant *variant = variant_named(_i ? "bakers-game" : "freecell-1cell");
    int agreed[VERDICT_UNWINNABLE + 1] = {0};
    for (uint32_t number = 1; number <= 20; number++) {
        Board board = board_numbered(variant, number);
        Solution tuned = solve(variant, &board, &(Budget){5000, AMPLE.memory, .rough = true});
        move_list_free(&tuned.line);
        if (tuned.verdict != VERDICT_UNKNOWN)
            ck_assert_int_eq(checked_verdict(variant, board), tuned.verdict);
        agreed[tuned.verdict]++;
    }
    ck_assert(agreed[VERDICT_WINNABLE] > 0 && agreed[VERDICT_UNWINNABLE] > 0);
}

/* The verdicts were recorded with Blake and Gent's Solvitaire. */
TEST(no_verdict_is_opposite_to_solvitaires) {
    Table table = table_read("solvitaire-verdicts.tsv");
    int agreed = 0;
    for (int row = 0; row < table.count; row++) {
        const Variant *variant = variant_named(table.rows[row][0]);
        const char *expected = table.rows[row][2];
        Board board = board_from_deal(variant, table.rows[row][1]);
        Solution solution = solve(variant, &board, &(Budget){1000, AMPLE.memory, .rough = true});
        move_list_free(&solution.line);
        if (solution.verdict != VERDICT_UNKNOWN && strcmp(expected, "unknown") != 0) {
            ck_assert_str_eq(verdict_name(solution.verdict), expected);
            agreed++;
        }
    }
    ck_assert_int_gt(agreed, table.count / 2);
    table_free(&table);
}

/* Any of the format's choices, on a table that is small enough to search whole. */
static void write_rules_at_random(Rng *rng, Text *out) {
    static const char *const CHOICES[][4] = {
        {"decks = 1", "decks = 1", "decks = 1", "decks = 2"},
        {"columns = 17 17", "columns = 17 17 17", "columns = 16 16 16", "columns = 26 26"},
        {"", "build = in-suit", "build = any-suit", "build = any-suit"},
        {"", "move = suit-runs", "move = singly", "move = any"},
        {"", "", "gaps = kings", ""},
        {"", "goal = runs", "base = aces-dealt", "base = by-chance"},
        {"", "stock = columns", "stock = waste", "stock = waste"},
        {"", "draw = 2", "draw = 3", "fill-before-deal = yes"},
        {"", "", "passes = 1", "passes = 2"},
        {"", "cells = 1\nfull-cells = 1", "reserve = 1", "cells = 1"},
        {"", "", "", "take-back = yes"}};
    text_clear(out);
    for (int i = 0; i < COUNT_OF(CHOICES); i++)
        text_line(out, CHOICES[i][rng_below(rng, 4)]);
}

/* The same position, with ranks that count from another base. */
static void turn_ranks(const Rules *rules, Board *board, int offset) {
    board->base_offset = (uint8_t)offset;
    for (int i = 0; i < rules->deck_size; i++)
        board->cards[i] = card_make((card_rank(board->cards[i]) - ACE + offset) % KING + ACE,
                                    card_suit(board->cards[i]));
}

TEST_EACH(no_game_that_a_file_can_describe_is_wrongly_called_lost, 4) {
    Rng rng = {(uint64_t)_i};
    Text text = {0}, complaints = {0};
    int agreed[VERDICT_UNWINNABLE + 1] = {0};
    for (int games = 0; games < GAMES_FROM_FILES;) {
        GameFile game = {.name = "invented"};
        write_rules_at_random(&rng, &text);
        if (!game_file_read(&game, text_span(&text), "invented", games_find, &complaints))
            continue;
        games++;
        Variant variant = variant_default(&game.rules);
        for (int i = 0; i < POSITIONS_PER_FILE; i++) {
            Board board = late_position(&variant, &rng);
            turn_ranks(&game.rules, &board,
                       rules_base_varies(&game.rules) ? rng_below(&rng, KING) : 0);
            board.moves = i % 2; /* after a move, the test for a stuck game has a say too */
            Solution solution =
                solve(&variant, &board, &(Budget){2000, AMPLE.memory, .rough = true});
            move_list_free(&solution.line);
            ck_assert_msg(solution.verdict != VERDICT_UNWINNABLE ||
                              brute_force(&variant, &board, wins, PLAIN_SEARCH_LIMIT) !=
                                  VERDICT_WINNABLE,
                          "position %d of:\n%s", i, text.bytes);
            agreed[solution.verdict]++;
        }
    }
    ck_assert(agreed[VERDICT_WINNABLE] > 50 && agreed[VERDICT_UNWINNABLE] > 50);
    text_free(&text);
    text_free(&complaints);
}
