#include "prove/klondike/explored.h"

#include "prove/search/pool.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 1024 };

#define IN_USE ((uint32_t)1 << 31)

static uint64_t key_of(const ExploredEntry *entry) {
    return (uint64_t)entry->key_high << 32 | entry->key_low;
}

/* Where to start looking: Fibonacci hashing, whose high bits depend on the whole key. */
static size_t home_of(const Explored *explored, uint64_t key) {
    return (size_t)(key * 0x9E3779B97F4A7C15U >> __builtin_clzll(explored->capacity - 1));
}

/* The key's entry, or the unused one where it belongs. */
static ExploredEntry *find(const Explored *explored, uint64_t key) {
    for (size_t index = home_of(explored, key);; index++) {
        ExploredEntry *entry = &explored->entries[index & (explored->capacity - 1)];
        if (!entry->marks || key_of(entry) == key)
            return entry;
    }
}

static bool grow(Explored *explored) {
    Explored larger = *explored;
    larger.capacity = explored->capacity ? 2 * explored->capacity : FIRST_CAPACITY;
    Allowance allowance = {.bytes_left =
                               explored->memory - explored->capacity * sizeof(ExploredEntry)};
    larger.entries = allowance_take(&allowance, larger.capacity * sizeof(ExploredEntry));
    if (!larger.entries)
        return false;
    for (size_t i = 0; i < explored->capacity; i++)
        if (explored->entries[i].marks)
            *find(&larger, key_of(&explored->entries[i])) = explored->entries[i];
    free(explored->entries);
    *explored = larger;
    return true;
}

bool explored_mark(Explored *explored, uint64_t key, uint32_t *marks) {
    if (explored->count >= explored->capacity / 2 && !grow(explored))
        return false;
    ExploredEntry *entry = find(explored, key);
    if (!entry->marks) {
        *entry = (ExploredEntry){(uint32_t)key, (uint32_t)(key >> 32), IN_USE};
        explored->count++;
    }
    *marks &= ~entry->marks;
    entry->marks |= *marks;
    return true;
}

void explored_expect(const Explored *explored, uint64_t key) {
    __builtin_prefetch(&explored->entries[home_of(explored, key)]);
}

void explored_unmark(Explored *explored, uint64_t key, uint32_t marks) {
    find(explored, key)->marks &= ~marks;
}

void explored_clear(Explored *explored) {
    if (explored->capacity == FIRST_CAPACITY) {
        memset(explored->entries, 0, FIRST_CAPACITY * sizeof(ExploredEntry));
        explored->count = 0;
    } else {
        explored_free(explored);
    }
}

void explored_free(Explored *explored) {
    free(explored->entries);
    *explored = (Explored){.memory = explored->memory};
}
