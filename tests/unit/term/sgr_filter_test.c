#include "base/memory.h"
#include "base/random.h"
#include "harness/display.h"
#include "support/test.h"
#include "term/sgr_filter.h"

#include <curses.h>
#include <glob.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <term.h>
#include <unistd.h>

static void assert_filters(const char *frame, const char *expected) {
    SgrFilter filter = {0};
    Text out = {0};
    sgr_filter_run(&filter, span_of(frame), &out);
    ck_assert_str_eq(out.bytes, expected);
    text_free(&out);
}

static const char *const FRAMES[][2] = {
    {"\033[38;5;16m\033[48;5;231mK\033[38;5;160m\033[48;5;231m♥",
     "\033[38;5;16;48;5;231mK\033[38;5;160m♥"},
    {"\033(B\033[0;1m\033[38;5;220m\033[48;5;22m  \033[K\033[39;49m\033(B\033[m",
     "\033[48;5;22m  \033[K"},
    {"\033[0;4m\033[31m \033[0m\033[31m\033[2;2Hx", "\033[4;31m \033[2;2H\033[24mx"},
    {"\033[7;97;100mx\033[m\033[5X", "\033[7;97;100mx\033[27;49m\033[5X"},
    {"\033[31m\033[44m\033[2S\033[2T\033[L\033[M\033[31m\033[44mx",
     "\033[44m\033[2S\033[2T\033[L\033[M\033[31mx"},
    {"\033[31mx\033[39;49my", "\033[31mx\033[my"},
    {"\033[31mx\033[38;5;1my\033[1;mz", "\033[31mx\033[38;5;1my\033[mz"},
    {"\033[31mx\0337\033[2;9r\0338\033[31my\033[42m\033D",
     "\033[31mx\0337\033[2;9r\0338y\033[42m\033D"},
    {"\033[31m \033[9bx", " \033[9b\033[31mx"},
    /* As foot's entry writes them. */
    {"\033[38:5:16m\033[48:5:231mK\033[39;49m\033[38:5:16mQ", "\033[38:5:16;48:5:231mK\033[49mQ"},
};

TEST_EACH(only_what_a_character_needs_is_sent, COUNT_OF(FRAMES)) {
    assert_filters(FRAMES[_i][0], FRAMES[_i][1]);
}

static const char *const STRANGERS[] = {
    "\033[3m",
    "\033[38:2::1:2:3m",
    "\033[38;2;1;2;3m",
    "\033[4:3m",
    "\033[38;5m",
    "\033[38m",
    "\033[38;5;256m",
    "\033[>4;2m",
    "\0337",
    "\0337\033[2;9r\033[32m\0338",
    "\033[s",
    "\033(0",
    "\016",
    "\23331m",
    "\033[?1049h",
};

TEST_EACH(nothing_is_changed_after_an_unknown_sequence, COUNT_OF(STRANGERS)) {
    char frame[64], expected[64];
    snprintf(frame, sizeof frame, "\033[1m\033[31m%s\033[m\033(B\033[m ", STRANGERS[_i]);
    snprintf(expected, sizeof expected, "\033[1;31m%s\033[m\033(B\033[m ", STRANGERS[_i]);
    assert_filters(frame, expected);
}

enum { WIDTH = 16, HEIGHT = 8, PAIRS = 7, FRAME_COUNT = 4, RUNS_PER_FRAME = 20 };

static void scribble(Rng *rng) {
    static const attr_t STYLES[] = {A_NORMAL, A_NORMAL, A_BOLD, A_UNDERLINE, A_REVERSE};
    for (int run = 0; run < RUNS_PER_FRAME; run++) {
        cchar_t cell;
        setcchar(&cell, (wchar_t[]){L"  K♠"[rng_below(rng, 4)], 0},
                 STYLES[rng_below(rng, COUNT_OF(STYLES))], (short)rng_below(rng, PAIRS + 1), NULL);
        int y = rng_below(rng, HEIGHT), x = rng_below(rng, WIDTH);
        mvhline_set(y, x, &cell, 1 + rng_below(rng, WIDTH / 2));
    }
}

static void shift_rows(Rng *rng) {
    scrollok(stdscr, TRUE);
    setscrreg(1, HEIGHT - 2);
    scrl(rng_below(rng, 2) ? 1 : -1);
    scrollok(stdscr, FALSE);
}

static void make_pairs(Rng *rng) {
    start_color();
    use_default_colors();
    int choices = min_int(COLORS, 256) + 1;
    for (int pair = 1; pair <= PAIRS; pair++)
        init_pair((short)pair, (short)(pair == 1 ? -1 : rng_below(rng, choices) - 1),
                  (short)(pair == 2 ? -1 : rng_below(rng, choices) - 1));
}

/* What curses has written since the last call. */
static Span take_frame(FILE *file) {
    static char bytes[1 << 15];
    fflush(file);
    ssize_t size = pread(fileno(file), bytes, (size_t)lseek(fileno(file), 0, SEEK_CUR), 0);
    ck_assert_int_ge(size, 0);
    lseek(fileno(file), 0, SEEK_SET);
    return (Span){bytes, (size_t)size};
}

static void assert_same_screen(Display *plain, Display *filtered, const char *entry) {
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            Tile a = display_tile(plain, x, y), b = display_tile(filtered, x, y);
            if (a.glyph != b.glyph || !tile_same_style(a, b))
                ck_abort_msg("TERM=%s differs at %d,%d", entry, x, y);
        }
    }
}

static bool is_common(const char *entry) {
    static const char *const COMMON[] = {
        "xterm-256color", "tmux-256color", "screen-256color", "putty-256color", "vte-256color",
        "alacritty",      "foot"};
    for (int i = 0; i < COUNT_OF(COMMON); i++)
        if (strcmp(entry, COMMON[i]) == 0)
            return true;
    return false;
}

/* True if the filter saved any bytes. */
static bool compare_on(const char *entry, FILE *file, Rng *rng) {
    SCREEN *screen = newterm(entry, file, stdin);
    make_pairs(rng);
    doupdate();
    take_frame(file);
    clearok(curscr, TRUE);
    Display plain, filtered;
    display_open(&plain, WIDTH, HEIGHT);
    display_open(&filtered, WIDTH, HEIGHT);
    SgrFilter filter = {0};
    Text shortened = {0};
    for (int i = 0; i < FRAME_COUNT; i++) {
        (i % 2 ? shift_rows : scribble)(rng);
        refresh();
        Span frame = take_frame(file);
        text_clear(&shortened);
        sgr_filter_run(&filter, frame, &shortened);
        display_receive(&plain, frame);
        display_receive(&filtered, text_span(&shortened));
        assert_same_screen(&plain, &filtered, entry);
    }
    ck_assert_msg(!filter.lost || !is_common(entry), "the filter gave up on TERM=%s", entry);
    bool shorter = filtered.received.length < plain.received.length;
    text_free(&shortened);
    display_close(&plain);
    display_close(&filtered);
    endwin();
    delscreen(screen);
    return shorter;
}

/* libvterm follows a terminal that moves its cursor as ECMA-48 says. */
static bool is_ansi_with_colour(const char *entry) {
    int status;
    set_curterm(NULL);
    bool suits = setupterm(entry, STDOUT_FILENO, &status) == OK && max_colors >= 8 &&
                 cursor_address && strncmp(cursor_address, "\033[", 2) == 0;
    del_curterm(cur_term); /* which some refusals leave too */
    return suits;
}

TEST(every_colour_terminal_shows_the_same_with_and_without_the_filter) {
    glob_t files;
    glob("/usr/share/terminfo/*/*", 0, NULL, &files);
    glob("/lib/terminfo/*/*", GLOB_APPEND, NULL, &files);
    if (test_can_run(files.gl_pathc > 1000, "the terminfo entries of ncurses-term") &&
        test_can_run(setlocale(LC_CTYPE, "C.UTF-8"), "the locale C.UTF-8")) {
        setenv("COLUMNS", "16", true);
        setenv("LINES", "8", true);
        setenv("NCURSES_NO_PADDING", "1", true);
        FILE *file = tmpfile();
        Rng rng = {1};
        int compared = 0, shortened = 0;
        for (size_t i = 0; i < files.gl_pathc; i++) {
            const char *entry = strrchr(files.gl_pathv[i], '/') + 1;
            if (is_ansi_with_colour(entry)) {
                compared++;
                shortened += compare_on(entry, file, &rng);
            }
        }
        fclose(file);
        ck_assert_int_gt(compared, 300);
        ck_assert_int_gt(shortened, compared / 2);
    }
    globfree(&files);
}
