#include "term/tty.h"

#include "base/glyph.h"
#include "base/language.h"
#include "base/utf8.h"
#include "os/events.h"
#include "os/locale.h"
#include "term/clipboard.h"
#include "term/frame.h"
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
static const char WIDTH_PROBE[] = "\033[2H♠─\033[6n";
enum { PROBE_ROW = 1, PROBE_WIDTH = 2 };

static struct {
    SCREEN *curses;
    Profile profile;
    ColourDepth depth;
    bool speaks_ansi;
    bool entered;
    bool has_mouse, holds_mouse;
    enum { PROBE_DUE, PROBE_SENT, PROBE_OVER } probe;
    Text tidying; /* the sequence that undoes our modes and clears the screen */
} tty;

/* As it starts or resumes, curses allocates for whatever size the system gives, unless told. */
static void tell_curses_the_size(void) {
    WindowSize size = profile_window_size(&tty.profile);
    setenv("COLUMNS", phrase_of("%d", size.width).text, true);
    setenv("LINES", phrase_of("%d", size.height).text, true);
}

bool tty_open(bool colour, Error *error) {
    if (!profile_read(&tty.profile, error))
        return false;
    if (!events_await_foreground())
        exit(EXIT_SUCCESS); /* told to end before anything began */
    rescue_install();
    /* In other locales curses shortens runs with a code that mosh, screen and urxvt lack. What we
     * draw there is ASCII, which is the same in both. */
    locale_switch_to_utf8();
    tell_curses_the_size();
    tty.curses = newterm(tty.profile.entry, wire_open(), stdin);
    if (!tty.curses)
        return error_set(error, _("curses cannot start with TERM=%s"), tty.profile.entry);
    tty.speaks_ansi = strncmp(profile_capability("cup"), "\033[", 2) == 0;
    tty.depth = colour ? frame_start_colours() : COLOURS_NONE;
    /* Ctrl-C and Ctrl-Z then arrive in order with the other keys, and Ctrl-S freezes nothing. */
    raw();
    noecho();
    nonl();
    typeahead(-1);
    idcok(stdscr, FALSE);
    return true;
}

void tty_close(void) {
    frame_forget(); /* which frees it */
    delscreen(tty.curses);
    wire_close();
    text_free(&tty.tidying);
}

/* Adds a capability without its padding, such as the $<2> of a vt100. */
static void add_capability(Text *text, const char *name) {
    const char *value = profile_capability(name);
    text_add_span(text, (Span){value, strcspn(value, "$")});
}

void tty_enter(bool mouse) {
    tty.entered = events_await_foreground();
    if (!tty.entered)
        return;
    text_clear(&tty.tidying);
    if (tty.speaks_ansi)
        text_addf(&tty.tidying, "%s%s", mouse ? MOUSE_OFF : "", PASTE_OFF);
    /* Under mosh and GNU screen there may be no other screen to go back to, whatever TERM says, and
     * the prompt would land among the cards. */
    add_capability(&tty.tidying, "sgr0");
    add_capability(&tty.tidying, "op");
    add_capability(&tty.tidying, "clear");
    Text rescue = {0};
    text_add(&rescue, text_string(&tty.tidying));
    add_capability(&rescue, "cnorm");
    add_capability(&rescue, "rmcup");
    rescue_set_sequence(phrase_from(&rescue).text);

    wire_drain();
    tell_curses_the_size();
    reset_prog_mode();
    if (isendwin())
        doupdate();
    leaveok(stdscr, curs_set(0) != ERR);
    if (tty.speaks_ansi)
        wire_send(PASTE_ON);
    tty.has_mouse = mouse && tty.speaks_ansi;
    tty.holds_mouse = false;
    tty_hold_mouse(true);
}

void tty_hold_mouse(bool hold) {
    if (tty.has_mouse && hold != tty.holds_mouse)
        wire_send(hold ? MOUSE_ON : MOUSE_OFF);
    tty.holds_mouse = hold;
}

void tty_leave(void) {
    if (!tty.entered)
        return;
    tty.entered = false;
    wire_reset();
    wire_send(text_string(&tty.tidying));
    wire_drain();
    endwin();
    rescue_set_sequence("");
}

ColourDepth tty_depth(void) {
    return tty.depth;
}

Repertoire tty_glyphs(void) {
    return tty.profile.glyphs;
}

WindowSize tty_measure(void) {
    WindowSize size = profile_window_size(&tty.profile);
    resize_term(size.height, size.width);
    frame_forget();
    return size;
}

bool tty_is_ready(void) {
    return wire_flush() && events_can_write();
}

void tty_show(const Canvas *canvas, const Look *look) {
    /* Fewer colours have short codes already, and may mean a terminal that is not ECMA-48. */
    frame_show(canvas, look, tty.depth == COLOURS_RICH && tty.speaks_ansi && wire_catches_frames());
}

bool tty_ask_status(void) {
    if (tty.speaks_ansi)
        wire_send(ARE_YOU_THERE);
    return tty.speaks_ansi;
}

bool tty_try_glyphs(const Look *look) {
    if (tty.probe != PROBE_DUE || !tty.speaks_ansi ||
        look_resolve(look, (Cell){.glyph = U'♠'}).glyph != U'♠')
        return false;
    tty.probe = PROBE_SENT;
    wire_send(WIDTH_PROBE);
    frame_forget();
    return true;
}

bool tty_judge_glyphs(const Event *answer) {
    if (tty.probe != PROBE_SENT || answer->y != PROBE_ROW)
        return false;
    tty.probe = PROBE_OVER;
    if (answer->x > PROBE_WIDTH)
        tty.profile.glyphs = GLYPHS_ASCII;
    return true;
}

void tty_copy(const char *text) {
    if (tty.speaks_ansi)
        clipboard_offer(text);
}

void tty_print(const char *lines) {
    if (tty.profile.glyphs == GLYPHS_FULL)
        wire_send(lines);
    else
        for (Span rest = span_of(lines); rest.length > 0;)
            wire_send((char[]){(char)glyph_to_ascii(utf8_next(&rest)), '\0'});
    wire_drain();
}
