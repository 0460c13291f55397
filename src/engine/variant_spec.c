#include "engine/variant_spec.h"

#include "base/language.h"

#include <string.h>

int spec_find_option(const Rules *rules, Span name) {
    for (int option = 0; option < MAX_OPTIONS && rules->options[option].name; option++)
        if (span_is(name, rules->options[option].name))
            return option;
    return -1;
}

/* Games that share an option's name share the names of its choices, so the first speaks for all. */
static const Option *option_named(Span name) {
    for (int game = 0; game < GAME_COUNT; game++)
        if (spec_find_option(GAMES[game], name) >= 0)
            return &GAMES[game]->options[spec_find_option(GAMES[game], name)];
    return NULL;
}

bool spec_knows(Span key) {
    return span_is(key, "game") || option_named(key);
}

/* The games that have an option, or with NULL all of them. */
static Phrase list_games(const char *option) {
    const char *names[MAX_GAMES];
    int count = 0;
    for (int game = 0; game < GAME_COUNT; game++)
        if (!option || spec_find_option(GAMES[game], span_of(option)) >= 0)
            names[count++] = GAMES[game]->name;
    return phrase_list(names, count, _("and"));
}

static bool set_game(VariantSpec *spec, Span name, Error *error) {
    if (games_find(name))
        return (spec->rules = games_find(name));
    error_set(error, _("unknown game '%s'; the games are %s"), excerpt_of(name).text,
              list_games(NULL).text);
    return games_explain_unknown(name, error);
}

static const char *read_choice(const Option *option, Span value, Error *error) {
    const char *names[MAX_CHOICES];
    int count = option_choice_count(option);
    bool on;
    if (option_is_switch(option) && span_to_bool(value, &on))
        return option->choices[on].name;
    for (int choice = 0; choice < count; choice++)
        if (span_is(value, names[choice] = option->choices[choice].name))
            return names[choice];
    /* TRANSLATORS: "draw must be 1 or 3, not '2'". */
    error_set(error, _("%s must be %s, not '%s'"), option->name,
              phrase_list(names, count, _("or")).text, excerpt_of(value).text);
    return NULL;
}

static void give(VariantSpec *spec, const char *option, const char *choice) {
    int at = 0;
    while (at < spec->given_count && strcmp(spec->given[at].option, option) != 0)
        at++;
    spec->given_count += at == spec->given_count;
    spec->given[at].option = option;
    spec->given[at].choice = choice;
}

/* House rules that the id leaves off stay open, since other games share their names. */
static bool set_variant(VariantSpec *spec, Span name, Error *error) {
    Variant variant = variant_by_id(name);
    if (games_find(name) || !variant.rules)
        return set_game(spec, name, error);
    spec->rules = variant.rules;
    for (int i = 0; i < MAX_OPTIONS; i++) {
        const Option *option = &variant.rules->options[i];
        if (variant_offers(&variant, i) && (!option->house_rule || variant.choices[i]))
            give(spec, option->name, variant_choice(&variant, i)->name);
    }
    return true;
}

bool spec_set(VariantSpec *spec, Span key, Span value, Error *error) {
    const Option *option = option_named(key);
    if (!option)
        return set_variant(spec, value, error);
    const char *choice = read_choice(option, value, error);
    if (choice)
        give(spec, option->name, choice);
    return choice;
}

/* How many of the spec's options the variant has, chosen as given. */
static int count_agreeing(const VariantSpec *spec, const Variant *variant) {
    int agreeing = 0;
    for (int i = 0; i < spec->given_count; i++) {
        int option = spec_find_option(variant->rules, span_of(spec->given[i].option));
        agreeing += option >= 0 && variant_offers(variant, option) &&
                    strcmp(variant_choice(variant, option)->name, spec->given[i].choice) == 0;
    }
    return agreeing;
}

bool spec_fits(const VariantSpec *spec, const Variant *variant) {
    return (!spec->rules || spec->rules == variant->rules) &&
           count_agreeing(spec, variant) == spec->given_count;
}

/* The spec of the variant's game and options, with or without those that are house rules. */
static VariantSpec spec_of(const Variant *variant, bool with_house_rules) {
    VariantSpec spec = {.rules = variant->rules};
    for (int i = 0; i < MAX_OPTIONS && variant->rules->options[i].name; i++) {
        const Option *option = &variant->rules->options[i];
        if (variant_offers(variant, i) && (with_house_rules || !option->house_rule))
            give(&spec, option->name, variant_choice(variant, i)->name);
    }
    return spec;
}

bool spec_name(VariantSpec *spec, Span name, Error *error) {
    Variant variant = variant_by_id(name);
    if (games_find(name) || !variant.rules)
        return set_game(spec, name, error);
    if (!spec_fits(spec, &variant))
        return error_set(error, _("%s has other options than those given"), variant.id);
    *spec = spec_of(&variant, true);
    return true;
}

/* Gives each option the choice that the spec makes, or else the one that the defaults make. */
static Variant fill_in(const Rules *rules, const VariantSpec *spec, const VariantSpec *defaults) {
    Variant best = {0};
    int most = -1;
    Variant each = variant_default(rules);
    do {
        /* Of two defaults that exclude each other, the one that keeps the standard rules holds. */
        int merit = 2 * count_agreeing(defaults, &each) + variant_is_standard(&each);
        if (spec_fits(spec, &each) && merit > most) {
            best = each;
            most = merit;
        }
    } while (variant_next(&each) && each.rules == rules);
    return best;
}

Variant spec_resolve(const VariantSpec *spec, const VariantSpec *defaults, const Variant *last) {
    if (last->rules && spec->given_count == 0 && spec_fits(spec, last))
        return *last;
    const Rules *const favourites[] = {last->rules, defaults->rules};
    Variant variant = {0};
    for (int i = 0; i < 2 + GAME_COUNT && !variant.rules; i++) {
        const Rules *rules = i < 2 ? favourites[i] : GAMES[i - 2];
        if (rules)
            variant = fill_in(rules, spec, defaults);
    }
    return variant;
}

Variant spec_reset_house_rules(const Variant *variant, const VariantSpec *defaults) {
    VariantSpec kept = spec_of(variant, false);
    return fill_in(variant->rules, &kept, defaults);
}

/* Why one of the options does not apply, in a game that has them all; or NULL. */
static const char *find_clash(const VariantSpec *spec) {
    for (int game = 0; game < GAME_COUNT; game++) {
        const char *why_not = NULL;
        int found = 0;
        for (int i = 0; i < spec->given_count; i++) {
            int option = spec_find_option(GAMES[game], span_of(spec->given[i].option));
            found += option >= 0;
            if (option >= 0 && GAMES[game]->options[option].why_not)
                why_not = GAMES[game]->options[option].why_not;
        }
        if (found == spec->given_count && why_not)
            return why_not;
    }
    return NULL;
}

bool spec_check(const VariantSpec *spec, Error *error) {
    if (spec_resolve(spec, &(VariantSpec){0}, &(Variant){0}).rules)
        return true;
    for (int i = 0; spec->rules && i < spec->given_count; i++) {
        const char *option = spec->given[i].option;
        if (spec_find_option(spec->rules, span_of(option)) < 0)
            /* TRANSLATORS: "--suits is for spider, not klondike". */
            return error_set(error, _("--%s is for %s, not %s"), option, list_games(option).text,
                             spec->rules->name);
    }
    Text flags = {0};
    for (int i = 0; i < spec->given_count; i++)
        text_addf(&flags, " --%s=%s", spec->given[i].option, spec->given[i].choice);
    const char *clash = find_clash(spec);
    /* TRANSLATORS: the options, each after a space, and then the reason. */
    return error_set(error, _("these options cannot be used together:%s; %s"),
                     phrase_from(&flags).text, clash ? _(clash) : _("no game has them all"));
}
