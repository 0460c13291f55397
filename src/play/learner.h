/* Learning a network's weights from games, in floating point. */
#pragma once

#include "base/random.h"
#include "play/network.h"

/* The goals that a player chose in one game, and how that ended, from 0 to CERTAIN. */
typedef struct {
    Facts **goals; /* each may be cut short after its last item */
    int turns;
    Worth result;
} Episode;

typedef struct Learner Learner;

/* Goes on from the network's weights, or starts at random if it has learned nothing. */
Learner *learner_new(const Network *network, Rng *rng);
void learner_free(Learner *learner);

/* Notes how each goal of the game should have been judged. */
void learner_study(Learner *learner, const Episode *episode);

/* Changes the weights by what has been noted, and gives the network their recent average. */
void learner_step(Learner *learner, float rate, Network *network);
