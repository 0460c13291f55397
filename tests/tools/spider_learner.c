#include "tools/spider_learner.h"

#include "base/memory.h"
#include "solver/spider/disorder.h"

#include <assert.h>
#include <math.h>

enum { AXES = 3, MOST_FAMILIES = 256, PARAMETERS = SPIDER_ROWS + MOST_FAMILIES };

/* How much of a goal's target comes from beyond the next goal. */
static const float LAMBDA = 0.6F;

/* Play seeks out whatever the network overrates, so each of these works against noise. */
static const float OWN_RATE = 0.3F;    /* an input learns more slowly than its families */
static const float DAMPING = 0.2F;     /* and more slowly still if it is rare */
static const float DECAY = 0.12F;      /* draws each parameter towards 0 */
static const float AVERAGING = 0.001F; /* the share of each step in the average */

typedef float Row[SPIDER_WIDTH];

/* A row that is learned by Kingma and Ba's Adam. */
typedef struct {
    Row value, gradient, momentum, variance;
} Parameter;

/* The inputs of a grid that have a fact in common, such as all runs of three cards, are a family.
 * An input's weights are its own parameter plus those of its families, so that what is learned
 * about it is learned a little about its like. */
struct Learner {
    Parameter parameters[PARAMETERS]; /* one for each row, and then one for each family */
    Row weights[SPIDER_ROWS];
    Row average[SPIDER_ROWS];        /* of the recent weights: steadier, so this is what plays */
    int families[SPIDER_ROWS][AXES]; /* parameters; 0 for none */
    SpiderScale scale;
};

/* One judgement of a table, as in spider_network_judge. */
typedef struct {
    SpiderInputs inputs;
    Row sums, positive, neurons;
    int rows[SPIDER_OUTPUTS];
    float outputs[SPIDER_OUTPUTS]; /* from 0 to 1 */
} Pass;

static float weigh(const Row row, const Row values) {
    float total = 0;
    for (int i = 0; i < SPIDER_WIDTH; i++)
        total += row[i] * values[i];
    return total;
}

static void add_scaled(float *restrict to, const float *restrict row, float factor) {
    for (int i = 0; i < SPIDER_WIDTH; i++)
        to[i] += factor * row[i];
}

static void find_families(Learner *learner) {
    int next = SPIDER_ROWS;
    for (const SpiderInputGrid *grid = SPIDER_INPUT_GRIDS; grid->sizes[0] > 0; grid++) {
        for (int axis = 0; axis < AXES && grid->sizes[axis] > 1; axis++) {
            int whole = grid->sizes[axis], part = grid->sizes[axis + 1];
            for (int i = 0; i < grid->sizes[0]; i++)
                learner->families[grid->first + i][axis] = next + i % whole / part;
            next += whole / part;
        }
    }
    assert(next <= PARAMETERS);
}

Learner *learner_new(Rng *rng) {
    Learner *learner = memory_zeroed(1, sizeof *learner);
    spider_scale_init(&learner->scale, &SPIDER_PLAYING_WEIGHTS);
    find_families(learner);
    for (int row = 0; row < SPIDER_OUTPUT_ROWS; row++)
        for (int i = 0; i < SPIDER_WIDTH; i++)
            learner->parameters[row].value[i] =
                (float)(rng_below(rng, 2001) - 1000) * (row < SPIDER_INPUTS ? 2e-5F : 15e-5F);
    return learner;
}

static void forward(Row *rows, const SpiderScale *scale, const Episode *episode, int turn,
                    Pass *pass) {
    const SpiderTable *table = &episode->goals[turn];
    spider_inputs_list(&episode->settings[turn], table, &pass->inputs);
    Row sums = {0};
    for (int k = 0; k < pass->inputs.count; k++)
        add_scaled(sums, rows[pass->inputs.items[k]], 1);
    for (int i = 0; i < SPIDER_WIDTH; i++) {
        pass->sums[i] = sums[i];
        pass->positive[i] = fmaxf(sums[i], 0);
        pass->neurons[i] = 0;
    }
    for (int i = 0; i < SPIDER_NEURONS; i++)
        pass->neurons[i] = fmaxf(weigh(rows[SPIDER_NEURON_ROWS + i], pass->positive), 0);
    float guess = (float)spider_network_first_guess(table, spider_disorder(scale, table));
    for (int output = 0; output < SPIDER_OUTPUTS; output++) {
        int row = pass->rows[output] = spider_network_output_row(table, (SpiderOutput)output);
        float log_odds =
            guess / SPIDER_ONE + weigh(rows[row], sums) + weigh(rows[row + 1], pass->neurons);
        pass->outputs[output] = 1 / (1 + expf(-log_odds));
    }
}

/* Adds the gradient of the cross-entropy between the outputs and their targets. */
static void backward(Learner *learner, const Pass *pass, const float *targets) {
    Parameter *parameters = learner->parameters;
    Row by_sum = {0}, by_positive = {0}, by_neuron = {0};
    for (int output = 0; output < SPIDER_OUTPUTS; output++) {
        float error = pass->outputs[output] - targets[output];
        int row = pass->rows[output];
        add_scaled(parameters[row].gradient, pass->sums, error);
        add_scaled(parameters[row + 1].gradient, pass->neurons, error);
        add_scaled(by_sum, learner->weights[row], error);
        add_scaled(by_neuron, learner->weights[row + 1], error);
    }
    for (int i = 0; i < SPIDER_NEURONS; i++) {
        if (pass->neurons[i] > 0) {
            add_scaled(parameters[SPIDER_NEURON_ROWS + i].gradient, pass->positive, by_neuron[i]);
            add_scaled(by_positive, learner->weights[SPIDER_NEURON_ROWS + i], by_neuron[i]);
        }
    }
    for (int i = 0; i < SPIDER_WIDTH; i++)
        by_sum[i] += pass->sums[i] > 0 ? by_positive[i] : 0;
    for (int k = 0; k < pass->inputs.count; k++)
        add_scaled(parameters[pass->inputs.items[k]].gradient, by_sum, 1);
}

/* TD-Leaf, by Baxter, Tridgell and Weaver: each goal should be judged as the later ones are, the
 * nearest counting most, and the last as the game ended. */
void learner_study(Learner *learner, const Episode *episode) {
    float targets[SPIDER_OUTPUTS];
    memcpy(targets, episode->results, sizeof targets);
    for (int turn = episode->turns - 1; turn >= 0; turn--) {
        Pass pass;
        forward(learner->weights, &learner->scale, episode, turn, &pass);
        backward(learner, &pass, targets);
        for (int output = 0; output < SPIDER_OUTPUTS; output++)
            targets[output] = LAMBDA * targets[output] + (1 - LAMBDA) * pass.outputs[output];
    }
}

static void descend(Parameter *parameter, float rate) {
    for (int i = 0; i < SPIDER_WIDTH; i++) {
        float gradient = parameter->gradient[i];
        parameter->gradient[i] = 0;
        parameter->momentum[i] += 0.1F * (gradient - parameter->momentum[i]);
        parameter->variance[i] += 0.002F * (gradient * gradient - parameter->variance[i]);
        float slope = parameter->momentum[i] / (sqrtf(parameter->variance[i]) + DAMPING);
        parameter->value[i] -= rate * (slope + DECAY * parameter->value[i]);
    }
}

void learner_step(Learner *learner, float rate) {
    Parameter *parameters = learner->parameters;
    for (int row = 0; row < SPIDER_INPUTS; row++)
        for (int axis = 0; axis < AXES && learner->families[row][axis]; axis++)
            add_scaled(parameters[learner->families[row][axis]].gradient, parameters[row].gradient,
                       1);
    for (int i = 0; i < PARAMETERS; i++)
        descend(&parameters[i], i < SPIDER_INPUTS ? OWN_RATE * rate : rate);
    for (int row = 0; row < SPIDER_ROWS; row++) {
        float *weights = learner->weights[row], *average = learner->average[row];
        memcpy(weights, parameters[row].value, sizeof(Row));
        for (int axis = 0; axis < AXES && learner->families[row][axis]; axis++)
            add_scaled(weights, parameters[learner->families[row][axis]].value, 1);
        for (int i = 0; i < SPIDER_WIDTH; i++)
            average[i] += AVERAGING * (weights[i] - average[i]);
    }
}

float learner_error(Learner *learner, const Episode *episode) {
    float total = 0;
    for (int turn = 0; turn < episode->turns; turn++) {
        Pass pass;
        forward(learner->average, &learner->scale, episode, turn, &pass);
        total += powf(pass.outputs[SPIDER_CHANCE] - episode->results[SPIDER_CHANCE], 2);
    }
    return total / (float)episode->turns;
}

void learner_export(const Learner *learner, SpiderNetwork *network) {
    for (int row = 0; row < SPIDER_ROWS; row++)
        for (int i = 0; i < SPIDER_WIDTH; i++)
            network->rows[row][i] = (int16_t)rintf(learner->average[row][i] * SPIDER_ONE);
}
