/* The bytes and the delay of each key, as the real program plays won games. It saves as usual, with
 * the clock and animation off. */
#include "bench/bench.h"

#include "base/memory.h"
#include "harness/driver.h"
#include "harness/harness.h"
#include "harness/home.h"

#include <stdio.h>
#include <stdlib.h>

enum { DEALS = 3, MAX_SAMPLES = 1 << 16 };

typedef struct {
    double values[MAX_SAMPLES];
    int count;
} Samples;

typedef struct {
    Samples first_screen, step, draw, move, direct_move, any_key, row_dealt;
} Traffic;

typedef struct {
    const char *name, *options;
} Appearance;

static const Appearance LOOKS[] = {
    {"pictures", ""}, {"no pictures", "--no-pictures"}, {"lean", "--theme=lean"}};

static const char *const MEASURED[] = {
    "klondike-draw1", "klondike-draw3", "freecell", "spider-1suit", "spider-4suits",
    "pyramid",        "tripeaks",       "golf",     "yukon",        "forty-thieves"};

typedef struct {
    Traffic traffic;
    Samples delays, machine_delays; /* from a key to the last byte that it causes, in ms */
    Samples work;                   /* the processor time of a key, in ms */
    Terminal *cat;                  /* NULL unless delays matter */
    int width, height;
} Run;

static void record(Samples *samples, double value) {
    if (samples->count < MAX_SAMPLES)
        samples->values[samples->count++] = value;
}

static double percentile(Samples *samples, double percent) {
    return bench_percentile(samples->values, samples->count, percent);
}

static double bytes_for(Terminal *terminal, const char *key) {
    size_t before = terminal->display.received.length;
    terminal_press(terminal, key);
    return (double)(terminal->display.received.length - before);
}

/* The processor time of the program's main thread so far, which other work hardly changes. */
static double processor_ms(const Terminal *terminal) {
    char text[64];
    snprintf(text, sizeof text, "/proc/%d/schedstat", (int)terminal->pid);
    FILE *file = fopen(text, "r");
    if (!file || !fgets(text, sizeof text, file))
        harness_fail("the system does not tell a thread's processor time");
    fclose(file);
    return strtod(text, NULL) / 1e6;
}

/* cat does no work, so its delay is what the machine adds to any program's. */
static void measure_machine(Run *run) {
    double sent_at = harness_now();
    terminal_press(run->cat, "\n");
    record(&run->machine_delays, (run->cat->last_output_at - sent_at) * 1000);
}

static void measure_move(Run *run, Driver *driver, Way way) {
    Terminal *terminal = driver->terminal;
    Traffic *traffic = &run->traffic;
    const Variant *variant = driver->script->variant;
    bool draws = move_is_draw(driver->script->moves[driver->next]);
    bool deals_a_row = draws && rules_count_piles(variant->rules, PILE_WASTE) == 0;
    Steps steps = driver_plan(driver, way);
    double total = 0;
    for (const Step *step = steps.items; step < steps.items + steps.count; step++) {
        double worked = run->cat ? processor_ms(terminal) : 0;
        double sent_at = harness_now(), bytes = bytes_for(terminal, step->input.bytes);
        if (bytes > 0)
            record(&run->delays, (terminal->last_output_at - sent_at) * 1000);
        if (run->cat) {
            record(&run->work, processor_ms(terminal) - worked);
            measure_machine(run);
        }
        if (step->travels)
            record(&traffic->step, bytes);
        record(step->travels || !deals_a_row ? &traffic->any_key : &traffic->row_dealt, bytes);
        total += total > 0 || !step->travels ? bytes : 0;
    }
    if (!deals_a_row)
        record(draws             ? &traffic->draw
               : way == BY_ENTER ? &traffic->move
                                 : &traffic->direct_move,
               total);
    driver_expect_table(driver);
}

/* The winning move is left out, since it opens a dialog. */
static void measure_game(Run *run, const Script *script, const Appearance *look, Way way) {
    char options[64];
    snprintf(options, sizeof options, "--no-clock %s", look->options);
    home_enter();
    Driver driver = driver_start_sized(script, 0, options, run->width, run->height);
    terminal_settle(driver.terminal);
    record(&run->traffic.first_screen, (double)driver.terminal->display.received.length);
    while (driver.next < script->count - 1)
        measure_move(run, &driver, way);
    terminal_quit(driver_leave(&driver));
}

static void report(const char *game, const char *what, Samples *samples, double percent) {
    char label[128];
    snprintf(label, sizeof label, "%s: %s", game, what);
    if (samples->count > 0)
        bench_report(label, percentile(samples, percent), "bytes");
}

static void report_traffic(const char *id, const Appearance *look, Traffic *traffic) {
    char game[64];
    snprintf(game, sizeof game, "%s, %s", id, look->name);
    report(game, "first screen", &traffic->first_screen, 50);
    report(game, "cursor step", &traffic->step, 50);
    report(game, "draw", &traffic->draw, 50);
    report(game, "move by arrows", &traffic->move, 50);
    report(game, "move by direct keys", &traffic->direct_move, 50);
    report(game, "worst key", &traffic->any_key, 100);
    report(game, "worst deal of a row", &traffic->row_dealt, 100);
}

static Script next_script(const char *id, uint32_t *number) {
    Script script = script_solved((VariantIndex)(variant_named(id) - VARIANTS), *number);
    *number = (uint32_t)script.deal.number + 1;
    return script;
}

static Run *run_open(int width, int height) {
    Run *run = memory_zeroed(1, sizeof *run);
    run->width = width;
    run->height = height;
    return run;
}

BENCH(traffic) {
    int deals = bench_deals(DEALS);
    for (int i = 0; i < COUNT_OF(MEASURED); i++) {
        Script scripts[DEALS];
        uint32_t number = 1;
        for (int deal = 0; deal < deals; deal++)
            scripts[deal] = next_script(MEASURED[i], &number);
        for (const Appearance *look = LOOKS; look < LOOKS + COUNT_OF(LOOKS); look++) {
            Run *run = run_open(80, 24);
            for (int deal = 0; deal < deals; deal++) {
                measure_game(run, &scripts[deal], look, BY_ENTER);
                measure_game(run, &scripts[deal], look, BY_DIRECT_KEYS);
            }
            report_traffic(MEASURED[i], look, &run->traffic);
            free(run);
        }
    }
    return true;
}

static void measure_delays(int width, int height) {
    Run *run = run_open(width, height);
    home_enter();
    run->cat = terminal_open_program(80, 24, "/bin/cat", "");
    for (int i = 0; i < COUNT_OF(MEASURED); i++) {
        Script script = next_script(MEASURED[i], &(uint32_t){1});
        measure_game(run, &script, &LOOKS[0], BY_ENTER);
    }
    char label[64];
    snprintf(label, sizeof label, "key to last byte at %dx%d, 99th percentile", width, height);
    bench_report(label, percentile(&run->delays, 99), "ms");
    bench_report("  median", percentile(&run->delays, 50), "ms");
    bench_report("  processor time, 99th percentile", percentile(&run->work, 99), "ms");
    bench_report("  through cat, 99th percentile", percentile(&run->machine_delays, 99), "ms");
    bench_report("  through cat, median", percentile(&run->machine_delays, 50), "ms");
    terminal_kill(run->cat);
    free(run);
}

BENCH(delay) {
    measure_delays(80, 24);
    measure_delays(200, 55);
    return true;
}
