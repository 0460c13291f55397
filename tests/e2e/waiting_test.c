/* What the player is told, and what keys do, while the program takes its time. */
#include "e2e/e2e.h"

#include <signal.h>
#include <stdio.h>

E2E(the_win_is_announced_only_when_the_last_card_has_landed) {
    Script script = script_recorded(0);
    Driver driver = driver_start_animated(&script, script.count - 1, "");
    driver_send_move(&driver, BY_DIRECT_KEYS);
    char last_move[32];
    snprintf(last_move, sizeof last_move, "Moves %d ", game_board(&driver.game)->moves);
    ck_assert_int_gt(game_board(&driver.game)->moves, script.count + 1);
    Terminal *terminal = driver_leave(&driver);
    terminal_expect(terminal, "You won!");
    assert_shows(terminal, last_move);
    terminal_quit(terminal);
}

E2E_EACH(stray_input_leaves_the_win_screen_open, 2) {
    Script script = script_solved(TRIPEAKS, 1);
    Driver driver = driver_start(&script, script.count - 1, "");
    Steps steps = driver_plan(&driver, BY_DIRECT_KEYS);
    Text keys = {0};
    for (int i = 0; i < steps.count; i++)
        text_add(&keys, steps.items[i].input.bytes);
    text_add(&keys, _i ? mouse_click(0, 3).bytes : ENTER "n");
    terminal_press(driver.terminal, keys.bytes);
    text_free(&keys);
    assert_shows(driver.terminal, "Won 1 of 1");

    driver_read_win_screen(&driver);
    terminal_press(driver.terminal, ENTER);
    assert_shows(driver.terminal, "Moves 0 ");
    terminal_quit(driver_leave(&driver));
}

/* This takes seconds as a rule, but by luck a search may end before a test can stop it. */
#define SLOW_LEVEL "forty-thieves --level=hard"
enum { MOST_TRIES = 50 };

E2E(a_long_search_names_the_level_and_can_be_cancelled) {
    for (int tries = 0; tries < MOST_TRIES; tries++) {
        Terminal *terminal = terminal_open(SLOW_LEVEL " --no-save");
        for (double since = harness_now();
             !terminal_shows(terminal, "Menu") && !terminal_shows(terminal, "Close");)
            terminal_keep_waiting(terminal, since, "a key bar");
        bool searching = terminal_shows(terminal, "Looking for a winnable hard deal.");
        terminal_press(terminal, BACKSPACE);
        bool cancelled = terminal_shows(terminal, "an ordinary deal");
        assert_hides(terminal, "Looking for");
        terminal_quit(terminal);
        if (searching && cancelled)
            return;
    }
    ck_abort_msg("no search was seen and cancelled");
}

E2E(line_mode_tells_of_a_search_and_keeps_the_game_if_it_is_stopped) {
    for (int tries = 0; tries < MOST_TRIES; tries++) {
        pipes_output("d\n", "forty-thieves --deal=1 --plain");
        int moves = saved_moves();
        Terminal *terminal = terminal_open(SLOW_LEVEL " --plain --new");
        terminal_expect(terminal, "yes or no");
        terminal_send(terminal, "yes\n");
        terminal_expect(terminal, "Looking for a deal");
        kill(terminal->pid, SIGINT);
        terminal_expect_exit(terminal, EXIT_SUCCESS);
        if (terminal_shows(terminal, "was stopped")) {
            assert_hides(terminal, "given up");
            terminal_close(terminal);
            ck_assert_int_eq(saved_moves(), moves);
            return;
        }
        terminal_close(terminal);
    }
    ck_abort_msg("no search was stopped");
}

E2E_EACH(line_mode_announces_a_review_to_a_person_alone, 2) {
    Terminal *terminal =
        terminal_open(_i ? "freecell --deal=1 --plain --json" : "freecell --deal=1 --plain");
    terminal_send(terminal, "review\nquit\n");
    terminal_expect_exit(terminal, EXIT_SUCCESS);
    ck_assert_int_eq(count_occurrences(terminal->display.received.bytes, "Reviewing"), !_i);
    terminal_close(terminal);
    assert_lacks(pipes_output("review\n", "--plain"), "Reviewing");
}
