/* A small neural network that estimates how often good play wins, without seeing the face-down
 * cards. tests/tools/klondike_trainer.c teaches it from its own games, at draw 1 and draw 3 with
 * unlimited passes. It uses integers, so that hints are the same on every machine.
 *
 * The first layer looks at each pair of twins with its parents and children, through the same
 * weights at every rank. The second weighs the total of what the first has found. */
#pragma once

#include "solver/klondike/position.h"

enum {
    CERTAIN = 10000,   /* the chance of a sure win */
    NETWORK_ONE = 512, /* weights and sums count in these parts of 1 */
    NETWORK_WIDTH = 32,
    NETWORK_POOLING = 4, /* divides the total of the first layer */

    /* The rows of weights. An input is a row to be added to a layer's sums. */
    PAIR_INPUTS = 933,
    TABLE_INPUTS = 113,
    TABLE_ROWS = PAIR_INPUTS,                /* the table's inputs, for the first layer */
    SECOND_ROWS = TABLE_ROWS + TABLE_INPUTS, /* and for the second */
    NEURON_ROWS = SECOND_ROWS + TABLE_INPUTS,
    OUTPUT_ROW = NEURON_ROWS + NETWORK_WIDTH, /* gives the logarithm of the odds, to base 2 */
    NETWORK_ROWS,
};

typedef struct {
    uint16_t items[26];
    int count;
} InputList;

typedef struct {
    InputList table;
    InputList pairs[DECK_BITS / 2]; /* those with a card that is not home */
    int pair_count;
} Inputs;

/* For a position in which `left` has just left its column, and the card beneath is yet to show. */
void network_inputs(const Setup *setup, const Position *position, int left, Inputs *inputs);

typedef struct {
    int16_t rows[NETWORK_ROWS][NETWORK_WIDTH];
} Network;

/* In the file, each row is a line: a whole number, a space, and a character for each weight. The
 * weight is that number times the character's distance from WEIGHT_ZERO_DIGIT. */
enum { WEIGHT_ZERO_DIGIT = 'O', WEIGHT_LARGEST_DIGIT = 46 };

/* Reads data/klondike/weights.txt. */
void network_load(Network *network);

/* From 0 to CERTAIN. */
int network_chance(const Network *network, const Inputs *inputs);
