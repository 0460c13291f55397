#include "solver/klondike/candidates.h"

#include "solver/klondike/explored.h"
#include "solver/klondike/macro_move.h"

#include <stdlib.h>

enum { MAX_NODES = 4096, LINES_PER_CARD = 4 };

typedef struct {
    Position position;
    MacroMove macro_move; /* from the parent */
    int parent;
    TwinMask turned; /* the cards that one macro move from here takes out of their columns */
} Node;

typedef struct {
    const Setup *setup;
    const Position *start;
    const Aim *aim;
    Candidates *candidates;
    uint8_t lines_ending_with[DECK_BITS];
    Explored explored;
    Node *nodes;
    int count;
} Finder;

/* Cuts the line after the first step that meets the aim. False if none does. */
static bool cut_at_aim(const Aim *aim, Steps *line) {
    for (int i = 0; i < line->count && i < MAX_STEPS; i++) {
        Step step = line->items[i];
        if (mask_has(aim->turning | aim->played | (step.home ? aim->raised : 0), step.card)) {
            line->count = i + 1;
            return true;
        }
    }
    return false;
}

static Position retrace(const Finder *finder, int index, Steps *line) {
    const Node *node = &finder->nodes[index];
    if (index == 0) {
        Position position = *finder->start;
        line->count = 0;
        macro_move_settle(finder->setup, &position, line);
        return position;
    }
    Position position = retrace(finder, node->parent, line);
    macro_move_make(finder->setup, &position, &node->macro_move, line);
    return position;
}

static void add_line(Finder *finder, int index, const MacroMove *macro_move) {
    Candidates *candidates = finder->candidates;
    uint8_t *alike = &finder->lines_ending_with[macro_move->step.card];
    if (candidates->count == MAX_CANDIDATES || *alike == LINES_PER_CARD)
        return;
    Steps *line = &candidates->lines[candidates->count];
    Position position = retrace(finder, index, line);
    macro_move_make(finder->setup, &position, macro_move, line);
    if (cut_at_aim(finder->aim, line)) {
        candidates->count++;
        ++*alike;
    }
}

static void add_node(Finder *finder, Node node) {
    uint32_t cursor = (uint32_t)1 << node.position.cursor;
    if (finder->count < MAX_NODES && explored_mark(&finder->explored, node.position.key, &cursor) &&
        cursor)
        finder->nodes[finder->count++] = node;
}

static void expand(Finder *finder, int index) {
    const Setup *setup = finder->setup;
    Node *node = &finder->nodes[index];
    Slots offered = position_waste_top(&node->position);
    if (finder->aim->may_draw)
        offered = position_reach_now(setup, &node->position) |
                  position_reach_later(setup, &node->position);
    TwinMask turned_sooner = index ? finder->nodes[node->parent].turned : 0;

    MacroMove macro_moves[MAX_MACRO_MOVES];
    int count = macro_move_list(setup, &node->position, offered, macro_moves);
    for (int i = 0; i < count; i++) {
        Position next = node->position;
        Steps steps;
        steps.count = 0;
        macro_move_make(setup, &next, &macro_moves[i], &steps);
        TwinMask moved = mask_only(macro_moves[i].step.card);
        node->turned |= moved & finder->aim->turning;
        if (!cut_at_aim(finder->aim, &steps))
            add_node(finder, (Node){next, macro_moves[i], index, 0});
        else if (!(moved & turned_sooner))
            add_line(finder, index, &macro_moves[i]);
    }
}

void candidates_find(const Setup *setup, const Position *start, const Aim *aim, size_t memory,
                     Candidates *candidates) {
    size_t size = MAX_NODES * sizeof(Node);
    Finder finder = {setup, start, aim, candidates, .explored = {.memory = memory - size}};
    candidates->count = 0;
    finder.nodes = memory > size ? malloc(size) : NULL;
    if (!finder.nodes)
        return;
    Position settled = retrace(&finder, 0, &candidates->lines[0]);
    if (cut_at_aim(aim, &candidates->lines[0]))
        candidates->count = 1;
    else
        add_node(&finder, (Node){.position = settled});
    for (int i = 0; i < finder.count && candidates->count < MAX_CANDIDATES; i++)
        expand(&finder, i);
    explored_free(&finder.explored);
    free(finder.nodes);
}
