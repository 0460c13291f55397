/* Picking cards up and putting them down, by keys or by mouse. Each refusal is shown. */
#pragma once

#include "ui/ui.h"

void hand_put_back(Ui *ui);

/* What a click or Enter means with nothing held: draws, plays a card that has only one place to go,
 * or picks up. */
void hand_take(Ui *ui, Pick pick);

/* Drops the held cards on a pile. A refusal is returned, not shown, and the cards stay held. */
const char *hand_drop(Ui *ui, int pile);

/* Enter on the cursor's pile. */
void hand_select(Ui *ui);

/* A key that goes straight to a pile and acts there. */
void hand_select_directly(Ui *ui, Action action);

/* Sends a pile's free card home. */
void hand_send_home(Ui *ui, int pile);

void hand_move_obviously(Ui *ui, Pick pick);
void hand_draw(Ui *ui);

/* The held cards, or else the cursor's. */
static inline Pick hand_subject(const Ui *ui) {
    return ui->held.pile != NO_PILE ? ui->held : ui->cursor;
}
