#include "app/report.h"
#include "store/stats.h"
#include "support/test.h"
#include "support/variants.h"
#include "ui/draw/canvas.h"

static unsigned count(Stats *stats, Outcome outcome, int seconds, int score, int moves, int day) {
    return stats_count(stats,
                       &(Result){stats->played + 1, outcome, seconds, score, moves, .day = day});
}

TEST(bests_cover_only_wins_without_help) {
    Stats stats = {0};
    ck_assert_uint_eq(count(&stats, OUTCOME_LOST, 1, 900, 1, 0), 0);
    ck_assert_uint_eq(count(&stats, OUTCOME_HELPED, 1, 900, 1, 0), 0);
    ck_assert(!stats_has_bests(&stats));
    ck_assert_uint_eq(count(&stats, OUTCOME_WON, 90, -7, 120, 0),
                      BEST_TIME | BEST_SCORE | BEST_MOVES | BEST_STREAK);
    ck_assert_uint_eq(count(&stats, OUTCOME_WON, 80, -7, 130, 0), BEST_TIME | BEST_STREAK);
    count(&stats, OUTCOME_LOST, 1, 0, 1, 0);
    ck_assert(stats.played == 5 && stats.won == 3 && stats.helped == 1 && stats.streak == 0 &&
              stats.best_streak == 2);
    ck_assert(stats.best_time == 80 && stats.best_score == -7 && stats.fewest_moves == 120 &&
              stats.total_score == 1786);
}

TEST(a_game_counts_once_and_the_latest_hundred_are_kept) {
    Stats stats = {0};
    for (int i = 0; i < 130; i++)
        count(&stats, i == 30 ? OUTCOME_WON : OUTCOME_LOST, 1, 1, 1, 0);
    stats_count(&stats, &(Result){.id = 77, .outcome = OUTCOME_LOST, .moves = 1});
    for (Outcome outcome = OUTCOME_LOST; outcome <= OUTCOME_HELPED; outcome++)
        stats_count(&stats, &(Result){.id = 31, .outcome = outcome, .moves = 1});
    ck_assert(stats.played == 130 && stats.won == 1 && stats.recent_count == 100);
    ck_assert_int_eq(stats.recent[0].outcome, OUTCOME_WON);
    ck_assert_int_eq(report_percent(stats.won, stats.played), 1);
}

static int64_t noon_of(int day) {
    return (int64_t)day * SECONDS_PER_DAY + SECONDS_PER_DAY / 2;
}

static void end_game(Store *store, const Variant *variant, Result result) {
    store_count(store, &(Record){.variant = *variant, .deal = deal_numbered(variant, 1)}, &result);
}

static void end_daily(Store *store, Outcome outcome, int day, int finished) {
    int64_t id = store_stats(store, &VARIANTS[PYRAMID]).played + 1;
    end_game(store, &VARIANTS[PYRAMID],
             (Result){id, outcome, 1, 1, 1, day, .finished = noon_of(finished)});
}

static int daily_run(const Store *store, int today) {
    return calendar_run(store_calendar(store, &VARIANTS[PYRAMID]), today);
}

TEST(the_daily_run_needs_every_day) {
    Store store;
    store_open(&store, "");
    static const int DAYS[] = {100, 101, 101, 102, 104, 105};
    for (int i = 0; i < 6; i++)
        end_daily(&store, OUTCOME_WON, DAYS[i], DAYS[i]);
    ck_assert_int_eq(store_stats(&store, &VARIANTS[PYRAMID]).daily_best, 3);
    ck_assert_int_eq(daily_run(&store, 106), 2);
    ck_assert_int_eq(daily_run(&store, 107), 0);
    store_close(&store);
}

TEST(only_a_win_on_its_day_joins_the_run_and_a_wrong_clock_does_no_harm) {
    Store store;
    store_open(&store, "");
    const Variant *pyramid = &VARIANTS[PYRAMID];
    end_daily(&store, OUTCOME_WON, 100, 100);
    end_daily(&store, OUTCOME_WON, 5000, 5000);
    end_daily(&store, OUTCOME_WON, 99999, 100);
    end_daily(&store, OUTCOME_WON, 99, 100);
    end_daily(&store, OUTCOME_LOST, 100, 100);
    end_daily(&store, OUTCOME_WON, 101, 101);
    end_daily(&store, OUTCOME_HELPED, 102, 102);
    ck_assert_int_eq(daily_run(&store, 102), 2);
    ck_assert_int_eq(daily_run(&store, 103), 0);
    ck_assert_int_eq(calendar_result(store_calendar(&store, pyramid), 99), DAY_WON_LATE);
    ck_assert_int_eq(calendar_result(store_calendar(&store, pyramid), 99999), DAY_UNPLAYED);
    store_close(&store);
}

TEST(the_report_tells_help_apart_and_gives_averages_and_the_trend) {
    Store store;
    Text text = {0};
    store_open(&store, "");
    const char *outcomes = "0022101112"; /* 1 is a win, 2 one with help */
    for (int i = 0; outcomes[i]; i++) {
        Outcome outcome = (Outcome)(outcomes[i] - '0');
        end_game(&store, &VARIANTS[PYRAMID],
                 (Result){i + 1, outcome, 20L * i, 0, .moves = 10L * i});
    }
    report_text(&store, &(VariantSpec){0}, 0, REPORT_TABLE_WIDTH, &text);
    assert_contains(text.bytes, "    10     4       3  ");
    assert_contains(text.bytes, " 40%");
    assert_contains(text.bytes, "     15:00     1:30     2:05         63   20% to 60%\n");
    report_json(&store, &(VariantSpec){0}, 0, NULL, &text);
    assert_contains(text.bytes, "\"won\":7,\"won_with_help\":3,\"win_percent\":70,");
    assert_contains(text.bytes, "\"win_percent_without_help\":40,\"total_time\":900,"
                                "\"average_time\":90,\"average_win_time\":125,"
                                "\"average_win_moves\":63,"
                                "\"trend\":{\"games\":5,\"earlier\":20,\"later\":60}");
    text_free(&text);
    store_close(&store);
}

TEST(the_report_fits_its_width_and_is_kind_when_empty) {
    Store store;
    Text text = {0};
    store_open(&store, "");
    report_text(&store, &(VariantSpec){0}, 100, REPORT_TABLE_WIDTH, &text);
    assert_contains(text.bytes, "No games yet");
    for (int i = 1; i <= 40 * VARIANT_COUNT; i++)
        end_game(&store, &VARIANTS[i % VARIANT_COUNT],
                 (Result){i, (Outcome)(i % 3), 4000, 35000, 1200, 100, .finished = noon_of(100)});
    static const int WIDTHS[] = {REPORT_TABLE_WIDTH, 36};
    for (int i = 0; i < 2; i++) {
        text_clear(&text);
        report_text(&store, &(VariantSpec){0}, 100, WIDTHS[i], &text);
        assert_contains(text.bytes, "Daily run 1 day, best 1");
        assert_contains(text.bytes, "Running total +1400000");
        LineReader lines = {text_span(&text), 0};
        for (Span line; lines_next(&lines, &line);)
            ck_assert_int_le(utf8_cells(line), WIDTHS[i]);
    }
    text_free(&text);
    store_close(&store);
}
