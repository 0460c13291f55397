/* A position from the middle of a game, as Freecell Solver writes it:
 *
 *     Foundations: H-0 C-0 D-A S-0
 *     Freecells: 8C - 4H -
 *     : JD KD 2S
 *
 * and so on, with a line for each column. */
#pragma once

#include "engine/deal.h"

/* The parts of a deal, in the order listed. Starters begin the waste or a foundation. */
typedef enum {
    PART_TABLE,
    PART_CELLS,
    PART_RESERVE,
    PART_STARTERS,
    PART_STOCK,
    PART_COUNT
} DealPart;

/* The usual label of each part but the table. */
extern const char *const DEAL_PART_LABELS[PART_COUNT];

/* Takes a label such as "Talon:" off a line, and gives its part. With none, that is the table. */
DealPart position_take_label(Span *line);

/* Whether the word stands for an empty place: "-", or "H-0" for a foundation. */
bool position_is_gap(Span word);

/* Reads a foundation's top card: "H-5", "H-K" or "5H". */
bool position_parse_foundation(Span word, Card *top);

/* Whether the game has every card in view: none face down, and no stock. */
bool position_is_possible(const Rules *rules);

/* Whether the text labels foundations or cells, and nothing that a position lacks. */
bool position_has_labels(Span text);

/* A finished run is a foundation at its King, and one that still ends a column leaves it. The error
 * names a bad word and its line, or the cards that are repeated or missing. */
bool position_read(const Variant *variant, Span text, Deal *deal, Error *error);

/* Adds the lines, each after `prefix`. The game must allow positions. */
void position_format(const Variant *variant, const Board *board, const char *prefix, Text *out);
