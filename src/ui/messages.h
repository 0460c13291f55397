/* The lines above the key bar: refusals, hints and notices. */
#pragma once

#include "ui/ui.h"

/* Shows a refusal, or any other phrase, as a sentence until the next input. NULL shows nothing. */
void ui_say(Ui *ui, const char *phrase);

void messages_paint(const Ui *ui, Canvas *canvas);
