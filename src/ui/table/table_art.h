/* Paints a scene: the piles, any cards in the air, the cursor, and the signs for held cards,
 * targets, hints and the last move. The signs say what the tints of the cards say, so that nothing
 * relies on colour. */
#pragma once

#include "ui/draw/look.h"
#include "ui/table/scene.h"

/* Paints on a canvas that is already felt. */
void table_art_paint(const Scene *scene, const Look *look, Canvas *canvas);

/* The pen of bare felt. It has the cursor's ink, so a step of the cursor changes no colour. */
Pen table_art_felt_pen(void);
