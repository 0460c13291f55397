#include "ui/screens/review_graph.h"

#include "app/review_text.h"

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
    MoveMark mark = review_step(review, move).mark;
    return mark == MARK_NONE ? 0 : mark == MARK_MISTAKE ? SIGN_MISTAKE : SIGN_UNLUCKY;
}

int review_graph_position_at(const Review *review, Rect rect, int x) {
    int column = clamp_int(x - rect.x, 0, rect.width - 1);
    int first = first_position(review, rect, column), last = last_position(review, rect, column);
    for (int position = last; position >= first; position--)
        if (sign_of(review, position))
            return position;
    return column == 0 ? first : last;
}

/* Returns the row above the bar. */
static int paint_bar(int chance, Rect bar, Pen pen, Canvas *canvas) {
    int y = bar.y + bar.height - 1;
    int height = max_int((chance_percent(chance) * bar.height * EIGHTHS + 50) / 100, 1);
    for (; height > 0; height -= EIGHTHS)
        canvas_put(canvas, bar.x, y--, U"▁▂▃▄▅▆▇█"[min_int(height, EIGHTHS) - 1], pen);
    return y;
}

/* What has been lost in a column hangs above its bar, with one sign if a move lost it, and another
 * if the cards did. */
static void paint_fall(const Review *review, Rect bars, int column, int bottom, Canvas *canvas) {
    int first = first_position(review, bars, column), cost = 0, luck = 0;
    if (first == 0 || first == first_position(review, bars, column - 1))
        return;
    for (int move = first; move <= last_position(review, bars, column); move++) {
        ReviewStep step = review_step(review, move);
        cost += step.cost >= NOTABLE_COST ? step.cost : 0;
        luck += step.kept - step.chance;
    }
    int before = review_step(review, first - 1).chance;
    int top = bars.y + bars.height - 1 - (before - 1) * bars.height / CERTAIN;
    bottom = max_int(bottom, bars.y);
    for (int y = min_int(top, bottom); y <= bottom && (cost > 0 || luck >= NOTABLE_LUCK); y++)
        canvas_put(canvas, bars.x + column, y, cost > 0 ? SIGN_FALL_BY_MOVE : SIGN_FALL_BY_CARDS,
                   pen_of(cost > 0 ? ROLE_BAD : ROLE_QUIET, ROLE_PANEL));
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
        Role ink = verdict == VERDICT_UNWINNABLE ? ROLE_QUIET
                   : verdict == VERDICT_WINNABLE ? ROLE_GOOD
                                                 : ROLE_TEXT;
        Pen pen = pen_of(x == cursor ? ROLE_KEY : ink, ROLE_PANEL);
        Rect bars = {rect.x, rect.y, rect.width, max_int(rect.height - 1, 1)};
        canvas_put(canvas, x, axis, axis_glyph(verdict), pen);
        if (review->stage == REVIEW_EMPTY || !review->has_chances)
            continue;
        int above = paint_bar(review_step(review, shown).chance, (Rect){x, bars.y, 1, bars.height},
                              pen, canvas);
        paint_fall(review, bars, x - rect.x, above, canvas);
    }
    for (int move = 1; move < review->length; move++)
        if (sign_of(review, move))
            canvas_put(canvas, x_of(review, rect, move), axis, sign_of(review, move),
                       pen_bold(ROLE_STRONG, ROLE_PANEL));
    uint32_t sign = sign_of(review, position);
    canvas_put(canvas, cursor, axis, sign ? sign : U'↑', pen_of(ROLE_CHOICE_TEXT, ROLE_CHOICE));
}
