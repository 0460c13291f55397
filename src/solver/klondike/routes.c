#include "solver/klondike/routes.h"

enum { PATIENCE = 8, NO_WAYPOINT = -1, VISITED = 1 << KLONDIKE_STOCK_SIZE };

static bool is_met(const Goal *goal, const Position *position) {
    return (goal->turning & ~position->locked) || (goal->played & ~position_stock(position)) ||
           (goal->raised & position->home);
}

static Slots slots_offered(const Setup *setup, const Position *position, const Goal *goal) {
    return goal->may_draw
               ? position_reach_now(setup, position) | position_reach_later(setup, position)
               : position_waste_top(position);
}

/* A position met again counts only if it offers a talon card that it did not offer before. */
static void add(Routes *routes, const Setup *setup, const Goal *goal, Waypoint *waypoint) {
    waypoint->offered = slots_offered(setup, &waypoint->position, goal);
    uint32_t news = waypoint->offered | VISITED;
    if (!explored_mark(&routes->explored, waypoint->position.key, &news) || !news)
        return;
    bool ends = is_met(goal, &waypoint->position);
    if (ends && routes->count < MAX_ROUTES)
        routes->ends[routes->count++] = *waypoint;
    else if (!ends && routes->waypoint_count < MAX_WAYPOINTS)
        routes->waypoints[routes->waypoint_count++] = *waypoint;
}

static void expand(Routes *routes, const Setup *setup, const Goal *goal, int index) {
    Waypoint *here = &routes->waypoints[index];
    MacroMove macro_moves[MAX_MACRO_MOVES];
    int count = 1;
    if (!goal->may_draw || !macro_move_forced(setup, &here->position, macro_moves))
        count = macro_move_list(setup, &here->position, here->offered, macro_moves);
    for (const MacroMove *move = macro_moves; move < macro_moves + count; move++) {
        if (!move->support)
            here->turned[move->step.home] |= mask_only(move->step.card) & goal->turning;
        if (index > 0 &&
            mask_has(routes->waypoints[here->previous].turned[move->step.home], move->step.card))
            continue;
        Waypoint next = {here->position, *move, .previous = index};
        macro_move_make(setup, &next.position, move, NULL);
        add(routes, setup, goal, &next);
    }
}

void routes_find(Routes *routes, const Setup *setup, const Position *start, const Goal *goal,
                 Breadth breadth) {
    explored_clear(&routes->explored);
    routes->count = routes->waypoint_count = 0;
    Waypoint first = {*start, .previous = NO_WAYPOINT};
    macro_move_settle(setup, &first.position, NULL);
    add(routes, setup, goal, &first);
    for (int i = 0; i < routes->waypoint_count && routes->count < breadth.routes &&
                    i < breadth.waypoints * (routes->count > 0 ? 1 : PATIENCE);
         i++)
        expand(routes, setup, goal, i);
}

static void retrace(const Routes *routes, const Setup *setup, const Waypoint *waypoint,
                    Position *position, Steps *steps) {
    if (waypoint->previous == NO_WAYPOINT) {
        macro_move_settle(setup, position, steps);
        return;
    }
    retrace(routes, setup, &routes->waypoints[waypoint->previous], position, steps);
    macro_move_make(setup, position, &waypoint->macro_move, steps);
}

void routes_steps(const Routes *routes, const Setup *setup, const Position *start, const Goal *goal,
                  int index, Steps *steps) {
    Position position = *start;
    steps->count = 0;
    retrace(routes, setup, &routes->ends[index], &position, steps);
    position = *start;
    for (steps->count = 0; !is_met(goal, &position); steps->count++)
        position_move(setup, &position, steps->items[steps->count].card,
                      steps->items[steps->count].home);
}
