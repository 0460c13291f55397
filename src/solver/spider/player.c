#include "solver/spider/spider.h"

#include "solver/plan.h"
#include "solver/spider/planner.h"
#include "solver/spider/stretches.h"
#include "solver/tidy.h"

#include <stdlib.h>

enum {
    QUICK_PATIENCE = 500,
    USUAL_PATIENCE = 2000,
    FULL_PATIENCE = 6000,
    SAFE_CHANCE = 98,
};

/* Looks quickly, and then more patiently unless that has settled the game. */
static SpiderChoice choose(const Variant *variant, const View *view, const Move *first,
                           int patience, const Budget *budget) {
    SpiderNetwork *network = spider_network_load();
    SpiderChoice choice = spider_choose(network, variant, view, first, QUICK_PATIENCE, budget);
    bool no_goal = choice.outlook == SPIDER_NO_GOAL;
    if (no_goal ? !spider_stretches_blocked(view, budget) : choice.chance < SAFE_CHANCE) {
        move_list_free(&choice.line);
        choice =
            spider_choose(network, variant, view, first, no_goal ? 3 * patience : patience, budget);
    }
    free(network);
    return choice;
}

void spider_plan(const Variant *variant, const View *view, const Budget *budget, MoveList *line) {
    *line = choose(variant, view, NULL, FULL_PATIENCE, budget).line;
    Rng rng = plan_rng(view);
    Board board = view_guess(variant, view, &rng);
    tidy_line(variant, &board, line);
}

int spider_estimate(const Variant *variant, const View *view, const Move *first, bool thorough,
                    const Budget *budget) {
    SpiderChoice choice =
        choose(variant, view, first, thorough ? FULL_PATIENCE : USUAL_PATIENCE, budget);
    move_list_free(&choice.line);
    return choice.chance;
}
