/* Screens, and what they share. The table lies at the bottom of a stack, and the screen on top gets
 * the input. Each kind of screen is a file in this folder that fills in a ScreenType. */
#pragma once

#include "app/coach.h"
#include "ui/bars.h"
#include "ui/messages.h"
#include "ui/screens/panel.h"

enum { MAX_SCREENS = 8 };

typedef struct Context Context;
typedef struct Screen Screen;

typedef struct {
    /* Gets every event but the keys that quit, suspend and repaint. `action` is what the key is
     * bound to; a click on the screen's key bar comes as key 0 with its button's action. Returns an
     * action that it leaves to ui.c to perform, or ACTION_NONE. */
    Action (*input)(Context *context, Screen *screen, const Event *event, Action action);

    /* Paints on bare felt or, if it is a dialog, on the screen beneath. */
    void (*paint)(const Context *context, const Screen *screen, Canvas *canvas);

    /* Gives the key bar, which is painted over the bottom row. */
    Buttons (*buttons)(const Context *context, const Screen *screen);

    /* The rest are optional. These two are called for the top screen at each turn of the loop: to
     * take in what happened without input, and for the milliseconds until the next turn, or -1. */
    void (*update)(Context *context, Screen *screen);
    int (*timeout)(const Context *context, const Screen *screen);

    /* Releases what `data` holds, however the screen comes to be closed. */
    void (*close)(Context *context, Screen *screen);

    /* Makes it a dialog: says what a zeroed panel holds. Built at each use, that is never stale. */
    void (*build)(const Context *context, const Screen *screen, Panel *panel);

    /* For a dialog: acts on the item that was chosen, and returns as `input` does. Without this,
     * an item stands for its action. */
    Action (*choose)(Context *context, Screen *screen, Command command);

    /* For a dialog with rows of choices: takes a row's new choice. */
    void (*change)(Context *context, Screen *screen, int row, int choice);

    /* Adds the lines that share what it shows, if that is not the game on the table. */
    void (*share)(const Context *context, const Screen *screen, bool ascii, Text *out);

    Action closed_by; /* for a dialog: the key that opened it, if that closes it too */

    bool borrows_data;  /* from a screen beneath, so it is not freed */
    bool takes_letters; /* so that no letter quits */
    bool hides_cards;   /* of the game in progress, so that its clock stops */
    bool frees_mouse;   /* so that a drag selects its text */
} ScreenType;

struct Screen {
    const ScreenType *type;
    int64_t opened_at;
    PanelState panel; /* of a dialog */
    void *data;
};

/* What every screen works with. Whatever else one needs, it keeps in its own data. */
struct Context {
    Session *session;
    Coach coach;
    Window window;
    Messages messages;
    Screen screens[MAX_SCREENS];
    int screen_count;
    int64_t now;       /* may not go backward */
    int today;         /* days since 1970-01-01 */
    int first_weekday; /* as in a Date */
};

/* Opens a screen, and will free its `data` unless that is borrowed. No type is open twice: the
 * older one closes first, with all above it. */
Screen *stack_push(Context *context, const ScreenType *type, void *data);

/* These close the top screen, and all screens, but never the table. */
void stack_pop(Context *context);
void stack_clear(Context *context);

static inline const Screen *stack_top(const Context *context) {
    return &context->screens[context->screen_count - 1];
}

static inline bool stack_table_is_top(const Context *context) {
    return context->screen_count == 1;
}

/* Whether the player can study the game's cards. */
bool stack_shows_cards(const Context *context);

/* Paints the top screen, and under a dialog the nearest screen that is not one. */
void stack_paint(const Context *context, Canvas *canvas);
