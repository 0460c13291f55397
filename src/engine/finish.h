/* Ending a game that can no longer be lost, but that the automatic finish does not take over. */
#pragma once

#include "engine/view.h"

/* Whether that is certain from what shows. With foundations: each column is face up and in falling
 * order, and any card of the stock can be drawn again and again. Where whole runs leave: every card
 * is face up, a column is empty, and plainly joining one run to another wins. */
bool finish_is_certain(const Variant *variant, const View *view);

/* The next move of a certain finish. */
Move finish_next_move(const Variant *variant, const View *view);
