#include "app/report.h"

#include "app/columns.h"
#include "app/phrases.h"
#include "base/json.h"
#include "base/language.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "base/tone.h"
#include "base/utf8.h"

enum { NAME_WIDTH = 21, BAR_WIDTH = 10, FEWEST_FOR_TREND = 5, CLEAR_CHANGE = 3 };

typedef struct {
    Variant variant;
    Stats stats;
    int daily_run;
} Row;

/* A figure in the earlier and the later half of the recent games. */
typedef struct {
    int games; /* in each half; 0 if there are too few to tell */
    int earlier, later;
} Trend;

static Row row_of(const Store *store, const Variant *variant, int today) {
    return (Row){*variant, store_stats(store, variant),
                 calendar_run(store_calendar(store, variant), today)};
}

/* Steps on to the next variant that has been played and fits. Start from a zeroed row. */
static bool next_row(const Store *store, const VariantSpec *filter, int today, Row *row) {
    while (variant_next(&row->variant)) {
        *row = row_of(store, &row->variant, today);
        if (row->stats.played > 0 && spec_fits(filter, &row->variant))
            return true;
    }
    return false;
}

int report_percent(int64_t part, int64_t whole) {
    if (part == 0 || part == whole)
        return part ? 100 : 0;
    return clamp_int((int)stats_average(part * 100, whole), 1, 99);
}

static Trend trend_of(const Stats *stats) {
    int half = stats->recent_count / 2, wins[2] = {0, 0};
    if (half < FEWEST_FOR_TREND)
        return (Trend){0};
    for (int i = 0; i < 2 * half; i++)
        wins[i / half] += stats->recent[stats->recent_count - 2 * half + i].outcome == OUTCOME_WON;
    return (Trend){half, report_percent(wins[0], half), report_percent(wins[1], half)};
}

/* Of the recent games without help: its average, or -1, and that in each half of them. */
static int accuracy_of(const Stats *stats, Trend *trend) {
    int figures[RECENT_RESULTS], count = 0, total = 0, halves[2] = {0, 0};
    for (const RecentResult *game = stats->recent; game < stats->recent + stats->recent_count;
         game++)
        if (game->rating.known && game->outcome != OUTCOME_HELPED)
            total += figures[count++] = game->rating.accuracy;
    int half = count / 2 < FEWEST_FOR_TREND ? 0 : count / 2;
    for (int i = 0; i < 2 * half; i++)
        halves[i / half] += figures[count - 2 * half + i];
    *trend =
        (Trend){half, (int)stats_average(halves[0], half), (int)stats_average(halves[1], half)};
    return count ? (int)stats_average(total, count) : -1;
}

static Phrase time_if(bool known, int64_t seconds) {
    return known ? phrase_time(seconds) : (Phrase){"-"};
}

static Phrase number_if(bool known, int64_t number) {
    return known ? phrase_number(number) : (Phrase){"-"};
}

static Phrase average_time(int64_t seconds, int64_t games) {
    return time_if(games, stats_average(seconds, games));
}

/* Its blocks are short of a cell's height, so that bars in a column stay apart. */
static Phrase bar_of(const Stats *stats) {
    int percent = report_percent(stats_own_wins(stats), stats->played);
    int filled = (percent * BAR_WIDTH + 50) / 100;
    Phrase bar = {TONE_GOOD};
    for (int i = 0; i < BAR_WIDTH; i++)
        bar = phrase_of("%s%s", bar.text, i < filled ? "▆" : i == filled ? TONE_QUIET "▁" : "▁");
    return phrase_of("%s" TONE_PLAIN " %3d%%", bar.text, percent);
}

static Phrase accuracy_phrase(const Stats *stats) {
    Trend trend;
    int accuracy = accuracy_of(stats, &trend), change = trend.later - trend.earlier;
    if (trend.games == 0)
        return number_if(accuracy >= 0, accuracy);
    /* TRANSLATORS: an accuracy, and how it has changed lately. */
    return phrase_of(change >= CLEAR_CHANGE    ? _("%d, rising")
                     : change <= -CLEAR_CHANGE ? _("%d, falling")
                                               : _("%d, steady"),
                     accuracy);
}

/* A figure of a table, under its heading. */
typedef struct {
    Column column;
    Phrase value;
} Figure;

enum { FIGURES_ACROSS = 5 };

/* Adds a variant's row to a table, and first the headings if it is empty. A long title has a line
 * to itself. */
static void add_row(const char *heading, const Row *row, const Figure *figures, Text *table) {
    Phrase title = variant_title(&row->variant);
    bool fits = utf8_cells(span_of(title.text)) <= NAME_WIDTH;
    Column columns[1 + FIGURES_ACROSS] = {{heading, NAME_WIDTH}};
    const char *cells[1 + FIGURES_ACROSS] = {fits ? title.text : ""};
    for (int i = 0; i < FIGURES_ACROSS; i++) {
        columns[1 + i] = figures[i].column;
        cells[1 + i] = figures[i].value.text;
    }
    if (table->length == 0)
        columns_add_headings(columns, COUNT_OF(columns), table);
    if (!fits)
        text_line(table, title.text);
    columns_add_row(columns, COUNT_OF(columns), cells, table);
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

static void add_results(const Row *row, Text *table) {
    const Stats *stats = &row->stats;
    const Figure figures[FIGURES_ACROSS] = {
        /* TRANSLATORS: the headings of the statistics, which should be as short as these. */
        {{C_("games", "Played"), -6}, phrase_number(stats->played)},
        {{C_("games", "Won"), -5}, phrase_number(stats_own_wins(stats))},
        {{C_("games", "Helped"), -7}, number_if(stats->helped, stats->helped)},
        {{_("Win rate"), BAR_WIDTH + 5}, bar_of(stats)},
        {{_("Accuracy"), 0}, accuracy_phrase(stats)}};
    add_row(_("Game"), row, figures, table);
}

static void add_records(const Row *row, Text *table) {
    const Stats *stats = &row->stats;
    bool bests = stats_has_bests(stats);
    const Figure figures[FIGURES_ACROSS] = {
        {{_("Streak"), -6}, phrase_number(stats->streak)},
        {{C_("streak", "Longest"), -8}, phrase_number(stats->best_streak)},
        {{_("Best time"), -10}, time_if(stats_has_best_time(stats), stats->best_time)},
        {{_("Best score"), -11}, number_if(bests && row->variant.rules->scored, stats->best_score)},
        {{_("Fewest moves"), -13}, number_if(bests, stats->fewest_moves)}};
    add_row(_("Records"), row, figures, table);
}

static void add_averages(const Row *row, Text *table) {
    const Stats *stats = &row->stats;
    int64_t moves = stats_average(stats->win_moves, stats->timed_wins);
    Trend trend = trend_of(stats);
    /* TRANSLATORS: the share of games won, earlier and lately. */
    Phrase change = phrase_of(_("%d%% to %d%%"), trend.earlier, trend.later);
    const Figure figures[FIGURES_ACROSS] = {
        {{_("Total time"), -10}, time_if(stats->timed, stats->total_time)},
        /* TRANSLATORS: the average time of a game and of a win, and the average moves of a win. */
        {{_("A game"), -8}, average_time(stats->total_time, stats->timed)},
        {{_("A win"), -8}, average_time(stats->win_time, stats->timed_wins)},
        {{_("Its moves"), -10}, number_if(stats->timed_wins, moves)},
        {{_("Win trend"), -12}, trend.games ? change : (Phrase){"-"}}};
    add_row(_("Time and averages"), row, figures, table);
}

static void add_titled_notes(const Row *row, Text *table) {
    Phrase title = variant_title(&row->variant);
    bool fits = utf8_cells(span_of(title.text)) <= NAME_WIDTH;
    Text notes = {0};
    add_notes(row, &notes);
    for (Span rest = text_span(&notes), line; span_split(rest, '\n', &line, &rest);) {
        if (!fits)
            text_line(table, title.text);
        text_add_padded(table, fits ? title.text : "", NAME_WIDTH);
        text_linef(table, "  %.*s", (int)line.length, line.start);
    }
    text_free(&notes);
}

static void add_tables(const Store *store, const VariantSpec *filter, int today, Text *out) {
    static void (*const TABLES[])(const Row *row, Text *table) = {add_results, add_records,
                                                                  add_averages, add_titled_notes};
    for (int i = 0; i < COUNT_OF(TABLES); i++) {
        Text table = {0};
        for (Row row = {0}; next_row(store, filter, today, &row);)
            TABLES[i](&row, &table);
        if (table.length > 0)
            text_addf(out, "%s%s", i ? "\n" : "", table.bytes);
        text_free(&table);
    }
}

/* Lines of words alone, which can be read aloud. */
static void add_details(const Row *row, Text *out) {
    const Stats *stats = &row->stats;
    if (stats_has_bests(stats))
        text_linef(out, _("Best time %s, fewest moves %s"),
                   time_if(stats_has_best_time(stats), stats->best_time).text,
                   phrase_number(stats->fewest_moves).text);
    if (stats->helped)
        text_linef(out, P_("And %lld win with help", "And %lld wins with help", stats->helped),
                   (long long)stats->helped);
    Trend trend = trend_of(stats);
    if (trend.games)
        text_linef(out, _("Win trend %d%% to %d%%"), trend.earlier, trend.later);
    text_linef(out, _("Streak %lld, best %lld"), (long long)stats->streak,
               (long long)stats->best_streak);
    if (stats_has_bests(stats) && row->variant.rules->scored)
        text_linef(out, _("Best score %s"), phrase_number(stats->best_score).text);
    if (stats->timed)
        /* TRANSLATORS: the second is the average time of a game. */
        text_linef(out, _("Total time %s, a game %s"), phrase_time(stats->total_time).text,
                   average_time(stats->total_time, stats->timed).text);
    long long moves = stats_average(stats->win_moves, stats->timed_wins);
    if (stats->timed_wins)
        text_linef(out, P_("Average win %s, %lld move", "Average win %s, %lld moves", moves),
                   average_time(stats->win_time, stats->timed_wins).text, moves);
    if (stats->cards_left)
        text_linef(out, _("Average cards left %lld"),
                   (long long)stats_average(stats->cards_left, stats->unhelped));
    add_notes(row, out);
}

static void add_block(const Row *row, Text *out) {
    const Stats *stats = &row->stats;
    if (accuracy_of(stats, &(Trend){0}) >= 0)
        text_linef(out, TONE_STRONG "%s %s" TONE_PLAIN, _("Accuracy"), accuracy_phrase(stats).text);
    text_addf(out, "%s  ", bar_of(stats).text);
    /* TRANSLATORS: games won, and games played. */
    text_linef(out, _("%lld of %lld"), (long long)stats_own_wins(stats), (long long)stats->played);
    add_details(row, out);
}

static const char *const NO_GAMES =
    N_("No games yet. Win one, and it will be the first thing you see here.");

void report_page(const Store *store, const Variant *variant, int today, Text *out) {
    Row row = row_of(store, variant, today);
    if (row.stats.played > 0)
        add_block(&row, out);
    else
        text_line(out, _(NO_GAMES));
}

void report_text(const Store *store, const VariantSpec *filter, int today, int width, Text *out) {
    Text tables = {0};
    add_tables(store, filter, today, &tables);
    if (tables.length == 0) {
        text_line(out, _(NO_GAMES));
    } else if (width >= max_int(REPORT_TABLE_WIDTH, columns_widest(text_span(&tables)))) {
        text_add(out, tables.bytes);
    } else {
        int told = 0;
        for (Row row = {0}; next_row(store, filter, today, &row); told++) {
            text_linef(out, "%s" TONE_STRONG "%s" TONE_PLAIN, told ? "\n" : "",
                       variant_title(&row.variant).text);
            add_block(&row, out);
        }
    }
    text_free(&tables);
}

void report_sentences(const Store *store, const VariantSpec *filter, int today, Text *out) {
    if (!next_row(store, filter, today, &(Row){0}))
        text_line(out, _(NO_GAMES));
    for (Row row = {0}; next_row(store, filter, today, &row);) {
        text_addf(out, "%s. ", variant_title(&row.variant).text);
        if (accuracy_of(&row.stats, &(Trend){0}) >= 0)
            text_addf(out, "%s %s. ", _("Accuracy"), accuracy_phrase(&row.stats).text);
        text_linef(out, _("Won %lld of %lld."), (long long)stats_own_wins(&row.stats),
                   (long long)row.stats.played);
        Text details = {0};
        add_details(&row, &details);
        for (Span rest = text_span(&details), line; span_split(rest, '\n', &line, &rest);)
            text_linef(out, "%.*s.", (int)line.length, line.start);
        text_free(&details);
    }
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
}

static void add_trend(const char *name, Trend trend, Text *out) {
    if (!trend.games) {
        json_string(out, name, NULL);
        return;
    }
    json_open(out, name, '{');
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
    json_number(out, "win_percent", report_percent(stats->won, stats->played));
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
    json_number(out, "win_percent_without_help",
                report_percent(stats_own_wins(stats), stats->played));
    add_averages_json(stats, out);
    add_trend("trend", trend_of(stats), out);
    json_number_or_null(out, "average_cards_left",
                        stats_average(stats->cards_left, stats->unhelped), stats->unhelped);
    Trend trend;
    int accuracy = accuracy_of(stats, &trend);
    json_number_or_null(out, "accuracy", accuracy, accuracy >= 0);
    add_trend("accuracy_trend", trend, out);
    json_close(out, '}');
}

void report_json(const Store *store, const VariantSpec *filter, int today, const char *name,
                 Text *out) {
    json_open(out, name, '{');
    json_open(out, "variants", '[');
    for (Row row = {0}; next_row(store, filter, today, &row);)
        add_entry(&row, out);
    json_close(out, ']');
    json_close(out, '}');
}
