/* The states that a search has reached, and how. Whole keys are kept and compared: the hash only
 * says where to look. */
#pragma once

#include "solver/search/frontier.h"
#include "solver/search/search.h"

typedef struct {
    Edge edge;        /* the parent is NO_ITEM at the start */
    uint64_t state[]; /* words, to suit the alignment of any state */
} Node;

typedef struct {
    uint32_t hash, node;
} VisitedSlot;

typedef struct {
    const SearchGame *game;
    Pool nodes;
    VisitedSlot *slots;
    size_t slot_count; /* a power of two */
} Visited;

typedef enum { VISIT_NEW, VISIT_KNOWN, VISIT_NO_MEMORY } Visit;

Visited visited_make(const SearchGame *game, Allowance *allowance);
void visited_free(Visited *visited);

/* A new state becomes the last node. */
Visit visited_add(Visited *visited, const void *state, Edge edge);

static inline const Node *visited_node(const Visited *visited, uint32_t number) {
    return pool_item(&visited->nodes, number);
}
