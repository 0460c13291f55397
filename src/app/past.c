#include "app/past.h"

#include "base/language.h"

static const HistoryEntry *find(const History *history, Span typed, Error *error) {
    int64_t index = 0;
    const HistoryEntry *entry = NULL;
    if (history->last_index == 0)
        error_set(error, _("there is no game '%s' in the history"), excerpt_of(typed).text);
    else if (!span_to_number(span_trim(typed), 1, history->last_index, &index))
        error_set(error, _("the history has the games 1 to %d, and no '%s'"), history->last_index,
                  excerpt_of(typed).text);
    else if (!(entry = history_find(history, (int)index)))
        error_set(error, _("game %d is damaged, or from a newer version"), (int)index);
    return entry;
}

bool past_game(const Store *store, Span index, Record *game, Error *error) {
    History history;
    const HistoryEntry *entry;
    bool read = store_read_history(store, &history, error) &&
                (entry = find(&history, index, error)) &&
                history_game(&history, entry, game, error);
    history_free(&history);
    return read;
}
