#include "prove/strategy.h"

#include "base/memory.h"
#include "engine/games/freecell.h"
#include "engine/games/klondike.h"
#include "engine/games/pyramid.h"
#include "engine/games/spider.h"
#include "prove/building/building_table.h"
#include "prove/provers.h"

enum { POSITIONS_WITHOUT_TAKE_BACK = 300000 };

/* The builder's solver takes no card back, so in a game that allows it, only its wins count. */
static Solution solve_with_take_back(const Variant *variant, const Board *board,
                                     const Budget *budget) {
    Budget first = budget_after(budget, 0, POSITIONS_WITHOUT_TAKE_BACK);
    Solution quick = building_solve(variant, board, &first);
    if (quick.verdict == VERDICT_WINNABLE || quick.positions >= budget->positions)
        return (Solution){quick.verdict == VERDICT_WINNABLE ? quick.verdict : VERDICT_UNKNOWN,
                          quick.line, quick.positions};
    move_list_free(&quick.line);
    Budget rest = budget_after(budget, quick.positions, UNLIMITED_POSITIONS);
    Solution thorough = general_solve(variant, board, &rest);
    thorough.positions += quick.positions;
    return thorough;
}

static const Strategy TAKE_BACK = {solve_with_take_back, .positions_per_deal = 100000};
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
        return variant->rules->building->take_back ? &TAKE_BACK : &BUILDING;
    return is_clearing_game(variant) ? &CLEARING : &GENERAL;
}
