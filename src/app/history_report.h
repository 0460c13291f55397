/* The history for people and for programs: the games that fit `filter`, newest first. */
#pragma once

#include "engine/variant_spec.h"
#include "store/history.h"

/* Adds a table of at most `most` games, with tones. */
void history_report_text(const History *history, const VariantSpec *filter, int most, Text *out);

/* Adds the JSON member "games". */
void history_report_json(const History *history, const VariantSpec *filter, int most, Text *out);

/* "won", "lost" or "helped", translated. */
const char *history_report_outcome(Outcome outcome);

/* Adds two sentences on one game. */
void history_report_entry(const HistoryEntry *entry, Text *out);
