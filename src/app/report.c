#include "app/report.h"

#include "app/columns.h"
#include "app/phrases.h"
#include "app/tone.h"
#include "base/json.h"
#include "base/language.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "base/utf8.h"

#include <stdlib.h>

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
    Phrase total_time, game_time, win_time, win_moves;
} Figures;

static Row row_of(const Store *store, const Variant *variant, int today) {
    return (Row){*variant, store_stats(store, variant),
                 calendar_run(store_calendar(store, variant), today)};
}

/* The caller frees the rows. */
static int list_rows(const Store *store, const VariantSpec *filter, int today, Row **rows) {
    int count = 0;
    *rows = NULL;
    for (Variant each = {0}; variant_next(&each);) {
        *rows = memory_resize(*rows, (size_t)count + 1, sizeof **rows);
        (*rows)[count] = row_of(store, &each, today);
        count += (*rows)[count].stats.played > 0 && spec_fits(filter, &each);
    }
    return count;
}

static int percent_of(int64_t part, int64_t whole) {
    if (part == 0 || part == whole)
        return part ? 100 : 0;
    return clamp_int((int)stats_average(part * 100, whole), 1, 99);
}

int report_win_percent(const Stats *stats) {
    return percent_of(stats->won, stats->played);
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
    return known ? phrase_number(number) : (Phrase){"-"};
}

static Figures figures_of(const Row *row) {
    const Stats *stats = &row->stats;
    bool bests = stats_has_bests(stats);
    return (Figures){
        .best_time = time_if(stats_has_best_time(stats), stats->best_time),
        .best_score = number_if(bests && row->variant.rules->scored, stats->best_score),
        .fewest_moves = number_if(bests, stats->fewest_moves),
        .total_time = time_if(stats->timed, stats->total_time),
        .game_time = time_if(stats->timed, stats_average(stats->total_time, stats->timed)),
        .win_time = time_if(stats->timed_wins, stats_average(stats->win_time, stats->timed_wins)),
        .win_moves =
            number_if(stats->timed_wins, stats_average(stats->win_moves, stats->timed_wins)),
    };
}

static void add_trend(const Stats *stats, Text *out) {
    Trend trend = trend_of(stats);
    if (trend.games)
        /* TRANSLATORS: the share of games won, earlier and lately. */
        text_addf(out, _("%d%% to %d%%"), trend.earlier, trend.later);
    else
        text_add(out, "-");
}

/* Its blocks are short of a cell's height, so that bars in a column stay apart. */
static void add_bar(const Stats *stats, Text *out) {
    int percent = percent_of(stats_own_wins(stats), stats->played);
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
    text_add(out, TONE_PLAIN);
}

/* Adds a row whose first cell is left for the title, which may need a line to itself. */
static void add_row(const Row *row, const Column *columns, int count, const char **cells,
                    Text *out) {
    VariantTitle title = variant_title(&row->variant);
    bool fits = utf8_cells(span_of(title.text)) <= NAME_WIDTH;
    if (!fits)
        text_line(out, title.text);
    cells[0] = fits ? title.text : "";
    columns_add_row(columns, count, cells, out);
}

/* Lines that only some variants have. */
static void add_notes(const Row *row, Text *out) {
    long long best = row->stats.daily_best;
    if (best)
        text_linef(
            out, P_("Daily run %d day, best %lld", "Daily run %d days, best %lld", row->daily_run),
            row->daily_run, best);
    if (row->variant.vegas)
        text_linef(out, _("Running total %+lld"), (long long)row->stats.total_score);
}

static void add_results(const Row *rows, int count, Text *out) {
    /* TRANSLATORS: the headings of the statistics, which should be as short as these. */
    const Column columns[] = {{_("Game"), NAME_WIDTH},        {C_("games", "Played"), -6},
                              {C_("games", "Won"), -5},       {C_("games", "Helped"), -7},
                              {_("Win rate"), BAR_WIDTH + 5}, {C_("games", "Latest"), 0}};
    columns_add_headings(columns, COUNT_OF(columns), out);
    for (const Row *row = rows; row < rows + count; row++) {
        const Stats *stats = &row->stats;
        Text bar = {0}, strip = {0};
        add_bar(stats, &bar);
        add_strip(stats, TABLE_STRIP, &strip);
        add_row(row, columns, COUNT_OF(columns),
                (const char *[]){NULL, phrase_number(stats->played).text,
                                 phrase_number(stats_own_wins(stats)).text,
                                 number_if(stats->helped, stats->helped).text, bar.bytes,
                                 strip.bytes},
                out);
        text_free(&bar);
        text_free(&strip);
    }
}

static void add_records(const Row *rows, int count, Text *out) {
    const Column columns[] = {{_("Records"), NAME_WIDTH},    {_("Streak"), -6},
                              {C_("streak", "Longest"), -8}, {_("Best time"), -10},
                              {_("Best score"), -11},        {_("Fewest moves"), -13}};
    columns_add_headings(columns, COUNT_OF(columns), out);
    for (const Row *row = rows; row < rows + count; row++) {
        Figures figures = figures_of(row);
        add_row(row, columns, COUNT_OF(columns),
                (const char *[]){NULL, phrase_number(row->stats.streak).text,
                                 phrase_number(row->stats.best_streak).text, figures.best_time.text,
                                 figures.best_score.text, figures.fewest_moves.text},
                out);
    }
}

static void add_averages(const Row *rows, int count, Text *out) {
    /* TRANSLATORS: the average time of a game and of a win, and the average moves of a win. */
    const Column columns[] = {{_("Time and averages"), NAME_WIDTH},
                              {_("Total time"), -10},
                              {_("A game"), -8},
                              {_("A win"), -8},
                              {_("Its moves"), -10},
                              {_("Win trend"), -12}};
    columns_add_headings(columns, COUNT_OF(columns), out);
    for (const Row *row = rows; row < rows + count; row++) {
        Figures figures = figures_of(row);
        Text trend = {0};
        add_trend(&row->stats, &trend);
        add_row(row, columns, COUNT_OF(columns),
                (const char *[]){NULL, figures.total_time.text, figures.game_time.text,
                                 figures.win_time.text, figures.win_moves.text, trend.bytes},
                out);
        text_free(&trend);
    }
}

static void add_tables(const Row *rows, int count, Text *out) {
    add_results(rows, count, out);
    text_add(out, "\n");
    add_records(rows, count, out);
    text_add(out, "\n");
    add_averages(rows, count, out);
    const Column columns[] = {{"", NAME_WIDTH}, {"", 0}};
    int told = 0;
    for (const Row *row = rows; row < rows + count; row++) {
        Text notes = {0}, note = {0};
        add_notes(row, &notes);
        for (Span rest = text_span(&notes), line; span_split(rest, '\n', &line, &rest);) {
            text_add(out, told++ ? "" : "\n");
            text_clear(&note);
            text_add_span(&note, line);
            add_row(row, columns, COUNT_OF(columns), (const char *[]){NULL, note.bytes}, out);
        }
        text_free(&notes);
        text_free(&note);
    }
}

static void add_wins(const Stats *stats, Text *out) {
    add_bar(stats, out);
    text_add(out, "  ");
    /* TRANSLATORS: games won, and games played. */
    text_linef(out, _("%lld of %lld"), (long long)stats_own_wins(stats), (long long)stats->played);
    add_strip(stats, BLOCK_STRIP, out);
    text_add(out, "\n");
}

/* Lines of words alone, which can be read aloud. */
static void add_details(const Row *row, Text *out) {
    const Stats *stats = &row->stats;
    Figures figures = figures_of(row);
    if (stats->helped)
        text_linef(out, P_("And %lld win with help", "And %lld wins with help", stats->helped),
                   (long long)stats->helped);
    Trend trend = trend_of(stats);
    if (trend.games)
        text_linef(out, _("Win trend %d%% to %d%%"), trend.earlier, trend.later);
    text_linef(out, _("Streak %lld, best %lld"), (long long)stats->streak,
               (long long)stats->best_streak);
    if (stats_has_bests(stats))
        text_linef(out, _("Best time %s, fewest moves %s"), figures.best_time.text,
                   figures.fewest_moves.text);
    if (stats_has_bests(stats) && row->variant.rules->scored)
        text_linef(out, _("Best score %s"), figures.best_score.text);
    if (stats->timed)
        /* TRANSLATORS: the second is the average time of a game. */
        text_linef(out, _("Total time %s, a game %s"), figures.total_time.text,
                   figures.game_time.text);
    long long moves = stats_average(stats->win_moves, stats->timed_wins);
    if (stats->timed_wins)
        text_linef(out, P_("Average win %s, %lld move", "Average win %s, %lld moves", moves),
                   figures.win_time.text, moves);
    if (stats->cards_left)
        text_linef(out, _("Average cards left %lld"),
                   (long long)stats_average(stats->cards_left, stats->unhelped));
    add_notes(row, out);
}

static void add_block(const Row *row, Text *out) {
    add_wins(&row->stats, out);
    add_details(row, out);
}

static void add_no_games(Text *out) {
    text_line(out, _("No games yet. Win one, and it will be the first thing you see here."));
}

void report_page(const Store *store, const Variant *variant, int today, Text *out) {
    Row row = row_of(store, variant, today);
    if (row.stats.played > 0)
        add_block(&row, out);
    else
        add_no_games(out);
}

void report_text(const Store *store, const VariantSpec *filter, int today, int width, Text *out) {
    Row *rows;
    int count = list_rows(store, filter, today, &rows);
    Text tables = {0};
    add_tables(rows, count, &tables);
    if (count == 0) {
        add_no_games(out);
    } else if (width >= max_int(REPORT_TABLE_WIDTH, columns_widest(text_span(&tables)))) {
        text_add(out, tables.bytes);
    } else {
        for (int i = 0; i < count; i++) {
            text_linef(out, "%s" TONE_STRONG "%s" TONE_PLAIN, i ? "\n" : "",
                       variant_title(&rows[i].variant).text);
            add_block(&rows[i], out);
        }
    }
    text_free(&tables);
    free(rows);
}

void report_sentences(const Store *store, const VariantSpec *filter, int today, Text *out) {
    Row *rows;
    int count = list_rows(store, filter, today, &rows);
    if (count == 0)
        add_no_games(out);
    for (const Row *row = rows; row < rows + count; row++) {
        text_addf(out, "%s. ", variant_title(&row->variant).text);
        text_linef(out, _("Won %lld of %lld."), (long long)stats_own_wins(&row->stats),
                   (long long)row->stats.played);
        Text details = {0};
        add_details(row, &details);
        for (Span rest = text_span(&details), line; span_split(rest, '\n', &line, &rest);)
            text_linef(out, "%.*s.", (int)line.length, line.start);
        text_free(&details);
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
    /* Last to first. Scripts may rely on that order. */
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
    json_number_or_null(out, "average_time", stats_average(stats->total_time, stats->timed),
                        stats->timed);
    json_number_or_null(out, "average_win_time", stats_average(stats->win_time, stats->timed_wins),
                        stats->timed_wins);
    json_number_or_null(out, "average_win_moves",
                        stats_average(stats->win_moves, stats->timed_wins), stats->timed_wins);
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
    json_number_or_null(out, "best_time", stats->best_time, stats_has_best_time(stats));
    json_number_or_null(out, "best_score", stats->best_score, bests && row->variant.rules->scored);
    json_number_or_null(out, "fewest_moves", stats->fewest_moves, bests);
    json_number_or_null(out, "total_score", stats->total_score, row->variant.vegas);
    json_number(out, "daily_run", row->daily_run);
    json_number(out, "best_daily_run", stats->daily_best);
    json_open(out, "latest", '[');
    for (int i = 0; i < stats->recent_count; i++)
        json_string(out, NULL, OUTCOME_NAMES[stats->recent[i].outcome]);
    json_close(out, ']');
    json_number(out, "win_percent_without_help", percent_of(stats_own_wins(stats), stats->played));
    add_averages_json(stats, out);
    json_number_or_null(out, "average_cards_left",
                        stats_average(stats->cards_left, stats->unhelped), stats->unhelped);
    json_close(out, '}');
}

void report_json(const Store *store, const VariantSpec *filter, int today, const char *name,
                 Text *out) {
    Row *rows;
    int count = list_rows(store, filter, today, &rows);
    json_open(out, name, '{');
    json_open(out, "variants", '[');
    for (int i = 0; i < count; i++)
        add_entry(&rows[i], out);
    json_close(out, ']');
    json_close(out, '}');
    free(rows);
}
