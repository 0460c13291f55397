#include "prove/search/search.h"

#include "base/random.h"
#include "prove/search/frontier.h"

#include <assert.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { MOVES_BETWEEN_STOP_CHECKS = 1024, FIRST_SLOT_COUNT = 512, WORD = sizeof(uint64_t) };

/* A state that has been reached, and how. */
typedef struct {
    Edge edge;        /* the parent is NO_ITEM at the start */
    uint64_t state[]; /* words, to suit the alignment of any state */
} Node;

/* Whole keys are compared: the hash only says where to look. */
typedef struct {
    uint32_t hash, node;
} Slot;

typedef enum { VISIT_NEW, VISIT_KNOWN, VISIT_NO_MEMORY } Visit;

struct Search {
    const SearchGame *game;
    const void *context;
    Pool nodes;
    Slot *slots;
    size_t slot_count; /* a power of two */
    Frontier frontier;
    bool out_of_memory;
    uint32_t nearest; /* the first node at the least distance */
    int distance;
};

static const Node *node_at(const Search *search, uint32_t number) {
    return pool_item(&search->nodes, number);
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

static bool grow_slots(Search *search) {
    size_t count = search->slot_count ? search->slot_count * 2 : FIRST_SLOT_COUNT;
    Slot *slots = allowance_take(search->nodes.allowance, count * sizeof *slots);
    if (!slots)
        return false;
    for (size_t old = 0; old < search->slot_count; old++) {
        if (search->slots[old].node == NO_ITEM)
            continue;
        size_t at = search->slots[old].hash & (count - 1);
        while (slots[at].node != NO_ITEM)
            at = (at + 1) & (count - 1);
        slots[at] = search->slots[old];
    }
    allowance_give_back(search->nodes.allowance, search->slots, search->slot_count * sizeof *slots);
    search->slots = slots;
    search->slot_count = count;
    return true;
}

/* The key is in `room` or in the state. */
static const void *key_of(const Search *search, const void *state, uint8_t *room) {
    if (!search->game->make_key)
        return state;
    search->game->make_key(search->context, state, room);
    return room;
}

/* The slot that holds the key, or else the empty one where it belongs. */
static Slot *find_slot(const Search *search, const void *key, uint32_t hash) {
    uint8_t room[MAX_STATE_SIZE];
    for (size_t at = hash;; at++) {
        Slot *slot = &search->slots[at & (search->slot_count - 1)];
        if (slot->node == NO_ITEM ||
            (slot->hash == hash && memcmp(key_of(search, node_at(search, slot->node)->state, room),
                                          key, search->game->key_size) == 0))
            return slot;
    }
}

/* A new state becomes the last node. */
static Visit add_node(Search *search, const void *state, Edge edge) {
    const SearchGame *game = search->game;
    if (search->nodes.count >= search->slot_count / 4 * 3 && !grow_slots(search))
        return VISIT_NO_MEMORY;
    uint8_t room[MAX_STATE_SIZE];
    const void *key = key_of(search, state, room);
    uint32_t hash = hash_key(key, game->key_size);
    Slot *slot = find_slot(search, key, hash);
    if (slot->node != NO_ITEM &&
        !(game->improves && game->improves(state, node_at(search, slot->node)->state)))
        return VISIT_KNOWN;

    uint32_t number = pool_add(&search->nodes);
    if (number == NO_ITEM)
        return VISIT_NO_MEMORY;
    Node *node = pool_item(&search->nodes, number);
    node->edge = edge;
    memcpy(node->state, state, game->state_size);
    *slot = (Slot){hash, number};
    return VISIT_NEW;
}

void search_offer(Search *search, Move move, int stage, int cost) {
    Edge edge = {search->nodes.count, move};
    if (!frontier_add(&search->frontier, edge, stage, cost))
        search->out_of_memory = true;
}

/* Expands the state if it is new, and says whether it was. */
static bool visit(Search *search, const void *state, Edge edge) {
    Visit outcome = add_node(search, state, edge);
    search->out_of_memory |= outcome == VISIT_NO_MEMORY;
    if (outcome != VISIT_NEW)
        return false;
    int distance = search->game->expand(search, search->context, state);
    if (distance < search->distance) {
        search->distance = distance;
        search->nearest = search->nodes.count;
    }
    return true;
}

static bool has_lost_patience(const Search *search) {
    uint32_t patience = search->game->patience;
    return patience > 0 && search->nodes.count - search->nearest >= patience;
}

static Verdict explore(Search *search, const void *start, const Budget *budget) {
    if (budget->positions == 0)
        return VERDICT_UNKNOWN;
    visit(search, start, (Edge){.parent = NO_ITEM});
    int stage = 0;
    for (uint64_t tried = 0; search->distance > 0; tried++) {
        if (search->out_of_memory)
            return VERDICT_UNKNOWN;
        Edge edge;
        if (!frontier_take(&search->frontier, &stage, &edge))
            return VERDICT_UNWINNABLE;
        if (search->nodes.count >= budget->positions || has_lost_patience(search) ||
            (tried % MOVES_BETWEEN_STOP_CHECKS == 0 && budget_stopped(budget)))
            return VERDICT_UNKNOWN;

        uint64_t state[MAX_STATE_SIZE / sizeof(uint64_t)];
        memcpy(state, node_at(search, edge.parent)->state, search->game->state_size);
        search->game->apply(search->context, state, edge.move);
        /* A move to a known state does not use up the stage's turn. */
        stage += visit(search, state, edge);
    }
    return VERDICT_WINNABLE;
}

static MoveList line_to(const Search *search, uint32_t number) {
    MoveList line = {0};
    while (number != NO_ITEM) {
        Edge edge = node_at(search, number)->edge;
        if (edge.parent != NO_ITEM)
            move_list_add(&line, edge.move);
        number = edge.parent;
    }
    for (int first = 0, last = line.count - 1; first < last; first++, last--) {
        Move move = line.items[first];
        line.items[first] = line.items[last];
        line.items[last] = move;
    }
    return line;
}

MoveList search_line(const Search *search) {
    return line_to(search, search->nodes.count);
}

Solution search_run(const SearchGame *game, const void *context, const void *start,
                    const Budget *budget) {
    assert(game->key_size >= sizeof(uint64_t) && game->state_size <= MAX_STATE_SIZE);
    Allowance allowance = {.bytes_left = budget->memory};
    size_t node_size = sizeof(Node) + (game->state_size + WORD - 1) / WORD * WORD;
    Search search = {
        game, context, {.allowance = &allowance, .item_size = node_size}, .distance = INT_MAX};
    Verdict verdict = frontier_init(&search.frontier, game->stages, game->costs, &allowance)
                          ? explore(&search, start, budget)
                          : VERDICT_UNKNOWN;
    Solution solution = {verdict, line_to(&search, search.nearest), search.nodes.count};
    frontier_free(&search.frontier);
    pool_free(&search.nodes);
    free(search.slots);
    return solution;
}
