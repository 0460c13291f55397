#include "cli/own_games.h"

#include "base/language.h"
#include "os/files.h"
#include "os/writing.h"
#include "play/player.h"

#include <inttypes.h>
#include <string.h>

enum { MAX_GAME_BYTES = 64 << 10, MAX_WEIGHTS_BYTES = 1 << 20 };

static Path locate_weights(const Variant *variant) {
    return file_state_path(phrase_of("learned/%s.txt", variant->id).text);
}

/* The first line of a file of weights, which checks the rest. */
static Phrase heading_for(int share, Span weights) {
    return phrase_of("solitaire learned 1 check %" PRIu32 " share %d\n", span_checksum(weights),
                     share);
}

bool own_games_save_weights(const Variant *variant, const Network *network, int share,
                            Error *error) {
    Path path = locate_weights(variant);
    Text weights = {0}, text = {0};
    network_write(network, &weights);
    text_addf(&text, "%s%s", heading_for(share, text_span(&weights)).text, weights.bytes);
    bool saved = (*path.text || error_set(error, _("there is no home folder"))) &&
                 file_make_parents(path.text, error) &&
                 file_replace_unlocked(path.text, text_span(&text), error);
    text_free(&weights);
    text_free(&text);
    return saved || error_prefix(error, _("cannot write %s: "), path.text);
}

/* On success the rules point into the text. */
static bool take_weights(Rules *rules, const Variant *variant, const Text *text) {
    Span rest = text_span(text), heading = {0}, word = {0}, weights = span_of("");
    int64_t share = -1;
    span_split(rest, '\n', &heading, &weights);
    while (span_next_word(&heading, &word))
        span_to_number(word, -1, 100, &share);
    Player player = player_open(variant, &(Budget){0});
    bool valid = span_take_prefix(&rest, heading_for((int)share, weights).text) &&
                 network_read(&player.network, weights);
    player_close(&player);
    if (valid) {
        rules->learned_weights = weights.start;
        rules->learned_share = (int)share;
        rules->untaught &= share < 0;
    }
    return valid;
}

static void load_weights(Rules *rules, Text *complaints) {
    Variant variant = variant_default(rules);
    Text text = {0};
    Error error;
    if (file_read(locate_weights(&variant).text, MAX_WEIGHTS_BYTES, &text, &error) !=
            READ_MISSING &&
        !take_weights(rules, &variant, &text)) {
        text_linef(complaints,
                   _("what the coach learned of %s is damaged or out of date; to learn it again, "
                     "run: solitaire %s --learn"),
                   rules->name, rules->name);
        text_free(&text);
    }
}

typedef struct {
    Text added; /* the paths so far, each between line ends */
    Text *complaints;
    Text refusals; /* of this round */
} Loader;

static void load_game(void *context, const char *path, const char *file_name) {
    Loader *loader = context;
    const char *dot = strrchr(file_name, '.');
    Path mark = path_of("\n%s\n", path);
    if (!dot || *file_name == '.' || !span_is(span_of(dot), ".game") ||
        strstr(text_string(&loader->added), mark.text))
        return;
    Text text = {0};
    Error error;
    Rules *rules;
    if (file_read_text(path, MAX_GAME_BYTES, &text, &error) == READ_FAILED) {
        error_prefix(&error, _("cannot read %s: "), path);
        text_line(&loader->refusals, error.message);
    } else if ((rules = games_add(file_name, span_of(text_string(&text)), &loader->refusals))) {
        text_add(&loader->added, mark.text);
        load_weights(rules, loader->complaints);
    }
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
        folder_list(file_config_path("").text, load_game, &loader);
        folder_list(file_config_path("games/").text, load_game, &loader);
    } while (loader.refusals.length > 0 && GAME_COUNT > before);
    text_add_span(complaints, text_span(&loader.refusals));
    text_free(&loader.added);
    text_free(&loader.refusals);
}
