#include "ui/screens/panel.h"

#include "base/language.h"

#include <assert.h>

enum { PADDING = 2, INDENT = 2, BRACKETS = 4, BUTTON_GAP = 1 };

void panel_begin(Panel *panel, const char *title, int wanted_width) {
    panel->title = title;
    panel->wanted_width = max_int(wanted_width, utf8_cells(span_of(title)));
}

Item *panel_add_row(Panel *panel, Command command, const char *label, const char *detail) {
    assert(panel->count < MAX_ITEMS);
    Item *item = &panel->items[panel->count++];
    *item = (Item){.command = command};
    text_add(&item->label, label);
    text_add(&item->detail, detail);
    return item;
}

Item *panel_add_button(Panel *panel, Command command, const char *label) {
    Item *item = panel_add_row(panel, command, label, "");
    item->is_button = true;
    return item;
}

void panel_free(Panel *panel) {
    for (Item *item = panel->items; item < panel->items + panel->count; item++) {
        text_free(&item->label);
        text_free(&item->detail);
    }
    text_free(&panel->body);
}

int panel_content_width(int wanted, int screen_width) {
    return min_int(wanted, screen_width - 2 * PADDING);
}

static int cells_of(const Text *text) {
    return utf8_cells(text_span(text));
}

/* The cells that a row's label may take. */
static int label_room(const Item *item) {
    return item->rect.width - INDENT - (item->detail.length ? cells_of(&item->detail) + 2 : 0);
}

/* The choices of all rows start in one column, clear of their labels. Those with no room there go
 * on a line of their own, as do those that are all in sight only so, if lines are to `spare`. */
static void arrange_choices(const Panel *panel, Item *item, bool spare) {
    int offset = 0, full = choices_full_width(&item->choices), width = item->rect.width;
    for (const Item *other = panel->items; other < panel->items + panel->count; other++)
        if (other->choices.count > 0)
            offset = max_int(offset, INDENT + cells_of(&other->label) + 2);
    if (offset + choices_least_width(&item->choices) > width ||
        (spare && offset + full > width && INDENT + full <= width)) {
        offset = INDENT;
        item->rect.height++;
    }
    item->choices.offset = offset;
    item->choices.width = width - offset;
}

/* Both place items from the contents' top left, and return the row after their last. */
static int arrange_rows(Panel *panel, int width, int y, bool spaced) {
    for (Item *item = panel->items; item < panel->items + panel->count && !item->is_button;
         item++) {
        y += spaced && item->starts_set && y > 0;
        item->rect = (Rect){0, y, width, 1};
        item->rect.height = canvas_rows(text_span(&item->label), label_room(item));
        if (item->choices.count > 0)
            arrange_choices(panel, item, spaced);
        y += item->rect.height;
    }
    return y;
}

static int arrange_buttons(Panel *panel, int width) {
    int rows = 0;
    for (int first = 0, end; first < panel->count; first = end) {
        end = first + 1;
        if (!panel->items[first].is_button)
            continue;
        int used = -BUTTON_GAP;
        for (end = first; end < panel->count; end++) {
            int size = min_int(cells_of(&panel->items[end].label) + BRACKETS, width);
            if (end > first && used + BUTTON_GAP + size > width)
                break;
            panel->items[end].rect = (Rect){used + BUTTON_GAP, rows, size, 1};
            used += BUTTON_GAP + size;
        }
        for (int i = first; i < end && panel->style != PANEL_PAGE; i++)
            panel->items[i].rect.x += (width - used) / 2;
        rows++;
    }
    return rows;
}

static Rect place_frame(const Panel *panel, Rect area, int width, int height) {
    if (panel->style == PANEL_PAGE)
        return area;
    int spare_x = area.width - width, spare_y = area.height - height;
    if (panel->style == PANEL_CENTRED)
        return (Rect){spare_x / 2, area.y + spare_y / 2, width, height};
    return (Rect){spare_x, area.y + spare_y, width, height};
}

static void clamp_state(Panel *panel) {
    PanelState *state = &panel->state;
    state->selected = clamp_int(state->selected, 0, panel->count - 1);
    state->scroll = clamp_int(state->scroll, 0, panel->content_height - panel->page.height);
}

void panel_arrange(Panel *panel, int screen_width, int screen_height) {
    bool boxed = panel->style == PANEL_CENTRED || panel->style == PANEL_AT_SIDE;
    Rect area =
        panel->style == PANEL_PAGE ? panel->area : (Rect){0, 1, screen_width, screen_height - 2};
    int width = boxed ? panel_content_width(panel->wanted_width, area.width) : area.width - 2;
    int padding = boxed ? PADDING + (width + 2 * PADDING + 2 <= area.width) : 1;
    int above = panel->style != PANEL_PAGE, body = canvas_rows(text_span(&panel->body), width);
    int buttons = arrange_buttons(panel, width);
    int room = area.height - above - boxed - panel->picture_rows - buttons;

    /* Blank rows are the first to go: between sets of rows, above the buttons, and at the ends. */
    bool spaced = arrange_rows(panel, width, body, true) + (buttons > 0) <= room;
    panel->content_height = arrange_rows(panel, width, body, spaced);
    int gap = buttons > 0 && panel->content_height < room;
    int air = boxed && panel->content_height + gap + 2 <= room;
    /* A page has no frame to say that there is more, so it keeps a row for that. */
    gap |= panel->style == PANEL_PAGE && panel->content_height > room;
    int shown = clamp_int(room - gap, 1, panel->content_height);

    int height = above + air + panel->picture_rows + shown + gap + buttons + air + boxed;
    Rect frame = panel->frame = place_frame(panel, area, width + 2 * padding, height);
    panel->picture = (Rect){frame.x + padding, frame.y + above + air, width, panel->picture_rows};
    panel->page = (Rect){frame.x + padding, panel->picture.y + panel->picture_rows, width, shown};
    for (Item *item = panel->items; item < panel->items + panel->count; item++) {
        item->rect.x += panel->page.x;
        item->rect.y += panel->page.y + (item->is_button ? shown + gap : 0);
    }
    clamp_state(panel);
}

void panel_navigate(Panel *panel, Action action) {
    int step = action_step(action);
    bool vertical = action == ACTION_UP || action == ACTION_DOWN;
    bool has_rows = panel->count > 0 && !panel->items[0].is_button;
    if (action == ACTION_PAGE_UP || action == ACTION_PAGE_DOWN) {
        panel->state.scroll += step * max_int(panel->page.height - 1, 1);
    } else if (vertical && !has_rows && panel_scrolls(panel)) {
        panel->state.scroll += step;
    } else if (panel->count > 0) {
        panel->state.selected = wrap_int(panel->state.selected + step, panel->count);
        const Item *item = &panel->items[panel->state.selected];
        int row = item->rect.y - panel->page.y;
        if (!item->is_button)
            panel->state.scroll =
                clamp_int(panel->state.scroll, row + item->rect.height - panel->page.height, row);
    }
    clamp_state(panel);
}

/* Where an item is on the screen; empty unless all of it is in sight. */
static Rect shown_rect(const Panel *panel, const Item *item) {
    Rect rect = item->rect;
    if (item->is_button)
        return rect;
    rect.y -= panel->state.scroll;
    return rect_overlap(rect, panel->page) == rect.width * rect.height ? rect : (Rect){0};
}

int panel_item_at(const Panel *panel, int x, int y) {
    for (int i = 0; i < panel->count; i++)
        if (rect_contains(shown_rect(panel, &panel->items[i]), x, y))
            return i;
    return -1;
}

static void paint_item(const Item *item, Rect rect, bool selected, Canvas *canvas) {
    Pen pen = selected ? pen_of(ROLE_CHOICE_TEXT, ROLE_CHOICE) : pen_of(ROLE_TEXT, ROLE_PANEL);
    canvas_fill(canvas, rect, ' ', pen);
    if (item->is_button) {
        canvas_put(canvas, rect.x, rect.y, '[', pen);
        canvas_put(canvas, rect.x + rect.width - 1, rect.y, ']', pen);
        canvas_write_centred(canvas, (Rect){rect.x + 1, rect.y, rect.width - 2, 1}, rect.y,
                             text_string(&item->label), pen);
        return;
    }
    if (selected)
        canvas_put(canvas, rect.x, rect.y, '>', pen);
    canvas_write_wrapped(canvas, (Rect){rect.x + INDENT, rect.y, label_room(item), rect.height},
                         text_span(&item->label), pen);
    choices_paint(&item->choices, rect.x, rect.y + rect.height - 1, pen, canvas);
    canvas_write(canvas, rect.x + rect.width - 1 - cells_of(&item->detail), rect.y,
                 text_string(&item->detail), pen);
}

static void paint_frame(const Panel *panel, Canvas *canvas) {
    Rect frame = panel->frame;
    Pen quiet = pen_of(ROLE_QUIET, ROLE_PANEL);
    canvas_fill(canvas, frame, ' ', quiet);
    if (panel->style == PANEL_PAGE)
        return;
    if (panel->style == PANEL_DOCKED)
        canvas_fill(canvas, (Rect){frame.x, frame.y, frame.width, 1}, U'─', quiet);
    else
        canvas_frame(canvas, frame, quiet);
    Phrase title = phrase_of(" %s ", panel->title);
    canvas_write_centred(canvas, frame, frame.y, title.text, pen_bold(ROLE_STRONG, ROLE_PANEL));
}

/* The sign for more above is only an arrow, since it shares its row with the title. */
static void paint_scroll_signs(const Panel *panel, Canvas *canvas) {
    Rect frame = panel->frame, page = panel->page;
    Pen pen = pen_of(ROLE_KEY, ROLE_PANEL);
    bool is_page = panel->style == PANEL_PAGE;
    if (panel->state.scroll > 0)
        canvas_put(canvas, frame.x + frame.width - 1, page.y, U'↑', pen);
    if (panel->state.scroll + page.height >= panel->content_height)
        return;
    /* TRANSLATORS: there is more to read below. */
    Phrase more = phrase_of(" ↓ %s ", _("more"));
    canvas_write(canvas, page.x + page.width - utf8_cells(span_of(more.text)),
                 is_page ? page.y + page.height : frame.y + frame.height - 1, more.text, pen);
}

void panel_paint(const Panel *panel, Canvas *canvas) {
    paint_frame(panel, canvas);
    Rect page = panel->page;
    Span rest = text_span(&panel->body), line;
    for (int row = -panel->state.scroll; row < page.height && canvas_wrap(&rest, page.width, &line);
         row++)
        if (row >= 0)
            canvas_write_span(canvas, page.x, page.y + row, line, pen_of(ROLE_TEXT, ROLE_PANEL));
    for (int i = 0; i < panel->count; i++) {
        Rect rect = shown_rect(panel, &panel->items[i]);
        if (rect.width > 0)
            paint_item(&panel->items[i], rect, i == panel->state.selected, canvas);
    }
    paint_scroll_signs(panel, canvas);
}
