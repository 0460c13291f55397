/* Yukon: Klondike's columns with no stock, where cards move whatever lies on them. */
#include "base/memory.h"
#include "engine/games/rule_parts.h"

enum { FOUNDATION = 0, COLUMN = FOUNDATION + SUIT_COUNT };
enum { COLUMNS = 7, FACE_UP = 5 };

static const Pile PILES[] = {
    {PILE_FOUNDATION, 0, 6, 0},  {PILE_FOUNDATION, 1, 8, 0}, {PILE_FOUNDATION, 2, 10, 0},
    {PILE_FOUNDATION, 3, 12, 0}, {PILE_COLUMN, 0, 0, 1},     {PILE_COLUMN, 1, 2, 1},
    {PILE_COLUMN, 2, 4, 1},      {PILE_COLUMN, 3, 6, 1},     {PILE_COLUMN, 4, 8, 1},
    {PILE_COLUMN, 5, 10, 1},     {PILE_COLUMN, 6, 12, 1},
};

static void deal(const Variant *variant, const Card *cards, Board *board) {
    (void)variant;
    for (int column = 0; column < COLUMNS; column++)
        cards = deal_column(board, COLUMN + column, cards, column ? column + FACE_UP : 1, column);
}

static int liftable(const Board *board, int pile) {
    return pile >= COLUMN ? board_face_up(board, pile) : 0;
}

static const char *check(const Variant *variant, const Board *board, Move move) {
    if (move_is_draw(move))
        return "Yukon has no stock";
    return move.to >= COLUMN ? check_column(variant->rules, board, move)
                             : check_foundation(variant->rules, board, move);
}

static void apply(const Variant *variant, Board *board, Move move) {
    (void)variant;
    board_transfer(board, move.from, move.to, move.count);
    board_turn_up(board, move.from);
}

static bool won(const Board *board) {
    return foundations_full(board, FOUNDATION);
}

static int home(const Board *board, Card card) {
    (void)board;
    return FOUNDATION + (int)card_suit(card);
}

/* Here even a two may be needed, to hold an Ace that has cards on it. */
static bool safe(const Board *board, Card card) {
    return children_are_up(board, FOUNDATION, card);
}

/* An easier game, in which a card takes up no place where it lands, so that what was once true
 * stays so. Any real win would win it too. */
typedef struct {
    bool
        bare[CARD_LIMIT + SUIT_COUNT]; /* nothing lies on it; with room for the rank above a King */
    int up[SUIT_COUNT];                /* the height of each foundation */
    bool space;                        /* a column is empty */
} Easier;

/* Whether the card can get off the one that it lies on. */
static bool can_leave(const Easier *easier, Card card, bool face_up) {
    if (card_rank(card) <= easier->up[card_suit(card)])
        return true;
    bool has_place = card_rank(card) == KING && easier->space;
    for (Suit suit = CLUBS; suit <= SPADES; suit++)
        has_place |= suit_is_red(suit) != card_is_red(card) &&
                     easier->bare[card_make(card_rank(card) + 1, suit)];
    return has_place && (face_up || easier->bare[card]);
}

/* Works up the column from its free card, and says whether it learned anything. */
static bool loosen_column(Easier *easier, const Board *board, int pile) {
    const Card *cards = board_cards(board, pile);
    bool news = false, uncovered = true;
    for (int i = board_count(board, pile) - 1; i >= 0; i--) {
        Card card = cards[i];
        news |= uncovered && !easier->bare[card];
        easier->bare[card] |= uncovered;
        if (easier->bare[card] && card_rank(card) == easier->up[card_suit(card)] + 1) {
            easier->up[card_suit(card)]++;
            news = true;
        }
        uncovered = can_leave(easier, card, i >= board->face_down[pile]);
    }
    news |= uncovered && !easier->space;
    easier->space |= uncovered;
    return news;
}

static bool hopeless(const Variant *variant, const Board *board) {
    (void)variant;
    Easier easier = {0};
    for (int suit = 0; suit < SUIT_COUNT; suit++)
        easier.up[suit] = board_count(board, FOUNDATION + suit);
    for (bool news = true; news;) {
        news = false;
        for (int pile = COLUMN; pile < COLUMN + COLUMNS; pile++)
            news |= loosen_column(&easier, board, pile);
    }
    return easier.up[CLUBS] + easier.up[DIAMONDS] + easier.up[HEARTS] + easier.up[SPADES] <
           SUIT_COUNT * KING;
}

const Rules YUKON_RULES = {
    .name = "yukon",
    .title = "Yukon",
    .help =
        "Build the four foundations up by suit, from Ace to King. Nothing comes back from them.\n"
        "Any face-up card moves, with all that lies on it in whatever order, onto a card one "
        "rank higher of the other colour. Only a King starts an empty column.\n"
        "There is no stock and no score: moves and time count.\n",
    .notation_help = "3-5 moves the most cards that fit from column 3 to 5, and 3-5:2 exactly two. "
                     "3-f moves a card to its foundation.",
    .piles = PILES,
    .pile_count = COUNT_OF(PILES),
    .deck_size = 52,
    .base = {.suits = SUIT_COUNT},
    .kings_only = true,
    .deal = deal,
    .liftable = liftable,
    .check = check,
    .apply = apply,
    .won = won,
    .builds = builds_alternating,
    .home = home,
    .safe = safe,
    .hopeless = hopeless,
    .unliftable = "those cards have left play",
};
