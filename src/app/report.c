#include "app/report.h"

#include "app/phrases.h"
#include "app/tone.h"
#include "base/json.h"
#include "base/memory.h"
#include "base/numbers.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { NAME_WIDTH = 21, BAR_WIDTH = 10, STRIP_LENGTH = 20 };

typedef struct {
    Variant variant;
    Stats stats;
} Row;

typedef struct {
    Phrase time, score, moves;
} Bests;

/* The caller frees the rows. */
static int list_rows(const Store *store, const VariantSpec *filter, Row **rows) {
    int count = 0;
    *rows = NULL;
    for (Variant each = {0}; variant_next(&each);) {
        *rows = memory_resize(*rows, (size_t)count + 1, sizeof **rows);
        (*rows)[count] = (Row){each, store_stats(store, &each)};
        count += (*rows)[count].stats.played > 0 && spec_fits(filter, &each);
    }
    return count;
}

int report_win_percent(const Stats *stats) {
    if (stats->won == 0 || stats->won == stats->played)
        return stats->won ? 100 : 0;
    return clamp_int((int)((stats->won * 100 + stats->played / 2) / stats->played), 1, 99);
}

static Bests bests_of(const Row *row) {
    Bests bests = {{"-"}, {"-"}, {"-"}};
    if (!stats_has_bests(&row->stats))
        return bests;
    bests.time = phrase_time(row->stats.best_time);
    snprintf(bests.moves.text, sizeof bests.moves.text, "%" PRId64, row->stats.fewest_moves);
    if (row->variant.rules->scored)
        snprintf(bests.score.text, sizeof bests.score.text, "%" PRId64, row->stats.best_score);
    return bests;
}

static void add_bar(const Stats *stats, Text *out) {
    int percent = report_win_percent(stats);
    int filled = (percent * BAR_WIDTH + 50) / 100;
    text_add(out, TONE_GOOD);
    for (int i = 0; i < BAR_WIDTH; i++)
        text_add(out, i < filled ? "█" : i == filled ? TONE_QUIET "░" : "░");
    text_addf(out, TONE_PLAIN " %3d%%", percent);
}

static void add_strip(const Stats *stats, Text *out) {
    static const char *const MARKS[] = {TONE_BAD "○", TONE_GOOD "●", TONE_QUIET "h"};
    for (int i = max_int(0, stats->recent_count - STRIP_LENGTH); i < stats->recent_count; i++)
        text_add(out, MARKS[stats->recent[i].outcome]);
    text_add(out, TONE_PLAIN "\n");
}

/* What only some variants have. `name` starts each line. */
static void add_notes(const Row *row, const char *name, int today, Text *out) {
    const Stats *stats = &row->stats;
    if (stats->daily_best)
        text_addf(out, "%sDaily run %s, best %" PRId64 "\n", name,
                  phrase_count(stats_daily_run(stats, today), "day").text, stats->daily_best);
    if (row->variant.vegas)
        text_addf(out, "%sRunning total %+" PRId64 "\n", name, stats->total_score);
    if (stats->helped)
        text_addf(out, "%s%s with help\n", name, phrase_count(stats->helped, "win").text);
}

static void add_tables(const Row *rows, int count, int today, Text *out) {
    text_addf(out, TONE_STRONG "%-*s %6s %6s  %-15s  %s" TONE_PLAIN "\n", NAME_WIDTH, "Game",
              "Played", "Won", "Win rate", "Latest");
    for (const Row *row = rows; row < rows + count; row++) {
        text_addf(out, "%-*s %6" PRId64 " %6" PRId64 "  ", NAME_WIDTH,
                  variant_title(&row->variant).text, row->stats.played, row->stats.won);
        add_bar(&row->stats, out);
        text_add(out, "  ");
        add_strip(&row->stats, out);
    }
    text_addf(out, "\n" TONE_STRONG "%-*s %6s %12s %10s %11s %8s" TONE_PLAIN "\n", NAME_WIDTH,
              "Records", "Streak", "Best streak", "Best time", "Best score", "Moves");
    for (const Row *row = rows; row < rows + count; row++) {
        Bests bests = bests_of(row);
        text_addf(out, "%-*s %6" PRId64 " %12" PRId64 " %10s %11s %8s\n", NAME_WIDTH,
                  variant_title(&row->variant).text, row->stats.streak, row->stats.best_streak,
                  bests.time.text, bests.score.text, bests.moves.text);
    }
    Text notes = {0};
    for (const Row *row = rows; row < rows + count; row++) {
        char name[sizeof(VariantTitle) + NAME_WIDTH];
        snprintf(name, sizeof name, "%-*s  ", NAME_WIDTH, variant_title(&row->variant).text);
        add_notes(row, name, today, &notes);
    }
    text_addf(out, "%s%s", notes.length ? "\n" : "", text_string(&notes));
    text_free(&notes);
}

static void add_block(const Row *row, int today, Text *out) {
    const Stats *stats = &row->stats;
    text_addf(out, TONE_STRONG "%s" TONE_PLAIN "\n", variant_title(&row->variant).text);
    add_bar(stats, out);
    text_addf(out, "  %" PRId64 " of %" PRId64 "\n", stats->won, stats->played);
    add_strip(stats, out);
    text_addf(out, "Streak %" PRId64 ", best %" PRId64 "\n", stats->streak, stats->best_streak);
    if (stats_has_bests(stats)) {
        Bests bests = bests_of(row);
        text_addf(out, "Best time %s, moves %s\n", bests.time.text, bests.moves.text);
        if (row->variant.rules->scored)
            text_addf(out, "Best score %s\n", bests.score.text);
    }
    add_notes(row, "", today, out);
}

void report_text(const Store *store, const VariantSpec *filter, int today, int width, Text *out) {
    Row *rows;
    int count = list_rows(store, filter, &rows);
    if (count == 0) {
        text_add(out, "No games yet. Win one, and it will be the first thing you see here.\n");
    } else if (width >= REPORT_TABLE_WIDTH) {
        add_tables(rows, count, today, out);
    } else {
        for (int i = 0; i < count; i++) {
            text_add(out, i ? "\n" : "");
            add_block(&rows[i], today, out);
        }
    }
    free(rows);
}

static void add_option(const Variant *variant, int option, Text *out) {
    const Option *about = &variant->rules->options[option];
    const OptionChoice *choice = variant_choice(variant, option);
    int64_t number;
    if (option_is_switch(about))
        json_bool(out, about->name, choice->value);
    else if (span_to_number(span_of(choice->name), 0, INT64_MAX, &number))
        json_number(out, about->name, number);
    else
        json_string(out, about->name, choice->name);
}

void report_variant_json(const Variant *variant, Text *out) {
    json_string(out, "game", variant->rules->name);
    json_string(out, "variant", variant->id);
    /* Last to first, which is the order that they have always had. */
    for (int option = MAX_OPTIONS - 1; option >= 0; option--)
        if (variant_offers(variant, option) && !variant->rules->options[option].house_rule)
            add_option(variant, option, out);
    if (variant_is_standard(variant))
        return;
    /* Apart, since a position has "cells" and "passes" of its own. */
    json_open(out, "house_rules", '{');
    for (int option = 0; option < MAX_OPTIONS; option++)
        if (variant->rules->options[option].house_rule && variant->choices[option] > 0)
            add_option(variant, option, out);
    json_close(out, '}');
}

static void add_entry(const Row *row, int today, Text *out) {
    static const char *const OUTCOMES[] = {"lost", "won", "helped"};
    const Stats *stats = &row->stats;
    bool bests = stats_has_bests(stats);
    json_open(out, NULL, '{');
    report_variant_json(&row->variant, out);
    json_number(out, "played", stats->played);
    json_number(out, "won", stats->won);
    json_number(out, "won_with_help", stats->helped);
    json_number(out, "win_percent", report_win_percent(stats));
    json_number(out, "streak", stats->streak);
    json_number(out, "best_streak", stats->best_streak);
    json_number_or_null(out, "best_time", stats->best_time, bests);
    json_number_or_null(out, "best_score", stats->best_score, bests && row->variant.rules->scored);
    json_number_or_null(out, "fewest_moves", stats->fewest_moves, bests);
    json_number_or_null(out, "total_score", stats->total_score, row->variant.vegas);
    json_number(out, "daily_run", stats_daily_run(stats, today));
    json_number(out, "best_daily_run", stats->daily_best);
    json_open(out, "latest", '[');
    for (int i = 0; i < stats->recent_count; i++)
        json_string(out, NULL, OUTCOMES[stats->recent[i].outcome]);
    json_close(out, ']');
    json_close(out, '}');
}

void report_json(const Store *store, const VariantSpec *filter, int today, Text *out) {
    Row *rows;
    int count = list_rows(store, filter, &rows);
    json_open(out, NULL, '{');
    json_open(out, "variants", '[');
    for (int i = 0; i < count; i++)
        add_entry(&rows[i], today, out);
    json_close(out, ']');
    json_close(out, '}');
    text_add(out, "\n");
    free(rows);
}
