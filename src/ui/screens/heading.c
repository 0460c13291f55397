#include "ui/screens/heading.h"

void heading_paint(const char *title, const char *detail, const char *status, Canvas *canvas) {
    Pen pen = pen_of(ROLE_TEXT, ROLE_PANEL);
    int status_x = canvas->width - 1 - canvas_measure(span_of(status));
    canvas_fill(canvas, (Rect){0, 0, canvas->width, 1}, ' ', pen);
    int x =
        canvas_write(canvas, 1, 0, title, pen_styled(pen_of(ROLE_STRONG, ROLE_PANEL), STYLE_BOLD));
    if (x + 1 + canvas_measure(span_of(detail)) < status_x - 1)
        canvas_write(canvas, x + 1, 0, detail, pen_of(ROLE_QUIET, ROLE_PANEL));
    canvas_write(canvas, status_x, 0, status, pen);
}

void footing_paint(Span text, int rows, Pen pen, Canvas *canvas) {
    int lines = 0, end = canvas->height - 1;
    for (Span rest = text, line; lines < rows && canvas_wrap(&rest, canvas->width - 2, &line);)
        lines++;
    canvas_fill(canvas, (Rect){0, end - lines, canvas->width, lines}, ' ', pen);
    Span line;
    for (int y = end - lines; y < end && canvas_wrap(&text, canvas->width - 2, &line); y++)
        canvas_write_span(canvas, 1, y, line, pen);
}
