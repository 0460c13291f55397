/* Which model plays each game, and with which weights. */
#pragma once

#include "play/turn.h"

/* Klondike with unlimited passes; the games that are played as Spider is; and any game at all. */
extern const Model KLONDIKE_MODEL, SPIDER_MODEL, COMMON_MODEL;
