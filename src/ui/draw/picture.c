#include "ui/draw/picture.h"

#include "base/embedded.h"

#include <string.h>

/* Smaller pictures are too coarse to be enlarged. */
enum { ZOOMS_FROM_WIDTH = 15 };

static Picture largest_of(const char *series, int figure, Suit suit, int width, int height) {
    Picture best = {0};
    for (const EmbeddedFile *file = EMBEDDED_FILES; file->text; file++) {
        /* Each card of each frame comes here, and the first letter rules out most files. */
        if (*file->path != *series || strncmp(file->path, series, strlen(series)) != 0)
            continue;
        int across = (int)(strchr(file->text, ' ') - file->text);
        int stride = (int)(strchr(file->text, '\n') - file->text) + 1;
        int down = (int)strlen(file->text) / stride;
        int zoom = min_int(width / across, height / down);
        if (across < ZOOMS_FROM_WIDTH)
            zoom = min_int(zoom, 1);
        int start = figure * (across + 1);
        Picture picture = {file->text + start, stride, zoom, across * zoom, down * zoom, suit};
        if (zoom > 0 && picture.width * picture.height > best.width * best.height)
            best = picture;
    }
    return best;
}

Picture picture_of_court(Card card, int width, int height) {
    return largest_of("pictures/courts", card_rank(card) - JACK, card_suit(card), width, height);
}

Picture picture_of_rank(Card card, int width, int height) {
    return largest_of("pictures/ranks", card_rank(card) - ACE, card_suit(card), width, height);
}

Picture picture_of_suit(Suit suit, int width, int height) {
    return largest_of("pictures/suits", (int)suit, suit, width, height);
}

static Role role_of(char letter, Suit suit, Pen card) {
    bool red = suit_is_red(suit);
    Role ink = card.ink;
    switch (letter) {
    case '.':
        return card.paper;
    case 'C':
        return red ? ink : ROLE_COAT;
    case 'T':
        return red ? ROLE_COAT : ROLE_HEARTS;
    case 'Y':
        return ROLE_GOLD;
    case 'S':
        return ROLE_SKIN;
    case 'H':
        return red ? ROLE_HAIR : ROLE_DARK_HAIR;
    case 'G':
        return ROLE_BEARD;
    case 'K':
        return ROLE_DARK_HAIR;
    case 'R':
        return ROLE_HEARTS;
    default:
        return ink;
    }
}

/* The pixel may be just above or below the picture. */
static char letter_at(const Picture *picture, int x, int y) {
    if (y < 0 || y >= picture->height)
        return '.';
    return picture->pixels[y / picture->zoom * picture->stride + x / picture->zoom];
}

/* Of the ways to show two pixels, the one that changes least of `pen`, as each change costs bytes.
 * One colour is always a blank, since a full block leaves seams in many fonts. The background
 * is never the ink: it may be the terminal's own, which as an ink is another colour. */
static Cell cell_of(Role upper, Role lower, Role background, Pen pen) {
    if (upper == lower)
        return (Cell){' ', {pen.ink, (uint8_t)upper, pen.style}, 0};
    if (upper == background || (lower != background && (pen.paper == upper || pen.ink == lower)))
        return (Cell){U'▄', pen_of(lower, upper), 0};
    return (Cell){U'▀', pen_of(upper, lower), 0};
}

void picture_paint_cell(Canvas *canvas, int x, int y, Role upper, Role lower, Role background) {
    Cell cell = cell_of(upper, lower, background, pen_of(upper, background));
    canvas_put(canvas, x, y, cell.glyph, cell.pen);
}

void picture_paint(Canvas *canvas, const Picture *picture, int x, int y, Pen card) {
    /* Pixels above the screen have odd rows too, so this is no plain remainder. */
    for (int top = -wrap_int(y, 2); top < picture->height; top += 2) {
        Pen pen = card;
        for (int column = 0; column < picture->width; column++) {
            char upper = letter_at(picture, column, top),
                 lower = letter_at(picture, column, top + 1);
            Cell cell = cell_of(role_of(upper, picture->suit, card),
                                role_of(lower, picture->suit, card), card.paper, pen);
            if (upper == '|' || lower == '|')
                cell = (Cell){upper == lower ? U'▌'
                              : upper == '|' ? U'▘'
                                             : U'▖',
                              pen_of(card.ink, card.paper), 0};
            canvas_put(canvas, x + column, (y + top) / 2, cell.glyph, cell.pen);
            pen = cell.pen;
        }
    }
}
