#include "solver/strategy.h"

#include "engine/variant.h"
#include "solver/freecell/freecell.h"
#include "solver/klondike/klondike.h"
#include "solver/pyramid/pyramid.h"
#include "solver/spider/spider.h"
#include "solver/tripeaks/tripeaks.h"

static const Strategy STRATEGIES[VARIANT_COUNT] = {
    [KLONDIKE_DRAW1] = {klondike_solve, klondike_hints, 100000, NULL},
    [KLONDIKE_DRAW3] = {klondike_solve, klondike_hints, 100000, NULL},
    [VEGAS_DRAW1] = {klondike_solve, klondike_hints, 200000, NULL},
    [VEGAS_DRAW3] = {klondike_solve, klondike_hints, 200000, NULL},
    [FREECELL] = {freecell_solve, freecell_hints, 100000, freecell_stuck},
    [SPIDER_1SUIT] = {spider_solve, spider_hints, 100000, spider_stuck},
    [SPIDER_2SUITS] = {spider_solve, spider_hints, 100000, spider_stuck},
    [SPIDER_4SUITS] = {spider_solve, spider_hints, 200000, spider_stuck},
    [PYRAMID] = {pyramid_solve, pyramid_hints, 200000, NULL},
    [TRIPEAKS] = {tripeaks_solve, tripeaks_hints, 200000, NULL},
};

const Strategy *strategy_for(const Variant *variant) {
    return &STRATEGIES[variant_index(variant)];
}
