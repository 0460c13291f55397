#include "cli/modes.h"

#include "app/report.h"
#include "cli/batch.h"
#include "cli/console.h"
#include "cli/review_mode.h"
#include "cli/source.h"
#include "engine/position_text.h"
#include "engine/record_text.h"
#include "os/clock.h"
#include "os/events.h"
#include "os/files.h"
#include "os/warn.h"
#include "plain/plain.h"
#include "term/screen.h"
#include "term/term.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

/* Only now, with all input checked, may the state file change. */
static void open_session(const Launch *launch, Session *session) {
    Store store;
    store_open(&store, launch_state_path(launch));
    session_open(session, &store, &launch->settings, &launch->opening.variant, clock_now_ms());
}

static int play(Launch *launch) {
    const Options *options = launch->options;
    /* The game came down the pipe; the keys must come from the terminal. */
    if (options->source == SOURCE_LOAD && strcmp(options->source_text, "-") == 0 &&
        isatty(STDOUT_FILENO))
        file_reopen_terminal();
    events_start();
    Error error;
    const char *no_colour = getenv("NO_COLOR");
    if (!screen_open(options->settings.theme[0] || !no_colour || !*no_colour, &error)) {
        fprintf(stderr, "solitaire: %s; use --plain to play in line mode\n", error.message);
        return EXIT_FAILURE;
    }
    Session session;
    open_session(launch, &session);
    term_run(&session, &launch->config.preferences, &launch->opening);
    screen_close();
    warn_and_clear(&session.store.notices);
    session_close(&session);
    return EXIT_SUCCESS;
}

static int play_plain(Launch *launch) {
    Session session;
    open_session(launch, &session);
    int status = plain_run(&session, &launch->opening, launch->options->json);
    session_close(&session);
    return status;
}

static int print_stats(Launch *launch) {
    struct winsize size = {0};
    bool narrow = ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 &&
                  size.ws_col < REPORT_TABLE_WIDTH;
    Text text = {0};
    if (launch->options->json)
        report_json(&launch->store, &launch->options->spec, clock_today(), &text);
    else
        report_text(&launch->store, &launch->options->spec, clock_today(),
                    narrow ? size.ws_col : REPORT_TABLE_WIDTH, &text);
    console_print_toned(text_span(&text),
                        !launch->utf8 || settings_on(&launch->settings, SWITCH_ASCII));
    text_free(&text);
    return EXIT_SUCCESS;
}

static int reset_stats(Launch *launch) {
    char line[64] = "";
    fputs("Clear the statistics of every game? Saved games stay. [y/N] ", stderr);
    bool answered = fgets(line, sizeof line, stdin) != NULL;
    Span answer = span_trim(span_of(line));
    if (!answered || !isatty(STDIN_FILENO))
        fputs("\n", stderr);
    if (!span_is(answer, "y") && !span_is(answer, "yes")) {
        puts("The statistics are unchanged.");
        return answered ? EXIT_SUCCESS : EXIT_FAILURE;
    }
    Store store;
    store_open(&store, launch_state_path(launch));
    store_clear_stats(&store);
    bool saved = store_save(&store);
    warn_and_clear(&store.notices);
    store_close(&store);
    puts(saved ? "The statistics are cleared." : "The statistics are unchanged.");
    return saved ? EXIT_SUCCESS : EXIT_FAILURE;
}

/* The game that the flags name, or else the saved one. If there is neither it says so: NULL. */
static const Record *subject(const Launch *launch) {
    const Opening *opening = &launch->opening;
    const Record *record = record_exists(&opening->given)
                               ? &opening->given
                               : store_game(&launch->store, &opening->variant);
    if (!record_exists(record))
        fprintf(stderr,
                "solitaire: there is no saved game of %s; name a deal with --deal or --cards\n",
                variant_title(&opening->variant).text);
    return record_exists(record) ? record : NULL;
}

static int export_game(const Launch *launch) {
    const Record *record = subject(launch);
    if (!record)
        return EXIT_FAILURE;
    Text text = {0};
    Board board = record_position(record);
    if (launch->options->standard_notation)
        position_format(&record->variant, &board, "", &text);
    else
        record_export(record, &text);
    fputs(text_string(&text), stdout);
    text_free(&text);
    return EXIT_SUCCESS;
}

static int review_game(const Launch *launch) {
    const Record *record = subject(launch);
    if (record)
        review_mode_print(record, launch->options->json);
    return record ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int solve_boards(const Launch *launch) {
    const Options *options = launch->options;
    Batch batch = {&launch->opening.variant, options->time_limit, options->jobs,
                   options->standard_notation};
    if (options->source != SOURCE_DEALS) {
        const Record *record = subject(launch);
        if (!record)
            return EXIT_FAILURE;
        Board board = record_position(record);
        batch_solve_board(&batch, &board);
        return EXIT_SUCCESS;
    }
    Text text = {0};
    Error error;
    bool valid =
        source_read_file(options, MAX_DEALS_BYTES, &text, &error) &&
        (batch_solve_deals(&batch, text_span(&text), &error) || source_blame_file(options, &error));
    text_free(&text);
    return valid ? EXIT_SUCCESS : console_fail(EXIT_USAGE, &error);
}

int mode_run(Launch *launch) {
    Mode mode = launch->options->mode;
    if (mode == MODE_PLAY)
        return play(launch);
    warn_and_clear(&launch->config.preferences.complaints);
    if (mode == MODE_PLAIN)
        return play_plain(launch);
    if (launch->options->source == SOURCE_SAVED) {
        warn_and_clear(&launch->store.notices);
        if (!launch->store_readable)
            return EXIT_FAILURE;
    }
    if (mode == MODE_STATS)
        return print_stats(launch);
    if (mode == MODE_RESET_STATS)
        return reset_stats(launch);
    if (mode == MODE_REVIEW)
        return review_game(launch);
    return mode == MODE_EXPORT ? export_game(launch) : solve_boards(launch);
}
