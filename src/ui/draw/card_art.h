/* The pictures of cards, at any size from one line up to large with pips. */
#pragma once

#include "engine/card.h"
#include "ui/draw/look.h"

typedef enum {
    COVER_NONE,
    COVER_STACKED, /* only its top line shows */
    COVER_FANNED,  /* only its left edge shows */
    COVER_BLOCKED, /* partly under others, and not free */
} Cover;

/* `paper` is one of the roles from ROLE_CARD to ROLE_HINT. */
void card_art_face(Canvas *canvas, const Look *look, Rect rect, Card card, Role paper, Cover cover);

/* `paper` is ROLE_BACK or ROLE_BACK_SHADE. A `count` above 0 is printed on it. */
void card_art_back(Canvas *canvas, const Look *look, Rect rect, Role paper, Cover cover, int count);

/* One line that stands for `count` face-up cards with no room of their own. */
void card_art_fold(Canvas *canvas, const Look *look, Rect rect, Role paper, int count);

/* An empty place, with a word or glyph for what it takes. */
void card_art_slot(Canvas *canvas, const Look *look, Rect rect, const char *mark);
