/* What a game is: one constant table of piles and pure functions. Each file in games/ fills one in;
 * everything else asks through play.h and never needs to know which game it has. */
#pragma once

#include "engine/board.h"
#include "engine/building.h"
#include "engine/move.h"
#include "engine/piles.h"
#include "engine/variant.h"

/* The headings of the list of games, in order. */
typedef enum {
    GROUP_KLONDIKE,
    GROUP_OPEN,
    GROUP_SPIDER,
    GROUP_QUICK,
    GROUP_OWN,
    GROUP_COUNT
} GameGroup;

/* Words for people are marked with N_, and translated where they are shown. */
struct Rules {
    const char *name;    /* on the command line and in JSON */
    const char *title;   /* for people */
    const char *summary; /* one sentence, for the list of games */
    GameGroup group;
    const char
        *help; /* optional: rules that neither `describe` nor an option tells, a paragraph a line */
    const char
        *notation_help; /* optional: how to type the moves that `describe_notation` leaves out */
    const Pile *piles;
    int pile_count;
    int deck_size;
    int cards_kept;              /* that a win leaves on the tableau */
    const Building *building;    /* NULL if nothing is built in the columns */
    Variant base;                /* the parameters that no option sets */
    Option options[MAX_OPTIONS]; /* the rest have no name */
    bool scored;
    bool autoplay;          /* whether safe cards go up by default */
    bool kings_only;        /* whether only a King may start a column */
    bool stock_is_playable; /* its top card lies face up, so drawing needs a button */
    bool moves_name_cards;  /* "6H+7C" and "KS" rather than "3-5" */

    /* For a player's own game. Until the coach has learned one with hidden cards, it gives no
     * chances. */
    bool untaught;
    const char *learned_weights; /* or NULL */
    int learned_share;           /* the percentage of deals that the hints win, or -1 */

    /* Optional: sets the parameters that follow from the options taken together. */
    void (*settle)(Variant *variant);

    /* Optional: adds the main part of the help, a paragraph a line. */
    void (*describe)(const Variant *variant, Text *out);

    /* Optional: adds sentences on how to type its moves. */
    void (*describe_notation)(const Rules *rules, Text *out);

    /* Optional: of the lists of cards that make one deal, turns any into the one that is written.
     */
    void (*order_deal)(const Rules *rules, Card *cards);

    /* Lays out `deck_size` cards, in the order of the notation, on a zeroed board. */
    void (*deal)(const Variant *variant, const Card *cards, Board *board);

    /* Optional: the cards of a deal numbered below 2^33, where the game has its own numbering. */
    void (*number_deal)(int64_t number, Card *cards);

    /* How many of a pile's last cards can be lifted together; 0 if none. Reads no hidden card. */
    int (*liftable)(const Rules *rules, const Board *board, int pile);

    /* NULL if the move is legal, or else why not in a few words, untranslated. Called only for a
     * draw, or for liftable cards and another pile that exists. Reads no hidden card. */
    const char *(*check)(const Variant *variant, const Board *board, Move move);

    /* Makes a legal move with all that follows from it: turning cards, scoring, clearing a run. */
    void (*apply)(const Variant *variant, Board *board, Move move);

    bool (*won)(const Rules *rules, const Board *board);

    /* In a game whose runs move card by card: the longest that there is room to move to pile `to`,
     * or with NO_PILE onto any card. */
    int (*run_limit)(const Variant *variant, const Board *board, int to);

    /* Optional: the foundation that a card belongs on, whether or not it fits yet, or NO_PILE if
     * the game has none. */
    int (*home)(const Rules *rules, const Board *board, Card card);

    /* In a game with foundations: whether a card that can go up is of no more use on the table.
     * Unless cards may come back, the solver relies on it: going up must never lose the game. */
    bool (*safe)(const Rules *rules, const Board *board, Card card);
};

static inline int rules_liftable(const Rules *rules, const Board *board, int pile) {
    return rules->liftable(rules, board, pile);
}

static inline bool rules_won(const Rules *rules, const Board *board) {
    return rules->won(rules, board);
}

/* Whether `card` may be put on `parent` in a column. */
static inline bool rules_builds(const Rules *rules, const Board *board, Card card, Card parent) {
    return rules->building && build_allows(rules->building->build, board, card, parent);
}

/* Whether the rank that starts the foundations differs from deal to deal. */
static inline bool rules_base_varies(const Rules *rules) {
    return rules->building && rules->building->base == BASE_BY_CHANCE;
}

static inline int rules_home(const Rules *rules, const Board *board, Card card) {
    return rules->home ? rules->home(rules, board, card) : NO_PILE;
}

static inline bool rules_safe(const Rules *rules, const Board *board, Card card) {
    return rules->safe(rules, board, card);
}

/* How many piles of a kind have no card, be they in play or not. */
int board_empty_piles(const Rules *rules, const Board *board, PileKind kind);

/* "Like Klondike", translated. */
const char *game_group_title(GameGroup group);

/* Sentences on how to type the moves. */
Phrase rules_describe_notation(const Rules *rules);

/* The pile of that kind and number, or NO_PILE. */
int rules_find_pile(const Rules *rules, PileKind kind, int number);

int rules_count_piles(const Rules *rules, PileKind kind);

static inline const PileTraits *rules_pile_traits(const Rules *rules, int pile) {
    return &PILE_TRAITS[rules->piles[pile].kind];
}

/* False for a pile that the variant's options take off the table. It stays empty and unseen. */
static inline bool variant_has_pile(const Variant *variant, int pile) {
    const Pile *about = &variant->rules->piles[pile];
    return about->kind != PILE_CELL || about->number < variant->cells;
}

/* Whether the deck holds equal cards. */
static inline bool variant_has_twins(const Variant *variant) {
    return variant->rules->deck_size > variant->suits * KING;
}

static inline PileKind rules_pile_kind(const Rules *rules, int pile) {
    return rules->piles[pile].kind;
}

int option_choice_count(const Option *option);
bool option_is_switch(const Option *option);

/* For menus, translated: "Vegas". */
const char *option_choice_title(const Option *option, int choice);

/* The game with every option at its default. */
Variant variant_default(const Rules *rules);

/* The same variant with one option changed. Options that no longer apply take their defaults. */
Variant variant_with(const Variant *variant, int option, int choice);

bool variant_offers(const Variant *variant, int option);
const OptionChoice *variant_choice(const Variant *variant, int option);

/* Whether no house rule is in force. */
bool variant_is_standard(const Variant *variant);

bool variant_equal(const Variant *a, const Variant *b);

/* What sets it apart within its game: "draw 3, 2 passes", or "". */
Phrase variant_detail(const Variant *variant);

/* "Klondike draw 3" */
Phrase variant_title(const Variant *variant);

/* Adds the rules in force, one paragraph a line. */
void variant_describe(const Variant *variant, Text *out);
