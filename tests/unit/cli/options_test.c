#include "base/memory.h"
#include "cli/about.h"
#include "cli/options.h"
#include "support/test.h"
#include "support/variants.h"

#include <getopt.h>
#include <stdio.h>
#include <string.h>

static bool parse(char *flag, Options *options, Error *error) {
    optind = 0;
    return options_parse(2, (char *[]){(char[]){"solitaire"}, flag, NULL}, options, error);
}

enum { FIRST_RELEASE_FLAGS = 29 };

static const char *const RELEASED_FLAGS[] = {
    "draw",       "scoring",  "suits",        "autoplay",    "no-autoplay", "new",
    "deal",       "daily",    "cards",        "winnable",    "no-winnable", "export",
    "load",       "no-save",  "stats",        "reset-stats", "solve",       "deals",
    "time-limit", "jobs",     "plain",        "json",        "theme",       "ascii",
    "no-mouse",   "no-clock", "no-animation", "help",        "version",     "passes",
    "cells",      "relaxed",  "no-relaxed",   "no-daily",    "level",       "history",
    "past",       "notation", "review",       "no-pictures", "one-tap",     "win-light",
    "no-score",
};

TEST_EACH(every_abbreviation_of_a_release_keeps_its_meaning, COUNT_OF(RELEASED_FLAGS)) {
    const char *name = RELEASED_FLAGS[_i];
    int rivals = _i < FIRST_RELEASE_FLAGS ? FIRST_RELEASE_FLAGS : COUNT_OF(RELEASED_FLAGS);
    char flag[32];
    Options whole, shortened;
    Error whole_error = {""};
    snprintf(flag, sizeof flag, "--%s", name);
    bool valid = parse(flag, &whole, &whole_error);
    for (size_t length = 1; length < strlen(name); length++) {
        int sharing = 0;
        for (int other = 0; other < rivals; other++)
            sharing += strncmp(RELEASED_FLAGS[other], name, length) == 0;
        if (sharing > 1)
            continue;
        Error error = {""};
        snprintf(flag, sizeof flag, "--%.*s", (int)length, name);
        ck_assert_msg(parse(flag, &shortened, &error) == valid, "%s: %s", flag, error.message);
        ck_assert_str_eq(error.message, whole_error.message);
        ck_assert(shortened.mode == whole.mode && shortened.source == whole.source &&
                  shortened.no_save == whole.no_save);
        ck_assert_mem_eq(shortened.settings.switches, whole.settings.switches,
                         sizeof whole.settings.switches);
    }
}

TEST(an_ambiguous_abbreviation_names_its_meanings) {
    Error error;
    ck_assert(!parse((char[]){"--dea=5"}, &(Options){0}, &error));
    ck_assert_str_eq(error.message, "'--dea' is ambiguous: it could be --deal or --deals");
}

TEST_EACH(every_choice_of_every_option_has_a_flag, VARIANT_COUNT) {
    const Variant *variant = &VARIANTS[_i];
    for (int i = 0; i < MAX_OPTIONS && variant->rules->options[i].name; i++) {
        const Option *option = &variant->rules->options[i];
        char flag[64];
        if (option_is_switch(option))
            snprintf(flag, sizeof flag, "--%s%s", variant->choices[i] ? "" : "no-", option->name);
        else
            snprintf(flag, sizeof flag, "--%s=%s", option->name, variant_choice(variant, i)->name);
        Options options;
        ck_assert(parse(flag, &options, &(Error){""}) && options.spec.given_count == 1);
        ck_assert_int_eq(spec_fits(&options.spec, variant), variant_offers(variant, i));
    }
}

TEST_EACH(the_help_names_every_game_and_fits_80_columns, 2) {
    Text help = {0};
    about_help(_i, &help);
    for (int game = 0; game < GAME_COUNT; game++)
        assert_contains(help.bytes, GAMES[game]->name);
    int lines = 0;
    for (const char *line = help.bytes; *line; line += strcspn(line, "\n") + 1, lines++)
        ck_assert_msg(strcspn(line, "\n") < 80, "%.90s", line);
    ck_assert_int_eq(lines <= 24, !_i);
    text_free(&help);
}
