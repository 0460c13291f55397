#include "cli/source.h"

#include "app/daily.h"
#include "engine/record_text.h"
#include "engine/shape.h"
#include "os/files.h"

#include <string.h>

bool source_blame_file(const Options *options, Error *error) {
    const char *path = options->source_text;
    return error_prefix(error, "%s: ", strcmp(path, "-") == 0 ? "standard input" : path);
}

bool source_read_file(const Options *options, size_t limit, Text *text, Error *error) {
    return file_read_argument(options->source_text, limit, text, error) ||
           source_blame_file(options, error);
}

static bool read_board(const Options *options, const VariantSpec *defaults, Span text,
                       Record *given, Error *error) {
    VariantSpec spec = options->spec;
    const Rules *game = given->variant.rules;
    if (!spec.rules && !shape_choose_game(text, &game, error))
        return false;
    spec.rules = game;
    Variant shaped = spec_resolve(&spec, defaults, &(Variant){0});
    if (game != given->variant.rules && shaped.rules)
        given->variant = shaped;
    return shape_read(&given->variant, text, &given->deal, error) ||
           error_prefix(error, "as %s, ", variant_title(&given->variant).text);
}

static bool read_export(const Options *options, Span text, Record *given, Error *error) {
    if (!record_import(text, given, error))
        return false;
    /* Someone who edits the cards rarely edits the day, and other cards must not win it. */
    if (given->day && !daily_is_genuine(given))
        given->day = 0;
    return spec_fits(&options->spec, &given->variant) ||
           error_set(error, "this is a game of %s, not the one asked for",
                     variant_title(&given->variant).text);
}

bool source_read_game(const Options *options, const VariantSpec *defaults, const Variant *usual,
                      Record *given, Error *error) {
    *given = (Record){.variant = *usual};
    if (options->source == SOURCE_CARDS) {
        Span text = span_of(options->source_text);
        if (read_board(options, defaults, text, given, error))
            return true;
        if (record_is_export(text) || file_exists(options->source_text))
            error_set(error,
                      "it takes the cards themselves; for a file or a saved game, use --load");
        return error_prefix(error, "--cards: ");
    }
    Text file = {0};
    bool valid = source_read_file(options, MAX_GAME_TEXT_BYTES, &file, error);
    Span text = text_span(&file);
    valid =
        valid && ((record_is_export(text) ? read_export(options, text, given, error)
                                          : read_board(options, defaults, text, given, error)) ||
                  source_blame_file(options, error));
    text_free(&file);
    return valid;
}
