/* Line mode's commands for looking back: the review, practice and the history. */
#pragma once

#include "plain/interpreter.h"

/* Each reads the interpreter's `argument`. */
void study_review(Interpreter *interpreter);
void study_practise(Interpreter *interpreter);
void study_resume(Interpreter *interpreter);
void study_history(Interpreter *interpreter);
void study_replay(Interpreter *interpreter);
