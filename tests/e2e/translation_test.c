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

static const char *const FOR_PROGRAMS[] = {"--deal=1 --plain --json --no-save",
                                           "freecell --deal=1 --solve",
                                           "freecell --deal=2 --review --json",
                                           "--deal=1 --export",
                                           "--today --json",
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
