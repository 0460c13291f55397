#include "term/profile.h"

#include "base/language.h"
#include "base/numbers.h"
#include "base/span.h"
#include "os/locale.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <term.h>
#include <unistd.h>
#include <wchar.h>

#ifndef SPARE_TERMINFO
#define SPARE_TERMINFO ""
#endif

enum { USUAL_WIDTH = 80, USUAL_HEIGHT = 24, BASIC_COLOURS = 8, PALETTE_COLOURS = 256 };

typedef struct {
    bool moves_cursor;
    int colours;
} Entry;

static const char *variable(const char *name) {
    const char *value = getenv(name);
    return value ? value : "";
}

const char *profile_capability(const char *name) {
    const char *value = tigetstr(name);
    return value && (intptr_t)value != -1 ? value : "";
}

/* If the entry is installed, describes it and makes it the profile's. */
static bool adopt(Profile *profile, const char *name, Entry *entry) {
    int status;
    if (setupterm(name, STDOUT_FILENO, &status) != OK) {
        del_curterm(cur_term); /* which some refusals leave behind */
        return false;
    }
    *entry = (Entry){*profile_capability("cup") != '\0', tigetnum("colors")};
    del_curterm(cur_term);
    snprintf(profile->entry, sizeof profile->entry, "%s", name);
    return true;
}

/* The static program brings an entry along, for a server that has none. */
static bool adopt_spare(Profile *profile, Entry *entry) {
    return *SPARE_TERMINFO && setenv("TERMINFO", SPARE_TERMINFO, true) == 0 &&
           adopt(profile, "xterm-256color", entry);
}

static bool is_linux_console(const char *name) {
    Span span = span_of(name);
    return span_take_prefix(&span, "linux");
}

/* Whether the terminal takes any red, green and blue, and so has the 256-colour palette too,
 * although its entry does not offer that. */
static bool hides_its_palette(const char *name, Entry entry) {
    Span claim = span_of(variable("COLORTERM"));
    bool claimed = span_is(claim, "truecolor") || span_is(claim, "24bit");
    return entry.colours > PALETTE_COLOURS ||
           (claimed && entry.colours >= BASIC_COLOURS && entry.colours < PALETTE_COLOURS &&
            !is_linux_console(name));
}

static bool choose_entry(Profile *profile, const char *name, Error *error) {
    Entry entry;
    /* A server often lacks the entry of a newer terminal, and those all speak xterm. */
    if (!adopt(profile, name, &entry) && !adopt(profile, "xterm-256color", &entry) &&
        !adopt(profile, "xterm", &entry) && !adopt(profile, "vt100", &entry) &&
        !adopt_spare(profile, &entry))
        return error_set(error, _("no terminal description is installed for TERM=%s"), name);
    if (!entry.moves_cursor)
        return error_set(error, _("TERM=%s cannot move its cursor"), name);
    Phrase sibling = phrase_of("%.*s-256color", (int)strcspn(name, "-."), name);
    if (hides_its_palette(name, entry) && !adopt(profile, sibling.text, &entry))
        adopt(profile, "xterm-256color", &entry);
    return true;
}

static Repertoire repertoire_of(const char *name) {
    if (!locale_is_utf8() || wcwidth(L'♠') != 1)
        return GLYPHS_ASCII;
    return is_linux_console(name) ? GLYPHS_CONSOLE : GLYPHS_FULL;
}

static int assumed_side(const char *name, int usual) {
    int64_t side = usual;
    span_to_number(span_of(variable(name)), 1, INT32_MAX, &side);
    return (int)side;
}

bool profile_read(Profile *profile, Error *error) {
    const char *name = variable("TERM");
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
        return error_set(error, _("this is not a terminal"));
    if (!*name)
        return error_set(error, _("TERM is not set"));
    if (strcmp(name, "dumb") == 0)
        return error_set(error, _("TERM is %s"), name);
    profile->glyphs = repertoire_of(name);
    profile->assumed_size =
        (WindowSize){assumed_side("COLUMNS", USUAL_WIDTH), assumed_side("LINES", USUAL_HEIGHT)};
    return choose_entry(profile, name, error);
}

WindowSize profile_window_size(const Profile *profile) {
    struct winsize size = {0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    return (WindowSize){
        min_int(size.ws_col ? size.ws_col : profile->assumed_size.width, MAX_SIDE),
        min_int(size.ws_row ? size.ws_row : profile->assumed_size.height, MAX_SIDE)};
}
