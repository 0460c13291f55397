#include "engine/variant.h"

#include "engine/games/freecell.h"
#include "engine/games/klondike.h"
#include "engine/games/pyramid.h"
#include "engine/games/spider.h"
#include "engine/games/tripeaks.h"

#include <stdio.h>

const Variant VARIANTS[VARIANT_COUNT] = {
    {&KLONDIKE_RULES, "klondike-draw1", "draw 1", .draw = 1, .suits = 4},
    {&KLONDIKE_RULES, "klondike-draw3", "draw 3", .draw = 3, .suits = 4},
    {&KLONDIKE_RULES, "vegas-draw1", "Vegas draw 1", .draw = 1, .passes = 1, .suits = 4,
     .vegas = true},
    {&KLONDIKE_RULES, "vegas-draw3", "Vegas draw 3", .draw = 3, .passes = 3, .suits = 4,
     .vegas = true},
    {&FREECELL_RULES, "freecell", "", .suits = 4},
    {&SPIDER_RULES, "spider-1suit", "1 suit", .passes = 1, .suits = 1},
    {&SPIDER_RULES, "spider-2suits", "2 suits", .passes = 1, .suits = 2},
    {&SPIDER_RULES, "spider-4suits", "4 suits", .passes = 1, .suits = 4},
    {&PYRAMID_RULES, "pyramid", "", .draw = 1, .passes = 3, .suits = 4},
    {&TRIPEAKS_RULES, "tripeaks", "", .draw = 1, .passes = 1, .suits = 4},
};

VariantTitle variant_title(const Variant *variant) {
    VariantTitle title;
    snprintf(title.text, sizeof title.text, "%s%s%s", variant->rules->title,
             *variant->detail ? " " : "", variant->detail);
    return title;
}

const Variant *variant_by_id(Span id) {
    for (int i = 0; i < VARIANT_COUNT; i++)
        if (span_is(id, VARIANTS[i].id))
            return &VARIANTS[i];
    return NULL;
}

const Variant *variant_by_game(Span name) {
    for (int i = 0; i < VARIANT_COUNT; i++)
        if (span_is(name, VARIANTS[i].rules->name))
            return &VARIANTS[i];
    return NULL;
}
