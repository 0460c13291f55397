/* A small picture of a game's table as it is dealt, by which to know the game in a list. */
#pragma once

#include "engine/rules.h"
#include "ui/draw/look.h"

/* Fills the rectangle. Every game is whole in 21 cells by 7, and more makes the cards larger. */
void miniature_paint(Canvas *canvas, const Look *look, Rect rect, const Variant *variant);
