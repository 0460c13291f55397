#include "solver/klondike/support.h"

/* False if the loose cards can never fit. Otherwise gives the spare cards of the lowest pair that
 * is short of places, or none if they fit as they are. A new card can only cause a shortage at
 * higher ranks, which is why the lowest comes first. */
static inline bool find_wanted(const Supply *supply, TwinMask loose, TwinMask *wanted) {
    TwinMask lacking = mask_outnumbering(loose << RANK_BITS, loose | supply->tops);
    TwinMask spare = supply->spare & ~loose;
    *wanted = spare & (lacking & -lacking) * 3;
    return !(lacking & ~mask_with_twins(spare)) && mask_count_kings(loose) <= supply->spaces;
}

int support_list(const Supply *supply, TwinMask loose, TwinMask *fitting, int limit) {
    TwinMask wanted;
    if (!find_wanted(supply, loose, &wanted))
        return 0;
    if (!wanted) {
        *fitting = loose;
        return 1;
    }
    int count = 0;
    while (wanted && count < limit) {
        TwinMask brought = support_bring(supply, mask_take_lowest(&wanted));
        count += support_list(supply, loose | brought, fitting + count, limit - count);
    }
    return count;
}

bool support_exists(const Supply *supply, TwinMask loose) {
    for (TwinMask wanted; find_wanted(supply, loose, &wanted);) {
        if (!wanted)
            return true;
        TwinMask first = loose | support_bring(supply, mask_lowest(wanted));
        TwinMask second = loose | support_bring(supply, mask_highest(wanted));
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
