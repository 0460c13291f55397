#include "engine/games/spider.h"

#include "base/memory.h"
#include "engine/games/rule_parts.h"

enum {
    DECK_SIZE = 104,
    LONG_COLUMNS = 4,
    SHORT_LENGTH = 5,
    POINTS_AT_START = 500,
    POINTS_PER_RUN = 100
};

static const Pile PILES[] = {
    {PILE_STOCK, 0, 0, 0},   {PILE_RUNS, 0, 4, 0},    {PILE_COLUMN, 0, 0, 1},
    {PILE_COLUMN, 1, 2, 1},  {PILE_COLUMN, 2, 4, 1},  {PILE_COLUMN, 3, 6, 1},
    {PILE_COLUMN, 4, 8, 1},  {PILE_COLUMN, 5, 10, 1}, {PILE_COLUMN, 6, 12, 1},
    {PILE_COLUMN, 7, 14, 1}, {PILE_COLUMN, 8, 16, 1}, {PILE_COLUMN, 9, 18, 1},
};

static void deal(const Variant *variant, const Card *cards, Board *board) {
    (void)variant;
    for (int column = 0; column < SPIDER_COLUMNS; column++) {
        int length = SHORT_LENGTH + (column < LONG_COLUMNS);
        cards = deal_column(board, SPIDER_COLUMN + column, cards, length, length - 1);
    }
    deal_stock(board, SPIDER_STOCK, cards, SPIDER_STOCK_SIZE);
    board->score = POINTS_AT_START;
}

static bool builds(Card card, Card parent) {
    return card_rank(card) + 1 == card_rank(parent);
}

static int liftable(const Board *board, int pile) {
    return PILES[pile].kind == PILE_COLUMN ? run_length(board, pile, builds_in_suit) : 0;
}

static const char *check_deal(const Variant *variant, const Board *board) {
    int stock = board_count(board, SPIDER_STOCK);
    if (stock == 0)
        return "the stock is used up";
    if (variant->relaxed || DECK_SIZE - stock - board_count(board, SPIDER_RUNS) < SPIDER_COLUMNS)
        return NULL;
    for (int column = 0; column < SPIDER_COLUMNS; column++)
        if (board_count(board, SPIDER_COLUMN + column) == 0)
            return "fill every column before dealing";
    return NULL;
}

static const char *check(const Variant *variant, const Board *board, Move move) {
    if (move_is_draw(move))
        return check_deal(variant, board);
    if (move.to == SPIDER_STOCK)
        return "cards do not go back there";
    if (move.to == SPIDER_RUNS)
        return "a full run leaves by itself";
    return check_column(variant->rules, board, move);
}

static void land(Board *board, int from, int to, int count) {
    board_transfer(board, from, to, count);
    if (liftable(board, to) == KING) {
        board_transfer(board, to, SPIDER_RUNS, KING);
        board_turn_up(board, to);
        board->score += POINTS_PER_RUN;
    }
}

static void apply(const Variant *variant, Board *board, Move move) {
    (void)variant;
    board->score--;
    if (move_is_draw(move)) {
        for (int column = 0; column < SPIDER_COLUMNS; column++)
            land(board, SPIDER_STOCK, SPIDER_COLUMN + column, 1);
    } else {
        land(board, move.from, move.to, move.count);
        board_turn_up(board, move.from);
    }
}

static bool won(const Board *board) {
    return board_count(board, SPIDER_RUNS) == DECK_SIZE;
}

static bool progress(const Board *board, Move move) {
    Board after = *board;
    land(&after, move.from, move.to, move.count);
    return board_would_turn_up(board, move.from, move.count) ||
           board_count(&after, SPIDER_RUNS) > board_count(board, SPIDER_RUNS);
}

const Rules SPIDER_RULES = {
    .name = "spider",
    .title = "Spider",
    .help = "Make eight runs of one suit, from King down to Ace. A full run leaves the table by "
            "itself.\n"
            "Columns build down in any suit, but only a run of one suit moves as one. Any card "
            "starts an empty column.\n"
            "Score: 500 to start, -1 a move, +100 a run.\n",
    .notation_help =
        "d deals a row. 3-10 moves a run from column 3 to 10, and 3-10:2 exactly two cards.",
    .piles = PILES,
    .pile_count = COUNT_OF(PILES),
    .deck_size = DECK_SIZE,
    .base = {.passes = 1},
    .options = {{"suits", "the number of suits", offsetof(Variant, suits),
                 .choices = {{"1", 1, "-1suit", "1 suit", "The two decks are all spades."},
                             {"2", 2, "-2suits", "2 suits",
                              "The two decks are half spades and half hearts."},
                             {"4", 4, "-4suits", "4 suits", "The two decks have all four suits."}}},
                {RELAXED_OPTION("A draw deals one card to every column, once none is empty.",
                                "A draw deals one card to every column, even if some are empty.")}},
    .scored = true,
    .deal = deal,
    .liftable = liftable,
    .check = check,
    .apply = apply,
    .won = won,
    .builds = builds,
    .progress = progress,
    .unliftable = "only a run of one suit moves",
};
