/* Memory for a search: taken a little at a time, and never beyond an allowance. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* Set the first field; zero the other. */
typedef struct {
    size_t bytes_left;
    size_t unchecked; /* taken since the machine was last seen to have memory to spare */
} Allowance;

/* Zeroed memory, or NULL if the allowance has run out or the machine nearly has. */
void *allowance_take(Allowance *allowance, size_t size);
void allowance_give_back(Allowance *allowance, void *block, size_t size);

enum { POOL_BLOCK_ITEMS = 256, NO_ITEM = 0 };

/* Items of one size that never move, numbered from 1. Set the first two fields; zero the rest. */
typedef struct {
    Allowance *allowance;
    size_t item_size;
    char **blocks;
    uint32_t block_count, block_capacity;
    uint32_t count;
} Pool;

/* The number of a new item, or NO_ITEM if there is no memory. */
uint32_t pool_add(Pool *pool);

static inline void *pool_item(const Pool *pool, uint32_t number) {
    return pool->blocks[number / POOL_BLOCK_ITEMS] + number % POOL_BLOCK_ITEMS * pool->item_size;
}

void pool_free(Pool *pool);
