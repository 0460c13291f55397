/* The positions that a search has met, each with marks for what has been tried from it. Keys are
 * kept whole, so two positions are never mistaken for each other. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint32_t key_low, key_high;
    uint32_t marks; /* the highest bit shows that the entry is in use */
} ExploredEntry;

/* Set `memory` and zero the rest. The table starts small and doubles. */
typedef struct {
    size_t memory; /* the most bytes held, even while growing */
    ExploredEntry *entries;
    size_t count, capacity;
} Explored;

/* Adds marks, of 31 bits, to a position, and leaves in `marks` those that are new. False if there
 * is no room. */
bool explored_mark(Explored *explored, uint64_t key, uint32_t *marks);

/* Starts fetching a key's entry from memory, in a table that is not empty. */
void explored_expect(const Explored *explored, uint64_t key);

/* Takes marks off a position that has them. */
void explored_unmark(Explored *explored, uint64_t key, uint32_t marks);

/* Forgets every position. */
void explored_clear(Explored *explored);

void explored_free(Explored *explored);
