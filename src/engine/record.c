#include "engine/record.h"

#include "engine/play.h"

#include <string.h>

void record_copy(Record *record, const Record *source) {
    MoveList moves = record->moves;
    move_list_copy(&moves, &source->moves);
    *record = *source;
    record->moves = moves;
}

void record_free(Record *record) {
    move_list_free(&record->moves);
    *record = (Record){0};
}

static bool starts_with(const MoveList *list, const MoveList *start) {
    return start->count <= list->count &&
           (start->count == 0 ||
            memcmp(list->items, start->items, (size_t)start->count * sizeof(Move)) == 0);
}

bool record_is_cut_from(const Record *part, const Record *whole) {
    return deal_equal(&part->deal, &whole->deal) && part->moves.count < whole->moves.count &&
           starts_with(&whole->moves, &part->moves);
}

bool record_same_progress(const Record *a, const Record *b) {
    return variant_equal(&a->variant, &b->variant) && a->id == b->id &&
           deal_equal(&a->deal, &b->deal) && a->played == b->played && a->started == b->started &&
           a->helped == b->helped && a->moves.count == b->moves.count &&
           starts_with(&a->moves, &b->moves);
}

Board record_position(const Record *record) {
    Board board = deal_board(&record->variant, &record->deal);
    for (int i = 0; i < record->played; i++)
        play_apply(&record->variant, &board, record->moves.items[i]);
    return board;
}

bool record_is_open(const Record *record) {
    if (!record_exists(record))
        return false;
    Board board = record_position(record);
    return !rules_won(record->variant.rules, &board);
}

bool record_in_progress(const Record *record) {
    return record->started && record_is_open(record);
}
