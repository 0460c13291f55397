/* What a game is: one constant table of piles and pure functions. Each file in games/ fills one in;
 * everything else asks through play.h and never needs to know which game it has. */
#pragma once

#include "engine/board.h"
#include "engine/move.h"

typedef enum {
    PILE_STOCK,
    PILE_WASTE,
    PILE_FOUNDATION, /* one suit, from Ace to King; its number is the suit */
    PILE_CELL,
    PILE_COLUMN,
    PILE_SPOT,    /* a place for one card in a pyramid or a peak */
    PILE_DISCARD, /* cards that have left play */
    PILE_RUNS,    /* whole runs that have left play, 13 cards each */
} PileKind;

typedef struct {
    PileKind kind;
    int number; /* among the piles of its kind, from 0 */
    int x;      /* in half cards from the left */
    int row;    /* rows of spots overlap; any other pile lies clear of the rows above */
} Pile;

/* The options that a game can have. */
enum {
    OPTION_DRAW = 1 << 0,
    OPTION_SCORING = 1 << 1,
    OPTION_SUITS = 1 << 2,
};

typedef struct Rules Rules;

/* A game with its options. All of them are listed in variant.h. */
typedef struct {
    const Rules *rules;
    const char *id;     /* in files: "klondike-draw3" */
    const char *detail; /* after the game's title: "draw 3", or "" */
    int draw;           /* cards that a draw turns; the waste fans as many */
    int passes;         /* through the stock; 0 for no limit */
    int suits;
    bool vegas;
} Variant;

struct Rules {
    const char *name;          /* on the command line and in JSON */
    const char *title;         /* for people */
    const char *help;          /* the rules, one paragraph a line */
    const char *notation_help; /* how to type its moves, in a sentence or two */
    const Pile *piles;
    int pile_count;
    int deck_size;
    unsigned options; /* the OPTION_ bits that tell its variants apart */
    bool scored;
    bool autoplay;          /* whether safe cards go up by default */
    bool kings_only;        /* whether only a King may start a column */
    bool stock_is_playable; /* its top card lies face up, so drawing needs a button */
    bool moves_name_cards;  /* "6H+7C" and "KS" rather than "3-5" */

    /* Lays out `deck_size` cards, in the order of the notation, on a zeroed board. */
    void (*deal)(const Variant *variant, const Card *cards, Board *board);

    /* Optional: the cards of a numbered deal, where the game has a numbering of its own. */
    void (*number_deal)(uint32_t number, Card *cards);

    /* How many of a pile's last cards can be lifted together; 0 if none. Reads no hidden card. */
    int (*liftable)(const Board *board, int pile);

    /* NULL if the move is legal, or else why not in a few words. Called only for a draw, or for
     * liftable cards and another pile that exists. Reads no hidden card. */
    const char *(*check)(const Variant *variant, const Board *board, Move move);

    /* Makes a legal move with all that follows from it: turning cards, scoring, clearing a run. */
    void (*apply)(const Variant *variant, Board *board, Move move);

    bool (*won)(const Board *board);

    /* Why face-up cards that are still in play cannot be lifted. */
    const char *unliftable;
};

/* The pile of that kind and number, or NO_PILE. */
int rules_find_pile(const Rules *rules, PileKind kind, int number);

int rules_count_piles(const Rules *rules, PileKind kind);

static inline PileKind rules_pile_kind(const Rules *rules, int pile) {
    return rules->piles[pile].kind;
}
