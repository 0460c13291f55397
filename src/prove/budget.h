/* How much a search may spend, and what it answers. Counting positions makes answers repeat on
 * every machine; clocks and cancelling come in through `should_stop`, so the solver itself does no
 * I/O. */
#pragma once

#include "engine/move.h"

#include <stddef.h>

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

typedef enum { VERDICT_UNKNOWN, VERDICT_WINNABLE, VERDICT_UNWINNABLE } Verdict;

typedef struct {
    Verdict verdict;
    MoveList line;      /* if winnable; the caller frees it */
    uint64_t positions; /* how many were searched */
} Solution;

/* For a caller that has no use for the line, which this frees. */
static inline Solution without_line(Solution solution) {
    move_list_free(&solution.line);
    return solution;
}

static inline bool budget_stopped(const Budget *budget) {
    return budget->should_stop && budget->should_stop(budget->context);
}

/* The same budget with another limit on positions. */
static inline Budget budget_with_positions(const Budget *budget, uint64_t positions) {
    Budget limited = *budget;
    limited.positions = positions;
    return limited;
}

/* The same budget with what is left after `spent` positions, but at most `limit`. */
static inline Budget budget_after(const Budget *budget, uint64_t spent, uint64_t limit) {
    Budget rest = *budget;
    rest.positions = rest.positions - spent < limit ? rest.positions - spent : limit;
    return rest;
}
