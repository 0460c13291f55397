/* Hinting at any game for which table_suits. */
#pragma once

#include "engine/view.h"
#include "solver/budget.h"

/* As Strategy.plan. */
void building_plan(const Variant *variant, const View *view, const Budget *budget, MoveList *line);
