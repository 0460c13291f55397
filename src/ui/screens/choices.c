#include "ui/screens/choices.h"

#include "base/tone.h"

#include <assert.h>

/* The cells on each side of a name: for its brackets, or for an arrow and a space. */
enum { BRACKET = 1, ARROW = 2 };

void choices_add(Choices *choices, const char *name, bool chosen) {
    assert(choices->count < MAX_ALTERNATIVES);
    choices->chosen = chosen ? choices->count : choices->chosen;
    choices->names[choices->count++] = name;
}

static int cells_of(const Choices *choices, int index) {
    return utf8_cells(span_of(choices->names[index]));
}

/* Where an alternative starts when they stand side by side. */
static int offset_of(const Choices *choices, int index) {
    int offset = 0;
    for (int i = 0; i < index; i++)
        offset += cells_of(choices, i) + 2 * BRACKET;
    return offset;
}

int choices_full_width(const Choices *choices) {
    return offset_of(choices, choices->count);
}

static bool all_fit(const Choices *choices) {
    return choices_full_width(choices) <= choices->width;
}

int choices_least_width(const Choices *choices) {
    int widest = 0;
    for (int i = 0; i < choices->count; i++)
        widest = max_int(widest, cells_of(choices, i));
    return widest + 2 * ARROW;
}

static int extent_of(const Choices *choices) {
    if (all_fit(choices))
        return choices_full_width(choices);
    return cells_of(choices, choices->chosen) + 2 * ARROW;
}

int choices_at(const Choices *choices, int cells) {
    int offset = cells - choices->offset, extent = extent_of(choices), index = 0;
    if (offset < 0 || offset >= extent)
        return -1;
    if (!all_fit(choices)) {
        int step = (offset >= extent - ARROW) - (offset < ARROW);
        return step ? wrap_int(choices->chosen + step, choices->count) : -1;
    }
    while (offset >= offset_of(choices, index + 1))
        index++;
    return index;
}

void choices_paint(const Choices *choices, int x, int y, Pen pen, Canvas *canvas) {
    Text text = {0};
    for (int i = 0; i < choices->count; i++) {
        if (all_fit(choices))
            text_addf(&text, i == choices->chosen ? TONE_PLAIN "(%s)" : TONE_QUIET " %s ",
                      choices->names[i]);
        else if (i == choices->chosen)
            text_addf(&text, TONE_KEY "← " TONE_PLAIN "%s" TONE_KEY " →", choices->names[i]);
    }
    canvas_write(canvas, x + choices->offset, y, phrase_from(&text).text, pen);
}
