#include "ui/draw/face.h"

#include "ui/draw/picture.h"

enum { LAST_PIP_ROW = 12, TEXT_ROWS = 5, LEAST_PICTURE_ROWS = 3 };

/* In pixels. */
enum { SMALL_PIP_WIDTH = 5, RANK_GAP = 2 };

/* For each rank, its rows of pips: 1 is one in the middle, and 2 one on each side. */
static const char PIPS[][LAST_PIP_ROW + 2] = {
    "",
    "......1......",
    "1...........1",
    "1.....1.....1",
    "2...........2",
    "2.....1.....2",
    "2.....2.....2",
    "2..1..2.....2",
    "2..1..2..1..2",
    "2...2.1.2...2",
    "2.1.2...2.1.2",
};

typedef struct {
    struct {
        int x, y;
    } at[10];
    int count;
} Pips;

/* Spreads a rank's pips from -reach to reach across, and from 0 to `span` down. */
static Pips spread_pips(int rank, int reach, int span) {
    Pips pips = {.count = 0};
    for (int row = 0; row <= LAST_PIP_ROW; row++) {
        /* Rounded from the nearer end, so that both halves match. */
        int inward = (min_int(row, LAST_PIP_ROW - row) * span + LAST_PIP_ROW / 2) / LAST_PIP_ROW;
        for (int side = -1; side <= 1; side++) {
            if (PIPS[rank][row] != (side ? '2' : '1'))
                continue;
            pips.at[pips.count].x = side * reach;
            pips.at[pips.count++].y = row > LAST_PIP_ROW / 2 ? span - inward : inward;
        }
    }
    return pips;
}

static void paint_in_text(Canvas *canvas, Rect rect, Card card, Pen pen) {
    const char *suit = suit_glyph(card_suit(card));
    int middle = rect.x + rect.width / 2, reach = rect.width / 4;
    int span = max_int(TEXT_ROWS - 1, (rect.height - 4) / 2 * 2);
    int top = rect.y + (rect.height - 1 - span) / 2;
    if (card_rank(card) >= JACK) {
        canvas_frame(canvas, (Rect){middle - reach, top, 2 * reach + 1, span + 1}, pen);
        canvas_write(canvas, middle - 1, top + span / 2 - 1, suit, pen);
        canvas_write(canvas, middle, top + span / 2, rank_label(card_rank(card)), pen);
        canvas_write(canvas, middle + 1, top + span / 2 + 1, suit, pen);
        return;
    }
    Pips pips = spread_pips(card_rank(card), reach, span);
    for (int i = 0; i < pips.count; i++)
        canvas_write(canvas, middle + pips.at[i].x, top + pips.at[i].y, suit, pen);
}

/* `room` is in pixels, as it is below. */
static bool paint_centred(Canvas *canvas, Rect room, Picture picture, Pen pen) {
    if (picture.pixels)
        picture_paint(canvas, &picture, room.x + (room.width - picture.width) / 2,
                      room.y + (room.height - picture.height) / 2, pen);
    return picture.pixels != NULL;
}

/* Needs room for three pips across and four down, with gaps between the four. */
static bool paint_pips(Canvas *canvas, Rect room, Card card, Pen pen) {
    int widest = min_int(room.width / 3, max_int(room.width / 4, SMALL_PIP_WIDTH));
    Picture pip = picture_of_suit(card_suit(card), widest, (room.height - 3) / 4);
    if (!pip.pixels)
        return false;
    int middle = (room.width - pip.width) / 2;
    Pips pips =
        spread_pips(card_rank(card), max_int(middle * 6 / 7, pip.width), room.height - pip.height);
    for (int i = 0; i < pips.count; i++)
        picture_paint(canvas, &pip, room.x + middle + pips.at[i].x, room.y + pips.at[i].y, pen);
    return true;
}

/* The rank in large figures, above its suit if there is room for that too. */
static bool paint_rank(Canvas *canvas, Rect room, Card card, Pen pen) {
    Picture rank = picture_of_rank(card, room.width, room.height);
    Picture suit =
        picture_of_suit(card_suit(card), room.width, room.height - rank.height - RANK_GAP);
    int below = suit.pixels ? RANK_GAP + suit.height : 0;
    int top = room.y + (room.height - rank.height - below) / 2;
    paint_centred(canvas, (Rect){room.x, top + rank.height + RANK_GAP, room.width, suit.height},
                  suit, pen);
    return paint_centred(canvas, (Rect){room.x, top, room.width, rank.height}, rank, pen);
}

static bool paint_picture(Canvas *canvas, Rect rect, Card card, Pen pen) {
    Rect room = {rect.x + 1, 2 * (rect.y + 1), rect.width - 2,
                 2 * max_int(rect.height - 2, LEAST_PICTURE_ROWS)};
    if (card_rank(card) >= JACK) {
        if (rect.width % 2 == 0) /* the narrowest cards, whose courts reach the edges */
            room = (Rect){rect.x, room.y, rect.width, room.height};
        return paint_centred(canvas, room, picture_of_court(card, room.width, room.height), pen);
    }
    /* On a low card the picture reaches the last row, and the suit would run into the felt. */
    int clear = room.height - (rect.height < LEAST_PICTURE_ROWS + 2);
    bool painted =
        card_rank(card) == ACE
            ? paint_centred(canvas, room, picture_of_suit(card_suit(card), room.width, clear), pen)
            : paint_pips(canvas, room, card, pen);
    return painted || paint_rank(canvas, room, card, pen);
}

bool face_paint_emblem(Canvas *canvas, const Look *look, Rect rect, Suit suit, Pen pen) {
    Rect room = {rect.x, 2 * rect.y, rect.width, 2 * rect.height};
    Picture emblem = picture_of_suit(suit, room.width / 2, room.height / 2);
    return look->pictures && paint_centred(canvas, room, emblem, pen);
}

bool face_paint(Canvas *canvas, const Look *look, Rect rect, Card card, Pen pen) {
    if (look->pictures && rect.height > LEAST_PICTURE_ROWS &&
        paint_picture(canvas, rect, card, pen))
        return rect.height >= LEAST_PICTURE_ROWS + 2;
    if (rect.height >= TEXT_ROWS + 2)
        paint_in_text(canvas, rect, card, pen);
    return true;
}
