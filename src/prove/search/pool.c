#include "prove/search/pool.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum { HEADROOM = 4 << 20, BYTES_BETWEEN_HEADROOM_CHECKS = 1 << 19 };

/* A search that took the machine's last byte would make the next small allocation fail, on any
 * thread, and those have no way to recover. */
static bool leaves_headroom(Allowance *allowance, size_t size) {
    allowance->unchecked += size;
    if (allowance->unchecked < BYTES_BETWEEN_HEADROOM_CHECKS)
        return true;
    void *volatile trial = malloc(size + HEADROOM); /* volatile, or the compiler drops the trial */
    if (!trial)
        return false;
    free(trial);
    allowance->unchecked = 0;
    return true;
}

void *allowance_take(Allowance *allowance, size_t size) {
    if (size > allowance->bytes_left || !leaves_headroom(allowance, size))
        return NULL;
    void *block = calloc(1, size);
    if (block)
        allowance->bytes_left -= size;
    return block;
}

void allowance_give_back(Allowance *allowance, void *block, size_t size) {
    free(block);
    allowance->bytes_left += size;
}

static bool grow_block_list(Pool *pool) {
    uint32_t capacity = pool->block_capacity * 2 + 32;
    char **blocks = allowance_take(pool->allowance, capacity * sizeof *blocks);
    if (!blocks)
        return false;
    if (pool->blocks)
        memcpy(blocks, pool->blocks, pool->block_count * sizeof *blocks);
    allowance_give_back(pool->allowance, pool->blocks, pool->block_capacity * sizeof *blocks);
    pool->blocks = blocks;
    pool->block_capacity = capacity;
    return true;
}

static bool add_block(Pool *pool) {
    if (pool->block_count == pool->block_capacity && !grow_block_list(pool))
        return false;
    char *block = allowance_take(pool->allowance, POOL_BLOCK_ITEMS * pool->item_size);
    if (block)
        pool->blocks[pool->block_count++] = block;
    return block;
}

uint32_t pool_add(Pool *pool) {
    uint32_t number = pool->count + 1;
    if (number == NO_ITEM || (number / POOL_BLOCK_ITEMS == pool->block_count && !add_block(pool)))
        return NO_ITEM;
    return pool->count = number;
}

void pool_free(Pool *pool) {
    for (uint32_t i = 0; i < pool->block_count; i++)
        allowance_give_back(pool->allowance, pool->blocks[i], POOL_BLOCK_ITEMS * pool->item_size);
    allowance_give_back(pool->allowance, pool->blocks, pool->block_capacity * sizeof *pool->blocks);
}
