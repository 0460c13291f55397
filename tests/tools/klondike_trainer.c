/* Teaches Klondike's network from its own games, and prints data/klondike/weights.txt.
 *
 * Usage: klondike-trainer GAMES
 *
 * The player takes the route that the network likes best. Each position that it chose is then moved
 * towards what came next, by Sutton's TD(lambda), in batches drawn from the latest positions. */
#include "base/random.h"
#include "engine/deal.h"
#include "solver/klondike/dfs.h"
#include "solver/klondike/network.h"
#include "solver/klondike/routes.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    DRAW_1_EVERY = 5,      /* games; the others are at draw 3 */
    EXPERIMENT_EVERY = 25, /* turns, on average, take a route at random */
    REMEMBERED = 1 << 17,  /* positions */
    BATCH = 512,
    MAX_TURNS = 21,
    ENDGAME_POSITIONS = 3000,
    REPORTS = 20,
};

static const Breadth BROAD = {.waypoints = 150, .routes = 40},
                     NARROW = {.waypoints = 20, .routes = 8};
static const float NEARLY_WON = 0.95F, LAMBDA = 0.6F, FIRST_RATE = 0.0025F, DECAY = 0.02F;

typedef struct {
    float at[NETWORK_WIDTH];
} Vector;

typedef struct {
    Setup setup;
    Position position;
    int left;
    float target;
} Example;

/* The sums of one pass through the network, with the negative ones made 0. */
typedef struct {
    Vector pairs[DECK_BITS / 2], total, second;
} Activity;

static Vector weights[NETWORK_ROWS], gradient[NETWORK_ROWS];
static Vector momentum[NETWORK_ROWS], variance[NETWORK_ROWS];
static Example examples[REMEMBERED];
static long example_count;
static Routes routes = {.explored.memory = MEGABYTE};
static Rng rng;

static void add_scaled(Vector *restrict sums, const Vector *restrict terms, float factor) {
    for (int i = 0; i < NETWORK_WIDTH; i++)
        sums->at[i] += terms->at[i] * factor;
}

/* `values` where `gate` is positive, and 0 elsewhere. */
static Vector gated(Vector values, const Vector *gate) {
    for (int i = 0; i < NETWORK_WIDTH; i++)
        values.at[i] = gate->at[i] > 0 ? values.at[i] : 0;
    return values;
}

static float dot(const Vector *a, const Vector *b) {
    float sum = 0;
    for (int i = 0; i < NETWORK_WIDTH; i++)
        sum += a->at[i] * b->at[i];
    return sum;
}

static Vector add_rows(Vector sums, int first_row, const InputList *list) {
    for (int i = 0; i < list->count; i++)
        add_scaled(&sums, &weights[first_row + list->items[i]], 1);
    return sums;
}

static void blame_rows(const Vector *error, int first_row, const InputList *list) {
    for (int i = 0; i < list->count; i++)
        add_scaled(&gradient[first_row + list->items[i]], error, 1);
}

/* network_chance, in floating point and from 0 to 1. */
static float chance_of(const Inputs *inputs, Activity *activity) {
    Vector table = add_rows((Vector){0}, TABLE_ROWS, &inputs->table);
    activity->total = (Vector){0};
    for (int pair = 0; pair < inputs->pair_count; pair++) {
        Vector sums = add_rows(table, 0, &inputs->pairs[pair]);
        activity->pairs[pair] = gated(sums, &sums);
        add_scaled(&activity->total, &activity->pairs[pair], 1.0F / NETWORK_POOLING);
    }
    Vector second = add_rows((Vector){0}, SECOND_ROWS, &inputs->table);
    for (int i = 0; i < NETWORK_WIDTH; i++)
        second.at[i] += dot(&weights[NEURON_ROWS + i], &activity->total);
    activity->second = gated(second, &second);
    return 1 / (1 + exp2f(-dot(&activity->second, &weights[OUTPUT_ROW])));
}

/* Passes the example's error back through the layers. */
static void add_gradient(const Example *example) {
    Inputs inputs;
    Activity activity;
    network_inputs(&example->setup, &example->position, example->left, &inputs);
    float error = chance_of(&inputs, &activity) - example->target;
    add_scaled(&gradient[OUTPUT_ROW], &activity.second, error);

    Vector second = {0}, total = {0}, table = {0};
    add_scaled(&second, &weights[OUTPUT_ROW], error);
    second = gated(second, &activity.second);
    blame_rows(&second, SECOND_ROWS, &inputs.table);
    for (int i = 0; i < NETWORK_WIDTH; i++) {
        add_scaled(&gradient[NEURON_ROWS + i], &activity.total, second.at[i]);
        add_scaled(&total, &weights[NEURON_ROWS + i], second.at[i] / NETWORK_POOLING);
    }
    for (int pair = 0; pair < inputs.pair_count; pair++) {
        Vector sums = gated(total, &activity.pairs[pair]);
        blame_rows(&sums, 0, &inputs.pairs[pair]);
        add_scaled(&table, &sums, 1);
    }
    blame_rows(&table, TABLE_ROWS, &inputs.table);
}

/* One step of Kingma and Ba's Adam, with the weights decaying. */
static void learn(float rate) {
    int remembered = example_count < REMEMBERED ? (int)example_count : REMEMBERED;
    for (int i = 0; i < BATCH; i++)
        add_gradient(&examples[rng_below(&rng, remembered)]);
    for (int row = 0; row < NETWORK_ROWS; row++) {
        for (int i = 0; i < NETWORK_WIDTH; i++) {
            float slope = gradient[row].at[i], *weight = &weights[row].at[i];
            float *mean = &momentum[row].at[i], *square = &variance[row].at[i];
            *mean += 0.1F * (slope - *mean);
            *square += 0.002F * (slope * slope - *square);
            *weight -= rate * (*mean / (sqrtf(*square) + 0.01F) + DECAY * *weight);
        }
        gradient[row] = (Vector){0};
    }
}

/* Returns the index of the best route, and gives its chance. */
static int best_route(const Setup *setup, float *best_chance) {
    int best = 0;
    *best_chance = -1;
    for (int i = 0; i < routes.count; i++) {
        Inputs inputs;
        Activity activity;
        network_inputs(setup, &routes.ends[i].position, routes.ends[i].macro_move.step.card,
                       &inputs);
        float chance = chance_of(&inputs, &activity);
        if (chance > *best_chance) {
            *best_chance = chance;
            best = i;
        }
    }
    return best;
}

/* Plays a random deal, with the stock known, and remembers its positions. True if it is won. */
static bool play(const Variant *variant, Dfs *dfs) {
    Deal deal = deal_in_order(variant);
    random_shuffle(rng_source(&rng), deal.cards, DECK_BITS);
    Board board = deal_board(variant, &deal);
    Setup real;
    Position position;
    position_of_board(variant, &board, &real, &position);
    position = position_for_search(&real, &position);
    Setup setup = real;
    position_hide(&setup, &position);

    float best_chances[MAX_TURNS];
    bool experiments[MAX_TURNS];
    int turns = 0;
    for (; position_face_down(&position); turns++) {
        Goal goal = {.turning = position_covering(&setup, &position), .may_draw = true};
        bool easy = turns > 0 && best_chances[turns - 1] > NEARLY_WON;
        routes_find(&routes, &setup, &position, &goal, easy ? NARROW : BROAD);
        if (routes.count == 0)
            break;
        int best = best_route(&setup, &best_chances[turns]);
        int taken = rng_below(&rng, EXPERIMENT_EVERY) ? best : rng_below(&rng, routes.count);
        int left = routes.ends[taken].macro_move.step.card;
        experiments[turns] = taken != best;
        position = routes.ends[taken].position;
        examples[(example_count + turns) % REMEMBERED] = (Example){setup, position, left, 0};
        position_turn_up(&setup, &position, left, real.beneath[left]);
    }
    dfs_prepare(dfs, &setup, &position);
    bool won =
        !position_face_down(&position) &&
        dfs_search(dfs, &position, (Attempt){ENDGAME_POSITIONS, 0}, NULL) == VERDICT_WINNABLE;

    float target = won;
    for (int turn = turns - 1; turn >= 0; turn--) {
        examples[(example_count + turn) % REMEMBERED].target = target;
        target =
            best_chances[turn] + (experiments[turn] ? 0 : LAMBDA * (target - best_chances[turn]));
    }
    example_count += turns;
    return won;
}

static void start_at_random(void) {
    for (int row = 0; row < NETWORK_ROWS; row++) {
        float size = row < NEURON_ROWS ? 0.06F : 0.2F;
        for (int i = 0; i < NETWORK_WIDTH; i++) {
            weights[row].at[i] = size * (float)(rng_below(&rng, 2001) - 1000) / 1000;
            variance[row].at[i] = 1;
        }
    }
}

static void print_row(const Vector *row) {
    float largest = 0;
    for (int i = 0; i < NETWORK_WIDTH; i++)
        largest = fmaxf(largest, fabsf(row->at[i]));
    int step = (int)(largest * NETWORK_ONE / WEIGHT_LARGEST_DIGIT) + 1;
    printf("%d ", step);
    for (int i = 0; i < NETWORK_WIDTH; i++)
        putchar(WEIGHT_ZERO_DIGIT + (int)lroundf(row->at[i] * NETWORK_ONE / (float)step));
    putchar('\n');
}

int main(int argc, char **argv) {
    long games = argc == 2 ? strtol(argv[1], NULL, 10) : 0;
    if (games < REPORTS) {
        fputs("Usage: klondike-trainer GAMES >data/klondike/weights.txt\n", stderr);
        return EXIT_FAILURE;
    }
    start_at_random();
    const Variant variants[] = {{&KLONDIKE_RULES, .draw = 3, .suits = SUIT_COUNT},
                                {&KLONDIKE_RULES, .draw = 1, .suits = SUIT_COUNT}};
    const Budget budget = {.positions = UNLIMITED_POSITIONS, .memory = (size_t)16 * MEGABYTE};
    Dfs *dfs = dfs_new(&budget);
    long learned = 0, played[2] = {0}, won[2] = {0};
    for (long game = 1; game <= games; game++) {
        int which = game % DRAW_1_EVERY == 0;
        played[which]++;
        won[which] += play(&variants[which], dfs);
        float left = 1 - (float)game / (float)games;
        for (; learned + BATCH <= example_count; learned += BATCH)
            learn(FIRST_RATE * left * left);
        if (game % (games / REPORTS) == 0) {
            fprintf(stderr, "%ld games: %.1f%% won at draw 3, %.1f%% at draw 1\n", game,
                    100.0 * (double)won[0] / (double)played[0],
                    100.0 * (double)won[1] / (double)played[1]);
            played[0] = played[1] = won[0] = won[1] = 0;
        }
    }
    dfs_free(dfs);
    for (int row = 0; row < NETWORK_ROWS; row++)
        print_row(&weights[row]);
    return EXIT_SUCCESS;
}
