/* How much a search may spend. Counting positions makes answers repeat on every machine; clocks and
 * cancelling come in through `should_stop`, so the solver itself does no I/O. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { MEGABYTE = 1 << 20 };

#define UNLIMITED_POSITIONS UINT64_MAX

typedef struct {
    uint64_t positions;
    size_t memory; /* the most bytes held at any moment */

    /* May be NULL. Asked about once a millisecond; once true, it stays true. */
    bool (*should_stop)(void *context);
    void *context;

    bool rough; /* any winning line will do, so no time goes into tidying it */
} Budget;

static inline bool budget_stopped(const Budget *budget) {
    return budget->should_stop && budget->should_stop(budget->context);
}
