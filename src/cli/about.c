#include "cli/about.h"

#include "app/phrases.h"
#include "base/language.h"
#include "base/utf8.h"
#include "cli/flags.h"
#include "engine/variant_spec.h"
#include "ui/draw/canvas.h"

#include <string.h>

enum { HELP_COLUMN = 23, SUMMARY_COLUMN = 20, LINE_WIDTH = 79 };

static int cells_in_last_line(const Text *text) {
    const char *line = strrchr(text_string(text), '\n');
    return utf8_cells(span_of(line ? line + 1 : text_string(text)));
}

/* Adds words from `column` on, over as many lines as they need, and ends the last. */
static void add_wrapped(const char *words, int column, Text *out) {
    int used = cells_in_last_line(out);
    if (used > 0 && used >= column) {
        text_add(out, "\n");
        used = 0;
    }
    for (Span rest = span_of(words), line; canvas_wrap(&rest, LINE_WIDTH - column, &line); used = 0)
        text_linef(out, "%*s%.*s", column - used, "", (int)line.length, line.start);
}

/* The help of the game's option of that name, or NULL. */
static const char *option_help(int game, const char *name) {
    int option = spec_find_option(GAMES[game], span_of(name));
    return option < 0 ? NULL : GAMES[game]->options[option].help;
}

/* Games to which the option means the same share a line. */
static void describe_option(const Option *option, Text *out) {
    for (int i = 0; !option_is_switch(option) && i < option_choice_count(option); i++)
        text_addf(out, "%c%s", i ? '|' : '=', option->choices[i].name);
    bool told[MAX_GAMES] = {false};
    for (int game = 0; game < GAME_COUNT; game++) {
        const char *help = option_help(game, option->name);
        if (!help || told[game])
            continue;
        Text line = {0};
        for (int other = game; other < GAME_COUNT; other++) {
            const char *theirs = option_help(other, option->name);
            if (theirs && strcmp(theirs, help) == 0) {
                text_addf(&line, "%s%s", other > game ? ", " : "", _(GAMES[other]->title));
                told[other] = true;
            }
        }
        text_addf(&line, "%s%s", _(": "), _(help));
        add_wrapped(phrase_from(&line).text, HELP_COLUMN, out);
    }
}

static void describe_flag(const Flag *flag, Text *out) {
    if (flag->letter)
        text_addf(out, "  -%c, --%s", flag->letter, flag->name);
    else
        text_addf(out, "      --%s", flag->name);
    if (flag->option && strcmp(flag->name, flag->option->name) == 0) {
        describe_option(flag->option, out);
        return;
    }
    if (flag->argument) {
        bool optional = flag->argument[0] == '[';
        text_addf(out, "%s%s", optional ? "[=" : "=", flag->argument + optional);
    }
    add_wrapped(flag->option ? _("the standard rules, whatever the config says") : _(flag->help),
                HELP_COLUMN, out);
}

static void name_games(Text *out) {
    Text names = {0};
    for (int game = 0; game < GAME_COUNT; game++)
        text_addf(&names, "%s%s", game ? ", " : "", GAMES[game]->name);
    text_add(out, _("Games:"));
    add_wrapped(names.bytes, cells_in_last_line(out) + 1, out);
    text_free(&names);
}

void about_help(bool all, Text *out) {
    add_wrapped(_("Usage: solitaire [GAME] [OPTION]..."), 0, out);
    add_wrapped(_("Play solitaire in the terminal. With no arguments, resume the last game."), 0,
                out);
    text_add(out, "\n");
    name_games(out);
    text_add(out, all ? "" : "\n");
    Flag flags[MAX_FLAGS];
    for (int i = 0, count = flags_list(flags); i < count; i++) {
        if (all && flags[i].heading)
            text_addf(out, "\n%s\n", _(flags[i].heading));
        if (all || flags[i].common)
            describe_flag(&flags[i], out);
    }
    text_add(out, "\n");
    add_wrapped(_("In the game, ? shows the keys and the rules. The manual is solitaire(6)."), 0,
                out);
    if (all)
        add_wrapped(_("Exit status: 0 done, 1 failed, 2 bad usage or bad input."), 0, out);
}

void about_games(bool in_columns, Text *out) {
    for (int game = 0; game < GAME_COUNT; game++) {
        Text summary = {0};
        Variant variant = variant_default(GAMES[game]);
        text_add(&summary, _(GAMES[game]->summary));
        phrase_share(&variant, &summary);
        text_add(out, GAMES[game]->name);
        if (in_columns)
            add_wrapped(summary.bytes, SUMMARY_COLUMN, out);
        else
            text_linef(out, "\t%s", summary.bytes);
        text_free(&summary);
    }
}

void about_version(Text *out) {
    text_add(out, "solitaire " PACKAGE_VERSION "\n"
                  "Copyright (C) 2026 The solitaire authors\n"
                  "License MIT: you are free to change and redistribute it.\n"
                  "There is NO WARRANTY, to the extent permitted by law.\n");
}
