#include "base/language.h"
#include "cli/about.h"
#include "cli/console.h"
#include "cli/modes.h"
#include "os/locale.h"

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

static int run(const Options *options) {
    Launch launch;
    Error error;
    int status = launch_open(&launch, options, &error) ? mode_run(&launch)
                                                       : console_fail(EXIT_USAGE, &error);
    launch_close(&launch);
    return status;
}

int main(int argc, char **argv) {
    Options options;
    Error error;
    locale_adopt();
    if (!options_parse(argc, argv, &options, &error)) {
        console_fail(EXIT_USAGE, &error);
        fprintf(stderr, "%s\n", _("Try 'solitaire --help' for more information."));
        return EXIT_USAGE;
    }
    return console_finish(mode_is_about(options.mode) ? print_about(&options) : run(&options));
}
