/* A small neural network that judges Spider tables. tests/tools/spider_trainer.c teaches it from
 * its own games. It uses integers, so that hints are the same on every machine. */
#pragma once

#include "solver/spider/inputs.h"

/* Weights, sums and outputs count in these parts of 1. */
enum { SPIDER_ONE = 1024 };

/* Both outputs are logarithms of odds. */
typedef enum {
    SPIDER_MERIT,  /* of a win, with some credit for coming close: what play goes by */
    SPIDER_CHANCE, /* of a win alone */
    SPIDER_OUTPUTS
} SpiderOutput;

enum {
    SPIDER_WIDTH = 64,   /* the sums of the first layer, and so the weights in a row */
    SPIDER_NEURONS = 32, /* of the second layer */
    SPIDER_PHASES = 12,  /* for each number of deals left, with a blank and without */

    /* The rows: one for each input, which is added to the sums; one for each neuron, which weighs
     * the positive sums; and two for each output in each phase, which weigh sums and neurons. */
    SPIDER_NEURON_ROWS = SPIDER_INPUTS,
    SPIDER_OUTPUT_ROWS = SPIDER_NEURON_ROWS + SPIDER_NEURONS,
    SPIDER_ROWS = SPIDER_OUTPUT_ROWS + SPIDER_PHASES * SPIDER_OUTPUTS * 2,
};

typedef struct {
    int16_t rows[SPIDER_ROWS][SPIDER_WIDTH];
} SpiderNetwork;

/* In the file, each row is a line: a whole number, a space, and a character for each weight. The
 * weight is that number times the character's distance from SPIDER_ZERO_DIGIT. */
enum { SPIDER_ZERO_DIGIT = 'O', SPIDER_LARGEST_DIGIT = 46 };

/* The network of data/spider/weights.txt, which the caller frees. */
SpiderNetwork *spider_network_load(void);

/* The first of an output's two rows. */
int spider_network_output_row(const SpiderTable *table, SpiderOutput output);

/* The network learns a correction to this, so that even untrained it plays sensibly. */
int spider_network_first_guess(const SpiderTable *table, int disorder);

/* Judges a table at the moment before luck has its say: a blank is about to be seen, or else the
 * stock to be dealt. `disorder` is by SPIDER_PLAYING_WEIGHTS. */
int spider_network_judge(const SpiderNetwork *network, const SpiderSetting *setting,
                         const SpiderTable *table, int disorder, SpiderOutput output);

/* An output as a percentage, from 1 to 99. */
int spider_network_percent(int log_odds);
