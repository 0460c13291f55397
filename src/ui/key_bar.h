/* What the table's key bar offers at each moment of a game. */
#pragma once

#include "app/session.h"
#include "ui/bars.h"

typedef enum {
    MOMENT_PLAYING,
    MOMENT_HOLDING,
    MOMENT_MOVABLE, /* M would move on the cards that it has just sent */
    MOMENT_HINTED,
    MOMENT_FOLLOWING, /* the solver's line */
    MOMENT_FINISHING,
    MOMENT_STUCK,
    MOMENT_WON,
} Moment;

Buttons key_bar(Moment moment, const Session *session);
