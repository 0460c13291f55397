/* Line mode's commands for looking back: the review, practice, the history and the statistics. */
#pragma once

#include "plain/interpreter.h"

/* Each reads the interpreter's `argument`. */
void study_review(Interpreter *interpreter);
void study_practise(Interpreter *interpreter);
void study_try(Interpreter *interpreter);
void study_reveal(Interpreter *interpreter);
void study_resume(Interpreter *interpreter);
void study_history(Interpreter *interpreter);
void study_stats(Interpreter *interpreter);
void study_replay(Interpreter *interpreter);

/* Call after a typed move has been made and told. Judges it, if `try` is waiting for one. */
void study_note_move(Interpreter *interpreter, unsigned revision_before, Move move);
