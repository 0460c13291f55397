#include "plain/deals.h"

#include "app/daily.h"
#include "app/phrases.h"
#include "base/json.h"
#include "os/clock.h"

void deals_level(Interpreter *interpreter) {
    Session *session = interpreter->session;
    Settings choice = {0};
    Error error;
    if (interpreter->argument.length > 0) {
        if (!settings_set(&choice, span_of("level"), interpreter->argument, &error)) {
            interpreter_refuse(interpreter, error.message);
            return;
        }
        session_choose(session, &choice);
    }
    const char *level = LEVEL_NAMES[session->settings.level];
    if (session->settings.level == LEVEL_ANY)
        text_add(&interpreter->speech, "New deals are of any level.\n");
    else
        text_addf(&interpreter->speech, "New deals are %s, and can be won.\n", level);
    json_string(&interpreter->members, "level", level);
}

void deals_daily(Interpreter *interpreter) {
    int today = clock_today(), day = today;
    Record game = {0};
    Error error;
    bool valid = interpreter->argument.length == 0 || date_parse(interpreter->argument, &day) ||
                 error_set(&error, "'%s' is not a date such as %s",
                           excerpt_of(interpreter->argument).text, date_text(today).text);
    if (valid && daily_game(session_variant(interpreter->session), day, today, &game, &error))
        interpreter_offer(interpreter, &game);
    else
        interpreter_refuse(interpreter, error.message);
}

/* The first day of the month that the argument names, or of this one. */
static bool read_month(Span argument, int today, int *first) {
    Date date = date_of_day(today);
    *first = date_to_day(date.year, date.month, 1);
    Text day = {0};
    text_add_span(&day, argument);
    text_add(&day, "-01");
    bool valid = argument.length == 0 || date_parse(text_span(&day), first);
    text_free(&day);
    return valid;
}

void deals_calendar(Interpreter *interpreter) {
    /* Lines that arrive together are saved together, so the store may not know the latest moves. */
    if (session_save(interpreter->session)) {
        interpreter_refuse(interpreter, SESSION_OVERTAKEN);
        return;
    }
    const Store *store = &interpreter->session->store;
    const Variant *variant = session_variant(interpreter->session);
    const Calendar *calendar = store_calendar(store, variant);
    int today = clock_today(), first;
    if (!read_month(interpreter->argument, today, &first)) {
        Error error;
        error_set(&error, "'%s' is not a month such as %.7s",
                  excerpt_of(interpreter->argument).text, date_text(today).text);
        interpreter_refuse(interpreter, error.message);
        return;
    }
    Text *out = &interpreter->speech;
    text_addf(out, "Daily deals of %s. Today's is %s. The run is %s.\n",
              variant_title(variant).text, daily_status(store, variant, today),
              phrase_count(calendar_run(calendar, today), "day").text);
    int told = 0;
    for (int day = first; date_of_day(day).month == date_of_day(first).month; day++) {
        if (calendar_result(calendar, day) == DAY_UNPLAYED &&
            !daily_in_progress(store, variant, day))
            continue;
        text_addf(out, "%s: %s.\n", date_text(day).text, daily_status(store, variant, day));
        told++;
    }
    if (told == 0)
        text_addf(out, "None of %.7s has been played.\n", date_text(first).text);
    json_string(&interpreter->members, "help", text_string(out));
}
