#include "solver/search/visited.h"

#include "base/random.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_SLOT_COUNT = 512, WORD = sizeof(uint64_t) };

Visited visited_make(const SearchGame *game, Allowance *allowance) {
    size_t node_size = sizeof(Node) + (game->state_size + WORD - 1) / WORD * WORD;
    return (Visited){.game = game, .nodes = {.allowance = allowance, .item_size = node_size}};
}

void visited_free(Visited *visited) {
    pool_free(&visited->nodes);
    free(visited->slots);
}

static uint64_t word_at(const char *bytes) {
    uint64_t word;
    memcpy(&word, bytes, WORD);
    return word;
}

static uint32_t hash_key(const char *key, size_t size) {
    uint64_t hash = 0;
    for (size_t at = 0; at + WORD < size; at += WORD) {
        hash = (hash ^ word_at(key + at)) * 0x9E3779B97F4A7C15U;
        hash ^= hash >> 32;
    }
    return (uint32_t)mix64(hash ^ word_at(key + size - WORD));
}

static bool grow(Visited *visited) {
    size_t count = visited->slot_count ? visited->slot_count * 2 : FIRST_SLOT_COUNT;
    VisitedSlot *slots = allowance_take(visited->nodes.allowance, count * sizeof *slots);
    if (!slots)
        return false;
    for (size_t old = 0; old < visited->slot_count; old++) {
        if (visited->slots[old].node == NO_ITEM)
            continue;
        size_t at = visited->slots[old].hash & (count - 1);
        while (slots[at].node != NO_ITEM)
            at = (at + 1) & (count - 1);
        slots[at] = visited->slots[old];
    }
    allowance_give_back(visited->nodes.allowance, visited->slots,
                        visited->slot_count * sizeof *slots);
    visited->slots = slots;
    visited->slot_count = count;
    return true;
}

/* The slot that holds the key, or else the empty one where it belongs. */
static VisitedSlot *find_slot(const Visited *visited, const char *key, uint32_t hash) {
    const SearchGame *game = visited->game;
    for (size_t at = hash;; at++) {
        VisitedSlot *slot = &visited->slots[at & (visited->slot_count - 1)];
        if (slot->node == NO_ITEM ||
            (slot->hash == hash &&
             memcmp((const char *)visited_node(visited, slot->node)->state + game->key_start, key,
                    game->key_size) == 0))
            return slot;
    }
}

Visit visited_add(Visited *visited, const void *state, Edge edge) {
    const SearchGame *game = visited->game;
    if (visited->nodes.count >= visited->slot_count / 4 * 3 && !grow(visited))
        return VISIT_NO_MEMORY;
    const char *key = (const char *)state + game->key_start;
    uint32_t hash = hash_key(key, game->key_size);
    VisitedSlot *slot = find_slot(visited, key, hash);
    if (slot->node != NO_ITEM &&
        !(game->improves && game->improves(state, visited_node(visited, slot->node)->state)))
        return VISIT_KNOWN;

    uint32_t number = pool_add(&visited->nodes);
    if (number == NO_ITEM)
        return VISIT_NO_MEMORY;
    Node *node = pool_item(&visited->nodes, number);
    node->edge = edge;
    memcpy(node->state, state, game->state_size);
    *slot = (VisitedSlot){hash, number};
    return VISIT_NEW;
}
