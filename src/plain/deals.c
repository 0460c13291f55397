#include "plain/deals.h"

#include "app/today.h"
#include "base/json.h"
#include "base/language.h"
#include "os/clock.h"

void deals_level(Interpreter *interpreter) {
    static const char *const SENTENCES[LEVEL_COUNT] = {
        [LEVEL_ANY] = N_("New deals are of any level."),
        [LEVEL_EASY] = N_("New deals are easy, and can be won."),
        [LEVEL_MEDIUM] = N_("New deals are medium, and can be won."),
        [LEVEL_HARD] = N_("New deals are hard, and can be won."),
    };
    Settings choice = {0};
    Error error;
    if (interpreter->argument.length > 0) {
        if (!settings_set(&choice, span_of("level"), interpreter->argument, &error)) {
            interpreter_refuse(interpreter, "%s", error.message);
            return;
        }
        session_choose(interpreter->session, &choice);
    }
    Level level = session_settings(interpreter->session)->level;
    text_line(&interpreter->speech, _(SENTENCES[level]));
    json_string(&interpreter->members, "level", LEVEL_NAMES[level]);
}

void deals_daily(Interpreter *interpreter) {
    Record game = {0};
    Error error;
    if (daily_game_on(session_variant(interpreter->session), interpreter->argument, clock_today(),
                      &game, &error))
        interpreter_offer(interpreter, &game);
    else
        interpreter_refuse(interpreter, "%s", error.message);
}

void deals_today(Interpreter *interpreter) {
    int today = clock_today(), day = today;
    int64_t number = 0;
    for (Span rest = interpreter->argument, word; span_next_word(&rest, &word);) {
        if (number || !(span_to_number(word, 1, DEALS_A_DAY, &number) || date_parse(word, &day))) {
            interpreter_refuse(interpreter,
                               _("today takes a date such as %s and then 1, 2 or 3, not '%s'"),
                               date_text(today).text, excerpt_of(word).text);
            return;
        }
    }
    Record game = {0};
    Error error;
    Day three = today_of(session_store(interpreter->session), day);
    if (!daily_game(&three.deals[number ? number - 1 : 0].variant, day, today, &game, &error))
        interpreter_refuse(interpreter, "%s", error.message);
    else if (number)
        interpreter_offer(interpreter, &game);
    else
        interpreter_tell_day(interpreter, day);
}

/* The first day of the month that the argument names, or of this one. */
static bool read_month(Span argument, int today, int *first) {
    Date date = date_of_day(today);
    *first = date_to_day(date.year, date.month, 1);
    return argument.length == 0 ||
           date_parse(span_of(phrase_of("%s-01", excerpt_of(argument).text).text), first);
}

void deals_calendar(Interpreter *interpreter) {
    int today = clock_today(), first;
    if (!read_month(interpreter->argument, today, &first)) {
        interpreter_refuse(interpreter, _("'%s' is not a month such as %.7s"),
                           excerpt_of(interpreter->argument).text, date_text(today).text);
        return;
    }
    session_update_store(interpreter->session);
    const Store *store = session_store(interpreter->session);
    const Variant *variant = session_variant(interpreter->session);
    const Calendar *calendar = store_calendar(store, variant);
    Text *out = &interpreter->speech;
    int run = calendar_run(calendar, today), told = 0;
    /* TRANSLATORS: a game, and "won", "not played" or the like. */
    text_linef(out,
               P_("Daily deals of %s. Today's is %s. The run is %d day.",
                  "Daily deals of %s. Today's is %s. The run is %d days.", run),
               variant_title(variant).text, daily_status(store, variant, today), run);
    for (int day = first; date_of_day(day).month == date_of_day(first).month; day++) {
        if (calendar_result(calendar, day) == DAY_UNPLAYED &&
            !daily_in_progress(store, variant, day))
            continue;
        text_linef(out, _("%s: %s."), date_text(day).text, daily_status(store, variant, day));
        told++;
    }
    if (told == 0)
        /* TRANSLATORS: a month such as 2026-12. */
        text_linef(out, _("None of %.7s has been played."), date_text(first).text);
    json_string(&interpreter->members, "help", text_string(out));
}
