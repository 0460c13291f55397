#include "base/memory.h"

#include <stdint.h>
#include <stdlib.h>

static void *require(void *block) {
    if (!block)
        abort();
    return block;
}

void *memory_zeroed(size_t count, size_t size) {
    return require(calloc(count ? count : 1, size));
}

void *memory_resize(void *items, size_t count, size_t size) {
    if (count > SIZE_MAX / size)
        abort();
    return require(realloc(items, (count ? count : 1) * size));
}
