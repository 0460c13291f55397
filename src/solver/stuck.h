/* Noticing that no move can lead anywhere, without peeking. */
#pragma once

#include "engine/view.h"
#include "solver/budget.h"

/* `view` is from view_of_memory. True only if it is certain that every stock card has been seen and
 * that no drawing or rearranging can turn a card, play a stock card, clear a card from the table or
 * raise a foundation to a new high. Takes microseconds in ordinary positions; it sets its own limit
 * on positions, and is false when that runs out or `should_stop` says so. */
bool is_stuck(const Variant *variant, const View *view, const Budget *budget);
