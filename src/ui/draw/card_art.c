#include "ui/draw/card_art.h"

#include "ui/draw/face.h"

static int margin_of(Rect rect) {
    return rect.width >= ROOMY_CARD_WIDTH;
}

/* Whether a target is tinted in one line only. There may be many, and without pictures a key's
 * bytes are meant to fit one packet. */
static bool is_thrifty(const Look *look) {
    return !look->pictures;
}

/* A lean card is one line of text, in brackets where there is room. */
static void lean_card(Canvas *canvas, Rect rect, const char *brackets, uint32_t filler,
                      const char *label, Role ink) {
    Pen plain = pen_of(ROLE_OUTLINE, ROLE_FELT);
    canvas_fill(canvas, (Rect){rect.x, rect.y, rect.width, 1}, filler, plain);
    int length = utf8_cells(span_of(label));
    if (length + 2 <= rect.width) {
        canvas_put(canvas, rect.x, rect.y, (uint32_t)brackets[0], plain);
        canvas_put(canvas, rect.x + rect.width - 1, rect.y, (uint32_t)brackets[1], plain);
    }
    canvas_write(canvas, rect.x + (rect.width - length) / 2, rect.y, label, pen_of(ink, ROLE_FELT));
}

void card_art_face(Canvas *canvas, const Look *look, Rect rect, Card card, Role paper,
                   Cover cover) {
    Role ink = (Role)(ROLE_CLUBS + card_suit(card));
    const char *label = card_label(card);
    if (look->theme->lean) {
        lean_card(canvas, rect, cover == COVER_BLOCKED ? "()" : "[]", ' ', label, ink);
        return;
    }
    /* One pen for the whole card: every change of colour or style costs some twenty bytes. */
    Pen pen = pen_bold(ink, paper);
    Pen top_pen = pen_styled(pen, cover == COVER_STACKED && rect.height == 1 ? STYLE_UNDERLINE : 0);
    int margin = margin_of(rect);
    if (paper == ROLE_LANDING && is_thrifty(look) && cover == COVER_NONE)
        pen.paper = ROLE_CARD;
    canvas_fill(canvas, rect, ' ', pen);
    canvas_fill(canvas, (Rect){rect.x, rect.y, rect.width, 1}, ' ', top_pen);
    if (cover == COVER_STACKED) {
        Role line = rect.height > 1 ? ROLE_BEARD : ink;
        canvas_fill(canvas, (Rect){rect.x, rect.y + rect.height - 1, rect.width, 1}, ' ',
                    pen_styled(pen_of(line, paper), STYLE_BOLD | STYLE_UNDERLINE));
        if (paper == ROLE_SHADE && !look_tells_apart(look, paper, ROLE_CARD))
            canvas_put(canvas, rect.x + rect.width - 1, rect.y, U'░',
                       pen_styled(pen_of(ROLE_SPADES, paper), top_pen.style));
    } else if (cover != COVER_NONE && !look_tells_apart(look, paper, ROLE_CARD)) {
        canvas_fill(canvas, (Rect){rect.x, rect.y + 1, rect.width, rect.height - 1}, U'░',
                    pen_of(ROLE_SPADES, paper));
    }
    canvas_write(canvas, rect.x + margin, rect.y, label, top_pen);
    if (cover == COVER_FANNED)
        return;
    if (rect.width > ROOMY_CARD_WIDTH)
        canvas_write(canvas, rect.x + rect.width - 2, rect.y, suit_glyph(card_suit(card)), top_pen);
    if (cover != COVER_NONE || !margin || rect.height <= 2)
        return;
    if (face_paint(canvas, look, rect, card, pen))
        canvas_write(canvas, rect.x + rect.width - 1 - utf8_cells(span_of(label)),
                     rect.y + rect.height - 1, label, pen);
}

void card_art_back(Canvas *canvas, const Look *look, Rect rect, Role paper, Cover cover,
                   int count) {
    bool spaced = margin_of(rect) && !look->theme->lean;
    Phrase number = count > 0 ? phrase_of(spaced ? " %d " : "%d", count) : (Phrase){""};
    if (look->theme->lean) {
        lean_card(canvas, rect, "[]", '#', number.text, ROLE_OUTLINE);
        return;
    }
    Pen pen = pen_styled(pen_of(ROLE_PATTERN, paper),
                         STYLE_BOLD | (cover == COVER_STACKED ? STYLE_UNDERLINE : 0));
    int border = rect.width > 3 && look_tells_apart(look, paper, ROLE_FELT);
    bool darker = paper == ROLE_BACK_SHADE && !look_tells_apart(look, paper, ROLE_BACK);
    canvas_fill(canvas, rect, ' ', pen);
    canvas_fill(canvas, (Rect){rect.x + border, rect.y, rect.width - 2 * border, rect.height},
                darker ? U'▒' : U'░', pen);
    pen.ink = paper < ROLE_BACK ? ROLE_SPADES : ROLE_COUNTER;
    canvas_write_centred(canvas, rect, rect.y + (rect.height - 1) / 2, number.text, pen);
}

void card_art_fold(Canvas *canvas, const Look *look, Rect rect, Role paper, int count) {
    Phrase label = phrase_of("+%d", count);
    if (look->theme->lean) {
        lean_card(canvas, rect, "::", ' ', label.text, ROLE_OUTLINE);
        return;
    }
    Pen pen = pen_styled(pen_of(ROLE_SPADES, paper), STYLE_BOLD | STYLE_UNDERLINE);
    canvas_fill(canvas, rect, U'·', pen);
    canvas_write_centred(canvas, rect, rect.y, label.text, pen);
}

void card_art_empty(Canvas *canvas, const Look *look, Rect rect, Role paper, const char *mark) {
    if (look->theme->lean || rect.height == 1) {
        lean_card(canvas, rect, "()", ' ', mark, ROLE_OUTLINE);
        return;
    }
    Pen pen = pen_bold(ROLE_OUTLINE, ROLE_FELT);
    canvas_frame(canvas, rect, pen);
    Suit suit = SPADES; /* whose ink serves for any mark that is no suit */
    bool is_suit =
        *mark & 0x80 && suit_take((Span[]){span_of(mark)}, &suit); /* a letter is a key */
    /* Only the inside is tinted: sending the frame again would cost three times the bytes. */
    if (paper != ROLE_FELT && look->depth != COLOURS_NONE && rect.height > 2) {
        /* A tint is a card's paper, on which only a card's ink can be read. */
        pen = pen_bold((Role)(ROLE_CLUBS + suit), paper);
        Rect inside = {rect.x + 1, rect.y + 1, rect.width - 2, rect.height - 2};
        if (is_thrifty(look))
            inside = (Rect){inside.x, rect.y + (rect.height - 1) / 2, inside.width, 1};
        canvas_fill(canvas, inside, ' ', pen);
    }
    if (!is_suit || !face_paint_emblem(canvas, look, rect, suit, pen))
        canvas_write_centred(canvas, rect, rect.y + (rect.height - 1) / 2, mark, pen);
}

static bool is_on_card(const Canvas *canvas, int x, int y) {
    return canvas_has(canvas, x, y) && canvas_cell(canvas, x, y).pen.paper >= ROLE_CARD &&
           canvas_cell(canvas, x, y).pen.paper <= ROLE_BACK_SHADE;
}

static void underline(Canvas *canvas, int x, int y) {
    Cell cell = canvas_cell(canvas, x, y);
    if (cell.glyph == ' ' && cell.pen.paper < ROLE_BACK)
        cell.pen.ink = ROLE_SPADES;
    canvas_put(canvas, x, y, cell.glyph, pen_styled(cell.pen, STYLE_UNDERLINE));
}

void card_art_edges(Canvas *canvas, const Look *look, Rect rect) {
    if (look->theme->lean)
        return;
    for (int x = rect.x; x < rect.x + rect.width; x++)
        if (is_on_card(canvas, x, rect.y - 1))
            underline(canvas, x, rect.y - 1);
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x - 1; x <= rect.x + rect.width; x += rect.width + 1)
            if (is_on_card(canvas, x, y))
                canvas_put(canvas, x, y, ' ', pen_bold(ROLE_CURSOR, ROLE_FELT));
}
