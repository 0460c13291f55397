/* A move, and a list of them. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* The last `count` cards of one pile go to another. A Pyramid pair is one card moved "to" the pile
 * of its partner. A count of 0 is a draw or a recycle. */
typedef struct {
    uint8_t from, to, count;
    bool automatic; /* set off by the move before, and undone with it */
} Move;

/* A zeroed list is empty and ready for use. */
typedef struct {
    Move *items;
    int count, capacity;
} MoveList;

static inline Move move_make(int from, int to, int count) {
    return (Move){(uint8_t)from, (uint8_t)to, (uint8_t)count, false};
}

static inline Move move_draw(void) {
    return move_make(0, 0, 0);
}

static inline bool move_is_draw(Move move) {
    return move.count == 0;
}

/* Ignores `automatic`. */
static inline bool move_equal(Move a, Move b) {
    return a.from == b.from && a.to == b.to && a.count == b.count;
}

void move_list_add(MoveList *list, Move move);

/* Replaces the contents of `list`, which must be a valid list. */
void move_list_copy(MoveList *list, const MoveList *source);

void move_list_free(MoveList *list);
