/* Deciding what Spider's hints lead up to next. */
#pragma once

#include "engine/view.h"
#include "solver/budget.h"

/* Fills the empty `line` with moves that end by turning a card, clearing a run or dealing. None of
 * those can be undone, so plans cannot go round in circles. Leaves it empty if it finds none. */
void spider_planner_line(const Variant *variant, const View *view, const Budget *budget,
                         MoveList *line);
