/* Line mode on standard input and output. */
#pragma once

#include "app/session.h"
#include "engine/standard_notation.h"

/* Plays until `quit`, a signal or the end of input, and saves. Returns the exit status. */
int plain_run(Session *session, const Opening *opening, bool json, Notation notation);
