/* Saving to a disk that is slow, full or locked, and through links. */
#include "e2e/e2e.h"

#include "harness/bad_disk.h"
#include "os/lock.h"

#include <stdio.h>
#include <sys/stat.h>

static void remove_from_home(const char *name) {
    ck_assert_int_eq(unlink(home_path(name).text), 0);
}

static void expect_on_disk(const char *words) {
    for (double since = harness_now(); !strstr(home_read(STATE_FILE), words);)
        harness_keep_waiting(since, words);
}

static void draw_up_to(Terminal *terminal, int count) {
    for (int moves = 1; moves <= count; moves++) {
        char shown[32];
        snprintf(shown, sizeof shown, "Moves %d ", moves);
        terminal_send(terminal, "d");
        terminal_expect(terminal, shown);
    }
}

E2E_EACH(keys_never_wait_for_the_disk_or_the_lock_but_quitting_does, 2) {
    bad_disk_install();
    pipes_output("", "--plain --deal=1");
    Error error;
    int lock = _i ? lock_take(home_path(STATE_FILE ".lock").text, 0, &error) : NO_LOCK;
    if (!_i)
        home_write("stalled", "");
    Terminal *terminal = terminal_open(BAD_DISK "FSYNC_WAITS_IF=stalled --no-animation");
    terminal_expect(terminal, "Menu");
    draw_up_to(terminal, 3);
    terminal_expect(terminal, "Unsaved");
    terminal_send(terminal, "q");
    terminal_expect(terminal, "waiting up to 10 seconds");
    assert_lacks(home_read(STATE_FILE), "moves d");
    lock_release(lock);
    if (!_i)
        remove_from_home("stalled");
    terminal_expect_exit(terminal, EXIT_SUCCESS);
    terminal_expect_restored(terminal);
    terminal_close(terminal);
    ck_assert_int_eq(saved_moves(), 3);
}

E2E(a_failed_save_is_marked_and_made_good_without_another_key) {
    bad_disk_install();
    pipes_output("", "--plain --deal=1");
    home_write("full", "");
    Terminal *terminal = open_table(BAD_DISK "FSYNC_FAILS_IF=full --no-clock");
    Conversation lines = conversation_open(BAD_DISK "FSYNC_FAILS_IF=full pyramid --deal=1");
    terminal_press(terminal, "d");
    assert_shows(terminal, "No space left");
    assert_shows(terminal, "Unsaved");
    assert_contains(conversation_ask(&lines, "d"), "\"saved\":false");
    remove_from_home("full");
    terminal_expect_gone(terminal, "Unsaved");
    expect_on_disk("[pyramid]");
    assert_lacks(conversation_ask(&lines, "show"), "saved");
    terminal_kill(terminal);
    ck_assert_int_eq(conversation_close(&lines), EXIT_SUCCESS);
    ck_assert_int_eq(number_in(pipes_output("", "klondike --plain --json"), "moves"), 1);
}

E2E(with_no_move_to_lose_a_failed_save_is_no_failure) {
    home_write(STATE_FILE, "solitaire state 99\n");
    Run run = pipes_run("show\n", "--plain --json --deal=1");
    ck_assert_int_eq(run.status, EXIT_SUCCESS);
    assert_contains(run.out, "\"saved\":false");
    ck_assert_int_eq(pipes_run("d\n", "--plain --json").status, EXIT_FAILURE);
}

E2E(a_file_that_cannot_be_read_at_first_is_announced_and_keeps_its_last_game) {
    pipes_output("d\n", "pyramid --plain --deal=1");
    ck_assert_int_eq(rename(home_path(STATE_FILE).text, home_path("aside").text), 0);
    ck_assert_int_eq(mkdir(home_path(STATE_FILE).text, 0700), 0);
    Terminal *terminal = open_table("");
    assert_shows(terminal, "Cannot read");
    ck_assert_int_eq(rmdir(home_path(STATE_FILE).text), 0);
    ck_assert_int_eq(rename(home_path("aside").text, home_path(STATE_FILE).text), 0);
    terminal_quit(terminal);
    assert_contains(pipes_output("", "--plain --json"), "\"game\":\"pyramid\"");
}

E2E(a_link_stays_a_link_and_the_lock_and_the_history_lie_beside_its_file) {
    home_write("state/solitaire/other", "");
    home_write("shared/other", "");
    ck_assert_int_eq(symlink("../../shared/game", home_path(STATE_FILE).text), 0);
    pipes_output("d\nnew\nd\n", "--plain");
    struct stat link;
    ck_assert(lstat(home_path(STATE_FILE).text, &link) == 0 && S_ISLNK(link.st_mode));
    assert_contains(home_read("shared/game"), "moves d");
    ck_assert(home_has("shared/game.lock") && !home_has(STATE_FILE ".lock"));
    assert_contains(home_read("shared/history"), "game 1 ");
    ck_assert_int_eq(number_in(pipes_output("", "--history --json"), "index"), 1);
}

E2E(what_root_makes_in_a_users_home_is_the_users) {
    enum { USER = 12345 };
    static const char *const MADE[] = {"state", "state/solitaire", STATE_FILE,
                                       "state/solitaire/state.lock", "state/solitaire/history"};
    /* Anyone else can only see that the files are their own. */
    uid_t owner = chown(home_path("").text, USER, USER) == 0 ? USER : geteuid();
    pipes_output("d\nnew\n", "--plain");
    for (int i = 0; i < COUNT_OF(MADE); i++) {
        struct stat made;
        ck_assert_int_eq(stat(home_path(MADE[i]).text, &made), 0);
        ck_assert_int_eq(made.st_uid, owner);
    }
}
