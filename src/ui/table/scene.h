/* All that one frame shows of the table: the cards, and what the player is doing with them. */
#pragma once

#include "ui/input/keymap.h"
#include "ui/table/cursor.h"
#include "ui/table/layout.h"

/* What is shown of how the view came about. */
typedef enum { SHOWS_NO_CHANGE, SHOWS_GLIDE, SHOWS_LAST_MOVE } ShownChange;

typedef struct {
    const Variant *variant;
    View view;
    Viewport viewport;
    const Keymap *keymap;
    Pick cursor;
    Pick held;
    Pick movable; /* just sent to their best place, and would go on to the next */
    Pick hint_from, hint_to;
    bool hints_button; /* the hint is to draw, where that is done with a button */
    Pick airborne;     /* cards that are off their pile, with their first one at the cell below */
    int air_x, air_y;
    ShownChange shows;
    View before;
    int percent; /* of the glide */
} Scene;

/* Marks a move that is yet to be made on the view. */
void scene_show_hint(Scene *scene, Move move);

/* Each shows what has moved since an earlier view of the same deal: on its way, or with signs.
 * A glide takes away all marks but the cursor. */
void scene_glide(Scene *scene, const View *before, int percent);
void scene_mark_change(Scene *scene, const View *before);

/* Whether a pile takes the held cards, or with none held is where the hint goes. */
bool scene_is_target(const Scene *scene, int pile);
