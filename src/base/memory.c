#include "base/memory.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

static void *require(void *block) {
    if (!block) {
        fputs("solitaire: out of memory\n", stderr);
        abort();
    }
    return block;
}

void *memory_zeroed(size_t count, size_t size) {
    return require(calloc(count ? count : 1, size));
}

void *memory_resize(void *items, size_t count, size_t size) {
    return require(count > SIZE_MAX / size ? NULL : realloc(items, (count ? count : 1) * size));
}
