/* What the network is told about a position of Klondike with unlimited passes, whose stock has been
 * seen. Any change needs new weights: `make weights`. */
#pragma once

#include "play/network.h"
#include "prove/klondike/position.h"

extern const NetworkShape KLONDIKE_SHAPE;

/* For a position in which `left` has just left its column, and the card beneath is yet to show. */
void klondike_facts(const Setup *setup, const Position *position, int left, Facts *facts);
