/* Chances and mistakes in a game whose guesses the solver could seldom decide. They come from the
 * game's own player, which estimates from what is in view how often good play wins. */
#pragma once

#include "solver/review/judge.h"

/* Whether the variant is reviewed in this way. */
bool estimates_are_used(const Variant *variant);

/* In percent. Each of these takes only the memory cap and `should_stop` from `budget`. */
int estimates_chance(const Variant *variant, const Board *board, const Budget *budget);

/* Judges a move before any card that it shows is seen. `chance` comes in as that of `before`, and
 * goes out as that of the position after the move. */
Judgement estimates_judge(const Variant *variant, const Board *before, Move move, int *chance,
                          const Budget *budget);
