#include "engine/games/freecell.h"

#include "base/memory.h"
#include "engine/games/rule_parts.h"

enum { DECK_SIZE = 52, LONG_COLUMNS = 4, SHORT_LENGTH = 6 };

static const Pile PILES[] = {
    {PILE_CELL, 0, 0, 0},        {PILE_CELL, 1, 2, 0},        {PILE_CELL, 2, 4, 0},
    {PILE_CELL, 3, 6, 0},        {PILE_FOUNDATION, 0, 8, 0},  {PILE_FOUNDATION, 1, 10, 0},
    {PILE_FOUNDATION, 2, 12, 0}, {PILE_FOUNDATION, 3, 14, 0}, {PILE_COLUMN, 0, 0, 1},
    {PILE_COLUMN, 1, 2, 1},      {PILE_COLUMN, 2, 4, 1},      {PILE_COLUMN, 3, 6, 1},
    {PILE_COLUMN, 4, 8, 1},      {PILE_COLUMN, 5, 10, 1},     {PILE_COLUMN, 6, 12, 1},
    {PILE_COLUMN, 7, 14, 1},
};

static void deal(const Variant *variant, const Card *cards, Board *board) {
    (void)variant;
    for (int column = 0; column < FREECELL_COLUMNS; column++)
        cards = deal_column(board, FREECELL_COLUMN + column, cards,
                            SHORT_LENGTH + (column < LONG_COLUMNS), 0);
}

/* Microsoft's generator, and how FreeCell Pro reads it for the numbers past Microsoft's. */
static uint32_t next_random(int64_t number, uint32_t *state) {
    *state = 214013 * *state + 2531011;
    uint32_t high = *state >> 16;
    return number > UINT32_MAX ? high + 1 : number > INT32_MAX ? high | 0x8000 : high & 0x7FFF;
}

static void number_deal(int64_t number, Card *cards) {
    Card deck[DECK_SIZE];
    for (int i = 0; i < DECK_SIZE; i++)
        deck[i] = (Card)(card_make(ACE, CLUBS) + i);
    uint32_t state = (uint32_t)number;
    for (int dealt = 0; dealt < DECK_SIZE; dealt++) {
        int left = DECK_SIZE - dealt;
        int pick = (int)next_random(number, &state) % left;
        /* Microsoft deals across the columns; the notation lists them one by one. */
        int column = dealt % FREECELL_COLUMNS;
        int column_start = column * SHORT_LENGTH + (column < LONG_COLUMNS ? column : LONG_COLUMNS);
        cards[column_start + dealt / FREECELL_COLUMNS] = deck[pick];
        deck[pick] = deck[left - 1];
    }
}

static int liftable(const Board *board, int pile) {
    return PILES[pile].kind == PILE_FOUNDATION ? 0 : run_length(board, pile, builds_alternating);
}

static int liftable_in_suit(const Board *board, int pile) {
    return PILES[pile].kind == PILE_FOUNDATION ? 0 : run_length(board, pile, builds_in_suit);
}

/* The longest run that single moves through the cells and empty columns could carry to `to`. */
static int run_limit(const Variant *variant, const Board *board, int to) {
    int length = 1;
    for (int cell = 0; cell < variant->cells; cell++)
        length += board_count(board, FREECELL_CELL + cell) == 0;
    return length * room_in_columns(variant, board, to);
}

static const char *check_cell(const Variant *variant, const Board *board, Move move) {
    if (!variant_has_pile(variant, move.to))
        return "this game has no such cell";
    if (board_count(board, move.to) > 0)
        return "that cell is taken";
    return move.count > 1 ? "a cell holds one card" : NULL;
}

static const char *check(const Variant *variant, const Board *board, Move move) {
    if (move_is_draw(move))
        return variant->rules == &FREECELL_RULES ? "FreeCell has no stock"
                                                 : "Baker's Game has no stock";
    if (PILES[move.to].kind == PILE_FOUNDATION)
        return check_foundation(variant->rules, board, move);
    if (PILES[move.to].kind == PILE_CELL)
        return check_cell(variant, board, move);
    const char *refusal = check_column(variant->rules, board, move);
    if (!refusal && move.count > run_limit(variant, board, move.to))
        return "too few free cells for that run";
    return refusal;
}

static void apply(const Variant *variant, Board *board, Move move) {
    (void)variant;
    board_transfer(board, move.from, move.to, move.count);
}

static bool won(const Board *board) {
    return foundations_full(board, FREECELL_FOUNDATION);
}

static int home(const Board *board, Card card) {
    (void)board;
    return FREECELL_FOUNDATION + (int)card_suit(card);
}

/* A two could hold only an Ace, which can go up itself. */
static bool safe(const Board *board, Card card) {
    return card_rank(card) <= 2 || children_are_up(board, FREECELL_FOUNDATION, card);
}

/* The one card that could lie on it is the one that it goes up on. */
static bool safe_in_suit(const Board *board, Card card) {
    (void)board;
    (void)card;
    return true;
}

/* clang-format off */
#define HELP(building) \
    "Build the four foundations up by suit, from Ace to King. Nothing comes back from them.\n" \
    "Columns build down in " building ", and any card starts an empty one.\n" \
    "A run moves as one if there is room to move it card by card: one more than the free cells, " \
    "doubled for each other empty column.\n" \
    "There is no score: moves and time count.\n"

/* All that the two games have in common. */
#define CELL_GAME \
    .notation_help = "3-5 moves a run from column 3 to 5, and 3-5:2 exactly two cards. 3-c moves " \
                     "to a free cell, c2-5 from cell 2, and 3-f to the foundation. Standard " \
                     "notation works too: 3a a5 58 5h 25v8.", \
    .piles = PILES, \
    .pile_count = COUNT_OF(PILES), \
    .deck_size = DECK_SIZE, \
    .base = {.suits = SUIT_COUNT}, \
    .options = {{"cells", "the number of cells", offsetof(Variant, cells), .house_rule = true, \
                 .choices = {{"4", 4, NULL, NULL, "Each of the four cells holds one card."}, \
                             {"3", 3, "-3cells", "3 cells", "There are three cells, of one card each."}, \
                             {"2", 2, "-2cells", "2 cells", "There are two cells, of one card each."}, \
                             {"1", 1, "-1cell", "1 cell", "There is one cell, which holds one card."}}}}, \
    .autoplay = true, \
    .deal = deal, \
    .number_deal = number_deal, \
    .check = check, \
    .apply = apply, \
    .won = won, \
    .run_limit = run_limit, \
    .home = home
/* clang-format on */

const Rules FREECELL_RULES = {
    CELL_GAME,
    .name = "freecell",
    .title = "FreeCell",
    .help = HELP("alternating colours"),
    .liftable = liftable,
    .builds = builds_alternating,
    .safe = safe,
    .unliftable = "only a run of alternating colours moves",
};

const Rules BAKERS_GAME_RULES = {
    CELL_GAME,
    .name = "bakers-game",
    .title = "Baker's Game",
    .help = HELP("suit"),
    .liftable = liftable_in_suit,
    .builds = builds_in_suit,
    .safe = safe_in_suit,
    .unliftable = "only a run of one suit moves",
};
