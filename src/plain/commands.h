/* Line mode's commands, and the moves. */
#pragma once

#include "plain/interpreter.h"

/* Acts on one line that is not blank. */
void commands_run(Interpreter *interpreter, Span line);
