/* The top row: the game, the deal and the figures. */
#pragma once

#include "app/session.h"
#include "prove/solver.h"
#include "ui/draw/canvas.h"

/* `view` is the position on show, which during motion is not yet the game's. `light` is whether
 * the game can still be won, for players who ask to see that. */
void header_paint(const Session *session, const View *view, Verdict light, Canvas *canvas);
