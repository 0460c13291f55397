/* Every way out that can be caught leaves the terminal as it was found. */
#include "e2e/e2e.h"

#include <signal.h>
#include <stdio.h>

static void assert_taken_over(Terminal *terminal) {
    struct termios modes;
    ck_assert_int_eq(tcgetattr(terminal->master, &modes), 0);
    ck_assert(!(modes.c_lflag & (ECHO | ICANON)));
    ck_assert(display_mode(&terminal->display, 1002));
    ck_assert(display_mode(&terminal->display, 2004));
    ck_assert(!display_mode(&terminal->display, 25));
}

static void expect_tidy_exit(Terminal *terminal, int status) {
    terminal_expect_exit(terminal, status);
    terminal_expect_restored(terminal);
    assert_hides(terminal, "Menu");
    terminal_close(terminal);
}

static const struct {
    int number;
    bool crashes;
} SIGNALS[] = {{SIGINT, false},  {SIGTERM, false}, {SIGHUP, false}, {SIGQUIT, false},
               {SIGUSR1, false}, {SIGPIPE, false}, {SIGSEGV, true}, {SIGABRT, true},
               {SIGBUS, true},   {SIGFPE, true},   {SIGILL, true}};

E2E_EACH(a_signal_restores_the_terminal_and_keeps_the_game, COUNT_OF(SIGNALS)) {
    /* A sanitizer would report the crash that the test asks for. */
    Terminal *terminal =
        open_table(SIGNALS[_i].crashes
                       ? "ASAN_OPTIONS=handle_segv=0:handle_sigbus=0:handle_sigfpe=0 " FIRST_DEAL
                       : FIRST_DEAL);
    terminal_press(terminal, "ddg");
    assert_taken_over(terminal);
    kill(terminal->pid, SIGNALS[_i].number);
    expect_tidy_exit(terminal, SIGNALS[_i].crashes ? KILLED_BY + SIGNALS[_i].number : EXIT_SUCCESS);
    ck_assert_int_eq(saved_moves(), 2);
}

static const char *const LAST_INPUT[] = {"ddQ",     "dd" CTRL_C,          "dd?" CTRL_C,     "ddqd",
                                         "d\023dq", "dd" ESC "[27;5;99~", "dd" ESC "[99;5u"};

E2E_EACH(a_key_that_quits_saves_what_came_before_it, COUNT_OF(LAST_INPUT)) {
    Terminal *terminal = open_table(FIRST_DEAL);
    terminal_send(terminal, LAST_INPUT[_i]);
    expect_tidy_exit(terminal, EXIT_SUCCESS);
    ck_assert_int_eq(saved_moves(), 2);
}

E2E(a_click_on_quit_leaves_no_release_for_the_shell) {
    Terminal *terminal = open_table(FIRST_DEAL);
    Rect button = terminal_expect(terminal, "Quit");
    terminal_press(terminal, mouse_press(button.x, button.y).bytes);
    assert_taken_over(terminal);
    terminal_send(terminal, mouse_release(button.x, button.y).bytes);
    expect_tidy_exit(terminal, EXIT_SUCCESS);
}

/* Makes a move and stops the game, under a shell that runs `then` once it has read a line. */
static Terminal *suspend(bool by_key, const char *then, pid_t *game) {
    home_write("job.sh", "set -m\n"
                         "\"$SOLITAIRE\" " FIRST_DEAL " --no-animation\n"
                         "echo At the prompt\n"
                         "read line\n"
                         "$1\n");
    char words[32];
    snprintf(words, sizeof words, "job.sh %s", then);
    Terminal *terminal = terminal_open_program(80, 24, "sh", words);
    terminal_expect(terminal, "Menu");
    terminal_press(terminal, "d");
    *game = harness_must(tcgetpgrp(terminal->master), "tcgetpgrp");
    if (by_key)
        terminal_send(terminal, CTRL_Z);
    else
        kill(*game, SIGTSTP);
    terminal_expect(terminal, "At the prompt");
    terminal_settle(terminal);
    terminal_expect_restored(terminal);
    ck_assert_int_eq(saved_moves(), 1);
    return terminal;
}

E2E(a_suspended_game_that_is_told_to_end_leaves_the_prompt_alone) {
    pid_t game;
    Terminal *terminal = suspend(true, "true", &game);
    kill(game, SIGTERM);
    kill(game, SIGCONT);
    process_outlive(game);
    ck_assert(!terminal_pump(terminal, 0));
    terminal_send(terminal, ENTER);
    expect_tidy_exit(terminal, EXIT_SUCCESS);
}

E2E_EACH(suspending_gives_the_terminal_back_and_fg_takes_it_again, 2) {
    pid_t game;
    Terminal *terminal = suspend(_i, "fg", &game);
    terminal_resize(terminal, 100, 30);
    terminal_send(terminal, ENTER);
    terminal_expect(terminal, "Menu");
    terminal_settle(terminal);
    ck_assert_int_eq(terminal_expect(terminal, "Menu").y, 29);
    assert_taken_over(terminal);
    terminal_click_on(terminal, " 23 ");
    assert_shows(terminal, "Moves 2 ");
    terminal_quit(terminal);
}

/* Shell commands that leave the game in the background, where it stops to wait for the terminal. */
static const char *const TO_THE_BACKGROUND[] = {
    "\"$SOLITAIRE\" " FIRST_DEAL " &",
    "\"$SOLITAIRE\" " FIRST_DEAL "; bg",
};

/* A wait alone may still find the job as it was, stopped. */
#define KILL_THE_JOB "kill %1; while kill -0 $! 2>/dev/null; do sleep 0.01; done; wait $!"

/* The shell runs `then` once it has read a line. */
static Terminal *open_in_background(int way, const char *then) {
    char script[256];
    snprintf(script, sizeof script,
             "set -m\n%s\nwait %%1\necho Stopped by SIG$(kill -l $?)\nread line\n%s\n",
             TO_THE_BACKGROUND[way], then);
    home_write("job.sh", script);
    Terminal *terminal = terminal_open_program(80, 24, "bash", "job.sh");
    if (way > 0) {
        terminal_expect(terminal, "Menu");
        terminal_send(terminal, CTRL_Z);
    }
    terminal_expect(terminal, "Stopped by SIGTTOU");
    terminal_expect_restored(terminal);
    terminal_send(terminal, ENTER);
    return terminal;
}

E2E_EACH(a_game_in_the_background_can_be_killed, COUNT_OF(TO_THE_BACKGROUND)) {
    if (installed("bash"))
        expect_tidy_exit(open_in_background(_i, KILL_THE_JOB), EXIT_SUCCESS);
}

E2E_EACH(a_game_in_the_background_comes_forward, COUNT_OF(TO_THE_BACKGROUND)) {
    if (!installed("bash"))
        return;
    Terminal *terminal = open_in_background(_i, "fg");
    terminal_expect(terminal, "Menu");
    terminal_press(terminal, "d");
    assert_shows(terminal, "Moves 1 ");
    terminal_quit(terminal);
}

E2E(line_mode_in_the_background_leaves_typing_to_the_shell_and_can_be_killed) {
    if (!installed("bash"))
        return;
    home_write("job.sh", "set -m; \"$SOLITAIRE\" --plain --deal=1 & wait %1\n"
                         "read line; echo \"The shell got $line\"; " KILL_THE_JOB);
    Terminal *terminal = terminal_open_program(80, 24, "bash", "job.sh");
    terminal_expect(terminal, "seven of hearts");
    terminal_send(terminal, "this\n");
    terminal_expect(terminal, "The shell got this");
    expect_tidy_exit(terminal, EXIT_SUCCESS);
}

E2E(a_hang_up_that_nohup_ignores_stays_ignored) {
    home_write("job.sh", "trap '' HUP; exec \"$SOLITAIRE\" --plain --json --deal=1\n");
    Terminal *terminal = terminal_open_program(80, 24, "sh", "job.sh");
    terminal_expect(terminal, "}");
    kill(terminal->pid, SIGHUP);
    terminal_settle(terminal);
    terminal_send(terminal, "d\nquit\n");
    expect_tidy_exit(terminal, EXIT_SUCCESS);
    ck_assert_int_eq(saved_moves(), 1);
}

static Run run_in_shell(const char *command) {
    home_write("job.sh", command);
    return pipes_run_program("sh", "d\n", "job.sh");
}

E2E(a_closed_input_is_an_empty_one) {
    Run run = run_in_shell("\"$SOLITAIRE\" --plain --deal=1 <&-");
    ck_assert_int_eq(run.status, EXIT_SUCCESS);
    assert_contains(run.out, "seven of hearts");
}

E2E_EACH(output_that_cannot_be_written_is_reported, 2) {
    Run run = run_in_shell(_i ? "\"$SOLITAIRE\" --plain >&-" : "\"$SOLITAIRE\" --plain >/dev/full");
    ck_assert_int_eq(run.status, EXIT_FAILURE);
    assert_contains(run.err,
                    _i ? "cannot write the output: Bad file" : "cannot write the output: No space");
}
