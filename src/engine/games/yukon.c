/* Yukon and Russian Solitaire: no stock, and cards move whatever lies on them. */
#include "engine/games/builder.h"

enum { FOUNDATION = 0, COLUMN = FOUNDATION + SUIT_COUNT, COLUMNS = 7 };

static const Pile PILES[] = {FOUR_FOUNDATIONS(6), SEVEN_COLUMNS(0)};

static const Building ALTERNATING = {
    .lengths = {1, 6, 7, 8, 9, 10, 11},
    .face_down = {0, 1, 2, 3, 4, 5, 6},
    .build = BUILD_ALTERNATING,
    .lift = LIFT_ANY,
};

static const Building IN_SUIT = {
    .lengths = {1, 6, 7, 8, 9, 10, 11},
    .face_down = {0, 1, 2, 3, 4, 5, 6},
    .build = BUILD_IN_SUIT,
    .lift = LIFT_ANY,
};

/* An easier game, in which a card takes up no place where it lands, so that what was once true
 * stays so. Any real win would win it too. */
typedef struct {
    Build build;
    bool bare[CARD_LIMIT + SUIT_COUNT]; /* nothing lies on it; has room for a rank above King */
    int up[SUIT_COUNT];                 /* the height of each foundation */
    bool space;                         /* a column is empty */
} Easier;

/* Whether the card can get off the one that it lies on. */
static bool can_leave(const Easier *easier, Card card, bool face_up) {
    if (card_rank(card) <= easier->up[card_suit(card)])
        return true;
    bool has_place = card_rank(card) == KING && easier->space;
    for (Suit suit = CLUBS; suit <= SPADES; suit++)
        has_place |= build_allows_suits(easier->build, card_suit(card), suit) &&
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
    Easier easier = {.build = variant->rules->building->build};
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
    BUILT_GAME(PILES, ALTERNATING),
    .name = "yukon",
    .title = N_("Yukon"),
    .summary = N_("Klondike with no stock, where any face-up card moves with all that lies on it."),
    .group = GROUP_KLONDIKE,
    .notation_help = NOTATION_COLUMNS,
    .deck_size = 52,
    .base = {.suits = SUIT_COUNT},
    .kings_only = true,
    .hopeless = hopeless,
};

const Rules RUSSIAN_RULES = {
    BUILT_GAME(PILES, IN_SUIT),
    .name = "russian",
    .title = N_("Russian Solitaire"),
    .summary = N_("Yukon made much harder: cards go only on their own suit."),
    .group = GROUP_KLONDIKE,
    .notation_help = NOTATION_COLUMNS,
    .deck_size = 52,
    .base = {.suits = SUIT_COUNT},
    .kings_only = true,
    .hopeless = hopeless,
};
