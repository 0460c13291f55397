/* The words that both front ends use for piles, moves, times and verdicts. */
#pragma once

#include "solver/review/diagnosis.h"

typedef enum { CARDS_IN_WORDS, CARDS_AS_SYMBOLS } CardWording;

typedef struct {
    char text[32];
} Phrase;

Phrase phrase_card(Card card, CardWording wording);   /* "ten of hearts", "10♥" */
Phrase phrase_pile(const Pile *pile);                 /* "column 3", "the waste" */
Phrase phrase_time(int64_t seconds);                  /* "4:12", "1:02:03" */
Phrase phrase_count(int64_t count, const char *noun); /* "1 move", "2 moves" */

/* "deal 617", "daily 2027-01-31", or "" */
Phrase phrase_deal(const Record *record);

/* Adds a move that is yet to be made on the view: "6♥ to column 3", "draw". */
void phrase_move(const Variant *variant, const View *view, Move move, CardWording wording,
                 Text *out);

/* For each pile, the character that the screen shows beside it, or 0. */
typedef struct {
    char of[MAX_PILES];
} PileLabels;

/* The same in symbols, with piles called by their labels: "6♥ to cell Z". */
void phrase_labelled_move(const Variant *variant, const View *view, Move move,
                          const PileLabels *labels, Text *out);

/* Adds whole sentences on whether the game can be won. Without labels, cards are in words. */
void phrase_diagnosis(const Game *game, const Diagnosis *diagnosis, const PileLabels *labels,
                      Text *out);

/* Adds a phrase as a sentence, with a capital and a full stop. */
void phrase_sentence(const char *phrase, Text *out);

/* Capitalises what was added to `text` from offset `start` on. */
void phrase_capitalise(Text *text, size_t start);
