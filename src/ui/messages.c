#include "ui/messages.h"

#include "app/phrases.h"

enum { NOTICE_MS = 4000 };

void messages_free(Messages *messages) {
    text_free(&messages->reply);
    text_free(&messages->notice);
}

void messages_say(Messages *messages, const char *sentence) {
    text_clear(&messages->reply);
    text_add(&messages->reply, sentence);
}

void messages_refuse(Messages *messages, const char *refusal) {
    text_clear(&messages->reply);
    if (refusal)
        phrase_sentence(refusal, &messages->reply);
}

void messages_expire(Messages *messages, int64_t now) {
    text_clear(&messages->reply);
    if (now - messages->notice_since >= NOTICE_MS)
        text_clear(&messages->notice);
}

int strip_rows(Span text, int screen_width) {
    return canvas_rows(text, screen_width - 2);
}

int strip_paint(Span text, int below, Pen pen, Canvas *canvas) {
    int rows = min_int(strip_rows(text, canvas->width), below - 1), top = below - rows;
    canvas_fill(canvas, (Rect){0, top, rows > 1 ? canvas->width : utf8_cells(text) + 2, rows}, ' ',
                pen);
    canvas_write_wrapped(canvas, (Rect){1, top, canvas->width - 2, rows}, text, pen);
    return top;
}
