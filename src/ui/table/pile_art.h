/* The piles as they lie: cards, empty places and their keys, with the tints of a scene. */
#pragma once

#include "ui/draw/look.h"
#include "ui/table/scene.h"

/* `table` is the scene's view less any cards that are in the air, and `layout` is of that. */
void pile_art_paint(const Scene *scene, const View *table, const Layout *layout, const Look *look,
                    Canvas *canvas);
