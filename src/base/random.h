/* Random numbers. Numbered deals depend on every detail here, so none of it may change. */
#pragma once

#include <stdint.h>

/* Any supplier of uniform 64-bit words. */
typedef struct {
    uint64_t (*next)(void *context);
    void *context;
} RandomSource;

/* A seeded generator: Steele, Lea and Flood's SplitMix64. Any state is a valid seed. */
typedef struct {
    uint64_t state;
} Rng;

/* SplitMix64's finaliser: a bijection that also serves as a hash. */
static inline uint64_t mix64(uint64_t word) {
    word = (word ^ (word >> 30)) * 0xBF58476D1CE4E5B9U;
    word = (word ^ (word >> 27)) * 0x94D049BB133111EBU;
    return word ^ (word >> 31);
}

static inline uint64_t rng_next(Rng *rng) {
    return mix64(rng->state += 0x9E3779B97F4A7C15U);
}

/* The source borrows `rng`. */
RandomSource rng_source(Rng *rng);

/* Uniform from 0 to bound - 1, without modulo bias. */
int random_below(RandomSource source, int bound);
int rng_below(Rng *rng, int bound);

/* Fisher-Yates: every order is equally likely. */
void random_shuffle(RandomSource source, uint8_t *items, int count);
