#include "app/history_report.h"

#include "app/columns.h"
#include "app/phrases.h"
#include "app/report.h"
#include "base/json.h"
#include "base/language.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "base/tone.h"
#include "base/utf8.h"
#include "store/date.h"

const char *history_report_outcome(Outcome outcome) {
    return outcome == OUTCOME_LOST  ? C_("game", "lost")
           : outcome == OUTCOME_WON ? C_("game", "won")
                                    : C_("game", "helped");
}

static void add_row(const HistoryEntry *entry, const Column *columns, int count, Text *out) {
    static const char *const TONES[] = {TONE_BAD, TONE_GOOD, TONE_QUIET};
    const Result *result = &entry->result;
    Phrase outcome = phrase_of("%s%s" TONE_PLAIN, TONES[result->outcome],
                               history_report_outcome(result->outcome));
    /* TRANSLATORS: a game such as "Klondike draw 3", played as its daily deal. */
    Phrase game =
        phrase_of(result->day ? _("%s, daily") : "%s", variant_title(entry->variant).text);
    Phrase score = entry->variant->rules->scored ? phrase_number(result->score) : (Phrase){"-"};
    columns_add_row(
        columns, count,
        (const char *[]){
            phrase_number(entry->index).text, date_local_text(result->finished).text, outcome.text,
            phrase_number(result->moves).text, phrase_time(result->seconds).text, score.text,
            result->rating.known ? phrase_number(result->rating.accuracy).text : "-", game.text},
        out);
}

void history_report_text(const History *history, const VariantSpec *filter, int most, Text *out) {
    int outcome_width = 0, shown = 0;
    for (Outcome each = OUTCOME_LOST; each <= OUTCOME_HELPED; each++)
        outcome_width = max_int(outcome_width, utf8_cells(span_of(history_report_outcome(each))));
    const Column columns[] = {
        {_("Index"), -6}, {_("Finished"), 16}, {_("Result"), outcome_width}, {_("Moves"), -5},
        {_("Time"), -8},  {_("Score"), -6},    {_("Accuracy"), -3},          {_("Game"), 0}};
    for (int i = history->count - 1; i >= 0 && shown < most; i--) {
        if (!spec_fits(filter, history->entries[i].variant))
            continue;
        if (shown++ == 0)
            columns_add_headings(columns, COUNT_OF(columns), out);
        add_row(&history->entries[i], columns, COUNT_OF(columns), out);
    }
    if (shown == 0)
        text_line(out, _("No games yet. Each game that you win or give up will be kept here."));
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
    json_number_or_null(out, "accuracy", result->rating.accuracy, result->rating.known);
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
    const Result *result = &entry->result;
    Phrase game = phrase_game(&(Record){.variant = *entry->variant, .day = result->day});
    long long moves = result->moves;
    /* TRANSLATORS: in each, an index, a game such as "Klondike draw 3", the moves and the time. */
    text_addf(out,
              result->outcome == OUTCOME_LOST
                  ? P_("Game %d: %s, lost after %lld move and %s.",
                       "Game %d: %s, lost after %lld moves and %s.", moves)
              : result->outcome == OUTCOME_WON
                  ? P_("Game %d: %s, won in %lld move and %s.",
                       "Game %d: %s, won in %lld moves and %s.", moves)
                  : P_("Game %d: %s, won with help in %lld move and %s.",
                       "Game %d: %s, won with help in %lld moves and %s.", moves),
              entry->index, game.text, moves, phrase_time(result->seconds).text);
    if (result->tallied)
        text_add_sentence(out, _("Hints: %d, undos: %d."), result->hints, result->undos);
    else
        text_add_sentence(out, _("Hints and undos: unknown."));
    if (result->rating.known)
        text_add_sentence(out, _("Accuracy %d."), result->rating.accuracy);
}
