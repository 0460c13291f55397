/* One search for any game that supplies its positions, moves and ordering. It is cyclic best-first:
 * the game sorts its moves into stages, and the search goes round the stages, trying the cheapest
 * move of each. Nothing is ever dropped, so running out of moves proves that there is no way to the
 * goal. See docs/search.md. */
#pragma once

#include "prove/budget.h"

enum { MAX_STATE_SIZE = 256 };

typedef struct Search Search;

/* `context` is whatever was given to search_run. A Move means what the game likes. */
typedef struct {
    size_t state_size; /* a state is a flat value */
    size_t key_size;   /* its key, 8 bytes or more, is the same only if the positions play alike */
    int stages, costs; /* how many there are of each; a higher one counts as the highest */

    /* Calls search_offer for each move, and returns how far the state is from the goal: 0 at the
     * goal, and otherwise any measure where less is better. */
    int (*expand)(Search *search, const void *context, const void *state);

    void (*apply)(const void *context, void *state, Move move);

    /* Optional, for a key that leaves out a resource: whether `state` has more of it left than a
     * state with the same key, and so must be searched too. */
    bool (*improves)(const void *state, const void *known);

    /* Optional: gives up after this many states in a row that are no nearer than an earlier one. */
    uint32_t patience;

    /* Optional: works out a state's key, which is otherwise its first bytes. */
    void (*make_key)(const void *context, const void *state, uint8_t *key);
} SearchGame;

/* Winnable means that the goal was reached. Whatever the verdict, the line leads to the nearest
 * state that was found, and the caller frees it. */
Solution search_run(const SearchGame *game, const void *context, const void *start,
                    const Budget *budget);

/* The moves that led to the state that is being expanded. The caller frees them. */
MoveList search_line(const Search *search);

/* Files a move from the state that is being expanded. Within a stage, cheaper is tried sooner. */
void search_offer(Search *search, Move move, int stage, int cost);
