/* Taking the detours out of a line, for games in which cards move from pile to pile. */
#pragma once

#include "engine/rules.h"

/* Wherever cards move twice and once would do, or end where they began, shortens the line. It must
 * be legal, stays so, and ends in the same position. In a game with autoplay, a line that plays
 * each safe card at once still does. */
void tidy_line(const Variant *variant, const Board *board, MoveList *line);
