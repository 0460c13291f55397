/* Whole games played on the first hint alone, every other one under autoplay. */
#include "base/memory.h"
#include "base/numbers.h"
#include "bench/bench.h"
#include "engine/game.h"
#include "engine/games/spider.h"
#include "engine/view.h"
#include "explain/hint.h"
#include "prove/stuck.h"
#include "review/estimates.h"
#include "support/variants.h"

#include <math.h>
#include <stdio.h>

enum { ENDLESS_GAME = 2000, BANDS = 5 };

static const Budget IN_PLAY = {.memory = (size_t)64 * MEGABYTE};

static const struct {
    int deals;
    double target; /* percent won, or 0 if there is none */
} TRIALS[FIRST_VARIANT_COUNT] = {
    [KLONDIKE_DRAW1] = {1000, 78}, [KLONDIKE_DRAW3] = {1000, 60}, [VEGAS_DRAW1] = {200, 0},
    [VEGAS_DRAW3] = {200, 0},      [FREECELL] = {1000, 0},        [SPIDER_1SUIT] = {1000, 99.5},
    [SPIDER_2SUITS] = {1000, 85},  [SPIDER_4SUITS] = {1000, 48},  [PYRAMID] = {200, 0},
    [TRIPEAKS] = {200, 0},
};

/* Keeps the longest time in `slowest`. False if a hint is illegal or they never end. */
static bool follow_hints(Game *game, bool autoplay, double *slowest) {
    const Variant *variant = &game->record.variant;
    HintPlan plan = {0};
    while (game->record.played < ENDLESS_GAME) {
        View view = view_of_memory(variant, game_board(game));
        double start = bench_cpu_time();
        HintList hints = hint_find(variant, &view, &plan, &IN_PLAY);
        double time = bench_cpu_time() - start;
        *slowest = time > *slowest ? time : *slowest;
        if (hints.count == 0 || game_play(game, hints.items[0].move, autoplay))
            return hints.count == 0;
    }
    return false;
}

/* What the review estimated, in bands of 20 points, and what came of it. */
typedef struct {
    int positions[BANDS], estimates[BANDS], wins[BANDS];
} Bands;

/* Looks at the start, and after each deal of a row. */
static void note_estimates(const Game *game, Bands *bands) {
    for (int played = 0; played <= game->record.played; played++) {
        if (played > 0 && !move_is_draw(game->record.moves.items[played - 1]))
            continue;
        int chance = estimates_chance(&game->record.variant, &game->boards[played], &IN_PLAY);
        int band = min_int(chance * BANDS / 100, BANDS - 1);
        bands->positions[band]++;
        bands->estimates[band] += chance;
        bands->wins[band] += game_is_won(game);
    }
}

static void report_bands(const Bands *bands) {
    for (int band = 0; band < BANDS; band++) {
        double count = bands->positions[band];
        if (count == 0)
            continue;
        double estimated = bands->estimates[band] / count, won = 100 * bands->wins[band] / count;
        printf("  %.0f positions estimated at %.1f%% on average; %.1f%% were won\n", count,
               estimated, won);
        bench_at_most("difference", fabs(won - estimated), 10, "points");
    }
}

static bool play_on_hints(const Variant *variant, int usual_deals, double target) {
    int deals = bench_deals(usual_deals), won = 0, unnoticed = 0;
    double slowest = 0;
    Bands bands = {0};
    bool right = true, spider = variant->rules == &SPIDER_RULES;
    Game game = {0};
    for (int number = 1; number <= deals; number++) {
        game_open(&game,
                  &(Record){.variant = *variant, .deal = deal_numbered(variant, (uint32_t)number)});
        right &= follow_hints(&game, number % 2, &slowest);
        won += game_is_won(&game);
        if (estimates_are_used(variant))
            note_estimates(&game, &bands);
        View view = view_of_memory(variant, game_board(&game));
        unnoticed += spider && !game_is_won(&game) && !is_stuck(variant, &view, &IN_PLAY);
    }
    game_free(&game);
    bench_report(variant_title(variant).text, deals, "deals");
    if (target > 0)
        bench_at_least("won by following hints", 100.0 * won / deals, target, "%");
    else
        bench_report("won by following hints", 100.0 * won / deals, "%");
    bench_at_most("slowest hint", slowest * 1000, spider ? 250 : 100, "ms");
    if (spider && won < deals)
        bench_at_most("losses with no stuck notice", 100.0 * unnoticed / (deals - won), 1, "%");
    report_bands(&bands);
    return right;
}

static bool play_variants(VariantIndex first, VariantIndex last) {
    bool right = true;
    for (VariantIndex index = first; index <= last; index++)
        right &= play_on_hints(&VARIANTS[index], TRIALS[index].deals, TRIALS[index].target);
    return right;
}

BENCH(klondike_hints) {
    return play_variants(KLONDIKE_DRAW1, VEGAS_DRAW3);
}

BENCH(spider_hints_1) {
    return play_variants(SPIDER_1SUIT, SPIDER_1SUIT);
}

BENCH(spider_hints_2) {
    return play_variants(SPIDER_2SUITS, SPIDER_2SUITS);
}

BENCH(spider_hints_4) {
    return play_variants(SPIDER_4SUITS, SPIDER_4SUITS);
}

BENCH(other_hints) {
    bool right = play_variants(FREECELL, FREECELL);
    return play_variants(PYRAMID, TRIPEAKS) && right;
}

BENCH(more_hints) {
    bool right = true;
    for (int index = FIRST_VARIANT_COUNT; index < STANDARD_VARIANT_COUNT; index++)
        right &= play_on_hints(&VARIANTS[index], 200, 0);
    return right;
}
