/* The builder and the games made with it, case by case. Piles are listed in each game's
 * order: stock, waste, reserve, cells, foundations or finished runs, columns. */
#include "base/memory.h"
#include "engine/autoplay.h"
#include "engine/notation.h"
#include "engine/play.h"
#include "support/boards.h"
#include "support/test.h"

#include <string.h>

#define SPADE_RUN "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"
#define HEART_RUN "KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H AH"

/* The lowest card on the foundations sets the base. */
static Board position(const Variant *variant, const char *piles) {
    Board board = board_from_piles(piles);
    for (int pile = 0; pile < variant->rules->pile_count; pile++) {
        if (rules_pile_kind(variant->rules, pile) != PILE_FOUNDATION || !board_count(&board, pile))
            continue;
        board.base_offset = (uint8_t)(card_rank(board_cards(&board, pile)[0]) - ACE);
        board.highest[variant->rules->piles[pile].number] = (uint8_t)board_count(&board, pile);
    }
    return board;
}

/* A move, and the position that it leads to. */
static const struct {
    const char *game, *before, *move, *after;
} MOVES[] = {
    {"canfield", "/// 9C //// KD / AS", "1-2", "/// 9C ///// AS KD"},
    {"canfield", "/ 9H // 9C", "w-f", "/// 9C // 9H"},
    {"canfield", "/// QC KC //// AC", "1-f", "/// QC KC AC"},
    {"canfield", "// 2C | 5H / 9C //// 6S", "r-1", "// 2C / 9C //// 6S 5H"},
    {"canfield", "// 2C 3C | 4C / 9C //// TC", "1-f", "// 2C | 3C / 9C TC //// 4C"},
    {"canfield", "// 4C / 9C //// 5H 4S / 6S", "1-2", "/// 9C //// 4C / 6S 5H 4S"},
    {"canfield", "/// 9C //// 6S 5H 4S / 5D", "1-2", "/// 9C //// 6S 5H / 5D 4S"},
    {"canfield", "/// 9C //// 6S 5H 4S", "1-2:2", "/// 9C //// 6S / 5H 4S"},
    {"canfield", "2C 3C 4C 5C |/// 9C", "d", "2C |/ 5C 4C 3C // 9C"},
    {"canfield", "/ 5C 4C 3C // 9C", "d", "3C 4C 5C |/// 9C"},

    {"scorpion", "// 2D | 7H KC 3S / 8H", "1-2", "// 2D / 8H 7H KC 3S"},
    {"scorpion", "// 7H KC 3S", "1-2", "// 7H / KC 3S"},
    {"scorpion", "4D 3D 2D |// 9C // 9H / 9S", "d", "// 9C 2D / 3D / 9H 4D / 9S"},
    {"scorpion", "// 2D | " SPADE_RUN " / AS", "2-1", "/" SPADE_RUN " AS / 2D"},
    {"scorpion", "4D 3D AS |// 5C " SPADE_RUN, "d", "/" SPADE_RUN " AS / 5C / 3D / 4D"},
    /* A suit leaves when it is uncovered, and may uncover another. */
    {"scorpion", "//" SPADE_RUN " AS 4D / 5D", "1-2", "/" SPADE_RUN " AS // 5D 4D"},
    {"scorpion", "//" HEART_RUN " " SPADE_RUN " / AS", "2-1", "/" SPADE_RUN " AS " HEART_RUN},
    {"scorpion", "// KS | QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S / AS", "2-1",
     "// KS | QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS"},

    {"russian", "//// 2D | 7H KC / 8H", "1-2", "//// 2D / 8H 7H KC"},
    {"eight-off", "2C / 3C / 4C / 5C / 6C / 7C / 8C ////// 9H", "1-c8",
     "2C / 3C / 4C / 5C / 6C / 7C / 8C / 9H"},
    {"eight-off", "2C / 3C / 4C / 5C / 6C / 7C / 8C ////// 9H 8H / TH", "1-2",
     "2C / 3C / 4C / 5C / 6C / 7C / 8C /////// TH 9H 8H"},
    {"seahaven", "2C / 3C / 4C ////// 5D KH QH", "1-10", "2C / 3C / 4C ////// 5D ///////// KH QH"},
    {"beleaguered-castle", "//// 9H 8C 7C 6D / TH / 2C / 2D / 2H / 2S", "1-2",
     "///// TH 9H 8C 7C 6D / 2C / 2D / 2H / 2S"},
    {"streets-and-alleys", "//// 9H AC", "1-f", "AC //// 9H"},

    {"simple-simon", "/ 5D 9H 8H / TC", "1-2", "/ 5D / TC 9H 8H"},
    {"simple-simon", "/ 5D " SPADE_RUN " / AS", "2-1", SPADE_RUN " AS / 5D"},
    {"spiderette", "4D 3D 2D |// 2C / 3C / 4C / 5C / 6C / 7C / 8C", "d",
     "// 2C 2D / 3C 3D / 4C 4D / 5C / 6C / 7C / 8C"},
    {"easthaven", "4D 3D 2D |////// 3C", "d", "///// 2D / 3C 3D / 4D"},
    {"easthaven", "///// 2D | 9H 8C", "1-2", "///// 2D / 9H 8C"},

    {"aces-up", "// KH / 2C AH", "1-f", "/ KH // 2C AH"},
    {"aces-up", "// 2C AH", "1-2", "// 2C / AH"},
    {"aces-up", "5D 4D 3D 2D |// 2C", "d", "// 2C 2D / 3D / 4D / 5D"},
};

TEST_EACH(a_move_has_all_its_effects, COUNT_OF(MOVES)) {
    const Variant *variant = variant_named(MOVES[_i].game);
    Board board = position(variant, MOVES[_i].before), expected = board_from_piles(MOVES[_i].after);
    board_play(variant, &board, MOVES[_i].move);
    ck_assert_msg(board_same_cards(&board, &expected), "%s from %s", MOVES[_i].move,
                  MOVES[_i].before);
}

static const struct {
    const char *game, *piles, *move, *refusal;
} REFUSALS[] = {
    {"canfield", "/// 9C //// 8S / 9H", "1-2", "base rank"},
    {"canfield", "/// AC //// KS / AH", "1-2", "one rank higher"},
    {"canfield", "/// 9C //// AH", "1-f", "the same rank"},
    {"canfield", "/// 9C //// 5H / 6D", "1-2", "colours must alternate"},
    {"canfield", "// 2C / 9C //// AH", "1-r", "do not go back"},
    {"canfield", "/// 9C //// TH", "fC-1", "left play"},
    {"scorpion", "// 7H / 8D", "1-2", "its own suit"},
    {"scorpion", "// KH / AH", "1-2", "one rank higher"},
    {"scorpion", "// 5C QH", "1-2", "only a King"},
    {"scorpion", "// AH", "1-f", "leaves by itself"},
    {"russian", "//// 7H / 8S", "1-2", "its own suit"},
    {"russian", "//// AH 8S", "1-f", "starts with an Ace"},
    {"russian", "//// 7H", "d", "no stock"},
    /* Empty columns add nothing. */
    {"eight-off", "2C / 3C / 4C / 5C / 6C / 7C / 8C ////// 9H 8H 7H / TH", "1-2:3", "too few free"},
    {"eight-off", "//////////// 5C QH", "1-2", "only a King"},
    {"seahaven", "2C / 3C / 4C / 5C ///// 5D KH QH", "1-2:2", "too few free"},
    {"seahaven", "//////// 5D", "1-c5", "no pile"},
    /* The target does not count as room. */
    {"beleaguered-castle", "//// 9H 8C / TH / 2C / 2D / 2H / 2S / KS", "1-8:2", "too few empty"},
    {"beleaguered-castle", "//// 9H 5C / TH", "1-2:2", "in order of rank"},
    {"streets-and-alleys", "AC //// 2H", "fC-1", "left play"},
    {"simple-simon", "/ 9H 8C / TC", "1-2:2", "one suit"},
    {"simple-simon", "/ KH / AH", "1-2", "one rank higher"},
    {"spiderette", "4D 3D 2D |// 2C 3C / 4C / 5C / 6C / 7C / 8C", "d", "fill every column"},
    {"easthaven", "/ AC //// 2H", "fC-1", "left play"},
    {"easthaven", "///// 2H", "d", "used up"},
    {"aces-up", "// AH / KH", "1-f", "Aces are high"},
    {"aces-up", "// 5H / 6D / 6H 2C", "1-f", "no higher card"},
    {"aces-up", "// 5H / 6H", "1-2", "only to an empty column"},
    {"aces-up", "// 6H 5H", "1-2:2", "free card"},
};

TEST_EACH(a_refusal_names_its_cause, COUNT_OF(REFUSALS)) {
    const Variant *variant = variant_named(REFUSALS[_i].game);
    Board board = position(variant, REFUSALS[_i].piles);
    Move move;
    Error error;
    ck_assert(!notation_parse(variant, &board, span_of(REFUSALS[_i].move), &move, &error));
    assert_contains(error.message, REFUSALS[_i].refusal);
}

TEST(spiderette_deals_past_an_empty_column_when_too_few_cards_are_left_to_fill_it) {
    const Variant *variant = variant_named("spiderette");
    Board board = board_from_piles("KD QD JD TD 9D 8D 7D 6D 5D 4D |/" SPADE_RUN " AS " HEART_RUN
                                   " KC QC JC TC 9C 8C 7C 6C 5C 4C 3C 2C AC / AD 3D / 2D");
    ck_assert_ptr_null(play_check(variant, &board, move_draw()));
}

/* The deck in order is spades, hearts, diamonds and clubs, each from Ace to King. */
static const struct {
    const char *game, *piles;
} DEALS[] = {
    {"canfield", "KC QC JC TC 9C 8C 7C 6C 5C 4C 3C 2C AC KD QD JD TD 9D 8D 7D 6D 5D 4D 3D 2D AD "
                 "KH QH JH TH 9H 8H 7H 6H |// 5S 6S 7S 8S 9S TS JS QS KS AH 2H 3H | 4H /// 5H //"
                 "AS / 2S / 3S / 4S"},
    {"scorpion", "KC QC JC |// AS 2S 3S | 4S 5S 6S 7S / 8S 9S TS | JS QS KS AH /"
                 "2H 3H 4H | 5H 6H 7H 8H / 9H TH JH | QH KH AD 2D / 3D 4D 5D 6D 7D 8D 9D /"
                 "TD JD QD KD AC 2C 3C / 4C 5C 6C 7C 8C 9C TC"},
    {"eight-off", "TC / JC / QC / KC ///////// AS 2S 3S 4S 5S 6S / 7S 8S 9S TS JS QS /"
                  "KS AH 2H 3H 4H 5H / 6H 7H 8H 9H TH JH / QH KH AD 2D 3D 4D / 5D 6D 7D 8D 9D TD /"
                  "JD QD KD AC 2C 3C / 4C 5C 6C 7C 8C 9C"},
    {"beleaguered-castle", "AC / AD / AH / AS / 2S 3S 4S 5S 6S 7S / 8S 9S TS JS QS KS /"
                           "2H 3H 4H 5H 6H 7H / 8H 9H TH JH QH KH / 2D 3D 4D 5D 6D 7D /"
                           "8D 9D TD JD QD KD / 2C 3C 4C 5C 6C 7C / 8C 9C TC JC QC KC"},
    {"simple-simon",
     "/ AS 2S 3S 4S 5S 6S 7S 8S / 9S TS JS QS KS AH 2H 3H / 4H 5H 6H 7H 8H 9H TH JH /"
     "QH KH AD 2D 3D 4D 5D / 6D 7D 8D 9D TD JD / QD KD AC 2C 3C / 4C 5C 6C 7C /"
     "8C 9C TC / JC QC / KC"},
    {"easthaven", "KC QC JC TC 9C 8C 7C 6C 5C 4C 3C 2C AC KD QD JD TD 9D 8D 7D 6D 5D 4D 3D 2D AD "
                  "KH QH JH TH 9H |///// AS 2S | 3S / 4S 5S | 6S / 7S 8S | 9S / TS JS | QS /"
                  "KS AH | 2H / 3H 4H | 5H / 6H 7H | 8H"},
};

TEST_EACH(cards_are_dealt_in_the_order_listed, COUNT_OF(DEALS)) {
    const Variant *variant = variant_named(DEALS[_i].game);
    Deal deck = deal_in_order(variant);
    Board board = deal_board(variant, &deck), expected = position(variant, DEALS[_i].piles);
    ck_assert(board_same_cards(&board, &expected));
    ck_assert_int_eq(board.base_offset, expected.base_offset);
    ck_assert_mem_eq(board.highest, expected.highest, sizeof board.highest);
}

static const struct {
    const char *game, *piles;
    bool goes_up;
} SAFE_CARDS[] = {
    /* With a base of 9, the Jack is the third card, and waits for both red tens. */
    {"canfield", "/// 9C TC / 9D TD / 9H // JC", false},
    {"canfield", "/// 9C TC / 9D TD / 9H TH // JC", true},
    {"canfield", "// TC / 9C", true},
    {"canfield", "/ TC // 9C", false},
    {"beleaguered-castle", "AC 2C / AD 2D / AH 2H / AS / 3C", false},
    {"beleaguered-castle", "AC 2C / AD 2D / AH 2H / AS 2S / 3C", true},
    {"streets-and-alleys", "AC //// 2C", true},
    {"russian", "AC 2C //// 3C", true},
    {"yukon", "AC //// 2C", false},
    {"aces-up", "// 5H / 6H", false},
};

TEST_EACH(a_card_is_safe_once_nothing_could_lie_on_it, COUNT_OF(SAFE_CARDS)) {
    const Variant *variant = variant_named(SAFE_CARDS[_i].game);
    Board board = position(variant, SAFE_CARDS[_i].piles);
    Move move;
    ck_assert_int_eq(autoplay_safe_move(variant, &board, 0, &move), SAFE_CARDS[_i].goes_up);
}

static const struct {
    const char *game, *piles, *move;
    bool progress;
} GAINS[] = {
    {"canfield", "// 4C / 9C //// 5H / 6S", "1-2", true},
    {"canfield", "/// 9C //// 5H / 6S", "1-2", false},
    {"scorpion", "//" SPADE_RUN " AS 4D / 5D", "1-2", true},
    {"scorpion", "// 2C 4D / 5D", "1-2", false},
    {"simple-simon", "/ 5D " SPADE_RUN " / AS", "2-1", true},
    {"aces-up", "// KH / AH", "1-f", true},
    {"aces-up", "// 2C AH", "1-2", false},
    {"golf", "/ 4C / 5H", "1-w", true},
};

TEST_EACH(progress_counts_what_a_move_sets_off, COUNT_OF(GAINS)) {
    const Variant *variant = variant_named(GAINS[_i].game);
    Board board = position(variant, GAINS[_i].piles);
    Move move;
    ck_assert(notation_parse(variant, &board, span_of(GAINS[_i].move), &move, &(Error){""}));
    ck_assert_int_eq(play_is_progress(variant, &board, move), GAINS[_i].progress);
}

static const struct {
    const char *game, *said, *unsaid;
} HELP[] = {
    {"canfield", "A draw turns 3 cards.", "from Ace to King"},
    {"canfield", "reserve", "Any card starts"},
    {"eight-off", "There are 8 cells", "doubled"},
    {"freecell-2cells", "House rule: There are two cells", "2 cells"},
    {"beleaguered-castle", "The Aces start there.", "stock"},
    {"spiderette", "once none is empty", "foundation"},
    {"spider-1suit-relaxed", "even if some are empty", "once none is empty"},
    {"klondike-draw1", "may come back", "no score"},
};

TEST_EACH(the_help_follows_from_the_rules, COUNT_OF(HELP)) {
    Text help = {0};
    variant_describe(variant_named(HELP[_i].game), &help);
    assert_contains(help.bytes, HELP[_i].said);
    ck_assert_ptr_null(strstr(help.bytes, HELP[_i].unsaid));
    text_free(&help);
}

/* The builder finds piles by their order, and front ends by their numbers. */
TEST_EACH(a_built_game_lists_its_piles_in_the_order_that_the_builder_expects, GAME_COUNT) {
    const Rules *rules = GAMES[_i];
    if (!rules->building)
        return;
    static const int PLACE[] = {
        [PILE_STOCK] = 1,      [PILE_WASTE] = 2, [PILE_RESERVE] = 3, [PILE_CELL] = 4,
        [PILE_FOUNDATION] = 5, [PILE_RUNS] = 5,  [PILE_COLUMN] = 6};
    for (int pile = 1; pile < rules->pile_count; pile++) {
        const Pile *last = &rules->piles[pile - 1], *next = &rules->piles[pile];
        ck_assert_int_le(PLACE[last->kind], PLACE[next->kind]);
        ck_assert_int_eq(next->number, next->kind == last->kind ? last->number + 1 : 0);
    }
    Variant variant = variant_default(rules);
    ck_assert_int_eq(variant.cells, rules_count_piles(rules, PILE_CELL));
    Board board = board_numbered(&variant, 1);
    ck_assert_int_eq(board.ends[MAX_PILES - 1], rules->deck_size);
    ck_assert(board.face_down[0] == 0 || rules_pile_kind(rules, 0) == PILE_STOCK);
}
