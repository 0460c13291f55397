/* Where everything on the table is: a pure function of the view and the screen's size. Painting,
 * clicking and the arrow keys all use it. */
#pragma once

#include "ui/draw/rect.h"
#include "ui/table/metrics.h"

enum { MAX_REGIONS = MAX_CARDS + MAX_PILES };

typedef enum {
    REGION_EMPTY, /* a pile with no cards */
    REGION_FACE,
    REGION_BACK,
    REGION_FOLD, /* face-up cards with no room of their own */
    REGION_DRAW_BUTTON,
} RegionKind;

/* A rectangle of the screen that shows one thing. */
typedef struct {
    RegionKind kind;
    Rect rect;
    int pile;
    int depth; /* of the first card that it stands for; the free card is at 1, an empty pile at 0 */
    int count; /* how many cards it stands for */
} Region;

typedef struct {
    Region regions[MAX_REGIONS]; /* in painting order */
    int count;
    Rect bases[MAX_PILES]; /* where each pile's first card lies */
    Rect zones[MAX_PILES]; /* where a click or a drop means that pile */
    int gap;               /* between neighbouring piles */
    bool has_margin;       /* whether there is a free row above the top piles */
} Layout;

/* The viewport is at least MIN_WIDTH by MIN_TABLE_HEIGHT. Its first and last rows stay free. */
void layout_table(const Variant *variant, const View *view, Viewport viewport, Layout *layout);

/* The same for a `table` that lacks some cards of the view, which are in the air. The piles stay
 * where the view has them. */
void layout_part(const Variant *variant, const View *view, const View *table, Viewport viewport,
                 Layout *layout);

/* The topmost region at a cell, or NULL. */
const Region *layout_region_at(const Layout *layout, int x, int y);

/* The pile whose card or zone is at a cell, or NO_PILE. */
int layout_pile_at(const Layout *layout, int x, int y);

/* The box round a pile's last `depth` cards, or its base if it has none. A stock's Draw
 * button is at depth 0. */
Rect layout_cards(const Layout *layout, int pile, int depth);

/* Where the whole of one card lies, however much of it is covered. */
Rect layout_card(const Layout *layout, int pile, int depth);
