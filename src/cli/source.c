#include "cli/source.h"

#include "app/daily.h"
#include "base/language.h"
#include "engine/games/list.h"
#include "engine/record_text.h"
#include "engine/shape.h"
#include "os/files.h"
#include "os/warn.h"

#include <string.h>

bool source_blame_file(const Options *options, Error *error) {
    const char *path = options->source_text;
    return error_prefix(error, "%s: ", strcmp(path, "-") == 0 ? _("standard input") : path);
}

bool source_read_file(const Options *options, size_t limit, Text *text, Error *error) {
    return file_read_argument(options->source_text, limit, text, error) ||
           source_blame_file(options, error);
}

/* Whether the flags leave no doubt which game it is. House rules are no doubt while they are off.
 */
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

void source_tell_assumption(const VariantSpec *spec, const Variant *variant, bool as_list) {
    Text notes = {0};
    if (!is_named(spec, variant))
        /* TRANSLATORS: A game with its options, such as "Klondike draw 3". */
        text_addf(&notes,
                  _("Assuming %s; for another, name the game and its options, as in 'klondike "
                    "--draw=3'."),
                  variant_title(variant).text);
    if (as_list)
        text_add_sentence(
            &notes, "%s",
            _("Assuming a wrapped list: the table column by column, and then the stock. "
              "Otherwise label the stock 'Talon:', and mark face-down cards as in <5S>."));
    if (notes.length)
        warn_of("%s", notes.bytes);
    text_free(&notes);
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
    bool as_list;
    if (!shape_read(&given->variant, text, &given->deal, &as_list, error))
        /* TRANSLATORS: A game, such as "Klondike draw 3"; then comes what is wrong with a board. */
        return error_prefix(error, _("as %s, "), variant_title(&given->variant).text);
    source_tell_assumption(&options->spec, &given->variant, as_list);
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

bool source_read_game(const Options *options, const VariantSpec *defaults, const Variant *usual,
                      Record *given, Error *error) {
    *given = (Record){.variant = *usual};
    if (options->source == SOURCE_CARDS) {
        Span text = span_of(options->source_text);
        if (read_board(options, defaults, text, given, error))
            return true;
        if (record_is_export(text) || file_exists(options->source_text))
            error_set(error,
                      _("it takes the cards themselves; for a file or a saved game, use --load"));
        return error_prefix(error, "--cards%s", _(": "));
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
