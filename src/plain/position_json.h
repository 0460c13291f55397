/* The position as line mode's JSON gives it. See solitaire(6). */
#pragma once

#include "app/session.h"

/* Adds the members from "game" on, without braces. */
void position_json(const Session *session, bool stuck, Text *out);
