#include "ui/screens/panel.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

enum { PADDING = 2, INDENT = 2, BUTTON_GAP = 1 };

Item *panel_add(Panel *panel, ItemKind kind, Command command, const char *label,
                const char *detail) {
    assert(panel->count < MAX_ITEMS);
    Item *item = &panel->items[panel->count++];
    *item = (Item){.kind = kind, .command = command};
    snprintf(item->label, sizeof item->label, "%s", label);
    snprintf(item->detail, sizeof item->detail, "%s", detail);
    return item;
}

void panel_begin(Panel *panel, const char *title, int wanted_width) {
    snprintf(panel->title, sizeof panel->title, "%s", title);
    panel->wanted_width = wanted_width;
}

Item *panel_add_button(Panel *panel, Command command, const char *label) {
    return panel_add(panel, ITEM_BUTTON, command, label, "");
}

void panel_add_choice(Item *item, const char *name, bool chosen) {
    choices_add(&item->choices, name, chosen);
}

void panel_free(Panel *panel) {
    for (int i = 0; i < panel->count; i++)
        text_free(&panel->items[i].choices.names);
    text_free(&panel->body);
}

int panel_content_width(int wanted, int screen_width) {
    return min_int(wanted, screen_width - 2 * PADDING);
}

static int count_lines(Span text, int width) {
    int count = 0;
    for (Span line; canvas_wrap(&text, width, &line);)
        count++;
    return count;
}

/* Both place items from the contents' top left, and return the rows taken. `gap` is the rows
 * between the wide ones and the lists. */
static int arrange_lists(Panel *panel, int width, int top, int gap) {
    int left_width = width / 2 + INDENT, gutter = width > 50 ? INDENT : 0;
    int rows[ITEM_BUTTON] = {top};
    for (Item *item = panel->items; item < panel->items + panel->count && item->kind != ITEM_BUTTON;
         item++) {
        int y = rows[item->kind]++ + (item->kind == ITEM_WIDE ? 0 : rows[ITEM_WIDE] + gap);
        item->rect = item->kind == ITEM_WIDE   ? (Rect){0, y, width, 1}
                     : item->kind == ITEM_LEFT ? (Rect){0, y, left_width - gutter, 1}
                                               : (Rect){left_width, y, width - left_width, 1};
    }
    int listed = max_int(rows[ITEM_LEFT], rows[ITEM_RIGHT]);
    return rows[ITEM_WIDE] + (listed ? gap + listed : 0);
}

/* The choices of all rows start in one column, clear of their labels. */
static void arrange_choices(Panel *panel) {
    int offset = 0;
    for (const Item *item = panel->items; item < panel->items + panel->count; item++)
        if (item->choices.count > 0)
            offset = max_int(offset, INDENT + canvas_measure(span_of(item->label)) + 2);
    for (Item *item = panel->items; item < panel->items + panel->count; item++) {
        item->choices.x = item->rect.x + offset;
        item->choices.width = item->rect.width - offset;
    }
}

static int arrange_buttons(Panel *panel, int width) {
    int rows = 0;
    for (int first = 0, end; first < panel->count; first = end) {
        end = first + 1;
        if (panel->items[first].kind != ITEM_BUTTON)
            continue;
        int used = -BUTTON_GAP;
        for (end = first; end < panel->count; end++) {
            int size = canvas_measure(span_of(panel->items[end].label)) + 4;
            if (end > first && used + BUTTON_GAP + size > width)
                break;
            panel->items[end].rect = (Rect){used + BUTTON_GAP, rows, size, 1};
            used += BUTTON_GAP + size;
        }
        for (int i = first; i < end; i++)
            panel->items[i].rect.x += (width - used) / 2;
        rows++;
    }
    return rows;
}

void panel_arrange(Panel *panel, int screen_width, int screen_height) {
    int width = panel_content_width(panel->wanted_width, screen_width);
    int top = count_lines(text_span(&panel->body), width), buttons = arrange_buttons(panel, width);
    /* The frame, a row between the contents and the buttons, and the buttons. */
    int fixed = panel->compact ? 2 : 2 + 1 + buttons;
    int room = screen_height - (panel->compact ? 1 : 2) - fixed;
    panel->content_height = arrange_lists(panel, width, top, 1);
    if (panel->content_height > room)
        panel->content_height = arrange_lists(panel, width, top, 0);
    int air = panel->content_height < room && !panel->compact;
    int shown = min_int(panel->content_height, room);
    int padding = PADDING + (width + 2 * PADDING + 2 <= screen_width);

    Rect *frame = &panel->frame;
    *frame = (Rect){0, 0, width + 2 * padding, air + shown + fixed};
    frame->x = (screen_width - frame->width) / (panel->at_side ? 1 : 2);
    frame->y =
        panel->at_side ? screen_height - 1 - frame->height : (screen_height - frame->height) / 2;
    panel->window = (Rect){frame->x + padding, frame->y + 1 + air, width, shown};
    for (Item *item = panel->items; item < panel->items + panel->count; item++) {
        item->rect.x += panel->window.x;
        item->rect.y += panel->window.y + (item->kind == ITEM_BUTTON ? shown + !panel->compact : 0);
    }
    arrange_choices(panel);
}

PanelState panel_clamp(const Panel *panel, PanelState state) {
    state.selected = clamp_int(state.selected, 0, panel->count - 1);
    state.scroll = clamp_int(state.scroll, 0, panel->content_height - panel->window.height);
    return state;
}

/* The item that stands nearest in the other list, or `selected`. */
static int across(const Panel *panel, int selected) {
    const Item *from = &panel->items[selected];
    int best = selected;
    for (int i = 0; i < panel->count; i++) {
        const Item *item = &panel->items[i];
        bool nearer = best == selected || abs(item->rect.y - from->rect.y) <
                                              abs(panel->items[best].rect.y - from->rect.y);
        if (from->kind != ITEM_WIDE && (item->kind == ITEM_LEFT || item->kind == ITEM_RIGHT) &&
            item->kind != from->kind && nearer)
            best = i;
    }
    return best;
}

PanelState panel_navigate(const Panel *panel, PanelState state, Action action) {
    int step = action_step(action);
    bool vertical = action == ACTION_UP || action == ACTION_DOWN;
    bool has_list = panel->items[0].kind != ITEM_BUTTON;
    if (action == ACTION_PAGE_UP || action == ACTION_PAGE_DOWN) {
        state.scroll += step * (panel->window.height - 1);
    } else if (vertical && !has_list && panel->content_height > panel->window.height) {
        state.scroll += step;
    } else {
        bool sideways = (action == ACTION_LEFT || action == ACTION_RIGHT) &&
                        panel->items[state.selected].kind != ITEM_BUTTON;
        state.selected = sideways ? across(panel, state.selected)
                                  : wrap_int(state.selected + step, panel->count);
        const Item *item = &panel->items[state.selected];
        int row = item->rect.y - panel->window.y;
        if (item->kind != ITEM_BUTTON)
            state.scroll = clamp_int(state.scroll, row - panel->window.height + 1, row);
    }
    return panel_clamp(panel, state);
}

/* Where an item is on the screen; empty if it is scrolled out of sight. */
static Rect shown_rect(const Panel *panel, PanelState state, const Item *item) {
    Rect rect = item->rect;
    if (item->kind == ITEM_BUTTON)
        return rect;
    rect.y -= state.scroll;
    return rect_overlap(rect, panel->window) ? rect : (Rect){0};
}

int panel_item_at(const Panel *panel, PanelState state, int x, int y) {
    for (int i = 0; i < panel->count; i++)
        if (rect_contains(shown_rect(panel, state, &panel->items[i]), x, y))
            return i;
    return -1;
}

static void paint_item(const Item *item, Rect rect, bool selected, Canvas *canvas) {
    Pen pen = selected ? pen_of(ROLE_CHOICE_TEXT, ROLE_CHOICE) : pen_of(ROLE_TEXT, ROLE_PANEL);
    canvas_fill(canvas, rect, ' ', pen);
    if (item->kind == ITEM_BUTTON) {
        canvas_put(canvas, rect.x, rect.y, '[', pen);
        canvas_put(canvas, rect.x + rect.width - 1, rect.y, ']', pen);
        canvas_write_centred(canvas, rect, rect.y, item->label, pen);
        return;
    }
    if (selected)
        canvas_put(canvas, rect.x, rect.y, '>', pen);
    int end = canvas_write(canvas, rect.x + INDENT, rect.y, item->label, pen);
    choices_paint(&item->choices, rect.y, pen, canvas);
    if (choices_extent(&item->choices) > 0)
        end = item->choices.x + choices_extent(&item->choices);
    int detail_x = rect.x + rect.width - 1 - canvas_measure(span_of(item->detail));
    if (detail_x > end)
        canvas_write(canvas, detail_x, rect.y, item->detail, pen);
}

static void paint_frame(const Panel *panel, PanelState state, Canvas *canvas) {
    Rect frame = panel->frame;
    Pen quiet = pen_of(ROLE_QUIET, ROLE_PANEL), key = pen_of(ROLE_KEY, ROLE_PANEL);
    char title[sizeof panel->title + 2];
    snprintf(title, sizeof title, " %s ", panel->title);
    canvas_frame(canvas, frame, quiet);
    canvas_write_centred(canvas, frame, frame.y, title,
                         pen_styled(pen_of(ROLE_STRONG, ROLE_PANEL), STYLE_BOLD));
    int marks = frame.x + frame.width - 10;
    if (state.scroll > 0)
        canvas_write(canvas, marks, frame.y, " ↑ more ", key);
    if (state.scroll + panel->window.height < panel->content_height)
        canvas_write(canvas, marks, frame.y + frame.height - 1, " ↓ more ", key);
}

void panel_paint(const Panel *panel, PanelState state, Canvas *canvas) {
    paint_frame(panel, state, canvas);
    Rect window = panel->window;
    Span rest = text_span(&panel->body), line;
    for (int row = -state.scroll; row < window.height && canvas_wrap(&rest, window.width, &line);
         row++)
        if (row >= 0)
            canvas_write_span(canvas, window.x, window.y + row, line,
                              pen_of(ROLE_TEXT, ROLE_PANEL));
    for (int i = 0; i < panel->count; i++) {
        Rect rect = shown_rect(panel, state, &panel->items[i]);
        if (rect.width > 0)
            paint_item(&panel->items[i], rect, i == state.selected, canvas);
    }
}
