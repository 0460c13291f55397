#include "ui/table/scene.h"

#include "engine/play.h"
#include "ui/draw/card_art.h"
#include "ui/table/change.h"
#include "ui/table/marks.h"

#include <ctype.h>
#include <stdio.h>

/* No game has this many piles, so cards can wait here while they are in the air. */
enum { AIR_PILE = MAX_PILES - 1 };

typedef struct {
    const Scene *scene;
    const Rules *rules;
    const Look *look;
    Canvas *canvas;
    View table; /* the view without the airborne cards */
    Layout layout;
} Painter;

Scene scene_of(const Variant *variant, const View *view, Viewport viewport, const Keymap *keymap) {
    return (Scene){variant,
                   *view,
                   viewport,
                   keymap,
                   .cursor = NO_PICK,
                   .held = NO_PICK,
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

static bool is_picked(Pick pick, const Place *place) {
    return place->pile == pick.pile && place->depth <= pick.depth;
}

static Role paper_of(const Painter *painter, const Place *place, Role usual) {
    const Scene *scene = painter->scene;
    if (scene->airborne.pile == NO_PILE && is_picked(scene->held, place))
        return ROLE_HELD;
    if (place->depth <= 1 && scene_is_target(scene, place->pile))
        return ROLE_LANDING;
    return is_picked(scene->hint_from, place) ? ROLE_HINT : usual;
}

static void paint_face(const Painter *painter, const Place *place) {
    const Pile *about = &painter->rules->piles[place->pile];
    Cover cover = COVER_NONE;
    Role paper = ROLE_CARD;
    int liftable = painter->rules->liftable(&painter->table.board, place->pile);
    if (about->kind == PILE_COLUMN && place->depth > 1) {
        cover = COVER_STACKED;
        paper = place->depth > liftable ? ROLE_SHADE : ROLE_CARD;
    } else if (about->kind == PILE_WASTE && place->depth > 1) {
        cover = COVER_FANNED;
        paper = place->depth == 2 ? ROLE_SHADE : ROLE_DEEP_SHADE;
    } else if (about->kind == PILE_SPOT && !liftable) {
        cover = COVER_BLOCKED;
        paper = about->row % 2 ? ROLE_SHADE : ROLE_DEEP_SHADE;
    } else if (about->kind == PILE_DISCARD) {
        cover = COVER_BLOCKED;
        paper = ROLE_DEEP_SHADE;
    }
    Card card = board_lead(&painter->table.board, place->pile, place->depth);
    card_art_face(painter->canvas, painter->look, place->rect, card,
                  paper_of(painter, place, paper), cover);
}

static void paint_back(const Painter *painter, const Place *place) {
    const Pile *about = &painter->rules->piles[place->pile];
    bool stacked = about->kind == PILE_COLUMN && place->depth > 1;
    bool counted = about->kind == PILE_STOCK || place->count > 1;
    Role paper = about->kind == PILE_SPOT && about->row % 2 ? ROLE_BACK_SHADE : ROLE_BACK;
    card_art_back(painter->canvas, painter->look, place->rect, paper,
                  stacked ? COVER_STACKED : COVER_NONE, counted ? place->count : 0);
}

static void paint_slot(const Painter *painter, const Place *place) {
    const Pile *about = &painter->rules->piles[place->pile];
    KeyName key =
        keymap_key_name(painter->scene->keymap, action_for_pile(painter->rules, place->pile));
    char small_key[] = {(char)tolower(key.text[0]), 0}; /* unlike an ASCII suit */
    const char *mark = "";
    if (about->kind == PILE_FOUNDATION)
        mark = suit_glyph((Suit)(about->number % SUIT_COUNT));
    else if (about->kind == PILE_DISCARD ||
             (about->kind == PILE_COLUMN && painter->rules->kings_only))
        mark = "K";
    else if (about->kind == PILE_CELL && !painter->layout.has_margin && !key.text[1])
        mark = small_key;
    else if (about->kind == PILE_STOCK &&
             play_check(painter->scene->variant, &painter->scene->view.board, move_draw()))
        mark = "x";
    else if (about->kind == PILE_STOCK)
        mark = place->rect.width >= 7 ? "again" : "O";
    card_art_slot(painter->canvas, painter->look, place->rect, paper_of(painter, place, ROLE_FELT),
                  mark);
}

static void paint_draw_button(const Painter *painter, const Place *place) {
    char label[32];
    Pen pen = painter->scene->hints_button ? pen_of(ROLE_CHOICE_TEXT, ROLE_CHOICE)
                                           : pen_of(ROLE_STRONG, ROLE_PANEL);
    bool roomy = place->rect.width >= 16;
    snprintf(label, sizeof label, "[%s] %d%s", roomy ? " Draw " : "Draw",
             board_count(&painter->scene->view.board, place->pile), roomy ? " left" : "");
    canvas_fill(painter->canvas, place->rect, ' ', pen);
    canvas_write_centred(painter->canvas, place->rect, place->rect.y, label, pen);
}

static void paint_place(const Painter *painter, const Place *place) {
    switch (place->kind) {
    case PLACE_SLOT:
        paint_slot(painter, place);
        break;
    case PLACE_FACE:
        paint_face(painter, place);
        break;
    case PLACE_BACK:
        paint_back(painter, place);
        break;
    case PLACE_FOLD:
        card_art_fold(painter->canvas, painter->look, place->rect,
                      paper_of(painter, place, ROLE_SHADE), place->count);
        break;
    case PLACE_DRAW_BUTTON:
        paint_draw_button(painter, place);
        break;
    }
    if (rules_pile_kind(painter->rules, place->pile) == PILE_SPOT)
        card_art_edges(painter->canvas, painter->look, place->rect);
}

/* The key that goes straight to a pile: below a free spot, and above anything else. */
static void paint_key(const Painter *painter, int pile) {
    const Pile *about = &painter->rules->piles[pile];
    Action action = action_for_pile(painter->rules, pile);
    if (about->kind == PILE_STOCK && !painter->rules->stock_is_playable)
        action = ACTION_DRAW;
    Rect base = painter->layout.bases[pile];
    KeyName key = keymap_key_name(painter->scene->keymap, action);
    bool has_row = about->row > 0 || about->kind == PILE_SPOT || painter->layout.has_margin;
    if (has_row && !key.text[1] &&
        cursor_visits(painter->scene->variant, &painter->scene->view, pile))
        canvas_write_centred(painter->canvas, base,
                             about->kind == PILE_SPOT ? base.y + base.height : base.y - 1, key.text,
                             pen_styled(pen_of(ROLE_OUTLINE, ROLE_FELT), STYLE_BOLD));
}

/* A line sets the foundations apart from a pile of another kind that stands right beside them. */
static void paint_divider(const Painter *painter) {
    int first = rules_find_pile(painter->rules, PILE_FOUNDATION, 0);
    if (first == NO_PILE || painter->look->theme->lean)
        return;
    const Pile *foundation = &painter->rules->piles[first];
    for (int pile = 0; pile < painter->rules->pile_count; pile++) {
        const Pile *about = &painter->rules->piles[pile];
        Rect beside = painter->layout.bases[pile];
        int x = (beside.x + beside.width + painter->layout.bases[first].x) / 2;
        if (about->row == foundation->row && about->x == foundation->x - 2)
            canvas_fill(painter->canvas, (Rect){x, beside.y, 1, beside.height}, U'│',
                        pen_styled(pen_of(ROLE_OUTLINE, ROLE_FELT), STYLE_BOLD));
    }
}

static void paint_table(Painter *painter) {
    layout_table(painter->scene->variant, &painter->table, painter->scene->viewport,
                 &painter->layout);
    for (int i = 0; i < painter->layout.count; i++)
        paint_place(painter, &painter->layout.places[i]);
    for (int pile = 0; pile < painter->rules->pile_count; pile++)
        paint_key(painter, pile);
    paint_divider(painter);
}

static void paint_in_air(const Painter *painter, Rect rect, Card card, Role paper) {
    if (card == NO_CARD)
        card_art_back(painter->canvas, painter->look, rect, ROLE_BACK, COVER_NONE, 0);
    else
        card_art_face(painter->canvas, painter->look, rect, card, paper, COVER_NONE);
    card_art_edges(painter->canvas, painter->look, rect);
}

static void paint_dragged(const Painter *painter) {
    const Scene *scene = painter->scene;
    Rect rect = painter->layout.bases[scene->airborne.pile];
    rect.x = scene->air_x;
    rect.y = scene->air_y;
    for (int depth = scene->airborne.depth; depth > 0; depth--, rect.y++)
        paint_in_air(painter, rect, board_lead(&painter->table.board, AIR_PILE, depth), ROLE_HELD);
}

static void paint_gliding(Painter *painter) {
    const Scene *scene = painter->scene;
    Change change;
    change_between(&scene->before, &scene->view, &change);
    for (int pile = 0; pile < painter->rules->pile_count; pile++)
        board_transfer(&painter->table.board, pile, AIR_PILE, change.arrived[pile]);
    paint_table(painter);

    Layout start, end;
    layout_table(scene->variant, &scene->before, scene->viewport, &start);
    layout_table(scene->variant, &scene->view, scene->viewport, &end);
    marks_paint(scene, &end, painter->look, painter->canvas);
    for (const Journey *trip = change.journeys; trip < change.journeys + change.count; trip++) {
        Rect rect = layout_card(&start, trip->from.pile, trip->from.depth);
        Rect goal = layout_card(&end, trip->to.pile, trip->to.depth);
        rect.x = goal.x + (rect.x - goal.x) * (100 - scene->percent) / 100;
        rect.y = goal.y + (rect.y - goal.y) * (100 - scene->percent) / 100;
        paint_in_air(painter, rect, board_lead(&scene->view.board, trip->to.pile, trip->to.depth),
                     ROLE_CARD);
    }
}

void scene_paint(const Scene *scene, const Look *look, Canvas *canvas) {
    Painter painter = {.scene = scene,
                       .rules = scene->variant->rules,
                       .look = look,
                       .canvas = canvas,
                       .table = scene->view};
    if (scene->shows == SHOWS_GLIDE) {
        paint_gliding(&painter);
        return;
    }
    if (scene->airborne.pile != NO_PILE)
        board_transfer(&painter.table.board, scene->airborne.pile, AIR_PILE, scene->airborne.depth);
    paint_table(&painter);
    marks_paint(scene, &painter.layout, look, canvas);
    if (scene->airborne.pile != NO_PILE)
        paint_dragged(&painter);
}
