/* How hard a deal is, by how far some fixed ways of playing get with it. No search or hint takes
 * part in the grade, so tuning those moves no deal to another level. See docs/review.md. */
#pragma once

#include "engine/deal.h"
#include "prove/budget.h"

/* Where a variant's levels part. A zeroed scale is measured on first use, which takes as long as
 * grading a few dozen deals, so keep it from one call to the next. */
typedef struct {
    bool measured;
    int easy_up_to, hard_from;
} LevelScale;

/* Easy, medium or hard. It says nothing about whether the deal can be won. */
Level level_of(const Variant *variant, LevelScale *scale, const Deal *deal);

/* Shuffles once, and is true if the deal is of that level and winnable_prove proves it. Call it
 * until it is. LEVEL_ANY and LEVEL_UNCHOSEN take any proved deal, and need no scale. */
bool level_try(const Variant *variant, Level level, LevelScale *scale, RandomSource source,
               const Budget *budget, Deal *deal);
