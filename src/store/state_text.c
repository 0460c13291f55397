#include "store/state_text.h"

#include "base/language.h"
#include "engine/games/list.h"
#include "engine/record_text.h"
#include "store/history_line.h"

#include <ctype.h>
#include <string.h>

enum { FORMAT_VERSION = 2, LONGEST_OLD_RUN = 10000 };

static const char *const SLOT_PREFIXES[SLOT_COUNT] = {"", "daily-"};

typedef struct {
    State *state;
    Section *section; /* NULL among the settings */
    SaveSlot slot;
    Text opened;          /* the headings so far */
    int64_t run_end, run; /* version 1 has these in place of a calendar */
    bool skipping;        /* in a section that is unknown or repeated */
    bool carrying;        /* in a section that is kept whole */
    RecordReader game;
    bool damaged;
    Error *first_fault;
} Parser;

static void note_fault(Parser *parser, const Error *fault) {
    if (!parser->damaged)
        *parser->first_fault = *fault;
    parser->damaged = true;
}

/* A game goes to the slot that it belongs in, since version 1 has one section for either kind. */
static void place_game(Parser *parser) {
    Section *section = parser->section;
    Record game;
    Error fault;
    if (!record_reader_finish(&parser->game, &game, &fault))
        note_fault(parser, &fault);
    if (!record_exists(&game))
        return;
    SaveSlot slot = slot_of(&game);
    if (record_exists(&section->games[slot])) {
        error_set(&fault, _("%s has two games of one kind"), section->variant.id);
        note_fault(parser, &fault);
        record_free(&game);
        return;
    }
    section->games[slot] = game;
    if (slot == SLOT_DAILY && parser->slot == SLOT_USUAL)
        section->resume_daily = TOGGLE_ON;
}

static void close_section(Parser *parser) {
    if (!parser->section)
        return;
    place_game(parser);
    int64_t run = parser->run < LONGEST_OLD_RUN ? parser->run : LONGEST_OLD_RUN;
    for (int64_t day = parser->run_end - run + 1; day <= parser->run_end; day++)
        if (day > 0)
            calendar_mark(&parser->section->calendar, (DayMark){(int)day, DAY_WON, 1});
    parser->run = 0;
    parser->run_end = 0;
    Error fault;
    if (!stats_reconcile(&parser->section->stats)) {
        error_set(&fault, _("the statistics of %s do not add up"), parser->section->variant.id);
        note_fault(parser, &fault);
    }
    parser->section = NULL;
}

static bool is_id(Span word) {
    for (size_t i = 0; i < word.length; i++)
        if (!isalnum((unsigned char)word.start[i]) && word.start[i] != '-' && word.start[i] != '_')
            return false;
    return word.length > 0;
}

static bool carry(Parser *parser, Span line) {
    text_add_span(&parser->state->absent_games, line);
    text_add(&parser->state->absent_games, "\n");
    return true;
}

static bool open_section(Parser *parser, Span line, Error *fault) {
    close_section(parser);
    Span id = span_skip(line, 1), after;
    bool closed = span_split(id, ']', &id, &after);
    id = span_trim(id);
    Span variant_id = id;
    parser->slot =
        span_take_prefix(&variant_id, SLOT_PREFIXES[SLOT_DAILY]) ? SLOT_DAILY : SLOT_USUAL;
    Variant variant = variant_by_id(variant_id);
    parser->carrying = !variant.rules && closed && is_id(id);
    if (parser->carrying) {
        text_add(&parser->state->absent_games, "\n");
        return carry(parser, line);
    }
    Phrase heading = phrase_of("[%s%s]", SLOT_PREFIXES[parser->slot], variant.id);
    parser->skipping = !variant.rules || strstr(text_string(&parser->opened), heading.text);
    if (parser->skipping)
        return error_set(fault,
                         variant.rules ? _("repeated variant '%s'") : _("unknown variant '%s'"),
                         excerpt_of(id).text);
    text_add(&parser->opened, heading.text);
    parser->section = state_section(parser->state, &variant);
    parser->game.record.variant = variant;
    return true;
}

/* The line has the latest last. Games that are not there now are passed over. */
static void read_recent(State *state, Span ids) {
    for (Span id; span_next_word(&ids, &id);)
        if (variant_by_id(id).rules)
            state_note_recent(state, variant_by_id(id));
}

static bool refuse_value(Span key, Span value, Error *fault) {
    return error_set(fault, _("'%s' is no value for %s"), excerpt_of(value).text,
                     excerpt_of(key).text);
}

static bool read_top_line(State *state, Span key, Span value, Error *fault) {
    HistoryLine entry;
    if (span_is(key, "unfiled")) {
        if (!history_line_next(&value, &entry))
            return error_set(fault, _("a game for the history is not whole"));
        text_add_span(&state->unfiled, entry.whole);
        text_add(&state->unfiled, "\n");
        return true;
    }
    if (span_is(key, "recent")) {
        read_recent(state, value);
        return true;
    }
    if (span_is(key, "reminded"))
        return date_parse(value, &state->reminded) || refuse_value(key, value, fault);
    return (span_is(key, "variant") && !variant_by_id(value).rules) ||
           settings_set(&state->settings, key, value, fault);
}

/* For the keys of a section that are not its game's. `*known` tells if this is one. */
static bool read_field(Parser *parser, Span key, Span value, bool *known, Error *fault) {
    Section *section = parser->section;
    bool valid, yes = false;
    *known = true;
    if (stats_knows(key))
        return stats_set(&section->stats, key, value, fault);
    if (span_is(key, "days"))
        return calendar_read(&section->calendar, value, fault);
    if (span_is(key, "stars"))
        return calendar_read_stars(&section->calendar, value, fault);
    if (span_is(key, "daily-last")) {
        valid = span_to_number(value, 0, LAST_DAY, &parser->run_end);
    } else if (span_is(key, "daily-run")) {
        valid = span_to_number(value, 0, INT64_MAX, &parser->run);
    } else if (span_is(key, "resume")) {
        valid = span_to_bool(value, &yes);
        section->resume_daily = yes ? TOGGLE_ON : TOGGLE_UNSET;
    } else {
        return *known = false;
    }
    return valid || refuse_value(key, value, fault);
}

static bool is_for_absent_game(Span key) {
    return span_take_prefix(&key, "autoplay-") && !games_find(key);
}

static bool read_line(Parser *parser, Span line, int number, Error *fault) {
    Span value = line, key;
    span_next_word(&value, &key);
    value = span_trim(value);
    bool valid = true, known = true;
    if (line.start[0] == '[')
        valid = open_section(parser, line, fault);
    else if (parser->carrying || (!parser->section && !parser->skipping && is_for_absent_game(key)))
        carry(parser, line);
    else if (parser->section)
        valid = read_field(parser, key, value, &known, fault);
    else if (!parser->skipping)
        valid = read_top_line(parser->state, key, value, fault);
    if (known)
        return valid || error_prefix(fault, _("line %d: "), number);
    return record_reader_line(&parser->game, line, number, fault);
}

StateCondition state_parse(Span text, State *state, Error *error) {
    Parser parser = {.state = state, .first_fault = error};
    LineReader lines = {text, 0};
    Span line;
    Error fault;
    int64_t version = 0;
    if (lines_next(&lines, &line) && span_take_prefix(&line, "solitaire"))
        span_take_field(&line, "state", INT64_MAX, &version);
    if (version > FORMAT_VERSION)
        return STATE_NEWER;
    if (version == 0) {
        error_set(&fault, _("its heading is missing"));
        note_fault(&parser, &fault);
        lines = (LineReader){text, 0};
    }

    bool ended = false;
    while (lines_next(&lines, &line)) {
        ended = span_is(line, "end");
        if (!ended && !read_line(&parser, line, lines.number, &fault))
            note_fault(&parser, &fault);
    }
    close_section(&parser);
    text_free(&parser.opened);
    if (!ended) {
        error_set(&fault, _("its last line is not 'end'"));
        note_fault(&parser, &fault);
    }
    return parser.damaged ? STATE_DAMAGED : STATE_WHOLE;
}

static void format_slot(const Section *section, SaveSlot slot, Text *out) {
    const Record *game = &section->games[slot];
    Text lines = {0};
    if (slot == SLOT_USUAL) {
        stats_format(&section->stats, &lines);
    } else {
        calendar_format(&section->calendar, &lines);
        text_add(&lines, section->resume_daily == TOGGLE_ON ? "resume yes\n" : "");
    }
    if (record_exists(game))
        record_format_lines(game, &lines);
    if (lines.length > 0)
        text_addf(out, "\n[%s%s]\n", SLOT_PREFIXES[slot], section->variant.id);
    text_add_span(out, text_span(&lines));
    text_free(&lines);
}

void state_format(const State *state, Text *out) {
    text_addf(out, "solitaire state %d\n", FORMAT_VERSION);
    settings_format(&state->settings, out);
    for (int i = state->recent_count; i-- > 0;)
        text_addf(out, "%s %s%s", i + 1 == state->recent_count ? "recent" : "", state->recent[i].id,
                  i == 0 ? "\n" : "");
    if (state->reminded)
        text_addf(out, "reminded %s\n", date_text(state->reminded).text);
    for (Span rest = text_span(&state->unfiled), line; span_split(rest, '\n', &line, &rest);)
        text_addf(out, "unfiled %.*s\n", (int)line.length, line.start);
    text_add_span(out, text_span(&state->absent_games));
    for (int i = 0; i < state->section_count; i++)
        for (SaveSlot slot = 0; slot < SLOT_COUNT; slot++)
            format_slot(&state->sections[i], slot, out);
    text_add(out, "\nend\n");
}
