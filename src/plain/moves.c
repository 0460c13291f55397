#include "plain/moves.h"

#include "base/language.h"

#include <string.h>

/* Plays the words in turn, up to the first that is refused, which it leaves in `word`. */
static bool play_standard(Game *trial, Reading reading, Span line, MoveList *moves, Span *word,
                          Error *error) {
    while (span_next_word(&line, word)) {
        if (game_is_won(trial) && standard_is_move(*word))
            continue;
        Move move;
        View view = game_view(trial, trial->record.played);
        if (!standard_parse(&trial->record.variant, &view.board, *word, reading.notation, &move,
                            error))
            return false;
        const char *refusal = game_play(trial, move, reading.autoplay);
        if (refusal)
            return error_set(error, "%s", refusal);
        move_list_add(moves, move);
    }
    return true;
}

/* A solution may run over many lines, so this reads the moves already made again too. */
static bool would_work(const Game *game, Reading reading, Span line) {
    const Record *record = &game->record;
    Text words = {0};
    for (int i = 0; i < record->played; i++)
        if (!record->moves.items[i].automatic)
            text_addf(&words, "%s ",
                      standard_format_piles(record->variant.rules, record->moves.items[i]).text);
    text_add_span(&words, line);
    Record dealt = record_dealt_again(record);
    Game trial = {0};
    MoveList moves = {0};
    game_open(&trial, &dealt);
    bool works =
        play_standard(&trial, reading, text_span(&words), &moves, &(Span){0}, &(Error){""});
    game_free(&trial);
    move_list_free(&moves);
    text_free(&words);
    return works;
}

/* Names the flags with which the refused line would have been played, if there are any. */
static void advise(const Game *game, Reading reading, Span line, Error *error) {
    bool runs = reading.notation == NOTATION_RUNS;
    Notation other = runs ? NOTATION_STANDARD : NOTATION_RUNS;
    const char *flags = NULL;
    if (would_work(game, reading, line))
        return; /* only because the counts of earlier moves were dropped */
    if (reading.autoplay && would_work(game, (Reading){reading.notation, false}, line))
        flags = "--no-autoplay";
    else if (would_work(game, (Reading){other, reading.autoplay}, line))
        flags = runs ? "--notation=standard" : "--notation=runs";
    else if (reading.autoplay && would_work(game, (Reading){other, false}, line))
        flags = runs ? "--no-autoplay --notation=standard" : "--no-autoplay --notation=runs";
    if (flags)
        /* TRANSLATORS: Why a move was refused, and then one or two flags. */
        error_set(error, _("%s; these moves need %s"), error->message, flags);
}

static bool read_standard(const Game *game, Reading reading, Span line, MoveList *moves,
                          Error *error) {
    Game trial = {0};
    game_open(&trial, &game->record);
    Span word;
    bool valid = play_standard(&trial, reading, line, moves, &word, error);
    game_free(&trial);
    if (valid)
        return true;
    advise(game, reading, line, error);
    if (moves->count == 0)
        return error_prefix(error, _("cannot play '%s': "), excerpt_of(word).text);
    return error_prefix(error, _("played none of the line, because of its move %d, '%s': "),
                        moves->count + 1, excerpt_of(word).text);
}

static bool read_own(const Game *game, Span word, MoveList *moves, Error *error) {
    Move move;
    View view = game_view(game, game->record.played);
    if (!notation_parse(&game->record.variant, &view.board, word, &move, error))
        return false;
    move_list_add(moves, move);
    return true;
}

bool moves_read(const Game *game, Reading reading, Span line, MoveList *moves, Error *error) {
    /* People put spaces round the signs: "3 - 5", "6H + 7C". */
    Text joined = {0};
    for (Span rest = line, word; span_next_word(&rest, &word);)
        text_add_span(&joined, word);
    Span rest = line, first, word = span_is(line, "draw") ? span_of("d") : text_span(&joined);
    span_next_word(&rest, &first);
    bool standard =
        standard_is_possible(game->record.variant.rules) && !memchr(line.start, '-', line.length);
    bool valid;
    if (standard && (standard_is_move(first) || standard_is_move(word)))
        valid = read_standard(game, reading, standard_is_move(first) ? line : word, moves, error);
    else
        valid = read_own(game, word, moves, error) ||
                error_prefix(error, _("cannot play '%s': "), excerpt_of(line).text);
    text_free(&joined);
    return valid;
}
