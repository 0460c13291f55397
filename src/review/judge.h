/* What the coach makes of a game's positions and moves. It goes by the cards seen alone. */
#pragma once

#include "engine/game.h"
#include "explain/lesson.h"
#include "play/player.h"

typedef enum { MARK_NONE, MARK_MISTAKE, MARK_UNLUCKY } MoveMark;

/* A position, and the move that led to it. Chances run from 0 to CERTAIN. */
typedef struct {
    int kept;   /* the chance after the move, before any card that it shows is seen */
    int chance; /* and once it is */
    int cost;   /* what the best move would have kept, beyond `kept` */
    bool all_seen;
    MoveMark mark;
    Line better; /* what to play in place of a marked move, if that is known */
} ReviewStep;

/* Fills in a zeroed step for each position of the game. Where every card has been seen the prover
 * has the last word, so no move is marked there. In a game that is untaught, it only notes where
 * that is. */
void judge_game(Player *player, const Game *game, ReviewStep *steps);

/* The same for one legal move, but for the step's `chance`. It is quick enough for a key press. */
ReviewStep judge_move(Player *player, const Board *before, Move move);

/* The start of a line, as far as the first move that shows a new card. */
Line line_of(const Variant *variant, const Board *board, const MoveList *moves);
