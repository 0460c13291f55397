/* The coach at the table: asking, taking in its answers, and playing what it suggests. */
#pragma once

#include "ui/ui.h"

/* H and S. The answers come through coaching_update. */
void coaching_ask_hint(Ui *ui);
void coaching_ask_solver(Ui *ui);

/* Plays the hint that was asked for, and waits for it if need be. False if there is none. */
bool coaching_play_hint(Ui *ui);

/* Plays `count` moves of the solver's line, and stays on that line. */
void coaching_follow_line(Ui *ui, int count);

/* The line's next move while the player follows it, or else NULL. */
const Move *coaching_next_in_line(const Ui *ui);

/* Enter: plays the hint or the line's next move. False if there is neither, or if the player has
 * begun a move of their own. */
bool coaching_accept(Ui *ui);

/* Plays to the end: without help if the win is certain, or else along the line being followed. */
void coaching_finish(Ui *ui);

/* Goes back to where a lost game could still be won, as soon as the solver has found that. */
void coaching_go_back(Ui *ui);

/* Stops the solver, and puts its advice away. */
void coaching_dismiss(Ui *ui);

void coaching_update(Ui *ui);
