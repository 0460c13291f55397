/* Deciding what to do next in Spider, without peeking. A search rearranges the cards in view, the
 * tidiest ways first, and the network chooses a goal among the tables that it reaches. */
#pragma once

#include "solver/budget.h"
#include "solver/spider/network.h"

typedef enum {
    SPIDER_NO_GOAL, /* no way was found to turn a card, clear a run or deal */
    SPIDER_GOAL,    /* cards have turned up, a deal is next, or with no stock a run has left */
    SPIDER_WIN,
} SpiderOutlook;

typedef struct {
    SpiderOutlook outlook;
    SpiderTable goal;
    int chance; /* of winning from there, in percent */

    /* Moves towards the goal, which end as soon as one turns a card, clears a run or deals. None of
     * those can be undone, so plans cannot go round in circles. The caller frees it. */
    MoveList line;
} SpiderChoice;

/* The search ends after `patience` tables in a row that are no better than an earlier one. `first`
 * may be NULL; or else it is a legal move that has to come first, and that the line leaves out. */
SpiderChoice spider_choose(const SpiderNetwork *network, const Variant *variant, const View *view,
                           const Move *first, int patience, const Budget *budget);
