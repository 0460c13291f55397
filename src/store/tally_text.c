#include "store/tally_text.h"

#include "store/date.h"

static uint32_t hash_of(const Record *game) {
    uint64_t hash = mix64((uint64_t)game->id);
    hash = mix64(hash + (uint64_t)game->elapsed_ms);
    hash = mix64(hash + (uint64_t)game->played);
    return (uint32_t)mix64(hash + (uint64_t)game->moves.count);
}

void tally_format(const Record *game, Text *out) {
    const GameTally *tally = &game->tally;
    if (!tally->known && game->level <= LEVEL_ANY && !game->begun && !game->untimed)
        return;
    text_addf(out, "tally %lu", (unsigned long)hash_of(game));
    if (game->level > LEVEL_ANY)
        text_addf(out, " %s", LEVEL_NAMES[game->level]);
    if (game->untimed)
        text_add(out, " untimed");
    if (game->begun)
        text_addf(out, " begun %d", game->begun);
    if (tally->known)
        text_addf(out, " undos %d", tally->undos);
    for (int i = 0; tally->known && i < tally->hints; i++)
        text_addf(out, "%s %lu", i ? "" : " hinted", (unsigned long)tally->hinted[i]);
    text_add(out, "\n");
}

/* A number belongs to the last word before it. */
static void read_number(Span key, int64_t number, Record *game) {
    if (span_is(key, "begun") && number <= LAST_DAY) {
        game->begun = (int)number;
    } else if (span_is(key, "undos") && number < INT32_MAX / 2) {
        game->tally.known = true;
        game->tally.undos = (int)number;
    } else if (span_is(key, "hinted") && game->tally.hints < MAX_GAME_MOVES) {
        tally_add_hint(&game->tally, (uint32_t)number);
    }
}

void tally_read(Span words, Record *game) {
    Span word, key = span_of("");
    int64_t number;
    if (!span_next_word(&words, &word) || !span_to_number(word, 0, UINT32_MAX, &number) ||
        number != hash_of(game))
        return;
    while (span_next_word(&words, &word)) {
        if (span_to_number(word, 0, UINT32_MAX, &number)) {
            read_number(key, number, game);
            continue;
        }
        key = word;
        game->untimed |= span_is(word, "untimed");
        for (Level level = LEVEL_EASY; level < LEVEL_COUNT; level++)
            if (span_is(word, LEVEL_NAMES[level]))
                game->level = level;
    }
}
