/* The ways into each screen. */
#pragma once

#include "ui/ui.h"

/* The win screen takes no input for this long, since that was meant for the table. */
enum { STRAY_INPUT_MS = 500 };

extern const ScreenType TABLE_SCREEN, MENU_SCREEN, HELP_SCREEN, PAUSE_SCREEN, DEALING_SCREEN,
    VERDICT_SCREEN, WON_SCREEN;

void menu_open(Ui *ui);
void more_open(Ui *ui);
void house_rules_open(Ui *ui);
void number_open(Ui *ui);
void options_open(Ui *ui);
void themes_open(Ui *ui);
void statistics_open(Ui *ui);
void help_open(Ui *ui);
void pause_open(Ui *ui);
void won_open(Ui *ui);
void history_open(Ui *ui);
void calendar_open(Ui *ui);

/* Of the game on the table, or of any other. */
void review_open(Ui *ui);
void review_open_game(Ui *ui, const Record *game);
void review_help_open(Ui *ui);

/* Shows the coach's diagnosis, which must be at hand. */
void verdict_open(Ui *ui);

/* Starts `given`, or a new deal if that is no game, and shows a dialog if finding one takes time.
 */
void dealing_start(Ui *ui, const Record *given);

/* Goes to another variant's game, and deals one if it has none. */
void dealing_switch(Ui *ui, Variant variant);

/* As dealing_start, but asks first if a game that may yet be won would be lost. */
void give_up_offer(Ui *ui, const Record *given);

/* The theme that is being tried out, or NULL. */
const Theme *themes_previewed(const Ui *ui);
