/* Carrying cards of mixed suits from one column to another, which takes several moves. A search
 * that counts this as one step sees much further. */
#pragma once

#include "engine/autoplay.h"
#include "prove/spider/spider_table.h"

/* How many of a column's last cards can be carried, with the help of `spare_columns` empty columns
 * other than the one that they go to. `tops` has the last card of each column. */
int spider_carry_limit(const SpiderTable *table, int column, int spare_columns, CardSet tops);

/* How many runs the cards of a move or a carry make up. */
int spider_carry_runs(const SpiderTable *table, Move carry);

/* Makes the moves of a carry that is within the limit, and adds them to `line`. */
void spider_carry(SpiderTable *table, Move carry, MoveList *line);
