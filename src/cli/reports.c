#include "cli/reports.h"

#include "app/history_report.h"
#include "app/report.h"
#include "app/review_text.h"
#include "app/reviewer.h"
#include "app/today.h"
#include "base/json.h"
#include "base/language.h"
#include "cli/console.h"
#include "os/clock.h"
#include "os/locale.h"
#include "os/warn.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

static int print(const Launch *launch, Text *text) {
    if (launch->options->json)
        puts(text_string(text));
    else
        console_print_toned(text_span(text),
                            !locale_is_utf8() || settings_on(&launch->settings, SWITCH_ASCII));
    text_free(text);
    return EXIT_SUCCESS;
}

int reports_print_stats(const Launch *launch) {
    struct winsize size = {0};
    bool has_width = ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0;
    Text text = {0};
    if (launch->options->json)
        report_json(&launch->store, &launch->options->spec, clock_today(), NULL, &text);
    else if (launch->options->plain)
        report_sentences(&launch->store, &launch->options->spec, clock_today(), &text);
    else
        report_text(&launch->store, &launch->options->spec, clock_today(),
                    has_width ? size.ws_col : INT_MAX, &text);
    return print(launch, &text);
}

int reports_print_today(const Launch *launch) {
    Text text = {0};
    int today = clock_today();
    today_json(&launch->store, today, today, NULL, &text);
    return print(launch, &text);
}

int reports_print_history(const Launch *launch) {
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
    } else {
        history_report_text(&history, &launch->options->spec, history.count, &text);
    }
    history_free(&history);
    return print(launch, &text);
}

static void add_review(const Game *game, const Review *review, Text *out) {
    text_line(out, review_headline(game, review).text);
    review_tell_marks(game, review, out);
    text_linef(out, "\n%s", phrase_game(&game->record).text);
    review_table(game, review, out);
}

int reports_print_review(const Launch *launch, const Record *record) {
    Reviewer reviewer;
    reviewer_open(&reviewer, record, NULL);
    Text out = {0};
    if (launch->options->json)
        review_json(&reviewer.game, &reviewer.review, NULL, &out);
    else
        add_review(&reviewer.game, &reviewer.review, &out);
    reviewer_close(&reviewer);
    return print(launch, &out);
}

typedef enum { NO_ANSWER, ANSWER_NO, ANSWER_YES } Answer;

static Answer ask(const char *question) {
    char line[64] = "";
    fprintf(stderr, "%s [y/N] ", question);
    bool answered = fgets(line, sizeof line, stdin) != NULL;
    Span answer = span_trim(span_of(line));
    if (!answered || !isatty(STDIN_FILENO))
        fputs("\n", stderr);
    if (!answered)
        return NO_ANSWER;
    return span_is(answer, "y") || span_is(answer, "yes") ? ANSWER_YES : ANSWER_NO;
}

int reports_reset(Launch *launch) {
    Store *store = &launch->store;
    Answer stats = ask(_("Clear the statistics of every game? Saved games stay."));
    bool history = stats != NO_ANSWER && ask(_("Clear the history of past games?")) == ANSWER_YES;
    store_clear(store, stats == ANSWER_YES, history);
    bool saved = (stats != ANSWER_YES && !history) || store_save(store, STORE_PATIENCE_MS);
    warn_and_clear(&store->notices);
    puts(saved && stats == ANSWER_YES ? _("The statistics are cleared.")
                                      : _("The statistics are unchanged."));
    if (history && saved)
        puts(_("The history is cleared."));
    return saved && stats != NO_ANSWER ? EXIT_SUCCESS : EXIT_FAILURE;
}
