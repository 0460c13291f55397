/* One entry of the history as text: a summary, the game, and a number that checks both. */
#pragma once

#include "engine/record.h"
#include "store/stats.h"

/* The spans point into the text that was read. */
typedef struct {
    int index;
    Span variant_id;
    Result result;
    Span game;  /* its lines, each ended by a semicolon */
    Span notes; /* what a listing needs without reading the game, each ended by a comma */
    Span whole;
    bool overturns_loss; /* it stands in place of an earlier entry with its id */
} HistoryLine;

/* Adds the line of a game that has no index yet. */
void history_line_format(const Record *game, const Result *result, Text *out);

/* Adds a line with no game, which gives an earlier entry its rating. */
void history_line_rate(const Variant *variant, const Result *result, Text *out);

/* Adds a line again, as one that overturns a loss. */
void history_line_overturn(Span text, Text *out);

void history_line_renumber(const HistoryLine *line, int index, Text *out);

/* Takes the next whole entry off `rest`, passing over anything else. False if there is none. */
bool history_line_next(Span *rest, HistoryLine *line);

/* Replays the game into a zeroed record. */
bool history_line_game(const HistoryLine *line, Record *game, Error *error);
