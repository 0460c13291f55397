/* What the game costs a link and a server: the real program at 80x24, saving as usual. */
#include "bench/bench.h"

#include "base/memory.h"
#include "harness/harness.h"
#include "harness/home.h"
#include "harness/player.h"

#include <stdio.h>
#include <stdlib.h>

enum { DEALS = 3, STARTS = 21, IDLE_MS = 2500, MAX_SAMPLES = 1 << 16, ONE_PACKET = 1400 };

typedef struct {
    double values[MAX_SAMPLES];
    int count;
} Samples;

typedef struct {
    Samples first_screen, step, draw, move, direct_move, any_key;
} Traffic;

typedef struct {
    const char *name;
    double first_screen, step, draw, move;
} Allowance;

static const Allowance THEMES[] = {{"felt", 6000, 200, 400, 900}, {"lean", 2000, 30, 100, 400}};

/* From each key to the last byte that it causes, in milliseconds. */
static Samples delays, machine_delays;
static Terminal *cat;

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

/* cat does no work, so its delay is what the machine adds to any program's. */
static void measure_machine(void) {
    double sent_at = harness_now();
    terminal_press(cat, "\n");
    record(&machine_delays, (cat->last_output_at - sent_at) * 1000);
}

static void measure_move(Player *player, Way way, Traffic *traffic) {
    Terminal *terminal = player->terminal;
    const Variant *variant = player->script->variant;
    bool draws = move_is_draw(player->script->moves[player->next]);
    bool deals_a_row = draws && rules_count_piles(variant->rules, PILE_WASTE) == 0;
    Steps steps = player_plan(player, way);
    double total = 0;
    for (const Step *step = steps.items; step < steps.items + steps.count; step++) {
        double sent_at = harness_now(), bytes = bytes_for(terminal, step->input.bytes);
        if (bytes > 0)
            record(&delays, (terminal->last_output_at - sent_at) * 1000);
        measure_machine();
        if (step->travels)
            record(&traffic->step, bytes);
        if (step->travels || !deals_a_row)
            record(&traffic->any_key, bytes);
        total += total > 0 || !step->travels ? bytes : 0;
    }
    if (!deals_a_row)
        record(draws             ? &traffic->draw
               : way == BY_ENTER ? &traffic->move
                                 : &traffic->direct_move,
               total);
    player_expect_table(player);
}

/* The winning move is left out, since it opens a dialog. */
static void measure_game(const Script *script, const char *theme, Way way, Traffic *traffic) {
    char options[64];
    snprintf(options, sizeof options, "--no-clock --theme=%s", theme);
    home_enter();
    Player player = player_start(script, 0, options);
    terminal_settle(player.terminal);
    record(&traffic->first_screen, (double)player.terminal->display.received.length);
    while (player.next < script->count - 1)
        measure_move(&player, way, traffic);
    terminal_quit(player_leave(&player));
}

static void report(const char *game, const char *what, Samples *samples, double percent,
                   double target) {
    char label[128];
    snprintf(label, sizeof label, "%s: %s", game, what);
    if (samples->count > 0)
        bench_at_most(label, percentile(samples, percent), target, "bytes");
}

static void measure_traffic(VariantIndex variant, const Allowance *theme) {
    Traffic *traffic = memory_zeroed(1, sizeof *traffic);
    uint32_t number = 1;
    for (int game = 0; game < bench_deals(DEALS); game++) {
        Script script = script_solved(variant, number);
        number = (uint32_t)script.deal.number + 1;
        measure_game(&script, theme->name, BY_ENTER, traffic);
        measure_game(&script, theme->name, BY_DIRECT_KEYS, traffic);
    }
    char game[96];
    snprintf(game, sizeof game, "%s, %s", variant_title(&VARIANTS[variant]).text, theme->name);
    report(game, "first screen", &traffic->first_screen, 50, theme->first_screen);
    report(game, "cursor step", &traffic->step, 50, theme->step);
    report(game, "draw", &traffic->draw, 50, theme->draw);
    report(game, "move by arrows", &traffic->move, 50, theme->move);
    report(game, "move by direct keys", &traffic->direct_move, 50, theme->move);
    report(game, "worst key", &traffic->any_key, 100, ONE_PACKET);
    free(traffic);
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
    double median = bench_percentile(ours, STARTS, 50);
    if (!rival) {
        bench_report("first frame (tty-solitaire is not installed)", median, "ms");
        return;
    }
    bench_at_most("first frame, against tty-solitaire's greeting", median,
                  bench_percentile(greeting, STARTS, 50), "ms");
    bench_at_most("first frame, against tty-solitaire's cards", median,
                  bench_percentile(cards, STARTS, 50), "ms");
    measure_rival(rival);
}

static void measure_idling(const char *state, const char *arguments, const char *keys) {
    char label[64];
    home_enter();
    Terminal *terminal = terminal_open(arguments);
    terminal_expect(terminal, "Menu");
    terminal_press(terminal, keys);
    long sleeps = process_sleeps(terminal->pid);
    size_t bytes = terminal->display.received.length;
    for (double since = harness_now(); harness_now() - since < IDLE_MS / 1000.0;)
        terminal_pump(terminal, IDLE_MS);
    snprintf(label, sizeof label, "idle, %s: output", state);
    bench_at_most(label, (double)(terminal->display.received.length - bytes), 0, "bytes");
    snprintf(label, sizeof label, "idle, %s: wake-ups", state);
    bench_at_most(label, (double)(process_sleeps(terminal->pid) - sleeps), 0, "");
    terminal_quit(terminal);
}

static void measure_memory(void) {
    Script script = script_recorded(0);
    home_enter();
    Player player = player_start(&script, 0, "");
    player_play(&player, script.count - 1, BY_ARROWS);
    bench_at_most("peak resident memory over a game, with no solving",
                  (double)process_peak_kilobytes(player.terminal->pid), 3500, "kB");
    terminal_quit(player_leave(&player));
}

BENCH(terminal) {
    static const VariantIndex MEASURED[] = {KLONDIKE_DRAW1, KLONDIKE_DRAW3, FREECELL, SPIDER_1SUIT,
                                            SPIDER_2SUITS,  SPIDER_4SUITS,  PYRAMID,  TRIPEAKS};
    home_enter();
    cat = terminal_open_program(80, 24, "/bin/cat", "");
    for (int theme = 0; theme < COUNT_OF(THEMES); theme++)
        for (int i = 0; i < COUNT_OF(MEASURED); i++)
            measure_traffic(MEASURED[i], &THEMES[theme]);
    bench_report("input to output, median", percentile(&delays, 50), "ms");
    bench_at_most("input to output, 99th percentile", percentile(&delays, 99), 2, "ms");
    bench_report("the same through cat, median", percentile(&machine_delays, 50), "ms");
    bench_report("the same through cat, 99th percentile", percentile(&machine_delays, 99), "ms");
    terminal_kill(cat);
    measure_start();
    measure_memory();
    measure_idling("clock off", "--no-clock", "d");
    measure_idling("paused", "", "dp");
    return true;
}
