#include "engine/games/list.h"

#include "base/embedded.h"
#include "base/language.h"
#include "base/memory.h"
#include "engine/deal.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

extern const Rules KLONDIKE_RULES, FREECELL_RULES, SPIDER_RULES, PYRAMID_RULES, TRIPEAKS_RULES,
    GOLF_RULES, BAKERS_GAME_RULES, ACES_UP_RULES;

/* Each is code, or else the name of a file in data/games/. */
/* clang-format off */
static const struct {
    const Rules *code;
    const char *name;
} BUILT_IN[] = {
    {.code = &KLONDIKE_RULES}, {.code = &FREECELL_RULES}, {.code = &SPIDER_RULES},
    {.code = &PYRAMID_RULES}, {.code = &TRIPEAKS_RULES}, {.code = &GOLF_RULES},
    {.name = "yukon"}, {.name = "forty-thieves"}, {.code = &BAKERS_GAME_RULES},
    {.name = "canfield"}, {.name = "scorpion"}, {.name = "russian"},
    {.name = "eight-off"}, {.name = "seahaven"}, {.name = "beleaguered-castle"},
    {.name = "streets-and-alleys"}, {.name = "simple-simon"}, {.name = "spiderette"},
    {.name = "easthaven"}, {.code = &ACES_UP_RULES},
};
/* clang-format on */
_Static_assert(COUNT_OF(BUILT_IN) == BUILT_IN_GAMES, "the count is in list.h");

const Rules *GAMES[MAX_GAMES];
int GAME_COUNT;

void games_list_built_in(void) {
    for (GAME_COUNT = 0; GAME_COUNT < BUILT_IN_GAMES; GAME_COUNT++) {
        if ((GAMES[GAME_COUNT] = BUILT_IN[GAME_COUNT].code))
            continue;
        GameFile *game = memory_zeroed(1, sizeof *game);
        snprintf(game->name, sizeof game->name, "%s", BUILT_IN[GAME_COUNT].name);
        Phrase path = phrase_of("games/%s.game", game->name);
        Text complaints = {0};
        if (!game_file_read(game, span_of(embedded_text(path.text)), path.text, games_find,
                            &complaints))
            abort(); /* every test would show it */
        GAMES[GAME_COUNT] = &game->rules;
    }
}

static bool take_name(GameFile *game, const char *file_name, Error *error) {
    size_t length = (size_t)(strrchr(file_name, '.') - file_name);
    bool valid = length < sizeof game->name && *file_name != '-';
    for (size_t i = 0; valid && i < length; i++) {
        int letter = (unsigned char)file_name[i];
        valid = letter < 0x80 && (isalnum(letter) || letter == '-' || letter == '_');
        game->name[i] = (char)(isalpha(letter) ? letter | ('a' - 'A') : letter);
    }
    if (!valid)
        return error_set(error, _("a game's name is up to %d letters, digits and hyphens"),
                         GAME_NAME_SIZE - 1);
    if (games_find(span_of(game->name)) || variant_by_id(span_of(game->name)).rules)
        return error_set(error, _("there is a game of that name already"));
    return GAME_COUNT < MAX_GAMES ||
           error_set(error, _("there can be at most %d games of your own"), MAX_OWN_GAMES);
}

Rules *games_add(const char *file_name, Span text, Text *complaints) {
    GameFile *game = memory_zeroed(1, sizeof *game);
    Error error;
    bool named = take_name(game, file_name, &error);
    if (!named)
        text_linef(complaints, "%s%s%s", excerpt_of(span_of(file_name)).text, _(": "),
                   error.message);
    if (!named || !game_file_read(game, text, file_name, games_find, complaints)) {
        free(game);
        return NULL;
    }
    Rules *rules = &game->rules;
    Variant variant = variant_default(rules);
    rules->untaught = deal_hides_cards(&variant);
    rules->learned_share = -1;
    rules->group = GROUP_OWN;
    snprintf(rules->base.id, sizeof rules->base.id, "%s-%0*x", game->name, RULES_HASH_DIGITS,
             (unsigned)game_file_hash(game));
    GAMES[GAME_COUNT++] = rules;
    return rules;
}

int games_index(const Rules *rules) {
    int game = 0;
    while (GAMES[game] != rules)
        game++;
    return game;
}

const Rules *games_find(Span name) {
    for (int game = 0; game < GAME_COUNT; game++)
        if (span_is(name, GAMES[game]->name))
            return GAMES[game];
    return NULL;
}

bool variant_next(Variant *variant) {
    const Rules *rules = variant->rules;
    for (int option = MAX_OPTIONS - 1; rules && option >= 0; option--) {
        int next = variant->choices[option] + 1;
        if (variant_offers(variant, option) &&
            next < option_choice_count(&rules->options[option])) {
            *variant = variant_with(variant, option, next);
            return true;
        }
        variant->choices[option] = 0;
    }
    int game = rules ? games_index(rules) + 1 : 0;
    *variant = game < GAME_COUNT ? variant_default(GAMES[game]) : (Variant){0};
    return game < GAME_COUNT;
}

Variant variant_by_id(Span id) {
    Variant variant = {0};
    while (variant_next(&variant) && !span_is(id, variant.id))
        continue;
    return variant;
}

bool games_explain_unknown(Span id, Error *error) {
    size_t digits = 0;
    while (digits < id.length && isxdigit((unsigned char)id.start[id.length - 1 - digits]))
        digits++;
    if (digits != RULES_HASH_DIGITS || digits == id.length ||
        id.start[id.length - 1 - digits] != '-')
        return false;
    Span name = {id.start, id.length - 1 - digits};
    return error_set(
        error,
        games_find(name)
            ? _("%s has other rules than your %s.game; it needs the file that it was played with")
            : _("%s is a player's own game; it needs their %s.game, beside your config"),
        excerpt_of(id).text, excerpt_of(name).text);
}
