#include "ui/table/marks.h"

#include "ui/table/change.h"

enum { SIGN_HELD = '*', SIGN_TARGET = '+', SIGN_HINT = '?', SIGN_LEFT = U'↑', SIGN_CAME = U'↓' };

/* On a card's top line: past the widest name, and in the middle once that is further right. */
enum { NARROWEST_SIGNED = 4, SIGN_OFFSET = 5, CENTRED_FROM = 9 };

typedef struct {
    const Layout *layout;
    const Look *look;
    Canvas *canvas;
} Marker;

static Pen felt_pen(Role ink) {
    return pen_styled(pen_of(ink, ROLE_FELT), STYLE_BOLD);
}

/* Left of the whole pile, so as not to hide the cards of a fan. */
static int left_of(const Marker *marker, Pick pick) {
    return marker->layout->bases[pick.pile].x - 1;
}

static void paint_cursor(const Marker *marker, Pick pick) {
    if (pick.pile == NO_PILE)
        return;
    /* With few colours, bars would merge with a card that has much the same one. */
    const uint32_t *sides =
        marker->look->depth == COLOURS_RICH && !marker->look->theme->lean ? U"▐▌" : U"><";
    Rect box = layout_cards(marker->layout, pick.pile, pick.depth);
    canvas_fill(marker->canvas, (Rect){left_of(marker, pick), box.y, 1, box.height}, sides[0],
                felt_pen(ROLE_CURSOR));
    /* A lean card has one row, so the cursor takes its left side and the signs its right. */
    if (!marker->look->theme->lean)
        canvas_fill(marker->canvas, (Rect){box.x + box.width, box.y, 1, box.height}, sides[1],
                    felt_pen(ROLE_CURSOR));
}

static void paint_sign_beside(const Marker *marker, Pick pick, Rect box, uint32_t sign) {
    Pen pen = felt_pen(sign == SIGN_HELD ? ROLE_CURSOR : ROLE_TARGET);
    bool lean = marker->look->theme->lean;
    /* In a gap of one cell, a sign on the right would seem to mean the next card. */
    bool right = box.x + box.width < marker->canvas->width && (lean || marker->layout->gap > 1);
    if (right)
        canvas_put(marker->canvas, box.x + box.width, box.y, sign, pen);
    if (!right || !lean)
        canvas_put(marker->canvas, left_of(marker, pick), box.y, sign, pen);
}

/* Where tints draw the eye, the sign goes on the card's top line, and leaves the cursor whole. */
static void paint_sign(const Marker *marker, Pick pick, uint32_t sign) {
    if (pick.pile == NO_PILE)
        return;
    Rect box = layout_cards(marker->layout, pick.pile, pick.depth);
    Pen pen = canvas_cell(marker->canvas, box.x + 1, box.y).pen;
    bool centred = box.width >= CENTRED_FROM || pen.paper == ROLE_FELT;
    int x = box.x + (centred ? box.width / 2 : min_int(SIGN_OFFSET, box.width - 1));
    uint32_t under = canvas_cell(marker->canvas, x, box.y).glyph;
    if (marker->look->depth != COLOURS_RICH || marker->look->theme->lean ||
        box.width < NARROWEST_SIGNED || pick.depth == 0 || (under >= '0' && under <= '9')) {
        paint_sign_beside(marker, pick, box, sign);
        return;
    }
    if (pen.paper == ROLE_FELT)
        pen.ink = ROLE_TARGET;
    else if (pen.ink == ROLE_PATTERN)
        pen.ink = pen.paper >= ROLE_BACK ? ROLE_COUNTER : ROLE_SPADES;
    canvas_put(marker->canvas, x, box.y, sign, pen);
}

static void paint_last_move(const Marker *marker, const Scene *scene) {
    Change change;
    change_between(&scene->before, &scene->view, &change);
    for (const Journey *trip = change.journeys; trip < change.journeys + change.count; trip++)
        paint_sign(marker, (Pick){trip->from.pile, 1}, SIGN_LEFT);
    for (int pile = 0; pile < scene->variant->rules->pile_count; pile++) {
        bool column = rules_pile_traits(scene->variant->rules, pile)->spread;
        if (change.arrived[pile] > 0)
            paint_sign(marker, (Pick){pile, column ? change.arrived[pile] : 1}, SIGN_CAME);
    }
}

void marks_paint(const Scene *scene, const Layout *layout, const Look *look, Canvas *canvas) {
    Marker marker = {layout, look, canvas};
    bool dragging = scene->airborne.pile != NO_PILE;
    if (!dragging)
        paint_cursor(&marker, scene->cursor);
    if (scene->shows == SHOWS_LAST_MOVE && scene->held.pile == NO_PILE)
        paint_last_move(&marker, scene);
    for (int pile = 0; pile < scene->variant->rules->pile_count; pile++)
        if (scene_is_target(scene, pile))
            paint_sign(&marker, (Pick){pile, 1}, SIGN_TARGET);
    paint_sign(&marker, scene->movable, SIGN_CAME);
    paint_sign(&marker, scene->hint_from, SIGN_HINT);
    if (!dragging)
        paint_sign(&marker, scene->held, SIGN_HELD);
}
