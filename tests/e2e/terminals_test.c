/* Kinds of terminal, locales, and the ways that input arrives. */
#include "e2e/e2e.h"

#include "base/utf8.h"

#include <locale.h>
#include <poll.h>
#include <stdio.h>
#include <wchar.h>

static const struct {
    const char *options;
    bool ascii;
} SETUPS[] = {
    {"TERM=xterm", false},
    {"TERM=tmux-256color", false},
    {"TERM=screen", false},
    {"TERM=screen-256color", false},
    {"TERM=linux", false},
    {"TERM=rxvt", false},
    {"TERM=vt100", false},
    {"TERM=xterm-not-installed LSAN_OPTIONS=suppressions=leaks", false},
    {"LANG=xx_XX.UTF-8", false},
    {"LC_TIME=xx_XX", false},
    {"LANG=xx_XX.ISO-8859-1", true},
    {"LANG=C", true},
    {"LANG", true},
    {"LC_ALL=POSIX", true},
    {"--ascii", true},
};

E2E_EACH(a_game_is_won_on_any_terminal_in_any_locale, COUNT_OF(SETUPS)) {
    const char *options = SETUPS[_i].options;
    bool utf8_in_musl = strcmp(options, "LANG") == 0 || strstr(options, "ISO-8859");
    if (utf8_in_musl &&
        !test_can_run(!setlocale(LC_CTYPE, "xx_XX"), "a C library that does not assume UTF-8"))
        return;
    /* ncurses itself leaks a block when it does not know the terminal. */
    home_write("leaks", "leak:new_prescr\n");
    Script script = script_recorded(RECORDED_WINS - 1);
    Driver driver = driver_start(&script, script.count - 8, options);
    Terminal *terminal = driver.terminal;
    bool letters = SETUPS[_i].ascii || strstr(options, "linux");
    ck_assert(terminal_shows(terminal, "♠") != letters);
    driver_play(&driver, script.count - 4, BY_DRAGS);
    driver_win(&driver, BY_ARROWS);
    terminal_send(terminal, "x");
    terminal_expect(terminal, "Won 1 of 1");
    Span sent = text_span(&terminal->display.received);
    size_t high_bytes = 0;
    for (size_t i = 0; i < sent.length; i++)
        high_bytes += (unsigned char)sent.start[i] >> 7;
    ck_assert((high_bytes == 0) == SETUPS[_i].ascii);
    terminal_quit(driver_leave(&driver));
}

static void snapshot_table(const char *variables, Text *out) {
    char arguments[256];
    snprintf(arguments, sizeof arguments, "%s --no-save --theme=terminal " FIRST_DEAL, variables);
    Terminal *terminal = open_table(arguments);
    display_snapshot(&terminal->display, out);
    terminal_quit(terminal);
}

static void assert_looks_like(const char *variables, const char *model) {
    Text actual = {0}, expected = {0};
    snapshot_table(variables, &actual);
    snapshot_table(model, &expected);
    ck_assert_msg(text_equal(&actual, &expected), "%s does not look like %s", variables, model);
    text_free(&actual);
    text_free(&expected);
}

static const char *const LOOK_ALIKES[][2] = {
    {"TERM=xterm-direct", "TERM=xterm-256color"},
    {"TERM=tmux-direct", "TERM=xterm-256color"},
    {"TERM=xterm COLORTERM=truecolor", "TERM=xterm-256color"},
    {"TERM=screen COLORTERM=24bit", "TERM=xterm-256color"},
    {"TERM=linux COLORTERM=truecolor", "TERM=linux"},
    {"TERM=vt100 COLORTERM=truecolor", "TERM=vt100"},
};

E2E_EACH(direct_colour_brings_the_whole_palette, COUNT_OF(LOOK_ALIKES)) {
    if (test_can_run(pipes_run_program("infocmp", "", "tmux-direct").status == EXIT_SUCCESS,
                     "the terminfo entries of ncurses-term"))
        assert_looks_like(LOOK_ALIKES[_i][0], LOOK_ALIKES[_i][1]);
}

E2E(colours_written_with_colons_are_the_same_colours) {
    if (!installed("tic"))
        return;
    home_write("colons.ti", "colons|writes colours as foot does,\n"
                            " setaf=\\E[38:5:%p1%dm, setab=\\E[48:5:%p1%dm, use=xterm-256color,\n");
    ck_assert_int_eq(pipes_run_program("tic", "", "-x -o .terminfo colons.ti").status,
                     EXIT_SUCCESS);
    assert_looks_like("TERM=colons", "TERM=xterm-256color");
}

E2E(no_run_is_sent_as_a_repeat_which_some_xterms_lack) {
    Terminal *terminal = open_table("LC_ALL=C TERM=xterm " FIRST_DEAL);
    const char *sent = text_string(&terminal->display.received);
    for (const char *at = sent; (at = strstr(at, ESC "[")); at++)
        ck_assert_int_ne(at[2 + strspn(at + 2, "0123456789")], 'b');
    assert_shows(terminal, "7H");
    terminal_quit(terminal);
}

E2E(the_linux_console_is_sent_only_what_its_fonts_have) {
    Terminal *terminal = open_table("TERM=linux " FIRST_DEAL);
    static const char *const TOUR[] = {"d", "2", "3", "h", "?", ESC "g", DOWN, ESC "p"};
    for (int i = 0; i < COUNT_OF(TOUR); i++)
        terminal_press(terminal, TOUR[i]);
    for (Span sent = text_span(&terminal->display.received); sent.length > 0;) {
        uint32_t glyph = utf8_next(&sent);
        ck_assert_msg(glyph <= L'ÿ' || wcschr(L"─│┌┐└┘░▒█←↑→↓", (wchar_t)glyph), "U+%X", glyph);
    }
    terminal_kill(terminal);
}

/* Takes in output up to the question, and leaves the answer to the caller. */
static void intercept_question(Terminal *terminal, const char *question) {
    Display *display = &terminal->display;
    for (double since = harness_now(); !strstr(text_string(&display->received), question);) {
        char bytes[4096];
        ssize_t size = read(terminal->master, bytes, sizeof bytes);
        if (size > 0)
            display_receive(display, (Span){bytes, (size_t)size});
        else
            harness_keep_waiting(since, "a question");
    }
    text_clear(&display->answers);
}

/* Where the cursor is after a suit and a line: both narrow, one wide, both wide, or no answer. */
static const struct {
    const char *answer, *card;
} WIDTHS[] = {{ESC "[2;3R", "7♥"}, {ESC "[2;4R", "7H"}, {ESC "[2;5R", "7H"}, {"", "7♥"}};

E2E_EACH(a_terminal_that_draws_suits_wide_gets_ascii, COUNT_OF(WIDTHS)) {
    Terminal *terminal = terminal_open("--no-animation " FIRST_DEAL);
    intercept_question(terminal, "♠─" ESC "[6n");
    terminal_press(terminal, WIDTHS[_i].answer);
    terminal_press(terminal, "d");
    assert_shows(terminal, "Moves 1 ");
    assert_shows(terminal, WIDTHS[_i].card);
    terminal_quit(terminal);
    /* The next terminal may be another. */
    terminal = open_table("");
    assert_shows(terminal, "7♥");
    terminal_quit(terminal);
}

E2E(a_terminal_that_answers_late_gets_no_glide) {
    Terminal *terminal = terminal_open(FIRST_DEAL);
    intercept_question(terminal, ESC "[6n");
    poll(NULL, 0, 100);
    terminal_press(terminal, ESC "[2;3R");
    terminal_press(terminal, "d");
    Rect at_once = display_find(&terminal->display, "Q♠");
    terminal_quit(terminal);
    terminal = open_table("--no-clock");
    ck_assert_int_eq(at_once.x, terminal_expect(terminal, "Q♠").x);
    terminal_quit(terminal);
}

E2E(an_answer_on_a_slow_link_is_not_left_for_the_shell) {
    Terminal *terminal = terminal_open("--ascii " FIRST_DEAL);
    terminal_expect(terminal, "Menu");
    terminal_send(terminal, "d");
    intercept_question(terminal, ESC "[5n");
    terminal_send(terminal, "q");
    poll(NULL, 0, 300);
    terminal_send(terminal, ESC "[0n");
    terminal_expect_exit(terminal, EXIT_SUCCESS);
    assert_lacks(text_string(&terminal->display.received), "^[[0n"); /* as it would be echoed */
    terminal_close(terminal);
}

/* A limit on the size of files leaves curses to write to the terminal itself, as on macOS. */
static size_t play_a_little(const char *limit, Text *snapshot) {
    char script[128];
    snprintf(script, sizeof script,
             "ulimit -f %s; exec \"$SOLITAIRE\" --no-save --no-animation " FIRST_DEAL "\n", limit);
    home_write("job.sh", script);
    Terminal *terminal = terminal_open_program(80, 24, "sh", "job.sh");
    terminal_expect(terminal, "Menu");
    for (const char *key = "d23gg6"; *key; key++)
        terminal_press(terminal, (char[]){*key, 0});
    display_snapshot(&terminal->display, snapshot);
    size_t bytes = terminal->display.received.length;
    terminal_quit(terminal);
    return bytes;
}

E2E(the_table_is_the_same_where_frames_cannot_be_filtered) {
    Text filtered = {0}, plain = {0};
    ck_assert_uint_lt(play_a_little("unlimited", &filtered), play_a_little("1000", &plain));
    ck_assert(text_equal(&filtered, &plain));
    text_free(&filtered);
    text_free(&plain);
}

/* The display is 100x30, but the line says otherwise. */
static Terminal *open_claiming(const char *size, const char *variables) {
    char script[256];
    snprintf(script, sizeof script, "stty %s; %s exec \"$SOLITAIRE\" " FIRST_DEAL "\n", size,
             variables);
    home_write("job.sh", script);
    return terminal_open_program(100, 30, "sh", "job.sh");
}

static const struct {
    const char *size, *variables;
    int last_row;
} SIZES[] = {
    {"rows 0 cols 0", "LINES=30 COLUMNS=100", 29},
    {"rows 0 cols 0", "", 23},
    {"rows 0 cols 0", "LINES=many COLUMNS=-1", 23},
    {"rows 30 cols 100", "LINES=24 COLUMNS=80", 29},
};

E2E_EACH(the_variables_give_the_size_only_where_the_line_has_none, COUNT_OF(SIZES)) {
    Terminal *terminal = open_claiming(SIZES[_i].size, SIZES[_i].variables);
    ck_assert_int_eq(terminal_expect(terminal, "Menu").y, SIZES[_i].last_row);
    terminal_quit(terminal);
}

E2E(an_absurd_width_is_cut_down_before_curses_sees_it) {
    Terminal *terminal = open_claiming("rows 30 cols 40000", "");
    terminal_expect(terminal, "Menu");
    terminal_quit(terminal);
}

E2E_EACH(a_dumb_terminal_is_pointed_to_line_mode, 2) {
    Terminal *terminal = terminal_open(_i ? "TERM" : "TERM=dumb");
    terminal_expect_exit(terminal, EXIT_FAILURE);
    assert_contains(text_string(&terminal->display.received), "--plain");
    assert_lacks(text_string(&terminal->display.received), ESC);
    terminal_expect_restored(terminal);
    terminal_close(terminal);
    ck_assert(home_is_empty());
}

E2E(a_pipe_is_pointed_to_line_mode) {
    Run run = pipes_run("d\n", "--deal=1");
    ck_assert_int_eq(run.status, EXIT_FAILURE);
    ck_assert_str_eq(run.out, "");
    assert_contains(run.err, "--plain");
    ck_assert(home_is_empty());
}

E2E(line_mode_sends_a_terminal_no_escape_sequence) {
    Terminal *terminal = terminal_open("TERM=dumb --plain --deal=1");
    terminal_expect(terminal, "seven of hearts");
    terminal_send(terminal, "d\nhint\nnew\n");
    terminal_expect(terminal, "Give up");
    terminal_send(terminal, "no\n\004");
    terminal_expect_exit(terminal, EXIT_SUCCESS);
    assert_contains(text_string(&terminal->display.received), "queen of spades");
    assert_lacks(text_string(&terminal->display.received), ESC);
    terminal_close(terminal);
    ck_assert_int_eq(saved_moves(), 1);
}

E2E_EACH(input_means_the_same_in_one_read_and_byte_by_byte, 2) {
    static const Way WAYS[] = {BY_ARROWS, BY_DRAGS, BY_DIRECT_KEYS, BY_CLICKS};
    Script script = script_solved(FREECELL, 1);
    Driver driver = driver_start(&script, 0, "");
    Text input = {0};
    for (int i = 0; i < 12; i++) {
        Steps steps = driver_plan(&driver, WAYS[i % COUNT_OF(WAYS)]);
        for (int step = 0; step < steps.count; step++)
            text_add(&input, steps.items[step].input.bytes);
    }
    if (_i == 0)
        terminal_send(driver.terminal, input.bytes);
    for (size_t i = 0; _i == 1 && i < input.length; i++) {
        /* On a busy machine a wait after Esc could be long enough to make it a key. */
        (input.bytes[i] == *ESC ? terminal_send : terminal_press)(driver.terminal,
                                                                  (char[]){input.bytes[i], 0});
    }
    driver_expect_table(&driver);
    text_free(&input);
    terminal_quit(driver_leave(&driver));
}

E2E(the_rest_of_a_sequence_may_come_after_its_escape_was_taken_as_a_key) {
    Terminal *terminal = open_table(FIRST_DEAL);
    terminal_press(terminal, "2");
    terminal_send(terminal, ESC);
    terminal_expect_gone(terminal, HELD_MARK);
    terminal_press(terminal, "[D"); /* Left, and not D for a draw */
    assert_shows(terminal, "Moves 0 ");
    terminal_quit(terminal);
}

E2E(pastes_and_unknown_sequences_never_act_as_keys) {
    static const char *const NOISE[] = {
        ESC "[200~ddd\rq" ESC "[Dny" CTRL_C ESC "[201~",
        ESC "[F",
        ESC "OF",
        ESC "OQ",
        ESC "[[D",
        ESC "[15~",
        ESC "[1;5Q",
        ESC "[?62;22c",
        ESC "[12;40R",
        ESC "[113;5u",
        ESC "]11;rgb:dddd/dddd/dddd\a",
        ESC "P>|quaint term 1.2" ESC "\\",
        "€♠\xff",
    };
    Terminal *terminal = open_table(FIRST_DEAL);
    size_t painted = terminal->display.received.length;
    for (int i = 0; i < COUNT_OF(NOISE); i++) {
        terminal_press(terminal, NOISE[i]);
        ck_assert_msg(terminal->display.received.length == painted, "noise %d had an effect", i);
    }
    terminal_press(terminal, "d");
    assert_shows(terminal, "Moves 1 ");
    terminal_quit(terminal);
}

E2E(other_terminals_spellings_of_keys_work) {
    Terminal *terminal = open_table(FIRST_DEAL);
    /* Keypad Enter draws; then Right, Shift-Tab on the Linux console and Space draw again. */
    terminal_press(terminal, ESC "OM" ESC "OC" ESC TAB " ");
    assert_shows(terminal, "Moves 2 ");
    terminal_press(terminal, TAB ESC "[Z\r\n");
    assert_shows(terminal, "Moves 3 ");
    terminal_quit(terminal);
}

E2E_EACH(few_colours_outlast_any_number_of_themes, 2) {
    Terminal *terminal =
        open_table(_i ? "TERM=xterm-16color " FIRST_DEAL : "TERM=xterm " FIRST_DEAL);
    Text before = {0}, after = {0};
    display_snapshot(&terminal->display, &before);
    terminal_click_on(terminal, "Menu");
    terminal_click_on(terminal, "Options");
    terminal_click_on(terminal, "Theme");
    for (int i = 0; i < 100; i++)
        terminal_press(terminal, DOWN);
    terminal_press(terminal, BACKSPACE BACKSPACE BACKSPACE);
    display_snapshot(&terminal->display, &after);
    ck_assert(text_equal(&before, &after));
    text_free(&before);
    text_free(&after);
    terminal_quit(terminal);
}

E2E(the_terminal_has_the_mouse_while_the_shared_lines_show) {
    Terminal *terminal = open_table("TMUX=stale PATH=nowhere " FIRST_DEAL);
    terminal_press(terminal, "i");
    terminal_expect(terminal, "--deal=1");
    ck_assert(!display_mode(&terminal->display, 1000) && !display_mode(&terminal->display, 1002));
    terminal_press(terminal, BACKSPACE);
    ck_assert(display_mode(&terminal->display, 1002));
    terminal_quit(terminal);
}

E2E(the_games_are_listed_in_columns_on_a_terminal_alone) {
    Terminal *terminal = terminal_open_program(80, 60, process_solitaire(), "--games");
    terminal_expect_exit(terminal, EXIT_SUCCESS);
    assert_shows(terminal, "golf                Clear seven");
    assert_shows(terminal, "beleaguered-castle  Every card");
    assert_shows(terminal, "\n                    the stock runs out.");
    terminal_close(terminal);
    assert_contains(pipes_output("", "--games"), "\ngolf\tClear seven");
}
