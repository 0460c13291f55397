/* Whether accuracy tells players apart. The hints play, with some of their moves made at random. */
#include "base/memory.h"
#include "bench/bench.h"
#include "engine/play.h"
#include "explain/hint.h"
#include "review/appraisal.h"
#include "support/variants.h"

#include <stdio.h>

enum { DEALS = 200, FIRST_DEAL = 2001, LONGEST_GAME = 600, MATCHES = 2000, GAMES_A_SIDE = 5 };
enum { BY_ACCURACY, BY_WINS, MEASURES };

static const Budget IN_PLAY = {.memory = (size_t)64 * MEGABYTE};
static const int RANDOM_IN_100[] = {0, 5, 20};

static void play(const Variant *variant, int number, int random_in_100, int *results) {
    Game game = {0};
    HintPlan plan = {0};
    Rng rng = {(uint64_t)number};
    game_open(&game, &(Record){.variant = *variant, .deal = deal_numbered(variant, number)});
    while (game.record.played < LONGEST_GAME) {
        View view = view_of_memory(variant, game_board(&game));
        HintList hints = hint_find(variant, &view, &plan, &IN_PLAY);
        if (hints.count == 0)
            break;
        Move moves[MAX_LEGAL_MOVES];
        int count = play_list(variant, game_board(&game), moves);
        bool slips = rng_below(&rng, 100) < random_in_100;
        game_play(&game, slips ? moves[rng_below(&rng, count)] : hints.items[0].move, false);
    }
    Review review = review_new(&game);
    review_advance(&review, &game, &IN_PLAY);
    results[BY_ACCURACY] = review_accuracy(&review);
    results[BY_WINS] = game_is_won(&game);
    review_free(&review);
    game_free(&game);
}

/* How often the better player's five games beat the other's. A tie counts a half. */
static double in_order(int (*better)[MEASURES], int (*worse)[MEASURES], int deals, int measure) {
    Rng rng = {1};
    int halves = 0;
    for (int match = 0; match < MATCHES; match++) {
        int lead = 0;
        for (int game = 0; game < GAMES_A_SIDE; game++) {
            lead += better[rng_below(&rng, deals)][measure];
            lead -= worse[rng_below(&rng, deals)][measure];
        }
        halves += (lead > 0) + (lead >= 0);
    }
    return 50.0 * halves / MATCHES;
}

static double mean_accuracy(int (*games)[MEASURES], int deals, int won) {
    int total = 0, count = 0;
    for (int i = 0; i < deals; i++) {
        if (won < 0 || games[i][BY_WINS] == won) {
            total += games[i][BY_ACCURACY];
            count++;
        }
    }
    return count ? (double)total / count : -1;
}

BENCH(accuracy) {
    int games[COUNT_OF(RANDOM_IN_100)][DEALS][MEASURES], deals = bench_deals(DEALS);
    puts("  mean accuracy; the hints' in wins and losses; neighbours in order by accuracy (by "
         "wins)");
    for (const Variant *variant = VARIANTS; variant < VARIANTS + VARIANT_COUNT; variant++) {
        if (!bench_wants(variant))
            continue;
        printf("  %-19s", variant->id);
        for (int player = 0; player < COUNT_OF(games); player++) {
            for (int i = 0; i < deals; i++)
                play(variant, FIRST_DEAL + i, RANDOM_IN_100[player], games[player][i]);
            printf(" %3.0f", mean_accuracy(games[player], deals, -1));
        }
        printf("; %3.0f %3.0f;", mean_accuracy(games[0], deals, 1),
               mean_accuracy(games[0], deals, 0));
        for (int player = 0; player + 1 < COUNT_OF(games); player++)
            printf(" %3.0f%% (%.0f%%)",
                   in_order(games[player], games[player + 1], deals, BY_ACCURACY),
                   in_order(games[player], games[player + 1], deals, BY_WINS));
        puts("");
        fflush(stdout);
    }
    return true;
}
