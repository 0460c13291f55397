#include "store/history_line.h"

#include "base/language.h"
#include "base/numbers.h"
#include "engine/games/list.h"
#include "engine/record_text.h"

#include <inttypes.h>
#include <string.h>

static const char START[] = "game ", END[] = " check", OVERTURNS[] = " overturns,",
                  ADVISED[] = " advised,";

enum { CHECK_DIGITS = 10, USUAL_ENTRY_BYTES = 2048 };

/* `note` comes after the line's own. */
static void format(const HistoryLine *line, const char *note, Text *out) {
    const Result *result = &line->result;
    size_t start = out->length;
    text_addf(out, "%s%d %" PRId64 " %.*s %s", START, line->index, result->finished,
              (int)line->variant_id.length, line->variant_id.start, OUTCOME_NAMES[result->outcome]);
    text_addf(out, " %" PRId64 " %" PRId64 " %" PRId64 " %" PRId64 " %d;", result->moves,
              result->seconds, result->score, result->id, result->day);
    text_add_span(out, line->game);
    text_add_span(out, line->notes);
    text_addf(out, "%s%s", note, END);
    text_addf(out, "=%0*" PRIu32 "\n", CHECK_DIGITS,
              span_checksum(span_skip(text_span(out), start)));
}

void history_line_format(const Record *game, const Result *result, Text *out) {
    Text lines = {0}, joined = {0};
    /* The summary and the notes have the rest. */
    Record bare = {.variant = game->variant,
                   .deal = game->deal,
                   .moves = game->moves,
                   .played = game->played,
                   .elapsed_ms = game->elapsed_ms,
                   .started = game->started,
                   .helped = game->helped};
    record_format_lines(&bare, &lines);
    for (Span rest = text_span(&lines), line; span_split(rest, '\n', &line, &rest);) {
        bool goes_on = joined.length == 0 || line.start[0] == ' ';
        text_add(&joined, goes_on ? " " : "; ");
        text_add_span(&joined, span_trim(line));
    }
    text_add(&joined, ";");
    if (result->tallied)
        text_addf(&joined, " hints %d, undos %d,", result->hints, result->undos);
    text_add(&joined, result->advised ? ADVISED : "");
    format(&(HistoryLine){0, span_of(game->variant.id), *result, .game = text_span(&joined)}, "",
           out);
    text_free(&lines);
    text_free(&joined);
}

void history_line_rate(const Variant *variant, const Result *result, Text *out) {
    format(&(HistoryLine){.variant_id = span_of(variant->id), .result = *result},
           phrase_of(" accuracy %d,", result->rating.accuracy).text, out);
}

void history_line_overturn(Span text, Text *out) {
    HistoryLine line;
    if (history_line_next(&text, &line))
        format(&line, OVERTURNS, out);
}

void history_line_renumber(const HistoryLine *line, int index, Text *out) {
    HistoryLine numbered = *line;
    numbered.index = index;
    format(&numbered, "", out);
}

static bool take_number(Span *rest, char end, int64_t low, int64_t high, int64_t *number) {
    Span word;
    return span_split(*rest, end, &word, rest) && span_to_number(word, low, high, number);
}

static bool take_outcome(Span *rest, Outcome *outcome) {
    for (*outcome = OUTCOME_LOST; *outcome <= OUTCOME_HELPED; ++*outcome)
        if (span_take_prefix(rest, OUTCOME_NAMES[*outcome]))
            return span_take_prefix(rest, " ");
    return false;
}

/* Takes a note such as " hints 2," off the front of the notes, and gives its value or nothing. */
static Span take_note(Span *notes, const char *key) {
    Span value = span_of("");
    if (span_take_prefix(notes, key))
        span_split(*notes, ',', &value, notes);
    return value;
}

/* Parts the notes from the game, and reads the tally in them. */
static void read_notes(HistoryLine *line) {
    size_t length = line->game.length;
    while (length > 0 && line->game.start[length - 1] != ';')
        length--;
    line->notes = span_skip(line->game, length);
    line->game.length = length;
    Span rest = line->notes;
    take_note(&rest, " code "); /* as release 1.0 wrote it */
    int64_t hints = 0, undos = 0, accuracy = 0;
    bool rated = span_to_number(take_note(&rest, " accuracy "), 0, 100, &accuracy);
    line->result.rating = (Rating){rated, (int)accuracy};
    line->result.tallied = span_to_number(take_note(&rest, " hints "), 0, INT32_MAX, &hints) &&
                           span_to_number(take_note(&rest, " undos "), 0, INT32_MAX, &undos);
    line->result.hints = (int)hints;
    line->result.undos = (int)undos;
    line->result.advised = span_take_prefix(&rest, ADVISED);
    line->overturns_loss = span_take_prefix(&rest, OVERTURNS);
}

/* `text` starts with START. */
static bool read_entry(Span text, HistoryLine *line) {
    Span rest = span_skip(text, strlen(START)), digits;
    *line = (HistoryLine){0};
    Result *result = &line->result;
    int64_t index, day, check;
    if (!take_number(&rest, ' ', 0, INT32_MAX / 2, &index) ||
        !take_number(&rest, ' ', -INT64_MAX, INT64_MAX, &result->finished) ||
        !span_split(rest, ' ', &line->variant_id, &rest) ||
        !take_outcome(&rest, &result->outcome) ||
        !take_number(&rest, ' ', 0, INT64_MAX, &result->moves) ||
        !take_number(&rest, ' ', 0, INT64_MAX, &result->seconds) ||
        !take_number(&rest, ' ', -INT64_MAX, INT64_MAX, &result->score) ||
        !take_number(&rest, ' ', 0, INT64_MAX, &result->id) ||
        !take_number(&rest, ';', 0, LAST_DAY, &day) ||
        !span_split(rest, '=', &line->game, &digits) || line->game.length < strlen(END) ||
        digits.length < CHECK_DIGITS ||
        !span_to_number((Span){digits.start, CHECK_DIGITS}, 0, UINT32_MAX, &check))
        return false;
    size_t checked = (size_t)(digits.start - 1 - text.start);
    line->index = (int)index;
    result->day = (int)day;
    line->game.length -= strlen(END);
    read_notes(line);
    line->whole = (Span){text.start, checked + 1 + CHECK_DIGITS};
    return span_checksum((Span){text.start, checked}) == check;
}

/* How far it is to the next START with a digit after it, or else to the end. A variant's id may end
 * in "game" too, but a word follows that. */
static size_t distance_to_entry(Span text) {
    Span rest = text;
    for (const char *start;
         rest.length > 0 && (start = memmem(rest.start, rest.length, START, strlen(START)));) {
        rest = span_skip(rest, (size_t)(start - rest.start) + strlen(START));
        if (rest.length > 0 && *rest.start >= '0' && *rest.start <= '9')
            return (size_t)(start - text.start);
    }
    return text.length;
}

bool history_line_next(Span *rest, HistoryLine *line) {
    /* Line ends are not relied on, since damage may take those too. An entry's end is looked for
     * nearby, which is quick, and then up to the next entry's start. So a file of broken entries
     * takes time in proportion to its length. */
    *rest = span_skip(*rest, distance_to_entry(*rest));
    while (rest->length > 0) {
        Span entry = {rest->start,
                      rest->length < USUAL_ENTRY_BYTES ? rest->length : USUAL_ENTRY_BYTES};
        bool whole = read_entry(entry, line);
        if (!whole) {
            entry.length = 1 + distance_to_entry(span_skip(*rest, 1));
            whole = read_entry(entry, line);
        }
        *rest = span_skip(*rest, whole ? line->whole.length : entry.length);
        if (whole)
            return true;
    }
    return false;
}

bool history_line_game(const HistoryLine *line, Record *game, Error *error) {
    RecordReader reader = {.record = {.variant = variant_by_id(line->variant_id),
                                      .id = line->result.id,
                                      .day = line->result.day}};
    if (!record_exists(&reader.record))
        return error_set(error, _("unknown variant '%s'"), excerpt_of(line->variant_id).text);
    /* The history has the number of hints, but not their positions. */
    reader.record.tally =
        (GameTally){line->result.tallied, line->result.advised, .undos = line->result.undos};
    for (int i = 0; i < min_int(line->result.hints, MAX_TALLIED_HINTS); i++)
        tally_add_hint(&reader.record.tally, (uint32_t)i);
    bool valid = true;
    Span rest = line->game, part, notes = line->notes, code = take_note(&notes, " code ");
    if (code.length > 0)
        deal_parse_name(&reader.record.variant, code, &reader.record.deal, error);
    for (int number = 1; valid && span_split(rest, ';', &part, &rest); number++)
        valid = record_reader_line(&reader, span_trim(part), number, error);
    Error later;
    valid &= record_reader_finish(&reader, game, valid ? error : &later);
    if (valid && !record_exists(game))
        valid = error_set(error, _("the game has no cards"));
    if (!valid)
        record_free(game);
    return valid;
}
