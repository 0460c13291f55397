#include "play/learner.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* How much of a goal's target comes from beyond the next goal. */
#define LAMBDA 0.45F

/* Play seeks out whatever the network overrates, so each of these works against noise. */
#define DAMPING 0.2F    /* a rare fact learns slowly */
#define DECAY 0.03F     /* draws each weight towards 0 */
#define AVERAGING 0.01F /* the share of each step in the average */

/* Each array has the network's rows. They are learned by Kingma and Ba's Adam. */
struct Learner {
    const NetworkShape *shape;
    float *weights, *gradient, *momentum, *variance, *average;
};

/* One judgement, as in network_judge. */
typedef struct {
    float shared[MAX_WIDTH], pooled[MAX_WIDTH], neurons[MAX_WIDTH];
    float parts[MAX_LISTS][MAX_WIDTH];
    float outputs[OUTPUTS]; /* from 0 to 1 */
} Pass;

Learner *learner_new(const Network *network, Rng *rng) {
    const NetworkShape *shape = network->shape;
    int size = network_size(shape);
    Learner *learner = memory_zeroed(1, sizeof *learner);
    float *all = memory_zeroed((size_t)size * 5, sizeof *all);
    *learner = (Learner){shape, all, all + size, all + 2 * size, all + 3 * size, all + 4 * size};
    for (int i = 0; i < size; i++) {
        int row = i / shape->width;
        float spread = row < shape->facts ? 0.1F : row < shape->facts + NEURONS ? 0.2F : 0;
        learner->weights[i] = network->games ? (float)network->weights[i] / NETWORK_ONE
                                             : spread * (float)(rng_below(rng, 2001) - 1000) / 1000;
        learner->average[i] = (float)network->weights[i] / NETWORK_ONE;
        learner->variance[i] = 1;
    }
    return learner;
}

void learner_free(Learner *learner) {
    free(learner->weights);
    free(learner);
}

/* Loops of a fixed length are the ones that a compiler makes quick. */
static inline void add_scaled(float *restrict to, const float *restrict row, float factor,
                              int width) {
    for (int slice = 0; slice < width; slice += NEURONS)
        for (int i = 0; i < NEURONS; i++)
            to[slice + i] += factor * row[slice + i];
}

static float weigh(const float *row, const float *values, int width) {
    float totals[8] = {0};
    for (int at = 0; at < width; at += COUNT_OF(totals))
        for (int i = 0; i < COUNT_OF(totals); i++)
            totals[i] += row[at + i] * values[at + i];
    return totals[0] + totals[1] + totals[2] + totals[3] + totals[4] + totals[5] + totals[6] +
           totals[7];
}

static void add_list(const Learner *learner, const Facts *facts, int list, float *sums) {
    int width = learner->shape->width;
    for (int slice = 0; slice < width; slice += NEURONS) {
        float total[NEURONS] = {0};
        for (int fact = list ? facts->ends[list - 1] : 0; fact < facts->ends[list]; fact++)
#pragma GCC unroll 8
            for (int i = 0; i < NEURONS; i++)
                total[i] += learner->weights[facts->items[fact] * width + slice + i];
        add_scaled(sums + slice, total, 1, NEURONS);
    }
}

static void blame_list(Learner *learner, const Facts *facts, int list, const float *errors) {
    int width = learner->shape->width;
    for (int fact = list ? facts->ends[list - 1] : 0; fact < facts->ends[list]; fact++)
        add_scaled(learner->gradient + facts->items[fact] * width, errors, 1, width);
}

/* Copies the values where the gates are positive, and 0 elsewhere. */
static void gate(float *to, const float *values, const float *gates) {
    for (int i = 0; i < MAX_WIDTH; i++)
        to[i] = gates[i] > 0 ? values[i] : 0;
}

static void forward(const Learner *learner, const Facts *facts, Pass *pass) {
    const NetworkShape *shape = learner->shape;
    int width = shape->width;
    memset(pass, 0, offsetof(Pass, parts));
    add_list(learner, facts, LIST_DIRECT, pass->neurons);
    add_list(learner, facts, LIST_SHARED, pass->shared);
    for (int list = LIST_PARTS; list < facts->lists; list++) {
        float *part = memcpy(pass->parts[list], pass->shared, sizeof pass->shared);
        add_list(learner, facts, list, part);
        gate(part, part, part);
        add_scaled(pass->pooled, part, 1.0F / (float)(1 << shape->pooling), width);
    }
    for (int i = 0; i < NEURONS; i++)
        pass->neurons[i] +=
            weigh(learner->weights + (shape->facts + i) * width, pass->pooled, width);
    gate(pass->neurons, pass->neurons, pass->neurons);
    for (Output output = MERIT; output < OUTPUTS; output++) {
        const float *row =
            learner->weights + network_output_row(shape, facts->phase, output) * width;
        float learned =
            weigh(row, pass->shared, width) + weigh(row + width, pass->neurons, NEURONS);
        int log_odds = facts->prior + (int)(learned * NETWORK_ONE);
        pass->outputs[output] = (float)chance_of_log_odds(log_odds) / CERTAIN;
    }
}

/* Adds the gradient of the cross-entropy between the outputs and their targets. */
static void backward(Learner *learner, const Facts *facts, const Pass *pass, const float *targets) {
    const NetworkShape *shape = learner->shape;
    int width = shape->width;
    float by_shared[MAX_WIDTH] = {0}, by_neuron[MAX_WIDTH] = {0}, by_pooled[MAX_WIDTH] = {0};
    for (Output output = MERIT; output < OUTPUTS; output++) {
        float error = pass->outputs[output] - targets[output];
        int at = network_output_row(shape, facts->phase, output) * width;
        add_scaled(learner->gradient + at, pass->shared, error, width);
        add_scaled(learner->gradient + at + width, pass->neurons, error, NEURONS);
        add_scaled(by_shared, learner->weights + at, error, width);
        add_scaled(by_neuron, learner->weights + at + width, error, NEURONS);
    }
    gate(by_neuron, by_neuron, pass->neurons);
    blame_list(learner, facts, LIST_DIRECT, by_neuron);
    for (int i = 0; i < NEURONS; i++) {
        int at = (shape->facts + i) * width;
        add_scaled(learner->gradient + at, pass->pooled, by_neuron[i], width);
        add_scaled(by_pooled, learner->weights + at, by_neuron[i] / (float)(1 << shape->pooling),
                   width);
    }
    for (int list = LIST_PARTS; list < facts->lists; list++) {
        float by_part[MAX_WIDTH];
        gate(by_part, by_pooled, pass->parts[list]);
        blame_list(learner, facts, list, by_part);
        add_scaled(by_shared, by_part, 1, width);
    }
    blame_list(learner, facts, LIST_SHARED, by_shared);
}

/* TD-Leaf, by Baxter, Tridgell and Weaver: each goal should be judged as the later ones are, the
 * nearest counting most, and the last as the game ended. */
void learner_study(Learner *learner, const Episode *episode) {
    float targets[OUTPUTS];
    for (int output = 0; output < OUTPUTS; output++)
        targets[output] = (float)episode->result.of[output] / CERTAIN;
    for (int turn = episode->turns - 1; turn >= 0; turn--) {
        Pass pass;
        forward(learner, episode->goals[turn], &pass);
        backward(learner, episode->goals[turn], &pass, targets);
        for (int output = 0; output < OUTPUTS; output++)
            targets[output] = LAMBDA * targets[output] + (1 - LAMBDA) * pass.outputs[output];
    }
}

void learner_step(Learner *learner, float rate, Network *network) {
    float *restrict weights = learner->weights, *restrict gradient = learner->gradient;
    float *restrict momentum = learner->momentum, *restrict variance = learner->variance;
    float *restrict average = learner->average;
    const float damping = DAMPING, decay = DECAY, averaging = AVERAGING;
    for (int i = 0, size = network_size(learner->shape); i < size; i++) {
        /* The small constants keep the sums from sinking into slow subnormal numbers. */
        momentum[i] += 0.1F * (gradient[i] + 1e-12F - momentum[i]);
        variance[i] += 0.002F * (gradient[i] * gradient[i] + 1e-12F - variance[i]);
        gradient[i] = 0;
        weights[i] -= rate * (momentum[i] / (sqrtf(variance[i]) + damping) + decay * weights[i]);
        average[i] += averaging * (weights[i] - average[i]);
        network->weights[i] = (int16_t)(average[i] * NETWORK_ONE + copysignf(0.5F, average[i]));
    }
}
