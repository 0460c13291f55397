/* Spider's network in real numbers, and how it learns from a game. */
#pragma once

#include "base/random.h"
#include "solver/spider/network.h"

/* Each turn shows one of 44 cards, clears one of 8 runs or makes one of 5 deals. */
enum { MOST_TURNS = 64 };

/* The goal of each turn of a game, and what the outputs should have been at its end. */
typedef struct {
    SpiderSetting settings[MOST_TURNS];
    SpiderTable goals[MOST_TURNS];
    int turns;
    float results[SPIDER_OUTPUTS];
} Episode;

typedef struct Learner Learner;

/* It knows nothing, so it plays by the first guess alone. The caller frees it. */
Learner *learner_new(Rng *rng);

/* Notes how the weights should change to judge the game better. */
void learner_study(Learner *learner, const Episode *episode);

/* Changes the weights by what has been noted since the last step. */
void learner_step(Learner *learner, float rate);

/* The mean squared error of the chances that it gives in a game. */
float learner_error(Learner *learner, const Episode *episode);

void learner_export(const Learner *learner, SpiderNetwork *network);
