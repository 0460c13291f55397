#include "ui/table/layout.h"

#include "ui/table/column_fit.h"

static void add(Layout *layout, RegionKind kind, Rect rect, int pile, int depth, int count) {
    layout->regions[layout->count++] = (Region){kind, rect, pile, depth, count};
}

static void add_column(const View *view, int pile, Viewport viewport, int bottom, Layout *layout) {
    Rect rect = layout->bases[pile];
    int count = board_count(&view->board, pile);
    int focus =
        count - (pile == viewport.focus_pile ? clamp_int(viewport.focus_depth, 1, count) : 1);
    ColumnRoom room = {bottom - rect.y, rect.height, focus, viewport.lean};
    ColumnFit fit = column_fit(view, pile, room);
    /* One line of a large card is a sliver, so each gets two while there is room. */
    bool airy = rect.height >= LARGE_CARD_HEIGHT &&
                count + board_face_up(&view->board, pile) - 2 + rect.height < room.rows;
    for (int i = 0; i < fit.count; i++, rect.y += rect.height) {
        ColumnRow row = fit.rows[i];
        RegionKind kind = row.first < view->board.face_down[pile] ? REGION_BACK
                          : row.count > 1                         ? REGION_FOLD
                                                                  : REGION_FACE;
        rect.height = i == fit.count - 1 ? fit.last_height : 1 + (airy && kind == REGION_FACE);
        add(layout, kind, rect, pile, count - row.first, row.count);
    }
}

/* Enough for the widest name. */
static int fan_step(int card_width, bool lean) {
    return card_width < ROOMY_CARD_WIDTH ? 3
           : lean                        ? card_width - 2
                                         : max_int(card_width / 4 + 1, 4);
}

static void add_fan(int pile, int readable, bool lean, Layout *layout) {
    Rect rect = layout->bases[pile];
    for (int depth = readable; depth > 0; depth--) {
        add(layout, REGION_FACE, rect, pile, depth, 1);
        rect.x += fan_step(rect.width, lean);
    }
}

static void add_runs(const Rules *rules, const View *view, int pile, int pitch, Layout *layout) {
    Rect rect = layout->bases[pile];
    for (int first = 0; first < rules->deck_size; first += KING, rect.x += pitch) {
        int depth = max_int(board_count(&view->board, pile) - first, 0);
        add(layout, depth ? REGION_FACE : REGION_EMPTY, rect, pile, depth, depth ? KING : 0);
    }
}

static void add_pile(const Variant *variant, const View *view, int pile, Viewport viewport,
                     const Metrics *metrics, Layout *layout) {
    PileKind kind = rules_pile_kind(variant->rules, pile);
    Rect base = layout->bases[pile];
    int count = board_count(&view->board, pile);
    int readable = view_readable(variant, view, pile);
    if (kind == PILE_RUNS)
        add_runs(variant->rules, view, pile, metrics->pitch, layout);
    else if (count == 0 && kind != PILE_SPOT)
        add(layout, REGION_EMPTY, base, pile, 0, 0);
    else if (count > 0 && kind == PILE_COLUMN)
        add_column(view, pile, viewport, metrics->bottom, layout);
    else if (count > 0 && readable == 0)
        add(layout, REGION_BACK, base, pile, count, count);
    else if (count > 0 && kind != PILE_WASTE)
        add(layout, REGION_FACE, base, pile, 1, 1);
    else
        add_fan(pile, readable, viewport.lean, layout);

    if (kind == PILE_STOCK && variant->rules->stock_is_playable) {
        int width = metrics->pitch + base.width - (base.width > ROOMY_CARD_WIDTH ? 2 : 0);
        Rect button = {base.x, base.y + base.height, width, 1};
        add(layout, REGION_DRAW_BUTTON, button, pile, 0, 0);
    }
}

/* A zone takes in half of the gaps beside its pile, and a column's reaches the bottom. */
static Rect zone_of(const Layout *layout, const Pile *about, int pile, int screen_height) {
    Rect zone = layout->bases[pile];
    Rect top = layout_cards(layout, pile, 1);
    zone.width = top.x + top.width - zone.x + layout->gap;
    zone.x -= layout->gap / 2;
    if (about->kind == PILE_COLUMN) {
        zone.y--;
        zone.height = screen_height - 1 - zone.y;
    }
    return zone;
}

static bool cells_meet_foundations(const Rules *rules) {
    int cell = rules_find_pile(rules, PILE_CELL, rules_count_piles(rules, PILE_CELL) - 1);
    int foundation = rules_find_pile(rules, PILE_FOUNDATION, 0);
    return cell != NO_PILE && foundation != NO_PILE &&
           rules->piles[cell].row == rules->piles[foundation].row &&
           rules->piles[cell].x + 2 == rules->piles[foundation].x;
}

/* How far a pile stands from its place in the grid. Cells and foundations each close up, to leave a
 * space between them; the stock and the waste make room for a fan that would lack it. */
static int nudge(const Variant *variant, const Pile *about, const Metrics *metrics, bool lean) {
    int closer =
        metrics->pitch - metrics->card_width > 1 && !lean && cells_meet_foundations(variant->rules);
    if (about->kind == PILE_CELL)
        return -closer * about->number;
    if (about->kind == PILE_FOUNDATION)
        return closer * (rules_count_piles(variant->rules, PILE_FOUNDATION) - 1 - about->number);
    if (about->kind != PILE_STOCK && about->kind != PILE_WASTE)
        return 0;
    int lacking = (variant->draw - 1) * fan_step(metrics->card_width, lean) - metrics->pitch;
    return -clamp_int(lacking, 0, metrics->left - 1);
}

void layout_table(const Variant *variant, const View *view, Viewport viewport, Layout *layout) {
    layout_part(variant, view, view, viewport, layout);
}

void layout_part(const Variant *variant, const View *view, const View *table, Viewport viewport,
                 Layout *layout) {
    const Rules *rules = variant->rules;
    Metrics metrics = metrics_of(rules, view, viewport);
    *layout =
        (Layout){.gap = metrics.pitch - metrics.card_width, .has_margin = metrics.row_y[0] > 1};
    for (int pile = 0; pile < rules->pile_count; pile++) {
        const Pile *about = &rules->piles[pile];
        int x = metrics.left + about->x * metrics.pitch / 2;
        layout->bases[pile] =
            (Rect){x + nudge(variant, about, &metrics, viewport.lean), metrics.row_y[about->row],
                   metrics.card_width, metrics.row_height[about->row]};
        if (!variant_has_pile(variant, pile))
            continue;
        add_pile(variant, table, pile, viewport, &metrics, layout);
        if (about->kind != PILE_SPOT || rules_liftable(rules, &table->board, pile))
            layout->zones[pile] = zone_of(layout, about, pile, viewport.height);
    }
}

const Region *layout_region_at(const Layout *layout, int x, int y) {
    for (int i = layout->count - 1; i >= 0; i--)
        if (rect_contains(layout->regions[i].rect, x, y))
            return &layout->regions[i];
    return NULL;
}

int layout_pile_at(const Layout *layout, int x, int y) {
    const Region *region = layout_region_at(layout, x, y);
    if (region)
        return region->pile;
    for (int pile = 0; pile < MAX_PILES; pile++)
        if (rect_contains(layout->zones[pile], x, y))
            return pile;
    return NO_PILE;
}

Rect layout_cards(const Layout *layout, int pile, int depth) {
    Rect box = layout->bases[pile];
    bool found = false;
    for (const Region *region = layout->regions; region < layout->regions + layout->count;
         region++) {
        if (region->pile == pile && depth == 0 && region->kind == REGION_DRAW_BUTTON)
            return region->rect;
        if (region->pile != pile || region->count == 0 || region->depth - region->count >= depth)
            continue;
        if (!found)
            box = region->rect;
        found = true;
        box.height = region->rect.y + region->rect.height - box.y;
    }
    return box;
}

Rect layout_card(const Layout *layout, int pile, int depth) {
    Rect card = layout->bases[pile];
    for (const Region *region = layout->regions; region < layout->regions + layout->count;
         region++) {
        if (region->pile == pile && region->depth >= depth &&
            region->depth - region->count < depth) {
            card.x = region->rect.x;
            card.y = region->rect.y;
        }
    }
    return card;
}
