#include "ui/table/scene.h"

#include "engine/play.h"
#include "ui/draw/card_art.h"
#include "ui/table/change.h"
#include "ui/table/marks.h"
#include "ui/table/table_art.h"

/* No game has this many piles, so cards can wait here while they are in the air. */
enum { AIR_PILE = MAX_PILES - 1 };

Scene scene_of(const Variant *variant, const View *view, Viewport viewport, const Keymap *keymap) {
    return (Scene){variant,
                   *view,
                   viewport,
                   keymap,
                   .cursor = NO_PICK,
                   .held = NO_PICK,
                   .movable = NO_PICK,
                   .hint_from = NO_PICK,
                   .hint_to = NO_PICK,
                   .airborne = NO_PICK};
}

void scene_show_hint(Scene *scene, Move move) {
    const Rules *rules = scene->variant->rules;
    if (move_is_draw(move) && rules->stock_is_playable) {
        scene->hints_button = true;
    } else if (move_is_draw(move)) {
        scene->hint_from = (Pick){rules_find_pile(rules, PILE_STOCK, 0), 1};
    } else {
        scene->hint_from = (Pick){move.from, move.count};
        scene->hint_to = (Pick){move.to, 1};
    }
}

void scene_glide(Scene *scene, const View *before, int percent) {
    scene->shows = SHOWS_GLIDE;
    scene->before = *before;
    scene->percent = percent;
    scene->held = scene->airborne = scene->hint_from = scene->hint_to = NO_PICK;
}

void scene_mark_change(Scene *scene, const View *before) {
    scene->shows = SHOWS_LAST_MOVE;
    scene->before = *before;
}

bool scene_is_target(const Scene *scene, int pile) {
    Pick held = scene->held;
    Move move;
    if (held.pile == NO_PILE)
        return pile == scene->hint_to.pile;
    return !play_fit(scene->variant, &scene->view.board, held.pile, pile, held.depth, &move) &&
           move.to == pile && (scene->airborne.pile == NO_PILE || move.count == held.depth);
}

Pen scene_felt_pen(void) {
    return pen_styled(pen_of(ROLE_CURSOR, ROLE_FELT), STYLE_BOLD);
}

static void paint_in_air(Canvas *canvas, const Look *look, Rect rect, Card card, Role paper) {
    if (card == NO_CARD)
        card_art_back(canvas, look, rect, ROLE_BACK, COVER_NONE, 0);
    else
        card_art_face(canvas, look, rect, card, paper, COVER_NONE);
    card_art_edges(canvas, look, rect);
}

static void paint_gliding(const Scene *scene, const Look *look, Canvas *canvas) {
    Change change;
    change_between(&scene->before, &scene->view, &change);
    View table = scene->view;
    for (int pile = 0; pile < scene->variant->rules->pile_count; pile++)
        board_transfer(&table.board, pile, AIR_PILE, change.arrived[pile]);
    Layout start, now, end;
    layout_table(scene->variant, &scene->before, scene->viewport, &start);
    layout_part(scene->variant, &scene->view, &table, scene->viewport, &now);
    layout_table(scene->variant, &scene->view, scene->viewport, &end);

    table_art_paint(scene, &table, &now, look, canvas);
    marks_paint(scene, &end, look, canvas);
    for (const Journey *trip = change.journeys; trip < change.journeys + change.count; trip++) {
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
    table_art_paint(scene, &table, &layout, look, canvas);
    marks_paint(scene, &layout, look, canvas);

    if (scene->airborne.pile == NO_PILE)
        return;
    Rect base = layout.bases[scene->airborne.pile];
    Rect dragged = {scene->air_x, scene->air_y, base.width, base.height};
    for (int depth = board_count(&table.board, AIR_PILE); depth > 0; depth--, dragged.y++)
        paint_in_air(canvas, look, dragged, board_lead(&table.board, AIR_PILE, depth), ROLE_HELD);
}

void scene_paint(const Scene *scene, const Look *look, Canvas *canvas) {
    if (scene->shows == SHOWS_GLIDE)
        paint_gliding(scene, look, canvas);
    else
        paint_at_rest(scene, look, canvas);
}
