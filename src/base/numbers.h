/* Small arithmetic. */
#pragma once

static inline int min_int(int a, int b) {
    return a < b ? a : b;
}

static inline int max_int(int a, int b) {
    return a > b ? a : b;
}

/* If the bounds cross, `low` wins. */
static inline int clamp_int(int value, int low, int high) {
    return max_int(low, min_int(value, high));
}

/* The remainder that is never negative, for stepping round a ring. */
static inline int wrap_int(int value, int size) {
    return (value % size + size) % size;
}
