/* A game as it is saved: the dealt cards, the moves, and the little that replaying cannot tell. */
#pragma once

#include "engine/deal.h"

/* Far above real use. Counts undone moves too. */
enum { MAX_GAME_MOVES = 100000 };

/* The last day since 1970-01-01 that a file may name. */
enum { LAST_DAY = 1000000 };

/* A file's hints are read up to this many, since each is compared with those before it. */
enum { MAX_TALLIED_HINTS = 10000 };

/* The advice and undos that a game has used. */
typedef struct {
    bool known;   /* false for a game that was typed in, or begun by a release that did not count */
    bool advised; /* by a hint, a verdict or a review */
    int undos;    /* restarting, going back and practising count as one each */
    int hints;
    uint32_t *hinted; /* a hash of each position in which a hint was shown */
} GameTally;

/* False if the position has been counted already. */
bool tally_add_hint(GameTally *tally, uint32_t position);

/* Takes in what another copy of the same game has counted. */
void tally_merge(GameTally *tally, const GameTally *other);

/* The accuracy of a game that is won or stuck. It is worked out afterwards, if there is time. */
typedef struct {
    bool known;
    int accuracy;
} Rating;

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
    GameTally tally;
    Rating rating;
    Level level;  /* that the deal was chosen for, if any */
    int begun;    /* the player's day when a daily deal was first on the table, else 0 */
    bool untimed; /* it was loaded with moves but no time, so its clock sets no record */
} Record;

static inline bool record_exists(const Record *record) {
    return record->variant.rules != NULL;
}

/* The same deal as a new game, of the same day if it is a daily one. It needs no freeing. */
static inline Record record_dealt_again(const Record *record) {
    return (Record){.variant = record->variant,
                    .deal = record->deal,
                    .day = record->day,
                    .level = record->level};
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
