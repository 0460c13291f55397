/* What is counted and written when copies of the program run side by side, or merely start. */
#include "e2e/e2e.h"

#include "harness/bad_disk.h"
#include "os/lock.h"
#include "support/table.h"

#include <errno.h>
#include <sys/stat.h>

E2E(a_first_releases_state_is_saved_as_version_2) {
    Text fixture = data_read("formats/state-1.txt");
    home_write(STATE_FILE, fixture.bytes);
    pipes_output("undo\n", "--plain");
    assert_contains(home_read(STATE_FILE), "solitaire state 2\n");
    text_free(&fixture);
}

E2E(a_start_that_changes_nothing_writes_nothing) {
    pipes_output("d\n", "--plain");
    struct stat before, after;
    ck_assert_int_eq(link(home_path(STATE_FILE).text, home_path("kept").text), 0);
    pipes_output("show\n", "--plain");
    stat(home_path("kept").text, &before);
    stat(home_path(STATE_FILE).text, &after);
    ck_assert(before.st_ino == after.st_ino);
}

E2E(a_batch_that_is_refused_counts_nothing) {
    bad_disk_install();
    pipes_output("d\n", "--deal=1 --plain");
    Conversation slow = conversation_open(BAD_DISK "FSYNC_MS=400");
    Conversation quick = conversation_open("");
    conversation_say(&slow, "d");
    for (double since = harness_now(); !home_has(STATE_FILE ".new");)
        harness_keep_waiting(since, "a copy to take the lock");
    conversation_say(&quick, "new\nd\nnew");
    for (int i = 0; i < 3; i++)
        assert_contains(conversation_hear(&quick), "\"ok\":false");
    conversation_close(&quick);
    conversation_hear(&slow);
    conversation_close(&slow);
    assert_stats(0, 0);
    ck_assert_int_eq(saved_moves(), 2);
}

E2E(a_lock_that_is_reported_as_access_denied_is_waited_for) {
    bad_disk_install();
    pipes_output("d\n", "--deal=1 --plain");
    Text arguments = {0};
    text_addf(&arguments, BAD_DISK "FLOCK_BUSY_AS=%d", EACCES);
    Conversation copy = conversation_open(arguments.bytes);
    int lock = lock_take(home_path(STATE_FILE ".lock").text, 1000, &(Error){""});
    ck_assert_int_ge(lock, 0);
    conversation_say(&copy, "d");
    usleep(200 * 1000);
    assert_contains(home_read(STATE_FILE), "moves d\n");
    lock_release(lock);
    assert_lacks(conversation_hear(&copy), "\"saved\":false");
    assert_contains(home_read(STATE_FILE), "moves d d\n");
    conversation_close(&copy);
    text_free(&arguments);
}

E2E(without_locks_no_copy_touches_anothers_temporary_file) {
    bad_disk_install();
    home_write(STATE_FILE ".new", "half of another copy's save");
    pipes_output("d\n", BAD_DISK "FLOCK_FAILS_AS=%d --plain", ENOLCK);
    ck_assert_str_eq(home_read(STATE_FILE ".new"), "half of another copy's save");
    ck_assert_int_eq(saved_moves(), 1);
}

E2E(a_loaded_game_with_no_time_sets_no_best_time) {
    Script script = script_solved(TRIPEAKS, 1);
    Text game = {0};
    text_add(&game, "solitaire game 1\nvariant tripeaks\ncards ");
    deal_format(&script.deal, 0, script.variant->rules->deck_size, &game);
    text_addf(&game, "\nmoves %s", script_lines(&script, 0, script.count - 1));
    home_write("game", game.bytes);
    pipes_output("", "--load=game --plain");
    assert_contains(pipes_output(script_move(&script, script.count - 1).text, "--plain"),
                    "You won!");
    const char *json = pipes_output("", "--stats --json");
    assert_contains(json, "\"best_time\":null");
    assert_contains(json, "\"average_win_time\":null");
    ck_assert_int_eq(number_in(json, "fewest_moves"), script.count);
    pipes_output(script_lines(&script, 0, script.count), "%s --plain", script.arguments);
    assert_lacks(pipes_output("", "--stats --json"), "\"best_time\":null");
    text_free(&game);
}

E2E(a_game_that_is_given_up_in_one_window_and_won_in_another_is_one_game_won) {
    Script script = script_solved(TRIPEAKS, 1);
    pipes_output(script_lines(&script, 0, script.count), "%s --plain", script.arguments);
    Driver driver = driver_start(&script, script.count - 1, "--no-animation");
    pipes_output("undo\nnew\n", "--plain");
    assert_stats(2, 1);
    driver_win(&driver, BY_CLICKS);
    terminal_expect(driver.terminal, "Won 2 of 2, 2 in a row");
    terminal_quit(driver_leave(&driver));
    assert_stats(2, 2);
    ck_assert_int_eq(number_in(pipes_output("", "--stats --json"), "average_cards_left"), 0);
    const char *history = pipes_output("", "--history --json");
    ck_assert_int_eq(count_occurrences(history, "\"result\":\"won\""), 2);
    assert_lacks(history, "\"lost\"");
}
