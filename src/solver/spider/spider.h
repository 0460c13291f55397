/* Solving Spider, and hinting at it. strategy.h has the contracts. */
#pragma once

#include "engine/view.h"
#include "solver/budget.h"

Solution spider_solve(const Variant *variant, const Board *board, const Budget *budget);

bool spider_stuck(const Variant *variant, const View *view, const Budget *budget);

void spider_plan(const Variant *variant, const View *view, const Budget *budget, MoveList *line);

int spider_estimate(const Variant *variant, const View *view, const Move *first, bool thorough,
                    const Budget *budget);
