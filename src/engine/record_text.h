/* A record as text: exported alone, or within the state file. See solitaire-files(5). */
#pragma once

#include "engine/record.h"

typedef enum { LIST_NONE, LIST_CARDS, LIST_POSITION, LIST_MOVES, LIST_REDO } RecordList;

/* Takes a record's lines one by one, replaying the moves as they come. Start from a zeroed reader
 * with `record.variant` set. It keeps all that is valid, so reading may go on after an error. */
typedef struct {
    Record record;
    RecordList list; /* what a line without a keyword continues */
    Text cards;      /* a list, or the lines of a position */
    int cards_line;
    bool position, dealt, redoing, spoiled;
    Board board;
} RecordReader;

/* An error starts with the number of the line at fault. */
bool record_reader_line(RecordReader *reader, Span line, int number, Error *error);

/* Ends the reading. `record` gets what was valid, or no game if there was no valid deal. A text
 * with no deal at all is no error. */
bool record_reader_finish(RecordReader *reader, Record *record, Error *error);

/* Adds the lines that a RecordReader takes. */
void record_format_lines(const Record *record, Text *out);

/* Whether the text is meant as an exported game, rather than as a board. */
bool record_is_export(Span text);

/* A text that stands alone. It has no id, since a copy is another game. A failed import leaves
 * `record` as no game. */
void record_export(const Record *record, Text *out);
bool record_import(Span text, Record *record, Error *error);
