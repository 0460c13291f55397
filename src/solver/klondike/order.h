/* Which strides to try first. This decides how soon a win is found, and never a verdict. */
#pragma once

#include "base/random.h"
#include "solver/klondike/stride.h"

/* Puts the most promising first, with some luck unless `rng` is NULL. Reads no hidden card. */
void order_strides(const Setup *setup, const Outline *outline, Rng *rng, Stride *strides,
                   int count);
