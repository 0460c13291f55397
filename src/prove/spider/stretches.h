/* Spider's rearrangements can be too many to list, so this looks for progress in an easier game. It
 * cuts each column into stretches that descend rank by rank, and remembers only how many stretches
 * have left each column. docs/tuned-solvers.md shows that whatever the real game can do, this one
 * can. */
#pragma once

#include "engine/view.h"
#include "prove/budget.h"

/* True only if, without a deal, no card can ever be turned and no run completed. */
bool spider_stretches_blocked(const View *view, const Budget *budget);
