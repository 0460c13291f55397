/* The screens that are open. The table lies at the bottom, and the one on top gets the input. Each
 * kind of screen is a file in this folder that fills in a ScreenType. */
#pragma once

#include "ui/screens/panel.h"

enum { MAX_SCREENS = 8 };

typedef struct Screen Screen;

typedef struct {
    /* Gets every event but the keys that quit, suspend and repaint. */
    void (*input)(Ui *ui, Screen *screen, const Event *event);

    /* Paints on bare felt or, if it is a dialog, on the screen beneath. */
    void (*paint)(const Ui *ui, const Screen *screen, Canvas *canvas);

    /* Makes it a dialog: says what a zeroed panel holds. Built at each use, that is never stale. */
    void (*build)(const Ui *ui, const Screen *screen, Panel *panel);

    /* The rest are optional. These two are called for the top screen at each turn of the loop: to
     * take in what happened without input, and for the milliseconds until the next turn, or -1. */
    void (*update)(Ui *ui, Screen *screen);
    int (*timeout)(const Ui *ui, const Screen *screen);

    /* Frees `data`, however the screen comes to be closed. */
    void (*close)(Screen *screen);

    bool hides_cards; /* of the game in progress, so that its clock stops */
} ScreenType;

struct Screen {
    const ScreenType *type;
    int64_t opened_at;
    PanelState panel; /* of a dialog */
    void *data;
};

typedef struct {
    Screen items[MAX_SCREENS];
    int count;
} ScreenStack;

/* Opens a screen, which takes over `data`. No type is open twice: the older one closes first, with
 * all above it. */
Screen *stack_push(Ui *ui, const ScreenType *type, void *data);

/* Closes the top screen, unless it is the table. */
void stack_pop(Ui *ui);

/* Closes all but the table. */
void stack_clear(Ui *ui);

Screen *stack_top(Ui *ui);
bool stack_top_is(const Ui *ui, const ScreenType *type);
bool stack_holds(const Ui *ui, const ScreenType *type);

/* Whether the player can study the game's cards. */
bool stack_shows_cards(const Ui *ui);

/* Paints the top screen, and under a dialog the nearest screen that is not one. */
void stack_paint(const Ui *ui, Canvas *canvas);
