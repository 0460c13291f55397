#include "prove/building/cost.h"

/* One set for each way that cards move, fitted to other deals than the benchmarks play. Where a
 * game has a waste, a card must cost more there than in the stock, or a draw seems a gain. */
/* clang-format off */
static const TableWeights SINGLE_CARDS = {
    .card = 19, .unbuilt = 21, .other_suit = -15, .over_lower = 1, .rank_gap = 1, .over_suit = 13,
    .over_parent = 1, .over_wanted = 12, .column = 32, .no_gap = 16, .cell = 56, .last_cell = 23,
    .move = 1, .early_up = 4, .other_column = 31, .finds_wanted = -26, .finds_movable = -25,
};
static const TableWeights SINGLE_CARDS_AND_STOCK = {
    .card = 10, .in_stock = 8, .in_waste = 44, .unbuilt = 18, .over_lower = 5, .over_suit = 6,
    .over_parent = 9, .over_wanted = 3, .column = 37, .no_gap = 10, .move = 7, .early_up = -20,
    .other_column = 10, .finds_wanted = -17, .finds_movable = -14,
};
static const TableWeights RUNS = {
    .card = 28, .in_stock = 32, .in_waste = 38, .in_reserve = 76, .face_down = 31, .unbuilt = 37,
    .other_suit = -13, .over_lower = 9, .over_suit = 4, .over_parent = 4, .over_wanted = 7,
    .column = 8, .low_start = -1, .no_gap = 11, .move = 7, .early_up = -4, .other_column = 13,
    .finds_wanted = -14, .finds_movable = -24, .deal = -8,
};
static const TableWeights SUIT_RUNS = {
    .card = 9, .in_stock = 41, .in_waste = 60, .face_down = 34, .unbuilt = 47, .other_suit = 72,
    .over_lower = 5, .over_suit = 8, .over_parent = 5, .column = 34, .low_start = 1, .no_gap = 16,
    .move = 7, .other_column = 15, .finds_movable = -28, .deal = 8,
};
static const TableWeights ANY_CARDS = {
    .card = 3, .in_stock = 24, .in_waste = 60, .face_down = 39, .unbuilt = 33, .other_suit = 3,
    .over_lower = 7, .over_suit = 2, .over_parent = 11, .over_wanted = 2, .column = 27, .no_gap = 8,
    .move = 3, .early_up = 2, .other_column = 10, .finds_wanted = -28, .finds_movable = -16,
    .deal = -9,
};
/* clang-format on */

const TableWeights *table_weights(const BuildingLayout *layout) {
    switch (layout->building->lift) {
    case LIFT_SINGLY:
        return layout->stock == NO_PILE ? &SINGLE_CARDS : &SINGLE_CARDS_AND_STOCK;
    case LIFT_RUN:
        return &RUNS;
    case LIFT_SUIT_RUN:
        return &SUIT_RUNS;
    default:
        return &ANY_CARDS;
    }
}

/* The stack with one more card, which lies on `beneath`. */
static inline Stack stack_with(const Pricing *pricing, Stack stack, int beneath, int card) {
    const BuildingLayout *layout = pricing->layout;
    const TableWeights *weights = pricing->weights;
    Card face = layout->faces[card];
    int rank = card_rank(face), cost = weights->card + weights->over_wanted * stack.wanted;
    bool sorted = true;
    if (!is_card(beneath)) {
        cost += weights->column + weights->low_start * (KING - rank);
    } else {
        bool built = layout_builds(layout, card, beneath);
        int gap = rank - card_rank(card_set_lowest(stack.faces));
        bool other_suit = built & (face + SUIT_COUNT != layout->faces[beneath]);
        sorted = built & !(other_suit & (layout->building->lift == LIFT_SUIT_RUN));
        cost += weights->unbuilt * !built + weights->other_suit * other_suit +
                (weights->over_lower + weights->rank_gap * gap) * (gap > 0) +
                weights->over_suit * ((stack.faces & lower_of_suit(face)) != 0) +
                weights->over_parent * (!built & ((stack.faces & layout->parents[card]) != 0));
    }
    return (Stack){stack.faces | card_set_of(face), stack.cost + cost,
                   (short)(stack.wanted + (int)(pricing->moves->wanted >> face & 1)),
                   (short)(stack.unsorted + !sorted)};
}

static Stack price_column(Pricing *pricing, int pile) {
    const BuildingTable *table = pricing->table;
    uint8_t cards[MAX_CARDS];
    int count = 0, beneath = table->tops[pile];
    for (; is_card(beneath); beneath = table_under(table, beneath))
        cards[count++] = (uint8_t)beneath;
    Stack stack = pricing->stacks[beneath] = (Stack){0};
    while (count > 0) {
        int card = cards[--count];
        stack = stack_with(pricing, stack, beneath, card);
        stack.cost += pricing->weights->face_down * table_face_down(table, card);
        pricing->stacks[card] = stack;
        beneath = card;
    }
    return stack;
}

static int cost_of_room(const Pricing *pricing, int empty_columns, int free_cells) {
    const TableWeights *weights = pricing->weights;
    return weights->no_gap * (empty_columns == 0) + weights->last_cell * (free_cells == 0) +
           (weights->card + weights->cell) * (pricing->layout->cells - free_cells);
}

void pricing_start(Pricing *pricing, const BuildingLayout *layout, const TableWeights *weights,
                   const BuildingTable *table, const TableMoves *moves) {
    pricing->layout = layout;
    pricing->weights = weights;
    pricing->table = table;
    pricing->moves = moves;
    int in_stock = table_count(table, layout->stock), in_waste = table_count(table, layout->waste);
    int in_reserve = table_count(table, layout->reserve);
    pricing->unsorted = in_stock + in_waste + in_reserve;
    pricing->cost = cost_of_room(pricing, moves->empty_columns, moves->free_cells) +
                    weights->card * pricing->unsorted + weights->in_stock * in_stock +
                    weights->in_waste * in_waste + weights->in_reserve * in_reserve;
    for (int pile = 0; pile < layout->columns; pile++) {
        Stack column = price_column(pricing, pile);
        pricing->cost += column.cost;
        pricing->unsorted += column.unsorted;
    }
}

/* What it adds to a column to put `count` cards on it, of which `top` is the last. */
static int cost_of_landing(const Pricing *pricing, int pile, int top, int count) {
    uint8_t cards[MAX_CARDS];
    for (int i = 0; i < count; i++, top = pricing->table->under[top])
        cards[i] = (uint8_t)top;
    int beneath = pricing->table->tops[pile];
    Stack stack = pricing->stacks[beneath];
    int before = stack.cost;
    while (count > 0) {
        stack = stack_with(pricing, stack, beneath, cards[--count]);
        beneath = cards[count];
    }
    return stack.cost - before;
}

static int cost_of_deal(const Pricing *pricing) {
    const TableWeights *weights = pricing->weights;
    int cost = weights->deal, card = pricing->table->tops[pricing->layout->stock];
    for (int pile = 0; pile < pricing->layout->columns && is_card(card); pile++) {
        cost += cost_of_landing(pricing, pile, card, 1) - weights->card - weights->in_stock;
        card = pricing->table->under[card];
    }
    return cost;
}

static int cost_of_leaving_column(const Pricing *pricing, TableMove listed) {
    const BuildingLayout *layout = pricing->layout;
    const TableWeights *weights = pricing->weights;
    const BuildingTable *table = pricing->table;
    int pile = listed.move.from, bared = table->under[listed.lead];
    int cost = pricing->stacks[bared].cost - pricing->stacks[table->tops[pile]].cost +
               weights->other_column * (pile != table->last_source);
    if (is_card(bared))
        return cost - weights->face_down * table_face_down(table, bared) +
               weights->finds_wanted * (int)(pricing->moves->wanted >> layout->faces[bared] & 1) +
               weights->finds_movable *
                   ((layout->parents[bared] & pricing->moves->column_tops) != 0);
    if (layout->reserve != NO_PILE && is_card(table->tops[layout->reserve]))
        cost += weights->column - weights->in_reserve;
    return cost;
}

/* Counts the cards that are drawn on the way as if the waste were never turned over. */
static int cost_of_leaving_waste(const Pricing *pricing, Move move) {
    const TableWeights *weights = pricing->weights;
    int drawn = pricing->layout->variant->passes == 1 ? move.count - 1 : 0;
    return (weights->in_waste - weights->in_stock) * drawn - weights->card - weights->in_waste;
}

int pricing_after(const Pricing *pricing, TableMove listed) {
    const BuildingLayout *layout = pricing->layout;
    const TableWeights *weights = pricing->weights;
    const BuildingTable *table = pricing->table;
    Move move = listed.move;
    if (move_is_draw(move))
        return pricing->cost + cost_of_deal(pricing);

    int empty_columns = pricing->moves->empty_columns, free_cells = pricing->moves->free_cells;
    int cost = pricing->cost - cost_of_room(pricing, empty_columns, free_cells);
    int top = listed.lead, count = 1;
    if (move.from < layout->columns) {
        cost += cost_of_leaving_column(pricing, listed);
        empty_columns += !is_card(table->under[listed.lead]);
        top = table->tops[move.from];
        count = move.count;
    } else if (move.from == layout->waste) {
        cost += cost_of_leaving_waste(pricing, move);
    } else if (move.from == layout->reserve) {
        cost -= weights->card + weights->in_reserve;
    } else {
        free_cells++;
    }

    if (move.to == UP) {
        cost += weights->early_up;
    } else if (move.to < layout->columns) {
        cost += cost_of_landing(pricing, move.to, top, count);
        empty_columns -= !is_card(table->tops[move.to]);
    } else {
        free_cells--;
    }
    return cost + cost_of_room(pricing, empty_columns, free_cells);
}
