/* Forty Thieves. Each suit has two foundations, and the first is never the lower. */
#include "base/memory.h"
#include "base/numbers.h"
#include "engine/games/rule_parts.h"

enum {
    STOCK,
    WASTE,
    FOUNDATION, /* plus the suit */
    SECOND_FOUNDATION = FOUNDATION + SUIT_COUNT,
    COLUMN = SECOND_FOUNDATION + SUIT_COUNT,
};
enum { COLUMNS = 10, COLUMN_LENGTH = 4, STOCK_SIZE = 64 };

static const Pile PILES[] = {
    {PILE_STOCK, 0, 0, 0},       {PILE_WASTE, 0, 2, 0},       {PILE_FOUNDATION, 0, 4, 0},
    {PILE_FOUNDATION, 1, 6, 0},  {PILE_FOUNDATION, 2, 8, 0},  {PILE_FOUNDATION, 3, 10, 0},
    {PILE_FOUNDATION, 4, 12, 0}, {PILE_FOUNDATION, 5, 14, 0}, {PILE_FOUNDATION, 6, 16, 0},
    {PILE_FOUNDATION, 7, 18, 0}, {PILE_COLUMN, 0, 0, 1},      {PILE_COLUMN, 1, 2, 1},
    {PILE_COLUMN, 2, 4, 1},      {PILE_COLUMN, 3, 6, 1},      {PILE_COLUMN, 4, 8, 1},
    {PILE_COLUMN, 5, 10, 1},     {PILE_COLUMN, 6, 12, 1},     {PILE_COLUMN, 7, 14, 1},
    {PILE_COLUMN, 8, 16, 1},     {PILE_COLUMN, 9, 18, 1},
};

static void deal(const Variant *variant, const Card *cards, Board *board) {
    (void)variant;
    for (int column = 0; column < COLUMNS; column++)
        cards = deal_column(board, COLUMN + column, cards, COLUMN_LENGTH, 0);
    deal_stock(board, STOCK, cards, STOCK_SIZE);
}

static int liftable(const Board *board, int pile) {
    if (pile >= COLUMN)
        return run_length(board, pile, builds_in_suit);
    return pile == WASTE ? min_int(board_count(board, pile), 1) : 0;
}

static const char *check(const Variant *variant, const Board *board, Move move) {
    if (move_is_draw(move))
        return check_draw(variant, board, STOCK, WASTE);
    if (move.to < FOUNDATION)
        return "cards do not go back there";
    if (move.to < COLUMN)
        return check_foundation(variant->rules, board, move);
    const char *refusal = check_column(variant->rules, board, move);
    if (!refusal && move.count > 1 && move.count > room_in_columns(variant, board, move.to))
        return "too few empty columns for that run";
    return refusal;
}

static void apply(const Variant *variant, Board *board, Move move) {
    if (move_is_draw(move))
        draw_or_recycle(variant, board, STOCK, WASTE);
    else
        board_transfer(board, move.from, move.to, move.count);
}

static bool won(const Board *board) {
    return foundations_full(board, FOUNDATION) && foundations_full(board, SECOND_FOUNDATION);
}

static int home(const Board *board, Card card) {
    int first = FOUNDATION + (int)card_suit(card);
    return board_count(board, first) < card_rank(card) ? first : first + SUIT_COUNT;
}

/* Once both cards of the rank below are up, nothing can lie on it, and its twin has a place too. */
static bool safe(const Board *board, Card card) {
    return board_count(board, SECOND_FOUNDATION + (int)card_suit(card)) >= card_rank(card) - 1;
}

const Rules FORTY_THIEVES_RULES = {
    .name = "forty-thieves",
    .title = "Forty Thieves",
    .help = "With two decks, build the eight foundations up by suit, from Ace to King. Nothing "
            "comes back from them.\n"
            "Columns build down in suit, and any card starts an empty one. Cards move singly, but "
            "a run moves as one if there is room: each other empty column doubles its length.\n"
            "Draw one card at a time and play the top of the waste. You have one pass through the "
            "stock.\n"
            "There is no score: moves and time count.\n",
    .notation_help = "d draws. w-3 moves the waste to column 3, 3-10 a run to column 10, and 3-f a "
                     "card to the foundation that takes it.",
    .piles = PILES,
    .pile_count = COUNT_OF(PILES),
    .deck_size = 104,
    .base = {.draw = 1, .passes = 1, .suits = SUIT_COUNT},
    .autoplay = true,
    .deal = deal,
    .liftable = liftable,
    .check = check,
    .apply = apply,
    .won = won,
    .builds = builds_in_suit,
    .run_limit = room_in_columns,
    .home = home,
    .safe = safe,
    .unliftable = "only a column's run of one suit moves",
};
