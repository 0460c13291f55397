#include "engine/games/arrangement.h"

#include "base/numbers.h"

/* Adds a row of piles, the first of them `x` half cards from the left, and returns their end. */
static Pile *add_piles(Pile *next, PileKind kind, int count, int x, int row) {
    for (int number = 0; number < count; number++)
        *next++ = (Pile){kind, number, x + 2 * number, row};
    return next;
}

/* The stock, the waste and the cells lie left of the goals, or else in a row below them. A reserve
 * lies left of the columns if there is room. Widths are in cards. */
int arrange_piles(const Rules *rules, int columns, PileKind goal, Pile piles[MAX_PILES]) {
    const Variant *base = &rules->base;
    int waste = base->draw > 0, stock = waste || base->passes > 0,
        reserve = rules->building->reserve > 0;
    bool reserve_is_low = reserve && columns + 2 <= MAX_COLUMNS;
    int talon = stock + waste + (base->draw > 1), goals = rules->deck_size / KING;
    int side = talon + base->cells + (reserve && !reserve_is_low);
    int side_row = side + goals > MAX_COLUMNS, column_row = side_row + 1;
    int across =
        max_int(side_row ? max_int(side, goals) : side + goals, columns + 2 * reserve_is_low);

    Pile *next = add_piles(piles, PILE_STOCK, stock, 0, side_row);
    next = add_piles(next, PILE_WASTE, waste, 2, side_row);
    next = add_piles(next, PILE_RESERVE, reserve, reserve_is_low ? 0 : 2 * talon,
                     reserve_is_low ? column_row : side_row);
    next = add_piles(next, PILE_CELL, base->cells, 2 * talon, side_row);
    next = add_piles(next, goal, goal == PILE_RUNS ? 1 : goals,
                     (across - goals) * (side_row ? 1 : 2), 0);
    next = add_piles(next, PILE_COLUMN, columns, (across - columns) * (reserve_is_low ? 2 : 1),
                     column_row);
    return across <= MAX_COLUMNS ? (int)(next - piles) : 0;
}
