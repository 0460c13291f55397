/* What a bad disk and a long history cost the player: the real program at 80x24. */
#include "bench/bench.h"

#include "harness/bad_disk.h"
#include "harness/pipes.h"
#include "harness/script.h"
#include "harness/terminal.h"
#include "store/history.h"
#include "store/history_line.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define HISTORY_FILE "state/solitaire/history"

enum { KEYS = 600, KEY_GAP_MS = 8, KEPT_GAMES = 100000, ROUNDS = 41, LISTINGS = 5 };

/* Draws and arrows in turn, for longer than several saves or the patience for the lock take. */
static void measure_keys(const char *what, Terminal *terminal) {
    static const char *const PRESSED[] = {"d", RIGHT, "d", LEFT};
    double delays[KEYS];
    terminal_expect(terminal, "Menu");
    for (int i = 0; i < KEYS; i++) {
        double sent_at = harness_now();
        terminal_send(terminal, PRESSED[i % 4]);
        if (!terminal_pump(terminal, PATIENCE_SECONDS * 1000))
            harness_fail("a key is not answered");
        delays[i] = (terminal->last_output_at - sent_at) * 1000;
        while (terminal_pump(terminal, KEY_GAP_MS))
            continue;
    }
    char label[96];
    snprintf(label, sizeof label, "%s: a key, median", what);
    bench_report(label, bench_percentile(delays, KEYS, 50), "ms");
    snprintf(label, sizeof label, "%s: a key, 99th percentile", what);
    bench_report(label, bench_percentile(delays, KEYS, 99), "ms");
}

static bool quits_with_every_draw(Terminal *terminal) {
    terminal_quit(terminal);
    return number_in(pipes_output("", "--plain --json"), "moves") == KEYS / 2;
}

BENCH(slow_disk) {
    home_enter();
    /* With no disk at all, the delay is what the machine adds. */
    Terminal *terminal = terminal_open("--no-save --deal=1 --no-clock --no-animation");
    measure_keys("without saving", terminal);
    terminal_quit(terminal);

    bad_disk_install();
    terminal = terminal_open(BAD_DISK "FSYNC_MS=500 --deal=1 --no-clock --no-animation");
    measure_keys("fsync at 500 ms", terminal);
    bool whole = quits_with_every_draw(terminal);

    home_enter();
    bad_disk_install();
    home_write("stalled", "");
    Terminal *holder = terminal_open(BAD_DISK "FSYNC_WAITS_IF=stalled pyramid");
    for (double since = harness_now(); !home_has(STATE_FILE ".new");)
        harness_keep_waiting(since, "a copy to take the lock");
    kill(holder->pid, SIGSTOP);
    terminal = terminal_open("klondike --deal=1 --no-clock --no-animation");
    measure_keys("lock held by a stopped copy", terminal);
    terminal_kill(holder);
    return quits_with_every_draw(terminal) && whole;
}

/* Every entry is a won game of Klondike, which is longer than most. */
static void write_long_history(void) {
    Script script = script_recorded(0);
    script_save(&script, script.count);
    Text entry = {0}, numbered = {0};
    text_add(&entry, home_read(HISTORY_FILE));
    Span rest = text_span(&entry);
    HistoryLine line;
    FILE *file = fopen(home_path(HISTORY_FILE).text, "w");
    if (!file || !history_line_next(&rest, &line))
        harness_fail("cannot make a history");
    for (int index = 1; index <= KEPT_GAMES; index++) {
        line.result.id = index;
        text_clear(&numbered);
        history_line_renumber(&line, index, &numbered);
        fputs(numbered.bytes, file);
    }
    bench_report("the file of 100,000 games", (double)ftell(file) / 1e6, "MB");
    fflush(file);
    fsync(fileno(file));
    fclose(file);
    text_free(&entry);
    text_free(&numbered);
}

static double time_start(const char *home) {
    double started = harness_now();
    Terminal *terminal = terminal_open(home);
    terminal_expect(terminal, "Menu");
    double elapsed = terminal->last_output_at - started;
    terminal_quit(terminal);
    return elapsed * 1000;
}

static double time_reply(Conversation *game, const char *command) {
    double sent_at = harness_now();
    conversation_ask(game, command);
    return (harness_now() - sent_at) * 1000;
}

/* The two homes take turns, so that a busy spell slows both. */
static void compare_with_new_home(void) {
    static const char *const WHAT[] = {"first frame", "saving a move", "saving a game's end"};
    char homes[2][sizeof(Path) + 32] = {"", ""};
    snprintf(homes[1], sizeof homes[1], "XDG_STATE_HOME=%s", home_path("new").text);
    double times[3][2][ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        for (int home = 0; home < 2; home++) {
            times[0][home][round] = time_start(homes[home]);
            Conversation game = conversation_open(homes[home]);
            times[1][home][round] = time_reply(&game, "d");
            times[2][home][round] = time_reply(&game, "new");
            conversation_close(&game);
        }
    }
    for (int what = 0; what < 3; what++) {
        for (int home = 0; home < 2; home++) {
            char label[96];
            snprintf(label, sizeof label, "%s, %s", WHAT[what],
                     home ? "new home" : "100,000 games");
            bench_report(label, bench_percentile(times[what][home], ROUNDS, 50), "ms");
        }
    }
}

BENCH(long_history) {
    home_enter();
    write_long_history();
    compare_with_new_home();
    double listing[LISTINGS], working[LISTINGS];
    bool whole = true;
    for (int i = 0; i < LISTINGS; i++) {
        History history;
        Error error;
        double started = bench_now(), worked = bench_cpu_time();
        whole &= history_read(&history, home_path(HISTORY_FILE).text, span_of(""), &error) &&
                 history.count == KEPT_GAMES + ROUNDS;
        listing[i] = (bench_now() - started) * 1000;
        working[i] = (bench_cpu_time() - worked) * 1000;
        history_free(&history);
    }
    bench_report("reading and checking the list", bench_percentile(listing, LISTINGS, 50), "ms");
    bench_report("the same, in processor time", bench_percentile(working, LISTINGS, 50), "ms");
    double started = bench_now();
    whole &= strstr(pipes_output("", "--history"), "\n     1  ") != NULL;
    bench_report("--history, printing all of it", (bench_now() - started) * 1000, "ms");
    return whole;
}
