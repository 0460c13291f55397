#include "engine/rules.h"

#include "base/language.h"

const char *game_group_title(GameGroup group) {
    static const char *const TITLES[GROUP_COUNT] = {
        [GROUP_KLONDIKE] = N_("Like Klondike"),
        [GROUP_OPEN] = N_("All cards in view"),
        [GROUP_SPIDER] = N_("Like Spider"),
        [GROUP_QUICK] = N_("Quick games"),
    };
    return _(TITLES[group]);
}

int rules_find_pile(const Rules *rules, PileKind kind, int number) {
    for (int pile = 0; pile < rules->pile_count; pile++)
        if (rules->piles[pile].kind == kind && rules->piles[pile].number == number)
            return pile;
    return NO_PILE;
}

int rules_count_piles(const Rules *rules, PileKind kind) {
    int count = 0;
    for (int pile = 0; pile < rules->pile_count; pile++)
        count += rules->piles[pile].kind == kind;
    return count;
}
