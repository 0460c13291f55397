#include "cli/options.h"

#include "base/language.h"
#include "base/memory.h"
#include "os/locale.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>

enum {
    SECONDS_TO_SOLVE = 10,
    SECONDS_TO_LEARN = 120,
    MAX_TIME_LIMIT = 1000000,
    MAX_JOBS = 256,
    FIRST_LONG_CODE = 256
};

/* Abbreviations that scripts may hold, from before a later flag came to share them. */
static const struct {
    const char *abbreviation, *flag;
} KEPT[] = {
    {"c", "cards"},  {"h", "help"},        {"l", "load"},         {"no-s", "no-save"},
    {"p", "plain"},  {"r", "reset-stats"}, {"re", "reset-stats"}, {"w", "winnable"},
    {"le", "level"}, {"wi", "winnable"},   {"win", "winnable"},
};

typedef struct {
    Options *options;
    Flag flags[MAX_FLAGS];
    int flag_count;
    const Flag *mode, *source, *solver_only;
} Parser;

static bool refuse_pair(Error *error, const char *one, const char *other) {
    return error_set(error, _("--%s and --%s cannot be used together"), one, other);
}

/* Notes that `flag` fills a role that only one flag can. */
static bool claim(const Flag **role, const Flag *flag, Error *error) {
    if (*role && *role != flag)
        return refuse_pair(error, (*role)->name, flag->name);
    *role = flag;
    return true;
}

static bool set_limit(Options *options, FlagKind kind, const char *argument, Error *error) {
    int64_t jobs;
    if (kind == FLAG_JOBS) {
        if (!span_to_number(span_of(argument), 1, MAX_JOBS, &jobs))
            return error_set(error, _("--jobs takes a number from 1 to %d, not '%s'"), MAX_JOBS,
                             excerpt_of(span_of(argument)).text);
        options->jobs = (int)jobs;
        return true;
    }
    char *end;
    options->time_limit = strtod(argument, &end);
    return (!*end && options->time_limit > 0 && options->time_limit <= MAX_TIME_LIMIT) ||
           error_set(error, _("--time-limit takes seconds, above 0 and up to %d, not '%s'"),
                     MAX_TIME_LIMIT, excerpt_of(span_of(argument)).text);
}

static bool apply(Parser *parser, const Flag *flag, const char *argument, Error *error) {
    Options *options = parser->options;
    Span name = span_of(flag->name);
    const char *choice = flag->argument ? argument : span_take_prefix(&name, "no-") ? "no" : "yes";
    bool *const wishes[] = {&options->fresh, &options->json, &options->no_save, &options->no_daily,
                            &options->today};
    switch (flag->kind) {
    case FLAG_VARIANT:
        return spec_set(&options->spec, name, span_of(choice), error);
    case FLAG_MODE:
        if (flag->value == MODE_PLAIN)
            return options->plain = true;
        options->mode = (Mode)flag->value;
        options->all_help = span_is(span_of(argument), "all");
        if (*argument && !options->all_help)
            return error_set(error, _("--help takes no value but 'all', not '%s'"),
                             excerpt_of(span_of(argument)).text);
        return mode_is_about(options->mode) || claim(&parser->mode, flag, error);
    case FLAG_SOURCE:
        options->source = (Source)flag->value;
        options->source_text = argument;
        return claim(&parser->source, flag, error);
    case FLAG_SETTING:
        return settings_set(&options->settings, name, span_of(choice), error);
    case FLAG_WISH:
        return *wishes[flag->value] = true;
    case FLAG_NOTATION:
        options->notation = span_is(span_of(argument), "standard") ? NOTATION_STANDARD
                            : span_is(span_of(argument), "runs")   ? NOTATION_RUNS
                                                                   : NOTATION_OWN;
        return options->notation ||
               error_set(error, _("--notation must be standard or runs, not '%s'"),
                         excerpt_of(span_of(argument)).text);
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
    if (options->plain && parser->mode && mode != MODE_STATS)
        return refuse_pair(error, "plain", parser->mode->name);
    if (solver_only && mode != MODE_SOLVE &&
        !(mode == MODE_LEARN && solver_only->kind == FLAG_TIME_LIMIT))
        return error_set(error,
                         solver_only->kind == FLAG_TIME_LIMIT
                             ? _("--%s goes with --solve or --learn")
                             : _("--%s goes with --solve"),
                         solver_only->name);
    if (options->notation && mode != MODE_SOLVE && mode != MODE_EXPORT && mode != MODE_PLAIN)
        return error_set(error, _("--notation goes with --solve or --export, or with --plain"));
    if (options->today && (parser->source || options->fresh || parser->mode))
        return refuse_pair(error, "today",
                           parser->source   ? parser->source->name
                           : options->fresh ? "new"
                                            : parser->mode->name);
    if (options->json && mode != MODE_PLAIN && mode != MODE_STATS && mode != MODE_HISTORY &&
        mode != MODE_REVIEW && mode != MODE_TODAY)
        return error_set(error,
                         _("--json goes with --today, --review, --history, --plain or --stats"));
    if (options->no_daily && options->source == SOURCE_DAILY)
        return refuse_pair(error, "daily", "no-daily");
    if (parser->mode && options->fresh)
        return refuse_pair(error, parser->mode->name, "new");
    if (parser->mode && parser->source &&
        (mode == MODE_STATS || mode == MODE_HISTORY || mode == MODE_RESET_STATS ||
         mode == MODE_LEARN))
        return refuse_pair(error, parser->mode->name, parser->source->name);
    if (parser->mode && (mode == MODE_RESET_STATS || mode == MODE_LEARN) && options->no_save)
        return refuse_pair(error, parser->mode->name, "no-save");
    if (mode == MODE_RESET_STATS && (options->spec.rules || options->spec.given_count))
        return error_set(error,
                         _("--reset-stats clears every game, so it takes no game or variant"));
    return spec_check(&options->spec, error);
}

static const Flag *flag_of(const Parser *parser, int code) {
    for (int i = 0; i < parser->flag_count; i++)
        if (code == FIRST_LONG_CODE + i || (code && code == parser->flags[i].letter))
            return &parser->flags[i];
    return NULL;
}

static bool refuse_name(const Parser *parser, Span word, Error *error) {
    Span typed = span_skip(word, 2), value;
    span_split(typed, '=', &typed, &value);
    Text meanings = {0};
    for (const Flag *flag = parser->flags; flag < parser->flags + parser->flag_count; flag++)
        if (typed.length > 0 && strncmp(flag->name, typed.start, typed.length) == 0)
            /* TRANSLATORS: Between the flags that an abbreviation could mean. */
            text_addf(&meanings, "%s--%s", meanings.length ? _(" or ") : "", flag->name);
    if (meanings.length == 0)
        return error_set(error, _("unknown option '%s'"), excerpt_of(word).text);
    return error_set(error, _("'--%s' is ambiguous: it could be %s"), excerpt_of(typed).text,
                     phrase_from(&meanings).text);
}

static bool refuse(const Parser *parser, int code, const char *word, Error *error) {
    const Flag *flag = flag_of(parser, optopt);
    if (flag)
        return error_set(error, code == ':' ? _("--%s needs a value") : _("--%s takes no value"),
                         flag->name);
    if (optopt)
        return error_set(error, _("unknown option '-%c'"), optopt);
    return refuse_name(parser, span_of(word), error);
}

static void fill_getopt_table(Parser *parser, struct option *table) {
    parser->flag_count = flags_list(parser->flags);
    for (int i = 0; i < parser->flag_count; i++) {
        const Flag *flag = &parser->flags[i];
        int takes = !flag->argument          ? no_argument
                    : *flag->argument == '[' ? optional_argument
                                             : required_argument;
        *table++ = (struct option){flag->name, takes, NULL, FIRST_LONG_CODE + i};
        for (int k = 0; k < COUNT_OF(KEPT); k++)
            if (strcmp(KEPT[k].flag, flag->name) == 0)
                *table++ = (struct option){KEPT[k].abbreviation, takes, NULL, FIRST_LONG_CODE + i};
    }
}

/* A pass of its own, since the help or a refusal can end the parse before it reaches these flags.
 * The "-" keeps getopt from reordering the words. */
void options_limit_language(int argc, char **argv) {
    Parser parser = {0};
    struct option table[MAX_FLAGS + COUNT_OF(KEPT) + 1] = {0};
    fill_getopt_table(&parser, table);
    for (int code; (code = getopt_long(argc, argv, "-:nsh", table, NULL)) != -1;) {
        const Flag *flag = flag_of(&parser, code);
        if (flag && (strcmp(flag->name, "json") == 0 || strcmp(flag->name, "ascii") == 0))
            locale_limit_letters(LAST_ASCII);
    }
    optind = 0;
}

bool options_parse(int argc, char **argv, Options *options, Error *error) {
    *options = (Options){.jobs = 1};
    Parser parser = {.options = options};
    struct option table[MAX_FLAGS + COUNT_OF(KEPT) + 1] = {0};
    fill_getopt_table(&parser, table);
    for (int code; (code = getopt_long(argc, argv, ":nsh", table, NULL)) != -1;) {
        const Flag *flag = flag_of(&parser, code);
        if (!flag)
            return refuse(&parser, code, argv[optind - 1], error);
        if (!apply(&parser, flag, optarg ? optarg : "", error))
            return false;
        if (mode_is_about(options->mode))
            return true;
    }
    if (optind < argc && !spec_name(&options->spec, span_of(argv[optind]), error))
        return false;
    if (optind + 1 < argc)
        return error_set(error, _("one game at a time: unexpected '%s'"),
                         excerpt_of(span_of(argv[optind + 1])).text);
    if (options->plain && options->mode == MODE_PLAY)
        options->mode = MODE_PLAIN;
    if (options->today && options->json && options->mode == MODE_PLAY)
        options->mode = MODE_TODAY;
    if (options->time_limit == 0)
        options->time_limit = options->mode == MODE_LEARN ? SECONDS_TO_LEARN : SECONDS_TO_SOLVE;
    return check_combination(&parser, error);
}
