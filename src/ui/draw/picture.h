/* The pictures of data/pictures, painted in half blocks, so that a cell holds two square pixels.
 *
 * A file is one size of a series: its figures side by side, with a space between them, and a letter
 * for each pixel. To add a size, add a file whose name starts as the others of its series do.
 *
 *   .  the card   X  the suit's ink   C  the coat   T  its trim    Y  gold
 *   S  skin       H  hair             G  a beard    K  the eyes    R  the lips
 *   |  a stroke of ink, half a pixel wide */
#pragma once

#include "engine/card.h"
#include "ui/draw/canvas.h"

typedef struct {
    const char *pixels; /* NULL for no picture */
    int stride;         /* from a row of them to the next */
    int zoom;
    int width, height; /* in pixels on the screen */
    Suit suit;
} Picture;

/* Each gives the largest that fits in so many pixels, or no picture. */
Picture picture_of_court(Card card, int width, int height);
Picture picture_of_rank(Card card, int width, int height); /* from Ace to 10 */
Picture picture_of_suit(Suit suit, int width, int height);

/* Paints the two pixels of one cell, one of which may be the `background`. */
void picture_paint_cell(Canvas *canvas, int x, int y, Role upper, Role lower, Role background);

/* `y` is in pixels: twice the row. `card` has the suit's ink and the paper beneath. */
void picture_paint(Canvas *canvas, const Picture *picture, int x, int y, Pen card);
