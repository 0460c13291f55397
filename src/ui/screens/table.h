/* The game in progress, with the bars round it. It carries out what the hand and the pointer
 * intend, and shows the coach's advice. */
#pragma once

#include "ui/advice.h"
#include "ui/motion.h"
#include "ui/pointer.h"
#include "ui/screens/stack.h"

typedef struct {
    Hand hand;
    Pointer pointer;
    Advice advice;
    Motion motion;

    /* The game as the parts above last knew it. */
    unsigned revision;
    int64_t game_id;
    int played;

    Action asked;     /* ACTION_SOLVE or ACTION_GO_BACK, while the player waits for a diagnosis */
    bool dragged;     /* the latest change came from a drag, so its cards are in place already */
    int message_rows; /* that showed when the latest press began */
} Table;

/* Puts the table at the bottom of the stack. */
void table_open(Context *context, Table *table);

/* Call with every press and key, whichever screen gets it, and before that does. */
void table_note_input(const Context *context, Table *table, const Event *event, Action action);

/* Carries out an action that plays the game on the table, or asks the coach about it. */
void table_perform(Context *context, Table *table, Action action);

/* Takes in the coach's answers. */
void table_hear_coach(Context *context, Table *table);

/* Brings the cursor, the marks and the dialogs in line with the position, if it has changed. Unless
 * it was `played_here`, nothing glides and a win is not celebrated. */
void table_follow(Context *context, Table *table, bool played_here);
