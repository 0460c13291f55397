/* Glides, other alphabets and pasted text, through curses to a terminal. */
#include "e2e/e2e.h"

#include <stdio.h>

E2E(a_glide_is_paced_by_the_terminal_and_holds_up_no_key) {
    Script script = script_recorded(0);
    Driver driver = driver_start_animated(&script, 0, "--no-clock");
    const Text *received = &driver.terminal->display.received;
    /* Under load the link may count as slow for a while, and then it is asked again. */
    while (count_occurrences(received->bytes, ESC "[5n") < 3 && driver.next < 60)
        driver_play(&driver, driver.next + 1, BY_DIRECT_KEYS);
    ck_assert_int_gt(count_occurrences(received->bytes, ESC "[5n"), 0);
    for (int move = 0; move < 30; move++)
        driver_send_move(&driver, BY_DIRECT_KEYS);
    driver_expect_table(&driver);
    terminal_quit(driver_leave(&driver));
}

static const struct {
    const char *variables, *config;
    bool moves;
} LINKS[] = {{"SSH_CONNECTION=far TMUX=socket", "", false},
             {"SSH_CONNECTION=far STY=1.session", "", false},
             {"SSH_CONNECTION=far TMUX=socket", "animation = yes", true},
             {"SSH_CONNECTION=far", "", true},
             {"TMUX=socket", "", true}};

/* In ASCII, the first key of a game with motion always brings a question to time the link. */
E2E_EACH(inside_a_multiplexer_over_ssh_cards_glide_only_on_request, COUNT_OF(LINKS)) {
    char arguments[128];
    snprintf(arguments, sizeof arguments, "%s --ascii " FIRST_DEAL, LINKS[_i].variables);
    home_write("config/solitaire/config", LINKS[_i].config);
    Terminal *terminal = terminal_open(arguments);
    terminal_expect(terminal, "Menu");
    terminal_press(terminal, "d");
    ck_assert((strstr(terminal->display.received.bytes, ESC "[5n") != NULL) == LINKS[_i].moves);
    terminal_quit(terminal);
}

E2E(a_russian_keyboard_plays_once_its_set_is_chosen) {
    Terminal *terminal = open_table(FIRST_DEAL);
    terminal_press(terminal, "в");
    assert_shows(terminal, "keys = russian");
    terminal_quit(terminal);
    home_write("config/solitaire/config", "keys = russian\nbind É = draw\n");
    terminal = open_table(FIRST_DEAL);
    terminal_send(terminal, "вВéй");
    terminal_expect_exit(terminal, EXIT_SUCCESS);
    terminal_close(terminal);
    ck_assert_int_eq(saved_moves(), 3);
}

E2E(a_deals_number_can_be_pasted_but_its_line_end_plays_nothing) {
    home_write("config/solitaire/config", "bind ! = number\n");
    Terminal *terminal = open_table(FIRST_DEAL);
    terminal_press(terminal, "!" ESC "[200~ 617\r" ESC "[201~");
    assert_shows(terminal, "617_");
    terminal_press(terminal, ENTER);
    assert_shows(terminal, "deal 617");
    terminal_quit(terminal);
}

E2E(a_message_in_another_script_is_shown_and_outlasts_a_dialog) {
    home_write("config/solitaire/config", "纸牌Я = 1\n");
    Terminal *terminal = open_table(FIRST_DEAL);
    Rect first = terminal_expect(terminal, "纸");
    ck_assert_uint_eq(display_tile(&terminal->display, first.x + 2, first.y).glyph, U'牌');
    ck_assert_uint_eq(display_tile(&terminal->display, first.x + 4, first.y).glyph, U'Я');
    Text before = {0}, after = {0};
    display_snapshot(&terminal->display, &before);
    terminal_press(terminal, "g");
    terminal_press(terminal, "g");
    display_snapshot(&terminal->display, &after);
    ck_assert_str_eq(text_string(&before), text_string(&after));
    text_free(&before);
    text_free(&after);
    terminal_quit(terminal);
}
