#include "app/daily.h"

#include "solver/winnable.h"

bool daily_game(const Variant *variant, int day, int today, Record *game, Error *error) {
    if (day > today)
        return error_set(error, "%s is still to come; today is %s in UTC", date_text(day).text,
                         date_text(today).text);
    if (day < 1)
        return error_set(error, "the first daily deal is that of %s", date_text(1).text);
    if (winnable_daily_refusal(variant))
        return error_set(error, "%s", winnable_daily_refusal(variant));
    *game = (Record){.variant = *variant, .day = day, .deal = winnable_daily(variant, day)};
    return true;
}

bool daily_is_genuine(const Record *game) {
    if (winnable_daily_refusal(&game->variant))
        return false;
    Deal deal = winnable_daily(&game->variant, game->day);
    return deal_equal(&deal, &game->deal);
}

bool daily_in_progress(const Store *store, const Variant *variant, int day) {
    const Record *game = store_game_in(store, variant, SLOT_DAILY);
    return game->day == day && game->started && record_is_open(game);
}

bool daily_is_done(const Store *store, const Variant *variant, int day) {
    return calendar_result(store_calendar(store, variant), day) > DAY_LOST;
}

const char *daily_status(const Store *store, const Variant *variant, int day) {
    static const char *const WORDS[] = {"not played", "lost", "won with help", "won late", "won"};
    if (daily_in_progress(store, variant, day) && !daily_is_done(store, variant, day))
        return "in progress";
    return WORDS[calendar_result(store_calendar(store, variant), day)];
}
