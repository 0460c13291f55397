/* Picking cards up and putting them down, by keys or by mouse. Each refusal is shown. */
#pragma once

#include "ui/ui.h"

/* A second press or click within this time belongs to the first. */
enum { DOUBLE_PRESS_MS = 400 };

void hand_put_back(Ui *ui);

/* Puts back any held cards and makes the move. */
void hand_play(Ui *ui, Move move);

/* Whether taking the pick would draw; and whether it would play a card with no choice of place. */
bool hand_would_draw(const Ui *ui, Pick pick);
bool hand_would_play(const Ui *ui, Pick pick);

/* What a click or Enter means with nothing held: draws, plays at once, or picks up. */
void hand_take(Ui *ui, Pick pick);

/* Works out what dropping the held cards on a pile means, or why it is refused. Unless `exactly`,
 * the part of their pile that fits will do. */
const char *hand_fit(const Ui *ui, int pile, bool exactly, Move *move);

/* Makes a move from hand_fit. The cursor follows the cards. */
void hand_drop(Ui *ui, Move move);

/* Enter, or a key that goes straight to a pile and acts there. `repeated` if the same key came just
 * before. */
void hand_select(Ui *ui, bool repeated);
void hand_select_directly(Ui *ui, Action action, bool repeated);

/* The cards that a key means: the held ones, or else the cursor's. A stock that can only be drawn
 * from stands for the waste, if a card can be played from there. */
Pick hand_subject(const Ui *ui);

/* Sends a pile's free card home. */
void hand_send_home(Ui *ui, int pile);

/* Moves the cursor for an action that navigates. With cards held, Tab visits their places, and Up
 * and Down on their column change how many they are. */
void hand_steer(Ui *ui, Action action);

/* Draws by key, which brings the cursor to the card drawn. */
void hand_draw(Ui *ui);
