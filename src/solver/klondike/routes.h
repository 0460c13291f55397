/* What a player can do with the cards in sight: the shortest routes to a goal. */
#pragma once

#include "solver/klondike/explored.h"
#include "solver/klondike/macro_move.h"

enum { MAX_ROUTES = 512, MAX_WAYPOINTS = 4096 };

typedef struct {
    TwinMask turning; /* a route ends when one of these cards leaves its column, */
    TwinMask played;  /* or one of these leaves the stock, */
    TwinMask raised;  /* or one of these goes home */
    bool may_draw;
} Goal;

/* The search stops at either number, but tries several times the waypoints for a first route. */
typedef struct {
    int waypoints, routes;
} Breadth;

/* A position on the way, or at the end of a route. */
typedef struct {
    Position position;
    MacroMove macro_move; /* that led here */
    int previous;
    Slots offered;      /* the talon cards that may be played next */
    TwinMask turned[2]; /* the cards that one unsupported move takes to the table, and home */
} Waypoint;

/* Set the memory of `explored`, and free it afterwards. It serves for one search after another. */
typedef struct {
    Waypoint ends[MAX_ROUTES]; /* those of fewest macro moves first */
    int count;
    Waypoint waypoints[MAX_WAYPOINTS];
    int waypoint_count;
    Explored explored;
} Routes;

/* Searches breadth first, in a setup that hides the face-down cards. It leaves out a route that
 * could make its last move sooner, since the player would then know more. */
void routes_find(Routes *routes, const Setup *setup, const Position *start, const Goal *goal,
                 Breadth breadth);

/* The steps of a route that was found with the same arguments, up to the one that meets the goal.
 */
void routes_steps(const Routes *routes, const Setup *setup, const Position *start, const Goal *goal,
                  int index, Steps *steps);
