#include "ui/messages.h"

#include "app/phrases.h"
#include "ui/key_bar.h"

void ui_say(Ui *ui, const char *phrase) {
    text_clear(&ui->message);
    if (phrase)
        phrase_sentence(phrase, &ui->message);
}

/* Paints wrapped text that ends just above row `below`, and returns its first row. */
static int paint_strip(Span text, int below, Pen pen, Canvas *canvas) {
    int top = below;
    Span line;
    for (Span rest = text; top > 1 && canvas_wrap(&rest, canvas->width - 2, &line);)
        top--;
    for (int y = top; y < below && canvas_wrap(&text, canvas->width - 2, &line); y++) {
        canvas_fill(canvas,
                    (Rect){0, y, below - top > 1 ? canvas->width : canvas_measure(line) + 2, 1},
                    ' ', pen);
        canvas_write_span(canvas, 1, y, line, pen);
    }
    return top;
}

/* A second line would cover the end of a long column, and the marks show the move anyway. */
static void compose_hint(const Ui *ui, const Hint *hint, Text *out) {
    View view = session_view(ui->session);
    text_add(out, "Hint: ");
    phrase_move(ui_variant(ui), &view, hint->move, CARDS_AS_SYMBOLS, out);
    text_addf(out, " (%s).", hint->why);
    if (canvas_measure(text_span(out)) > ui->width - 2) {
        text_clear(out);
        text_addf(out, "Hint: %s.", hint->why);
    }
}

static void compose_message(const Ui *ui, Text *out) {
    const Hint *hint = coach_hint(&ui->coach);
    if (ui->message.length > 0) {
        text_add(out, text_string(&ui->message));
    } else if (ui->animation.running) {
        text_add(out, "You won! Any key skips this.");
    } else if (hint) {
        compose_hint(ui, hint, out);
    } else if (coach_busy_with(&ui->coach) == QUESTION_SOLVE) {
        text_add(out, "Looking for a way to win...");
    }
}

void messages_paint(const Ui *ui, Canvas *canvas) {
    Text message = {0};
    compose_message(ui, &message);
    int top =
        paint_strip(text_span(&message), key_bar_top(ui), pen_of(ROLE_STRONG, ROLE_PANEL), canvas);
    paint_strip(text_span(&ui->notice), top, pen_of(ROLE_CHOICE_TEXT, ROLE_CHOICE), canvas);
    text_free(&message);
}
