#include "solver/klondike/support.h"

/* False if the loose cards can never fit. Otherwise gives the spare cards of the lowest pair that
 * is short of places, or none if they fit as they are. A new card can only cause a shortage at
 * higher ranks, which is why the lowest comes first. */
static inline bool find_wanted(const Supply *supply, Cards loose, Cards *wanted) {
    Cards lacking = cards_outnumbering(loose << RANK_BITS, loose | supply->tops);
    Cards spare = supply->spare & ~loose;
    *wanted = spare & (lacking & -lacking) * 3;
    return !(lacking & ~cards_with_twins(spare)) && cards_count_kings(loose) <= supply->spaces;
}

int support_list(const Supply *supply, Cards loose, Cards *fitting, int limit) {
    Cards wanted;
    if (!find_wanted(supply, loose, &wanted))
        return 0;
    if (!wanted) {
        *fitting = loose;
        return 1;
    }
    int count = 0;
    while (wanted && count < limit) {
        Cards brought = support_bring(supply, cards_take_lowest(&wanted));
        count += support_list(supply, loose | brought, fitting + count, limit - count);
    }
    return count;
}

bool support_exists(const Supply *supply, Cards loose) {
    for (Cards wanted; find_wanted(supply, loose, &wanted);) {
        if (!wanted)
            return true;
        Cards first = loose | support_bring(supply, cards_lowest(wanted));
        Cards second = loose | support_bring(supply, cards_highest(wanted));
        /* A twin that drags nothing along is as good as the other. */
        if (first == second || !(first & ~loose & ~wanted))
            loose = first;
        else if ((second & ~loose & ~wanted) && support_exists(supply, first))
            return true;
        else
            loose = second;
    }
    return false;
}
