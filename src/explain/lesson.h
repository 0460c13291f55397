/* What a mistake cost, found by trying the better line after it: the first move of that line which
 * can no longer be made shows what the mistake took away. It reads no hidden card. */
#pragma once

#include "engine/view.h"

enum { MAX_LINE_MOVES = 48 };

/* Moves that end with the first one that shows a new card, so that a player could make them
 * whatever the unseen cards are. A longer line is cut short. */
typedef struct {
    Move moves[MAX_LINE_MOVES];
    int count;
} Line;

typedef enum {
    HARM_UNKNOWN,      /* the better line is all there is to show */
    HARM_BURIES,       /* it puts cards on `needy`, which the line moves */
    HARM_COVERS,       /* it covers `place`, on which the line puts `needy` */
    HARM_TAKES_AWAY,   /* it takes `place` from its pile, though the line plays `needy` */
    HARM_FILLS_COLUMN, /* it fills an empty column, without which `needy` cannot move */
    HARM_FILLS_CELL,   /* the same, for a cell */
    HARM_SHIFTS_STOCK, /* the line's draws no longer bring up `needy` */

    /* Where nothing stops the better line, which leaves this move until more cards are seen. */
    HARM_COMMITS_COLUMN, /* it fills an empty column */
} Harm;

typedef struct {
    Harm harm;
    Card needy, place;
    bool only_place; /* `needy` then has no other */
    int step;        /* the move of the line that is prevented, from 0 */
} Lesson;

Lesson lesson_find(const Variant *variant, const View *before, Move mistake, const Line *better);
