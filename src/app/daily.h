/* Each variant's daily deals. A day is a date on the player's own calendar, counted from
 * 1970-01-01. */
#pragma once

#include "store/store.h"

/* From this day, 2027-01-04, a game with hidden cards takes its deals from data/fair/. Until then,
 * and in any other game, they are from data/daily/. */
enum { FIRST_FAIR_DAY = 20822 };

/* NULL if the variant has daily deals, or else why not. */
const char *daily_refusal(const Variant *variant);

/* The variant must have daily deals. */
Deal daily_deal(const Variant *variant, int day);

/* Gives that day's deal, for session_start. False, with the reason, for a day that has not begun
 * anywhere or a variant that has no daily deals. */
bool daily_game(const Variant *variant, int day, int today, Record *game, Error *error);

/* The same for a date as it was typed. With none, it is today's. */
bool daily_game_on(const Variant *variant, Span date, int today, Record *game, Error *error);

/* Whether the game has the cards of the day that it names, in this release or in 1.0. */
bool daily_is_genuine(const Record *game);

/* Whether that day's deal is begun and waits in the variant's daily slot. */
bool daily_in_progress(const Store *store, const Variant *variant, int day);

/* Whether it has been won, with help or without. */
bool daily_is_done(const Store *store, const Variant *variant, int day);

/* "won", "won late", "won with help", "lost", "in progress" or "not played", translated. */
const char *daily_status(const Store *store, const Variant *variant, int day);

/* Whether the game is a daily deal that has been won. If so, adds a sentence with its stars. */
bool daily_tell_if_won(const Store *store, const Record *game, Text *out);

/* Whether the player has played some daily deal, but none of today's. */
bool daily_deals_wait(const Store *store, int today);
