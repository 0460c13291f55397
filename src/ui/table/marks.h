/* The cursor, and the signs for held cards, targets, hints and the last move. They say what the
 * tints of the cards say, so that nothing relies on colour. */
#pragma once

#include "ui/table/scene.h"

void marks_paint(const Scene *scene, const Layout *layout, const Look *look, Canvas *canvas);
