/* What is on the screen, at any size and with any number of colours. */
#include "e2e/e2e.h"

#include "engine/games/klondike.h"

#include <signal.h>
#include <stdio.h>

static void send_random_input(Terminal *terminal, Rng *rng) {
    static const char *const KEYS[] = {UP,  DOWN, LEFT, RIGHT, TAB, ENTER, ENTER,
                                       "d", "d",  "f",  "m",   "m", "u",   "r",
                                       "a", "w",  "1",  "3",   "4", "7",   "?"};
    /* Clear of the rows with buttons, which could quit or deal at random. */
    int width = terminal->display.width, rows = terminal->display.height - 2;
    int x = rng_below(rng, width), y = rng_below(rng, rows), kind = rng_below(rng, 10);
    if (kind < 6) {
        terminal_press(terminal, KEYS[rng_below(rng, COUNT_OF(KEYS))]);
    } else if (kind == 6) {
        const char *toggle = x % 2 ? "g" : "p";
        terminal_press(terminal, toggle);
        terminal_press(terminal, toggle);
    } else {
        terminal_press(terminal, mouse_press(x, y * 2 / 3).bytes);
        for (int drags = kind - 7; drags > 0; drags--) {
            x = rng_below(rng, width);
            y = rng_below(rng, rows);
            terminal_press(terminal, mouse_drag(x, y).bytes);
        }
        terminal_press(terminal, mouse_release(x, y).bytes);
    }
}

static void assert_same_screens(const Text *a, const Text *b) {
    size_t same = 0;
    while (a->bytes[same] && a->bytes[same] == b->bytes[same])
        same++;
    size_t from = same > 200 ? same - 200 : 0;
    ck_assert_msg(text_equal(a, b), "the screens differ:\n%.500s\n--\n%.500s", a->bytes + from,
                  b->bytes + from);
}

static const struct {
    const char *arguments;
    int width, height;
} TABLES[] = {
    {"--draw=3 " FIRST_DEAL, 80, 24},
    {"freecell --theme=terminal " FIRST_DEAL, 120, 40},
    {"TERM=tmux-256color spider --theme=light " FIRST_DEAL, 80, 24},
    {"TERM=screen pyramid " FIRST_DEAL, 40, 20},
    {"TERM=vt100 LANG=C tripeaks " FIRST_DEAL, 80, 24},
    {"--theme=lean " FIRST_DEAL, 57, 21},
};

E2E_EACH(after_random_input_the_screen_equals_a_full_repaint, COUNT_OF(TABLES)) {
    char arguments[128];
    snprintf(arguments, sizeof arguments, "%s --no-animation", TABLES[_i].arguments);
    Terminal *terminal =
        terminal_open_program(TABLES[_i].width, TABLES[_i].height, process_solitaire(), arguments);
    terminal_expect(terminal, "Menu");
    Rng rng = {(uint64_t)_i};
    Text patched = {0}, repainted = {0};
    for (int round = 0; round < 25; round++) {
        for (int i = 0; i < 6; i++)
            send_random_input(terminal, &rng);
        display_snapshot(&terminal->display, &patched);
        /* Unlike Ctrl-L, a change of size repaints without clearing the message. */
        display_receive(&terminal->display, span_of(ESC "[2J"));
        kill(terminal->pid, SIGWINCH);
        terminal_settle(terminal);
        display_snapshot(&terminal->display, &repainted);
        assert_same_screens(&patched, &repainted);
    }
    text_free(&patched);
    text_free(&repainted);
    terminal_quit(terminal);
}

E2E(control_l_mends_a_spoiled_screen) {
    Terminal *terminal = open_table(FIRST_DEAL);
    Text before = {0}, after = {0};
    display_snapshot(&terminal->display, &before);
    display_receive(&terminal->display, span_of(ESC "[8;1H" ESC "[41mA message from root\r\n"));
    terminal_press(terminal, CTRL_L);
    display_snapshot(&terminal->display, &after);
    assert_same_screens(&before, &after);
    text_free(&before);
    text_free(&after);
    terminal_quit(terminal);
}

static Tile tile_of(Terminal *terminal, const char *words) {
    Rect place = terminal_expect(terminal, words);
    return display_tile(&terminal->display, place.x, place.y);
}

/* The visible characters in and beside a card's first row, which no colour blindness hides. */
static uint64_t marks_round(const Terminal *terminal, Rect card) {
    uint64_t hash = 0;
    for (int x = card.x - 1; x <= card.x + card.width; x++) {
        Tile tile = display_tile(&terminal->display, x, card.y);
        bool visible = tile.ink != tile.paper || tile.ink == DEFAULT_COLOUR;
        hash = mix64(hash + (visible ? tile.glyph : ' '));
    }
    return hash;
}

static const struct {
    const char *options;
    int colours;
} PALETTES[] = {{"", 256},
                {"TERM=xterm", 8},
                {"TERM=linux", 8},
                {"TERM=vt100", 0},
                {"NO_COLOR=1", 0},
                {"--theme=lean", 256},
                {"NO_COLOR=1 --theme=lean", 256}};

E2E_EACH(red_and_black_the_cursor_and_held_cards_are_told_apart, COUNT_OF(PALETTES)) {
    Script script = script_written(KLONDIKE_DRAW1, "7H *1 5C", "");
    Driver driver = driver_start(&script, 0, PALETTES[_i].options);
    Terminal *terminal = driver.terminal;
    bool letters = strstr(PALETTES[_i].options, "linux");
    Tile red = tile_of(terminal, letters ? "7H" : "7♥"),
         black = tile_of(terminal, letters ? "5C" : "5♣");
    ck_assert(!tile_same_style(red, black));
    if (PALETTES[_i].colours > 0 && !driver.lean)
        ck_assert(min_int(min_int(red.ink, red.paper), min_int(black.ink, black.paper)) !=
                  DEFAULT_COLOUR);

    Rect card = driver_locate(&driver, (Pick){KLONDIKE_COLUMN, 1});
    uint64_t plain = marks_round(terminal, card);
    terminal_press(terminal, DOWN);
    uint64_t chosen = marks_round(terminal, card);
    terminal_press(terminal, ENTER);
    uint64_t just_held = marks_round(terminal, card);
    terminal_press(terminal, LEFT);
    uint64_t held = marks_round(terminal, card);
    ck_assert(chosen != plain && just_held != chosen && held != plain && held != chosen);

    for (int cell = 0; cell < 80 * 24; cell++) {
        Tile tile = display_tile(&terminal->display, cell % 80, cell / 80);
        ck_assert_int_lt(max_int(tile.ink, tile.paper), PALETTES[_i].colours);
    }
    terminal_quit(driver_leave(&driver));
}

E2E_EACH(the_tallest_column_shows_every_card, 2) {
    static const char *const RUN[] = {"K♠", "Q♥", "J♠", "10♥", "9♠", "8♥", "7♠",
                                      "6♥", "5♠", "4♥", "3♠",  "2♥", "A♠"};
    Script script = script_written(KLONDIKE_DRAW1, "*27 KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS",
                                   "d w-7 d w-7 d w-7 d w-7 d w-7 d w-7 "
                                   "d w-7 d w-7 d w-7 d w-7 d w-7 d w-7");
    Driver driver = driver_start_sized(&script, script.count, "", _i ? 40 : 80, _i ? 20 : 24);
    terminal_settle(driver.terminal);
    Rect king = terminal_expect(driver.terminal, RUN[0]);
    for (int i = 0; i < COUNT_OF(RUN); i++)
        ck_assert_int_eq(terminal_expect(driver.terminal, RUN[i]).y, king.y + i);
    terminal_quit(driver_leave(&driver));
}

static void shrink_and_grow(Terminal *terminal) {
    static const int SIZES[][2] = {{40, 16}, {39, 20}, {80, 15}, {7, 3}, {1, 1}, {200, 1}, {2, 70}};
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        terminal_resize(terminal, SIZES[i][0], SIZES[i][1]);
        terminal_settle(terminal);
        if (i == 1 || i == 2)
            assert_shows(terminal, "Too small");
        terminal_press(terminal, mouse_drag(SIZES[i][0] - 1, SIZES[i][1] - 1).bytes);
    }
    terminal_resize(terminal, 80, 24);
    terminal_settle(terminal);
}

E2E(shrinking_in_the_middle_of_a_drag_keeps_the_game) {
    Script script = script_recorded(0);
    Driver driver = driver_start(&script, 20, "");
    Rect card = driver_locate(&driver, (Pick){KLONDIKE_COLUMN + 6, 1});
    terminal_press(driver.terminal, mouse_press(card.x, card.y).bytes);
    terminal_press(driver.terminal, mouse_drag(75, 21).bytes);
    shrink_and_grow(driver.terminal);
    terminal_press(driver.terminal, mouse_release(75, 21).bytes);
    driver_expect_table(&driver);
    driver_play(&driver, 25, BY_DRAGS);
    terminal_quit(driver_leave(&driver));
}

static const char *const DIALOG_KEYS[] = {"g", "?", "p", "dn", "s"};

E2E_EACH(shrinking_in_a_dialog_keeps_it, COUNT_OF(DIALOG_KEYS)) {
    Terminal *terminal = open_table(FIRST_DEAL);
    Text before = {0}, after = {0};
    terminal_press(terminal, DIALOG_KEYS[_i]);
    assert_shows(terminal, "Esc Close");
    display_snapshot(&terminal->display, &before);
    shrink_and_grow(terminal);
    display_snapshot(&terminal->display, &after);
    assert_same_screens(&before, &after);
    text_free(&before);
    text_free(&after);
    terminal_quit(terminal);
}

E2E(a_window_that_is_too_small_takes_no_moves_but_can_quit) {
    Terminal *terminal = terminal_open_program(30, 10, process_solitaire(), FIRST_DEAL);
    terminal_expect(terminal, "Too small");
    terminal_press(terminal, "dd");
    terminal_quit(terminal);
    ck_assert_int_eq(saved_moves(), 0);
}

E2E(exported_lines_and_columns_do_not_pin_the_size) {
    Script script = script_recorded(0);
    Driver driver = driver_start(&script, 0, "LINES=10 COLUMNS=30");
    ck_assert_int_eq(terminal_expect(driver.terminal, "Menu").y, 23);
    terminal_resize(driver.terminal, 120, 40);
    terminal_settle(driver.terminal);
    ck_assert_int_eq(terminal_expect(driver.terminal, "Menu").y, 39);
    driver_play(&driver, 15, BY_CLICKS);
    terminal_quit(driver_leave(&driver));
}
