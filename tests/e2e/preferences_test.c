/* The animation, the config file and a player's own theme. */
#include "e2e/e2e.h"

static const char SKIP_NOTE[] = "Any key skips";

/* Makes the last move of a game, and returns while the cards are flying. */
static Terminal *start_animation(void) {
    Script script = script_recorded(0);
    Driver driver = driver_start_animated(&script, script.count - 1, "");
    driver_win(&driver, BY_DIRECT_KEYS);
    terminal_expect(driver.terminal, SKIP_NOTE);
    return driver_leave(&driver);
}

E2E(the_win_is_saved_before_the_animation) {
    terminal_kill(start_animation());
    assert_stats(1, 1);
    ck_assert_int_eq(saved_moves(), 0);
    assert_stats(1, 1);
}

E2E_EACH(a_key_or_a_click_skips_the_animation_and_does_nothing_else, 2) {
    Terminal *terminal = start_animation();
    terminal_press(terminal, _i ? mouse_click(2, 20).bytes : "n");
    assert_shows(terminal, "Won 1 of 1");
    assert_hides(terminal, SKIP_NOTE);
    terminal_quit(terminal);
}

E2E(the_animation_moves_and_ends_by_itself) {
    Script script = script_solved(TRIPEAKS, 1);
    Driver driver = driver_start_animated(&script, script.count - 1, "");
    driver_win(&driver, BY_CLICKS);
    terminal_expect(driver.terminal, "Won 1 of 1");
    /* Each frame is followed by a question, whose answer paces the next. */
    ck_assert_int_gt(count_occurrences(driver.terminal->display.received.bytes, ESC "[5n"), 1);
    terminal_quit(driver_leave(&driver));
}

E2E_EACH(there_is_no_animation_when_it_is_off_or_the_theme_is_lean, 2) {
    Script script = script_recorded(0);
    Driver driver =
        driver_start_animated(&script, script.count - 1, _i ? "--theme=lean" : "--no-animation");
    driver_win(&driver, BY_DIRECT_KEYS);
    assert_hides(driver.terminal, SKIP_NOTE);
    terminal_settle(driver.terminal);
    assert_shows(driver.terminal, "Won 1 of 1");
    terminal_quit(driver_leave(&driver));
}

E2E(vi_keys_come_from_the_config_and_show_in_the_key_bar) {
    home_write(CONFIG_FILE, "keys = vi\nbind b = undo\n");
    Terminal *terminal = open_table(FIRST_DEAL);
    assert_shows(terminal, "I Hint");
    assert_shows(terminal, "B Undo");
    terminal_press(terminal, "jllh" ENTER "l" ENTER); /* 4♥ to column 3 */
    assert_shows(terminal, "Moves 1 ");
    terminal_press(terminal, "bi");
    assert_shows(terminal, "Moves 0 ");
    assert_shows(terminal, "Hint: ");
    terminal_quit(terminal);
}

E2E(a_mistake_in_the_config_names_its_line_and_the_rest_applies) {
    static const char CONFIG[] = "# mine\ndraw = 3\nclock = perhaps\n";
    home_write(CONFIG_FILE, CONFIG);
    Terminal *terminal = open_table("");
    assert_shows(terminal, "line 3");
    assert_shows(terminal, "draw 3");
    terminal_quit(terminal);
    Run run = pipes_run("", "--plain");
    ck_assert_int_eq(run.status, EXIT_SUCCESS);
    assert_contains(run.err, "line 3");
    ck_assert_str_eq(home_read(CONFIG_FILE), CONFIG);
}

E2E(a_theme_beside_the_config_can_be_used) {
    home_write("config/solitaire/plum.theme", "felt = 53 magenta\n");
    Terminal *terminal = open_table("--theme=plum");
    ck_assert_int_eq(display_tile(&terminal->display, 0, 20).paper, 53);
    terminal_quit(terminal);
}
