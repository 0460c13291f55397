/* Golf, Yukon, Forty Thieves and Baker's Game, and the house rules of every game. */
#include "base/memory.h"
#include "engine/autoplay.h"
#include "engine/games/list.h"
#include "engine/notation.h"
#include "engine/play.h"
#include "support/boards.h"
#include "support/test.h"

#include <string.h>

#define THIEVES_TOP "//////////"
#define CELLS_TOP "////////"
#define SEVEN_FULL "/ KC / KD / KH / KS / QC / QD / QH"
#define SIX_FULL "/ KC / KD / KH / KS / QC / QD"
#define NO_SPOTS "////////////////////////////"

static const struct {
    const char *id, *piles, *move;
    const char *refusal; /* NULL if the move is legal */
    int recycles;
} CASES[] = {
    {"golf", "/ 5H / 6C", "1-w", NULL, 0},
    {"golf", "/ 5H / 4H", "1-w", NULL, 0},
    {"golf", "/ 5H / 5C", "1-w", "one rank from the waste", 0},
    {"golf", "/ KH / QC", "1-w", NULL, 0},
    {"golf", "/ KH / AC", "1-w", "not neighbours", 0},
    {"golf", "/ AH / KC", "1-w", "not neighbours", 0},
    {"golf-relaxed", "/ KH / AC", "1-w", NULL, 0},
    {"golf-relaxed", "/ AH / KC", "1-w", NULL, 0},
    {"golf-relaxed", "/ KH / 2C", "1-w", "one rank from the waste", 0},
    {"golf", "/ 5H / 7C 6C", "1-w:2", "only a column's free card", 0},
    {"golf", "/ 9H / 6C / 7D", "1-2", "cards go to the waste", 0},
    {"golf", "/ 9H 5H / 6C", "w-1", "only a column's free card", 0},
    {"golf", "/ 9H 5H / 6C", "d", "used up", 0},

    {"yukon", "//// 2S | 8C KD 3H / 9H", "1-2", NULL, 0},
    {"yukon", "//// 8C | KD / 9H", "1-2:2", "face down", 0},
    {"yukon", "//// 8D 3H / 9H", "1-2", "colours must alternate", 0},
    {"yukon", "//// 8C KD 3H", "1-2:2", NULL, 0},
    {"yukon", "//// 8C KD 3H", "1-2:3", "only a King", 0},
    {"yukon", "//// AH 3C", "1-f", "starts with an Ace", 0},
    {"yukon", "// AH // 2S", "fH-1", "have left play", 0},
    {"yukon", "//// 2S", "d", "no stock", 0},

    {"forty-thieves", THIEVES_TOP "8H / 9H", "1-2", NULL, 0},
    {"forty-thieves", THIEVES_TOP "8D / 9H", "1-2", "its own suit", 0},
    {"forty-thieves", THIEVES_TOP "8C / 9H", "1-2", "its own suit", 0},
    {"forty-thieves", THIEVES_TOP "8H 7H / 9H / 2C" SEVEN_FULL, "1-2", "too few empty", 0},
    {"forty-thieves", THIEVES_TOP "8H 7H / 9H /" SEVEN_FULL, "1-2", NULL, 0},
    {"forty-thieves", THIEVES_TOP "8H 7H / 9H /" SEVEN_FULL, "1-3:2", "too few empty", 0},
    {"forty-thieves", THIEVES_TOP "8H 7H 6H / 9H /" SEVEN_FULL, "1-2", "too few empty", 0},
    {"forty-thieves", THIEVES_TOP "8H 7H 6H 5H / 9H //" SIX_FULL, "1-2", NULL, 0},
    {"forty-thieves", "//// AH 2H //// AH // 3H", "fH-1", "have left play", 0},
    {"forty-thieves", "//// AH 2H //// AH // 2H", "fH2-1", "have left play", 0},
    {"forty-thieves", "//// AH 2H //// AH // 4H", "1-f", "not ready", 0},
    {"forty-thieves", "//// AH 2H //// AH // 2H", "1-fH3", "no pile", 0},
    {"forty-thieves", "/ 5H 6H" THIEVES_TOP, "d", "used up", 0},
    {"klondike-draw1", "////// AH", "1-fH2", "no pile", 0},

    {"bakers-game", CELLS_TOP "8H 7H / 9H", "1-2", NULL, 0},
    {"bakers-game", CELLS_TOP "8C / 9H", "1-2", "its own suit", 0},
    {"bakers-game", CELLS_TOP "8H 7C / 9H", "1-2:2", "run of one suit", 0},

    {"freecell-2cells", CELLS_TOP "8H", "1-c2", NULL, 0},
    {"freecell-2cells", CELLS_TOP "8H", "1-c3", "no such cell", 0},
    {"freecell-2cells", "2C / 2D /////// 8H", "1-c", "no cell is free", 0},
    {"bakers-game-1cell", CELLS_TOP "8H", "1-c2", "no such cell", 0},
    {"freecell-1cell", CELLS_TOP "8H 7C / 9S" SIX_FULL, "1-2", NULL, 0},
    {"freecell-1cell", CELLS_TOP "8H 7C 6H / 9S" SIX_FULL, "1-2", "too few free cells", 0},
    {"freecell-2cells", CELLS_TOP "8H 7C 6H / 9S" SIX_FULL, "1-2", NULL, 0},

    {"klondike-draw1-1pass", "/ 5H 6H", "d", "used up", 0},
    {"klondike-draw3-2passes", "/ 5H 6H", "d", NULL, 0},
    {"klondike-draw3-2passes", "/ 5H 6H", "d", "last pass", 1},
    {"klondike-draw1-3passes", "/ 5H 6H", "d", NULL, 1},
    {"klondike-draw1-3passes", "/ 5H 6H", "d", "last pass", 2},
    {"klondike-draw1-3passes", "4H | / 5H 6H", "d", NULL, 2},
    {"pyramid-1pass", "6H" NO_SPOTS "/ 5H", "d", "used up", 0},
    {"pyramid-2passes", "6H" NO_SPOTS "/ 5H", "d", "last pass", 1},
    {"pyramid-unlimited", "6H" NO_SPOTS "/ 5H", "d", NULL, UINT8_MAX},

    {"pyramid", "6H / 7C", "7C+6H", "six of hearts is not free", 0},
    {"pyramid-relaxed", "6H / 7C", "7C+6H", NULL, 0},
    {"pyramid-relaxed", "6H // 7C", "6H+7C", NULL, 0},
    {"pyramid-relaxed", "6H / 7C / 2D", "7C+6H", "not free", 0},
    {"pyramid-relaxed", "6H / 7C // 2D", "7C+6H", "not free", 0},
    {"pyramid-relaxed", "6H / 8C", "8C+6H", "not free", 0},
    {"pyramid-relaxed", "6H / 2D //// 7C", "7C+6H", "not free", 0},
    {"pyramid-relaxed", "6H" NO_SPOTS "/ 7C 6D", "6D+7C", "not free", 0},

    {"spider-1suit", "AS AS AS AS AS AS AS AS AS AS |// KS", "d", "fill every column", 0},
    {"spider-1suit-relaxed", "AS AS AS AS AS AS AS AS AS AS |// KS", "d", NULL, 0},
    {"spider-1suit-relaxed", "// KS", "d", "used up", 0},
};

TEST_EACH(a_move_is_allowed_or_refused_with_its_reason, COUNT_OF(CASES)) {
    Board board = board_from_piles(CASES[_i].piles);
    board.recycles = (uint8_t)CASES[_i].recycles;
    Move move;
    Error error = {0};
    bool legal =
        notation_parse(variant_named(CASES[_i].id), &board, span_of(CASES[_i].move), &move, &error);
    ck_assert_msg(legal == !CASES[_i].refusal, "%s: %s", CASES[_i].move, error.message);
    if (!legal)
        assert_contains(error.message, CASES[_i].refusal);
}

static const struct {
    const char *id, *piles, *moves, *result;
} RESULTS[] = {
    {"forty-thieves", THIEVES_TOP "3H 2H 2H AH AH", "1-f 1-f 1-f 1-fH2 1-f",
     "//// AH 2H 3H //// AH 2H"},
    {"yukon", "//// 2S 5D | 8C KD 8S 3H / 9H", "1-2", "//// 2S | 5D / 9H 8C KD 8S 3H"},
    {"yukon", "//// 8C KD 8S 3H / 9H", "1-2:2", "//// 8C KD / 9H 8S 3H"},
    {"golf", "9C 2D |/ 5H / KS 3S 6C", "1-w d 1-w", "9C |/ 5H 6C 2D 3S / KS"},
    {"pyramid-relaxed", "KS / 6H // 7C", "6H+7C", "KS" NO_SPOTS "// 7C 6H"},
    {"spider-1suit-relaxed", "TS 9S 8S 7S 6S 5S 4S 3S 2S AS |// KS", "d",
     "// KS AS / 2S / 3S / 4S / 5S / 6S / 7S / 8S / 9S / TS"},
};

TEST_EACH(moves_leave_the_cards_where_the_rules_say, COUNT_OF(RESULTS)) {
    Board board = board_from_piles(RESULTS[_i].piles),
          result = board_from_piles(RESULTS[_i].result);
    board_play(variant_named(RESULTS[_i].id), &board, RESULTS[_i].moves);
    ck_assert(board_same_cards(&board, &result));
}

static bool has_safe_move(const char *id, const char *piles) {
    Board board = board_from_piles(piles);
    Move move;
    return autoplay_safe_move(variant_named(id), &board, 0, &move);
}

TEST(a_card_is_safe_only_when_nothing_could_need_it) {
    ck_assert(has_safe_move("yukon", "//// AH"));
    ck_assert(!has_safe_move("yukon", "AC // AH // 2H"));
    ck_assert(has_safe_move("yukon", "AC // AH / AS / 2H"));
    ck_assert(has_safe_move("forty-thieves", "//// AH ////// AH"));
    ck_assert(!has_safe_move("forty-thieves", "//// AH ////// 2H"));
    ck_assert(has_safe_move("forty-thieves", "//// AH //// AH // 2H"));
    ck_assert(has_safe_move("bakers-game", "////// AH 2H 3H // 4H"));
    ck_assert(!has_safe_move("freecell", "////// AH 2H 3H // 4H"));
}

/* Lays out the unshuffled deck, and checks the size of each column and what comes after them. */
static void assert_dealt(const char *id, const char *counts, const char *face_down,
                         int stock_size) {
    const Variant *variant = variant_named(id);
    Deal deal = deal_in_order(variant);
    Board board = deal_board(variant, &deal);
    const Card *next = deal.cards;
    for (int column = 0; counts[column]; column++) {
        int pile = rules_find_pile(variant->rules, PILE_COLUMN, column);
        int count = counts[column] - '0' + face_down[column] - '0';
        ck_assert_int_eq(board_count(&board, pile), count);
        ck_assert_int_eq(board.face_down[pile], face_down[column] - '0');
        ck_assert_mem_eq(board_cards(&board, pile), next, (size_t)count);
        next += count;
    }
    int waste = rules_find_pile(variant->rules, PILE_WASTE, 0);
    for (; next < deal.cards + variant->rules->deck_size; next++) {
        if (next >= deal.cards + variant->rules->deck_size - stock_size)
            board_play(variant, &board, "d");
        ck_assert_int_eq(board_top(&board, waste), *next);
    }
}

TEST(a_deal_lists_the_columns_then_the_waste_then_the_stock) {
    assert_dealt("golf", "5555555", "0000000", 16);
    assert_dealt("yukon", "1555555", "0123456", 0);
    assert_dealt("forty-thieves", "4444444444", "0000000000", 64);
}

TEST(bakers_game_has_freecells_deal_numbers) {
    Deal deal = deal_numbered(variant_named("bakers-game-2cells"), 617);
    Deal expected = deal_numbered(&VARIANTS[FREECELL], 617);
    ck_assert(deal_equal(&deal, &expected));
}

TEST_EACH(each_variant_has_its_own_id_and_states_its_own_rules, VARIANT_COUNT) {
    const Variant *variant = &VARIANTS[_i];
    Variant found = variant_by_id(span_of(variant->id));
    ck_assert_mem_eq(found.choices, variant->choices, sizeof found.choices);
    Text text = {0}, other = {0};
    variant_describe(variant, &text);
    ck_assert_int_eq(strstr(text.bytes, "House rule: ") == NULL, variant_is_standard(variant));
    for (const Variant *earlier = VARIANTS; earlier < variant; earlier++) {
        text_clear(&other);
        variant_describe(earlier, &other);
        ck_assert(!text_equal(&text, &other));
    }
    text_free(&text);
    text_free(&other);
}
