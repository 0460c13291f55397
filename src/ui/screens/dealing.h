/* Putting another game on the table, and the dialogs on the way: the question before a game is
 * given up, the wait for a proved deal, and the keypad for a deal's number or code. Each closes all
 * other screens. */
#pragma once

#include "ui/screens/stack.h"

/* Starts `given`, or a new deal if that is no game. Asks first if a game that may yet be won would
 * be lost. */
void dealing_offer(Context *context, const Record *given);
void dealing_offer_new(Context *context);
void dealing_offer_fair(Context *context); /* one that good play wins */
void dealing_offer_day(Context *context, Variant variant, int day);
void dealing_offer_daily(Context *context);

void dealing_ask_name(Context *context);

/* Each goes to a game that is waiting, and deals if there is none: another variant's, or the one
 * that practice or a daily deal took the place of. */
void dealing_switch(Context *context, Variant variant);
void dealing_return(Context *context);
