/* Tests of the real program. Each runs in a home of its own, and fails on any sanitizer report. */
#pragma once

#include "base/memory.h"
#include "harness/driver.h"
#include "harness/harness.h"
#include "harness/home.h"
#include "harness/pipes.h"
#include "support/table.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define E2E_EACH(name, count)                                                                      \
    static void body_##name(int _i);                                                               \
    TEST_EACH(name, count) {                                                                       \
        begin_test();                                                                              \
        body_##name(_i);                                                                           \
        ck_assert_msg(!home_print_reports(), "a sanitizer found a fault");                         \
    }                                                                                              \
    static void body_##name(int _i __attribute__((unused)))

#define E2E(name) E2E_EACH(name, 1)

#define assert_lacks(haystack, needle)                                                             \
    ck_assert_msg(!strstr(haystack, needle), "\"%s\" is in \"%.1500s\"", needle, haystack)

/* These two look at the screen as it is, without waiting. */
#define assert_shows(terminal, words) assert_contains(display_text(&(terminal)->display), words)
#define assert_hides(terminal, words) assert_lacks(display_text(&(terminal)->display), words)

/* The statistics of the one variant that has any. */
#define assert_stats(played, won)                                                                  \
    do {                                                                                           \
        const char *stats_json = pipes_output("", "--stats --json");                               \
        ck_assert_int_eq(count_occurrences(stats_json, "\"played\""), (played) > 0);               \
        ck_assert_int_eq((played) ? number_in(stats_json, "played") : 0, played);                  \
        ck_assert_int_eq((played) ? number_in(stats_json, "won") : 0, won);                        \
    } while (0)

static inline void fail_test(const char *message) {
    home_print_reports();
    ck_abort_msg("%s", message);
}

static inline void begin_test(void) {
    /* Waiting for a disk after each move would take most of the time. Long kill runs use one. */
    if (!getenv("KILLS") && access("/dev/shm", W_OK) == 0)
        setenv("TMPDIR", "/dev/shm", false);
    harness_on_failure(fail_test);
    home_enter();
}

static inline bool installed(const char *program) {
    return test_can_run(process_find(program), program);
}

/* Klondike deal 1 has 7♥ 4♥ 5♣ J♠ J♦ 6♣ 8♣ face up, and Q♠ 4♣ 6♠ 7♠ A♣ first in its stock. */
#define FIRST_DEAL "--deal=1 --no-clock"

/* What stands beside cards that have been picked up. */
#define HELD_MARK "*"

/* The move count of the saved game, which must not be won. */
static inline int saved_moves(void) {
    return number_in(pipes_output("", "--plain --json"), "moves");
}

/* Starts solitaire at 80x24, and returns when it waits for the first key. Animation is off, since
 * between the frames of a glide the program seems to be at rest. */
static inline Terminal *open_table(const char *arguments) {
    Text words = {0};
    text_addf(&words, "%s --no-animation", arguments);
    Terminal *terminal = terminal_open(text_string(&words));
    text_free(&words);
    terminal_expect(terminal, "Menu");
    terminal_settle(terminal);
    return terminal;
}

/* Copies a file of tests/data. */
static inline void copy_to_home(const char *data, const char *name) {
    Text file = data_read(data);
    home_write(name, file.bytes);
    text_free(&file);
}
