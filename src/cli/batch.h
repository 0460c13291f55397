/* --solve: deciding one position or a file of deals, on several threads, with answers in order. */
#pragma once

#include "engine/deal.h"
#include "engine/standard_notation.h"

/* Room for a million lists of cards, or many more numbers. */
enum { MAX_DEALS_BYTES = 400 << 20 };

typedef struct {
    const Variant *variant;
    double time_limit; /* in seconds, for each */
    int jobs;
    Notation notation;
} Batch;

/* Prints the answer. */
void batch_solve_board(const Batch *batch, const Board *board);

/* Each line of `deals` is a list of cards or a number. If one is not, it prints nothing and the
 * error names the line. Otherwise it prints an answer a line until the output fails, and progress
 * on standard error if that is a terminal. */
bool batch_solve_deals(const Batch *batch, Span deals, Error *error);
