/* How hard a deal is, by how much care the player needs to win it. See docs/coach.md. */
#pragma once

#include "engine/deal.h"
#include "play/player.h"

enum { CARELESS_GAMES = 4 };

/* Whether the player wins the deal. The hints look through a stock that is free to see, and lesser
 * efforts are taken to know it already. */
bool level_wins(Player *player, const Deal *deal, Effort effort, int noise);

/* How many of CARELESS_GAMES the player wins if it hardly thinks, and often misjudges. It stops
 * counting at `enough`. */
int level_careless_wins(Player *player, const Deal *deal, int enough);

/* Whether the hints win the deal, and it is of that level. LEVEL_ANY stands for all three. */
bool level_holds(Player *player, const Deal *deal, Level level);
