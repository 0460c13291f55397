/* Painting the table: the cards, and the marks that show what the player is doing with them. */
#pragma once

#include "ui/draw/look.h"
#include "ui/input/keymap.h"
#include "ui/table/cursor.h"
#include "ui/table/layout.h"

typedef struct {
    const Variant *variant;
    View view;
    Viewport viewport;
    const Keymap *keymap;
    Pick cursor;
    Pick held;
    Pick hint_from, hint_to;
    bool hints_button; /* the hint is to draw, where that is done with a button */
    Pick airborne;     /* cards that are off their pile, with their first one at the cell below */
    int air_x, air_y;
} Scene;

/* A scene with no marks. */
Scene scene_of(const Variant *variant, const View *view, Viewport viewport, const Keymap *keymap);

/* Paints on a canvas that is already felt. */
void scene_paint(const Scene *scene, const Look *look, Canvas *canvas);

/* The pen of bare felt. It has the cursor's ink, so a step of the cursor changes no colour. */
Pen scene_felt_pen(void);
