/* The text of the state file. See solitaire-files(5). */
#pragma once

#include "store/state.h"

/* Years of play in every variant take about 1 MB, as does one game of the greatest length. */
enum { MAX_STATE_BYTES = 8 << 20 };

typedef enum { STATE_WHOLE, STATE_DAMAGED, STATE_NEWER } StateCondition;

/* Fills an empty state with all that is valid in the text. If that is not all of it, `error` names
 * the first fault. A newer version's text is not read at all. */
StateCondition state_parse(Span text, State *state, Error *error);

void state_format(const State *state, Text *out);
