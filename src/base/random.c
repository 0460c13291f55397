#include "base/random.h"

#include <assert.h>

static uint64_t next_seeded(void *rng) {
    return rng_next(rng);
}

RandomSource rng_source(Rng *rng) {
    return (RandomSource){next_seeded, rng};
}

int random_below(RandomSource source, int bound) {
    assert(bound > 0);
    uint64_t range = (uint64_t)bound;
    uint64_t surplus = -range % range; /* 2^64 mod range: the words that would favour low results */
    uint64_t word;
    do
        word = source.next(source.context);
    while (word < surplus);
    return (int)(word % range);
}

int rng_below(Rng *rng, int bound) {
    return random_below(rng_source(rng), bound);
}

void random_shuffle(RandomSource source, uint8_t *items, int count) {
    for (int last = count - 1; last > 0; last--) {
        int pick = random_below(source, last + 1);
        uint8_t item = items[pick];
        items[pick] = items[last];
        items[last] = item;
    }
}
