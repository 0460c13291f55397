#include "engine/board.h"
#include "base/random.h"

#include <assert.h>
#include <string.h>

void board_add(Board *board, int pile, Card card) {
    int total = board->ends[MAX_PILES - 1];
    assert(total < MAX_CARDS);
    Card *place = board->cards + board->ends[pile];
    memmove(place + 1, place, (size_t)(total - board->ends[pile]));
    *place = card;
    for (int later = pile; later < MAX_PILES; later++)
        board->ends[later]++;
}

void board_transfer(Board *board, int from, int to, int count) {
    assert(from != to && count <= board_count(board, from));
    Card run[MAX_CARDS];
    size_t size = (size_t)count;
    Card *source = board->cards + board->ends[from] - count;
    Card *target = board->cards + board->ends[to];
    memcpy(run, source, size);
    /* The piles in between slide over to close one gap and open another. */
    if (from < to) {
        memmove(source, source + count, (size_t)(target - source) - size);
        memcpy(target - count, run, size);
        for (int pile = from; pile < to; pile++)
            board->ends[pile] = (uint8_t)(board->ends[pile] - count);
    } else {
        memmove(target + count, target, (size_t)(source - target));
        memcpy(target, run, size);
        for (int pile = to; pile < from; pile++)
            board->ends[pile] = (uint8_t)(board->ends[pile] + count);
    }
    if (board_face_up(board, from) < 0)
        board->face_down[from] = (uint8_t)board_count(board, from);
}

bool board_turn_up(Board *board, int pile) {
    if (board->face_down[pile] == 0 || board_face_up(board, pile) > 0)
        return false;
    board->face_down[pile]--;
    return true;
}

int board_total_face_down(const Board *board) {
    int total = 0;
    for (int pile = 0; pile < MAX_PILES; pile++)
        total += board->face_down[pile];
    return total;
}

bool board_same_cards(const Board *a, const Board *b) {
    return memcmp(a->cards, b->cards, sizeof a->cards) == 0 &&
           memcmp(a->ends, b->ends, sizeof a->ends) == 0 &&
           memcmp(a->face_down, b->face_down, sizeof a->face_down) == 0;
}

uint64_t board_hash(const Board *board) {
    uint64_t hash = 0;
    for (int i = 0; i < MAX_CARDS; i++)
        hash = mix64(hash + board->cards[i]);
    for (int pile = 0; pile < MAX_PILES; pile++)
        hash = mix64(hash + board->ends[pile]);
    return hash;
}
