/* Choosing among the ways to turn a card, with the stock known and passes unlimited. A route is
 * worth the network's chance at its end or, looking further, the average over every card that could
 * turn up of the best route after that. Setups here hide the face-down cards. */
#pragma once

#include "solver/budget.h"
#include "solver/klondike/network.h"
#include "solver/klondike/routes.h"

enum { MAX_CARDS_AHEAD = 2 };

typedef struct Lookahead Lookahead;

typedef struct {
    int route; /* an index into the routes */
    int chance;
} RatedRoute;

typedef struct {
    Routes routes;
    RatedRoute rated[MAX_ROUTES]; /* best first */
    int finalists;                /* how many of the first were rated by the furthest look */
} Ranking;

/* Borrows `budget`, for its memory cap and `should_stop`. NULL if memory is short. */
Lookahead *lookahead_new(const Budget *budget);
void lookahead_free(Lookahead *lookahead);

/* Ranks the routes of lookahead_goal. Close calls are settled by looking past as many as
 * `cards_ahead` turned cards. The ranking lasts until the next call of any of these. */
const Ranking *lookahead_rank(Lookahead *lookahead, Setup *setup, const Position *position,
                              int cards_ahead);

/* The chance of the best route, or with no card face down, of winning outright. */
int lookahead_chance(Lookahead *lookahead, Setup *setup, const Position *position, int cards_ahead);

/* The chance once `left` has left its column, before the card beneath shows. */
int lookahead_chance_turning(Lookahead *lookahead, Setup *setup, const Position *position, int left,
                             int cards_ahead);

/* Room for another search of routes, which lasts as a ranking does. */
Routes *lookahead_spare_routes(Lookahead *lookahead);

static inline Goal lookahead_goal(const Setup *setup, const Position *position) {
    return (Goal){.turning = position_covering(setup, position), .may_draw = true};
}
