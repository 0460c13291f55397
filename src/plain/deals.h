/* Line mode's commands for choosing a deal: by level, or by day. */
#pragma once

#include "plain/interpreter.h"

/* Each reads the interpreter's `argument`. */
void deals_level(Interpreter *interpreter);
void deals_daily(Interpreter *interpreter);
void deals_today(Interpreter *interpreter);
void deals_calendar(Interpreter *interpreter);
