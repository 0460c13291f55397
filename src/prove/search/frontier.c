#include "prove/search/frontier.h"

#include "base/numbers.h"

#include <stdlib.h>

typedef struct {
    Edge edge;
    uint32_t next;
} Entry;

bool frontier_init(Frontier *frontier, int stage_count, int cost_count, Allowance *allowance) {
    size_t stages = (size_t)stage_count;
    *frontier = (Frontier){
        .entries = {.allowance = allowance, .item_size = sizeof(Entry)},
        .stage_count = stage_count,
        .cost_count = cost_count,
        .first_used = stage_count,
    };
    frontier->stages = allowance_take(allowance, stages * sizeof *frontier->stages);
    return frontier->stages;
}

void frontier_free(Frontier *frontier) {
    pool_free(&frontier->entries);
    for (int stage = 0; frontier->stages && stage < frontier->stage_count; stage++)
        free(frontier->stages[stage].lists);
    free(frontier->stages);
}

bool frontier_add(Frontier *frontier, Edge edge, int stage, int cost) {
    stage = clamp_int(stage, 0, frontier->stage_count - 1);
    frontier->first_used = min_int(frontier->first_used, stage);
    frontier->last_used = max_int(frontier->last_used, stage);
    FrontierStage *summary = &frontier->stages[stage];
    if (!summary->lists)
        summary->lists = allowance_take(frontier->entries.allowance,
                                        (size_t)frontier->cost_count * sizeof *summary->lists);
    if (!summary->lists)
        return false;
    uint32_t number = frontier->spare ? frontier->spare : pool_add(&frontier->entries);
    if (number == NO_ITEM)
        return false;
    Entry *entry = pool_item(&frontier->entries, number);
    if (frontier->spare)
        frontier->spare = entry->next;

    cost = clamp_int(cost, 0, frontier->cost_count - 1);
    *entry = (Entry){edge, summary->lists[cost]};
    summary->lists[cost] = number;
    summary->cheapest = summary->waiting++ ? min_int(summary->cheapest, cost) : cost;
    return true;
}

static Edge take_cheapest(Frontier *frontier, int stage) {
    FrontierStage *summary = &frontier->stages[stage];
    uint32_t *lists = summary->lists;
    while (lists[summary->cheapest] == NO_ITEM)
        summary->cheapest++;
    summary->waiting--;

    uint32_t number = lists[summary->cheapest];
    Entry *entry = pool_item(&frontier->entries, number);
    lists[summary->cheapest] = entry->next;
    entry->next = frontier->spare;
    frontier->spare = number;
    return entry->edge;
}

bool frontier_take(Frontier *frontier, int *stage, Edge *edge) {
    for (int left = frontier->last_used - frontier->first_used; left >= 0; left--, ++*stage) {
        if (*stage > frontier->last_used || *stage < frontier->first_used)
            *stage = frontier->first_used;
        if (frontier->stages[*stage].waiting > 0) {
            *edge = take_cheapest(frontier, *stage);
            return true;
        }
    }
    return false;
}
