/* A game as it is saved: the dealt cards, the moves, and the little that replaying cannot tell. */
#pragma once

#include "engine/deal.h"

/* Far above real use. Counts undone moves too. */
enum { MAX_GAME_MOVES = 100000 };

/* A zeroed record means "no game". */
typedef struct {
    Variant variant;
    Deal deal;
    MoveList moves; /* legal from the deal on */
    int played;     /* how many are in effect; the rest can be redone */
    int64_t id;     /* tells two games of one deal apart, so that each counts once */
    int64_t elapsed_ms;
    int day;      /* since 1970-01-01 if this is a daily deal, else 0 */
    bool started; /* a move was made, even if it was undone */
    bool helped;  /* the all-seeing solver made a move, even if it was undone */
} Record;

static inline bool record_exists(const Record *record) {
    return record->variant.rules != NULL;
}

/* The same deal as a new game, of the same day if it is a daily one. It needs no freeing. */
static inline Record record_dealt_again(const Record *record) {
    return (Record){.variant = record->variant, .deal = record->deal, .day = record->day};
}

/* Replaces the contents of `record`, which must be valid or zeroed. */
void record_copy(Record *record, const Record *source);

void record_free(Record *record);

/* Whether two records are one game at one point, whatever their clocks say. */
bool record_same_progress(const Record *a, const Record *b);

/* Whether `part` has the deal of `whole` and fewer moves, all of them its first ones. */
bool record_is_cut_from(const Record *part, const Record *whole);

/* The position that the played moves lead to. */
Board record_position(const Record *record);

/* Whether there is a game, and it is not yet won. */
bool record_is_open(const Record *record);

/* Whether there is a game that has been started and is not yet won. */
bool record_in_progress(const Record *record);
