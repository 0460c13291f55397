#include "term/frame.h"

#include "term/colour_pairs.h"
#include "term/profile.h"
#include "term/wire.h"

#include <curses.h>

typedef enum { PASS_AFRESH, PASS_WITHOUT_SPECKS, PASS_CHANGES } Pass;

static struct {
    const Canvas *next; /* during frame_show */
    Canvas shown;       /* what curses holds */
    Look look;          /* that it and the pairs were made with */
    bool filtered;
} frame;

/* Whether a blank's ink costs nothing, and there are enough colours about for that to matter. */
static bool blanks_are_cheap(void) {
    return frame.filtered && !frame.look.theme->lean;
}

static void convert(ShownCell shown, cchar_t *out) {
    /* Blanks that look the same are made the same, so that none is sent to replace another. */
    if (shown.glyph == ' ' && !(shown.style & ~(unsigned)STYLE_BOLD) && blanks_are_cheap())
        shown = (ShownCell){' ', 0, shown.background, shown.background, 0};
    attr_t attributes = (shown.style & STYLE_BOLD ? A_BOLD : 0) |
                        (shown.style & STYLE_UNDERLINE ? A_UNDERLINE : 0) |
                        (shown.style & STYLE_REVERSE ? A_REVERSE : 0);
    setcchar(out, (wchar_t[]){(wchar_t)shown.glyph, (wchar_t)shown.mark, 0}, attributes,
             colour_pairs_find(shown.foreground, shown.background), NULL);
}

static inline bool is_shown(const Canvas *canvas, int x, int y) {
    return cell_equal(canvas_cell(canvas, x, y), canvas_cell(&frame.shown, x, y));
}

/* The cursor's bars and the names of keys are specks of one colour among others. Sent on their own,
 * after the rest, they cost a short move each and not two changes of colour. */
static bool is_speck(Cell cell) {
    return cell.pen.ink == ROLE_CURSOR || cell.pen.ink == ROLE_KEY;
}

/* Curses would find the unchanged cells too, but that takes most of a frame's time. */
static void copy_row(const Canvas *canvas, int y, const Look *look, Pass pass) {
    static cchar_t row[MAX_SIDE];
    bool afresh = pass == PASS_AFRESH;
    int start = 0, end = canvas->width;
    while (!afresh && start < end && is_shown(canvas, start, y))
        start++;
    while (!afresh && start < end && is_shown(canvas, end - 1, y))
        end--;
    int count = 0;
    for (int x = start; x < end; x++) {
        Cell cell = canvas_cell(canvas, x, y);
        if (pass == PASS_WITHOUT_SPECKS && is_speck(cell) && !is_shown(canvas, x, y))
            cell.glyph = ' ';
        if (x > start && cell_equal(cell, canvas_cell(&frame.shown, x - 1, y))) { /* as most are */
            row[count] = row[count - 1];
            count++;
        } else if (cell.glyph != WIDE_TAIL || look->glyphs != GLYPHS_FULL) {
            convert(look_resolve(look, cell), &row[count++]);
        }
        frame.shown.cells[y * canvas->width + x] = cell;
    }
    if (count > 0)
        mvadd_wchnstr(y, start, row, count);
}

static int update(Pass pass) {
    for (int y = 0; y < frame.next->height; y++)
        if (pass == PASS_AFRESH || !canvas_same_row(frame.next, &frame.shown, y))
            copy_row(frame.next, y, &frame.look, pass);
    move(frame.next->height - 1, 0); /* out of the way, where the cursor cannot be hidden */
    return refresh();
}

static int draw_frame(void) {
    if (frame.shown.width != frame.next->width || frame.shown.height != frame.next->height) {
        canvas_resize(&frame.shown, frame.next->width, frame.next->height);
        return update(PASS_AFRESH);
    }
    if (blanks_are_cheap())
        update(PASS_WITHOUT_SPECKS);
    return update(PASS_CHANGES);
}

void frame_show(const Canvas *canvas, const Look *look, bool filtered) {
    if (frame.look.theme != look->theme || frame.look.glyphs != look->glyphs) {
        frame.look = *look;
        colour_pairs_forget();
        frame_forget();
    }
    frame.next = canvas;
    frame.filtered = filtered;
    wire_send_frame(draw_frame, frame.filtered);
}

void frame_forget(void) {
    canvas_free(&frame.shown);
    wire_reset();
    clearok(curscr, TRUE);
}

void frame_close(void) {
    canvas_free(&frame.shown);
}
