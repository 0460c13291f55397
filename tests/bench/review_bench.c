/* The review: its speed and memory, and two checks that its figures mean what they say. */
#include "bench/bench.h"
#include "review/review.h"
#include "support/players.h"
#include "support/variants.h"

#include <stdio.h>
#include <sys/resource.h>

enum { MOVES = 120, MOST_GAMES = 20, DEALS = 200 };

typedef struct {
    int games, moves, mistakes, undecided;
    double verdicts[2 * MOST_GAMES], everything[2 * MOST_GAMES]; /* seconds */
} Tally;

static void note_first_call(void *context) {
    double *time = context;
    if (*time == 0)
        *time = bench_cpu_time();
}

/* Frees the game, and returns the chance of its deal. */
static int review_and_tally(Game game, Tally *tally) {
    Review review = review_new(&game);
    double start = bench_cpu_time(), verdicts = 0;
    review_run(&review, &game, &(Budget){.memory = REVIEW_MEMORY, .context = &verdicts},
               note_first_call);
    tally->verdicts[tally->games] = verdicts - start;
    tally->everything[tally->games++] = bench_cpu_time() - start;
    for (int move = 1; move < review.length; move++) {
        tally->moves++;
        tally->mistakes += review.steps[move].mark == MARK_MISTAKE;
        tally->undecided += review.steps[move].chance == NO_CHANCE;
    }
    int chance = review.steps[0].chance;
    review_free(&review);
    game_free(&game);
    return chance;
}

static void report_games(const char *player, Tally *tally, bool has_target) {
    printf("  played %s\n", player);
    bench_report("moves a game", (double)tally->moves / tally->games, "");
    double verdicts = bench_percentile(tally->verdicts, tally->games, 50);
    double everything = bench_percentile(tally->everything, tally->games, 50);
    if (has_target) {
        bench_at_most("verdicts, median", verdicts * 1000, 500, "ms");
        bench_at_most("everything, median", everything, 5, "s");
    } else {
        bench_report("verdicts, median", verdicts * 1000, "ms");
        bench_report("everything, median", everything, "s");
    }
    bench_report("everything, slowest", bench_percentile(tally->everything, tally->games, 100),
                 "s");
    bench_report("chances undecided", 100.0 * tally->undecided / tally->moves, "%");
    bench_report("mistakes a game", (double)tally->mistakes / tally->games, "");
}

/* The games by hints are those that last for about MOVES moves. False unless they show at most half
 * the mistakes of random play. */
static bool compare_players(const Variant *variant) {
    Tally hinted = {0}, random = {0};
    for (int number = 1; hinted.games < bench_deals(MOST_GAMES); number++) {
        Game game = game_by_hints(variant, number, MOVES);
        if (game.record.played < MOVES - 10) {
            game_free(&game);
            continue;
        }
        review_and_tally(game, &hinted);
        review_and_tally(game_at_random(variant, number, MOVES), &random);
    }
    report_games("by the hints", &hinted, true);
    report_games("at random", &random, true);
    return 2 * hinted.mistakes <= random.mistakes;
}

static void compare_with_published(const Variant *variant, double published) {
    int deals = bench_deals(DEALS), known = 0, total = 0;
    for (int number = 1; number <= deals; number++) {
        int chance = review_and_tally(game_at_random(variant, number, 0), &(Tally){0});
        known += chance != NO_CHANCE;
        total += chance != NO_CHANCE ? chance : 0;
    }
    double mean = (double)total / known;
    bench_report("deals whose chance is decided", 100.0 * known / deals, "%");
    bench_report("mean chance at the deal", mean, "%");
    bench_at_most("distance from Blake and Gent's share",
                  mean > published ? mean - published : published - mean, 3, "points");
}

BENCH(review) {
    static const double PUBLISHED[] = {[KLONDIKE_DRAW1] = 90.48, [KLONDIKE_DRAW3] = 81.95};
    bool right = true;
    for (VariantIndex index = KLONDIKE_DRAW1; index <= KLONDIKE_DRAW3; index++) {
        bench_report(variant_title(&VARIANTS[index]).text, bench_deals(MOST_GAMES), "games each");
        compare_with_published(&VARIANTS[index], PUBLISHED[index]);
        right &= compare_players(&VARIANTS[index]);
    }
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    bench_at_most("peak memory, if run alone", (double)usage.ru_maxrss / 1024, 64, "MB");
    return right;
}

static bool is_marked_somewhere(const Game *game) {
    Review review = review_new(game);
    review_run(&review, game, &(Budget){.memory = REVIEW_MEMORY}, NULL);
    bool marked = false;
    for (int move = 1; move < review.length; move++)
        marked |= review.steps[move].mark == MARK_MISTAKE;
    review_free(&review);
    return marked;
}

/* Whole games by the hints should seldom have a mistake, and the blunders planted in them often. */
BENCH(agreement) {
    const Budget budget = {.memory = REVIEW_MEMORY};
    for (VariantIndex index = KLONDIKE_DRAW1; index <= KLONDIKE_DRAW3; index++) {
        int games = bench_deals(100), marked = 0, planted = 0, found = 0;
        for (int number = 1; number <= games; number++) {
            Game game = game_by_hints(&VARIANTS[index], number, MAX_GAME_MOVES);
            marked += is_marked_somewhere(&game);
            int position;
            Move move;
            if (game_find_blunder(&game, &(Rng){(uint64_t)number}, &position, &move)) {
                Verdict verdict;
                planted++;
                found +=
                    review_move(&VARIANTS[index], &game.boards[position], move, &budget, &verdict)
                        .mark == MARK_MISTAKE;
            }
            game_free(&game);
        }
        bench_report(variant_title(&VARIANTS[index]).text, games, "games");
        bench_at_most("games by the hints with a mistake", 100.0 * marked / games, 5, "%");
        bench_report("blunders planted", planted, "");
        bench_report("marked as mistakes", planted ? 100.0 * found / planted : 0, "%");
    }
    return true;
}

BENCH(spider_review) {
    for (VariantIndex index = SPIDER_2SUITS; index <= SPIDER_4SUITS; index++) {
        Tally tally = {0};
        int marked = 0;
        for (int number = 1; number <= bench_deals(MOST_GAMES); number++) {
            int mistakes = tally.mistakes;
            review_and_tally(game_by_hints(&VARIANTS[index], number, MAX_GAME_MOVES), &tally);
            marked += tally.mistakes > mistakes;
        }
        bench_report(variant_title(&VARIANTS[index]).text, tally.games, "whole games");
        report_games("by the hints", &tally, false);
        bench_at_most("slowest review", bench_percentile(tally.everything, tally.games, 100), 5,
                      "s");
        bench_at_most("games with a mistake", 100.0 * marked / tally.games, 5, "%");
    }
    return true;
}

BENCH(other_reviews) {
    for (int index = KLONDIKE_DRAW3 + 1; index < STANDARD_VARIANT_COUNT; index++) {
        Tally tally = {0};
        for (int number = 1; number <= bench_deals(1); number++)
            review_and_tally(game_by_hints(&VARIANTS[index], number, MOVES), &tally);
        bench_report(variant_title(&VARIANTS[index]).text, tally.games, "games");
        report_games("by the hints", &tally, false);
    }
    return true;
}
