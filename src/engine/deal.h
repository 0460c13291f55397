/* The order of the cards that a game starts from. */
#pragma once

#include "base/error.h"
#include "base/random.h"
#include "engine/deal_code.h"
#include "engine/rules.h"

/* Every game has the numbers up to this. */
enum { MAX_DEAL_NUMBER = 2147483647 };

/* How hard a deal is asked to be. */
typedef enum { LEVEL_UNCHOSEN, LEVEL_ANY, LEVEL_EASY, LEVEL_MEDIUM, LEVEL_HARD, LEVEL_COUNT } Level;

/* "any", "easy" and so on; "" if unchosen. */
extern const char *const LEVEL_NAMES[LEVEL_COUNT];

typedef struct {
    Card cards[MAX_CARDS]; /* the table, then the stock in the order drawn; NO_CARD after that */
    int64_t number;        /* 0 if it has none */
    uint64_t code;         /* of a random deal that has no number, or else 0 */

    /* All 0, unless this is a position from the middle of a game: then both `cards` and these are
     * as in a Board, with every card face up. */
    uint8_t ends[MAX_PILES];
} Deal;

static inline bool deal_is_position(const Deal *deal) {
    return deal->ends[MAX_PILES - 1] > 0;
}

/* The variant's deck, unshuffled. */
Deal deal_in_order(const Variant *variant);

Deal deal_shuffled(const Variant *variant, RandomSource source);

/* A new deal. It has a number where the game has a numbering of its own, which players talk in, and
 * otherwise a code. */
Deal deal_random(const Variant *variant, RandomSource source);

/* The same on every machine and in every release. */
Deal deal_numbered(const Variant *variant, int64_t number);

/* The number or the code, as --deal takes it; empty if the deal has neither. */
DealName deal_name(const Deal *deal);

/* Deals the cards that a number or a code stands for, which are the same on every machine and in
 * every release. With a NULL `deal`, it only checks. */
bool deal_parse_name(const Variant *variant, Span text, Deal *deal, Error *error);

/* The game's highest deal number. The lowest is 1. */
int64_t deal_last_number(const Rules *rules);

/* Reads a word, which is not empty, as a card. */
bool deal_parse_card(Span word, Card *card, Error *error);

/* Adds the words of a line to a list of cards, or names the first that is no card. */
bool deal_gather(Span line, Text *list, Error *error);

/* Reads a list of cards. The error names a bad word, or the cards that are repeated or missing. */
bool deal_parse(const Variant *variant, Span text, Deal *deal, Error *error);

/* Adds `count` cards from `first` on, with spaces between. */
void deal_format(const Deal *deal, int first, int count, Text *out);

/* Compares how the cards lie, and not the numbers. */
bool deal_equal(const Deal *a, const Deal *b);

/* The starting position. */
Board deal_board(const Variant *variant, const Deal *deal);

/* Whether any card of the variant is dealt face down. */
bool deal_hides_cards(const Variant *variant);
