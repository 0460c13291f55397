/* The daily deals, as a front end offers them. Days are counted from 1970-01-01, in UTC. */
#pragma once

#include "store/store.h"

/* Gives that day's deal, for session_start. False, with the reason, for a day that is still to come
 * or a variant that has no daily deals. */
bool daily_game(const Variant *variant, int day, int today, Record *game, Error *error);

/* Whether the game has the cards of the day that it names. */
bool daily_is_genuine(const Record *game);

/* Whether that day's deal is begun and waits in the variant's daily slot. */
bool daily_in_progress(const Store *store, const Variant *variant, int day);

/* Whether it has been won, with help or without. */
bool daily_is_done(const Store *store, const Variant *variant, int day);

/* "won", "won late", "won with help", "lost", "in progress" or "not played". */
const char *daily_status(const Store *store, const Variant *variant, int day);
