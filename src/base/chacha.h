/* Bernstein's ChaCha20 as a source of random words, so that a short seed can stand for a shuffle in
 * which no card gives away another. Deal codes depend on every detail, so none may change. */
#pragma once

#include "base/random.h"

enum { CHACHA_BLOCK_WORDS = 16 };

/* Start with the seed and nothing else. It is the key's first eight bytes, lowest first; the rest
 * of the key and the nonce are 0. */
typedef struct {
    uint64_t seed;
    uint32_t words_used;
    uint32_t block[CHACHA_BLOCK_WORDS];
} ChaCha;

/* Gives the key stream, eight bytes at a time, lowest first. The source borrows `chacha`. */
RandomSource chacha_source(ChaCha *chacha);
