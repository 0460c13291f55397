#include "solver/strategy.h"

#include "engine/variant.h"
#include "solver/freecell/freecell.h"
#include "solver/klondike/klondike.h"
#include "solver/pyramid/pyramid.h"
#include "solver/spider/spider.h"
#include "solver/tripeaks/tripeaks.h"

/* The first row whose stem starts the variant's id holds. */
static const struct {
    const char *stem;
    Strategy strategy;
} TUNED[] = {
    {"klondike", {klondike_solve, klondike_hints, 100000, NULL}},
    {"vegas", {klondike_solve, klondike_hints, 200000, NULL}},
    {"freecell", {freecell_solve, freecell_hints, 100000, freecell_stuck}},
    {"spider-4suits", {spider_solve, spider_hints, 200000, spider_stuck}},
    {"spider", {spider_solve, spider_hints, 100000, spider_stuck}},
    {"pyramid", {pyramid_solve, pyramid_hints, 200000, NULL}},
    {"tripeaks", {tripeaks_solve, tripeaks_hints, 200000, NULL}},
};

const Strategy *strategy_for(const Variant *variant) {
    Span id = span_of(variant->id);
    int row = 0;
    while (!span_take_prefix(&id, TUNED[row].stem))
        row++;
    return &TUNED[row].strategy;
}
