#include "cli/modes.h"

#include "base/language.h"
#include "cli/batch.h"
#include "cli/console.h"
#include "cli/learning.h"
#include "cli/reports.h"
#include "cli/source.h"
#include "engine/position_text.h"
#include "engine/record_text.h"
#include "os/clock.h"
#include "os/events.h"
#include "os/files.h"
#include "os/warn.h"
#include "plain/plain.h"
#include "term/term.h"
#include "term/tty.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Only now, with all input checked, may the state file change. */
static void open_session(Launch *launch, Session *session) {
    session_open(session, &launch->store, &launch->settings, &launch->opening.variant,
                 clock_now_ms());
    launch->store = (Store){0};
    if (launch->options->no_daily)
        session_leave_daily(session);
    else if (!launch->opening.given.day)
        session_remember_game(session);
}

/* Waits for the last save. Gives `status`, or a failure if moves are lost. */
static int close_session(Session *session, int status) {
    if (!session_finish_saving(session, STORE_MOMENT_MS)) {
        warn_of(_("waiting up to %d seconds for the game to be saved..."),
                STORE_PATIENCE_MS / 1000);
        session_finish_saving(session, STORE_PATIENCE_MS);
    }
    if (session_has_unsaved_moves(session)) {
        store_tell_unsaved_moves(session_files(session));
        status = EXIT_FAILURE;
    }
    warn_and_clear(&session_files(session)->notices);
    session_close(session);
    return status;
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
    if (!tty_open(options->settings.theme[0] || !no_colour || !*no_colour, &error)) {
        warn_of(_("%s; use --plain to play in line mode"), error.message);
        return EXIT_FAILURE;
    }
    Session session;
    open_session(launch, &session);
    term_run(&session, &launch->config.preferences, &launch->opening);
    tty_close();
    return close_session(&session, EXIT_SUCCESS);
}

static int play_plain(Launch *launch) {
    Session session;
    open_session(launch, &session);
    return close_session(&session, plain_run(&session, &launch->opening, launch->options->json,
                                             launch->options->notation));
}

static int export_game(const Launch *launch, const Record *record) {
    Text text = {0};
    Board board = record_position(record);
    if (launch->options->notation)
        position_format(&record->variant, &board, "", &text);
    else
        record_export(record, &text);
    fputs(text_string(&text), stdout);
    text_free(&text);
    return EXIT_SUCCESS;
}

/* For the modes that work on one game: the one that the flags name, or else the saved one. */
static int examine_game(const Launch *launch, const Batch *batch) {
    const Opening *opening = &launch->opening;
    const Record *record = record_exists(&opening->given)
                               ? &opening->given
                               : launch_saved_game(launch, &opening->variant);
    if (!record_exists(record)) {
        warn_of(_("there is no saved game of %s; name a deal with --deal or --cards"),
                variant_title(&opening->variant).text);
        return EXIT_FAILURE;
    }
    if (launch->options->mode == MODE_EXPORT)
        return export_game(launch, record);
    if (launch->options->mode == MODE_REVIEW)
        return reports_print_review(launch, record);
    Board board = record_position(record);
    batch_solve_board(batch, &board);
    return EXIT_SUCCESS;
}

static int solve_deals(const Options *options, const Batch *batch) {
    Text text = {0};
    Error error;
    bool valid =
        source_read_file(options, MAX_DEALS_BYTES, &text, &error) &&
        (batch_solve_deals(batch, text_span(&text), &error) || source_blame_file(options, &error));
    text_free(&text);
    return valid ? EXIT_SUCCESS : console_fail(EXIT_USAGE, &error);
}

int mode_run(Launch *launch) {
    const Options *options = launch->options;
    Mode mode = options->mode;
    if (mode == MODE_PLAY)
        return play(launch);
    warn_and_clear(&launch->config.preferences.complaints);
    if (mode == MODE_PLAIN)
        return play_plain(launch);
    if (mode == MODE_LEARN)
        return learning_run(&launch->opening.variant, options->time_limit);
    if (options->source == SOURCE_SAVED || options->source == SOURCE_PAST) {
        warn_and_clear(&launch->store.notices);
        if (launch->store.unread)
            return EXIT_FAILURE;
    }
    if (mode == MODE_STATS)
        return reports_print_stats(launch);
    if (mode == MODE_TODAY)
        return reports_print_today(launch);
    if (mode == MODE_HISTORY)
        return reports_print_history(launch);
    if (mode == MODE_RESET_STATS)
        return reports_reset(launch);
    Batch batch = {&launch->opening.variant, options->time_limit, options->jobs, options->notation};
    return options->source == SOURCE_DEALS ? solve_deals(options, &batch)
                                           : examine_game(launch, &batch);
}
