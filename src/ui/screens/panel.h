/* A box over the table with text, a list and buttons, none of which it knows the meaning of. */
#pragma once

#include "ui/input/keymap.h"
#include "ui/screens/choices.h"

enum { MAX_ITEMS = 40 };

/* What an item stands for: an action, whose key then chooses the item too, or else a value that
 * means something to its dialog. */
typedef struct {
    Action action;
    int value;
} Command;

/* Items are added in this order. Below the wide rows, two lists stand side by side. */
typedef enum { ITEM_WIDE, ITEM_LEFT, ITEM_RIGHT, ITEM_BUTTON } ItemKind;

typedef struct {
    ItemKind kind;
    Command command;
    char label[48];
    char detail[32]; /* at the right of a list's row */
    int hotkey;      /* of its own, or 0 */
    Choices choices;
    bool plays;    /* choosing it does more than take the next choice */
    bool previews; /* a first click only selects it */
    Rect rect;     /* set by panel_arrange; a list's rows are given as if unscrolled */
} Item;

typedef struct {
    char title[48];
    Text body; /* with tones */
    Item items[MAX_ITEMS];
    int count;
    int wanted_width; /* of the contents */
    bool at_side;     /* leave the table in sight */
    bool compact;     /* no spare rows, and the buttons are on the frame */
    bool insistent;   /* a click outside does not close it */

    /* Set by panel_arrange. */
    Rect frame, window; /* the window scrolls over the body and the lists */
    int content_height;
} Panel;

/* What lasts from one frame to the next. */
typedef struct {
    int selected, scroll;
} PanelState;

void panel_begin(Panel *panel, const char *title, int wanted_width);

Item *panel_add_button(Panel *panel, Command command, const char *label);
Item *panel_add(Panel *panel, ItemKind kind, Command command, const char *label,
                const char *detail);
void panel_add_choice(Item *item, const char *name, bool chosen);
void panel_free(Panel *panel);

/* The width that the contents get on a screen. */
int panel_content_width(int wanted, int screen_width);

void panel_arrange(Panel *panel, int screen_width, int screen_height);

/* The rest need an arranged panel. This one brings `state` within bounds. */
PanelState panel_clamp(const Panel *panel, PanelState state);

/* Moves the selection or scrolls, for an action that navigates. */
PanelState panel_navigate(const Panel *panel, PanelState state, Action action);

/* The item at a cell, or -1. */
int panel_item_at(const Panel *panel, PanelState state, int x, int y);

void panel_paint(const Panel *panel, PanelState state, Canvas *canvas);
