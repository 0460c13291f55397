#include "ui/header.h"

#include "app/phrases.h"
#include "base/memory.h"

static void compose_status(const Ui *ui, const View *view, Text *out) {
    bool roomy = ui->width >= ROOMY_WIDTH;
    const char *gap = roomy ? "   " : "  ";
    if (ui_variant(ui)->passes > 1)
        text_addf(out, "%s%d/%d%s", roomy ? "Pass " : "", view->board.recycles + 1,
                  ui_variant(ui)->passes, gap);
    if (ui_rules(ui)->scored)
        text_addf(out, "%s%d%s%s", roomy ? "Score " : "", view->board.score, roomy ? "" : " pts",
                  gap);
    text_addf(out, "%s%d%s", roomy ? "Moves " : "", view->board.moves, roomy ? "" : " mv");
    if (settings_on(&ui->session->settings, SWITCH_CLOCK))
        text_addf(out, "%s%s", gap, phrase_time(ui->session->game.record.elapsed_ms / 1000).text);
}

void header_paint(const Ui *ui, const View *view, Canvas *canvas) {
    Pen pen = pen_of(ROLE_TEXT, ROLE_PANEL);
    Text status = {0};
    compose_status(ui, view, &status);
    int status_x = ui->width - 1 - canvas_measure(text_span(&status));
    canvas_fill(canvas, (Rect){0, 0, ui->width, 1}, ' ', pen);
    int x = canvas_write(canvas, 1, 0, ui_rules(ui)->title,
                         pen_styled(pen_of(ROLE_STRONG, ROLE_PANEL), STYLE_BOLD));
    Phrase deal = phrase_deal(&ui->session->game.record);
    const char *details[] = {ui_variant(ui)->detail, deal.text};
    for (int i = 0; i < COUNT_OF(details); i++)
        if (*details[i] && x + 1 + i + canvas_measure(span_of(details[i])) < status_x - 1)
            x = canvas_write(canvas, x + 1 + i, 0, details[i], pen_of(ROLE_QUIET, ROLE_PANEL));
    canvas_write(canvas, status_x, 0, text_string(&status), pen);
    text_free(&status);
}
