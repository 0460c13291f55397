#include "store/state.h"

#include "engine/record_text.h"

enum { FORMAT_VERSION = 1 };

typedef struct {
    State *state;
    const Variant *section; /* NULL among the settings */
    bool skipping;          /* in a section that is unknown or repeated */
    bool opened[VARIANT_COUNT];
    RecordReader game;
    bool damaged;
    Error *first_fault;
} Parser;

static void note_fault(Parser *parser, const Error *fault) {
    if (!parser->damaged)
        *parser->first_fault = *fault;
    parser->damaged = true;
}

static void close_section(Parser *parser) {
    if (!parser->section)
        return;
    Error fault;
    int index = variant_index(parser->section);
    if (!record_reader_finish(&parser->game, &parser->state->games[index], &fault))
        note_fault(parser, &fault);
    if (!stats_reconcile(&parser->state->stats[index])) {
        error_set(&fault, "the statistics of %s do not add up", parser->section->id);
        note_fault(parser, &fault);
    }
    parser->section = NULL;
}

static bool open_section(Parser *parser, Span heading, Error *fault) {
    close_section(parser);
    Span id = heading, after;
    span_split(heading, ']', &id, &after);
    const Variant *variant = variant_by_id(span_trim(id));
    parser->skipping = !variant || parser->opened[variant_index(variant)];
    if (parser->skipping)
        return error_set(fault, "%s variant '%s'", variant ? "repeated" : "unknown",
                         excerpt_of(id).text);
    parser->opened[variant_index(variant)] = true;
    parser->section = parser->game.record.variant = variant;
    return true;
}

static bool read_line(Parser *parser, Span line, int number, Error *fault) {
    Span value = line, key;
    span_next_word(&value, &key);
    value = span_trim(value);
    bool valid = true;
    if (span_take_prefix(&line, "["))
        valid = open_section(parser, line, fault);
    else if (parser->section && stats_knows(key))
        valid = stats_set(&parser->state->stats[variant_index(parser->section)], key, value, fault);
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
    settings_format(&state->settings, out);
    for (int i = 0; i < VARIANT_COUNT; i++) {
        if (!state->games[i].variant && state->stats[i].played == 0)
            continue;
        text_addf(out, "\n[%s]\n", VARIANTS[i].id);
        stats_format(&state->stats[i], out);
        if (state->games[i].variant)
            record_format_lines(&state->games[i], out);
    }
    text_add(out, "\nend\n");
}

void state_free(State *state) {
    for (int i = 0; i < VARIANT_COUNT; i++)
        record_free(&state->games[i]);
    *state = (State){0};
}
