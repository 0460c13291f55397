/* --solve: deciding one position or a file of deals, on several threads, with answers in order. */
#pragma once

#include "engine/deal.h"

/* Room for a million deals. */
enum { MAX_DEALS_BYTES = 400 << 20 };

typedef struct {
    const Variant *variant;
    Board *boards; /* the batch owns them */
    int count;
    double time_limit; /* in seconds, for each */
    int jobs;
} Batch;

void batch_add(Batch *batch, const Board *board);

/* Adds a deal for each line, a list of cards or a number. An error names the line. */
bool batch_read(Batch *batch, Span text, Error *error);

/* Prints one answer a line, and progress on standard error if that is a terminal. */
void batch_solve(const Batch *batch);

void batch_free(Batch *batch);
