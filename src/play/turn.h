/* One turn: a search of the cards in view, for the best way to see a new one. A game's model runs
 * the search with its own moves and facts; the turn judges its goals and keeps the best. */
#pragma once

#include "engine/view.h"
#include "play/network.h"
#include "prove/search/search.h"

enum { MAX_PROSPECTS = 24, WAY_OF_ITS_OWN = -1, WINNING_LOG_ODDS = 1 << 19 };

/* How long the player thinks. */
typedef enum {
    EFFORT_GLANCE, /* at a card that it has only guessed */
    EFFORT_HASTY,  /* in training */
    EFFORT_QUICK,  /* for the review */
    EFFORT_FULL,   /* for a hint */
    EFFORT_COUNT
} Effort;

/* A line to a goal: a position where a card has turned up blank, or is about to be drawn. */
typedef struct {
    MoveList line;
    int way;     /* of the lines that go one way, only the best is kept */
    Worth worth; /* in log odds */
} Prospect;

typedef struct {
    const Variant *variant;
    const Network *network;
    const View *view;
    const Move *first; /* NULL, or a legal move that shows a new card and has to come first */
    Budget budget;
    int wanted;        /* prospects */
    int noise;         /* the most that is added to a merit, or taken off */
    Rng *rng;          /* for the noise */
    Facts *best_facts; /* NULL, or where to copy those of the best prospect */

    Prospect prospects[MAX_PROSPECTS]; /* best first */
    int count;
    uint64_t searched; /* positions */
    bool complete;     /* the search ran out of moves */
} Turn;

/* What a game gives the player. */
typedef struct {
    const NetworkShape *shape;

    /* Finds the turn's prospects. Each line is then of legal moves that end in something which
     * cannot be undone, and it leaves out the turn's first move. */
    void (*explore)(Turn *turn);

    uint64_t positions[EFFORT_COUNT]; /* for one search */
    int rivals;                       /* the prospects that a hint looks further into */
    int look_ahead;                   /* the positions that this may take */
    int consolation;                  /* the most merit that a loss earns, in percent */
} Model;

/* The rest is for models. */

/* The network's judgement, with the turn's noise, and less a little for each move to get there. */
Worth turn_judge(const Turn *turn, const Facts *facts, int moves);

/* Offers the state that the search is expanding as a goal. Without a search, the line is empty. */
void turn_offer(Turn *turn, const Search *search, const Facts *facts, int way, Worth worth);

/* Runs a search within the turn's budget. */
void turn_search(Turn *turn, const SearchGame *game, const void *context, const void *start);

/* Whether a pile shows a card that the view it came from did not know. */
static inline bool shows_blank(const Board *board, int pile) {
    return board_face_up(board, pile) > 0 && board_top(board, pile) == NO_CARD;
}

/* The first such pile, or NO_PILE. */
int first_blank(const Rules *rules, const Board *board);
