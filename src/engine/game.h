/* A game in play: its record, with the board after every move. Undo only moves an index.
 * Whatever can be refused returns the reason, or NULL. */
#pragma once

#include "engine/record.h"
#include "engine/view.h"

typedef struct {
    Record record;
    Board *boards; /* boards[n] follows n moves */
    int capacity;
} Game;

/* Replaces `game`, valid or zeroed, with a copy of the record, and lets the finish take over if the
 * record stops just before it. */
void game_open(Game *game, const Record *record);

void game_free(Game *game);

static inline const Board *game_board(const Game *game) {
    return &game->boards[game->record.played];
}

/* The table as it was after `played` moves, undone ones included. Front ends use only this. */
static inline View game_view(const Game *game, int played) {
    return view_of_table(&game->boards[played]);
}

bool game_is_won(const Game *game);

/* Makes a move and all that it sets off: safe cards if `autoplay`, then the automatic finish. */
const char *game_play(Game *game, Move move, bool autoplay);

/* Plays every safe card, as one step of undo. */
const char *game_play_safe_cards(Game *game);

const char *game_undo(Game *game);
const char *game_redo(Game *game);

/* Goes back to the position after `played` moves; 0 restarts. What is undone can be redone. */
const char *game_rewind(Game *game, int played);
