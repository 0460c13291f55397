#include "engine/move.h"

#include "base/memory.h"

#include <stdlib.h>

void move_list_add(MoveList *list, Move move) {
    if (list->count == list->capacity) {
        list->capacity = list->capacity * 2 + 64;
        list->items = memory_resize(list->items, (size_t)list->capacity, sizeof move);
    }
    list->items[list->count++] = move;
}

void move_list_copy(MoveList *list, const MoveList *source) {
    list->count = 0;
    for (int i = 0; i < source->count; i++)
        move_list_add(list, source->items[i]);
}

void move_list_free(MoveList *list) {
    free(list->items);
    *list = (MoveList){0};
}
