#include "cli/source.h"

#include "app/daily.h"
#include "base/language.h"
#include "engine/games/list.h"
#include "engine/record_text.h"
#include "os/files.h"
#include "os/warn.h"

#include <string.h>

/* The longest game takes about 1 MB, and a board with comments 1 KB. */
enum { MAX_EXPORT_BYTES = 2 << 20, MAX_BOARD_BYTES = 64 << 10 };

bool source_blame_file(const Options *options, Error *error) {
    const char *path = options->source_text;
    return error_prefix(error, "%s: ", strcmp(path, "-") == 0 ? _("standard input") : path);
}

bool source_read_file(const Options *options, size_t limit, Text *text, Error *error) {
    return file_read_argument(options->source_text, limit, text, error) ||
           source_blame_file(options, error);
}

/* Whether the flags leave no doubt which game it is. House rules that are off raise none. */
static bool is_named(const VariantSpec *spec, const Variant *variant) {
    for (Variant other = {0}; variant_next(&other);)
        if (spec_fits(spec, &other) && other.rules != variant->rules)
            return false;
    /* Once one of a game's options is given, the others take their defaults. */
    if (spec->given_count > 0 &&
        variant_equal(variant, (Variant[]){spec_resolve(spec, &(VariantSpec){0}, &(Variant){0})}))
        return true;
    for (Variant other = {0}; variant_next(&other);)
        if (spec_fits(spec, &other) && variant_is_standard(&other) &&
            !variant_equal(&other, variant))
            return false;
    return true;
}

void source_tell_assumption(const VariantSpec *spec, const Variant *variant, ShapeGuess guess) {
    Phrase notes = {""};
    if (!is_named(spec, variant))
        /* TRANSLATORS: A game with its options, such as "Klondike draw 3". */
        notes = phrase_of(_("Assuming %s; for another, name the game and its options, as in "
                            "'klondike --draw=3'."),
                          variant_title(variant).text);
    if (guess == GUESS_LIST)
        notes = phrase_join(
            notes,
            phrase_of(
                _("Assuming a wrapped list: the table column by column, and then the stock. "
                  "Otherwise label the stock 'Talon:', and mark face-down cards as in <5S>.")));
    if (guess == GUESS_ROWS)
        notes = phrase_join(
            notes,
            phrase_of(_("Assuming the table's rows; for a list, put the cards on one line.")));
    if (*notes.text)
        warn_of("%s", notes.text);
}

/* Line ends stay, so that errors count lines as the file does. */
static void blank_out(char *from, const char *end) {
    for (; from < end; from++)
        if (*from != '\n' && *from != '\r')
            *from = ' ';
}

/* Leaves only what is between the first code fence and the last. */
static void remove_fences(char *text) {
    char *open = strstr(text, "```"), *close = NULL;
    if (!open)
        return;
    open += strspn(open, "`");
    for (char *at = open; (at = strstr(at, "```")); at += strspn(at, "`"))
        close = at;
    /* One word after the opening fence names a language, unless it is a card. */
    Span word = {open, strcspn(open, " ,:`\r\n")};
    bool language = strchr("\r\n", open[word.length]) && !card_parse(word, &(Card){0});
    if (close) {
        blank_out(text, open + (language ? word.length : 0));
        *close = '\0';
    }
}

/* Removes what a mail or a chat puts round a game: fences, the '>' that lead its lines, and any
 * words above an export's heading. */
static Span unquote(Text *pasted) {
    char *text = pasted->bytes;
    if (!text)
        return span_of("");
    remove_fences(text);
    LineReader lines = {span_of(text), 0};
    bool headed = false;
    for (Span line; lines_next(&lines, &line);) {
        char *start = text + (line.start - text);
        size_t quoting = strspn(start, "> \t");
        blank_out(start, start + quoting);
        line = span_trim(quoting < line.length ? span_skip(line, quoting) : span_of(""));
        if (!headed && span_take_prefix(&line, "solitaire game ") &&
            span_to_number(line, 1, INT64_MAX, &(int64_t){0})) {
            blank_out(text, start);
            headed = true;
        }
    }
    return span_of(text);
}

static bool read_board(const Options *options, const VariantSpec *defaults, Span text,
                       Record *given, Error *error) {
    if (text.length > MAX_BOARD_BYTES)
        return error_set(error, _("not a saved game, and larger than a board's limit of %d KB"),
                         MAX_BOARD_BYTES >> 10);
    VariantSpec spec = options->spec;
    const Rules *game = given->variant.rules;
    if (!spec.rules && !shape_choose_game(text, &game, error))
        return false;
    spec.rules = game;
    Variant shaped = spec_resolve(&spec, defaults, &(Variant){0});
    if (game != given->variant.rules && shaped.rules)
        given->variant = shaped;
    ShapeGuess guess;
    if (!shape_read(&given->variant, text, &given->deal, &guess, error))
        /* TRANSLATORS: A game, such as "Klondike draw 3"; then comes what is wrong with a board. */
        return error_prefix(error, _("as %s, "), variant_title(&given->variant).text);
    source_tell_assumption(&options->spec, &given->variant, guess);
    return true;
}

static bool read_export(const Options *options, Span text, Record *given, Error *error) {
    if (!record_import(text, given, error))
        return false;
    /* Someone who edits the cards rarely edits the day, and other cards must not win it. */
    if (given->day && !daily_is_genuine(given))
        given->day = 0;
    return spec_fits(&options->spec, &given->variant) ||
           error_set(error, _("this is a game of %s, not the one asked for"),
                     variant_title(&given->variant).text);
}

static bool read_cards(const Options *options, const VariantSpec *defaults, Span text,
                       Record *given, Error *error) {
    if (read_board(options, defaults, text, given, error))
        return true;
    if (record_is_export(text) || file_exists(options->source_text))
        error_set(error,
                  _("it takes the cards themselves; for a file or a saved game, use --load"));
    return error_prefix(error, "--cards%s", _(": "));
}

bool source_read_game(const Options *options, const VariantSpec *defaults, const Variant *usual,
                      Record *given, Error *error) {
    *given = (Record){.variant = *usual};
    Text pasted = {0};
    bool valid = false;
    if (options->source == SOURCE_CARDS) {
        text_add(&pasted, options->source_text);
        valid = read_cards(options, defaults, unquote(&pasted), given, error);
    } else if (source_read_file(options, MAX_EXPORT_BYTES, &pasted, error)) {
        Span text = unquote(&pasted);
        valid = (record_is_export(text) ? read_export(options, text, given, error)
                                        : read_board(options, defaults, text, given, error)) ||
                source_blame_file(options, error);
    }
    text_free(&pasted);
    return valid;
}
