/* A card's face between its corner labels: a figure, a large rank or suit, or pips. */
#pragma once

#include "engine/card.h"
#include "ui/draw/look.h"

/* `rect` is the whole card, already filled with `pen`. A card too small for any stays blank. False
 * if the picture took the last row too, which then has no room for a label. */
bool face_paint(Canvas *canvas, const Look *look, Rect rect, Card card, Pen pen);

/* A suit in the pen's ink, for an empty foundation. False if there are no pictures, or no room. */
bool face_paint_emblem(Canvas *canvas, const Look *look, Rect rect, Suit suit, Pen pen);
