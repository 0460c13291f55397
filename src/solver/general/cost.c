#include "solver/general/cost.h"

#include "base/numbers.h"

enum {
    IN_PLAY = 2,
    FACE_DOWN = 4,
    BREAK = 2,
    BLOCKER = 3,
    COLUMN_IN_USE = 4,
    IN_CELL = 3,
    IN_WASTE = 4
};

static int column_cost(const Rules *rules, const Board *board, int pile) {
    int count = board_count(board, pile);
    const Card *cards = board_cards(board, pile);
    int cost = FACE_DOWN * board->face_down[pile] + (count > 0) * COLUMN_IN_USE;
    int lowest[SUIT_COUNT] = {KING, KING, KING, KING};
    for (int i = 0; i < count; i++) {
        if (i > 0 && !rules->builds(cards[i], cards[i - 1]))
            cost += BREAK;
        if (cards[i] == NO_CARD)
            continue;
        int *low = &lowest[card_suit(cards[i])];
        cost += card_rank(cards[i]) > *low ? BLOCKER : 0;
        *low = min_int(*low, card_rank(cards[i]));
    }
    return cost;
}

int general_cost(const Packing *packing, const Board *board) {
    const Rules *rules = packing->variant->rules;
    int cost = 0;
    for (int pile = 0; pile < rules->pile_count; pile++) {
        int count = board_count(board, pile);
        PileKind kind = rules_pile_kind(rules, pile);
        if (rules->builds ? PILE_TRAITS[kind].finished : !PILE_TRAITS[kind].tableau)
            continue;
        cost += IN_PLAY * count;
        if (kind == PILE_COLUMN && rules->builds)
            cost += column_cost(rules, board, pile);
        cost += kind == PILE_CELL                          ? IN_CELL * count
                : kind == PILE_WASTE || kind == PILE_STOCK ? IN_WASTE * count
                                                           : 0;
    }
    return cost;
}

int general_stage(const Packing *packing, const Board *board) {
    const Variant *variant = packing->variant;
    const Rules *rules = variant->rules;
    int stage = 0;
    for (int pile = 0; pile < rules->pile_count; pile++)
        stage += rules_pile_traits(rules, pile)->finished ? board_count(board, pile) : 0;
    if (packing->stock != NO_PILE && variant->passes)
        stage += 64 + 24 * board->recycles - board_count(board, packing->stock);
    return stage;
}
