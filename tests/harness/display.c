#include "harness/display.h"

#include "base/utf8.h"

#include <stdio.h>
#include <string.h>
#include <vterm.h>

enum { SHOW_CURSOR = 25 };

static void keep_answer(const char *bytes, size_t length, void *display) {
    text_add_span(&((Display *)display)->answers, (Span){bytes, length});
}

void display_open(Display *display, int width, int height) {
    *display = (Display){.vterm = vterm_new(height, width), .width = width, .height = height};
    vterm_set_utf8(display->vterm, true);
    vterm_output_set_callback(display->vterm, keep_answer, display);
    vterm_screen_enable_altscreen(vterm_obtain_screen(display->vterm), true);
    vterm_screen_reset(vterm_obtain_screen(display->vterm), true);
}

void display_close(Display *display) {
    vterm_free(display->vterm);
    text_free(&display->received);
    text_free(&display->answers);
    text_free(&display->text);
}

void display_receive(Display *display, Span bytes) {
    text_add_span(&display->received, bytes);
    /* libvterm garbles a character that is split between two writes. */
    const unsigned char *all = (const unsigned char *)display->received.bytes;
    size_t end = display->received.length, lead = end;
    while (lead > display->parsed && (all[--lead] & 0xC0) == 0x80)
        continue;
    if (lead < end && all[lead] >= 0xC0 && end - lead < (all[lead] >= 0xE0 ? 3U : 2U))
        end = lead;
    vterm_input_write(display->vterm, display->received.bytes + display->parsed,
                      end - display->parsed);
    display->parsed = end;
}

void display_resize(Display *display, int width, int height) {
    vterm_set_size(display->vterm, height, width);
    display->width = width;
    display->height = height;
}

static int colour_number(const VTermColor *colour) {
    return colour->type & VTERM_COLOR_DEFAULT_MASK ? DEFAULT_COLOUR : colour->indexed.idx;
}

Tile display_tile(const Display *display, int x, int y) {
    VTermScreenCell cell = {0};
    vterm_screen_get_cell(vterm_obtain_screen(display->vterm), (VTermPos){y, x}, &cell);
    /* In the right half of a wide character, libvterm keeps the colours of what was there before.
     */
    if (cell.chars[0] == UINT32_MAX && x > 0)
        return display_tile(display, x - 1, y);
    uint32_t glyph = cell.chars[0] ? cell.chars[0] : ' ';
    bool inked = glyph != ' ' || cell.attrs.underline || cell.attrs.reverse;
    return (Tile){glyph,
                  inked ? colour_number(&cell.fg) : DEFAULT_COLOUR,
                  colour_number(&cell.bg),
                  glyph != ' ' && cell.attrs.bold,
                  cell.attrs.underline,
                  cell.attrs.reverse};
}

bool tile_same_style(Tile a, Tile b) {
    return a.ink == b.ink && a.paper == b.paper && a.bold == b.bold && a.underline == b.underline &&
           a.reverse == b.reverse;
}

const char *display_text_in(Display *display, Rect area) {
    text_clear(&display->text);
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < min_int(area.x + area.width, display->width); x++) {
            char bytes[32];
            size_t length = vterm_screen_get_text(vterm_obtain_screen(display->vterm), bytes,
                                                  sizeof bytes, (VTermRect){y, y + 1, x, x + 1});
            text_add_span(&display->text, length ? (Span){bytes, length} : span_of(" "));
        }
        text_add(&display->text, "\n");
    }
    return text_string(&display->text);
}

const char *display_text(Display *display) {
    return display_text_in(display, (Rect){0, 0, display->width, display->height});
}

static int utf8_length(Span span) {
    int length = 0;
    for (; span.length > 0; length++)
        utf8_next(&span);
    return length;
}

Rect display_find(Display *display, const char *words) {
    const char *text = display_text(display), *found = strstr(text, words);
    if (!found)
        return (Rect){0};
    int cell = utf8_length((Span){text, (size_t)(found - text)}), row = display->width + 1;
    return (Rect){cell % row, cell / row, utf8_length(span_of(words)), 1};
}

void display_snapshot(Display *display, Text *out) {
    text_clear(out);
    text_add(out, display_text(display));
    Tile last = {0};
    for (int y = 0; y < display->height; y++) {
        for (int x = 0; x < display->width; x++) {
            Tile tile = display_tile(display, x, y);
            if (!tile_same_style(tile, last))
                text_addf(out, "from %d,%d: %d on %d%s%s%s\n", x, y, tile.ink, tile.paper,
                          tile.bold ? " bold" : "", tile.underline ? " underlined" : "",
                          tile.reverse ? " reversed" : "");
            last = tile;
        }
    }
}

bool display_mode(const Display *display, int mode) {
    char prefix[16];
    size_t length = (size_t)snprintf(prefix, sizeof prefix, "\033[?%d", mode);
    const Text *received = &display->received;
    for (size_t end = received->length; end-- > length;)
        if ((received->bytes[end] == 'h' || received->bytes[end] == 'l') &&
            memcmp(received->bytes + end - length, prefix, length) == 0)
            return received->bytes[end] == 'h';
    return mode == SHOW_CURSOR;
}
