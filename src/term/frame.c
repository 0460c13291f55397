#include "term/frame.h"

#include "term/profile.h"
#include "term/wire.h"

#include <curses.h>

static struct {
    Canvas shown; /* what curses holds */
    Look look;    /* that it was made with */
    bool filtered;
    bool has_own_colours; /* whether curses can leave a colour as the terminal has it */
} frame;

ColourDepth frame_start_colours(void) {
    if (!has_colors() || start_color() == ERR || COLORS < 8)
        return COLOURS_NONE;
    frame.has_own_colours = use_default_colors() == OK;
    /* With more than 256, numbers above 7 are red, green and blue rather than the usual palette. */
    return COLORS == 256 ? COLOURS_RICH : COLOURS_BASIC;
}

static int or_usual(int colour, int usual) {
    return colour == TERMINALS_OWN && !frame.has_own_colours ? usual : colour;
}

/* Pairs are kept for the whole run: reset_color_pairs would not give alloc_pair its slots back. */
static short pair_of(ShownCell shown) {
    if (shown.foreground == TERMINALS_OWN && shown.background == TERMINALS_OWN)
        return 0;
    return (short)max_int(alloc_pair(or_usual(shown.foreground, COLOR_WHITE),
                                     or_usual(shown.background, COLOR_BLACK)),
                          0);
}

static void convert(ShownCell shown, cchar_t *out) {
    /* Blanks that look the same are made the same, so that none is sent to replace another. Only
     * the filter makes that change of ink free, and the lean theme has too few colours to gain. */
    if (shown.glyph == ' ' && !(shown.style & ~(unsigned)STYLE_BOLD) && frame.filtered &&
        !frame.look.theme->lean)
        shown = (ShownCell){' ', 0, shown.background, shown.background, 0};
    attr_t attributes = (shown.style & STYLE_BOLD ? A_BOLD : 0) |
                        (shown.style & STYLE_UNDERLINE ? A_UNDERLINE : 0) |
                        (shown.style & STYLE_REVERSE ? A_REVERSE : 0);
    setcchar(out, (wchar_t[]){(wchar_t)shown.glyph, (wchar_t)shown.accent, 0}, attributes,
             pair_of(shown), NULL);
}

static void copy_row(const Canvas *canvas, int y) {
    static cchar_t row[MAX_SIDE];
    int count = 0;
    for (int x = 0; x < canvas->width; x++) {
        Cell cell = canvas_cell(canvas, x, y);
        if (x > 0 && cell_equal(cell, canvas_cell(canvas, x - 1, y))) { /* as most are */
            row[count] = row[count - 1];
            count++;
        } else if (cell.glyph != WIDE_TAIL || frame.look.glyphs != GLYPHS_FULL) {
            convert(look_resolve(&frame.look, cell), &row[count++]);
        }
        frame.shown.cells[y * canvas->width + x] = cell;
    }
    mvadd_wchnstr(y, 0, row, count);
}

void frame_show(const Canvas *canvas, const Look *look, bool filtered) {
    if (frame.look.theme != look->theme || frame.look.glyphs != look->glyphs) {
        frame.look = *look;
        frame_forget();
    }
    frame.filtered = filtered;
    canvas_resize(&frame.shown, canvas->width, canvas->height);
    /* Curses would find the unchanged rows too, but that takes most of a frame's time. */
    for (int y = 0; y < canvas->height; y++)
        if (!canvas_same_row(canvas, &frame.shown, y))
            copy_row(canvas, y);
    move(canvas->height - 1, 0); /* out of the way, where the cursor cannot be hidden */
    wire_send_frame(refresh, filtered);
}

void frame_forget(void) {
    canvas_free(&frame.shown);
    wire_reset();
    clearok(curscr, TRUE);
}
