#include "engine/games/klondike.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "engine/games/rule_parts.h"

enum {
    POINTS_WASTE_TO_COLUMN = 5,
    POINTS_TO_FOUNDATION = 10,
    POINTS_TURN_OVER = 5,
    POINTS_FROM_FOUNDATION = -15,
    POINTS_RECYCLE = -100,
    VEGAS_STAKE = 52,
    VEGAS_PER_CARD = 5,
};

static const Pile PILES[] = {
    {PILE_STOCK, 0, 0, 0},      {PILE_WASTE, 0, 2, 0},       {PILE_FOUNDATION, 0, 6, 0},
    {PILE_FOUNDATION, 1, 8, 0}, {PILE_FOUNDATION, 2, 10, 0}, {PILE_FOUNDATION, 3, 12, 0},
    {PILE_COLUMN, 0, 0, 1},     {PILE_COLUMN, 1, 2, 1},      {PILE_COLUMN, 2, 4, 1},
    {PILE_COLUMN, 3, 6, 1},     {PILE_COLUMN, 4, 8, 1},      {PILE_COLUMN, 5, 10, 1},
    {PILE_COLUMN, 6, 12, 1},
};

static bool scores_as_standard(const Variant *variant) {
    return !variant->vegas;
}

static void settle(Variant *variant) {
    if (variant->vegas)
        variant->passes = variant->draw;
}

static void deal(const Variant *variant, const Card *cards, Board *board) {
    for (int column = 0; column < KLONDIKE_COLUMNS; column++)
        cards = deal_column(board, KLONDIKE_COLUMN + column, cards, column + 1, column);
    deal_stock(board, KLONDIKE_STOCK, cards, KLONDIKE_STOCK_SIZE);
    board->score = variant->vegas ? -VEGAS_STAKE : 0;
}

static int liftable(const Board *board, int pile) {
    int face_up = board_face_up(board, pile);
    return PILES[pile].kind == PILE_COLUMN ? face_up : min_int(face_up, 1);
}

static const char *check(const Variant *variant, const Board *board, Move move) {
    if (move_is_draw(move))
        return check_draw(variant, board, KLONDIKE_STOCK, KLONDIKE_WASTE);
    if (PILES[move.to].kind == PILE_FOUNDATION)
        return check_foundation(variant->rules, board, move);
    if (PILES[move.to].kind != PILE_COLUMN)
        return "cards do not go back there";
    return check_column(variant->rules, board, move);
}

static int points_for(const Variant *variant, Move move) {
    if (PILES[move.to].kind == PILE_FOUNDATION)
        return variant->vegas ? VEGAS_PER_CARD : POINTS_TO_FOUNDATION;
    if (PILES[move.from].kind == PILE_FOUNDATION)
        return variant->vegas ? -VEGAS_PER_CARD : POINTS_FROM_FOUNDATION;
    return move.from == KLONDIKE_WASTE && !variant->vegas ? POINTS_WASTE_TO_COLUMN : 0;
}

static void apply(const Variant *variant, Board *board, Move move) {
    if (move_is_draw(move)) {
        if (board_count(board, KLONDIKE_STOCK) == 0 && variant->draw == 1)
            board->score += POINTS_RECYCLE; /* Vegas at draw 1 has no recycle */
        draw_or_recycle(variant, board, KLONDIKE_STOCK, KLONDIKE_WASTE);
    } else {
        board_transfer(board, move.from, move.to, move.count);
        board->score += points_for(variant, move);
        if (board_turn_up(board, move.from) && !variant->vegas)
            board->score += POINTS_TURN_OVER;
    }
    if (!variant->vegas)
        board->score = max_int(board->score, 0);
}

static bool won(const Board *board) {
    return foundations_full(board, KLONDIKE_FOUNDATION);
}

static int home(const Board *board, Card card) {
    (void)board;
    return KLONDIKE_FOUNDATION + (int)card_suit(card);
}

/* A two could hold only an Ace, which can go up itself. */
static bool safe(const Board *board, Card card) {
    return card_rank(card) <= 2 || children_are_up(board, KLONDIKE_FOUNDATION, card);
}

/* Cards come back from the foundations, so only a new high counts there. */
static bool progress(const Board *board, Move move) {
    return move.from == KLONDIKE_WASTE || board_would_turn_up(board, move.from, move.count) ||
           (PILES[move.to].kind == PILE_FOUNDATION &&
            board_count(board, move.to) == board->highest[PILES[move.to].number]);
}

const Rules KLONDIKE_RULES = {
    .name = "klondike",
    .title = "Klondike",
    .help = "Build the four foundations up by suit, from Ace to King.\n"
            "Columns build down in alternating colours. Any face-up run moves as one. Only a King "
            "starts an empty column. A foundation's top card may come back.\n"
            "Draw from the stock and play the top of the waste. With the stock empty, a draw "
            "turns the waste over, if a pass is left.\n",
    .notation_help = "d draws. w-3 moves the waste to column 3, 3-5 a run to column 5, 3-f a card "
                     "to its foundation, and fH-3 takes back from hearts.",
    .piles = PILES,
    .pile_count = COUNT_OF(PILES),
    .deck_size = 52,
    .base = {.suits = SUIT_COUNT},
    .options = {{"scoring", "the way of scoring", offsetof(Variant, vegas),
                 .choices = {{"standard", false, NULL, NULL,
                              "Score: +10 to a foundation, +5 from waste to column, +5 for turning "
                              "a card, -15 back from a foundation, -100 for a recycle at draw 1."},
                             {"vegas", true, "vegas", "Vegas",
                              "Vegas: -52 to start and +5 a card, with one pass at draw 1 and "
                              "three at draw 3."}}},
                {"draw", "cards turned by a draw", offsetof(Variant, draw),
                 .choices = {{"1", 1, "-draw1", "draw 1", "A draw turns one card."},
                             {"3", 3, "-draw3", "draw 3", "A draw turns three cards."}}},
                {PASSES_OPTION({"unlimited", 0, NULL, NULL, RULE_UNLIMITED_PASSES}, ONE_PASS,
                               TWO_PASSES, {"3", 3, "-3passes", "3 passes", RULE_THREE_PASSES}),
                 .applies = scores_as_standard,
                 .why_not = "Vegas always has one pass at draw 1 and three at draw 3"}},
    .scored = true,
    .kings_only = true,
    .settle = settle,
    .deal = deal,
    .liftable = liftable,
    .check = check,
    .apply = apply,
    .won = won,
    .builds = builds_alternating,
    .home = home,
    .safe = safe,
    .progress = progress,
    .unliftable = "only the top card can move",
};
