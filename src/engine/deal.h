/* The order of the cards that a game starts from. */
#pragma once

#include "base/error.h"
#include "base/random.h"
#include "engine/rules.h"

enum { MAX_DEAL_NUMBER = 2147483647 };

/* How hard a deal is asked to be. */
typedef enum { LEVEL_UNCHOSEN, LEVEL_ANY, LEVEL_EASY, LEVEL_MEDIUM, LEVEL_HARD, LEVEL_COUNT } Level;

/* "any", "easy" and so on; "" if unchosen. */
extern const char *const LEVEL_NAMES[LEVEL_COUNT];

typedef struct {
    Card cards[MAX_CARDS]; /* the table, then the stock in the order drawn; NO_CARD after that */
    uint32_t number;       /* 0 if it has none */
} Deal;

/* The variant's deck, unshuffled. */
Deal deal_in_order(const Variant *variant);

Deal deal_shuffled(const Variant *variant, RandomSource source);

/* The same on every machine and in every release. */
Deal deal_numbered(const Variant *variant, uint32_t number);

/* Reads a list of cards. The error names a bad word, or the cards that are repeated or missing. */
bool deal_parse(const Variant *variant, Span text, Deal *deal, Error *error);

/* Adds `count` cards from `first` on, with spaces between. */
void deal_format(const Deal *deal, int first, int count, Text *out);

/* Compares the cards alone. */
bool deal_equal(const Deal *a, const Deal *b);

/* The starting position. */
Board deal_board(const Variant *variant, const Deal *deal);
