/* How hard a deal is, by how far some fixed ways of playing get with it. No search or hint takes
 * part in the grade, so tuning those moves no deal to another level. See docs/review.md. */
#pragma once

#include "engine/deal.h"
#include "solver/budget.h"

/* Where a variant's levels part. A zeroed scale is measured on first use, which takes as long as
 * grading a few dozen deals, so keep it from one call to the next. */
typedef struct {
    bool measured;
    int easy_up_to, hard_from;
} LevelScale;

/* Easy, medium or hard. It says nothing about whether the deal can be won. */
Level level_of(const Variant *variant, LevelScale *scale, const Deal *deal);

/* As winnable_try, but true only for a proved deal of that level. LEVEL_ANY and LEVEL_UNCHOSEN take
 * any proved deal. */
bool level_try(const Variant *variant, Level level, LevelScale *scale, RandomSource source,
               const Budget *budget, Deal *deal);
