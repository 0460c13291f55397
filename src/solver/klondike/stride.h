/* The moves of the search. A stride is one move that matters, together with the moves that only
 * prepare it or clear up after it. Those are never searched alone. */
#pragma once

#include "solver/klondike/steps.h"

enum { MAX_STRIDES = 512 };

typedef struct {
    Cards support; /* comes onto the table first, from the reserve and the foundations */
    Step step;
} Stride;

/* Sends home the loose cards that can go, and the reserve cards that nothing will need. `record`
 * may be NULL, here and below. */
void stride_settle(const Setup *setup, Outline *outline, Steps *record);

/* Makes the stride and settles. */
void stride_make(const Setup *setup, Outline *outline, const Stride *stride, Steps *record);

/* Finds a stride that cannot spoil a win, so that no other need be tried. */
bool stride_forced(const Setup *setup, const Outline *outline, Stride *stride);

/* Lists the strides from a settled position, taking talon cards only from `offered`. Returns how
 * many there are; if that is MAX_STRIDES, some may be missing. */
int stride_list(const Setup *setup, const Outline *outline, Slots offered,
                Stride strides[MAX_STRIDES]);
