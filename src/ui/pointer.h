/* The mouse on the table: clicks, double-clicks, and drag and drop. It works the hand, and like the
 * hand it only returns an Intent. */
#pragma once

#include "ui/hand.h"
#include "ui/input/event.h"
#include "ui/table/scene.h"

/* What a press of the left button will do if it is released where it began. */
typedef enum {
    CLICK_KEEPS,
    CLICK_PUTS_BACK,
    CLICK_DROPS,
    CLICK_SENDS,
    CLICK_PLAYS_HINT,
    CLICK_NEVER /* it has become a drag */
} Click;

/* For the second press of a double-click, what the first one did to the cards beneath. */
typedef enum { FIRST_CHANGED_NOTHING, FIRST_DROPPED, FIRST_PLAYED } FirstClick;

typedef struct {
    int x, y;
    int64_t at;
    unsigned revision; /* of the session, before it */
    Pick picked;       /* the cards that it picked up */
    bool in_dialog;
    bool can_double; /* the next press may make a double-click of it */
} Press;

/* Starts zeroed. */
typedef struct {
    bool gripping; /* the button went down on the held cards */
    bool dragging; /* and has moved since */
    int x, y;
    int grip_x, grip_y; /* from the held cards' corner */
    Press press;        /* the latest */
    Click click;
    FirstClick first;
    Pick doubled; /* what the press just before it picked up */
} Pointer;

/* What the player sees under the mouse. */
typedef struct {
    Layout layout;
    const Move *hint; /* or NULL */
    Rect hint_words;
} Surface;

/* Call with every press and key, whichever screen gets it, and before that does. */
void pointer_note(Pointer *pointer, const Event *event, int64_t now, unsigned revision,
                  bool in_dialog);

Intent pointer_input(Pointer *pointer, Hand *hand, const Surface *surface, const Event *event);

/* Adds the cursor and the cards that are held, dragged or just sent to the hand's scene. */
void pointer_mark_scene(const Pointer *pointer, const Hand *hand, Scene *scene);
