/* Checking, making and listing moves in any game. Nothing here reads a hidden card, so all of it
 * but play_apply works on a view too. Refusals come translated. */
#pragma once

#include "engine/rules.h"

/* More than any position of any game has. */
enum { MAX_LEGAL_MOVES = 640 };

/* NULL if a pile's last `count` cards can be picked up, or else why not. */
const char *play_check_lift(const Variant *variant, const Board *board, int pile, int count);

/* NULL if the move is legal, or else why not. Any move at all may be asked about. */
const char *play_check(const Variant *variant, const Board *board, Move move);

/* The same, without the cost of translating a refusal. */
bool play_is_legal(const Variant *variant, const Board *board, Move move);

/* Each makes and counts legal moves. The last leaves `board` as it is. */
void play_apply(const Variant *variant, Board *board, Move move);
void play_apply_all(const Variant *variant, Board *board, const Move *moves, int count);
Board board_after(const Variant *variant, const Board *board, Move move);

/* Lists every legal move, the draw last, and returns how many there are. */
int play_list(const Variant *variant, const Board *board, Move moves[MAX_LEGAL_MOVES]);

/* Whether play gained something for good between two boards: a card on the table was turned over,
 * one left the stock, the waste or the reserve, one was cleared, the game was won, or a foundation
 * reached a new high. No game can hold more than a few hundred such gains. */
bool play_made_progress(const Variant *variant, const Board *before, const Board *after);

/* The same for one legal move, with all that it sets off. A draw is never progress. */
bool play_is_progress(const Variant *variant, const Board *board, Move move);

/* Works out what dropping pile `from` on pile `to` means. Any foundation stands for the card's own.
 * `chosen` cards move if they can, and else the longest part that can. NULL on success, or else the
 * most telling refusal. */
const char *play_fit(const Variant *variant, const Board *board, int from, int to, int chosen,
                     Move *move);

/* How many cards have yet to be cleared or sent home; 0 once the game is won. */
int play_cards_left(const Variant *variant, const Board *board);

/* The pile that cards are sent home to: the first foundation, the finished runs, the discards, or
 * else the waste. */
int play_home_pile(const Rules *rules);
PileKind play_home_kind(const Rules *rules);

/* The first empty cell, or NO_PILE. */
int play_free_cell(const Variant *variant, const Board *board);
