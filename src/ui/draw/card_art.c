#include "ui/draw/card_art.h"

#include "app/phrases.h"

#include <stdio.h>

enum { ROOMY_WIDTH = 6, PIP_ROWS = 5, LARGE_HEIGHT = PIP_ROWS + 2 };

/* For each rank, its five rows of pips: 1 is the middle, 2 both sides, 3 all three. */
static const char *const PIPS[] = {"",      "00100", "10001", "10101", "20002", "20102",
                                   "20202", "21202", "21212", "22122", "23032"};

static int margin_of(Rect rect) {
    return rect.width >= ROOMY_WIDTH;
}

/* A lean card is one line of text, in brackets where there is room. */
static void lean_card(Canvas *canvas, Rect rect, const char *brackets, uint32_t filler,
                      const char *label, Role ink) {
    Pen plain = pen_of(ROLE_OUTLINE, ROLE_FELT);
    canvas_fill(canvas, (Rect){rect.x, rect.y, rect.width, 1}, filler, plain);
    int length = canvas_measure(span_of(label));
    if (margin_of(rect) || length < 2) {
        canvas_put(canvas, rect.x, rect.y, (uint32_t)brackets[0], plain);
        canvas_put(canvas, rect.x + rect.width - 1, rect.y, (uint32_t)brackets[1], plain);
    }
    canvas_write(canvas, rect.x + (rect.width - length) / 2, rect.y, label, pen_of(ink, ROLE_FELT));
}

static void paint_middle(Canvas *canvas, Rect rect, Card card, Pen pen) {
    const char *suit = suit_glyph(card_suit(card));
    int top = rect.y + (rect.height - PIP_ROWS) / 2;
    int middle = rect.x + rect.width / 2;
    int reach = rect.width / 4;
    if (card_rank(card) >= JACK) {
        canvas_frame(canvas, (Rect){middle - reach, top, 2 * reach + 1, PIP_ROWS}, pen);
        canvas_write(canvas, middle - 1, top + 1, suit, pen);
        canvas_write(canvas, middle, top + 2, rank_label(card_rank(card)), pen);
        canvas_write(canvas, middle + 1, top + 3, suit, pen);
        return;
    }
    for (int row = 0; row < PIP_ROWS; row++) {
        int pips = PIPS[card_rank(card)][row] - '0';
        for (int side = -1; side <= 1; side++)
            if (pips & (side ? 2 : 1))
                canvas_write(canvas, middle + side * reach, top + row, suit, pen);
    }
}

void card_art_face(Canvas *canvas, const Look *look, Rect rect, Card card, Role paper,
                   Cover cover) {
    Role ink = (Role)(ROLE_CLUBS + card_suit(card));
    Phrase label = phrase_card(card, CARDS_AS_SYMBOLS);
    if (look->theme->lean) {
        lean_card(canvas, rect, cover == COVER_BLOCKED ? "()" : "[]", ' ', label.text, ink);
        return;
    }
    /* One pen for the whole card: every change of colour or style costs some twenty bytes. */
    Pen pen = pen_styled(pen_of(ink, paper), STYLE_BOLD);
    Pen top_pen = pen_styled(pen, cover == COVER_STACKED ? STYLE_UNDERLINE : 0);
    int margin = margin_of(rect);
    canvas_fill(canvas, rect, ' ', pen);
    if (cover != COVER_NONE && cover != COVER_STACKED && !look_tells_apart(look, paper, ROLE_CARD))
        canvas_fill(canvas, rect, U'░', pen_of(ROLE_SPADES, paper));
    canvas_fill(canvas, (Rect){rect.x, rect.y, rect.width, 1}, ' ', top_pen);
    canvas_write(canvas, rect.x + margin, rect.y, label.text, top_pen);
    if (cover == COVER_FANNED)
        return;
    if (rect.width > ROOMY_WIDTH)
        canvas_write(canvas, rect.x + rect.width - 2, rect.y, suit_glyph(card_suit(card)), top_pen);
    if (cover == COVER_NONE && rect.height >= LARGE_HEIGHT)
        paint_middle(canvas, rect, card, pen);
    if (cover == COVER_NONE && margin && rect.height > 2)
        canvas_write(canvas, rect.x + rect.width - 1 - canvas_measure(span_of(label.text)),
                     rect.y + rect.height - 1, label.text, pen);
}

void card_art_back(Canvas *canvas, const Look *look, Rect rect, Role paper, Cover cover,
                   int count) {
    char number[16] = "";
    if (count > 0)
        snprintf(number, sizeof number, margin_of(rect) && !look->theme->lean ? " %d " : "%d",
                 count);
    if (look->theme->lean) {
        lean_card(canvas, rect, "[]", '#', number, ROLE_OUTLINE);
        return;
    }
    Pen pen = pen_styled(pen_of(ROLE_PATTERN, paper),
                         STYLE_BOLD | (cover == COVER_STACKED ? STYLE_UNDERLINE : 0));
    int border = rect.width > 3 && look_tells_apart(look, paper, ROLE_FELT);
    bool darker = paper == ROLE_BACK_SHADE && !look_tells_apart(look, paper, ROLE_BACK);
    canvas_fill(canvas, rect, ' ', pen);
    canvas_fill(canvas, (Rect){rect.x + border, rect.y, rect.width - 2 * border, rect.height},
                darker ? U'▒' : U'░', pen);
    pen.ink = ROLE_COUNTER;
    canvas_write_centred(canvas, rect, rect.y + (rect.height - 1) / 2, number, pen);
}

void card_art_fold(Canvas *canvas, const Look *look, Rect rect, Role paper, int count) {
    char label[16];
    snprintf(label, sizeof label, "+%d", count);
    if (look->theme->lean) {
        lean_card(canvas, rect, "::", ' ', label, ROLE_OUTLINE);
        return;
    }
    Pen pen = pen_styled(pen_of(ROLE_SPADES, paper), STYLE_BOLD | STYLE_UNDERLINE);
    canvas_fill(canvas, rect, U'·', pen);
    canvas_write_centred(canvas, rect, rect.y, label, pen);
}

void card_art_slot(Canvas *canvas, const Look *look, Rect rect, const char *mark) {
    if (look->theme->lean) {
        lean_card(canvas, rect, "()", ' ', mark, ROLE_OUTLINE);
        return;
    }
    Pen pen = pen_styled(pen_of(ROLE_OUTLINE, ROLE_FELT), STYLE_BOLD);
    canvas_frame(canvas, rect, pen);
    canvas_write_centred(canvas, rect, rect.y + (rect.height - 1) / 2, mark, pen);
}
