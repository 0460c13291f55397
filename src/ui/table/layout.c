#include "ui/table/layout.h"

#include "engine/view.h"
#include "ui/table/column_fit.h"

/* The bars, the row of labels, and Klondike's tallest column at its tightest. */
enum { ROWS_BESIDE_TOP_CARDS = 2 + 1 + 15, ROWS_BESIDE_SHOWN_CARDS = 2 + 1 + 11 };

enum { LEAN_WIDTH = 6, ROOMY_WIDTH = 6, LARGE_HEIGHT = 14, MAX_ROWS = 8 };

typedef struct {
    int card_width, card_height;
    int pitch; /* from one column's left edge to the next one's */
    int left;
    int row_y[MAX_ROWS];
} Metrics;

/* Pips in text need a middle row. */
static int with_middle_row(int height) {
    return height > 5 && height < LARGE_HEIGHT ? height - 1 + height % 2 : height;
}

/* The most that leaves room for what lies below the first row of cards. */
static int tallest_card(Viewport viewport, int spot_rows) {
    if (spot_rows > 0)
        return max_int(viewport.height - 3 - 2 * spot_rows, 3);
    return viewport.on_show ? max_int(viewport.height - ROWS_BESIDE_SHOWN_CARDS, 3)
                            : max_int(viewport.height - ROWS_BESIDE_TOP_CARDS, 2);
}

/* Cards are as large as the piles across and a third of the height allow, in about a real card's
 * shape: a cell is twice as tall as it is wide. */
static void choose_card_size(Viewport viewport, int across, int spot_rows, Metrics *metrics) {
    int pitch = viewport.width / across;
    /* Spots lie close, or the cards beneath would show through as a maze. */
    bool close = spot_rows > 0 && !viewport.lean;
    int gap = pitch < 9 || close ? 1 : max_int(pitch / 7, 2);
    int height = with_middle_row(max_int((viewport.height - 7) / 3, 4));
    int width = min_int(pitch - gap, height * 4 / 3 + 3);
    if (viewport.lean)
        width = min_int(width, LEAN_WIDTH);
    else if (width > ROOMY_WIDTH)
        width -= 1 - width % 2; /* pictures need a middle column */
    height = width < ROOMY_WIDTH ? 3 : with_middle_row(min_int((width * 5 - 1) / 6, height));
    if (gap == 1 && !close)
        height = min_int(height, 4); /* many columns grow long */
    metrics->card_width = width;
    metrics->card_height = viewport.lean ? 1 : min_int(height, tallest_card(viewport, spot_rows));
    metrics->pitch = close ? width + 1 : min_int(pitch, width + max_int(width / 4, 3));
    metrics->left = (viewport.width - (across - 1) * metrics->pitch - width + 1) / 2;
}

static Metrics measure(const Rules *rules, Viewport viewport) {
    int across = 1, spot_rows = 0, rows = 0;
    for (int pile = 0; pile < rules->pile_count; pile++) {
        const Pile *about = &rules->piles[pile];
        across = max_int(across, about->x / 2 + 1);
        rows = max_int(rows, about->row + 1);
        if (about->kind == PILE_SPOT)
            spot_rows = max_int(spot_rows, about->row + 1);
    }
    Metrics metrics;
    choose_card_size(viewport, across, spot_rows, &metrics);
    int height = metrics.card_height;
    bool margin = spot_rows > 0 || height < viewport.height - ROWS_BESIDE_TOP_CARDS;

    /* Spots overlap as little as the room allows. Below them go their labels, then the messages. */
    int clear_step =
        height + (spot_rows || (viewport.lean && viewport.height > MIN_HEIGHT) ? 2 : 1);
    int room = viewport.height - 5 - height - (rows - spot_rows) * clear_step;
    int spot_step =
        clamp_int(room / max_int(spot_rows - 1, 1), 1, max_int(height * 2 / 3 + (height == 4), 2));
    metrics.row_y[0] = 1 + margin;
    for (int row = 1; row < MAX_ROWS; row++)
        metrics.row_y[row] = metrics.row_y[row - 1] + (row < spot_rows ? spot_step : clear_step);
    return metrics;
}

static void add(Layout *layout, PlaceKind kind, Rect rect, int pile, int depth, int count) {
    layout->places[layout->count++] = (Place){kind, rect, pile, depth, count};
}

static void add_column(const View *view, int pile, Viewport viewport, Layout *layout) {
    Rect rect = layout->bases[pile];
    int count = board_count(&view->board, pile);
    int focus =
        count - (pile == viewport.focus_pile ? clamp_int(viewport.focus_depth, 1, count) : 1);
    ColumnRoom room = {viewport.height - 1 - rect.y, rect.height, focus, viewport.lean};
    ColumnFit fit = column_fit(view, pile, room);
    /* One line of a large card is a sliver, so each gets two while there is room. */
    bool airy = rect.height >= LARGE_HEIGHT &&
                count + board_face_up(&view->board, pile) - 2 + rect.height < room.rows;
    for (int i = 0; i < fit.count; i++, rect.y += rect.height) {
        ColumnRow row = fit.rows[i];
        PlaceKind kind = row.first < view->board.face_down[pile] ? PLACE_BACK
                         : row.count > 1                         ? PLACE_FOLD
                                                                 : PLACE_FACE;
        rect.height = i == fit.count - 1 ? fit.last_height : 1 + (airy && kind == PLACE_FACE);
        add(layout, kind, rect, pile, count - row.first, row.count);
    }
}

/* Enough for the widest name. */
static int fan_step(int card_width, bool lean) {
    return card_width < ROOMY_WIDTH ? 3 : lean ? card_width - 2 : max_int(card_width / 4 + 1, 4);
}

static void add_fan(int pile, int readable, bool lean, Layout *layout) {
    Rect rect = layout->bases[pile];
    for (int depth = readable; depth > 0; depth--) {
        add(layout, PLACE_FACE, rect, pile, depth, 1);
        rect.x += fan_step(rect.width, lean);
    }
}

static void add_runs(const Rules *rules, const View *view, int pile, int pitch, Layout *layout) {
    Rect rect = layout->bases[pile];
    for (int first = 0; first < rules->deck_size; first += KING, rect.x += pitch) {
        int depth = max_int(board_count(&view->board, pile) - first, 0);
        add(layout, depth ? PLACE_FACE : PLACE_SLOT, rect, pile, depth, depth ? KING : 0);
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
        add(layout, PLACE_SLOT, base, pile, 0, 0);
    else if (count > 0 && kind == PILE_COLUMN)
        add_column(view, pile, viewport, layout);
    else if (count > 0 && readable == 0)
        add(layout, PLACE_BACK, base, pile, count, count);
    else if (count > 0 && kind != PILE_WASTE)
        add(layout, PLACE_FACE, base, pile, 1, 1);
    else
        add_fan(pile, readable, viewport.lean, layout);

    if (kind == PILE_STOCK && variant->rules->stock_is_playable) {
        int width = metrics->pitch + base.width - (base.width > ROOMY_WIDTH ? 2 : 0);
        Rect button = {base.x, base.y + base.height, width, 1};
        add(layout, PLACE_DRAW_BUTTON, button, pile, 0, 0);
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

/* How far a pile stands from its place in the grid. Cells and foundations each close up, to leave a
 * space between them; the stock and the waste make room for a fan that would lack it. */
static int nudge(const Variant *variant, const Pile *about, const Metrics *metrics, bool lean) {
    int gap = metrics->pitch - metrics->card_width;
    int closer = gap > 1 && !lean && variant->cells > 0;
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
    const Rules *rules = variant->rules;
    Metrics metrics = measure(rules, viewport);
    *layout =
        (Layout){.gap = metrics.pitch - metrics.card_width, .has_margin = metrics.row_y[0] > 1};
    for (int pile = 0; pile < rules->pile_count; pile++) {
        const Pile *about = &rules->piles[pile];
        int x = metrics.left + about->x * metrics.pitch / 2;
        layout->bases[pile] =
            (Rect){x + nudge(variant, about, &metrics, viewport.lean), metrics.row_y[about->row],
                   metrics.card_width, metrics.card_height};
        if (!variant_has_pile(variant, pile))
            continue;
        add_pile(variant, view, pile, viewport, &metrics, layout);
        if (about->kind != PILE_SPOT || rules_liftable(rules, &view->board, pile))
            layout->zones[pile] = zone_of(layout, about, pile, viewport.height);
    }
}

const Place *layout_place_at(const Layout *layout, int x, int y) {
    for (int i = layout->count - 1; i >= 0; i--)
        if (rect_contains(layout->places[i].rect, x, y))
            return &layout->places[i];
    return NULL;
}

int layout_pile_at(const Layout *layout, int x, int y) {
    const Place *place = layout_place_at(layout, x, y);
    if (place)
        return place->pile;
    for (int pile = 0; pile < MAX_PILES; pile++)
        if (rect_contains(layout->zones[pile], x, y))
            return pile;
    return NO_PILE;
}

Rect layout_cards(const Layout *layout, int pile, int depth) {
    Rect box = layout->bases[pile];
    bool found = false;
    for (const Place *place = layout->places; place < layout->places + layout->count; place++) {
        if (place->pile == pile && depth == 0 && place->kind == PLACE_DRAW_BUTTON)
            return place->rect;
        if (place->pile != pile || place->count == 0 || place->depth - place->count >= depth)
            continue;
        if (!found)
            box = place->rect;
        found = true;
        box.height = place->rect.y + place->rect.height - box.y;
    }
    return box;
}

Rect layout_card(const Layout *layout, int pile, int depth) {
    Rect card = layout->bases[pile];
    for (const Place *place = layout->places; place < layout->places + layout->count; place++) {
        if (place->pile == pile && place->depth >= depth && place->depth - place->count < depth) {
            card.x = place->rect.x;
            card.y = place->rect.y;
        }
    }
    return card;
}
