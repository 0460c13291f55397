#include "ui/paint.h"

#include "ui/appearance.h"

static void paint_too_small(const Ui *ui, Canvas *canvas) {
    Pen pen = pen_of(ROLE_TEXT, ROLE_PANEL);
    Text text = {0};
    text_addf(&text, "Too small: the window is %dx%d and needs %dx%d. Your game is kept.",
              ui->width, ui->height, MIN_WIDTH, MIN_HEIGHT);
    canvas_fill(canvas, (Rect){0, 0, ui->width, ui->height}, ' ', pen);
    Span rest = text_span(&text), line;
    for (int y = 0; canvas_wrap(&rest, ui->width, &line); y++)
        canvas_write_span(canvas, 0, y, line, pen);
    text_free(&text);
}

Look ui_paint(const Ui *ui, Canvas *canvas) {
    canvas_resize(canvas, ui->width, ui->height);
    canvas_fill(canvas, (Rect){0, 0, ui->width, ui->height}, ' ', scene_felt_pen());
    if (ui_fits(ui))
        stack_paint(ui, canvas);
    else
        paint_too_small(ui, canvas);
    return ui_look(ui);
}
