/* Deciding what the hints lead up to next. */
#pragma once

#include "engine/view.h"
#include "solver/budget.h"

/* Fills the empty `line` with moves that lead to something that cannot be undone: a card turned, a
 * stock card seen or played, a pass spent, a foundation at a new high. Autoplay cannot throw it off
 * course before then, except by raising the foundations. Leaves it empty if there are none. */
void planner_line(const Variant *variant, const View *view, const Budget *budget, MoveList *line);
