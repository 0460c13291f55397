/* Trains Spider's network from nothing, on its own games: see docs/tuned-solvers.md.
 * Usage: spider-trainer GAMES LOG WEIGHTS
 * Each game is added to LOG. A run that finds games there learns from them before it plays more, so
 * training can be stopped and taken up again. */
#include "base/memory.h"
#include "base/numbers.h"
#include "engine/deal.h"
#include "engine/play.h"
#include "solver/spider/planner.h"
#include "solver/spider/stretches.h"
#include "tools/spider_learner.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    PATIENCE = 200, /* far less than the hints have, for the sake of more games */
    GAMES_BEFORE_LEARNING = 200,
    GAMES_PER_STEP = 8,
    GAMES_PER_REPORT = 2000,
    FACE_DOWN_CARDS = 44,
};

static const float FIRST_RATE = 0.00045F; /* it falls to a tenth */
static const float CREDIT_FOR_LOSS =
    0.3F; /* at most; it tells apart tables that are all but lost */
static const Budget BUDGET = {.positions = 5000, .memory = (size_t)64 * MEGABYTE};

/* From 0 to 1: the cards that have been turned, and those that lie on their parent in suit. */
static float progress_of(const Board *board) {
    int turned = FACE_DOWN_CARDS - board_total_face_down(board);
    int joined = board_count(board, SPIDER_RUNS) / KING * (KING - 1);
    for (int pile = SPIDER_COLUMN; pile < SPIDER_COLUMN + SPIDER_COLUMNS; pile++) {
        const Card *cards = board_cards(board, pile);
        for (int i = board->face_down[pile] + 1; i < board_count(board, pile); i++)
            joined += cards[i] + SUIT_COUNT == cards[i - 1];
    }
    return (float)(turned + joined) / (FACE_DOWN_CARDS + 8 * (KING - 1));
}

static Variant random_variant(Rng *rng) {
    Variant variant = variant_default(&SPIDER_RULES);
    int percent = rng_below(rng, 100);
    variant.suits = percent < 10 ? 1 : percent < 55 ? 2 : 4;
    variant.relaxed = rng_below(rng, 100) < 5;
    return variant;
}

/* Time goes where it decides most: late in a game that could go either way. */
static int patience_after(const SpiderChoice *choice) {
    if (choice->chance < 4 || choice->chance > 96)
        return PATIENCE / 3;
    return choice->goal.stock > SPIDER_COLUMNS ? PATIENCE : 2 * PATIENCE;
}

/* The cards are shuffled afresh, so the benchmarks' numbered deals take no part. */
static void play(const SpiderNetwork *network, int number, Episode *episode) {
    Rng rng = {mix64((uint64_t)number)};
    Variant variant = random_variant(&rng);
    Deal deal = deal_shuffled(&variant, rng_source(&rng));
    Board board = deal_board(&variant, &deal);
    for (int patience = PATIENCE;; episode->turns++) {
        View view = view_of_table(&board);
        SpiderChoice choice = spider_choose(network, &variant, &view, NULL, patience, &BUDGET);
        if (choice.outlook == SPIDER_NO_GOAL && !spider_stretches_blocked(&view, &BUDGET))
            choice = spider_choose(network, &variant, &view, NULL, 10 * PATIENCE, &BUDGET);
        for (int i = 0; i < choice.line.count; i++)
            play_apply(&variant, &board, choice.line.items[i]);
        move_list_free(&choice.line);
        if (choice.outlook != SPIDER_GOAL) {
            bool won = choice.outlook == SPIDER_WIN;
            episode->results[SPIDER_CHANCE] = won;
            episode->results[SPIDER_MERIT] = won ? 1 : CREDIT_FOR_LOSS * progress_of(&board);
            return;
        }
        episode->settings[episode->turns] = spider_setting_of(&variant, &view);
        episode->goals[episode->turns] = choice.goal;
        patience = patience_after(&choice);
    }
}

static void report(const Episode *episodes, int count, float error) {
    printf("%d games: error %.5f", count, (double)error);
    for (int suits = 1; suits <= SUIT_COUNT; suits *= 2) {
        int played = 0, won = 0;
        for (int i = count - GAMES_PER_REPORT; i < count; i++) {
            played += episodes[i].settings[0].suits == suits;
            won += episodes[i].settings[0].suits == suits && episodes[i].results[SPIDER_CHANCE] > 0;
        }
        printf(", %.1f%% won at %d", 100.0 * won / played, suits);
    }
    puts("");
    fflush(stdout);
}

static bool write_weights(const SpiderNetwork *network, const char *path) {
    FILE *file = fopen(path, "w");
    if (!file)
        return false;
    for (int row = 0; row < SPIDER_ROWS; row++) {
        int step = 1;
        for (int i = 0; i < SPIDER_WIDTH; i++)
            step = max_int(step, (abs(network->rows[row][i]) - 1) / SPIDER_LARGEST_DIGIT + 1);
        fprintf(file, "%d ", step);
        for (int i = 0; i < SPIDER_WIDTH; i++)
            fputc(SPIDER_ZERO_DIGIT + (int)lrint((double)network->rows[row][i] / step), file);
        fputc('\n', file);
    }
    return fclose(file) == 0;
}

/* Playing costs far more than learning, so each game is studied many times, while it is recent. */
static void learn(Learner *learner, const Episode *episodes, int count, int total, Rng *rng) {
    for (int i = 0; i < GAMES_PER_STEP; i++)
        learner_study(learner, &episodes[count - 1 - rng_below(rng, count / 2)]);
    learner_step(learner, FIRST_RATE * (1 - 0.9F * (float)count / (float)total));
}

static bool train(int total, FILE *log, const char *weights_path) {
    static _Alignas(64) SpiderNetwork network;
    Episode *episodes = memory_zeroed((size_t)total, sizeof *episodes);
    rewind(log);
    int logged = (int)fread(episodes, sizeof *episodes, (size_t)total, log);
    Rng rng = {1};
    Learner *learner = learner_new(&rng);
    float error = 0;
    bool written = true;
    for (int count = 1; count <= total && written; count++) {
        Episode *episode = &episodes[count - 1];
        if (count > logged) {
            learner_export(learner, &network);
            play(&network, count, episode);
            written = fwrite(episode, sizeof *episode, 1, log) == 1 && fflush(log) == 0;
        }
        error += learner_error(learner, episode);
        if (count >= GAMES_BEFORE_LEARNING)
            learn(learner, episodes, count, total, &rng);
        if (count % GAMES_PER_REPORT == 0 && written) {
            learner_export(learner, &network);
            report(episodes, count, error / GAMES_PER_REPORT);
            error = 0;
            written = write_weights(&network, weights_path);
        }
    }
    free(learner);
    free(episodes);
    return written;
}

int main(int argc, char **argv) {
    int total = argc == 4 ? (int)strtol(argv[1], NULL, 10) : 0;
    if (total <= 0 || total % GAMES_PER_REPORT != 0) {
        fprintf(stderr, "Usage: spider-trainer GAMES LOG WEIGHTS, with a multiple of %d games\n",
                GAMES_PER_REPORT);
        return EXIT_FAILURE;
    }
    FILE *log = fopen(argv[2], "a+b");
    if (!log || !train(total, log, argv[3]) || fclose(log) != 0) {
        perror("spider-trainer");
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
