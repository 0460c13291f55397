/* The state file with several copies running, and when it is damaged or cannot be written. */
#include "e2e/e2e.h"

#include <signal.h>
#include <sys/stat.h>

enum { COPIES = 4, ROUNDS = 5 };

E2E_EACH(an_old_copy_never_overwrites_a_newer_one, 3) {
    Terminal *old = open_table("--deal=1");
    terminal_press(old, "dd");
    Terminal *newer = open_table("");
    assert_shows(newer, "Moves 2 ");
    terminal_press(newer, "ddd");
    terminal_quit(newer);
    if (_i == 0)
        terminal_hang_up(old);
    else if (_i == 1)
        kill(old->pid, SIGTERM);
    else
        terminal_send(old, "q");
    terminal_expect_exit(old, EXIT_SUCCESS);
    terminal_close(old);
    ck_assert_int_eq(saved_moves(), 5);
}

E2E(an_old_copy_shows_the_newer_game_and_drops_its_input) {
    Terminal *terminal = open_table(FIRST_DEAL);
    Conversation lines = conversation_open("");
    terminal_press(terminal, "dd");
    const char *refusal = conversation_ask(&lines, "d");
    assert_contains(refusal, "\"ok\":false");
    ck_assert_int_eq(number_in(refusal, "moves"), 2);
    ck_assert_int_eq(number_in(conversation_ask(&lines, "d"), "moves"), 3);

    terminal_press(terminal, "u");
    assert_shows(terminal, "moved on");
    assert_shows(terminal, "Moves 3 ");
    terminal_press(terminal, "d");
    assert_shows(terminal, "Moves 4 ");
    terminal_quit(terminal);
    ck_assert_int_eq(conversation_close(&lines), EXIT_SUCCESS);
    ck_assert_int_eq(saved_moves(), 4);
}

static void open_copies(Conversation copies[COPIES]) {
    for (int i = 0; i < COPIES; i++)
        copies[i] = conversation_open("--no-autoplay");
}

static void close_copies(Conversation copies[COPIES]) {
    for (int i = 0; i < COPIES; i++)
        ck_assert_int_eq(conversation_close(&copies[i]), EXIT_SUCCESS);
}

E2E(copies_that_race_to_win_one_game_count_it_once) {
    Script script = script_solved(TRIPEAKS, 1);
    for (int round = 1; round <= ROUNDS; round++) {
        Conversation copies[COPIES];
        script_save(&script, script.count - 1);
        open_copies(copies);
        for (int i = 0; i < COPIES; i++)
            conversation_say(&copies[i], script_move(&script, script.count - 1).text);
        for (int i = 0; i < COPIES; i++)
            assert_contains(conversation_hear(&copies[i]), "\"status\":\"won\"");
        close_copies(copies);
        assert_stats(round, round);
    }
}

E2E(copies_that_end_different_games_at_once_lose_no_statistics) {
    static const char *const PLAYED[COPIES] = {"--draw=1", "--draw=3", "pyramid", "tripeaks"};
    Conversation copies[COPIES];
    for (int i = 0; i < COPIES; i++)
        copies[i] = conversation_open(PLAYED[i]);
    for (int step = 0; step < 2 * ROUNDS; step++) {
        for (int i = 0; i < COPIES; i++)
            conversation_say(&copies[i], step % 2 ? "new" : "d");
        for (int i = 0; i < COPIES; i++)
            assert_contains(conversation_hear(&copies[i]), "\"ok\":true");
    }
    close_copies(copies);
    for (int i = 0; i < COPIES; i++)
        ck_assert_int_eq(number_in(pipes_output("", "--stats --json %s", PLAYED[i]), "played"),
                         ROUNDS);
}

static void quit_unsaved(Terminal *terminal, const char *cause) {
    terminal_resize(terminal, 200, 24);
    terminal_send(terminal, "q");
    terminal_expect_exit(terminal, EXIT_FAILURE);
    terminal_expect_restored(terminal);
    assert_shows(terminal, "The latest moves are not saved");
    assert_shows(terminal, cause);
    terminal_close(terminal);
}

/* Root may write anywhere, so the way is blocked by a file where the folder should be. */
E2E(an_unwritable_home_warns_once_in_line_mode_and_play_goes_on) {
    home_write("state", "");
    Run run = pipes_run("d\nd\nd\n", "--plain --json");
    ck_assert_int_eq(run.status, EXIT_FAILURE);
    ck_assert_int_eq(count_occurrences(run.err, "cannot be saved"), 1);
    assert_contains(run.err, "The latest moves are not saved");
    ck_assert_int_eq(count_occurrences(run.out, ",\"saved\":false}\n"), 4);
    assert_contains(run.out, "\"moves\":3");
}

E2E(a_full_disk_warns_once_and_the_old_file_stands) {
    pipes_output("d\n", "--plain --deal=1");
    home_write("full.sh", "ulimit -f 0; exec \"$SOLITAIRE\" --no-animation\n");
    Terminal *terminal = terminal_open_program(80, 24, "sh", "full.sh");
    terminal_expect(terminal, "Menu");
    terminal_press(terminal, "d");
    terminal_expect(terminal, "cannot be saved");
    terminal_send(terminal, ESC);
    terminal_expect_gone(terminal, "cannot be saved");
    terminal_press(terminal, "d");
    terminal_press(terminal, "d");
    assert_shows(terminal, "Moves 4 ");
    assert_hides(terminal, "cannot be saved");
    quit_unsaved(terminal, "File too large");
    ck_assert_int_eq(saved_moves(), 1);
}

E2E(a_damaged_file_is_kept_and_all_that_is_valid_is_recovered) {
    Script script = script_recorded(0);
    script_save(&script, script.count);
    pipes_output("d\nd\nd\n", "--plain --deal=1");
    Text damaged = {0};
    const char *whole = home_read(STATE_FILE), *moves = strstr(whole, "moves d d d");
    ck_assert_ptr_nonnull(moves);
    text_addf(&damaged, "%.*smoves d d \033[31m\377", (int)(moves - whole), whole);
    home_write(STATE_FILE, damaged.bytes);

    Terminal *terminal = open_table("");
    assert_shows(terminal, "damaged");
    assert_shows(terminal, "Moves 2 ");
    terminal_quit(terminal);
    ck_assert_str_eq(home_read(STATE_FILE ".damaged-1"), damaged.bytes);
    assert_stats(1, 1);
    text_free(&damaged);
}

E2E(a_file_from_a_newer_version_is_never_overwritten) {
    static const char NEWER[] = "solitaire state 99\nsomething new\n";
    home_write(STATE_FILE, NEWER);
    Terminal *terminal = open_table(FIRST_DEAL);
    assert_shows(terminal, "newer");
    terminal_press(terminal, "d");
    assert_shows(terminal, "Moves 1 ");
    quit_unsaved(terminal, "newer version");
    assert_contains(pipes_run("d\n", "--plain").err, "newer");
    ck_assert_int_eq(pipes_run("y\n", "--reset-stats").status, EXIT_FAILURE);
    ck_assert_str_eq(home_read(STATE_FILE), NEWER);
}

E2E(a_file_over_the_limit_is_neither_made_nor_overwritten) {
    enum { LIMIT = 8 << 20 };
    for (int size = LIMIT - 100; size <= LIMIT; size += 100) {
        Text text = {0};
        text_addf(&text, "solitaire state 2\n[later-game]\nnote %0*d\nend\n", size, 0);
        home_write(STATE_FILE, text.bytes);
        Run run = pipes_run("d\n", "--plain");
        ck_assert_int_eq(run.status, EXIT_FAILURE);
        assert_contains(run.err, "larger than the limit of 8 MB");
        ck_assert(strcmp(home_read(STATE_FILE), text.bytes) == 0);
        text_free(&text);
    }
}

static const char *const NO_STATE_HOME[] = {"XDG_STATE_HOME",
                                            "XDG_STATE_HOME=", "XDG_STATE_HOME=relative"};

E2E_EACH(the_state_is_private_under_the_home_by_default, COUNT_OF(NO_STATE_HOME)) {
    pipes_output("d\n", "%s --plain", NO_STATE_HOME[_i]);
    assert_contains(home_read(".local/" STATE_FILE), "moves d");
    struct stat folder;
    ck_assert_int_eq(stat(home_path(".local/state/solitaire").text, &folder), 0);
    ck_assert_int_eq(folder.st_mode & 0777, 0700);
    ck_assert(!home_has("relative"));
}

E2E(a_stalled_link_holds_up_neither_saving_nor_ending) {
    Terminal *terminal = open_table(FIRST_DEAL);
    ck_assert_int_eq(tcflow(terminal->slave, TCOOFF), 0);
    for (int moves = 1; moves <= 3; moves++) {
        terminal_press(terminal, "d");
        ck_assert_int_eq(saved_moves(), moves);
    }
    assert_shows(terminal, "Moves 0 ");
    ck_assert_int_eq(tcflow(terminal->slave, TCOON), 0);
    terminal_expect(terminal, "Moves 3 ");

    ck_assert_int_eq(tcflow(terminal->slave, TCOOFF), 0);
    terminal_press(terminal, "d");
    kill(terminal->pid, SIGTERM);
    terminal_expect_exit(terminal, EXIT_SUCCESS);
    terminal_close(terminal);
    ck_assert_int_eq(saved_moves(), 4);
}

E2E(a_stalled_reader_of_line_mode_holds_up_neither_saving_nor_ending) {
    enum { DRAWS = 2000 }; /* whose replies are far more than a socket holds */
    Text draws = {0};
    for (int i = 0; i < DRAWS; i++)
        text_add(&draws, "d\n");
    Conversation game = conversation_open("--deal=1");
    conversation_say(&game, draws.bytes);
    text_free(&draws);
    for (double since = harness_now(); !process_is_idle(game.pid) || saved_moves() < DRAWS;)
        harness_keep_waiting(since, "the draws to be saved");
    kill(game.pid, SIGTERM);
    ck_assert_int_le(conversation_close(&game), EXIT_FAILURE);
    ck_assert_int_eq(saved_moves(), DRAWS);
}
