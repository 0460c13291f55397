/* Deals that are proved winnable. */
#pragma once

#include "engine/deal.h"
#include "prove/budget.h"

/* Tries to prove the deal, within a limit of positions that suits the variant: short enough to move
 * on quickly, long enough to keep hard deals too. Takes only the memory cap and `should_stop` from
 * `budget`. */
bool winnable_prove(const Variant *variant, const Deal *deal, const Budget *budget);
