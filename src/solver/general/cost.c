#include "solver/general/cost.h"

#include "base/numbers.h"

enum {
    CARD = 3,      /* any that has yet to go home */
    FACE_DOWN = 8, /* in a column */
    GAP = 2,       /* a card on one that it could not be built on */
    BLOCKER = 3,   /* a card above a lower one of its suit */
    COLUMN = 3,    /* one in use, unless it starts with a King */
    CELL = 4,      /* one in use */
    RESERVE = 5,   /* a card in the stock or the waste */
};

static int disorder(const Rules *rules, const Board *board, int pile) {
    int count = board_count(board, pile), face_down = board->face_down[pile];
    const Card *cards = board_cards(board, pile);
    int cost = FACE_DOWN * face_down;
    if (count > 0 && (face_down > 0 || card_rank(cards[0]) != KING))
        cost += COLUMN;
    int lowest[SUIT_COUNT] = {KING, KING, KING, KING};
    for (int i = 0; i < count; i++) {
        if (i > 0 && (cards[i] == NO_CARD || !rules_builds(rules, board, cards[i], cards[i - 1])))
            cost += GAP;
        if (cards[i] == NO_CARD)
            continue;
        int *low = &lowest[card_suit(cards[i])];
        cost += card_rank(cards[i]) > *low ? BLOCKER : 0;
        *low = min_int(*low, card_rank(cards[i]));
    }
    return cost;
}

int pile_cost(const Rules *rules, const Board *board, int pile) {
    const PileTraits *traits = rules_pile_traits(rules, pile);
    int count = board_count(board, pile);
    /* A game with no building is won by clearing the tableau. */
    if (!rules->building)
        return traits->tableau ? CARD * count : 0;
    if (traits->finished)
        return 0;
    if (traits->tableau)
        return CARD * count + disorder(rules, board, pile);
    return (CARD + (traits->source ? RESERVE : CELL)) * count;
}

int board_cost(const Rules *rules, const Board *board) {
    int cost = 0;
    for (int pile = 0; pile < rules->pile_count; pile++)
        cost += pile_cost(rules, board, pile);
    return cost;
}
