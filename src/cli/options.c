#include "cli/options.h"

#include "base/memory.h"
#include "engine/deal.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>

enum { DEFAULT_TIME_LIMIT = 10, MAX_TIME_LIMIT = 1000000, MAX_JOBS = 256, FIRST_LONG_CODE = 256 };

typedef enum {
    FLAG_VARIANT,
    FLAG_MODE,
    FLAG_SOURCE,
    FLAG_SETTING,
    FLAG_NEW,
    FLAG_JSON,
    FLAG_NO_SAVE,
    FLAG_TIME_LIMIT,
    FLAG_JOBS
} FlagKind;

typedef struct {
    const char *name;
    const char *argument; /* its name in the help, or NULL if it takes none */
    char letter;
    FlagKind kind;
    int value; /* the Mode or the Source */
    const char *help;
    const char *heading; /* starts a group in the help */
} Flag;

static const Flag FLAGS[] = {
    {"draw", "1|3", 0, FLAG_VARIANT, 0, "Klondike: cards turned by a draw", "The game"},
    {"scoring", "KIND", 0, FLAG_VARIANT, 0, "Klondike: standard or vegas", NULL},
    {"suits", "1|2|4", 0, FLAG_VARIANT, 0, "Spider: the number of suits", NULL},
    {"autoplay", NULL, 0, FLAG_SETTING, 0, "send safe cards up by themselves", NULL},
    {"no-autoplay", NULL, 0, FLAG_SETTING, 0, "do not (the default, except in FreeCell)", NULL},

    {"new", NULL, 'n', FLAG_NEW, 0, "deal a new game", "The deal"},
    {"deal", "N", 0, FLAG_SOURCE, SOURCE_NUMBER, "play deal number N, from 1 to 2147483647", NULL},
    {"daily", NULL, 0, FLAG_SOURCE, SOURCE_DAILY, "play today's deal, the same for everyone", NULL},
    {"cards", "LIST", 0, FLAG_SOURCE, SOURCE_CARDS, "deal these cards", NULL},
    {"winnable", NULL, 0, FLAG_SETTING, 0, "deal only games that are proved winnable", NULL},
    {"no-winnable", NULL, 0, FLAG_SETTING, 0, "deal any game", NULL},

    {"level", "LEVEL", 0, FLAG_SETTING, 0,
     "deal proved games that are easy, medium or hard; or any", NULL},

    {"export", NULL, 0, FLAG_MODE, MODE_EXPORT, "print the saved game as text",
     "Saved games and statistics"},
    {"load", "FILE", 0, FLAG_SOURCE, SOURCE_LOAD, "continue an exported game (- is standard input)",
     NULL},
    {"no-save", NULL, 0, FLAG_NO_SAVE, 0, "neither read nor write the state file", NULL},
    {"stats", NULL, 's', FLAG_MODE, MODE_STATS, "print the statistics", NULL},
    {"reset-stats", NULL, 0, FLAG_MODE, MODE_RESET_STATS, "clear the statistics, after asking",
     NULL},

    {"solve", NULL, 0, FLAG_MODE, MODE_SOLVE, "tell whether the deal or saved game can be won",
     "The solver"},
    {"deals", "FILE", 0, FLAG_SOURCE, SOURCE_DEALS, "with --solve: solve one deal a line", NULL},
    {"time-limit", "SECONDS", 0, FLAG_TIME_LIMIT, 0, "with --solve: the limit for each deal (10)",
     NULL},
    {"jobs", "N", 0, FLAG_JOBS, 0, "with --solve: the number of threads (1)", NULL},

    {"plain", NULL, 0, FLAG_MODE, MODE_PLAIN, "line mode, for screen readers and programs",
     "The display"},
    {"json", NULL, 0, FLAG_JSON, 0, "with --plain or --stats: print JSON", NULL},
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
    {"help", NULL, 'h', FLAG_MODE, MODE_HELP, "print this help", ""},
    {"version", NULL, 0, FLAG_MODE, MODE_VERSION, "print the version", NULL},
};

typedef struct {
    Options *options;
    const Flag *mode, *source, *solver_only;
} Parser;

/* Notes that `flag` fills a role that only one flag can. */
static bool claim(const Flag **role, const Flag *flag, Error *error) {
    if (*role && *role != flag)
        return error_set(error, "--%s and --%s cannot be used together", (*role)->name, flag->name);
    *role = flag;
    return true;
}

static bool set_source(Options *options, Source source, const char *argument, Error *error) {
    int64_t number = 0;
    if (source == SOURCE_NUMBER &&
        !span_to_number(span_trim(span_of(argument)), 1, MAX_DEAL_NUMBER, &number))
        return error_set(error, "--deal takes a number from 1 to %d, not '%s'", MAX_DEAL_NUMBER,
                         excerpt_of(span_of(argument)).text);
    options->source = source;
    options->source_text = argument;
    options->deal_number = (uint32_t)number;
    return true;
}

static bool set_limit(Options *options, FlagKind kind, const char *argument, Error *error) {
    int64_t jobs;
    if (kind == FLAG_JOBS) {
        if (!span_to_number(span_of(argument), 1, MAX_JOBS, &jobs))
            return error_set(error, "--jobs takes a number from 1 to %d, not '%s'", MAX_JOBS,
                             excerpt_of(span_of(argument)).text);
        options->jobs = (int)jobs;
        return true;
    }
    char *end;
    options->time_limit = strtod(argument, &end);
    return (!*end && options->time_limit > 0 && options->time_limit <= MAX_TIME_LIMIT) ||
           error_set(error, "--time-limit takes seconds, above 0 and up to %d, not '%s'",
                     MAX_TIME_LIMIT, excerpt_of(span_of(argument)).text);
}

static bool apply(Parser *parser, const Flag *flag, const char *argument, Error *error) {
    Options *options = parser->options;
    Span name = span_of(flag->name);
    switch (flag->kind) {
    case FLAG_VARIANT:
        return spec_set(&options->spec, name, span_of(argument), error);
    case FLAG_MODE:
        options->mode = (Mode)flag->value;
        return options->mode == MODE_HELP || options->mode == MODE_VERSION ||
               claim(&parser->mode, flag, error);
    case FLAG_SOURCE:
        return claim(&parser->source, flag, error) &&
               set_source(options, (Source)flag->value, argument, error);
    case FLAG_SETTING:
        if (!flag->argument)
            argument = span_take_prefix(&name, "no-") ? "no" : "yes";
        return settings_set(&options->settings, name, span_of(argument), error);
    case FLAG_NEW:
        return options->fresh = true;
    case FLAG_JSON:
        return options->json = true;
    case FLAG_NO_SAVE:
        return options->no_save = true;
    default:
        parser->solver_only = flag;
        return set_limit(options, flag->kind, argument, error);
    }
}

static bool check_combination(const Parser *parser, Error *error) {
    const Options *options = parser->options;
    Mode mode = options->mode;
    const Flag *solver_only =
        options->source == SOURCE_DEALS ? parser->source : parser->solver_only;
    if (solver_only && mode != MODE_SOLVE)
        return error_set(error, "--%s goes with --solve", solver_only->name);
    if (options->json && mode != MODE_PLAIN && mode != MODE_STATS)
        return error_set(error, "--json goes with --plain or --stats");
    if (parser->mode && mode != MODE_PLAIN && options->fresh)
        return error_set(error, "--%s and --new cannot be used together", parser->mode->name);
    if (parser->mode && parser->source && (mode == MODE_STATS || mode == MODE_RESET_STATS))
        return error_set(error, "--%s and --%s cannot be used together", parser->mode->name,
                         parser->source->name);
    if (mode == MODE_RESET_STATS && options->no_save)
        return error_set(error, "--reset-stats and --no-save cannot be used together");
    if (mode == MODE_RESET_STATS && (options->spec.rules || options->spec.given_count))
        return error_set(error, "--reset-stats clears every game, so it takes no game or variant");
    return spec_check(&options->spec, error);
}

static const Flag *flag_of(int code) {
    for (int i = 0; i < COUNT_OF(FLAGS); i++)
        if (code == FIRST_LONG_CODE + i || (code && code == FLAGS[i].letter))
            return &FLAGS[i];
    return NULL;
}

static bool refuse(int code, const char *word, Error *error) {
    const Flag *flag = flag_of(optopt);
    if (flag)
        return error_set(error, "--%s %s", flag->name,
                         code == ':' ? "needs a value" : "takes no value");
    if (optopt)
        return error_set(error, "unknown option '-%c'", optopt);
    return error_set(error, "unknown option '%s'", excerpt_of(span_of(word)).text);
}

bool options_parse(int argc, char **argv, Options *options, Error *error) {
    struct option table[COUNT_OF(FLAGS) + 1] = {0};
    for (int i = 0; i < COUNT_OF(FLAGS); i++)
        table[i] =
            (struct option){FLAGS[i].name, FLAGS[i].argument ? required_argument : no_argument,
                            NULL, FIRST_LONG_CODE + i};
    *options = (Options){.time_limit = DEFAULT_TIME_LIMIT, .jobs = 1};
    Parser parser = {.options = options};
    for (int code; (code = getopt_long(argc, argv, ":nsh", table, NULL)) != -1;) {
        const Flag *flag = flag_of(code);
        if (!flag)
            return refuse(code, argv[optind - 1], error);
        if (!apply(&parser, flag, optarg ? optarg : "", error))
            return false;
        if (options->mode == MODE_HELP || options->mode == MODE_VERSION)
            return true;
    }
    if (optind < argc && !spec_set(&options->spec, span_of("game"), span_of(argv[optind]), error))
        return false;
    if (optind + 1 < argc)
        return error_set(error, "one game at a time: unexpected '%s'",
                         excerpt_of(span_of(argv[optind + 1])).text);
    return check_combination(&parser, error);
}

void options_help(Text *out) {
    text_add(out, "Usage: solitaire [OPTION]... [klondike|freecell|spider|pyramid|tripeaks]\n"
                  "Play solitaire in the terminal. With no arguments, resume the last game.\n");
    for (const Flag *flag = FLAGS; flag < FLAGS + COUNT_OF(FLAGS); flag++) {
        if (flag->heading)
            text_addf(out, "\n%s%s", flag->heading, *flag->heading ? ":\n" : "");
        size_t start = out->length;
        if (flag->letter)
            text_addf(out, "  -%c, --%s", flag->letter, flag->name);
        else
            text_addf(out, "      --%s%s%s", flag->name, flag->argument ? "=" : "",
                      flag->argument ? flag->argument : "");
        int used = (int)(out->length - start);
        text_addf(out, "%*s%s\n", used < 22 ? 23 - used : 2, "", flag->help);
    }
    text_add(out, "\nIn the game, ? shows the rules and the keys. The manual is solitaire(6).\n"
                  "Exit status: 0 done, 1 failed, 2 bad usage or bad input.\n");
}
