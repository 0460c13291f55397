#include "unit/prove/brute_force.h"

#include "base/memory.h"
#include "engine/autoplay.h"
#include "engine/play.h"
#include "play/plan.h"

#include <stdlib.h>
#include <string.h>

/* Every position met, in order, and a hash table of them. */
typedef struct {
    Board *boards;
    const Board **slots;
    int count;
    size_t slot_count;
} Met;

/* Blanks the cards that can never return to play, and passes that have no limit. */
static void forget_history(const Variant *variant, Board *board) {
    for (int pile = 0; pile < variant->rules->pile_count; pile++) {
        PileKind kind = rules_pile_kind(variant->rules, pile);
        int gone = kind == PILE_DISCARD ? board_count(board, pile)
                   : kind == PILE_WASTE && pile == play_home_pile(variant->rules)
                       ? board_count(board, pile) - 1
                       : 0;
        memset(board->cards + board_start(board, pile), NO_CARD, (size_t)gone);
    }
    if (variant->passes == 0)
        board->recycles = 0;
}

static void meet(Met *met, const Variant *variant, Board board) {
    forget_history(variant, &board);
    size_t at = (size_t)(plan_rng(&(View){board}).state % met->slot_count);
    for (; met->slots[at]; at = (at + 1) % met->slot_count)
        if (board_same_cards(met->slots[at], &board) && met->slots[at]->recycles == board.recycles)
            return;
    met->boards[met->count] = board;
    met->slots[at] = &met->boards[met->count++];
}

static Verdict explore(Met *met, const Variant *variant, BruteGoal goal, int limit) {
    for (const Board *board = met->boards; board < met->boards + met->count; board++) {
        Move moves[MAX_LEGAL_MOVES];
        for (int i = play_list(variant, board, moves) - 1; i >= 0; i--) {
            Board after = *board;
            play_apply(variant, &after, moves[i]);
            if (goal(variant, board, moves[i], &after))
                return VERDICT_WINNABLE;
            if (met->count == limit)
                return VERDICT_UNKNOWN;
            meet(met, variant, after);
        }
    }
    return VERDICT_UNWINNABLE;
}

Verdict brute_force(const Variant *variant, const Board *start, BruteGoal goal, int limit) {
    Met met = {.slot_count = (size_t)limit * 2};
    met.boards = memory_zeroed((size_t)limit, sizeof(Board));
    met.slots = (const Board **)memory_zeroed(met.slot_count, sizeof(const Board *));
    meet(&met, variant, *start);
    Verdict verdict = explore(&met, variant, goal, limit);
    free(met.boards);
    free((void *)met.slots);
    return verdict;
}

bool is_over(const Variant *variant, const Board *board) {
    return rules_won(variant->rules, board) || autoplay_can_finish(variant, board);
}

bool ends_game(const Variant *variant, const Board *before, Move move, const Board *after) {
    (void)before;
    (void)move;
    return is_over(variant, after);
}
