#include "app/history_report.h"

#include "app/phrases.h"
#include "app/report.h"
#include "app/tone.h"
#include "base/json.h"
#include "store/date.h"

#include <inttypes.h>
#include <stdio.h>

static void add_row(const HistoryEntry *entry, Text *out) {
    static const char *const TONES[] = {TONE_BAD, TONE_GOOD, TONE_QUIET};
    const Result *result = &entry->result;
    Phrase score = {"-"};
    if (entry->variant->rules->scored)
        snprintf(score.text, sizeof score.text, "%" PRId64, result->score);
    text_addf(out, "%6d  %-16s  %s%-6s" TONE_PLAIN " %5" PRId64 " %8s %6s  %s%s\n", entry->index,
              date_local_text(result->finished).text, TONES[result->outcome],
              OUTCOME_NAMES[result->outcome], result->moves, phrase_time(result->seconds).text,
              score.text, variant_title(entry->variant).text, result->day ? ", daily" : "");
}

void history_report_text(const History *history, const VariantSpec *filter, int most, Text *out) {
    int shown = 0;
    for (int i = history->count - 1; i >= 0 && shown < most; i--) {
        if (!spec_fits(filter, history->entries[i].variant))
            continue;
        if (shown++ == 0)
            text_addf(out, TONE_STRONG "%6s  %-16s  %-6s %5s %8s %6s  %s" TONE_PLAIN "\n", "Index",
                      "Finished", "Result", "Moves", "Time", "Score", "Game");
        add_row(&history->entries[i], out);
    }
    if (shown == 0)
        text_add(out, "No games yet. Each game that you win or give up will be kept here.\n");
}

static void add_entry(const HistoryEntry *entry, Text *out) {
    const Result *result = &entry->result;
    json_open(out, NULL, '{');
    json_number(out, "index", entry->index);
    report_variant_json(entry->variant, out);
    json_string(out, "result", OUTCOME_NAMES[result->outcome]);
    json_string(out, "finished", date_utc_text(result->finished).text);
    json_number(out, "moves", result->moves);
    json_number(out, "seconds", result->seconds);
    json_number_or_null(out, "score", result->score, entry->variant->rules->scored);
    json_string(out, "daily", result->day ? date_text(result->day).text : NULL);
    json_number_or_null(out, "hints", result->hints, result->tallied);
    json_number_or_null(out, "undos", result->undos, result->tallied);
    json_close(out, '}');
}

void history_report_json(const History *history, const VariantSpec *filter, int most, Text *out) {
    json_open(out, "games", '[');
    for (int i = history->count - 1, shown = 0; i >= 0 && shown < most; i--) {
        if (spec_fits(filter, history->entries[i].variant)) {
            add_entry(&history->entries[i], out);
            shown++;
        }
    }
    json_close(out, ']');
}

void history_report_entry(const HistoryEntry *entry, Text *out) {
    static const char *const VERBS[] = {[OUTCOME_LOST] = "lost after",
                                        [OUTCOME_WON] = "won in",
                                        [OUTCOME_HELPED] = "won with help in"};
    const Result *result = &entry->result;
    text_addf(out, "Game %d: %s", entry->index, variant_title(entry->variant).text);
    if (result->day)
        text_addf(out, ", daily %s", date_text(result->day).text);
    text_addf(out, ", %s %s and %s.", VERBS[result->outcome],
              phrase_count(result->moves, "move").text, phrase_time(result->seconds).text);
}
