/* Noticing that no move can lead anywhere, without peeking. Each `view` is from view_of_memory.
 * Both functions set their own limit on positions. */
#pragma once

#include "engine/view.h"
#include "prove/budget.h"

/* True only if it is certain that every stock card has been seen, and that no drawing or
 * rearranging can make progress as play_made_progress means it. Takes microseconds in ordinary
 * positions, and is false when its limit runs out or `should_stop` says so. */
bool is_stuck(const Variant *variant, const View *view, const Budget *budget);

/* Fills the empty `line` with a short way to progress, or to a card of the stock not yet seen, in a
 * game that is not won. Leaves it empty if none is found. It does not ask whether the progress is
 * wise, so it is the last resort of the hints. */
void stuck_way_out(const Variant *variant, const View *view, const Budget *budget, MoveList *line);
