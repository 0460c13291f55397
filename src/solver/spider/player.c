#include "solver/spider/spider.h"

#include "solver/plan.h"
#include "solver/spider/planner.h"
#include "solver/spider/stretches.h"
#include "solver/tidy.h"

#include <stdlib.h>

enum {
    QUICK_PATIENCE = 500,
    USUAL_PATIENCE = 2000,
    FULL_PATIENCE = 10000,
    PROOF_POSITIONS = 5000, /* for showing that a table is dead */
    SAFE_CHANCE = 98,

    /* The network learned its chances with a short search. The hints' odds are this much better. */
    ODDS_PERCENT = 200,
};

/* Looks quickly, and then more patiently unless that has settled the game. */
static SpiderChoice choose(const Variant *variant, const View *view, const Move *first,
                           int patience, const Budget *budget) {
    SpiderNetwork *network = spider_network_load();
    SpiderChoice choice = spider_choose(network, variant, view, first, QUICK_PATIENCE, budget);
    bool no_goal = choice.outlook == SPIDER_NO_GOAL;
    Budget proof = budget_with_positions(budget, PROOF_POSITIONS);
    if (no_goal ? !spider_stretches_blocked(view, &proof) : choice.chance < SAFE_CHANCE) {
        move_list_free(&choice.line);
        choice =
            spider_choose(network, variant, view, first, no_goal ? 2 * patience : patience, budget);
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
    int wins = choice.chance * ODDS_PERCENT, losses = (100 - choice.chance) * 100;
    return 100 * wins / (wins + losses);
}
