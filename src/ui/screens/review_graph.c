#include "ui/screens/review_graph.h"

enum { EIGHTHS = 8 };

/* A column stands for several positions, or a position takes several columns. */
static int first_position(const Review *review, Rect rect, int column) {
    return column * review->length / rect.width;
}

static int last_position(const Review *review, Rect rect, int column) {
    return max_int(first_position(review, rect, column),
                   first_position(review, rect, column + 1) - 1);
}

/* 0 if the move has none. */
static uint32_t sign_of(const Review *review, int move) {
    MoveMark mark = move < review->ready ? review->steps[move].mark : MARK_NONE;
    if (mark != MARK_NONE)
        return mark == MARK_MISTAKE ? SIGN_MISTAKE : SIGN_UNLUCKY;
    return move > 0 && move == review_lost_at(review) ? SIGN_LOSING : 0;
}

int review_graph_position_at(const Review *review, Rect rect, int x) {
    int column = clamp_int(x - rect.x, 0, rect.width - 1);
    int first = first_position(review, rect, column), last = last_position(review, rect, column);
    for (int position = last; position >= first; position--)
        if (sign_of(review, position))
            return position;
    return column == 0 ? first : last;
}

static Role ink_of(Verdict verdict) {
    if (verdict == VERDICT_UNKNOWN)
        return ROLE_QUIET;
    return verdict == VERDICT_WINNABLE ? ROLE_GOOD : ROLE_BAD;
}

static void paint_bar(int chance, Rect bar, Pen pen, Canvas *canvas) {
    int y = bar.y + bar.height - 1;
    if (chance == NO_CHANCE) {
        canvas_put(canvas, bar.x, y, U'·', pen);
        return;
    }
    int height = max_int((chance * bar.height * EIGHTHS + 50) / 100, 1);
    for (; height > 0; height -= EIGHTHS)
        canvas_put(canvas, bar.x, y--, U"▁▂▃▄▅▆▇█"[min_int(height, EIGHTHS) - 1], pen);
}

/* Without colour, the axis still tells the verdicts apart. */
static uint32_t axis_glyph(Verdict verdict) {
    if (verdict == VERDICT_UNKNOWN)
        return ' ';
    return verdict == VERDICT_WINNABLE ? U'─' : U'·';
}

/* The middle one of the position's columns. */
static int x_of(const Review *review, Rect rect, int position) {
    int last = ((position + 1) * rect.width - 1) / review->length;
    int first = min_int((position * rect.width + review->length - 1) / review->length, last);
    return rect.x + (first + last) / 2;
}

void review_graph_paint(const Review *review, int position, Rect rect, Canvas *canvas) {
    int axis = rect.y + rect.height - 1, cursor = x_of(review, rect, position);
    for (int x = rect.x; x < rect.x + rect.width; x++) {
        int shown = x == cursor ? position : review_graph_position_at(review, rect, x);
        Verdict verdict = review_verdict(review, shown);
        Pen pen = pen_of(x == cursor ? ROLE_KEY : ink_of(verdict), ROLE_PANEL);
        bool ready = shown < review->ready;
        if (rect.height > 1 || !ready)
            canvas_put(canvas, x, axis, axis_glyph(verdict), pen);
        if (ready)
            paint_bar(review->steps[shown].chance,
                      (Rect){x, rect.y, 1, max_int(rect.height - 1, 1)}, pen, canvas);
    }
    for (int move = 1; move < review->length; move++)
        if (sign_of(review, move))
            canvas_put(canvas, x_of(review, rect, move), axis, sign_of(review, move),
                       pen_styled(pen_of(ROLE_STRONG, ROLE_PANEL), STYLE_BOLD));
    uint32_t sign = sign_of(review, position);
    canvas_put(canvas, cursor, axis, sign ? sign : U'↑', pen_of(ROLE_CHOICE_TEXT, ROLE_CHOICE));
}
