#include "support/variants.h"

#include <stdlib.h>
#include <string.h>

enum { ROOM = 256 };

Variant VARIANTS[ROOM];
int STANDARD_VARIANT_COUNT, VARIANT_COUNT;

static int find(const char *id) {
    int index = 0;
    while (index < VARIANT_COUNT && strcmp(VARIANTS[index].id, id) != 0)
        index++;
    return index;
}

static void add(Variant variant) {
    if (!variant.rules || VARIANT_COUNT == ROOM)
        abort();
    if (find(variant.id) == VARIANT_COUNT)
        VARIANTS[VARIANT_COUNT++] = variant;
}

__attribute__((constructor(101))) static void list_variants(void) {
    games_list_built_in();
    Span ids =
        span_of("klondike-draw1 klondike-draw3 vegas-draw1 vegas-draw3 freecell spider-1suit "
                "spider-2suits spider-4suits pyramid tripeaks");
    for (Span id; span_next_word(&ids, &id);)
        add(variant_by_id(id));
    for (Variant each = {0}; variant_next(&each);)
        if (variant_is_standard(&each))
            add(each);
    STANDARD_VARIANT_COUNT = VARIANT_COUNT;
    for (Variant each = {0}; variant_next(&each);)
        add(each);
}

const Variant *variant_named(const char *id) {
    if (find(id) == VARIANT_COUNT)
        abort();
    return &VARIANTS[find(id)];
}
