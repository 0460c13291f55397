#include "engine/record_text.h"

#include "base/language.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "engine/games/list.h"
#include "engine/notation.h"
#include "engine/play.h"
#include "engine/position_text.h"

#include <inttypes.h>
#include <string.h>

/* Only a position needs the second version. */
enum { DEAL_VERSION = 1, POSITION_VERSION = 2 };
enum { LINE_WIDTH = 70, CARDS_PER_LINE = 20, HINTS_PER_LINE = 5 };

static const int64_t MAX_ELAPSED_MS = 1000LL * INT32_MAX;

static const char *const LIST_NAMES[] = {[LIST_CARDS] = "cards", "position", "moves", "redo"};

static bool deal_cards(RecordReader *reader, Error *error) {
    Record *record = &reader->record;
    Deal listed = record->deal;
    if ((reader->cards_line || !listed.cards[0]) &&
        !(reader->position ? position_read : deal_parse)(
            &record->variant, text_span(&reader->cards), &listed, error)) {
        reader->spoiled = true;
        return error_prefix(error, "%s",
                            reader->position ? _("in the position that starts there, ") : "");
    }
    /* Someone who edits the cards rarely edits the number or the code. */
    if (!deal_equal(&listed, &record->deal))
        record->deal = listed;
    reader->board = deal_board(&record->variant, &record->deal);
    reader->dealt = true;
    return true;
}

static bool read_cards(RecordReader *reader, Span words, int number, Error *error) {
    if (reader->dealt)
        return error_set(error, _("the cards must come before the moves"));
    if (!reader->cards_line)
        reader->cards_line = number;
    if (reader->list == LIST_CARDS)
        return deal_gather(words, &reader->cards, error);
    reader->position = true;
    text_add_span(&reader->cards, words);
    text_add(&reader->cards, "\n");
    return true;
}

static bool read_move(RecordReader *reader, Span word, Error *error) {
    Record *record = &reader->record;
    if (record->moves.count == MAX_GAME_MOVES)
        return error_set(error, _("a game may have at most %d moves"), MAX_GAME_MOVES);
    bool automatic = word.start[word.length - 1] == '*';
    word.length -= automatic;
    Move move;
    if (!notation_parse(&record->variant, &reader->board, word, &move, error))
        return error_prefix(error, _("move %d, '%s': "), record->moves.count + 1,
                            excerpt_of(word).text);
    move.automatic = automatic && record->moves.count > 0;
    play_apply(&record->variant, &reader->board, move);
    move_list_add(&record->moves, move);
    record->played += !reader->redoing;
    record->started = true;
    return true;
}

static bool read_moves(RecordReader *reader, Span words, Error *error) {
    for (Span word; !reader->spoiled && span_next_word(&words, &word);) {
        if (!read_move(reader, word, error)) {
            reader->spoiled = true; /* later moves belong to a position that we do not have */
            return false;
        }
    }
    return true;
}

/* A number belongs to the last word before it. */
static void read_tally(Span words, Record *record) {
    Span key = span_of("");
    int64_t number;
    for (Span word; span_next_word(&words, &word);) {
        if (!span_to_number(word, 0, UINT32_MAX, &number)) {
            key = word;
        } else if (span_is(key, "begun") && number <= LAST_DAY) {
            record->begun = (int)number;
        } else if (span_is(key, "accuracy") && number <= 100) {
            record->rating = (Rating){true, (int)number};
        } else if (span_is(key, "undos") && number < INT32_MAX / 2) {
            record->tally.known = true;
            record->tally.undos = (int)number;
        } else if (span_is(key, "hinted") && record->tally.hints < MAX_TALLIED_HINTS) {
            tally_add_hint(&record->tally, (uint32_t)number);
        }
        record->tally.advised |= span_is(word, "advised");
        record->untimed |= span_is(word, "untimed");
        int level = span_among(word, LEVEL_NAMES, LEVEL_COUNT);
        record->level = level >= LEVEL_EASY ? (Level)level : record->level;
    }
}

/* `*known` tells an unknown key from a bad value. */
static bool read_field(RecordReader *reader, Span key, Span value, bool *known) {
    Record *record = &reader->record;
    int64_t number;
    *known = true;
    if (span_is(key, "tally")) {
        read_tally(value, record);
        return true;
    }
    if (span_is(key, "id"))
        return span_to_number(value, 0, INT64_MAX, &record->id);
    if (span_is(key, "milliseconds"))
        return span_to_number(value, 0, MAX_ELAPSED_MS, &record->elapsed_ms);
    if (span_is(key, "started"))
        return span_to_bool(value, &record->started);
    if (span_is(key, "helped"))
        return span_to_bool(value, &record->helped);
    if (span_is(key, "number") || span_is(key, "code"))
        return value.length > 0 && !reader->dealt &&
               deal_parse_name(&record->variant, value, &record->deal, &(Error){""});
    *known = span_is(key, "daily");
    if (!*known || !span_to_number(value, 1, LAST_DAY, &number))
        return false;
    record->day = (int)number;
    return true;
}

static bool read_line(RecordReader *reader, Span line, int *number, Error *error) {
    Span words = line, key;
    span_next_word(&words, &key);
    bool known;
    if (read_field(reader, key, span_trim(words), &known))
        return true;
    if (known)
        return error_set(error, _("'%s' is not valid here"), excerpt_of(line).text);
    int list = span_among(key, LIST_NAMES, COUNT_OF(LIST_NAMES));
    if (list >= 0)
        reader->list = (RecordList)list;
    else if (reader->list != LIST_NONE)
        words = line;
    else
        return error_set(error, _("unknown word '%s'"), excerpt_of(key).text);

    if (reader->list == LIST_CARDS || reader->list == LIST_POSITION)
        return read_cards(reader, words, *number, error);
    if (!reader->dealt && !reader->spoiled && !deal_cards(reader, error)) {
        *number = reader->cards_line ? reader->cards_line : *number;
        return false;
    }
    if (reader->list == LIST_MOVES && reader->redoing)
        return error_set(error, _("the moves must come before the redo list"));
    reader->redoing = reader->list == LIST_REDO;
    return read_moves(reader, words, error);
}

bool record_reader_line(RecordReader *reader, Span line, int number, Error *error) {
    return read_line(reader, line, &number, error) || error_prefix(error, _("line %d: "), number);
}

bool record_reader_finish(RecordReader *reader, Record *record, Error *error) {
    bool waiting =
        !reader->dealt && !reader->spoiled && (reader->cards_line || reader->record.deal.cards[0]);
    bool valid = !waiting || deal_cards(reader, error) ||
                 error_prefix(error, _("line %d: "), reader->cards_line);
    if (!reader->dealt)
        record_free(&reader->record);
    *record = reader->record;
    record->started |= record->moves.count > 0;
    text_free(&reader->cards);
    *reader = (RecordReader){0};
    return valid;
}

/* Lines stay short enough that mail programs leave them alone. */
static void format_moves(const Record *record, const char *key, int first, int end, Board *board,
                         Text *out) {
    size_t line_start = out->length;
    text_add(out, key);
    for (int i = first; i < end; i++) {
        Move move = record->moves.items[i];
        MoveText word = notation_format(&record->variant, board, move);
        if (out->length - line_start + strlen(word.text) > LINE_WIDTH) {
            line_start = out->length + 1;
            text_add(out, "\n     ");
        }
        text_add(out, " ");
        text_add(out, word.text);
        text_add(out, move.automatic ? "*" : "");
        play_apply(&record->variant, board, move);
    }
    text_add(out, "\n");
}

static void format_cards(const Record *record, Text *out) {
    int size = record->variant.rules->deck_size;
    for (int first = 0; first < size; first += CARDS_PER_LINE) {
        text_add(out, first ? "      " : "cards ");
        deal_format(&record->deal, first, min_int(CARDS_PER_LINE, size - first), out);
        text_add(out, "\n");
    }
}

static void format_tally(const Record *record, Text *out) {
    const GameTally *tally = &record->tally;
    if (!tally->known && record->level <= LEVEL_ANY && !record->begun && !record->untimed &&
        !record->rating.known)
        return;
    text_add(out, "tally");
    if (record->level > LEVEL_ANY)
        text_addf(out, " %s", LEVEL_NAMES[record->level]);
    if (record->untimed)
        text_add(out, " untimed");
    if (tally->known && tally->advised)
        text_add(out, " advised");
    if (record->rating.known)
        text_addf(out, " accuracy %d", record->rating.accuracy);
    if (record->begun)
        text_addf(out, " begun %d", record->begun);
    if (tally->known)
        text_addf(out, " undos %d", tally->undos);
    for (int i = 0; tally->known && i < tally->hints; i++)
        text_addf(out, "%s %" PRIu32, i % HINTS_PER_LINE ? "" : "\ntally hinted", tally->hinted[i]);
    text_add(out, "\n");
}

void record_format_lines(const Record *record, Text *out) {
    const Deal *deal = &record->deal;
    if (record->id)
        text_addf(out, "id %" PRId64 "\n", record->id);
    if (deal->number || deal->code)
        text_addf(out, "%s %s\n", deal->code ? "code" : "number", deal_name(deal).text);
    if (record->day)
        text_addf(out, "daily %d\n", record->day);
    format_tally(record, out);
    text_addf(out, "milliseconds %" PRId64 "\n", record->elapsed_ms);
    if (record->started && record->moves.count == 0)
        text_add(out, "started yes\n");
    if (record->helped)
        text_add(out, "helped yes\n");
    Board board = deal_board(&record->variant, &record->deal);
    if (deal_is_position(&record->deal))
        position_format(&record->variant, &board, "position ", out);
    else
        format_cards(record, out);
    format_moves(record, "moves", 0, record->played, &board, out);
    if (record->played < record->moves.count)
        format_moves(record, "redo", record->played, record->moves.count, &board, out);
}

void record_export(const Record *record, Text *out) {
    Record copy = *record;
    copy.id = 0;
    copy.rating.known = false;
    text_addf(out, "solitaire game %d\nvariant %s\n",
              deal_is_position(&record->deal) ? POSITION_VERSION : DEAL_VERSION,
              record->variant.id);
    record_format_lines(&copy, out);
}

static bool read_heading(LineReader *lines, Variant *variant, Error *error) {
    Span line, word;
    int64_t version;
    if (!lines_next(lines, &line))
        return error_set(error, _("there is no game in it"));
    if (!span_next_word(&line, &word) || !span_is(word, "solitaire") ||
        !span_next_word(&line, &word) || !span_is(word, "game") ||
        !span_to_number(span_trim(line), 1, INT64_MAX, &version))
        return error_set(error,
                         _("line %d: not a saved game, which starts with 'solitaire game 1'"),
                         lines->number);
    if (version > POSITION_VERSION)
        return error_set(error, _("line %d: this game is from a newer version of solitaire"),
                         lines->number);
    if (!lines_next(lines, &line) || !span_next_word(&line, &word) || !span_is(word, "variant"))
        return error_set(error, _("line %d: expected 'variant' and its name"), lines->number);
    *variant = variant_by_id(span_trim(line));
    error_set(error, _("line %d: unknown variant '%s'"), lines->number,
              excerpt_of(span_trim(line)).text);
    return variant->rules || games_explain_unknown(span_trim(line), error);
}

bool record_is_export(Span text) {
    Span line;
    return !lines_next(&(LineReader){text, 0}, &line) || span_take_prefix(&line, "solitaire");
}

/* Release 1.0 exported a code, or a very long number, as a comment after the variant. */
static void read_name_in_comment(Span rest, Record *record) {
    Span name;
    rest = span_trim(rest);
    if ((span_take_prefix(&rest, "# number") || span_take_prefix(&rest, "# code")) &&
        span_next_word(&rest, &name))
        deal_parse_name(&record->variant, name, &record->deal, &(Error){""});
}

bool record_import(Span text, Record *record, Error *error) {
    LineReader lines = {text, 0};
    RecordReader reader = {0};
    bool valid = read_heading(&lines, &reader.record.variant, error);
    if (valid)
        read_name_in_comment(lines.rest, &reader.record);
    for (Span line; valid && lines_next(&lines, &line);)
        valid = record_reader_line(&reader, line, lines.number, error);
    Error later;
    valid &= record_reader_finish(&reader, record, valid ? error : &later);
    if (valid && !record_exists(record))
        valid = error_set(error, _("line %d: the game has no cards"), lines.number);
    if (!valid)
        record_free(record);
    return valid;
}
