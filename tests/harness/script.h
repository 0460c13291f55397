/* Deals with a known way to win. */
#pragma once

#include "engine/deal.h"
#include "engine/notation.h"
#include "support/variants.h"

enum { MAX_SCRIPT_MOVES = 1000, RECORDED_WINS = 40 };

/* The moves assume no autoplay, and stop where the automatic finish takes over. */
typedef struct {
    const Variant *variant;
    Deal deal;
    Move moves[MAX_SCRIPT_MOVES];
    int count;
    int score;           /* at the win */
    char arguments[512]; /* that start this deal */
} Script;

/* A row of klondike-wins.tsv, with the score that it lists. */
Script script_recorded(int row);

/* The first numbered deal from `number` on that the solver wins with little effort. */
Script script_solved(VariantIndex variant, uint32_t number);

/* These cards and moves, which need not win. Among the cards of a single deck, "*3" stands for
 * three that are not named, and the rest follow at the end. */
Script script_written(VariantIndex variant, const char *cards, const char *moves);

/* The position after `played` moves. */
Board script_board(const Script *script, int played);

MoveText script_move(const Script *script, int index);

/* The moves from `first` up to `end` in the notation, one a line. Valid until the next call. */
const char *script_lines(const Script *script, int first, int end);

/* Makes the deal, with `played` moves made, the saved game of the current home. */
void script_save(const Script *script, int played);
