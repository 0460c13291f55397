#include "cli/own_games.h"

#include "base/language.h"
#include "os/files.h"
#include "os/writing.h"
#include "play/player.h"

#include <inttypes.h>
#include <string.h>

enum { MAX_GAME_BYTES = 64 << 10, MAX_WEIGHTS_BYTES = 1 << 20 };

static bool locate_weights(const Variant *variant, Text *path) {
    bool found = file_xdg_path("XDG_STATE_HOME", ".local/state", "learned/", path);
    text_addf(path, "%s.txt", variant->id);
    return found;
}

/* The first line of a file of weights, which checks the rest. */
static void add_heading(int share, Span weights, Text *out) {
    text_linef(out, "solitaire learned 1 check %" PRIu32 " share %d", span_checksum(weights),
               share);
}

bool own_games_save_weights(const Variant *variant, const Network *network, int share,
                            Error *error) {
    Text path = {0}, weights = {0}, text = {0};
    network_write(network, &weights);
    add_heading(share, text_span(&weights), &text);
    text_add_span(&text, text_span(&weights));
    bool saved =
        (locate_weights(variant, &path) || error_set(error, _("there is no home folder"))) &&
        file_make_parents(path.bytes, error) &&
        file_replace_unlocked(path.bytes, text_span(&text), error);
    if (!saved)
        error_prefix(error, _("cannot write %s: "), path.bytes);
    text_free(&path);
    text_free(&weights);
    text_free(&text);
    return saved;
}

/* On success the rules point into the text. */
static bool take_weights(Rules *rules, const Variant *variant, const Text *text) {
    Span rest = text_span(text), heading = {0}, word = {0}, weights = span_of("");
    int64_t share = -1;
    span_split(rest, '\n', &heading, &weights);
    while (span_next_word(&heading, &word))
        span_to_number(word, -1, 100, &share);
    Text expected = {0};
    add_heading((int)share, weights, &expected);
    Player player = player_open(variant, &(Budget){0});
    bool valid = span_take_prefix(&rest, expected.bytes) && network_read(&player.network, weights);
    player_close(&player);
    text_free(&expected);
    if (valid) {
        rules->learned_weights = weights.start;
        rules->learned_share = (int)share;
        rules->untaught &= share < 0;
    }
    return valid;
}

static void load_weights(Rules *rules, Text *complaints) {
    Variant variant = variant_default(rules);
    Text path = {0}, text = {0};
    Error error;
    if (locate_weights(&variant, &path) &&
        file_read(path.bytes, MAX_WEIGHTS_BYTES, &text, &error) != READ_MISSING &&
        !take_weights(rules, &variant, &text)) {
        text_linef(complaints,
                   _("what the coach learned of %s is damaged or out of date; to learn it again, "
                     "run: solitaire %s --learn"),
                   rules->name, rules->name);
        text_free(&text);
    }
    text_free(&path);
}

typedef struct {
    Text folder;
    Text added; /* the paths so far, each between line ends */
    Text *complaints;
    Text refusals; /* of this round */
} Loader;

static void load_game(void *context, const char *file_name) {
    Loader *loader = context;
    const char *dot = strrchr(file_name, '.');
    Text path = {0}, mark = {0}, text = {0};
    Error error;
    Rules *rules;
    text_addf(&path, "%s%s", loader->folder.bytes, file_name);
    text_addf(&mark, "\n%s\n", path.bytes);
    if (dot && *file_name != '.' && span_is(span_of(dot), ".game") &&
        !strstr(text_string(&loader->added), mark.bytes)) {
        if (file_read_text(path.bytes, MAX_GAME_BYTES, &text, &error) == READ_FAILED) {
            error_prefix(&error, _("cannot read %s: "), path.bytes);
            text_line(&loader->refusals, error.message);
        } else if ((rules = games_add(file_name, span_of(text_string(&text)), &loader->refusals))) {
            text_add(&loader->added, mark.bytes);
            load_weights(rules, loader->complaints);
        }
    }
    text_free(&path);
    text_free(&mark);
    text_free(&text);
}

/* A game may be like one whose file comes later, so a round that refuses some and adds others is
 * followed by another. */
void own_games_load(Text *complaints) {
    Loader loader = {.complaints = complaints};
    int before;
    do {
        before = GAME_COUNT;
        text_clear(&loader.refusals);
        for (int inner = 0; inner < 2; inner++)
            if (file_xdg_path("XDG_CONFIG_HOME", ".config", inner ? "games/" : "", &loader.folder))
                folder_list(loader.folder.bytes, load_game, &loader);
    } while (loader.refusals.length > 0 && GAME_COUNT > before);
    text_add_span(complaints, text_span(&loader.refusals));
    text_free(&loader.folder);
    text_free(&loader.added);
    text_free(&loader.refusals);
}
