/* The moves that are worth trying on a table. docs/search.md says why the others are not. */
#pragma once

#include "engine/play.h"
#include "prove/building/building_table.h"

typedef struct {
    Move move;
    uint8_t lead; /* the first of the cards that move; nothing for a deal */
} TableMove;

typedef struct {
    int count;
    TableMove items[MAX_LEGAL_MOVES];

    /* What was noted on the way. */
    CardSet wanted, column_tops;
    int empty_columns, free_cells;
} TableMoves;

void table_list_moves(const BuildingLayout *layout, const BuildingTable *table, TableMoves *moves);

/* Makes a listed move, and the moves that must follow: the card for whose sake a run was split goes
 * up, and so do safe cards. `line` is as for table_move. */
void table_play(const BuildingLayout *layout, BuildingTable *table, Move move, MoveList *line);
