/* What the game costs a server: the time to start, memory, and work while it is idle. */
#include "bench/bench.h"

#include "harness/driver.h"
#include "harness/harness.h"
#include "harness/home.h"

#include <stdio.h>

enum { STARTS = 21, IDLE_MS = 2500, GLIDE_OVER_MS = 400 };

static double bytes_for(Terminal *terminal, const char *key) {
    size_t before = terminal->display.received.length;
    terminal_press(terminal, key);
    return (double)(terminal->display.received.length - before);
}

/* From starting a program to the last byte that it and the keys cause, in milliseconds. */
static double start_time(const char *program, const char *keys, const char *words) {
    double started = harness_now();
    Terminal *terminal = terminal_open_program(80, 28, program, "");
    if (!terminal_pump(terminal, PATIENCE_SECONDS * 1000))
        harness_fail("%s shows nothing", program);
    terminal_press(terminal, keys);
    double elapsed = terminal->last_output_at - started;
    terminal_expect(terminal, words);
    terminal_kill(terminal);
    return elapsed * 1000;
}

static void measure_rival(const char *program) {
    Terminal *terminal = terminal_open_program(80, 28, program, "");
    terminal_expect(terminal, "space bar");
    terminal_press(terminal, " ");
    bench_report("tty-solitaire at 80x28: first screen", (double)terminal->display.received.length,
                 "bytes");
    bench_report("tty-solitaire: draw", bytes_for(terminal, " "), "bytes");
    bench_report("tty-solitaire: cursor step", bytes_for(terminal, "l"), "bytes");
    bench_report("tty-solitaire: resident memory", (double)process_peak_kilobytes(terminal->pid),
                 "kB");
    terminal_kill(terminal);
}

/* The programs take turns, so that a busy spell slows both. */
static void measure_start(void) {
    double ours[STARTS], greeting[STARTS], cards[STARTS];
    const char *rival = process_find("ttysolitaire");
    home_enter();
    for (int i = 0; i < STARTS; i++) {
        ours[i] = start_time(process_solitaire(), "", "Menu");
        greeting[i] = rival ? start_time(rival, "", "space bar") : 0;
        cards[i] = rival ? start_time(rival, " ", "┌") : 0;
    }
    bench_report("first frame", bench_percentile(ours, STARTS, 50), "ms");
    if (!rival)
        return;
    bench_report("tty-solitaire's greeting", bench_percentile(greeting, STARTS, 50), "ms");
    bench_report("tty-solitaire's cards", bench_percentile(cards, STARTS, 50), "ms");
    measure_rival(rival);
}

static void watch(Terminal *terminal, int milliseconds) {
    for (double since = harness_now(); harness_now() - since < milliseconds / 1000.0;)
        terminal_pump(terminal, milliseconds);
}

static void measure_idling(const char *state, const char *arguments, const char *keys) {
    char label[64];
    home_enter();
    Terminal *terminal = terminal_open(arguments);
    terminal_expect(terminal, "Menu");
    terminal_press(terminal, keys);
    watch(terminal, GLIDE_OVER_MS);
    long sleeps = process_sleeps(terminal->pid);
    size_t bytes = terminal->display.received.length;
    watch(terminal, IDLE_MS);
    snprintf(label, sizeof label, "idle, %s: output", state);
    bench_report(label, (double)(terminal->display.received.length - bytes), "bytes");
    snprintf(label, sizeof label, "idle, %s: wake-ups", state);
    bench_report(label, (double)(process_sleeps(terminal->pid) - sleeps), "");
    terminal_quit(terminal);
}

static void measure_memory(void) {
    Script script = script_recorded(0);
    home_enter();
    Driver driver = driver_start(&script, 0, "");
    driver_play(&driver, script.count - 1, BY_ARROWS);
    bench_report("peak resident memory over a game, with no solving",
                 (double)process_peak_kilobytes(driver.terminal->pid), "kB");
    terminal_quit(driver_leave(&driver));
}

BENCH(terminal) {
    measure_start();
    measure_memory();
    measure_idling("clock off", "--no-clock", "d");
    measure_idling("paused", "", "dp");
    return true;
}
