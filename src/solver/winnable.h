/* Deals that are proved winnable. */
#pragma once

#include "engine/deal.h"
#include "solver/budget.h"

/* Shuffles once and tries to prove the deal, within a limit of positions that suits the variant:
 * short enough to move on quickly, long enough to keep hard deals too. Takes only the memory cap
 * and `should_stop` from `budget`. Call it until it is true. */
bool winnable_try(const Variant *variant, RandomSource source, const Budget *budget, Deal *deal);

/* The deal for a day, counted from 1970-01-01, from the frozen list in data/daily/. */
Deal winnable_daily(const Variant *variant, int day);
