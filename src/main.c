#include "cli/console.h"
#include "cli/flags.h"
#include "cli/modes.h"

#include <stdio.h>
#include <stdlib.h>

static int print_about(Mode mode) {
    Text text = {0};
    if (mode == MODE_HELP)
        flags_help(&text);
    else
        text_add(&text, "solitaire " PACKAGE_VERSION "\n"
                        "Copyright (C) 2026 The solitaire authors\n"
                        "License MIT: you are free to change and redistribute it.\n"
                        "There is NO WARRANTY, to the extent permitted by law.\n");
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
    if (!options_parse(argc, argv, &options, &error)) {
        console_fail(EXIT_USAGE, &error);
        fputs("Try 'solitaire --help' for more information.\n", stderr);
        return EXIT_USAGE;
    }
    bool about = options.mode == MODE_HELP || options.mode == MODE_VERSION;
    return console_finish(about ? print_about(options.mode) : run(&options));
}
