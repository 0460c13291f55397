/* Allocation for small things, where running out of memory has no useful recovery. */
#pragma once

#include <stddef.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Returns `count` zeroed items. Aborts if there is no memory. */
void *memory_zeroed(size_t count, size_t size) __attribute__((returns_nonnull));

/* Like realloc, for `count` items. Aborts if there is no memory. */
void *memory_resize(void *items, size_t count, size_t size) __attribute__((returns_nonnull));
