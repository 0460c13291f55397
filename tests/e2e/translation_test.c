/* People get their language; programs, files and terminals that cannot show it get English. */
#include "e2e/e2e.h"

#include <stdio.h>

/* The variables that choose a language, to go before the arguments. NULL if it cannot be had. */
static const char *in_language(const char *language) {
    static char variables[512];
    setenv("SOLITAIRE_LOCALEDIR", BUILD_DIR "/locale", true);
    if (!test_speak(language))
        return NULL;
    snprintf(variables, sizeof variables, "SOLITAIRE_LOCALEDIR=%s/locale LC_ALL=%s LANGUAGE=%s",
             BUILD_DIR, getenv("LC_ALL"), language);
    return variables;
}

E2E(what_people_read_is_translated) {
    const char *german = in_language("de");
    if (!german)
        return;
    const char *replies = pipes_output("d\nhint\n", "%s --deal=1 --plain", german);
    assert_contains(replies, "Pik-Dame");
    assert_contains(replies, "Tipp: ");
    assert_contains(pipes_output("", "%s --help", german), "die Statistik ausgeben");
    assert_contains(pipes_run("", "%s --nonsense", german).err, "unbekannte Option");
    assert_contains(pipes_output("", "%s --stats", german), "Noch keine Partien");
}

E2E(refusals_are_in_english_wherever_the_flag_stands) {
    const char *german = in_language("de");
    if (!german)
        return;
    assert_contains(pipes_run("", "%s --nonsense --ascii", german).err, "unknown option");
    assert_contains(pipes_run("", "%s --nonsense --json", german).err, "unknown option");
}

static const struct {
    const char *list, *stock;
} PREFERENCES[] = {
    {"en:fr", "Stock: 24 cards."},
    {"it:en_GB:fr", "Stock: 24 cards."},
    {"enm:fr:en", "Pioche\u00A0: 24 cartes."},
};

E2E_EACH(the_first_language_that_the_game_has_is_spoken, COUNT_OF(PREFERENCES)) {
    const char *french = in_language("fr");
    if (french)
        assert_contains(pipes_output("", "%s LANGUAGE=%s --plain", french, PREFERENCES[_i].list),
                        PREFERENCES[_i].stock);
}

E2E(french_has_a_space_before_each_colon_and_semicolon) {
    const char *french = in_language("fr");
    if (!french)
        return;
    const char *replies =
        pipes_output("d\nresult\nhelp\n", "%s --deal=1 --passes=3 --plain", french);
    for (const char *sign = replies; (sign = strpbrk(sign, ":;")); sign++)
        ck_assert_msg(sign[1] != ' ' || sign[-1] == '\xA0', "no space before '%.40s'", sign);
}

static const char *const FOR_PROGRAMS[] = {"--deal=1 --plain --json --no-save",
                                           "freecell --deal=1 --solve",
                                           "freecell --deal=2 --review --json",
                                           "--deal=1 --export",
                                           "--today --json",
                                           "--ascii --help",
                                           "--help --ascii",
                                           "--deal=1 --plain --no-save --ascii"};

E2E_EACH(what_programs_read_is_not, COUNT_OF(FOR_PROGRAMS)) {
    const char *german = in_language("de"), *input = "d\nhint\n1-1\nrules\nhelp\n";
    if (!german)
        return;
    char *english = strdup(pipes_output(input, "%s", FOR_PROGRAMS[_i]));
    ck_assert_str_eq(pipes_output(input, "%s %s", german, FOR_PROGRAMS[_i]), english);
    free(english);
}

static const struct {
    const char *language, *arguments, *menu;
} TERMINALS[] = {
    {"de", "", "Menü"},
    {"de", "TERM=linux", "Menü"},
    {"ru", "", "Меню"},
    {"ru", "TERM=linux", "Menu"},
    {"de", "--ascii", "Menu"},
    {"de", "LC_ALL=C", "Menu"},
    {"de", "SOLITAIRE_LOCALEDIR=/nowhere", "Menu"},
};

E2E_EACH(the_screen_is_in_english_where_the_letters_cannot_be_shown, COUNT_OF(TERMINALS)) {
    const char *variables = in_language(TERMINALS[_i].language);
    if (!variables)
        return;
    char words[600];
    snprintf(words, sizeof words, "%s %s " FIRST_DEAL, variables, TERMINALS[_i].arguments);
    Terminal *terminal = terminal_open(words);
    terminal_expect(terminal, TERMINALS[_i].menu);
    terminal_quit(terminal);
}
