/* Deals that are proved winnable. */
#pragma once

#include "engine/deal.h"
#include "prove/budget.h"

/* Tries to prove the deal, within a limit of positions that suits the variant: short enough to move
 * on quickly, long enough to keep hard deals too. Takes only the memory cap and `should_stop` from
 * `budget`. */
bool winnable_prove(const Variant *variant, const Deal *deal, const Budget *budget);

/* NULL if the variant has daily deals, or else why not. */
const char *winnable_daily_refusal(const Variant *variant);

/* The deal for a day, counted from 1970-01-01, from the frozen list in data/daily/. The variant
 * must have daily deals. */
Deal winnable_daily(const Variant *variant, int day);
