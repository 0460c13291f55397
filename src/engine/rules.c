#include "engine/rules.h"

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
