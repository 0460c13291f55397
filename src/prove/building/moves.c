#include "prove/building/moves.h"

#include "base/numbers.h"

/* What all the moves from a table have in common. */
typedef struct {
    const BuildingLayout *layout;
    const BuildingTable *table;
    TableMoves *moves;
    bool awaits_deal, keeps_runs_whole;
    unsigned gaps;                 /* a bit for each empty column that is worth trying */
    uint16_t columns[CARD_LIMIT];  /* for each face, a bit for each column that it tops */
    int free_cell;                 /* or NO_PILE */
    int longest, longest_into_gap; /* how many cards there is room to move */
} Survey;

static void add(const Survey *survey, int from, int to, int count, int lead) {
    TableMoves *moves = survey->moves;
    if (moves->count < MAX_LEGAL_MOVES)
        moves->items[moves->count++] = (TableMove){move_make(from, to, count), (uint8_t)lead};
}

static void take_survey(Survey *survey) {
    const BuildingLayout *layout = survey->layout;
    const uint8_t *tops = survey->table->tops;
    TableMoves *moves = survey->moves;
    for (int pile = 0; pile < layout->columns; pile++) {
        survey->columns[layout->faces[tops[pile]]] |= 1U << pile;
        moves->column_tops |= card_set_of(layout->faces[tops[pile]]);
        moves->empty_columns += !is_card(tops[pile]);
    }
    unsigned gaps = survey->columns[NO_CARD];
    survey->gaps = survey->awaits_deal ? gaps : gaps & -gaps;
    for (int pile = layout->columns + layout->cells - 1; pile >= layout->columns; pile--) {
        moves->free_cells += !is_card(tops[pile]);
        survey->free_cell = is_card(tops[pile]) ? survey->free_cell : pile;
    }
    survey->longest = survey->longest_into_gap = MAX_CARDS;
    if (layout->building->lift == LIFT_SINGLY) {
        int doublings = layout->variant->rules->kings_only ? 0 : moves->empty_columns;
        survey->longest = (moves->free_cells + 1) << doublings;
        survey->longest_into_gap = survey->longest >> (doublings > 0);
    }
}

static inline void add_to_columns(const Survey *survey, int from, int count, int lead,
                                  bool to_gap) {
    const BuildingLayout *layout = survey->layout;
    unsigned targets = 0;
    for (CardSet rest = layout->parents[lead] & survey->moves->column_tops; rest; rest &= rest - 1)
        targets |= survey->columns[card_set_lowest(rest)];
    targets &= ~(1U << from);
    if (survey->keeps_runs_whole) /* any parent leads to the same key */
        targets &= -targets;
    if (to_gap && survey->gaps &&
        (!layout->variant->rules->kings_only || card_rank(layout->faces[lead]) == KING))
        targets |= survey->gaps;
    for (; targets; targets &= targets - 1)
        add(survey, from, __builtin_ctz(targets), count, lead);
}

static bool is_wanted(const Survey *survey, int card) {
    return survey->moves->wanted >> survey->layout->faces[card] & 1;
}

/* `count` is 1, but for the waste. */
static void add_card(const Survey *survey, int pile, int count, int card, bool to_cell) {
    if (is_wanted(survey, card))
        add(survey, pile, UP, count, card);
    if (to_cell && survey->free_cell != NO_PILE)
        add(survey, pile, survey->free_cell, count, card);
    if (pile >= survey->layout->columns)
        add_to_columns(survey, pile, count, card, true);
}

static bool lifts_together(const BuildingLayout *layout, int card, int beneath) {
    Lift lift = layout->building->lift;
    if (lift == LIFT_SUIT_RUN)
        return layout->faces[card] + SUIT_COUNT == layout->faces[beneath];
    return lift == LIFT_ANY || layout_builds(layout, card, beneath);
}

static void add_column(const Survey *survey, int pile) {
    const BuildingLayout *layout = survey->layout;
    const BuildingTable *table = survey->table;
    int lead = table->tops[pile];
    add_card(survey, pile, 1, lead, true);
    for (int count = 1; count <= survey->longest; count++) {
        int beneath = table->under[lead];
        bool splits = is_card(beneath) && !table_face_down(table, beneath) &&
                      lifts_together(layout, lead, beneath);
        if (!splits || !survey->keeps_runs_whole || is_wanted(survey, beneath))
            add_to_columns(survey, pile, count, lead,
                           count <= survey->longest_into_gap &&
                               (is_card(beneath) || survey->awaits_deal));
        if (!splits)
            break;
        lead = beneath;
    }
}

/* Tries each card of the waste and the stock at the first draw that shows it. */
static void add_drawn_cards(const Survey *survey) {
    const BuildingLayout *layout = survey->layout;
    const BuildingTable *table = survey->table;
    uint8_t cards[MAX_CARDS];
    int in_waste = table_count(table, layout->waste), count = in_waste;
    for (int card = table->tops[layout->waste], i = count; is_card(card); card = table->under[card])
        cards[--i] = (uint8_t)card;
    for (int card = table->tops[layout->stock]; is_card(card); card = table->under[card])
        cards[count++] = (uint8_t)card;

    bool tried[MAX_CARDS] = {0};
    int passes = layout->variant->passes;
    bool may_recycle = passes == 0 || table->recycles + 1 < passes;
    for (int draws = 0;; draws++) {
        if (in_waste > 0 && !tried[in_waste - 1]) {
            tried[in_waste - 1] = true;
            add_card(survey, layout->waste, 1 + draws, cards[in_waste - 1], true);
        }
        if (in_waste == count && !may_recycle)
            break;
        may_recycle &= in_waste < count;
        in_waste = in_waste < count ? min_int(in_waste + layout->variant->draw, count) : 0;
    }
}

static bool may_deal(const Survey *survey) {
    const BuildingLayout *layout = survey->layout;
    const BuildingTable *table = survey->table;
    if (!layout->building->fill_before_deal || layout->variant->relaxed ||
        survey->moves->empty_columns == 0)
        return true;
    int in_columns = 0;
    for (int pile = 0; pile < layout->columns; pile++)
        in_columns += table_count(table, pile);
    return in_columns < layout->columns;
}

void table_list_moves(const BuildingLayout *layout, const BuildingTable *table, TableMoves *moves) {
    moves->count = moves->empty_columns = moves->free_cells = 0;
    moves->column_tops = 0;
    moves->wanted = table_wanted(layout, table);
    Survey survey = {layout,
                     table,
                     moves,
                     table_awaits_deal(layout, table),
                     table_keeps_runs_whole(layout, table),
                     .free_cell = NO_PILE};
    take_survey(&survey);
    if (survey.awaits_deal && may_deal(&survey))
        add(&survey, 0, 0, 0, 0);
    if (layout->waste != NO_PILE)
        add_drawn_cards(&survey);
    for (int pile = 0; pile < layout->pile_count; pile++) {
        if (!is_card(table->tops[pile]) || pile == layout->waste || pile == layout->stock)
            continue;
        if (pile < layout->columns)
            add_column(&survey, pile);
        else
            add_card(&survey, pile, 1, table->tops[pile], pile == layout->reserve);
    }
}

static bool splits_whole_run(const BuildingLayout *layout, const BuildingTable *table, Move move) {
    if (move.from >= layout->columns || move.to == UP || !table_keeps_runs_whole(layout, table))
        return false;
    int lead = table->tops[move.from];
    for (int i = 1; i < move.count; i++)
        lead = table->under[lead];
    return table_is_built(layout, table, lead);
}

void table_play(const BuildingLayout *layout, BuildingTable *table, Move move, MoveList *line) {
    bool splits = splits_whole_run(layout, table, move);
    table_move(layout, table, move, line);
    if (splits)
        table_move(layout, table, move_make(move.from, UP, 1), line);
    table_play_safe_cards(layout, table, line);
}
