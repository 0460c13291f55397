#include "cli/flags.h"

#include "base/memory.h"
#include "cli/options.h"

#include <stdio.h>
#include <string.h>

enum { HELP_COLUMN = 23, LINE_WIDTH = 79 };

static const Flag FLAGS[] = {
    {"autoplay", NULL, 0, FLAG_SETTING, 0, "send safe cards up by themselves", NULL},
    {"no-autoplay", NULL, 0, FLAG_SETTING, 0, "leave them (each game has its own default)", NULL},

    {"new", NULL, 'n', FLAG_NEW, 0, "deal a new game", "The deal"},
    {"deal", "N", 0, FLAG_SOURCE, SOURCE_NUMBER, "play deal number N", NULL},
    {"daily", "[DATE]", 0, FLAG_SOURCE, SOURCE_DAILY,
     "play the deal of the day: today's, or that of YYYY-MM-DD", NULL},
    {"today", NULL, 0, FLAG_TODAY, 0, "show the day's three deals", NULL},
    {"no-daily", NULL, 0, FLAG_NO_DAILY, 0, "go back from the daily deal to the other game", NULL},
    {"cards", "CARDS", 0, FLAG_SOURCE, SOURCE_CARDS,
     "deal these cards: a list, or a board as people type it", NULL},
    {"winnable", NULL, 0, FLAG_SETTING, 0, "deal only games that are proved winnable", NULL},
    {"no-winnable", NULL, 0, FLAG_SETTING, 0, "deal any game", NULL},
    {"level", "LEVEL", 0, FLAG_SETTING, 0,
     "deal proved games that are easy, medium or hard; or any", NULL},

    {"export", NULL, 0, FLAG_MODE, MODE_EXPORT, "print the saved game as text",
     "Saved games and statistics"},
    {"load", "FILE", 0, FLAG_SOURCE, SOURCE_LOAD,
     "open an exported game or a board (- is standard input)", NULL},
    {"no-save", NULL, 0, FLAG_NO_SAVE, 0, "neither read nor write the state file", NULL},
    {"stats", NULL, 's', FLAG_MODE, MODE_STATS, "print the statistics", NULL},
    {"history", NULL, 0, FLAG_MODE, MODE_HISTORY, "list the games played, newest first", NULL},
    {"past", "INDEX", 0, FLAG_SOURCE, SOURCE_PAST,
     "deal that game again, or --review or --export it", NULL},
    {"reset-stats", NULL, 0, FLAG_MODE, MODE_RESET_STATS,
     "clear the statistics or the history, after asking", NULL},

    {"solve", NULL, 0, FLAG_MODE, MODE_SOLVE, "tell whether the deal or saved game can be won",
     "The solver"},
    {"deals", "FILE", 0, FLAG_SOURCE, SOURCE_DEALS, "with --solve: solve one deal a line", NULL},
    {"time-limit", "SECONDS", 0, FLAG_TIME_LIMIT, 0, "with --solve: the limit for each deal (10)",
     NULL},
    {"jobs", "N", 0, FLAG_JOBS, 0, "with --solve: the number of threads (1)", NULL},
    {"notation", "standard", 0, FLAG_NOTATION, 0,
     "with --solve or --export: as FreeCell's solvers write", NULL},
    {"review", NULL, 0, FLAG_MODE, MODE_REVIEW, "print the chances and mistakes of the saved game",
     NULL},

    {"plain", NULL, 0, FLAG_MODE, MODE_PLAIN, "line mode, for screen readers and programs",
     "The display"},
    {"json", NULL, 0, FLAG_JSON, 0, "JSON, with --plain, --stats, --history or --review", NULL},
    {"theme", "NAME", 0, FLAG_SETTING, 0,
     "felt, dark, light, terminal, contrast, four-colour, lean", NULL},
    {"ascii", NULL, 0, FLAG_SETTING, 0, "use only ASCII characters", NULL},
    {"no-pictures", NULL, 0, FLAG_SETTING, 0, "draw plain faces on the cards", NULL},
    {"one-tap", NULL, 0, FLAG_SETTING, 0, "play a card with a single click or Enter", NULL},
    {"win-light", NULL, 0, FLAG_SETTING, 0, "always show whether the game can still be won", NULL},
    {"no-score", NULL, 0, FLAG_SETTING, 0, "hide the score", NULL},
    {"no-mouse", NULL, 0, FLAG_SETTING, 0, "leave the mouse to the terminal", NULL},
    {"no-clock", NULL, 0, FLAG_SETTING, 0, "hide the clock", NULL},
    {"no-animation", NULL, 0, FLAG_SETTING, 0, "skip the flying and bouncing cards", NULL},
    {"help", "[all]", 'h', FLAG_MODE, MODE_HELP, "print this help", ""},
    {"version", NULL, 0, FLAG_MODE, MODE_VERSION, "print the version", NULL},
};

/* The game's option of that name, or NULL. */
static const Option *option_of(int game, const char *name) {
    int option = spec_find_option(GAMES[game], span_of(name));
    return option < 0 ? NULL : &GAMES[game]->options[option];
}

/* Lists the games' options, each name once. */
static int list_options(const Option *options[GAME_COUNT * MAX_OPTIONS]) {
    int count = 0;
    for (int game = 0; game < GAME_COUNT; game++) {
        for (int i = 0; i < MAX_OPTIONS && GAMES[game]->options[i].name; i++) {
            const Option *option = &GAMES[game]->options[i];
            int at = 0;
            while (at < count && strcmp(options[at]->name, option->name) != 0)
                at++;
            if (at == count)
                options[count++] = option;
        }
    }
    return count;
}

static Flag variant_flag(const char *prefix, const Option *option) {
    Flag flag = {.argument = option_is_switch(option) ? NULL : "CHOICE", .kind = FLAG_VARIANT};
    snprintf(flag.name, sizeof flag.name, "%s%s", prefix, option->name);
    return flag;
}

int flags_list(Flag flags[MAX_FLAGS]) {
    _Static_assert(COUNT_OF(FLAGS) + 2 * GAME_COUNT * MAX_OPTIONS <= MAX_FLAGS, "too many flags");
    memcpy(flags, FLAGS, sizeof FLAGS);
    int count = COUNT_OF(FLAGS);
    const Option *options[GAME_COUNT * MAX_OPTIONS];
    for (int i = 0, end = list_options(options); i < end; i++) {
        flags[count++] = variant_flag("", options[i]);
        if (option_is_switch(options[i]))
            flags[count++] = variant_flag("no-", options[i]);
    }
    return count;
}

/* Pads the line that began at `start`, or starts another if it is too long already. */
static void reach_help_column(Text *out, size_t start) {
    int used = (int)(out->length - start);
    if (used >= HELP_COLUMN - 1)
        text_addf(out, "\n%*s", HELP_COLUMN, "");
    else
        text_addf(out, "%*s", HELP_COLUMN - used, "");
}

/* Games to which the option means the same share a line. */
static void describe_option(const Option *option, Text *out) {
    size_t start = out->length;
    text_addf(out, "      --%s", option->name);
    for (int i = 0; !option_is_switch(option) && i < option_choice_count(option); i++)
        text_addf(out, "%c%s", i ? '|' : '=', option->choices[i].name);
    bool told[GAME_COUNT] = {false};
    for (int game = 0; game < GAME_COUNT; game++) {
        const Option *own = option_of(game, option->name);
        if (!own || told[game])
            continue;
        reach_help_column(out, start);
        for (int other = game; other < GAME_COUNT; other++) {
            const Option *theirs = option_of(other, option->name);
            if (theirs && strcmp(theirs->help, own->help) == 0) {
                text_addf(out, "%s%s", other > game ? ", " : "", GAMES[other]->title);
                told[other] = true;
            }
        }
        text_addf(out, ": %s\n", own->help);
        start = out->length;
    }
    if (option_is_switch(option)) {
        text_addf(out, "      --no-%s", option->name);
        reach_help_column(out, start);
        text_add(out, "the standard rules, whatever the config says\n");
    }
}

static void describe_flag(const Flag *flag, Text *out) {
    if (flag->heading)
        text_addf(out, "\n%s%s", flag->heading, *flag->heading ? ":\n" : "");
    size_t start = out->length;
    if (flag->letter)
        text_addf(out, "  -%c, --%s", flag->letter, flag->name);
    else
        text_addf(out, "      --%s", flag->name);
    if (flag->argument) {
        bool optional = flag->argument[0] == '[';
        text_addf(out, "%s%s", optional ? "[=" : "=", flag->argument + optional);
    }
    reach_help_column(out, start);
    text_addf(out, "%s\n", flag->help);
}

static void name_games(Text *out) {
    size_t start = out->length;
    text_add(out, "Games:");
    for (int game = 0; game < GAME_COUNT; game++) {
        if (out->length - start + strlen(GAMES[game]->name) + 2 > LINE_WIDTH) {
            start = out->length + 1;
            text_add(out, "\n      ");
        }
        text_addf(out, " %s%c", GAMES[game]->name, game + 1 < GAME_COUNT ? ',' : '\n');
    }
}

void flags_help(Text *out) {
    text_add(out, "Usage: solitaire [OPTION]... [GAME]\n"
                  "Play solitaire in the terminal. With no arguments, resume the last game.\n\n");
    name_games(out);
    text_add(out, "\nThe rules:\n");
    const Option *options[GAME_COUNT * MAX_OPTIONS];
    for (int i = 0, count = list_options(options); i < count; i++)
        describe_option(options[i], out);
    for (int i = 0; i < COUNT_OF(FLAGS); i++)
        describe_flag(&FLAGS[i], out);
    text_add(out, "\nIn the game, ? shows the rules and the keys. The manual is solitaire(6).\n"
                  "Exit status: 0 done, 1 failed, 2 bad usage or bad input.\n");
}
