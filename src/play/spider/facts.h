/* What the network is told about a table of Spider, such as "a run from a Nine down to a Six ends a
 * column". No fact names a suit or a column. Any change needs new weights: `make weights`. */
#pragma once

#include "engine/view.h"
#include "play/network.h"
#include "prove/spider/spider_table.h"

extern const NetworkShape SPIDER_SHAPE;

/* What no rearranging of the table changes. */
typedef struct {
    uint8_t suits;
    bool relaxed;
    int deck_size;
    uint8_t unseen[KING + 2]; /* by rank, the cards that are face down or in the stock */
} SpiderSetting;

SpiderSetting spider_setting_of(const Variant *variant, const View *view);

/* For the moment before luck has its say: a blank is about to be seen, or else the stock to be
 * dealt. `disorder` is by SPIDER_PLAYING_WEIGHTS. */
void spider_facts(const SpiderSetting *setting, const SpiderTable *table, int disorder,
                  Facts *facts);
