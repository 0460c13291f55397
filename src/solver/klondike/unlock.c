#include "solver/klondike/unlock.h"

#include "solver/klondike/support.h"

#include <string.h>

enum { UNASKED, POSSIBLE, IMPOSSIBLE };

void unlock_start(Unlocker *unlocker, const Position *start) {
    unlocker->stock = position_stock(start);
    memset(unlocker->answers, UNASKED, (size_t)position_lock_state(start) + 1);
}

/* Whether the card and all that left before it have somewhere to be, at the moment before the card
 * beneath turns over. */
static bool can_leave(const Unlocker *unlocker, const Position *position, int card) {
    TwinMask unlocked = (ALL_CARDS & ~position->locked) | mask_only(card);
    TwinMask stacked = mask_unbroken_from_aces(unlocked) & ~unlocker->stock;
    Supply supply = {.tops = position->tops & ~unlocked,
                     .spare = stacked | unlocker->stock,
                     .stacked = stacked,
                     .spaces = position->spaces};
    return support_exists(&supply, unlocked & ~supply.spare);
}

bool unlock_is_possible(Unlocker *unlocker, const Setup *setup, const Position *position) {
    uint8_t *answer = &unlocker->answers[position_lock_state(position)];
    if (*answer != UNASKED)
        return *answer == POSSIBLE;
    bool possible = position->locked == position->tops;
    for (TwinMask tops = position->tops; tops && !possible;) {
        int card = mask_take_lowest(&tops);
        if (can_leave(unlocker, position, card)) {
            Position next = *position;
            position_unlock(setup, &next, card);
            possible = unlock_is_possible(unlocker, setup, &next);
        }
    }
    *answer = possible ? POSSIBLE : IMPOSSIBLE;
    return possible;
}
