/* The kinds of pile, and the one table of what each kind means. */
#pragma once

#include <stdbool.h>

typedef enum {
    PILE_STOCK,
    PILE_WASTE,
    PILE_RESERVE,    /* dealt at the start; only its top card shows */
    PILE_FOUNDATION, /* one suit, in the order of board_rank; its number, modulo 4, is the suit */
    PILE_CELL,
    PILE_COLUMN,
    PILE_SPOT,    /* a place for one card in a pyramid or a peak */
    PILE_DISCARD, /* cards that have left play */
    PILE_RUNS,    /* whole runs that have left play, 13 cards each */
} PileKind;

typedef struct {
    PileKind kind;
    int number; /* among the piles of its kind, from 0 */
    int x;      /* in half cards from the left */
    int row;    /* rows of spots overlap; any other pile lies clear of the rows above */
} Pile;

typedef struct {
    const char *name;   /* for people, marked: "the waste"; or as typed before a number: "column" */
    const char *group;  /* all of them, in line mode: "columns" */
    const char *letter; /* in the notation, before any number; NULL if moves never name it */
    bool numbered;
    bool tableau;  /* among the main piles, rather than beside them */
    bool spread;   /* every face-up card can be read */
    bool alike;    /* the rules treat all piles of the kind the same */
    bool source;   /* cards never go back, so playing one from it is progress */
    bool finished; /* a card that cannot be lifted from it has left play */
    bool passive;  /* the player never points at it */
} PileTraits;

extern const PileTraits PILE_TRAITS[];
