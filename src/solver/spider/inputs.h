/* What the network is told about a table. Each input is a fact that holds or does not, such as "a
 * run from a Nine down to a Six ends a column". No input names a suit or a column, so what is
 * learned about one serves for all. Any change here needs new weights: `make spider-weights`. */
#pragma once

#include "engine/view.h"
#include "solver/spider/table.h"

enum { SPIDER_INPUTS = 1769, SPIDER_MOST_INPUTS = 3 * MAX_CARDS + 64 };

/* What no rearranging of the table changes. */
typedef struct {
    uint8_t suits;
    bool relaxed;
    uint8_t unseen[KING + 2]; /* by rank, the cards that are face down or in the stock */
} SpiderSetting;

/* The inputs that hold. One that holds twice is listed twice. */
typedef struct {
    int count;
    uint16_t items[SPIDER_MOST_INPUTS];
} SpiderInputs;

/* For training: inputs that combine two or three facts, numbered as an array is laid out. */
typedef struct {
    int first;
    int sizes[4]; /* of the array, of an element, of an element of that, and 1 */
} SpiderInputGrid;

extern const SpiderInputGrid SPIDER_INPUT_GRIDS[]; /* ends with sizes of 0 */

SpiderSetting spider_setting_of(const Variant *variant, const View *view);

void spider_inputs_list(const SpiderSetting *setting, const SpiderTable *table,
                        SpiderInputs *inputs);
