/* Teaching a player from its own games. They are fresh shuffles, so no numbered deal takes part. */
#pragma once

#include "play/player.h"

typedef struct Trainer Trainer;

/* Borrows the player, and changes its network. */
Trainer *trainer_new(Player *player, uint64_t seed);
void trainer_free(Trainer *trainer);

/* Plays one game of a variant that goes by the player's weights, learns from it, and returns
 * whether it was won. It learns more gently as `done` goes from 0 to 1. */
bool trainer_practise(Trainer *trainer, const Variant *variant, float done);

/* The hints think for longer, and so win more often than the network has seen. This plays one game
 * as they would, and fits the network's `odds` to all such games so far. */
bool trainer_calibrate(Trainer *trainer, const Variant *variant);
