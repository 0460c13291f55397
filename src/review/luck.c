#include "review/luck.h"

#include "engine/play.h"
#include "engine/view.h"
#include "prove/strategy.h"

enum {
    SEARCHES_PER_DEAL = 10, /* an exchange gets this fraction of what the proof of a deal gets */
    DEALS_IN_ALL = 20,
    DEALS_IF_HARD = 3, /* where few exchanges are decided early */
    MAX_PARTNERS = 10, /* on either side of a card */
};

static Solution solve_exchanged(const Variant *variant, Board board, int one, int other, Move move,
                                const Budget *budget) {
    Card card = board.cards[one];
    board.cards[one] = board.cards[other];
    board.cards[other] = card;
    play_apply(variant, &board, move);
    return without_line(solve(variant, &board, budget));
}

/* Exchanges unseen cards in pairs, each with as many partners, and counts the games saved. */
HiddenCard luck_deciding_card(const Variant *variant, const Board *before, Move move,
                              const Budget *budget) {
    View view = view_of_memory(variant, before);
    uint8_t unseen[MAX_CARDS];
    int count = 0, saved[MAX_CARDS] = {0};
    for (int i = 0; i < variant->rules->deck_size; i++)
        if (view.board.cards[i] == NO_CARD)
            unseen[count++] = (uint8_t)i;
    random_shuffle(rng_source(&(Rng){0}), unseen, count);

    uint64_t per_deal = strategy_for(variant)->positions_per_deal, spent = 0;
    uint64_t in_all =
        per_deal * (strategy_for(variant)->is_hard_to_prove ? DEALS_IF_HARD : DEALS_IN_ALL);
    Budget brief = budget_with_positions(budget, per_deal / SEARCHES_PER_DEAL);
    brief.rough = true;
    for (int gap = 1; 2 * gap <= count && gap <= MAX_PARTNERS && spent < in_all; gap++) {
        for (int i = 0; i < count; i++) {
            int one = unseen[i], other = unseen[(i + gap) % count];
            Solution solution = solve_exchanged(variant, *before, one, other, move, &brief);
            spent += solution.positions;
            saved[one] += solution.verdict == VERDICT_WINNABLE;
            saved[other] += solution.verdict == VERDICT_WINNABLE;
        }
    }
    int best = 0;
    for (int i = 0; i < MAX_CARDS; i++)
        if (saved[i] > saved[best])
            best = i;
    return saved[best] ? (HiddenCard){before->cards[best], board_pile_at(before, best)}
                       : (HiddenCard){NO_CARD, NO_PILE};
}
