/* The key is the number of recycles, and then for each pile its count, how many are face down, and
 * the cards that are still in play. After it comes the pile that each of those stands for, and
 * the base rank. */
#include "prove/general/packing.h"

#include <string.h>

Packing packing_for(const Variant *variant) {
    const Rules *rules = variant->rules;
    size_t key_size = (size_t)1 + 2 * (size_t)rules->pile_count + (size_t)rules->deck_size;
    bool has_waste = rules_count_piles(rules, PILE_WASTE) > 0;
    return (Packing){variant, has_waste ? NO_PILE : rules_find_pile(rules, PILE_STOCK, 0), key_size,
                     key_size + (size_t)rules->pile_count + 1};
}

/* Whether the rules treat the pile like the others of its kind, from this position on. */
static bool is_alike(const Packing *packing, const Board *board, int pile) {
    bool deals_left = packing->dealer != NO_PILE && board_count(board, packing->dealer) > 0;
    return !deals_left && rules_pile_traits(packing->variant->rules, pile)->alike &&
           variant_has_pile(packing->variant, pile);
}

bool move_shifts_pile(const Rules *rules, const Board *board, Move move) {
    return !move_is_draw(move) && board_count(board, move.to) == 0 &&
           rules_pile_kind(rules, move.from) == rules_pile_kind(rules, move.to) &&
           move.count == board_count(board, move.from);
}

static bool is_needless(const Packing *packing, const Board *board, Move move) {
    const Rules *rules = packing->variant->rules;
    if (move_is_draw(move) || board_count(board, move.to) > 0 || !is_alike(packing, board, move.to))
        return false;
    if (move_shifts_pile(rules, board, move))
        return true;
    for (int pile = move.to - rules->piles[move.to].number; pile < move.to; pile++)
        if (board_count(board, pile) == 0)
            return true;
    return false;
}

int packing_list_moves(const Packing *packing, const Board *board, Move moves[MAX_LEGAL_MOVES]) {
    int legal = play_list(packing->variant, board, moves), count = 0;
    for (int i = 0; i < legal; i++)
        if (!is_needless(packing, board, moves[i]))
            moves[count++] = moves[i];
    return count;
}

static int cards_in_play(const Packing *packing, int pile, int count) {
    return rules_pile_traits(packing->variant->rules, pile)->passive ? 0 : count;
}

/* Any fixed order will do, and a tie only costs a second key for one position. */
static int sort_value(const Board *board, int pile) {
    int count = board_count(board, pile);
    const Card *cards = board_cards(board, pile);
    return count == 0 ? 0 : cards[0] << 16 | (count > 1 ? cards[1] : 0) << 8 | count;
}

static void sort_piles(const Packing *packing, const Board *board, uint8_t *order) {
    const Rules *rules = packing->variant->rules;
    int values[MAX_PILES] = {0};
    for (int pile = 0; pile < rules->pile_count; pile++) {
        int at = pile;
        if (is_alike(packing, board, pile)) {
            int first = pile - rules->piles[pile].number;
            values[pile] = sort_value(board, pile);
            for (; at > first && values[order[at - 1]] < values[pile]; at--)
                order[at] = order[at - 1];
        }
        order[at] = (uint8_t)pile;
    }
}

void board_pack(const Packing *packing, const Board *board, uint8_t *packed) {
    const Rules *rules = packing->variant->rules;
    uint8_t *order = packed + packing->key_size;
    sort_piles(packing, board, order);
    order[rules->pile_count] = board->base_offset;
    *packed++ = packing->variant->passes ? board->recycles : 0;
    for (int place = 0; place < rules->pile_count; place++) {
        int pile = order[place], count = board_count(board, pile);
        *packed++ = (uint8_t)count;
        *packed++ = board->face_down[pile];
        int kept = cards_in_play(packing, pile, count);
        memcpy(packed, board_cards(board, pile), (size_t)kept);
        packed += kept;
    }
    memset(packed, 0, (size_t)(order - packed));
}

void board_unpack(const Packing *packing, const uint8_t *packed, Board *board) {
    int pile_count = packing->variant->rules->pile_count;
    const uint8_t *order = packed + packing->key_size;
    int starts[MAX_PILES] = {0};
    *board = (Board){.recycles = packed[0], .base_offset = order[pile_count]};
    for (int place = 0, at = 1; place < pile_count; place++) {
        starts[order[place]] = at;
        at += 2 + cards_in_play(packing, order[place], packed[at]);
    }
    int end = 0;
    for (int pile = 0; pile < pile_count; pile++) {
        const uint8_t *entry = packed + starts[pile];
        int kept = cards_in_play(packing, pile, entry[0]);
        end += entry[0];
        board->ends[pile] = (uint8_t)end;
        board->face_down[pile] = entry[1];
        memcpy(board->cards + end - entry[0], entry + 2, (size_t)kept);
    }
    memset(board->ends + pile_count, end, (size_t)(MAX_PILES - pile_count));
}
