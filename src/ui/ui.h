/* The full-screen game without the terminal: events and the time go in, a canvas comes out. */
#pragma once

#include "ui/screens/table.h"

/* It must stay where it is until it is closed. The owner keeps the context's `today`, and its
 * window's `glyphs` and `quick_link`, up to date. */
typedef struct {
    Context context;
    Table table;
    Action request; /* for the owner: see ui_take_request */
    Text shared;    /* the lines that were last shared, which the owner prints on quitting */
    bool mouse_down;
    bool dropping_input; /* it was meant for a position that another copy has replaced */
    struct {
        Action action;
        const ScreenType *screen;
        int x;
        int64_t at;
    } clicked; /* in the key bar, by the latest press */
} Ui;

/* `wake` is as for coach_open. The preferences must outlive the Ui. Set the size, then call
 * ui_begin. */
void ui_open(Ui *ui, Session *session, const Preferences *preferences, ColourDepth depth,
             Repertoire glyphs, void (*wake)(void));
void ui_close(Ui *ui);

void ui_resize(Ui *ui, int width, int height);

/* Does what the flags asked for. */
void ui_begin(Ui *ui, const Opening *opening, int64_t now);

void ui_input(Ui *ui, const Event *event, int64_t now);

/* Takes in what happens without input: time passing and the coach's answers. */
void ui_update(Ui *ui, int64_t now);

/* Resizes the canvas, fills it from nothing, and returns the look to show it with. */
Look ui_paint(const Ui *ui, Canvas *canvas);

/* Call after painting and before waiting: sets the coach looking for a dead end. */
void ui_rest(Ui *ui);

/* Tells the Ui that the session has followed another copy's game. Input is dropped until the next
 * ui_rest, since it was meant for the old position. */
void ui_overtaken(Ui *ui);

/* Milliseconds from one frame to the next, or -1 while nothing moves. */
int ui_frame_ms(const Ui *ui);

/* Milliseconds until the screen changes by itself, or -1. */
int ui_timeout(const Ui *ui);

/* False while the terminal should have the mouse, to select text. A click is seen to its end. */
bool ui_wants_mouse(const Ui *ui);

/* An action that only the terminal's owner can carry out, or ACTION_NONE: to quit, suspend,
 * repaint, or share by copying `shared` to the clipboard. It is held back while the mouse button is
 * down, or the release would reach the shell. */
Action ui_take_request(Ui *ui);
