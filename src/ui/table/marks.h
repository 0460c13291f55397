/* The cursor, and the signs for held cards, targets and hints. They stand beside the cards, so that
 * none relies on colour. */
#pragma once

#include "ui/table/scene.h"

void marks_paint(const Scene *scene, const Layout *layout, const Look *look, Canvas *canvas);
