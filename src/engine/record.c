#include "engine/record.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "engine/play.h"

#include <stdlib.h>
#include <string.h>

bool tally_add_hint(GameTally *tally, uint32_t position) {
    for (int i = 0; i < tally->hints; i++)
        if (tally->hinted[i] == position)
            return false;
    tally->hinted = memory_resize(tally->hinted, (size_t)tally->hints + 1, sizeof position);
    tally->hinted[tally->hints++] = position;
    return true;
}

void tally_merge(GameTally *tally, const GameTally *other) {
    tally->advised |= other->advised;
    tally->undos = max_int(tally->undos, other->undos);
    for (int i = 0; i < other->hints; i++)
        if (i >= tally->hints || tally->hinted[i] != other->hinted[i])
            tally_add_hint(tally, other->hinted[i]);
}

void record_copy(Record *record, const Record *source) {
    MoveList moves = record->moves;
    move_list_copy(&moves, &source->moves);
    size_t size = (size_t)source->tally.hints * sizeof *source->tally.hinted;
    uint32_t *hinted = size ? memcpy(memory_zeroed(1, size), source->tally.hinted, size) : NULL;
    free(record->tally.hinted);
    *record = *source;
    record->moves = moves;
    record->tally.hinted = hinted;
}

void record_free(Record *record) {
    move_list_free(&record->moves);
    free(record->tally.hinted);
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
    play_apply_all(&record->variant, &board, record->moves.items, record->played);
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
