#include "cli/stats_modes.h"

#include "app/history_report.h"
#include "app/report.h"
#include "app/today.h"
#include "base/json.h"
#include "base/language.h"
#include "cli/console.h"
#include "os/clock.h"
#include "os/warn.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

static int print(const Launch *launch, Text *text) {
    if (launch->options->json)
        fputs(text_string(text), stdout);
    else
        console_print_toned(text_span(text),
                            !launch->utf8 || settings_on(&launch->settings, SWITCH_ASCII));
    text_free(text);
    return EXIT_SUCCESS;
}

int stats_mode_print(const Launch *launch) {
    struct winsize size = {0};
    bool has_width = ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0;
    Text text = {0};
    if (launch->options->json)
        report_json(&launch->store, &launch->options->spec, clock_today(), &text);
    else
        report_text(&launch->store, &launch->options->spec, clock_today(),
                    has_width ? size.ws_col : INT_MAX, &text);
    return print(launch, &text);
}

int stats_mode_today(const Launch *launch) {
    Text text = {0};
    int today = clock_today();
    today_json(&launch->store, today, today, NULL, &text);
    text_add(&text, "\n");
    return print(launch, &text);
}

int stats_mode_history(const Launch *launch) {
    History history;
    Error error;
    if (!store_read_history(&launch->store, &history, &error)) {
        history_free(&history);
        return console_fail(EXIT_FAILURE, &error);
    }
    if (history.damaged)
        warn_of(P_("the history is damaged in %d line; all that is whole is listed",
                   "the history is damaged in %d lines; all that is whole is listed",
                   history.damaged),
                history.damaged);
    Text text = {0};
    if (launch->options->json) {
        json_open(&text, NULL, '{');
        history_report_json(&history, &launch->options->spec, history.count, &text);
        json_close(&text, '}');
        text_add(&text, "\n");
    } else {
        history_report_text(&history, &launch->options->spec, history.count, &text);
    }
    history_free(&history);
    return print(launch, &text);
}

/* CHOICE_NONE at the end of the input. */
static Choice ask(const char *question) {
    char line[64] = "";
    fprintf(stderr, "%s [y/N] ", question);
    bool answered = fgets(line, sizeof line, stdin) != NULL;
    Span answer = span_trim(span_of(line));
    if (!answered || !isatty(STDIN_FILENO))
        fputs("\n", stderr);
    if (!answered)
        return CHOICE_NONE;
    return span_is(answer, "y") || span_is(answer, "yes") ? CHOICE_ON : CHOICE_OFF;
}

int stats_mode_reset(Launch *launch) {
    Store *store = &launch->store;
    Choice stats = ask(_("Clear the statistics of every game? Saved games stay."));
    bool history = stats != CHOICE_NONE && ask(_("Clear the history of past games?")) == CHOICE_ON;
    if (stats == CHOICE_ON)
        store_clear_stats(store);
    if (history)
        store_clear_history(store);
    bool saved = (stats != CHOICE_ON && !history) || store_save(store, STORE_PATIENCE_MS);
    warn_and_clear(&store->notices);
    puts(saved && stats == CHOICE_ON ? _("The statistics are cleared.")
                                     : _("The statistics are unchanged."));
    if (history && saved)
        puts(_("The history is cleared."));
    return saved && stats != CHOICE_NONE ? EXIT_SUCCESS : EXIT_FAILURE;
}
