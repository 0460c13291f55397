#include "solver/klondike/unlock.h"

#include "solver/klondike/support.h"

#include <string.h>

enum { UNASKED, POSSIBLE, IMPOSSIBLE };

void unlock_start(Unlocker *unlocker, const Outline *start) {
    unlocker->stock = outline_stock(start);
    memset(unlocker->answers, UNASKED, (size_t)outline_lock_state(start) + 1);
}

/* Whether the card and all that left before it have somewhere to be, at the moment before the card
 * beneath turns over. */
static bool can_leave(const Unlocker *unlocker, const Outline *outline, int card) {
    Cards unlocked = (ALL_CARDS & ~outline->locked) | cards_only(card);
    Cards stacked = cards_unbroken_from_aces(unlocked) & ~unlocker->stock;
    Supply supply = {.tops = outline->tops & ~unlocked,
                     .spare = stacked | unlocker->stock,
                     .stacked = stacked,
                     .spaces = outline->spaces};
    return support_exists(&supply, unlocked & ~supply.spare);
}

bool unlock_is_possible(Unlocker *unlocker, const Setup *setup, const Outline *outline) {
    uint8_t *answer = &unlocker->answers[outline_lock_state(outline)];
    if (*answer != UNASKED)
        return *answer == POSSIBLE;
    bool possible = outline->locked == outline->tops;
    for (Cards tops = outline->tops; tops && !possible;) {
        int card = cards_take_lowest(&tops);
        if (can_leave(unlocker, outline, card)) {
            Outline next = *outline;
            outline_unlock(setup, &next, card);
            possible = unlock_is_possible(unlocker, setup, &next);
        }
    }
    *answer = possible ? POSSIBLE : IMPOSSIBLE;
    return possible;
}
