#include "ui/table/table_art.h"

#include "ui/draw/card_art.h"
#include "ui/table/journeys.h"
#include "ui/table/pile_art.h"

/* No game has this many piles, so cards can wait here while they are in the air. */
enum { AIR_PILE = MAX_PILES - 1 };

enum { SIGN_HELD = '*', SIGN_TARGET = '+', SIGN_HINT = '?', SIGN_LEFT = U'↑', SIGN_CAME = U'↓' };

/* On a card's top line: past the widest name, and in the middle once that is further right. */
enum { NARROWEST_SIGNED = 4, SIGN_OFFSET = 5, CENTRED_FROM = 9 };

typedef struct {
    const Layout *layout;
    const Look *look;
    Canvas *canvas;
} Marker;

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
                pen_bold(ROLE_CURSOR, ROLE_FELT));
    /* A lean card has one row, so the cursor takes its left side and the signs its right. */
    if (!marker->look->theme->lean)
        canvas_fill(marker->canvas, (Rect){box.x + box.width, box.y, 1, box.height}, sides[1],
                    pen_bold(ROLE_CURSOR, ROLE_FELT));
}

static void paint_sign_beside(const Marker *marker, Pick pick, Rect box, uint32_t sign) {
    Pen pen = pen_bold(sign == SIGN_HELD ? ROLE_CURSOR : ROLE_TARGET, ROLE_FELT);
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
    Journeys journeys;
    journeys_between(&scene->before, &scene->view, &journeys);
    for (const Journey *trip = journeys.items; trip < journeys.items + journeys.count; trip++)
        paint_sign(marker, (Pick){trip->from.pile, 1}, SIGN_LEFT);
    for (int pile = 0; pile < scene->variant->rules->pile_count; pile++) {
        bool column = rules_pile_traits(scene->variant->rules, pile)->spread;
        if (journeys.arrived[pile] > 0)
            paint_sign(marker, (Pick){pile, column ? journeys.arrived[pile] : 1}, SIGN_CAME);
    }
}

static void paint_marks(const Scene *scene, const Layout *layout, const Look *look,
                        Canvas *canvas) {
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

Pen table_art_felt_pen(void) {
    return pen_bold(ROLE_CURSOR, ROLE_FELT);
}

static void paint_in_air(Canvas *canvas, const Look *look, Rect rect, Card card, Role paper) {
    if (card == NO_CARD)
        card_art_back(canvas, look, rect, ROLE_BACK, COVER_NONE, 0);
    else
        card_art_face(canvas, look, rect, card, paper, COVER_NONE);
    card_art_edges(canvas, look, rect);
}

static void paint_gliding(const Scene *scene, const Look *look, Canvas *canvas) {
    Journeys journeys;
    journeys_between(&scene->before, &scene->view, &journeys);
    View table = scene->view;
    for (int pile = 0; pile < scene->variant->rules->pile_count; pile++)
        board_transfer(&table.board, pile, AIR_PILE, journeys.arrived[pile]);
    Layout start, now, end;
    layout_table(scene->variant, &scene->before, scene->viewport, &start);
    layout_part(scene->variant, &scene->view, &table, scene->viewport, &now);
    layout_table(scene->variant, &scene->view, scene->viewport, &end);

    pile_art_paint(scene, &table, &now, look, canvas);
    paint_marks(scene, &end, look, canvas);
    for (const Journey *trip = journeys.items; trip < journeys.items + journeys.count; trip++) {
        Rect rect = layout_card(&start, trip->from.pile, trip->from.depth);
        Rect goal = layout_card(&end, trip->to.pile, trip->to.depth);
        rect.x = goal.x + (rect.x - goal.x) * (100 - scene->percent) / 100;
        rect.y = goal.y + (rect.y - goal.y) * (100 - scene->percent) / 100;
        Card card = board_lead(&scene->view.board, trip->to.pile, trip->to.depth);
        paint_in_air(canvas, look, rect, card, ROLE_CARD);
    }
}

static void paint_at_rest(const Scene *scene, const Look *look, Canvas *canvas) {
    View table = scene->view;
    if (scene->airborne.pile != NO_PILE)
        board_transfer(&table.board, scene->airborne.pile, AIR_PILE, scene->airborne.depth);
    Layout layout;
    layout_part(scene->variant, &scene->view, &table, scene->viewport, &layout);
    pile_art_paint(scene, &table, &layout, look, canvas);
    paint_marks(scene, &layout, look, canvas);

    if (scene->airborne.pile == NO_PILE)
        return;
    Rect base = layout.bases[scene->airborne.pile];
    Rect dragged = {scene->air_x, scene->air_y, base.width, base.height};
    for (int depth = board_count(&table.board, AIR_PILE); depth > 0; depth--, dragged.y++)
        paint_in_air(canvas, look, dragged, board_lead(&table.board, AIR_PILE, depth), ROLE_HELD);
}

void table_art_paint(const Scene *scene, const Look *look, Canvas *canvas) {
    if (scene->shows == SHOWS_GLIDE)
        paint_gliding(scene, look, canvas);
    else
        paint_at_rest(scene, look, canvas);
}
