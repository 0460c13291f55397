#include "solver/klondike/lookahead.h"

#include "base/numbers.h"
#include "solver/klondike/dfs.h"

#include <stdlib.h>

enum {
    TABLE_MEMORY = MEGABYTE, /* for each search's explored positions */
    ENDGAME_POSITIONS = 2000,
    AS_GOOD_AS_WON = 9900,

    /* Once a ranking has taken this much work, no other route gets a further look. */
    MOST_WORK = 20000,
    POSITIONS_PER_WORK = 4, /* they take as long as one call of the network */
};

/* By how many cards have been supposed to turn up on the way. */
static const Breadth BREADTHS[MAX_CARDS_AHEAD + 1] = {{2000, 300}, {100, 30}, {25, 10}};

/* The routes that get a further look: the first few, if their chance is close to the best. */
static const struct { int count, margin; } CONTENDERS[MAX_CARDS_AHEAD] = {{24, 1200}, {3, 250}};

struct Lookahead {
    Network network;
    Budget budget;
    Dfs *dfs;
    int work;  /* calls of the network, and other work to match */
    int level; /* cards supposed */
    Ranking rankings[MAX_CARDS_AHEAD + 1];
};

Lookahead *lookahead_new(const Budget *budget) {
    size_t needed = sizeof(Lookahead) + (size_t)(MAX_CARDS_AHEAD + 2) * TABLE_MEMORY;
    Lookahead *lookahead = budget->memory >= needed ? malloc(sizeof *lookahead) : NULL;
    if (!lookahead)
        return NULL;
    lookahead->budget = *budget;
    lookahead->budget.positions = UNLIMITED_POSITIONS;
    lookahead->budget.memory = TABLE_MEMORY;
    lookahead->dfs = dfs_new(&lookahead->budget);
    if (!lookahead->dfs) {
        free(lookahead);
        return NULL;
    }
    network_load(&lookahead->network);
    lookahead->work = lookahead->level = 0;
    for (int level = 0; level <= MAX_CARDS_AHEAD; level++)
        lookahead->rankings[level].routes.explored = (Explored){.memory = TABLE_MEMORY};
    return lookahead;
}

void lookahead_free(Lookahead *lookahead) {
    for (int level = 0; level <= MAX_CARDS_AHEAD; level++)
        explored_free(&lookahead->rankings[level].routes.explored);
    dfs_free(lookahead->dfs);
    free(lookahead);
}

Routes *lookahead_spare_routes(Lookahead *lookahead) {
    return &lookahead->rankings[0].routes;
}

/* Equals stay in the order in which they were found, which is shortest first. */
static int compare_rated(const void *one, const void *other) {
    const RatedRoute *a = one, *b = other;
    return a->chance != b->chance ? b->chance - a->chance : a->route - b->route;
}

static void rate(Lookahead *lookahead, Setup *setup, Ranking *ranking, int count, int cards_ahead) {
    bool may_stop = cards_ahead > 0 && lookahead->level == 0;
    int done = 0;
    for (; done < count && !(may_stop && done > 0 && lookahead->work > MOST_WORK); done++) {
        RatedRoute *rated = &ranking->rated[done];
        const Waypoint *end = &ranking->routes.ends[rated->route];
        rated->chance = lookahead_chance_turning(lookahead, setup, &end->position,
                                                 end->macro_move.step.card, cards_ahead);
    }
    ranking->finalists = done;
    qsort(ranking->rated, (size_t)done, sizeof *ranking->rated, compare_rated);
}

static Ranking *rank_at_a_glance(Lookahead *lookahead, Setup *setup, const Position *position) {
    Ranking *ranking = &lookahead->rankings[lookahead->level];
    if (lookahead->level == 0)
        lookahead->work = 0;
    Goal goal = lookahead_goal(setup, position);
    routes_find(&ranking->routes, setup, position, &goal, BREADTHS[lookahead->level]);
    lookahead->work += ranking->routes.waypoint_count / POSITIONS_PER_WORK;
    for (int i = 0; i < ranking->routes.count; i++)
        ranking->rated[i].route = i;
    rate(lookahead, setup, ranking, ranking->routes.count, 0);
    return ranking;
}

const Ranking *lookahead_rank(Lookahead *lookahead, Setup *setup, const Position *position,
                              int cards_ahead) {
    Ranking *ranking = rank_at_a_glance(lookahead, setup, position);
    const RatedRoute *rated = ranking->rated;
    for (int done = 0; done < cards_ahead; done++) {
        int count = min_int(ranking->finalists, CONTENDERS[done].count);
        while (count > 1 && rated[count - 1].chance < rated[0].chance - CONTENDERS[done].margin)
            count--;
        if (count <= 1 || rated[0].chance > AS_GOOD_AS_WON || lookahead->work > MOST_WORK ||
            budget_stopped(&lookahead->budget))
            break;
        rate(lookahead, setup, ranking, count, done + 1);
    }
    return ranking;
}

int lookahead_chance(Lookahead *lookahead, Setup *setup, const Position *position,
                     int cards_ahead) {
    if (!position_face_down(position)) {
        uint64_t before = dfs_positions(lookahead->dfs);
        dfs_prepare(lookahead->dfs, setup, position);
        Verdict verdict =
            dfs_search(lookahead->dfs, position, (Attempt){ENDGAME_POSITIONS, 0}, NULL);
        lookahead->work += (int)(dfs_positions(lookahead->dfs) - before) / POSITIONS_PER_WORK;
        return verdict == VERDICT_WINNABLE ? CERTAIN : 0;
    }
    Ranking *ranking = rank_at_a_glance(lookahead, setup, position);
    if (ranking->routes.count == 0)
        return 0;
    /* Where a card has only been supposed, there is time to follow one route alone. */
    int followed = lookahead->level > 0 ? 1 : CONTENDERS[1].count;
    if (cards_ahead > 0)
        rate(lookahead, setup, ranking, min_int(ranking->routes.count, followed), cards_ahead);
    return ranking->rated[0].chance;
}

int lookahead_chance_turning(Lookahead *lookahead, Setup *setup, const Position *position, int left,
                             int cards_ahead) {
    if (cards_ahead == 0) {
        Inputs inputs;
        network_inputs(setup, position, left, &inputs);
        lookahead->work++;
        return network_chance(&lookahead->network, &inputs);
    }
    int total = 0, count = 0;
    lookahead->level++;
    for (TwinMask cards = position_face_down(position); cards; count++) {
        Position next = *position;
        position_turn_up(setup, &next, left, mask_take_lowest(&cards));
        total += lookahead_chance(lookahead, setup, &next, cards_ahead - 1);
    }
    lookahead->level--;
    return total / max_int(count, 1);
}
