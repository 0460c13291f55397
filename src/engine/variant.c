#include "engine/variant.h"

#include "base/language.h"
#include "engine/games/list.h"

#include <stdio.h>
#include <string.h>

int option_choice_count(const Option *option) {
    int count = 0;
    while (count < MAX_CHOICES && option->choices[count].name)
        count++;
    return count;
}

bool option_is_switch(const Option *option) {
    return strcmp(option->choices[0].name, "no") == 0;
}

bool variant_offers(const Variant *variant, int option) {
    const Option *about = &variant->rules->options[option];
    return about->name && (!about->applies || about->applies(variant));
}

const OptionChoice *variant_choice(const Variant *variant, int option) {
    return &variant->rules->options[option].choices[variant->choices[option]];
}

static void append(char name[VARIANT_NAME_SIZE], const char *piece) {
    strncat(name, piece, VARIANT_NAME_SIZE - 1 - strlen(name));
}

static void take_choice(Variant *variant, int option) {
    const Option *about = &variant->rules->options[option];
    const OptionChoice *choice = variant_choice(variant, option);
    memcpy((char *)variant + about->parameter, &choice->value, sizeof choice->value);
    if (choice->id) {
        if (choice->id[0] != '-')
            variant->id[0] = '\0';
        append(variant->id, choice->id);
    }
    if (choice->detail) {
        append(variant->detail, !*variant->detail ? "" : about->house_rule ? ", " : " ");
        append(variant->detail, choice->detail);
    }
}

static Variant build(const Rules *rules, const uint8_t choices[MAX_OPTIONS]) {
    Variant variant = rules->base;
    variant.rules = rules;
    append(variant.id, rules->name);
    for (int option = 0; option < MAX_OPTIONS; option++) {
        if (variant_offers(&variant, option)) {
            variant.choices[option] = choices[option];
            take_choice(&variant, option);
        }
    }
    if (rules->settle)
        rules->settle(&variant);
    return variant;
}

Variant variant_default(const Rules *rules) {
    return build(rules, (uint8_t[MAX_OPTIONS]){0});
}

Variant variant_with(const Variant *variant, int option, int choice) {
    Variant changed = *variant;
    changed.choices[option] = (uint8_t)choice;
    return build(changed.rules, changed.choices);
}

static bool is_house_rule(const Variant *variant, int option) {
    return variant->rules->options[option].house_rule && variant->choices[option] > 0;
}

bool variant_is_standard(const Variant *variant) {
    for (int option = 0; option < MAX_OPTIONS; option++)
        if (is_house_rule(variant, option))
            return false;
    return true;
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

bool variant_equal(const Variant *a, const Variant *b) {
    return strcmp(a->id, b->id) == 0;
}

VariantTitle variant_title(const Variant *variant) {
    VariantTitle title;
    snprintf(title.text, sizeof title.text, "%s%s%s", variant->rules->title,
             *variant->detail ? " " : "", variant->detail);
    return title;
}

void variant_describe(const Variant *variant, Text *out) {
    const Rules *rules = variant->rules;
    if (rules->describe)
        rules->describe(variant, out);
    if (rules->help)
        text_addf(out, "%s\n", _(rules->help));
    for (int option = 0; option < MAX_OPTIONS; option++) {
        const char *rule = variant_choice(variant, option)->rule;
        if (!rule || !variant_offers(variant, option))
            continue;
        text_addf(out, is_house_rule(variant, option) ? _("House rule: %s") : "%s", _(rule));
        text_add(out, "\n");
    }
    if (!rules->scored)
        text_addf(out, "%s\n", _("There is no score: moves and time count."));
}

Variant variant_by_id(Span id) {
    Variant variant = {0};
    while (variant_next(&variant) && !span_is(id, variant.id))
        continue;
    return variant;
}
