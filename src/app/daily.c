#include "app/daily.h"

#include "base/embedded.h"
#include "base/language.h"
#include "base/numbers.h"

#include <time.h>

const char *daily_refusal(const Variant *variant) {
    if (!variant_is_standard(variant))
        return _("daily deals are for the standard rules");
    return embedded_file("daily", variant->id) ? NULL : _("this game has no daily deals");
}

/* Returns the length of a list, and its entry at `index` if it has one. */
static int read_list(const char *list, int index, int64_t *number) {
    LineReader reader = {.rest = span_of(list)};
    int length = 0;
    for (Span line, word; lines_next(&reader, &line);)
        while (span_next_word(&line, &word))
            if (length++ == index)
                span_to_number(word, 1, MAX_DEAL_NUMBER, number);
    return length;
}

/* A list goes round and round. */
static Deal deal_in_list(const Variant *variant, const char *list, int index) {
    int64_t number = 0;
    read_list(list, wrap_int(index, max_int(read_list(list, 0, &number), 1)), &number);
    return deal_numbered(variant, number);
}

static Deal proved_deal(const Variant *variant, int day) {
    return deal_in_list(variant, embedded_file("daily", variant->id), day);
}

Deal daily_deal(const Variant *variant, int day) {
    const char *fair = day >= FIRST_FAIR_DAY ? embedded_file("fair", variant->id) : NULL;
    return fair ? deal_in_list(variant, fair, day - FIRST_FAIR_DAY) : proved_deal(variant, day);
}

bool daily_game(const Variant *variant, int day, int today, Record *game, Error *error) {
    if (day > today && day > date_newest_day(time(NULL)))
        return error_set(error, _("%s is still to come; today is %s"), date_text(day).text,
                         date_text(today).text);
    if (day < 1)
        return error_set(error, _("the first daily deal is that of %s"), date_text(1).text);
    if (daily_refusal(variant))
        return error_set(error, "%s", daily_refusal(variant));
    *game = (Record){.variant = *variant, .day = day, .deal = daily_deal(variant, day)};
    return true;
}

bool daily_game_on(const Variant *variant, Span date, int today, Record *game, Error *error) {
    int day = today;
    if (date.length > 0 && !date_parse(date, &day))
        return error_set(error, _("'%s' is not a date such as %s"), excerpt_of(date).text,
                         date_text(today).text);
    return daily_game(variant, day, today, game, error);
}

bool daily_is_genuine(const Record *game) {
    if (daily_refusal(&game->variant))
        return false;
    Deal deal = daily_deal(&game->variant, game->day), old = proved_deal(&game->variant, game->day);
    return deal_equal(&deal, &game->deal) || deal_equal(&old, &game->deal);
}

bool daily_in_progress(const Store *store, const Variant *variant, int day) {
    const Record *game = store_game_in(store, variant, SLOT_DAILY);
    return game->day == day && record_in_progress(game);
}

bool daily_is_done(const Store *store, const Variant *variant, int day) {
    return calendar_result(store_calendar(store, variant), day) > DAY_LOST;
}

const char *daily_status(const Store *store, const Variant *variant, int day) {
    static const char *const WORDS[] = {
        [DAY_UNPLAYED] = NC_("daily deal", "not played"),
        [DAY_LOST] = NC_("daily deal", "lost"),
        [DAY_HELPED] = NC_("daily deal", "won with help"),
        [DAY_WON_LATE] = NC_("daily deal", "won late"),
        [DAY_WON] = NC_("daily deal", "won"),
    };
    if (daily_in_progress(store, variant, day) && !daily_is_done(store, variant, day))
        return C_("daily deal", "in progress");
    return language_in_context(WORDS[calendar_result(store_calendar(store, variant), day)]);
}

bool daily_tell_if_won(const Store *store, const Record *game, Text *out) {
    if (!daily_is_done(store, &game->variant, game->day))
        return false;
    int stars = calendar_stars(store_calendar(store, &game->variant), game->day);
    text_add_sentence(out,
                      P_("You have won this deal already, with %d star of 3.",
                         "You have won this deal already, with %d stars of 3.", stars),
                      stars);
    return true;
}

bool daily_deals_wait(const Store *store, int today) {
    bool plays_them = false;
    for (const Section *section = NULL; store_next_section(store, &section);) {
        const Record *game = &section->games[SLOT_DAILY];
        if (calendar_result(&section->calendar, today) || (game->started && game->day == today))
            return false;
        plays_them |= section->calendar.count > 0 || game->started;
    }
    return plays_them;
}
