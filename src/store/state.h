/* All that the state file holds, and its text. See solitaire-files(5). */
#pragma once

#include "engine/record.h"
#include "store/settings.h"
#include "store/stats.h"

/* Room for the longest game in every variant. */
enum { MAX_STATE_BYTES = 32 << 20 };

/* A zeroed state is empty. */
typedef struct {
    Settings settings;
    Record games[VARIANT_COUNT];
    Stats stats[VARIANT_COUNT];
} State;

typedef enum { STATE_WHOLE, STATE_DAMAGED, STATE_NEWER } StateCondition;

/* Fills an empty state with all that is valid in the text. If that is not all of it, `error` names
 * the first fault. A newer version's text is not read at all. */
StateCondition state_parse(Span text, State *state, Error *error);

void state_format(const State *state, Text *out);

/* Leaves the state empty. */
void state_free(State *state);
