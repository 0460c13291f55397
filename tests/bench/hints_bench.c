/* Whole games played on the first hint alone, every other one under autoplay, and their reviews. */
#include "base/memory.h"
#include "base/numbers.h"
#include "bench/bench.h"
#include "cli/own_games.h"
#include "explain/hint.h"
#include "review/review.h"
#include "support/players.h"
#include "support/variants.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

enum { DEALS = 1000, ENDLESS_GAME = 2000, BANDS = 5 };

static const Budget IN_PLAY = {.memory = (size_t)64 * MEGABYTE};

typedef struct {
    int won, marked;
    double slowest_hint, reviews[DEALS]; /* in seconds */

    /* The chance each time that a card was seen, in bands of 20 points, and what came of it. */
    double positions[BANDS], chances[BANDS], wins[BANDS];
} Tally;

/* False if a hint is illegal or they never end. */
static bool follow_hints(Game *game, bool autoplay, Tally *tally) {
    const Variant *variant = &game->record.variant;
    HintPlan plan = {0};
    while (game->record.played < ENDLESS_GAME) {
        View view = view_of_memory(variant, game_board(game));
        double start = bench_cpu_time();
        HintList hints = hint_find(variant, &view, &plan, &IN_PLAY);
        double time = bench_cpu_time() - start;
        tally->slowest_hint = time > tally->slowest_hint ? time : tally->slowest_hint;
        if (hints.count == 0 || game_play(game, hints.items[0].move, autoplay))
            return hints.count == 0;
    }
    return false;
}

/* Returns the time that the chances and the marks took. */
static double review_game(const Game *game, Tally *tally) {
    double start = bench_cpu_time();
    Review review = review_new(game);
    review_advance(&review, game, &IN_PLAY);
    double time = bench_cpu_time() - start;
    tally->marked += review_next_marked(&review, 0, 1) > 0;
    for (int position = 0; position < review.length; position++) {
        ReviewStep step = review_step(&review, position);
        if (step.all_seen || (position > 0 && step.chance == step.kept))
            continue;
        int band = min_int(step.chance / (CERTAIN / BANDS), BANDS - 1);
        tally->positions[band]++;
        tally->chances[band] += (double)step.chance / CERTAIN;
        tally->wins[band] += game_is_won(game);
    }
    review_free(&review);
    return time;
}

static bool play_on_hints(const Variant *variant) {
    static Tally tally;
    tally = (Tally){0};
    int deals = bench_deals(DEALS);
    bool right = true;
    Game game = {0};
    for (int number = 1; number <= deals; number++) {
        game_open(&game, &(Record){.variant = *variant, .deal = deal_numbered(variant, number)});
        right &= follow_hints(&game, number % 2, &tally);
        tally.won += game_is_won(&game);
        tally.reviews[number - 1] = review_game(&game, &tally);
    }
    game_free(&game);
    printf("  %-19s won %5.1f%% of %d; slowest hint %3.0f ms; review %.2f s, at worst %.2f s; "
           "marked %.1f%%\n     ",
           variant->id, 100.0 * tally.won / deals, deals, tally.slowest_hint * 1000,
           bench_percentile(tally.reviews, deals, 50), bench_percentile(tally.reviews, deals, 100),
           100.0 * tally.marked / deals);
    for (int band = 0; band < BANDS; band++)
        if (tally.positions[band] > 0)
            printf(" said %.0f, won %.0f (%.0f);",
                   100 * tally.chances[band] / tally.positions[band],
                   100 * tally.wins[band] / tally.positions[band], tally.positions[band]);
    puts("");
    fflush(stdout);
    return right;
}

BENCH(hints) {
    bool right = true;
    for (int index = 0; index < VARIANT_COUNT; index++)
        right &= !bench_wants(&VARIANTS[index]) || play_on_hints(&VARIANTS[index]);
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    bench_report("peak memory, if run alone", (double)usage.ru_maxrss / 1024, "MB");
    return right;
}

/* A blunder is a move, picked at random, that loses the game where the hint kept the win. Some are
 * sound on the cards seen, so not all should be marked. */
BENCH(blunders) {
    for (VariantIndex index = KLONDIKE_DRAW1; index <= KLONDIKE_DRAW3; index++) {
        int planted = 0, found = 0;
        for (int number = 1; number <= bench_deals(100); number++) {
            Game game = game_by_hints(&VARIANTS[index], number, MAX_GAME_MOVES);
            int position;
            Move move;
            if (game_find_blunder(&game, &(Rng){(uint64_t)number}, &position, &move)) {
                game.record.played = position;
                game_play(&game, move, false);
                Review review = review_new(&game);
                review_advance(&review, &game, &IN_PLAY);
                planted++;
                found += review_step(&review, position + 1).mark == MARK_MISTAKE;
                review_free(&review);
            }
            game_free(&game);
        }
        printf("  %s: %d of %d blunders marked as mistakes\n", VARIANTS[index].id, found, planted);
    }
    return true;
}

/* Each example is played before and after --learn, which has a home of its own. */
BENCH(learning) {
    static const char *const NAMES[] = {"gypsy", "westcliff", "josephine", "wasp",
                                        "double-klondike"};
    const char *wanted = getenv("BENCH_GAMES");
    char home[] = "/tmp/solitaire-learning-XXXXXX";
    Text command = {0};
    text_addf(&command, "%s/solitaire", mkdtemp(home));
    bool right = setenv("XDG_STATE_HOME", home, 1) == 0 &&
                 setenv("XDG_CONFIG_HOME", home, 1) == 0 && mkdir(command.bytes, 0700) == 0;
    text_add(&command, "/games");
    right &= symlink(SOURCE_DIR "/data/examples", command.bytes) == 0;
    for (int i = 0; i < COUNT_OF(NAMES) && right; i++) {
        for (int learned = 0; learned < 2 && (!wanted || strstr(wanted, NAMES[i])); learned++) {
            text_clear(&command);
            text_addf(&command, BUILD_DIR "/solitaire %s --learn | tail -n 3", NAMES[i]);
            right &= !learned || system(command.bytes) == 0; /* NOLINT(cert-env33-c) */
            games_list_built_in();
            own_games_load(&command);
            Variant variant = variant_default(games_find(span_of(NAMES[i])));
            right &= play_on_hints(&variant);
        }
    }
    printf("  What was learned is in %s.\n", home);
    text_free(&command);
    return right;
}
