/* What the player is told, on the lines above the key bar. */
#pragma once

#include "ui/draw/canvas.h"

/* Starts zeroed. */
typedef struct {
    Text reply;  /* to the last input, until the next */
    Text notice; /* of trouble, until the player has had time to read it */
    int64_t notice_since;
} Messages;

void messages_free(Messages *messages);

/* Sets the reply to a whole sentence. */
void messages_say(Messages *messages, const char *sentence);

/* Sets the reply to a refusal or an error, made into a sentence. NULL clears it. */
void messages_refuse(Messages *messages, const char *refusal);

/* Call at each key and click, to clear what has been read. */
void messages_expire(Messages *messages, int64_t now);

/* The rows that a text takes as a strip. */
int strip_rows(Span text, int screen_width);

/* Paints a strip of wrapped text that ends just above row `below`, and returns its first row. */
int strip_paint(Span text, int below, Pen pen, Canvas *canvas);
