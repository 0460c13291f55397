/* The moves that a search has yet to try, filed by stage and by cost. */
#pragma once

#include "engine/move.h"
#include "prove/search/pool.h"

/* A move from a position that has been visited. */
typedef struct {
    uint32_t parent;
    Move move;
} Edge;

typedef struct {
    int waiting;
    int cheapest;    /* no edge of the stage costs less */
    uint32_t *lists; /* for each cost, the newest entry; NULL until the stage is used */
} FrontierStage;

typedef struct {
    Pool entries;
    uint32_t spare; /* a list of entries to use again */
    int stage_count, cost_count;
    FrontierStage *stages;
    int first_used, last_used; /* no stage outside these has an edge */
} Frontier;

/* False if there is no memory. Free the frontier either way. */
bool frontier_init(Frontier *frontier, int stage_count, int cost_count, Allowance *allowance);
void frontier_free(Frontier *frontier);

/* A stage or a cost out of range counts as the nearest in range. False if there is no memory. */
bool frontier_add(Frontier *frontier, Edge edge, int stage, int cost);

/* Takes the cheapest edge of `*stage`, and of those the newest. If that stage is empty, moves on to
 * the next that is not, going round from the last to the first. False if all are empty. */
bool frontier_take(Frontier *frontier, int *stage, Edge *edge);
