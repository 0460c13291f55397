#include "term/screen.h"

#include "base/memory.h"
#include "os/events.h"
#include "term/rescue.h"
#include "term/wire.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { MAX_PAIRS = 256, MAX_SIDE = 1000, USUAL_WIDTH = 80, USUAL_HEIGHT = 24 };

/* Buttons, drags and the SGR encoding, none of which curses asks for reliably; bracketed paste. */
static const char MOUSE_ON[] = "\033[?1000h\033[?1002h\033[?1006h";
static const char MOUSE_OFF[] = "\033[?1006l\033[?1002l\033[?1000l";
static const char PASTE_ON[] = "\033[?2004h";
static const char PASTE_OFF[] = "\033[?2004l";

static struct {
    SCREEN *curses;
    ColourDepth depth;
    bool has_own_colours;
    bool speaks_ansi;
    bool entered;
    Text modes_off;
    Canvas shown; /* what curses holds */
    Look look;    /* that it and the pairs were made with */
    struct {
        short foreground, background;
    } pairs[MAX_PAIRS];
    int pair_count;
} screen;

static const char *capability(const char *name) {
    const char *value = tigetstr(name);
    return value && (intptr_t)value != -1 ? value : "";
}

static void start_colours(void) {
    const char *refused = getenv("NO_COLOR");
    if ((refused && *refused) || !has_colors() || start_color() == ERR || COLORS < 8)
        return;
    screen.has_own_colours = use_default_colors() == OK;
    /* With more than 256, numbers above 7 are red, green and blue rather than the usual palette. */
    screen.depth = COLORS == 256 ? COLOURS_RICH : COLOURS_BASIC;
}

bool screen_open(Error *error) {
    const char *name = getenv("TERM");
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
        return error_set(error, "this is not a terminal");
    if (!name || !*name || strcmp(name, "dumb") == 0)
        return error_set(error, "TERM is %s", name && *name ? name : "not set");
    rescue_install();
    /* If exported, these would pin the size. */
    unsetenv("LINES");
    unsetenv("COLUMNS");
    /* A server often lacks the entry of a newer terminal, and those all speak xterm. */
    const char *attempts[] = {name, "xterm-256color", "xterm", "vt100"};
    FILE *output = wire_open();
    for (int i = 0; i < COUNT_OF(attempts) && !screen.curses; i++)
        screen.curses = newterm(attempts[i], output, stdin);
    if (!screen.curses)
        return error_set(error, "no terminal description is installed for TERM=%s", name);
    if (!*capability("cup")) {
        endwin();
        screen_close();
        return error_set(error, "TERM=%s cannot move its cursor", name);
    }
    screen.speaks_ansi = strncmp(capability("cup"), "\033[", 2) == 0;
    start_colours();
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
    const char *value = capability(name);
    text_add_span(text, (Span){value, strcspn(value, "$")});
}

void screen_enter(bool mouse) {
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

    screen.entered = true;
    wire_drain();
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
    if (!*capability("smcup")) {
        erase();
        refresh();
    }
    endwin();
    rescue_set_sequence("");
}

ColourDepth screen_depth(void) {
    return screen.depth;
}

void screen_measure(int *width, int *height) {
    struct winsize size = {0};
    bool known = ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 && size.ws_row > 0;
    *width = known ? min_int(size.ws_col, MAX_SIDE) : USUAL_WIDTH;
    *height = known ? min_int(size.ws_row, MAX_SIDE) : USUAL_HEIGHT;
    resize_term(*height, *width);
    screen_forget();
}

static short pair_for(short foreground, short background) {
    if (foreground == TERMINALS_OWN && background == TERMINALS_OWN)
        return 0;
    for (int pair = 1; pair <= screen.pair_count; pair++)
        if (screen.pairs[pair].foreground == foreground &&
            screen.pairs[pair].background == background)
            return (short)pair;
    if (screen.pair_count + 1 >= min_int(COLOR_PAIRS, MAX_PAIRS))
        return 0;
    short pair = (short)++screen.pair_count;
    screen.pairs[pair].foreground = foreground;
    screen.pairs[pair].background = background;
    if (!screen.has_own_colours) {
        foreground = foreground == TERMINALS_OWN ? COLOR_WHITE : foreground;
        background = background == TERMINALS_OWN ? COLOR_BLACK : background;
    }
    init_pair(pair, foreground, background);
    return pair;
}

static void convert(ShownCell shown, cchar_t *out) {
    attr_t attributes = (shown.style & STYLE_BOLD ? A_BOLD : 0) |
                        (shown.style & STYLE_UNDERLINE ? A_UNDERLINE : 0) |
                        (shown.style & STYLE_REVERSE ? A_REVERSE : 0);
    setcchar(out, (wchar_t[]){(wchar_t)shown.glyph, 0}, attributes,
             pair_for(shown.foreground, shown.background), NULL);
}

bool screen_is_ready(void) {
    return wire_flush() && events_can_write();
}

static bool row_is_shown(const Canvas *canvas, int y) {
    for (int x = 0; x < canvas->width; x++)
        if (!cell_equal(canvas_cell(canvas, x, y), canvas_cell(&screen.shown, x, y)))
            return false;
    return true;
}

static void copy_row(const Canvas *canvas, int y, const Look *look) {
    static cchar_t row[MAX_SIDE];
    for (int x = 0; x < canvas->width; x++) {
        Cell cell = canvas_cell(canvas, x, y);
        if (x > 0 && cell_equal(cell, canvas_cell(canvas, x - 1, y))) /* as most are */
            row[x] = row[x - 1];
        else
            convert(look_resolve(look, cell), &row[x]);
        canvas_put(&screen.shown, x, y, cell.glyph, cell.pen);
    }
    mvadd_wchnstr(y, 0, row, canvas->width);
}

void screen_show(const Canvas *canvas, const Look *look) {
    if (screen.look.theme != look->theme || screen.look.ascii != look->ascii) {
        screen.look = *look;
        screen.pair_count = 0;
        screen_forget();
    }
    /* Curses would find the unchanged rows too, but that takes most of a frame's time. */
    bool afresh = screen.shown.width != canvas->width || screen.shown.height != canvas->height;
    canvas_resize(&screen.shown, canvas->width, canvas->height);
    for (int y = 0; y < canvas->height; y++)
        if (afresh || !row_is_shown(canvas, y))
            copy_row(canvas, y, look);
    move(canvas->height - 1, 0); /* out of the way, where the cursor cannot be hidden */
    wnoutrefresh(stdscr);
    /* Fewer colours have short codes already, and may mean a terminal that is not ECMA-48. */
    wire_send_frame(doupdate, screen.depth == COLOURS_RICH && screen.speaks_ansi);
}

void screen_forget(void) {
    canvas_free(&screen.shown);
    wire_reset();
    clearok(curscr, TRUE);
}

bool screen_ask_status(void) {
    if (screen.speaks_ansi)
        wire_send("\033[5n");
    return screen.speaks_ansi;
}
