/* A box with text, rows and buttons, none of which it knows the meaning of. Whatever is too wide
 * for it wraps, and whatever is too tall scrolls. */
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

typedef struct {
    bool is_button;
    Command command;
    Text label;
    Text detail; /* at the right of a row */
    int hotkey;  /* of its own, or 0 */
    Choices choices;
    bool previews;   /* a first click only selects it */
    bool starts_set; /* a blank row comes before it, if there is room */
    Rect rect;       /* set by panel_arrange; a row's is given as if unscrolled */
} Item;

typedef enum {
    PANEL_CENTRED,
    PANEL_AT_SIDE, /* leaves the table in sight */
    PANEL_DOCKED,  /* as wide as the screen, at its bottom, under a rule */
    PANEL_PAGE,    /* fills its area, with no frame and no title */
} PanelStyle;

/* What lasts from one frame to the next. */
typedef struct {
    int selected, scroll;
} PanelState;

/* From the top: a picture, the body, the rows and the buttons. */
typedef struct {
    PanelStyle style;
    Rect area;         /* of a page; any other panel has the screen between its bars */
    const char *title; /* must outlive the panel */
    int picture_rows;  /* left blank for the owner to paint */
    Text body;         /* with tones */
    Item items[MAX_ITEMS];
    int count;
    int wanted_width; /* of the contents */
    bool insistent;   /* a click outside does not close it */
    PanelState state; /* panel_arrange brings it within bounds */

    /* Set by panel_arrange. */
    Rect frame, picture, page; /* the page scrolls over the body and the rows */
    int content_height;
} Panel;

void panel_begin(Panel *panel, const char *title, int wanted_width);

/* Rows are added before buttons. */
Item *panel_add_row(Panel *panel, Command command, const char *label, const char *detail);
Item *panel_add_button(Panel *panel, Command command, const char *label);
void panel_free(Panel *panel);

/* The width that the contents get on a screen. */
int panel_content_width(int wanted, int screen_width);

void panel_arrange(Panel *panel, int screen_width, int screen_height);

/* The rest need an arranged panel. */
static inline bool panel_scrolls(const Panel *panel) {
    return panel->content_height > panel->page.height;
}

/* Moves the selection or scrolls, for an action that navigates. */
void panel_navigate(Panel *panel, Action action);

/* The item at a cell, or -1. */
int panel_item_at(const Panel *panel, int x, int y);

/* A selection of -1 shows none. */
void panel_paint(const Panel *panel, Canvas *canvas);
