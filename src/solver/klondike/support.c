#include "solver/klondike/support.h"

int support_list(const Supply *supply, Cards loose, Cards *fitting, int limit) {
    Cards lacking = cards_outnumbering(loose << RANK_BITS, loose | supply->tops);
    Cards spare = supply->spare & ~loose;
    if (lacking & ~cards_with_twins(spare))
        return 0;
    if (cards_count(loose & KINGS) > supply->spaces)
        return 0;
    if (!lacking) {
        *fitting = loose;
        return 1;
    }
    /* A new card can only cause a lack at higher ranks, so the lowest is mended first. */
    int count = 0;
    for (Cards twins = spare & cards_pair(cards_lowest(lacking)); twins && count < limit;) {
        Cards brought = support_bring(supply, cards_take_lowest(&twins));
        count += support_list(supply, loose | brought, fitting + count, limit - count);
    }
    return count;
}
