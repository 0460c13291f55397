/* Whether a position can be won, looking at every card. */
#pragma once

#include "engine/deal.h"
#include "engine/view.h"
#include "prove/budget.h"

/* Never wrong: a line has been replayed through the rules, and a loss follows a complete search.
 * A game that play has left stuck is lost. The line assumes no autoplay and stops at the win, or
 * where the automatic finish takes over. */
Solution solve(const Variant *variant, const Board *board, const Budget *budget);

/* A win that takes no more than a glance to find, from a view with no hidden card and no stock, in
 * a game whose strategy offers that. It is quick enough to ask at each key. */
Solution solve_finish(const Variant *variant, const View *view, bool rough);

/* Tries to prove the deal, within a limit of positions that suits the variant: short enough to move
 * on quickly, long enough to keep hard deals too. Takes only the memory cap and `should_stop` from
 * `budget`. */
bool winnable_prove(const Variant *variant, const Deal *deal, const Budget *budget);

/* "winnable", "unwinnable" or "unknown" */
const char *verdict_name(Verdict verdict);
