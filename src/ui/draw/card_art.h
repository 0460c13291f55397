/* Cards and empty places, at any size from one line up. */
#pragma once

#include "engine/card.h"
#include "ui/draw/look.h"

/* From this width on, a card has a margin beside its name, and room for a picture. */
enum { ROOMY_CARD_WIDTH = 6 };

typedef enum {
    COVER_NONE,
    COVER_STACKED, /* only its top shows, and the rectangle is just that */
    COVER_FANNED,  /* only its left edge shows */
    COVER_BLOCKED, /* partly under others, and not free */
} Cover;

/* `paper` is one of the roles from ROLE_CARD to ROLE_LANDING. */
void card_art_face(Canvas *canvas, const Look *look, Rect rect, Card card, Role paper, Cover cover);

/* `paper` is ROLE_BACK, ROLE_BACK_SHADE or a tint. A `count` above 0 is printed on it. */
void card_art_back(Canvas *canvas, const Look *look, Rect rect, Role paper, Cover cover, int count);

/* One line that stands for `count` face-up cards with no room of their own. */
void card_art_fold(Canvas *canvas, const Look *look, Rect rect, Role paper, int count);

/* An empty place, with a word or glyph for what it takes. `paper` is ROLE_FELT or a tint. */
void card_art_empty(Canvas *canvas, const Look *look, Rect rect, Role paper, const char *mark);

/* Parts a card from those that it lies on, with a line above it and felt at its sides. */
void card_art_edges(Canvas *canvas, const Look *look, Rect rect);
