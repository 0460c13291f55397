#include "ui/messages.h"

#include "ui/coaching.h"
#include "ui/screens/screens.h"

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

PileLabels ui_pile_labels(const Ui *ui, const Rules *rules) {
    PileLabels labels = {0};
    for (int pile = 0; pile < rules->pile_count; pile++) {
        KeyName key = ui_key(ui, action_for_pile(rules, pile));
        if (!key.text[1])
            labels.of[pile] = key.text[0];
    }
    return labels;
}

/* A second line would cover the end of a long column, and the marks show the move anyway. */
static void compose_advice(const Ui *ui, const char *heading, Move move, const char *why,
                           Text *out) {
    View view = session_view(ui->session);
    PileLabels labels = ui_pile_labels(ui, ui_rules(ui));
    text_addf(out, "%s: ", heading);
    phrase_labelled_move(ui_variant(ui), &view, move, &labels, out);
    if (why && canvas_measure(text_span(out)) + canvas_measure(span_of(why)) + 6 <= ui->width)
        text_addf(out, " (%s)", why);
    text_add(out, ".");
}

static void compose_message(const Ui *ui, Text *out) {
    const Hint *hint = coach_hint(&ui->coach);
    const Move *next = coaching_next_in_line(ui);
    if (ui->message.length > 0)
        text_add(out, text_string(&ui->message));
    else if (ui->animation.running)
        text_add(out, animation_has_landed(&ui->animation, ui->now) ? "You won! Any key skips this."
                                                                    : "");
    else if (hint)
        compose_advice(ui, "Hint", hint->move, hint->why, out);
    else if (next)
        compose_advice(ui, "Next", *next, NULL, out);
    else if (coach_busy_with(&ui->coach) == QUESTION_SOLVE)
        text_add(out, ui->stuck || ui->going_back ? "Looking for where it was lost..."
                                                  : "Looking for a way to win...");
}

void messages_paint(const Ui *ui, Canvas *canvas) {
    Pen loud = pen_of(ROLE_CHOICE_TEXT, ROLE_CHOICE);
    Text message = {0};
    compose_message(ui, &message);
    int top = ui->height - 1;
    /* It is no dialog: it comes unasked, and must not catch a key. */
    if (ui->stuck && message.length == 0 && stack_top_is(ui, &TABLE_SCREEN))
        top = paint_strip(span_of("Stuck: no move leads anywhere."), top, loud, canvas);
    top = paint_strip(text_span(&message), top, pen_of(ROLE_STRONG, ROLE_PANEL), canvas);
    paint_strip(text_span(&ui->notice), top, loud, canvas);
    text_free(&message);
}

bool messages_hint_is_at(const Ui *ui, int x, int y) {
    const Hint *hint = coach_hint(&ui->coach);
    Text words = {0};
    if (hint)
        compose_advice(ui, "Hint", hint->move, hint->why, &words);
    bool on_words = hint && y == ui->height - 2 && x < canvas_measure(text_span(&words)) + 2;
    text_free(&words);
    return on_words;
}
