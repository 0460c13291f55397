#include "app/today.h"

#include "app/deal_command.h"
#include "app/phrases.h"
#include "base/embedded.h"
#include "base/json.h"
#include "base/language.h"
#include "base/numbers.h"
#include "engine/games/list.h"

static Variant variant_in_turn(Span ids, int day) {
    Span id;
    int count = 0;
    for (Span rest = ids; span_next_word(&rest, &id);)
        count++;
    for (int i = 0; count > 0 && i <= wrap_int(day, count); i++)
        span_next_word(&ids, &id);
    return variant_by_id(id);
}

DayDeal today_deal(const Store *store, const Variant *variant, int day) {
    const Record *kept = store_game_in(store, variant, SLOT_DAILY);
    bool won = daily_is_done(store, variant, day);
    bool has_time = won && kept->day == day && !kept->untimed && !record_is_open(kept);
    return (DayDeal){.variant = *variant,
                     .status = daily_status(store, variant, day),
                     .won = won,
                     .in_progress = daily_in_progress(store, variant, day),
                     .stars = calendar_stars(store_calendar(store, variant), day),
                     .seconds = has_time ? kept->elapsed_ms / 1000 : -1};
}

Day today_of(const Store *store, int day) {
    Day told = {0};
    LineReader lines = {span_of(embedded_text("daily/today.txt")), 0};
    Span ids = {0};
    for (int i = 0; i < DEALS_A_DAY; i++) {
        lines_next(&lines, &ids);
        Variant variant = variant_in_turn(ids, day);
        told.deals[i] = today_deal(store, &variant, day);
        told.won += told.deals[i].won;
        told.stars += told.deals[i].stars;
    }
    for (const Section *section = NULL; store_next_section(store, &section);)
        told.in_streak |= calendar_result(&section->calendar, day) == DAY_WON;
    return told;
}

Streak today_streak(const Store *store, int today) {
    Calendar all = {0};
    int64_t best = 0;
    for (const Section *section = NULL; store_next_section(store, &section);) {
        calendar_merge(&all, &section->calendar);
        /* The first release kept the length of its best run, but not the days. */
        best = best > section->stats.daily_best ? best : section->stats.daily_best;
    }
    Streak streak = {calendar_run(&all, today), max_int(calendar_best_run(&all, today),
                                                        best < LAST_DAY ? (int)best : LAST_DAY)};
    calendar_free(&all);
    return streak;
}

void today_text(const Store *store, int day, int today, Text *out) {
    Day three = today_of(store, day);
    text_linef(out, _("The deals of %s:"), date_text(day).text);
    for (int i = 0; i < DEALS_A_DAY; i++) {
        const DayDeal *deal = &three.deals[i];
        Phrase title = variant_title(&deal->variant);
        if (deal->stars > 0)
            /* TRANSLATORS: "1. Yukon: won, 2 stars." */
            text_linef(out, P_("%d. %s: %s, %d star.", "%d. %s: %s, %d stars.", deal->stars), i + 1,
                       title.text, deal->status, deal->stars);
        else
            /* TRANSLATORS: "1. Yukon: not played." */
            text_linef(out, _("%d. %s: %s."), i + 1, title.text, deal->status);
    }
    Streak streak = today_streak(store, today);
    if (streak.best == 0)
        text_line(out, _("Win one to start a streak."));
    else
        text_linef(out,
                   P_("The streak is %d day, and the best is %d.",
                      "The streak is %d days, and the best is %d.", streak.days),
                   streak.days, streak.best);
}

void today_share(const Store *store, int day, int today, bool ascii, Text *out) {
    Day three = today_of(store, day);
    text_addf(out, _("Solitaire %s, streak %d"), date_text(day).text,
              today_streak(store, today).days);
    for (const DayDeal *deal = three.deals; deal < three.deals + DEALS_A_DAY; deal++) {
        text_addf(out, "%s%s %s", deal == three.deals ? "\n" : "   ", _(deal->variant.rules->title),
                  phrase_stars(deal->stars, ascii).text);
        if (deal->stars > 0 && deal->seconds >= 0)
            text_addf(out, " %s", phrase_time(deal->seconds).text);
    }
    text_add(out, "\nsolitaire --today");
}

void today_json(const Store *store, int day, int today, const char *name, Text *out) {
    Day three = today_of(store, day);
    Streak streak = today_streak(store, today);
    json_open(out, name, '{');
    json_string(out, "date", date_text(day).text);
    json_number(out, "streak", streak.days);
    json_number(out, "best_streak", streak.best);
    json_open(out, "deals", '[');
    for (const DayDeal *deal = three.deals; deal < three.deals + DEALS_A_DAY; deal++) {
        Text command = {0};
        deal_command_for_day(&deal->variant, day, &command);
        json_open(out, NULL, '{');
        json_string(out, "variant", deal->variant.id);
        json_string(out, "status", deal->status);
        json_number(out, "stars", deal->stars);
        json_string(out, "command", phrase_from(&command).text);
        json_close(out, '}');
    }
    json_close(out, ']');
    json_close(out, '}');
}
