#include "base/chacha.h"

#include <string.h>

enum { ROUNDS = 20, KEY_AT = 4, COUNTER_AT = 12 };

static void add_mix_rotate(uint32_t *sum, uint32_t addend, uint32_t *mixed, int bits) {
    *sum += addend;
    *mixed ^= *sum;
    *mixed = *mixed << bits | *mixed >> (32 - bits);
}

static void quarter_round(uint32_t *a, uint32_t *b, uint32_t *c, uint32_t *d) {
    add_mix_rotate(a, *b, d, 16);
    add_mix_rotate(c, *d, b, 12);
    add_mix_rotate(a, *b, d, 8);
    add_mix_rotate(c, *d, b, 7);
}

static void make_block(ChaCha *chacha) {
    uint32_t input[CHACHA_BLOCK_WORDS] = {0x61707865, 0x3320646E, 0x79622D32, 0x6B206574};
    input[KEY_AT] = (uint32_t)chacha->seed;
    input[KEY_AT + 1] = (uint32_t)(chacha->seed >> 32);
    input[COUNTER_AT] = chacha->words_used / CHACHA_BLOCK_WORDS;
    uint32_t *x = memcpy(chacha->block, input, sizeof input);
    /* The block is a square of four by four. Rounds take its columns and its diagonals in turn. */
    for (int round = 0; round < ROUNDS; round++)
        for (int i = 0, slant = round % 2; i < 4; i++)
            quarter_round(&x[i], &x[4 + (i + slant) % 4], &x[8 + (i + 2 * slant) % 4],
                          &x[12 + (i + 3 * slant) % 4]);
    for (int i = 0; i < CHACHA_BLOCK_WORDS; i++)
        x[i] += input[i];
}

static uint64_t next_word(void *context) {
    ChaCha *chacha = context;
    uint32_t at = chacha->words_used % CHACHA_BLOCK_WORDS;
    if (at == 0)
        make_block(chacha);
    chacha->words_used += 2;
    return chacha->block[at] | (uint64_t)chacha->block[at + 1] << 32;
}

RandomSource chacha_source(ChaCha *chacha) {
    return (RandomSource){next_word, chacha};
}
