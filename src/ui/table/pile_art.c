#include "ui/table/pile_art.h"

#include "base/language.h"
#include "base/memory.h"
#include "engine/play.h"
#include "ui/draw/card_art.h"
#include "ui/table/journeys.h"

#include <ctype.h>

typedef struct {
    const Scene *scene;
    const Rules *rules;
    const View *table;
    const Layout *layout;
    const Look *look;
    Canvas *canvas;
    const int *just_moved; /* for each pile, how many cards are tinted as such */
} Painter;

static bool is_picked(Pick pick, const Region *region) {
    return region->pile == pick.pile && region->depth <= pick.depth;
}

static Role paper_of(const Painter *painter, const Region *region, Role usual) {
    const Scene *scene = painter->scene;
    if (scene->airborne.pile == NO_PILE && is_picked(scene->held, region))
        return ROLE_HELD;
    if (region->depth <= 1 && scene_is_target(scene, region->pile))
        return ROLE_LANDING;
    if (region->depth > 0 &&
        (region->depth <= painter->just_moved[region->pile] || is_picked(scene->movable, region)))
        return ROLE_HELD;
    return is_picked(scene->hint_from, region) ? ROLE_HINT : usual;
}

static void paint_face(const Painter *painter, const Region *region) {
    const Pile *about = &painter->rules->piles[region->pile];
    Cover cover = COVER_NONE;
    Role paper = ROLE_CARD;
    int liftable = rules_liftable(painter->rules, &painter->table->board, region->pile);
    if (about->kind == PILE_COLUMN && region->depth > 1) {
        cover = COVER_STACKED;
        paper = region->depth > liftable ? ROLE_SHADE : ROLE_CARD;
    } else if (about->kind == PILE_WASTE && region->depth > 1) {
        cover = COVER_FANNED;
        paper = region->depth == 2 ? ROLE_SHADE : ROLE_DEEP_SHADE;
    } else if (about->kind == PILE_SPOT && !liftable) {
        cover = COVER_BLOCKED;
        paper = about->row % 2 ? ROLE_SHADE : ROLE_DEEP_SHADE;
    } else if (about->kind == PILE_DISCARD) {
        cover = COVER_BLOCKED;
        paper = ROLE_DEEP_SHADE;
    }
    Card card = board_lead(&painter->table->board, region->pile, region->depth);
    card_art_face(painter->canvas, painter->look, region->rect, card,
                  paper_of(painter, region, paper), cover);
}

static void paint_back(const Painter *painter, const Region *region) {
    const Pile *about = &painter->rules->piles[region->pile];
    bool stacked = about->kind == PILE_COLUMN && region->depth > 1;
    bool counted = about->kind == PILE_STOCK || region->count > 1;
    Role paper = about->kind == PILE_SPOT && about->row % 2 ? ROLE_BACK_SHADE : ROLE_BACK;
    if (about->kind == PILE_STOCK && region->pile == painter->scene->hint_from.pile)
        paper = ROLE_HINT;
    card_art_back(painter->canvas, painter->look, region->rect, paper,
                  stacked ? COVER_STACKED : COVER_NONE, counted ? region->count : 0);
}

static void paint_empty(const Painter *painter, const Region *region) {
    const Pile *about = &painter->rules->piles[region->pile];
    KeyName key =
        keymap_key_name(painter->scene->keymap, action_for_pile(painter->rules, region->pile));
    if (!key.text[1]) /* so as not to look like a suit in ASCII */
        key.text[0] = (char)tolower((unsigned char)key.text[0]);
    /* TRANSLATORS: On an empty stock that can be turned over. Five letters fit the usual card. */
    const char *again = C_("empty stock", "again"), *mark = "";
    Suit suit = (Suit)(about->number % SUIT_COUNT);
    int base = ACE + painter->table->board.base_offset;
    const char *first = card_label(card_make(base, suit));
    if (about->kind == PILE_FOUNDATION && base == ACE)
        mark = suit_glyph(suit);
    else if (about->kind == PILE_FOUNDATION)
        mark = utf8_cells(span_of(first)) <= region->rect.width - 2 ? first : rank_label(base);
    else if ((about->kind == PILE_DISCARD && painter->rules->moves_name_cards) ||
             (about->kind == PILE_COLUMN && painter->rules->kings_only))
        mark = "K";
    else if (about->kind == PILE_CELL && !painter->layout->has_margin && key_name_is_short(key))
        mark = key.text;
    else if (about->kind == PILE_STOCK &&
             !play_is_legal(painter->scene->variant, &painter->scene->view.board, move_draw()))
        mark = "x";
    else if (about->kind == PILE_STOCK)
        mark = utf8_cells(span_of(again)) <= region->rect.width - 2 ? again : "O";
    card_art_empty(painter->canvas, painter->look, region->rect,
                   paper_of(painter, region, ROLE_FELT), mark);
}

/* The fullest label that fits. */
static Phrase word_draw_button(int left, int width) {
    const char *draw = _(ACTIONS[ACTION_DRAW].label);
    /* TRANSLATORS: A button that draws a card, and the number of cards left to draw. */
    const Phrase forms[] = {phrase_of(P_("[ Draw ] %d left", "[ Draw ] %d left", left), left),
                            phrase_of("[%s] %d", draw, left), phrase_of("%s %d", draw, left)};
    for (int i = 0; i < COUNT_OF(forms); i++)
        if (utf8_cells(span_of(forms[i].text)) <= width)
            return forms[i];
    return phrase_of("[→] %d", left);
}

static void paint_draw_button(const Painter *painter, const Region *region) {
    Pen pen = painter->scene->hints_button ? pen_of(ROLE_CHOICE_TEXT, ROLE_CHOICE)
                                           : pen_of(ROLE_STRONG, ROLE_PANEL);
    Phrase label = word_draw_button(board_count(&painter->scene->view.board, region->pile),
                                    region->rect.width);
    canvas_fill(painter->canvas, region->rect, ' ', pen);
    canvas_write_centred(painter->canvas, region->rect, region->rect.y, label.text, pen);
}

static void paint_region(const Painter *painter, const Region *region) {
    switch (region->kind) {
    case REGION_EMPTY:
        paint_empty(painter, region);
        break;
    case REGION_FACE:
        paint_face(painter, region);
        break;
    case REGION_BACK:
        paint_back(painter, region);
        break;
    case REGION_FOLD:
        card_art_fold(painter->canvas, painter->look, region->rect,
                      paper_of(painter, region, ROLE_SHADE), region->count);
        break;
    case REGION_DRAW_BUTTON:
        paint_draw_button(painter, region);
        break;
    }
    if (rules_pile_kind(painter->rules, region->pile) == PILE_SPOT)
        card_art_edges(painter->canvas, painter->look, region->rect);
}

/* The key that goes straight to a pile: below a free spot, and above anything else. */
static void paint_key(const Painter *painter, int pile) {
    const Pile *about = &painter->rules->piles[pile];
    Action action = action_for_pile(painter->rules, pile);
    if (about->kind == PILE_STOCK && !painter->rules->stock_is_playable)
        action = ACTION_DRAW;
    Rect base = painter->layout->bases[pile];
    KeyName key = keymap_key_name(painter->scene->keymap, action);
    bool has_row = about->row > 0 || about->kind == PILE_SPOT || painter->layout->has_margin;
    if (has_row && key_name_is_short(key) &&
        cursor_visits(painter->scene->variant, &painter->scene->view, pile))
        canvas_write_centred(painter->canvas, base,
                             about->kind == PILE_SPOT ? base.y + base.height : base.y - 1, key.text,
                             pen_bold(ROLE_OUTLINE, ROLE_FELT));
}

/* Below a reserve, since its top card hides how many it holds. */
static void paint_reserve_count(const Painter *painter) {
    int pile = rules_find_pile(painter->rules, PILE_RESERVE, 0);
    if (pile == NO_PILE || board_count(&painter->table->board, pile) == 0)
        return;
    Phrase count = phrase_of("(%d)", board_count(&painter->table->board, pile));
    Rect base = painter->layout->bases[pile];
    canvas_write_centred(painter->canvas, base, base.y + base.height, count.text,
                         pen_bold(ROLE_OUTLINE, ROLE_FELT));
}

/* A line sets the foundations apart from a pile of another kind that stands right beside them. */
static void paint_divider(const Painter *painter) {
    int first = rules_find_pile(painter->rules, PILE_FOUNDATION, 0);
    if (first == NO_PILE || painter->look->theme->lean)
        return;
    const Pile *foundation = &painter->rules->piles[first];
    for (int pile = 0; pile < painter->rules->pile_count; pile++) {
        const Pile *about = &painter->rules->piles[pile];
        Rect beside = painter->layout->bases[pile];
        int x = (beside.x + beside.width + painter->layout->bases[first].x) / 2;
        if (about->row == foundation->row && about->x == foundation->x - 2)
            canvas_fill(painter->canvas, (Rect){x, beside.y, 1, beside.height}, U'│',
                        pen_bold(ROLE_OUTLINE, ROLE_FELT));
    }
}

void pile_art_paint(const Scene *scene, const View *table, const Layout *layout, const Look *look,
                    Canvas *canvas) {
    /* In play, that tint would be taken to mean that the cards are still held. */
    Journeys journeys = {.count = 0};
    if (scene->shows == SHOWS_LAST_MOVE && scene->viewport.display_only)
        journeys_between(&scene->before, table, &journeys);
    Painter painter = {scene, scene->variant->rules, table, layout, look, canvas, journeys.arrived};
    for (int i = 0; i < layout->count; i++)
        paint_region(&painter, &layout->regions[i]);
    for (int pile = 0; pile < painter.rules->pile_count; pile++)
        paint_key(&painter, pile);
    paint_reserve_count(&painter);
    paint_divider(&painter);
}
