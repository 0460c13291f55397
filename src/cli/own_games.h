/* The player's own games, and what the coach has learned of them. See solitaire-files(5). */
#pragma once

#include "engine/games/list.h"
#include "play/network.h"

/* Adds each NAME.game that lies beside the config or in its folder "games". A file that is passed
 * over adds a line to `complaints`. */
void own_games_load(Text *complaints);

/* Keeps a network for the variant's rules. `share` is as Rules.learned_share. */
bool own_games_save_weights(const Variant *variant, const Network *network, int share,
                            Error *error);
