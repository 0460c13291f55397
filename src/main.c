#include "base/language.h"
#include "cli/about.h"
#include "cli/console.h"
#include "cli/modes.h"
#include "cli/own_games.h"
#include "os/locale.h"
#include "os/warn.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static int print_about(const Options *options) {
    Text text = {0};
    if (options->mode == MODE_HELP)
        about_help(options->all_help, &text);
    else if (options->mode == MODE_GAMES)
        about_games(isatty(STDOUT_FILENO), &text);
    else
        about_version(&text);
    fputs(text_string(&text), stdout);
    text_free(&text);
    return EXIT_SUCCESS;
}

static int run(const Options *options, Text *complaints) {
    Launch launch;
    Error error;
    bool opened = launch_open(&launch, options, &error);
    text_add_span(&launch.config.preferences.complaints, text_span(complaints));
    if (!opened)
        warn_and_clear(complaints);
    int status = opened ? mode_run(&launch) : console_fail(EXIT_USAGE, &error);
    launch_close(&launch);
    return status;
}

int main(int argc, char **argv) {
    Options options;
    Error error;
    Text complaints = {0}; /* about the player's own games */
    locale_adopt();
    games_list_built_in();
    options_limit_language(argc, argv);
    own_games_load(&complaints);
    bool parsed = options_parse(argc, argv, &options, &error);
    if (!parsed || options.mode == MODE_GAMES)
        warn_and_clear(&complaints);
    int status = !parsed                       ? console_fail(EXIT_USAGE, &error)
                 : mode_is_about(options.mode) ? print_about(&options)
                                               : run(&options, &complaints);
    if (!parsed)
        fprintf(stderr, "%s\n", _("Try 'solitaire --help' for more information."));
    text_free(&complaints);
    return console_finish(status);
}
