/* Inside real tmux and GNU screen. Each test starts its own, with its own socket and configuration;
 * like all that the harness starts, they end with the test. */
#include "e2e/e2e.h"

#include <signal.h>
#include <stdio.h>

typedef enum { TMUX, TMUX_WITH_MOUSE, GNU_SCREEN, MULTIPLEXER_COUNT } Multiplexer;

static pid_t server;
static bool server_lingers; /* after its last window has closed */

static Terminal *open_tmux(const char *configuration) {
    home_write("tmux.conf", configuration);
    server = process_spawn_logged("tmux", "SHELL=/bin/sh -S socket -f tmux.conf -D", "tmux.log");
    server_lingers = true;
    for (double since = harness_now();
         pipes_run_program("tmux", "", "-N -S socket list-buffers").status != EXIT_SUCCESS;)
        harness_keep_waiting(since, "the tmux server");
    /* The extra row is for its status line. */
    return terminal_open_program(80, 25, "tmux", "-N -S socket new-session sh game.sh");
}

static Terminal *open_screen(void) {
    server = process_spawn_logged("screen", "SCREENDIR=sockets -c /dev/null -D -m sh game.sh",
                                  "screen.log");
    server_lingers = false;
    for (double since = harness_now();
         !strstr(pipes_run_program("screen", "", "SCREENDIR=sockets -c /dev/null -ls").out,
                 "Detached");)
        harness_keep_waiting(since, "the screen server");
    return terminal_open_program(80, 24, "screen", "SCREENDIR=sockets -c /dev/null -r");
}

/* Gives a terminal in which the game has 80x24; NULL if the multiplexer is not installed. */
static Terminal *open_inside(Multiplexer multiplexer, const char *environment, const char *flags) {
    if (!installed(multiplexer == GNU_SCREEN ? "screen" : "tmux"))
        return NULL;
    char script[256];
    snprintf(script, sizeof script,
             "%s \"$SOLITAIRE\" %s; echo $? >status; echo Prompt; read line\n", environment, flags);
    home_write("game.sh", script);
    if (multiplexer == GNU_SCREEN)
        return open_screen();
    return open_tmux(multiplexer == TMUX_WITH_MOUSE ? "set -g mouse on\n" : "");
}

static void quit_inside(Terminal *terminal) {
    terminal_send(terminal, "q");
    terminal_expect(terminal, "Prompt");
    assert_hides(terminal, "Moves"); /* although GNU screen has no other screen to go back to */
    terminal_send(terminal, ENTER);
    terminal_expect_exit(terminal, EXIT_SUCCESS);
    terminal_close(terminal);
    if (server_lingers)
        kill(server, SIGTERM);
    process_wait(server);
    ck_assert_str_eq(home_read("status"), "0\n");
}

E2E_EACH(a_game_is_won_with_the_mouse_and_the_keys, MULTIPLEXER_COUNT) {
    Script script = script_recorded(RECORDED_WINS - 1);
    script_save(&script, script.count - 12);
    Terminal *terminal = open_inside((Multiplexer)_i, "", "--no-animation");
    if (!terminal)
        return;
    Driver driver = driver_join(terminal, &script, script.count - 12);
    driver_expect_table(&driver);
    driver_play(&driver, script.count - 8, BY_DRAGS);
    driver_play(&driver, script.count - 4, BY_ARROWS);
    driver_win(&driver, BY_CLICKS);
    terminal_expect(terminal, "Won 1 of 1");
    quit_inside(driver_leave(&driver));
    assert_stats(1, 1);
}

E2E_EACH(escape_and_the_key_after_it_both_arrive, 2) {
    Terminal *terminal = open_inside(_i ? GNU_SCREEN : TMUX, "", FIRST_DEAL);
    if (!terminal)
        return;
    terminal_expect(terminal, "Menu");
    terminal_send(terminal, "?");
    terminal_expect(terminal, "Choose a pile");
    terminal_send(terminal, ESC "d");
    terminal_expect(terminal, "Moves 1 ");

    terminal_send(terminal, "?");
    terminal_expect(terminal, "Choose a pile");
    terminal_send(terminal, ESC DOWN);
    terminal_expect_gone(terminal, "Choose a pile");
    quit_inside(terminal);
}

E2E(the_table_is_whole_in_screen_outside_utf8) {
    Script script = script_recorded(RECORDED_WINS - 1);
    script_save(&script, 0);
    Terminal *terminal = open_inside(GNU_SCREEN, "LC_ALL=C TERM=xterm", "--no-animation");
    if (!terminal)
        return;
    Driver driver = driver_join(terminal, &script, 0);
    driver_expect_table(&driver);
    quit_inside(driver_leave(&driver));
}

E2E_EACH(shared_lines_reach_the_terminal_with_the_default_settings, 2) {
    Terminal *terminal = open_inside(_i ? GNU_SCREEN : TMUX, "", FIRST_DEAL);
    if (!terminal)
        return;
    terminal_expect(terminal, "Menu");
    terminal_send(terminal, "i");
    /* "Klondik" in base 64 */
    for (double since = harness_now(); !strstr(terminal->display.received.bytes, ";S2xvbmRpa2");)
        terminal_keep_waiting(terminal, since, "a request for the clipboard");
    assert_contains(terminal->display.received.bytes, ESC "]52;");
    terminal_send(terminal, BACKSPACE);
    terminal_expect_gone(terminal, "--deal=1");
    quit_inside(terminal);
}
