#include "base/memory.h"
#include "engine/autoplay.h"
#include "engine/games/klondike.h"
#include "engine/notation.h"
#include "engine/play.h"
#include "engine/view.h"
#include "support/boards.h"
#include "support/test.h"

/* stock / waste / four foundations / columns */
static const char *const POSITION =
    "/ 9D 5H / AC / AD 2D / / / 6S / 9H | 2C / 3S / / KD QS / 4C | KH";

static const struct {
    VariantIndex variant;
    int points;
    const char *moves;
} SCORING[] = {
    {KLONDIKE_DRAW1, 5, "w-1"},    {KLONDIKE_DRAW1, 10 + 5, "2-f"},  {KLONDIKE_DRAW1, 5, "6-4"},
    {KLONDIKE_DRAW1, -15, "fD-3"}, {KLONDIKE_DRAW1, -5, "fD-3 3-f"}, {KLONDIKE_DRAW1, -100, "d"},
    {KLONDIKE_DRAW3, 0, "d"},      {KLONDIKE_DRAW1, 0, "5-4"},       {VEGAS_DRAW3, 0, "w-1 d 6-4"},
    {VEGAS_DRAW1, 5, "2-f"},       {VEGAS_DRAW1, -5, "fD-3"},
};

TEST_EACH(each_move_scores_as_the_table_says, COUNT_OF(SCORING)) {
    Board board = board_from_piles(POSITION);
    board.score = 500;
    board_play(&VARIANTS[SCORING[_i].variant], &board, SCORING[_i].moves);
    ck_assert_int_eq(board.score - 500, SCORING[_i].points);
}

TEST(the_waste_earns_ten_directly_and_fifteen_by_way_of_a_column) {
    Board direct = board_from_piles("/ 2H / / / AH / / 3S"), roundabout = direct;
    board_play(&VARIANTS[KLONDIKE_DRAW1], &direct, "w-f");
    board_play(&VARIANTS[KLONDIKE_DRAW1], &roundabout, "w-1 1-f");
    ck_assert_int_eq(direct.score, 10);
    ck_assert_int_eq(roundabout.score, 15);
}

TEST(only_vegas_goes_below_zero) {
    Board board = board_from_piles(POSITION);
    board.score = 20;
    board_play(&VARIANTS[KLONDIKE_DRAW1], &board, "d");
    ck_assert_int_eq(board.score, 0);
    ck_assert_int_eq(board_numbered(&VARIANTS[VEGAS_DRAW1], 1).score, -52);
}

TEST(vegas_allows_one_pass_at_draw_one_and_three_at_draw_three) {
    static const int DRAWS[] = {24, 8 + 1 + 8 + 1 + 8};
    for (int i = 0; i < 2; i++) {
        const Variant *variant = &VARIANTS[VEGAS_DRAW1 + i];
        Board board = board_numbered(variant, 1);
        while (!play_check(variant, &board, move_draw()) && board.moves < 100)
            play_apply(variant, &board, move_draw());
        ck_assert_int_eq(board.moves, DRAWS[i]);
    }
}

TEST(a_recycle_draws_nothing_and_keeps_the_order) {
    const Variant *variant = &VARIANTS[KLONDIKE_DRAW3];
    Board dealt = board_numbered(variant, 1), board = dealt;
    board_play(variant, &board, "d d d d d d d d d");
    ck_assert(board_same_cards(&board, &dealt));
    ck_assert_int_eq(board.moves, 9);
}

static const char *const REFUSALS[][2] = {
    {"1-4", "only a King starts a column"},
    {"w-3", "it must go on a card one rank higher"},
    {"2-3", "colours must alternate"},
    {"w-f", "a foundation starts with an Ace"},
    {"4-1", "there is no card there"},
    {"2-1:2", "that card is face down"},
    {"1-w", "cards do not go back there"},
    {"1-8", "there is no pile '8'"},
    {"5-4:1", "only a King starts a column"},
    {"1-1", "it is already there"},
    {"w-1:2", "only the top card can move"},
    {"1-c", "there is no pile 'c'. d draws, and w-3 moves the waste to column 3. 1-3 moves the "
            "most cards that fit from column 1 to 3, and 1-3:2 exactly two. 3-f moves a card to "
            "its foundation. fH-3 takes one back from hearts"},
};

TEST_EACH(a_refusal_says_why, COUNT_OF(REFUSALS)) {
    Board board = board_from_piles(POSITION);
    Move move;
    Error error;
    ck_assert(!notation_parse(&VARIANTS[KLONDIKE_DRAW1], &board, span_of(REFUSALS[_i][0]), &move,
                              &error));
    ck_assert_str_eq(error.message, REFUSALS[_i][1]);
}

static bool has_safe_card(VariantIndex variant, const char *piles) {
    Board board = board_from_piles(piles);
    Move move;
    return autoplay_safe_move(&VARIANTS[variant], &board, 0, &move);
}

TEST(a_card_is_safe_once_both_other_foundations_are_one_below_it) {
    ck_assert(has_safe_card(KLONDIKE_DRAW1, "/ / / / AH / / 2H"));
    ck_assert(!has_safe_card(KLONDIKE_DRAW1, "/ / AC 2C / / AH 2H / AS / 3H"));
    ck_assert(has_safe_card(KLONDIKE_DRAW1, "/ / AC 2C / / AH 2H / AS 2S / 3H"));
    ck_assert(has_safe_card(KLONDIKE_DRAW1, "/ AH"));
    ck_assert(!has_safe_card(KLONDIKE_DRAW3, "/ AH"));
}

static bool finishes(const char *stock_and_waste, const char *columns) {
    Text piles = {0};
    text_add(&piles, stock_and_waste);
    for (Suit suit = CLUBS; suit <= SPADES; suit++)
        for (int rank = ACE; rank <= (suit == SPADES ? JACK : KING); rank++)
            text_addf(&piles, "%s %s", rank == ACE ? "/" : "",
                      card_code(card_make(rank, suit)).text);
    text_addf(&piles, "/ %s", columns);
    Board board = board_from_piles(piles.bytes);
    text_free(&piles);
    return autoplay_can_finish(&VARIANTS[KLONDIKE_DRAW1], &board);
}

TEST(the_finish_waits_for_the_stock_the_columns_and_a_waste_in_order) {
    ck_assert(finishes("/ KS QS", ""));
    ck_assert(!finishes("/ QS KS", ""));
    ck_assert(!finishes("KS | / QS", ""));
    ck_assert(!finishes("/", "KS | QS"));
}

TEST(memory_holds_the_stock_only_after_a_recycle) {
    const Variant *variant = &VARIANTS[KLONDIKE_DRAW3];
    Board board = board_numbered(variant, 1);
    Board before = view_of_memory(variant, &board).board;
    board_play(variant, &board, "d d d d d d d d d");
    Board after = view_of_memory(variant, &board).board, shown = view_of_table(&board).board;
    ck_assert_int_eq(board_top(&before, KLONDIKE_STOCK), NO_CARD);
    ck_assert_int_eq(board_top(&after, KLONDIKE_STOCK), board_top(&board, KLONDIKE_STOCK));
    ck_assert_int_eq(board_top(&shown, KLONDIKE_STOCK), NO_CARD);
    ck_assert_int_eq(board_cards(&after, KLONDIKE_COLUMN + 1)[0], NO_CARD);
}
