#include "store/state.h"

#include "base/memory.h"
#include "engine/record_text.h"

#include <stdlib.h>

enum { FORMAT_VERSION = 2 };

typedef struct {
    State *state;
    Section *section; /* NULL among the settings */
    bool skipping;    /* in a section that is unknown or repeated */
    bool carries;     /* the version is one whose unknown parts are kept */
    bool carrying;    /* in a section that is kept whole */
    RecordReader game;
    bool damaged;
    Error *first_fault;
} Parser;

const Section *state_find(const State *state, const Variant *variant) {
    static const Section EMPTY;
    for (int i = 0; i < state->section_count; i++)
        if (variant_equal(&state->sections[i].variant, variant))
            return &state->sections[i];
    return &EMPTY;
}

Section *state_section(State *state, const Variant *variant) {
    const Section *found = state_find(state, variant);
    if (found->variant.rules)
        return &state->sections[found - state->sections];
    Section added = {.variant = *variant};
    state->sections =
        memory_resize(state->sections, (size_t)state->section_count + 1, sizeof added);
    state->sections[state->section_count] = added;
    return &state->sections[state->section_count++];
}

void state_copy(State *copy, const State *state) {
    copy->settings = state->settings;
    text_add_span(&copy->unknown_settings, text_span(&state->unknown_settings));
    text_add_span(&copy->unknown_sections, text_span(&state->unknown_sections));
    for (int i = 0; i < state->section_count; i++) {
        const Section *from = &state->sections[i];
        Section *to = state_section(copy, &from->variant);
        record_copy(&to->game, &from->game);
        to->stats = from->stats;
        text_add_span(&to->unknown_lines, text_span(&from->unknown_lines));
    }
}

static void note_fault(Parser *parser, const Error *fault) {
    if (!parser->damaged)
        *parser->first_fault = *fault;
    parser->damaged = true;
}

static void close_section(Parser *parser) {
    if (!parser->section)
        return;
    Error fault;

    if (!record_reader_finish(&parser->game, &parser->section->game, &fault))
        note_fault(parser, &fault);
    if (!stats_reconcile(&parser->section->stats)) {
        error_set(&fault, "the statistics of %s do not add up", parser->section->variant.id);
        note_fault(parser, &fault);
    }
    parser->section = NULL;
}

/* A key or an id starts with three letters, as no card and no move does. Anything else is damage.
 */
static bool is_name(Span word) {
    for (size_t i = 0; i < word.length; i++) {
        int letter = word.start[i] | ('a' - 'A');
        bool digit = word.start[i] >= '0' && word.start[i] <= '9';
        if ((letter < 'a' || letter > 'z') && (i < 3 || !(digit || word.start[i] == '-')))
            return false;
    }
    return word.length >= 3;
}

static bool carry(Text *unknown, Span line) {
    text_add_span(unknown, line);
    text_add(unknown, "\n");
    return true;
}

static bool open_section(Parser *parser, Span line, Error *fault) {
    close_section(parser);
    Span id = span_skip(line, 1), after;
    bool closed = span_split(id, ']', &id, &after);
    id = span_trim(id);
    Variant variant = variant_by_id(id);
    parser->carrying = parser->carries && !variant.rules && closed && is_name(id);
    if (parser->carrying) {
        text_add(&parser->state->unknown_sections, "\n");
        return carry(&parser->state->unknown_sections, line);
    }
    parser->skipping = !variant.rules || state_find(parser->state, &variant)->variant.rules;
    if (parser->skipping)
        return error_set(fault, "%s variant '%s'", variant.rules ? "repeated" : "unknown",
                         excerpt_of(id).text);
    parser->section = state_section(parser->state, &variant);
    parser->game.record.variant = variant;
    return true;
}

/* Where a line that is a later release's is kept, or NULL if it is no such line. */
static Text *keeper_of(const Parser *parser, Span key, Span value) {
    if (parser->carrying)
        return &parser->state->unknown_sections;
    if (!parser->carries || parser->skipping || !is_name(key))
        return NULL;
    if (parser->section)
        return stats_knows(key) || record_reader_knows(key) ? NULL
                                                            : &parser->section->unknown_lines;
    bool known = span_is(key, "variant") ? variant_by_id(value).rules || !is_name(value)
                                         : settings_knows(key);
    return known ? NULL : &parser->state->unknown_settings;
}

static bool read_line(Parser *parser, Span line, int number, Error *fault) {
    Span value = line, key;
    span_next_word(&value, &key);
    value = span_trim(value);
    Text *keeper = keeper_of(parser, key, value);
    bool valid = true;
    if (line.start[0] == '[')
        valid = open_section(parser, line, fault);
    else if (keeper)
        carry(keeper, line);
    else if (parser->section && stats_knows(key))
        valid = stats_set(&parser->section->stats, key, value, fault);
    else if (parser->section)
        return record_reader_line(&parser->game, line, number, fault);
    else if (!parser->skipping)
        valid = settings_set(&parser->state->settings, key, value, fault);
    return valid || error_prefix(fault, "line %d: ", number);
}

/* 0 if the line is no heading. */
static int64_t heading_version(Span line) {
    Span word;
    int64_t version = 0;
    if (span_next_word(&line, &word) && span_is(word, "solitaire") &&
        span_next_word(&line, &word) && span_is(word, "state") && span_next_word(&line, &word))
        span_to_number(word, 1, INT64_MAX, &version);
    return version;
}

StateCondition state_parse(Span text, State *state, Error *error) {
    Parser parser = {.state = state, .first_fault = error};
    LineReader lines = {text, 0};
    Span line;
    Error fault;
    int64_t version = lines_next(&lines, &line) ? heading_version(line) : 0;
    if (version > FORMAT_VERSION)
        return STATE_NEWER;
    parser.carries = version != 1;
    if (version == 0) {
        error_set(&fault, "its heading is missing");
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
    if (!ended) {
        error_set(&fault, "its last line is not 'end'");
        note_fault(&parser, &fault);
    }
    return parser.damaged ? STATE_DAMAGED : STATE_WHOLE;
}

void state_format(const State *state, Text *out) {
    text_addf(out, "solitaire state %d\n", FORMAT_VERSION);
    /* First, so that our choice of variant wins over one that we do not know. */
    text_add_span(out, text_span(&state->unknown_settings));
    settings_format(&state->settings, out);
    for (int i = 0; i < state->section_count; i++) {
        const Section *section = &state->sections[i];
        if (!record_exists(&section->game) && !section->stats.played &&
            !section->unknown_lines.length)
            continue;
        text_addf(out, "\n[%s]\n", section->variant.id);
        stats_format(&section->stats, out);
        text_add_span(out, text_span(&section->unknown_lines));
        if (record_exists(&section->game))
            record_format_lines(&section->game, out);
    }
    text_add_span(out, text_span(&state->unknown_sections));
    text_add(out, "\nend\n");
}

void state_free(State *state) {
    for (int i = 0; i < state->section_count; i++) {
        record_free(&state->sections[i].game);
        text_free(&state->sections[i].unknown_lines);
    }
    free(state->sections);
    text_free(&state->unknown_settings);
    text_free(&state->unknown_sections);
    *state = (State){0};
}
