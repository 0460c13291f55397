#include "plain/moves.h"

#include "engine/position_text.h"
#include "engine/standard_notation.h"

#include <string.h>

static bool has_automatic_move(const Game *game) {
    for (int i = 0; i < game->record.played; i++)
        if (game->record.moves.items[i].automatic)
            return true;
    return false;
}

static bool try_standard(Game *trial, bool autoplay, Span word, MoveList *moves, Error *error) {
    if (game_is_won(trial) && standard_is_move(word))
        return true;
    Move move;
    View view = game_view(trial, trial->record.played);
    if (standard_parse(&trial->record.variant, &view.board, word, &move, error)) {
        const char *refusal = game_play(trial, move, autoplay);
        move_list_add(moves, move);
        return !refusal || error_set(error, "%s", refusal);
    }
    if (autoplay && has_automatic_move(trial))
        error_set(error, "%s; a solver's moves need --no-autoplay", error->message);
    return false;
}

static bool read_standard(const Game *game, bool autoplay, Span line, MoveList *moves,
                          Error *error) {
    Game trial = {0};
    game_open(&trial, &game->record);
    bool valid = true;
    for (Span word; valid && span_next_word(&line, &word);) {
        int before = moves->count;
        valid = try_standard(&trial, autoplay, word, moves, error);
        if (!valid && before == 0)
            error_prefix(error, "cannot play '%s': ", excerpt_of(word).text);
        else if (!valid)
            error_prefix(error,
                         "played none of the line, because of its move %d, '%s': ", before + 1,
                         excerpt_of(word).text);
    }
    game_free(&trial);
    return valid;
}

static bool read_own(const Game *game, Span word, MoveList *moves, Error *error) {
    Move move;
    View view = game_view(game, game->record.played);
    if (!notation_parse(&game->record.variant, &view.board, word, &move, error))
        return false;
    move_list_add(moves, move);
    return true;
}

bool moves_read(const Game *game, bool autoplay, Span line, MoveList *moves, Error *error) {
    /* People put spaces round the signs: "3 - 5", "6H + 7C". */
    Text joined = {0};
    for (Span rest = line, word; span_next_word(&rest, &word);)
        text_add_span(&joined, word);
    Span rest = line, first, word = span_is(line, "draw") ? span_of("d") : text_span(&joined);
    span_next_word(&rest, &first);
    bool standard =
        position_is_possible(game->record.variant.rules) && !memchr(line.start, '-', line.length);
    bool valid;
    if (standard && (standard_is_move(first) || standard_is_move(word)))
        valid = read_standard(game, autoplay, standard_is_move(first) ? line : word, moves, error);
    else
        valid = read_own(game, word, moves, error) ||
                error_prefix(error, "cannot play '%s': ", excerpt_of(line).text);
    text_free(&joined);
    return valid;
}
