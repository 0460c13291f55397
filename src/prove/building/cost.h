/* How far a BuildingTable looks from a win. This only orders a search, and never drops a move. */
#pragma once

#include "prove/building/moves.h"

typedef struct {
    /* What a card costs. */
    int card; /* any that is in play */
    int in_stock, in_waste, in_reserve;
    int face_down;
    int unbuilt;     /* it lies on a card that it could not be put on */
    int other_suit;  /* it is built, but on another suit */
    int over_lower;  /* it lies above a lower card */
    int rank_gap;    /* for each rank by which the lowest of those is lower */
    int over_suit;   /* above a lower card of its suit */
    int over_parent; /* above a card that it could be put on, and not built */
    int over_wanted; /* for each card beneath it that a foundation is waiting for */
    int column;      /* it starts a column */
    int low_start;   /* for each rank by which it then falls short of a King */

    /* What the table costs. */
    int no_gap;    /* no column is empty */
    int cell;      /* each that is in use */
    int last_cell; /* none is free */
    int move;      /* each that has been made */

    /* What a move costs, until it is tried. */
    int early_up;      /* a card goes up that is not safe */
    int other_column;  /* it does not dig on where the last one did */
    int finds_wanted;  /* it uncovers a card that can go up */
    int finds_movable; /* it uncovers a card that fits another column */
    int deal;
} TableWeights;

const TableWeights *table_weights(const BuildingLayout *layout);

/* The part of a column from its floor up to some card. */
typedef struct {
    CardSet faces;
    int cost;
    short wanted, unsorted; /* how many of its cards */
} Stack;

/* A table's cost, with what it takes to price its moves quickly. */
typedef struct {
    const BuildingLayout *layout;
    const TableWeights *weights;
    const BuildingTable *table;
    const TableMoves *moves;
    int cost;     /* leaving out the moves made */
    int unsorted; /* the cards that have yet to be put in a run, or to go up */
    Stack stacks[NUMBER_LIMIT];
} Pricing;

void pricing_start(Pricing *pricing, const BuildingLayout *layout, const TableWeights *weights,
                   const BuildingTable *table, const TableMoves *moves);

/* About what the table will cost after one of its moves. */
int pricing_after(const Pricing *pricing, TableMove listed);
