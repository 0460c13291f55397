#include "store/history.h"

#include "base/language.h"
#include "base/memory.h"
#include "engine/games/list.h"
#include "os/writing.h"
#include "store/history_line.h"

#include <stdlib.h>
#include <string.h>

enum { TAIL_BYTES = 64 << 10, FURTHEST_RATING = 1000 /* in entries from its game */ };

static bool same_game(const Result *a, const Result *b) {
    return a->id == b->id && a->finished == b->finished && a->outcome == b->outcome;
}

/* NULL for a game that the program does not have. */
static const Variant *shared_variant(History *history, Span id) {
    for (int i = history->variant_count - 1; i >= 0; i--)
        if (span_is(id, history->variants[i]->id))
            return history->variants[i];
    Variant variant = variant_by_id(id);
    if (!variant.rules)
        return NULL;
    history->variants =
        memory_resize(history->variants, (size_t)history->variant_count + 1, sizeof(Variant *));
    Variant *kept = history->variants[history->variant_count++] = memory_zeroed(1, sizeof *kept);
    *kept = variant;
    return kept;
}

static void drop_loss(History *history, int64_t id) {
    for (int i = history->count; i-- > 0;) {
        HistoryEntry *entry = &history->entries[i];
        if (entry->result.id == id && entry->result.outcome == OUTCOME_LOST) {
            memmove(entry, entry + 1, (size_t)(--history->count - i) * sizeof *entry);
            return;
        }
    }
}

static void rate_entry(History *history, const Result *rated) {
    for (int i = history->count; i-- > 0 && history->count - i <= FURTHEST_RATING;) {
        Result *result = &history->entries[i].result;
        if (result->id == rated->id && result->outcome == rated->outcome) {
            result->rating = rated->rating;
            return;
        }
    }
}

static void add_entry(History *history, const HistoryLine *line, bool filed, int64_t offset) {
    if (line->result.rating.known) {
        rate_entry(history, &line->result);
        return;
    }
    history->last_index = filed ? line->index : history->last_index + 1;
    const Variant *variant = shared_variant(history, line->variant_id);
    if (!variant)
        return;
    if (line->overturns_loss)
        drop_loss(history, line->result.id);
    if (history->count == history->capacity) {
        history->capacity = history->capacity * 2 + 64;
        history->entries =
            memory_resize(history->entries, (size_t)history->capacity, sizeof(HistoryEntry));
    }
    history->entries[history->count++] = (HistoryEntry){
        history->last_index, variant, line->result, filed, offset, line->whole.length};
}

static void list_line(void *context, Span text, int64_t offset) {
    History *history = context;
    HistoryLine line;
    Span rest = text, scrap;
    const char *end = text.start;
    bool damaged = false;
    for (; history_line_next(&rest, &line); end = rest.start) {
        damaged |= span_trim((Span){end, (size_t)(line.whole.start - end)}).length > 0;
        add_entry(history, &line, true, offset + (line.whole.start - text.start));
    }
    LineReader after = {span_skip(text, (size_t)(end - text.start)), 0};
    history->damaged += damaged || lines_next(&after, &scrap);
}

bool history_read(History *history, const char *path, Span unfiled, Error *error) {
    *history = (History){.path = path_of("%s", path)};
    text_add_span(&history->unfiled, unfiled);
    if (*path && file_read_lines(path, list_line, history, error) == READ_FAILED)
        return error_prefix(error, _("cannot read the history: "));
    HistoryLine line;
    for (Span rest = unfiled; history_line_next(&rest, &line);) {
        int i = history->count;
        while (i > 0 && !same_game(&history->entries[i - 1].result, &line.result))
            i--;
        if (i == 0 || line.result.rating.known)
            add_entry(history, &line, false, line.whole.start - unfiled.start);
    }
    return true;
}

void history_free(History *history) {
    for (int i = 0; i < history->variant_count; i++)
        free(history->variants[i]);
    free(history->variants);
    free(history->entries);
    text_free(&history->unfiled);
    *history = (History){0};
}

const HistoryEntry *history_find(const History *history, int index) {
    for (int i = history->count - 1; i >= 0; i--)
        if (history->entries[i].index == index)
            return &history->entries[i];
    return NULL;
}

bool history_game(const History *history, const HistoryEntry *entry, Record *game, Error *error) {
    Text text = {0};
    bool read = !entry->filed || file_read_part(history->path.text, entry->offset, entry->length,
                                                &text, error) == READ_OK;
    Span rest = entry->filed ? text_span(&text)
                             : span_skip(text_span(&history->unfiled), (size_t)entry->offset);
    HistoryLine line;
    read = read &&
           ((history_line_next(&rest, &line) && same_game(&line.result, &entry->result)) ||
            error_set(error, _("the history has changed"))) &&
           history_line_game(&line, game, error);
    text_free(&text);
    return read || error_prefix(error, _("cannot read game %d of the history: "), entry->index);
}

/* Reads at least `size` bytes of the file's end, and enough to hold the last whole entry. */
static bool read_tail(const char *path, size_t size, Text *tail, int *last_index, Error *error) {
    for (*last_index = 0;; size *= 4) {
        if (file_read_part(path, -(int64_t)size, size, tail, error) == READ_FAILED)
            return false;
        HistoryLine line;
        for (Span rest = text_span(tail); history_line_next(&rest, &line);)
            *last_index = line.index;
        if (*last_index || tail->length < size)
            return true;
    }
}

static bool holds(Span text, const Result *result) {
    for (HistoryLine line; history_line_next(&text, &line);)
        if (same_game(&line.result, result) && line.result.rating.known == result->rating.known)
            return true;
    return false;
}

bool history_file(const char *path, Span unfiled, Error *error) {
    /* Nothing else is appended while an entry is unfiled, so it is in the tail or nowhere. */
    Text tail = {0}, added = {0};
    int index;
    bool done = read_tail(path, TAIL_BYTES + 2 * unfiled.length, &tail, &index, error);
    if (tail.length > 0 && tail.bytes[tail.length - 1] != '\n')
        text_add(&added, "\n");
    for (HistoryLine line; history_line_next(&unfiled, &line);)
        if (!holds(text_span(&tail), &line.result))
            history_line_renumber(&line, index += !line.result.rating.known, &added);
    done = done && (added.length == 0 || file_append(path, text_span(&added), error));
    text_free(&tail);
    text_free(&added);
    return done;
}
