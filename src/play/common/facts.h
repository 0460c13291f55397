/* What the network is told about a position of any game. No fact names a suit or a column, so what
 * is learned about one serves for all. Any change needs new weights: `make weights`. */
#pragma once

#include "engine/rules.h"
#include "play/network.h"

extern const NetworkShape COMMON_SHAPE;

/* The board comes from a view, and may show blanks. */
void common_facts(const Variant *variant, const Board *board, Facts *facts);
