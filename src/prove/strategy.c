#include "prove/strategy.h"

#include "base/memory.h"
#include "engine/games/freecell.h"
#include "engine/games/klondike.h"
#include "engine/games/pyramid.h"
#include "engine/games/spider.h"
#include "prove/building/solve.h"
#include "prove/clearing/clearing.h"
#include "prove/freecell/freecell.h"
#include "prove/general/general.h"
#include "prove/klondike/klondike.h"
#include "prove/pyramid/pyramid.h"
#include "prove/spider/spider.h"

static const Strategy GENERAL = {general_solve, .positions_per_deal = 10000};
static const Strategy BUILDING = {building_solve, .positions_per_deal = 100000};
static const Strategy CLEARING = {clearing_solve, .positions_per_deal = 200000};

static const struct {
    const Rules *rules;
    Strategy strategy;
} TUNED[] = {
    {&KLONDIKE_RULES, {klondike_solve, .positions_per_deal = 100000}},
    {&FREECELL_RULES, {freecell_solve, 100000, .stuck = freecell_stuck}},
    {&BAKERS_GAME_RULES, {freecell_solve, 100000, .stuck = freecell_stuck}},
    {&SPIDER_RULES,
     {spider_solve, 200000, spider_stuck, .is_hard_to_prove = true, .positions_per_finish = 1000}},
    {&PYRAMID_RULES, {pyramid_solve, .positions_per_deal = 200000}},
};

const Strategy *strategy_for(const Variant *variant) {
    for (int row = 0; row < COUNT_OF(TUNED); row++)
        if (TUNED[row].rules == variant->rules)
            return &TUNED[row].strategy;
    if (table_suits(variant))
        return &BUILDING;
    return is_clearing_game(variant) ? &CLEARING : &GENERAL;
}
