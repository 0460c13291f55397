#include "app/report.h"

#include "app/phrases.h"
#include "app/tone.h"
#include "base/json.h"
#include "base/memory.h"
#include "base/numbers.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NAME_WIDTH = 21, BAR_WIDTH = 10, TABLE_STRIP = 13, BLOCK_STRIP = 20, FEWEST_FOR_TREND = 5 };

typedef struct {
    Variant variant;
    Stats stats;
    int daily_run;
} Row;

/* The win rate in the earlier and the later half of the recent games. */
typedef struct {
    int games; /* in each half; 0 if there are too few to tell */
    int earlier, later;
} Trend;

/* Each is "-" if it is not known. */
typedef struct {
    Phrase best_time, best_score, fewest_moves;
    Phrase total_time, game_time, win_time, win_moves, trend;
} Figures;

/* The caller frees the rows. */
static int list_rows(const Store *store, const VariantSpec *filter, int today, Row **rows) {
    int count = 0;
    *rows = NULL;
    for (Variant each = {0}; variant_next(&each);) {
        *rows = memory_resize(*rows, (size_t)count + 1, sizeof **rows);
        (*rows)[count] = (Row){each, store_stats(store, &each),
                               calendar_run(store_calendar(store, &each), today)};
        count += (*rows)[count].stats.played > 0 && spec_fits(filter, &each);
    }
    return count;
}

static int64_t average(int64_t sum, int64_t count) {
    return count ? (sum + count / 2) / count : 0;
}

static int percent_of(int64_t part, int64_t whole) {
    if (part == 0 || part == whole)
        return part ? 100 : 0;
    return clamp_int((int)average(part * 100, whole), 1, 99);
}

int report_win_percent(const Stats *stats) {
    return percent_of(stats->won, stats->played);
}

static int64_t own_wins(const Stats *stats) {
    return stats->won - stats->helped;
}

static Trend trend_of(const Stats *stats) {
    int half = stats->recent_count / 2, wins[2] = {0, 0};
    if (half < FEWEST_FOR_TREND)
        return (Trend){0};
    for (int i = 0; i < 2 * half; i++)
        wins[i / half] += stats->recent[stats->recent_count - 2 * half + i].outcome == OUTCOME_WON;
    return (Trend){half, percent_of(wins[0], half), percent_of(wins[1], half)};
}

static Phrase time_if(bool known, int64_t seconds) {
    return known ? phrase_time(seconds) : (Phrase){"-"};
}

static Phrase number_if(bool known, int64_t number) {
    Phrase phrase = {"-"};
    if (known)
        snprintf(phrase.text, sizeof phrase.text, "%" PRId64, number);
    return phrase;
}

static Figures figures_of(const Row *row) {
    const Stats *stats = &row->stats;
    bool bests = stats_has_bests(stats);
    Figures figures = {
        .best_time = time_if(bests, stats->best_time),
        .best_score = number_if(bests && row->variant.rules->scored, stats->best_score),
        .fewest_moves = number_if(bests, stats->fewest_moves),
        .total_time = time_if(stats->timed, stats->total_time),
        .game_time = time_if(stats->timed, average(stats->total_time, stats->timed)),
        .win_time = time_if(stats->timed_wins, average(stats->win_time, stats->timed_wins)),
        .win_moves = number_if(stats->timed_wins, average(stats->win_moves, stats->timed_wins)),
        .trend = {"-"}};
    Trend trend = trend_of(stats);
    if (trend.games)
        snprintf(figures.trend.text, sizeof figures.trend.text, "%d%% to %d%%", trend.earlier,
                 trend.later);
    return figures;
}

/* Its blocks are short of a cell's height, so that bars in a column stay apart. */
static void add_bar(const Stats *stats, Text *out) {
    int percent = percent_of(own_wins(stats), stats->played);
    int filled = (percent * BAR_WIDTH + 50) / 100;
    text_add(out, TONE_GOOD);
    for (int i = 0; i < BAR_WIDTH; i++)
        text_add(out, i < filled ? "▆" : i == filled ? TONE_QUIET "▁" : "▁");
    text_addf(out, TONE_PLAIN " %3d%%", percent);
}

static void add_strip(const Stats *stats, int length, Text *out) {
    static const char *const MARKS[] = {TONE_BAD "○", TONE_GOOD "●", TONE_QUIET "h"};
    for (int i = max_int(0, stats->recent_count - length); i < stats->recent_count; i++)
        text_add(out, MARKS[stats->recent[i].outcome]);
    text_add(out, TONE_PLAIN "\n");
}

/* Starts a table's row. A title with house rules may need a line to itself. */
static void add_name(const Row *row, Text *out) {
    VariantTitle title = variant_title(&row->variant);
    if (strlen(title.text) > NAME_WIDTH)
        text_addf(out, "%s\n%*s", title.text, NAME_WIDTH, "");
    else
        text_addf(out, "%-*s", NAME_WIDTH, title.text);
}

/* What only some variants have. `name` starts each line. */
static void add_notes(const Row *row, const char *name, Text *out) {
    if (row->stats.daily_best)
        text_addf(out, "%sDaily run %s, best %" PRId64 "\n", name,
                  phrase_count(row->daily_run, "day").text, row->stats.daily_best);
    if (row->variant.vegas)
        text_addf(out, "%sRunning total %+" PRId64 "\n", name, row->stats.total_score);
}

static void add_results(const Row *rows, int count, Text *out) {
    text_addf(out, TONE_STRONG "%-*s %6s %5s %7s  %-15s  %s" TONE_PLAIN "\n", NAME_WIDTH, "Game",
              "Played", "Won", "Helped", "Win rate", "Latest");
    for (const Row *row = rows; row < rows + count; row++) {
        add_name(row, out);
        text_addf(out, " %6" PRId64 " %5" PRId64 " %7s  ", row->stats.played, own_wins(&row->stats),
                  number_if(row->stats.helped, row->stats.helped).text);
        add_bar(&row->stats, out);
        text_add(out, "  ");
        add_strip(&row->stats, TABLE_STRIP, out);
    }
}

static void add_records(const Row *rows, int count, Text *out) {
    /* The first heading reaches over the names, to leave room between the others. */
    text_addf(out, "\n" TONE_STRONG "Records%*s %12s %10s %11s %13s" TONE_PLAIN "\n",
              NAME_WIDTH + 3 - (int)strlen("Records"), "Streak", "Best streak", "Best time",
              "Best score", "Fewest moves");
    for (const Row *row = rows; row < rows + count; row++) {
        Figures figures = figures_of(row);
        add_name(row, out);
        text_addf(out, "%3" PRId64 " %12" PRId64 " %10s %11s %13s\n", row->stats.streak,
                  row->stats.best_streak, figures.best_time.text, figures.best_score.text,
                  figures.fewest_moves.text);
    }
}

static void add_averages(const Row *rows, int count, Text *out) {
    text_addf(out, "\n" TONE_STRONG "%-*s %10s %8s %8s %10s %12s" TONE_PLAIN "\n", NAME_WIDTH,
              "Time and averages", "Total time", "A game", "A win", "Its moves", "Win trend");
    for (const Row *row = rows; row < rows + count; row++) {
        Figures figures = figures_of(row);
        add_name(row, out);
        text_addf(out, " %10s %8s %8s %10s %12s\n", figures.total_time.text, figures.game_time.text,
                  figures.win_time.text, figures.win_moves.text, figures.trend.text);
    }
}

static void add_tables(const Row *rows, int count, Text *out) {
    add_results(rows, count, out);
    add_records(rows, count, out);
    add_averages(rows, count, out);
    Text notes = {0}, name = {0};
    for (const Row *row = rows; row < rows + count; row++) {
        text_clear(&name);
        add_name(row, &name);
        text_add(&name, " ");
        add_notes(row, name.bytes, &notes);
    }
    text_addf(out, "%s%s", notes.length ? "\n" : "", text_string(&notes));
    text_free(&notes);
    text_free(&name);
}

static void add_block(const Row *row, Text *out) {
    const Stats *stats = &row->stats;
    Figures figures = figures_of(row);
    text_addf(out, TONE_STRONG "%s" TONE_PLAIN "\n", variant_title(&row->variant).text);
    add_bar(stats, out);
    text_addf(out, "  %" PRId64 " of %" PRId64 "\n", own_wins(stats), stats->played);
    add_strip(stats, BLOCK_STRIP, out);
    if (stats->helped)
        text_addf(out, "And %s with help\n", phrase_count(stats->helped, "win").text);
    if (trend_of(stats).games)
        text_addf(out, "Win trend %s\n", figures.trend.text);
    text_addf(out, "Streak %" PRId64 ", best %" PRId64 "\n", stats->streak, stats->best_streak);
    if (stats_has_bests(stats))
        text_addf(out, "Best time %s, fewest moves %s\n", figures.best_time.text,
                  figures.fewest_moves.text);
    if (stats_has_bests(stats) && row->variant.rules->scored)
        text_addf(out, "Best score %s\n", figures.best_score.text);
    if (stats->timed)
        text_addf(out, "Total time %s, a game %s\n", figures.total_time.text,
                  figures.game_time.text);
    if (stats->timed_wins)
        text_addf(out, "Average win %s, %s moves\n", figures.win_time.text, figures.win_moves.text);
    add_notes(row, "", out);
}

void report_text(const Store *store, const VariantSpec *filter, int today, int width, Text *out) {
    Row *rows;
    int count = list_rows(store, filter, today, &rows);
    if (count == 0) {
        text_add(out, "No games yet. Win one, and it will be the first thing you see here.\n");
    } else if (width >= REPORT_TABLE_WIDTH) {
        add_tables(rows, count, out);
    } else {
        for (int i = 0; i < count; i++) {
            text_add(out, i ? "\n" : "");
            add_block(&rows[i], out);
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

static void add_averages_json(const Stats *stats, Text *out) {
    json_number(out, "total_time", stats->total_time);
    json_number_or_null(out, "average_time", average(stats->total_time, stats->timed),
                        stats->timed);
    json_number_or_null(out, "average_win_time", average(stats->win_time, stats->timed_wins),
                        stats->timed_wins);
    json_number_or_null(out, "average_win_moves", average(stats->win_moves, stats->timed_wins),
                        stats->timed_wins);
    Trend trend = trend_of(stats);
    if (!trend.games) {
        json_string(out, "trend", NULL);
        return;
    }
    json_open(out, "trend", '{');
    json_number(out, "games", trend.games);
    json_number(out, "earlier", trend.earlier);
    json_number(out, "later", trend.later);
    json_close(out, '}');
}

static void add_entry(const Row *row, Text *out) {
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
    json_number(out, "daily_run", row->daily_run);
    json_number(out, "best_daily_run", stats->daily_best);
    json_open(out, "latest", '[');
    for (int i = 0; i < stats->recent_count; i++)
        json_string(out, NULL, OUTCOME_NAMES[stats->recent[i].outcome]);
    json_close(out, ']');
    json_number(out, "win_percent_without_help", percent_of(own_wins(stats), stats->played));
    add_averages_json(stats, out);
    json_close(out, '}');
}

void report_json(const Store *store, const VariantSpec *filter, int today, Text *out) {
    Row *rows;
    int count = list_rows(store, filter, today, &rows);
    json_open(out, NULL, '{');
    json_open(out, "variants", '[');
    for (int i = 0; i < count; i++)
        add_entry(&rows[i], out);
    json_close(out, ']');
    json_close(out, '}');
    text_add(out, "\n");
    free(rows);
}
