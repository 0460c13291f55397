#include "engine/rules.h"

#include "base/language.h"

#include <string.h>

const char *game_group_title(GameGroup group) {
    static const char *const TITLES[GROUP_COUNT] = {
        [GROUP_KLONDIKE] = N_("Like Klondike"), [GROUP_OPEN] = N_("All cards in view"),
        [GROUP_SPIDER] = N_("Like Spider"),     [GROUP_QUICK] = N_("Quick games"),
        [GROUP_OWN] = N_("Your own games"),
    };
    return _(TITLES[group]);
}

Phrase rules_describe_notation(const Rules *rules) {
    Text help = {0};
    if (rules->describe_notation)
        rules->describe_notation(rules, &help);
    return phrase_join(phrase_from(&help),
                       phrase_of("%s", rules->notation_help ? _(rules->notation_help) : ""));
}

int rules_find_pile(const Rules *rules, PileKind kind, int number) {
    for (int pile = 0; pile < rules->pile_count; pile++)
        if (rules->piles[pile].kind == kind && rules->piles[pile].number == number)
            return pile;
    return NO_PILE;
}

int rules_count_piles(const Rules *rules, PileKind kind) {
    int count = 0;
    for (int pile = 0; pile < rules->pile_count; pile++)
        count += rules->piles[pile].kind == kind;
    return count;
}

int board_empty_piles(const Rules *rules, const Board *board, PileKind kind) {
    int empty = 0;
    for (int pile = 0; pile < rules->pile_count; pile++)
        empty += rules_pile_kind(rules, pile) == kind && board_count(board, pile) == 0;
    return empty;
}

int option_choice_count(const Option *option) {
    int count = 0;
    while (count < MAX_CHOICES && option->choices[count].name)
        count++;
    return count;
}

bool option_is_switch(const Option *option) {
    return strcmp(option->choices[0].name, "no") == 0;
}

const char *option_choice_title(const Option *option, int choice) {
    const OptionChoice *about = &option->choices[choice];
    return about->title ? _(about->title) : about->name;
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
}

static Variant build(const Rules *rules, const uint8_t choices[MAX_OPTIONS]) {
    Variant variant = rules->base;
    variant.rules = rules;
    if (!variant.id[0]) /* or else it is a player's own, with its id made for it */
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

bool variant_equal(const Variant *a, const Variant *b) {
    return strcmp(a->id, b->id) == 0;
}

Phrase variant_detail(const Variant *variant) {
    Text text = {0};
    for (int option = 0; option < MAX_OPTIONS; option++) {
        const char *detail = variant_choice(variant, option)->detail;
        const char *separator = variant->rules->options[option].house_rule ? ", " : " ";
        if (detail && variant_offers(variant, option))
            text_addf(&text, "%s%s", text.length ? separator : "", _(detail));
    }
    return phrase_from(&text);
}

Phrase variant_title(const Variant *variant) {
    Phrase detail = variant_detail(variant);
    /* TRANSLATORS: a game and its options, as in "Klondike draw 3". */
    return phrase_of(*detail.text ? C_("game title", "%s %s") : "%s%s", _(variant->rules->title),
                     detail.text);
}

void variant_describe(const Variant *variant, Text *out) {
    const Rules *rules = variant->rules;
    if (rules->describe)
        rules->describe(variant, out);
    if (rules->help)
        text_line(out, _(rules->help));
    for (int option = 0; option < MAX_OPTIONS; option++) {
        const char *rule = variant_choice(variant, option)->rule;
        if (!rule || !variant_offers(variant, option))
            continue;
        text_addf(out, is_house_rule(variant, option) ? _("House rule: %s") : "%s", _(rule));
        text_add(out, "\n");
    }
    if (!rules->scored)
        text_line(out, _("There is no score: moves and time count."));
}
