/* The words that both front ends use for piles, moves, times and verdicts, in the player's
 * language. */
#pragma once

#include "explain/hint.h"
#include "review/diagnosis.h"

/* For each pile, the character that the screen shows beside it, or 0. Given labels, the functions
 * here write for the screen: "6♥ to cell Z". Given NULL, they write to be read aloud: "six of
 * hearts from column 2 to cell 1". */
typedef struct {
    char of[MAX_PILES];
} PileLabels;

Phrase phrase_number(int64_t number);
Phrase phrase_time(int64_t seconds); /* "4:12", "1:02:03" */

/* What a sentence calls a card, and a pile within its kind: "6♥", and "3" or "Z". */
const char *phrase_card_name(Card card, const PileLabels *labels);
Phrase phrase_pile_number(const Rules *rules, int pile, const PileLabels *labels);

/* A pile's name, to stand alone as a label: "column 3", "waste". */
Phrase phrase_pile(const Pile *pile);

/* "deal 617", "daily 2027-01-31", or nothing. */
Phrase phrase_deal(const Record *record);

/* The same after the game's title: "Klondike draw 3, deal 617". */
Phrase phrase_game(const Record *record);

/* A move that is yet to be made on the view: "6♥ to column 3", "draw". */
Phrase phrase_move(const Variant *variant, const View *view, Move move, const PileLabels *labels);

/* The same for one that was made as move `number` of a game, or could have been. */
Phrase phrase_move_in(const Game *game, int number, Move move, const PileLabels *labels);

/* What a hint's move is for, to follow the move: "turns a card in column 6". */
Phrase phrase_reason(const Variant *variant, const Hint *hint, const PileLabels *labels);

/* Adds a sentence if the move after `number` others lowered the score by turning the waste over.
 * False if it did not. */
bool phrase_recycle_cost(const Game *game, int number, Text *out);

/* Whole sentences on whether the game can be won. */
Phrase phrase_diagnosis(const Game *game, const Diagnosis *diagnosis, const PileLabels *labels);

/* Adds a translated phrase as a sentence, with a capital and a full stop. */
void phrase_sentence(const char *phrase, Text *out);

/* With a capital first letter, in any alphabet. */
Phrase phrase_capitalised(const char *words);

/* Each adds a sentence: the first of the rules, and how often good play wins, if that is known. */
void phrase_goal(const Variant *variant, Text *out);
void phrase_share(const Variant *variant, Text *out);

/* So many stars of three. In ASCII they are asterisks. */
Phrase phrase_stars(int stars, bool ascii);
