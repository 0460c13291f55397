#include "solver/search/search.h"

#include "solver/search/visited.h"

#include <assert.h>
#include <limits.h>
#include <string.h>

enum { MOVES_BETWEEN_STOP_CHECKS = 1024 };

struct Search {
    const SearchGame *game;
    const void *context;
    Visited visited;
    Frontier frontier;
    bool out_of_memory;
    uint32_t nearest; /* the first node at the least distance */
    int distance;
};

void search_offer(Search *search, Move move, int stage, int cost) {
    Edge edge = {search->visited.nodes.count, move};
    if (!frontier_add(&search->frontier, edge, stage, cost))
        search->out_of_memory = true;
}

/* Expands the state if it is new, and says whether it was. */
static bool visit(Search *search, const void *state, Edge edge) {
    Visit outcome = visited_add(&search->visited, state, edge);
    search->out_of_memory |= outcome == VISIT_NO_MEMORY;
    if (outcome != VISIT_NEW)
        return false;
    int distance = search->game->expand(search, search->context, state);
    if (distance < search->distance) {
        search->distance = distance;
        search->nearest = search->visited.nodes.count;
    }
    return true;
}

static bool has_lost_patience(const Search *search) {
    uint32_t patience = search->game->patience;
    return patience > 0 && search->visited.nodes.count - search->nearest >= patience;
}

static Verdict explore(Search *search, const void *start, const Budget *budget) {
    if (budget->positions == 0)
        return VERDICT_UNKNOWN;
    visit(search, start, (Edge){.parent = NO_ITEM});
    int stage = 0;
    for (uint64_t tried = 0; search->distance > 0; tried++) {
        if (search->out_of_memory)
            return VERDICT_UNKNOWN;
        Edge edge;
        if (!frontier_take(&search->frontier, &stage, &edge))
            return VERDICT_UNWINNABLE;
        if (search->visited.nodes.count >= budget->positions || has_lost_patience(search) ||
            (tried % MOVES_BETWEEN_STOP_CHECKS == 0 && budget_stopped(budget)))
            return VERDICT_UNKNOWN;

        uint64_t state[MAX_STATE_SIZE / sizeof(uint64_t)];
        memcpy(state, visited_node(&search->visited, edge.parent)->state, search->game->state_size);
        search->game->apply(search->context, state, edge.move);
        /* A move to a known state does not use up the stage's turn. */
        stage += visit(search, state, edge);
    }
    return VERDICT_WINNABLE;
}

static MoveList line_to(const Visited *visited, uint32_t number) {
    MoveList line = {0};
    while (number != NO_ITEM) {
        Edge edge = visited_node(visited, number)->edge;
        if (edge.parent != NO_ITEM)
            move_list_add(&line, edge.move);
        number = edge.parent;
    }
    for (int first = 0, last = line.count - 1; first < last; first++, last--) {
        Move move = line.items[first];
        line.items[first] = line.items[last];
        line.items[last] = move;
    }
    return line;
}

Solution search_run(const SearchGame *game, const void *context, const void *start,
                    const Budget *budget) {
    assert(game->key_size >= sizeof(uint64_t) && game->state_size <= MAX_STATE_SIZE);
    Allowance allowance = {.bytes_left = budget->memory};
    Search search = {game, context, visited_make(game, &allowance), .distance = INT_MAX};
    Verdict verdict = frontier_init(&search.frontier, game->stages, game->costs, &allowance)
                          ? explore(&search, start, budget)
                          : VERDICT_UNKNOWN;
    Solution solution = {verdict, line_to(&search.visited, search.nearest),
                         search.visited.nodes.count};
    frontier_free(&search.frontier);
    visited_free(&search.visited);
    return solution;
}

bool search_is_lost(const SearchGame *game, const void *context, const void *start,
                    const Budget *budget) {
    Solution solution = search_run(game, context, start, budget);
    move_list_free(&solution.line);
    return solution.verdict == VERDICT_UNWINNABLE;
}
