#include "term/screen.h"

#include "base/memory.h"
#include "os/events.h"
#include "os/locale.h"
#include "term/colour_pairs.h"
#include "term/profile.h"
#include "term/rescue.h"
#include "term/wire.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>

/* Buttons, drags and the SGR encoding, none of which curses asks for reliably; bracketed paste. */
static const char MOUSE_ON[] = "\033[?1000h\033[?1002h\033[?1006h";
static const char MOUSE_OFF[] = "\033[?1006l\033[?1002l\033[?1000l";
static const char PASTE_ON[] = "\033[?2004h";
static const char PASTE_OFF[] = "\033[?2004l";
static const char ARE_YOU_THERE[] = "\033[5n";

/* Unicode leaves the width of suits and lines open. This draws one of each, and asks where the
 * cursor is: on the second row, since Shift-F3 reads like a report from the first. */
static const char TRIAL[] = "\033[2H♠─\033[6n";
enum { TRIAL_ROW = 1, TRIAL_WIDTH = 2 };

static struct {
    SCREEN *curses;
    Profile profile;
    ColourDepth depth;
    bool speaks_ansi;
    bool entered;
    enum { TRIAL_DUE, TRIAL_SENT, TRIAL_OVER } trial;
    Text modes_off;
    const Canvas *next; /* during screen_show */
    Canvas shown;       /* what curses holds */
    Look look;          /* that it and the pairs were made with */
} screen;

static void export_number(const char *name, int number) {
    char digits[16];
    snprintf(digits, sizeof digits, "%d", number);
    setenv(name, digits, true);
}

/* As it starts or resumes, curses allocates for whatever size the system gives, unless told. */
static void tell_curses_the_size(void) {
    WindowSize size = profile_window_size(&screen.profile);
    export_number("COLUMNS", size.width);
    export_number("LINES", size.height);
}

bool screen_open(bool colour, Error *error) {
    if (!profile_read(&screen.profile, error))
        return false;
    if (!events_await_foreground())
        exit(EXIT_SUCCESS); /* told to end before anything began */
    rescue_install();
    /* In other locales curses shortens runs with a code that mosh, screen and urxvt lack. What we
     * draw there is ASCII, which is the same in both. */
    locale_switch_to_utf8();
    tell_curses_the_size();
    screen.curses = newterm(screen.profile.entry, wire_open(), stdin);
    if (!screen.curses)
        return error_set(error, "curses cannot start with TERM=%s", screen.profile.entry);
    screen.speaks_ansi = strncmp(profile_capability("cup"), "\033[", 2) == 0;
    screen.depth = colour ? colour_pairs_start() : COLOURS_NONE;
    /* Ctrl-C and Ctrl-Z then arrive in order with the other keys, and Ctrl-S freezes nothing. */
    raw();
    noecho();
    nonl();
    typeahead(-1);
    idcok(stdscr, FALSE);
    return true;
}

void screen_close(void) {
    delscreen(screen.curses);
    wire_close();
    text_free(&screen.modes_off);
    canvas_free(&screen.shown);
}

/* Adds a capability without its padding, such as the $<2> of a vt100. */
static void add_capability(Text *text, const char *name) {
    const char *value = profile_capability(name);
    text_add_span(text, (Span){value, strcspn(value, "$")});
}

void screen_enter(bool mouse) {
    screen.entered = events_await_foreground();
    if (!screen.entered)
        return;
    text_clear(&screen.modes_off);
    if (screen.speaks_ansi)
        text_addf(&screen.modes_off, "%s%s", mouse ? MOUSE_OFF : "", PASTE_OFF);
    Text rescue = {0};
    text_add(&rescue, text_string(&screen.modes_off));
    static const char *const UNDOING[] = {"sgr0", "op", "cnorm", "rmcup"};
    for (int i = 0; i < COUNT_OF(UNDOING); i++)
        add_capability(&rescue, UNDOING[i]);
    rescue_set_sequence(text_string(&rescue));
    text_free(&rescue);

    wire_drain();
    tell_curses_the_size();
    reset_prog_mode();
    if (isendwin())
        doupdate();
    leaveok(stdscr, curs_set(0) != ERR);
    if (screen.speaks_ansi) {
        wire_send(mouse ? MOUSE_ON : "");
        wire_send(PASTE_ON);
    }
}

void screen_leave(void) {
    if (!screen.entered)
        return;
    screen.entered = false;
    wire_reset();
    wire_send(text_string(&screen.modes_off));
    wire_drain();
    /* A terminal with one screen would leave the prompt on top of the cards. */
    if (!*profile_capability("smcup")) {
        erase();
        refresh();
    }
    endwin();
    rescue_set_sequence("");
}

ColourDepth screen_depth(void) {
    return screen.depth;
}

Repertoire screen_glyphs(void) {
    return screen.profile.glyphs;
}

void screen_measure(int *width, int *height) {
    WindowSize size = profile_window_size(&screen.profile);
    *width = size.width;
    *height = size.height;
    resize_term(size.height, size.width);
    screen_forget();
}

/* Fewer colours have short codes already, and may mean a terminal that is not ECMA-48. */
static bool is_filtered(void) {
    return screen.depth == COLOURS_RICH && screen.speaks_ansi && wire_catches_frames();
}

/* Whether a blank's ink costs nothing, and there are enough colours about for that to matter. */
static bool blanks_are_cheap(void) {
    return is_filtered() && !screen.look.theme->lean;
}

static void convert(ShownCell shown, cchar_t *out) {
    /* Blanks that look the same are made the same, so that none is sent to replace another. */
    if (shown.glyph == ' ' && !(shown.style & ~(unsigned)STYLE_BOLD) && blanks_are_cheap())
        shown = (ShownCell){' ', shown.background, shown.background, 0};
    attr_t attributes = (shown.style & STYLE_BOLD ? A_BOLD : 0) |
                        (shown.style & STYLE_UNDERLINE ? A_UNDERLINE : 0) |
                        (shown.style & STYLE_REVERSE ? A_REVERSE : 0);
    setcchar(out, (wchar_t[]){(wchar_t)shown.glyph, 0}, attributes,
             colour_pairs_find(shown.foreground, shown.background), NULL);
}

bool screen_is_ready(void) {
    return wire_flush() && events_can_write();
}

typedef enum { PASS_AFRESH, PASS_WITHOUT_SPECKS, PASS_CHANGES } Pass;

static bool is_shown(const Canvas *canvas, int x, int y) {
    return cell_equal(canvas_cell(canvas, x, y), canvas_cell(&screen.shown, x, y));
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
        if (x > start && cell_equal(cell, canvas_cell(&screen.shown, x - 1, y))) { /* as most are */
            row[count] = row[count - 1];
            count++;
        } else if (cell.glyph != WIDE_TAIL || look->glyphs != GLYPHS_FULL) {
            convert(look_resolve(look, cell), &row[count++]);
        }
        screen.shown.cells[y * canvas->width + x] = cell;
    }
    if (count > 0)
        mvadd_wchnstr(y, start, row, count);
}

static int update(Pass pass) {
    for (int y = 0; y < screen.next->height; y++)
        copy_row(screen.next, y, &screen.look, pass);
    move(screen.next->height - 1, 0); /* out of the way, where the cursor cannot be hidden */
    return refresh();
}

static int draw_frame(void) {
    if (screen.shown.width != screen.next->width || screen.shown.height != screen.next->height) {
        canvas_resize(&screen.shown, screen.next->width, screen.next->height);
        return update(PASS_AFRESH);
    }
    if (blanks_are_cheap())
        update(PASS_WITHOUT_SPECKS);
    return update(PASS_CHANGES);
}

void screen_show(const Canvas *canvas, const Look *look) {
    if (screen.look.theme != look->theme || screen.look.glyphs != look->glyphs) {
        screen.look = *look;
        colour_pairs_forget();
        screen_forget();
    }
    screen.next = canvas;
    wire_send_frame(draw_frame, is_filtered());
}

void screen_forget(void) {
    canvas_free(&screen.shown);
    wire_reset();
    clearok(curscr, TRUE);
}

bool screen_ask_status(void) {
    if (screen.speaks_ansi)
        wire_send(ARE_YOU_THERE);
    return screen.speaks_ansi;
}

bool screen_try_glyphs(const Look *look) {
    if (screen.trial != TRIAL_DUE || !screen.speaks_ansi ||
        look_resolve(look, (Cell){.glyph = U'♠'}).glyph != U'♠')
        return false;
    screen.trial = TRIAL_SENT;
    wire_send(TRIAL);
    screen_forget();
    return true;
}

bool screen_judge_glyphs(const Event *answer) {
    if (screen.trial != TRIAL_SENT || answer->y != TRIAL_ROW)
        return false;
    screen.trial = TRIAL_OVER;
    if (answer->x > TRIAL_WIDTH)
        screen.profile.glyphs = GLYPHS_ASCII;
    return true;
}
