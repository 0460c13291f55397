/* Moving cards without saying where: to their best place, and from there to the next best. */
#pragma once

#include "ui/ui.h"

/* Sends cards to their best place; cards that have just been sent go on to their next. Unless
 * `exactly`, another part of their pile will do. */
void best_place_send(Ui *ui, Pick pick, bool exactly);

/* Whether M, straight after sending cards, would take the last move back and try the next place. */
bool best_place_can_retry(const Ui *ui);

/* M: retries if it can, draws on a stock that stands for nothing else, or sends. */
void best_place_move(Ui *ui);

/* Whether the one-tap option is on and just those cards have a place. */
bool best_place_takes_a_tap(const Ui *ui, Pick pick);

/* Puts the cursor on the held cards' next (1) or previous (-1) place. */
void best_place_visit(Ui *ui, int step);
