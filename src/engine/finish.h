/* Ending a game that can no longer be lost, but whose stock keeps the automatic finish away. */
#pragma once

#include "engine/view.h"

/* Whether that is certain from what shows: each column is face up and in falling order, and any
 * card of the stock can be drawn again and again. The lowest card left is then always in reach. */
bool finish_is_certain(const Variant *variant, const View *view);

/* The next move of a certain finish. */
Move finish_next_move(const Variant *variant, const View *view);
