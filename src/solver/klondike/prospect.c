#include "solver/klondike/prospect.h"

#include "solver/klondike/explored.h"
#include "solver/klondike/stride.h"

#include <stdlib.h>

enum { MAX_NODES = 4096, LINES_PER_CARD = 4 };

typedef struct {
    Outline outline;
    Stride stride; /* from the parent */
    int parent;
    Cards turned; /* the cards that one stride from here takes out of their columns */
} Node;

typedef struct {
    const Setup *setup;
    const Outline *start;
    const Aim *aim;
    Prospects *prospects;
    uint8_t lines_ending_with[DECK_BITS];
    Explored explored;
    Node *nodes;
    int count;
} Prospector;

/* Cuts the line after the first step that meets the aim. False if none does. */
static bool cut_at_aim(const Aim *aim, Steps *line) {
    for (int i = 0; i < line->count && i < MAX_STEPS; i++) {
        Step step = line->items[i];
        if (cards_have(aim->turning | aim->played | (step.home ? aim->raised : 0), step.card)) {
            line->count = i + 1;
            return true;
        }
    }
    return false;
}

static Outline retrace(const Prospector *prospector, int index, Steps *line) {
    const Node *node = &prospector->nodes[index];
    if (index == 0) {
        Outline outline = *prospector->start;
        line->count = 0;
        stride_settle(prospector->setup, &outline, line);
        return outline;
    }
    Outline outline = retrace(prospector, node->parent, line);
    stride_make(prospector->setup, &outline, &node->stride, line);
    return outline;
}

static void add_line(Prospector *prospector, int index, const Stride *stride) {
    Prospects *prospects = prospector->prospects;
    uint8_t *alike = &prospector->lines_ending_with[stride->step.card];
    if (prospects->count == MAX_PROSPECTS || *alike == LINES_PER_CARD)
        return;
    Steps *line = &prospects->lines[prospects->count];
    Outline outline = retrace(prospector, index, line);
    stride_make(prospector->setup, &outline, stride, line);
    if (cut_at_aim(prospector->aim, line)) {
        prospects->count++;
        ++*alike;
    }
}

static void add_node(Prospector *prospector, Node node) {
    uint32_t cursor = (uint32_t)1 << node.outline.cursor;
    if (prospector->count < MAX_NODES &&
        explored_mark(&prospector->explored, node.outline.key, &cursor) && cursor)
        prospector->nodes[prospector->count++] = node;
}

static void expand(Prospector *prospector, int index) {
    const Setup *setup = prospector->setup;
    Node *node = &prospector->nodes[index];
    Slots offered = outline_waste_top(&node->outline);
    if (prospector->aim->may_draw)
        offered =
            outline_reach_now(setup, &node->outline) | outline_reach_later(setup, &node->outline);
    Cards turned_sooner = index ? prospector->nodes[node->parent].turned : 0;

    Stride strides[MAX_STRIDES];
    int count = stride_list(setup, &node->outline, offered, strides);
    for (int i = 0; i < count; i++) {
        Outline next = node->outline;
        Steps steps;
        steps.count = 0;
        stride_make(setup, &next, &strides[i], &steps);
        Cards moved = cards_only(strides[i].step.card);
        node->turned |= moved & prospector->aim->turning;
        if (!cut_at_aim(prospector->aim, &steps))
            add_node(prospector, (Node){next, strides[i], index, 0});
        else if (!(moved & turned_sooner))
            add_line(prospector, index, &strides[i]);
    }
}

void prospect_find(const Setup *setup, const Outline *start, const Aim *aim, size_t memory,
                   Prospects *prospects) {
    size_t size = MAX_NODES * sizeof(Node);
    Prospector prospector = {setup, start, aim, prospects, .explored = {.memory = memory - size}};
    prospects->count = 0;
    prospector.nodes = memory > size ? malloc(size) : NULL;
    if (!prospector.nodes)
        return;
    Outline settled = retrace(&prospector, 0, &prospects->lines[0]);
    if (cut_at_aim(aim, &prospects->lines[0]))
        prospects->count = 1;
    else
        add_node(&prospector, (Node){.outline = settled});
    for (int i = 0; i < prospector.count && prospects->count < MAX_PROSPECTS; i++)
        expand(&prospector, i);
    explored_free(&prospector.explored);
    free(prospector.nodes);
}
