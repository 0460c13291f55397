#include "ui/table/marks.h"

#include "engine/play.h"

typedef enum { ROWS_FIRST, ROWS_SECOND, ROWS_ALL } MarkRows;

typedef struct {
    uint32_t left, right; /* 0 for nothing on that side */
    Role ink;
    MarkRows rows;
} Mark;

typedef struct {
    Mark cursor;
    Mark aim; /* the cursor while cards are held */
    Mark held, target, hint;
} MarkSet;

/* Aiming crosses several piles in one move, so its mark is small to keep a move's bytes few. */
static const MarkSet RICH_MARKS = {
    {U'▐', U'▌', ROLE_CURSOR, ROWS_ALL}, {U'►', U'◄', ROLE_CURSOR, ROWS_SECOND},
    {'*', '*', ROLE_CURSOR, ROWS_FIRST}, {'+', '+', ROLE_TARGET, ROWS_FIRST},
    {'?', '?', ROLE_TARGET, ROWS_FIRST},
};

/* Bars would merge with a card that has much the same colour. */
static const MarkSet BASIC_MARKS = {
    {'>', '<', ROLE_CURSOR, ROWS_ALL},   {'>', '<', ROLE_CURSOR, ROWS_SECOND},
    {'*', '*', ROLE_CURSOR, ROWS_FIRST}, {'+', '+', ROLE_TARGET, ROWS_FIRST},
    {'?', '?', ROLE_TARGET, ROWS_FIRST},
};

/* A lean card has one row, so the cursor takes its left side and the rest its right. */
static const MarkSet LEAN_MARKS = {
    {'>', 0, ROLE_CURSOR, ROWS_FIRST}, {'>', 0, ROLE_CURSOR, ROWS_FIRST},
    {0, '*', ROLE_CURSOR, ROWS_FIRST}, {0, '+', ROLE_TARGET, ROWS_FIRST},
    {0, '?', ROLE_TARGET, ROWS_FIRST},
};

static void paint_mark(const Layout *layout, Pick pick, Mark mark, Canvas *canvas) {
    if (pick.pile == NO_PILE)
        return;
    Rect box = layout_cards(layout, pick.pile, pick.depth);
    Rect side = {box.x + box.width, box.y + (mark.rows == ROWS_SECOND), 1,
                 mark.rows == ROWS_ALL ? box.height : 1};
    Pen pen = pen_styled(pen_of(mark.ink, ROLE_FELT), STYLE_BOLD);
    /* In a gap of one cell, a sign that points neither way would seem to mean the next card. */
    if (layout->gap < 2 && mark.left == mark.right)
        mark.right = 0;
    /* The last column of a full screen has no right side. */
    if (mark.right && (mark.left || side.x < canvas->width))
        canvas_fill(canvas, side, mark.right, pen);
    else if (mark.right)
        mark.left = mark.right;
    /* Left of the whole pile, so as not to hide the cards of a fan. */
    side.x = layout->bases[pick.pile].x - 1;
    if (mark.left)
        canvas_fill(canvas, side, mark.left, pen);
}

void marks_paint(const Scene *scene, const Layout *layout, const Look *look, Canvas *canvas) {
    const MarkSet *marks = look->theme->lean             ? &LEAN_MARKS
                           : look->depth == COLOURS_RICH ? &RICH_MARKS
                                                         : &BASIC_MARKS;
    bool holding = scene->held.pile != NO_PILE;
    for (int pile = 0; holding && pile < scene->variant->rules->pile_count; pile++) {
        Move move;
        if (!play_fit(scene->variant, &scene->view.board, scene->held.pile, pile, scene->held.depth,
                      &move) &&
            move.to == pile)
            paint_mark(layout, (Pick){pile, 1}, marks->target, canvas);
    }
    if (scene->airborne.pile != NO_PILE)
        return;
    paint_mark(layout, scene->held, marks->held, canvas);
    paint_mark(layout, scene->cursor, holding ? marks->aim : marks->cursor, canvas);
    paint_mark(layout, scene->hint_from, marks->hint, canvas);
    paint_mark(layout, scene->hint_to, marks->hint, canvas);
}
