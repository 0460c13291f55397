/* The lines above the key bar: refusals, hints and notices. */
#pragma once

#include "app/phrases.h"
#include "ui/ui.h"

/* Shows a refusal, or any other phrase, as a sentence until the next input. NULL shows nothing. */
void ui_say(Ui *ui, const char *phrase);

/* The keys that the table shows beside a game's piles, for phrase_labelled_move. */
PileLabels ui_pile_labels(const Ui *ui, const Rules *rules);

void messages_paint(const Ui *ui, Canvas *canvas);

/* Whether a cell is on the words of a hint. */
bool messages_hint_is_at(const Ui *ui, int x, int y);
