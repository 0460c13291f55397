#include "cli/flags.h"

#include "base/language.h"
#include "base/memory.h"

#include <stdio.h>
#include <string.h>

static const Flag FLAGS[] = {
    {"autoplay", NULL, FLAG_SETTING, 0, .help = N_("send safe cards up by themselves")},
    {"no-autoplay", NULL, FLAG_SETTING, 0,
     .help = N_("leave them (each game has its own default)")},

    {"today", NULL, FLAG_WISH, WISH_TODAY, .help = N_("show the day's three deals"), .common = true,
     .heading = N_("The deal")},
    {"new", NULL, FLAG_WISH, WISH_NEW, .help = N_("deal a new game"), .letter = 'n',
     .common = true},
    {"deal", "N", FLAG_SOURCE, SOURCE_NUMBER, .help = N_("play the deal with this number or code"),
     .common = true},
    {"daily", "[DATE]", FLAG_SOURCE, SOURCE_DAILY,
     .help = N_("play the game's deal of today, or of YYYY-MM-DD")},
    {"no-daily", NULL, FLAG_WISH, WISH_NO_DAILY,
     .help = N_("go back from the daily deal to the other game")},
    {"cards", "CARDS", FLAG_SOURCE, SOURCE_CARDS,
     .help = N_("deal these cards: a list, or a board as people type it")},
    {"winnable", NULL, FLAG_SETTING, 0, .help = N_("deal only games that are proved winnable")},
    {"no-winnable", NULL, FLAG_SETTING, 0, .help = N_("deal any game")},
    /* TRANSLATORS: easy, medium, hard and any are typed as they are. */
    {"level", "LEVEL", FLAG_SETTING, 0,
     .help = N_("deal winnable games: easy, medium or hard; or any"), .common = true},

    {"export", NULL, FLAG_MODE, MODE_EXPORT, .help = N_("print the saved game as text"),
     .heading = N_("Saved games and statistics")},
    {"load", "FILE", FLAG_SOURCE, SOURCE_LOAD,
     .help = N_("open an exported game or a board (- is standard input)")},
    {"no-save", NULL, FLAG_WISH, WISH_NO_SAVE, .help = N_("neither read nor write the state file")},
    {"stats", NULL, FLAG_MODE, MODE_STATS, .help = N_("print the statistics"), .letter = 's',
     .common = true},
    {"history", NULL, FLAG_MODE, MODE_HISTORY, .help = N_("list the games played, newest first")},
    {"past", "INDEX", FLAG_SOURCE, SOURCE_PAST,
     .help = N_("deal that game again, or --review or --export it")},
    {"reset-stats", NULL, FLAG_MODE, MODE_RESET_STATS,
     .help = N_("clear the statistics or the history, after asking")},

    {"solve", NULL, FLAG_MODE, MODE_SOLVE,
     .help = N_("tell whether the deal or saved game can be won"), .common = true,
     .heading = N_("The solver")},
    {"deals", "FILE", FLAG_SOURCE, SOURCE_DEALS, .help = N_("with --solve: solve one deal a line")},
    {"time-limit", "SECONDS", FLAG_TIME_LIMIT, 0,
     .help = N_("for each deal with --solve (10), or for --learn (120)")},
    {"jobs", "N", FLAG_JOBS, 0, .help = N_("with --solve: the number of threads (1)")},
    {"notation", "NAME", FLAG_NOTATION, 0,
     .help = N_("FreeCell as other programs write it: standard or runs")},
    {"review", NULL, FLAG_MODE, MODE_REVIEW,
     .help = N_("print the chances and mistakes of the saved game")},
    {"learn", NULL, FLAG_MODE, MODE_LEARN, .help = N_("teach the coach a game of your own")},

    {"plain", NULL, FLAG_MODE, MODE_PLAIN, .help = N_("line mode, for screen readers and programs"),
     .common = true, .heading = N_("The display")},
    {"json", NULL, FLAG_WISH, WISH_JSON,
     .help = N_("JSON, with --plain, --today, --stats, --history or --review")},
    {"theme", "NAME", FLAG_SETTING, 0,
     .help = "felt, dark, light, terminal, contrast, four-colour, lean", .common = true},
    {"ascii", NULL, FLAG_SETTING, 0, .help = N_("use only ASCII characters")},
    {"no-pictures", NULL, FLAG_SETTING, 0, .help = N_("draw plain faces on the cards")},
    {"one-tap", NULL, FLAG_SETTING, 0, .help = N_("play a card with a single click or Enter")},
    {"win-light", NULL, FLAG_SETTING, 0,
     .help = N_("always show whether the game can still be won")},
    {"no-score", NULL, FLAG_SETTING, 0, .help = N_("hide the score")},
    {"no-mouse", NULL, FLAG_SETTING, 0, .help = N_("leave the mouse to the terminal")},
    {"no-clock", NULL, FLAG_SETTING, 0, .help = N_("hide the clock")},
    {"no-animation", NULL, FLAG_SETTING, 0, .help = N_("skip the flying and bouncing cards")},

    {"games", NULL, FLAG_MODE, MODE_GAMES, .help = N_("list the games, with a line on each"),
     .heading = N_("About the program")},
    {"help", "[all]", FLAG_MODE, MODE_HELP, .help = N_("print the common options, or all of them"),
     .letter = 'h', .common = true},
    {"version", NULL, FLAG_MODE, MODE_VERSION, .help = N_("print the version")},
};

static Flag variant_flag(const char *prefix, const Option *option) {
    Flag flag = {.argument = option_is_switch(option) ? NULL : "CHOICE",
                 .kind = FLAG_VARIANT,
                 .common = !option->house_rule,
                 .option = option};
    snprintf(flag.name, sizeof flag.name, "%s%s", prefix, option->name);
    return flag;
}

static bool is_listed(const Flag *flags, int count, const char *name) {
    for (int i = 0; i < count; i++)
        if (strcmp(flags[i].name, name) == 0)
            return true;
    return false;
}

int flags_list(Flag flags[MAX_FLAGS]) {
    _Static_assert(COUNT_OF(FLAGS) + 2 * BUILT_IN_GAMES * MAX_OPTIONS <= MAX_FLAGS,
                   "too many flags");
    int count = 0;
    for (int game = 0; game < GAME_COUNT; game++) {
        for (int i = 0; i < MAX_OPTIONS && GAMES[game]->options[i].name; i++) {
            const Option *option = &GAMES[game]->options[i];
            if (is_listed(flags, count, option->name))
                continue;
            flags[count++] = variant_flag("", option);
            if (option_is_switch(option))
                flags[count++] = variant_flag("no-", option);
        }
    }
    flags[0].heading = N_("The rules");
    memcpy(flags + count, FLAGS, sizeof FLAGS);
    return count + COUNT_OF(FLAGS);
}
