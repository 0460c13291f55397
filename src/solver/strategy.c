#include "solver/strategy.h"

#include "base/memory.h"
#include "engine/games/freecell.h"
#include "engine/games/klondike.h"
#include "engine/games/pyramid.h"
#include "engine/games/spider.h"
#include "solver/building/hints.h"
#include "solver/building/solve.h"
#include "solver/clearing/clearing.h"
#include "solver/freecell/freecell.h"
#include "solver/general/general.h"
#include "solver/klondike/klondike.h"
#include "solver/pyramid/pyramid.h"
#include "solver/spider/spider.h"

static const Strategy GENERAL = {general_solve, general_plan, .positions_per_deal = 10000};
static const Strategy BUILDING = {building_solve, building_plan, .positions_per_deal = 100000};
static const Strategy CLEARING = {clearing_solve, clearing_plan, .positions_per_deal = 200000};

static const struct {
    const Rules *rules;
    Strategy strategy;
} TUNED[] = {
    {&KLONDIKE_RULES, {klondike_solve, klondike_plan, 100000, .estimate = klondike_estimate}},
    {&FREECELL_RULES, {freecell_solve, freecell_plan, 100000, .stuck = freecell_stuck}},
    {&BAKERS_GAME_RULES, {freecell_solve, freecell_plan, 100000, .stuck = freecell_stuck}},
    {&SPIDER_RULES,
     {spider_solve, spider_plan, 200000, spider_stuck, .estimate = spider_estimate,
      .is_hard_to_prove = true, .positions_per_finish = 1000}},
    {&PYRAMID_RULES, {pyramid_solve, pyramid_plan, .positions_per_deal = 200000}},
};

const Strategy *strategy_for(const Variant *variant) {
    for (int row = 0; row < COUNT_OF(TUNED); row++)
        if (TUNED[row].rules == variant->rules)
            return &TUNED[row].strategy;
    if (table_suits(variant))
        return &BUILDING;
    return is_clearing_game(variant) ? &CLEARING : &GENERAL;
}
