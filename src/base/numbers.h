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

/* Of two timeouts, where -1 stands for none. */
static inline int earlier_timeout(int a, int b) {
    return a < 0 || b < 0 ? max_int(a, b) : min_int(a, b);
}
