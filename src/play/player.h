/* The one player, for every game. It sees only views, which are from view_of_memory. Its limits
 * count positions and its guesses are seeded by the view, so a view gets the same answer on every
 * machine. See docs/coach.md. */
#pragma once

#include "play/turn.h"

#include <string.h>

typedef struct {
    const Variant *variant; /* borrowed */
    const Model *model;
    Network network;
    Budget budget; /* for its memory cap and `should_stop` */

    /* The owner may set these. They are as in a Turn, and noise also varies the prover's limit. */
    int noise;
    Rng rng;
    Facts *best_facts;

    uint64_t work; /* the positions searched so far */
} Player;

typedef struct {
    /* Moves that end in something which cannot be undone, and show no new card before the last.
     * Empty if none is worth making. The caller frees them. */
    MoveList line;
    Worth worth; /* from 0 to CERTAIN */
    bool judged; /* by the network, and not by the prover or the end of the game */
} Choice;

/* The name of the weights that a variant plays by, in data/weights/. */
const char *player_weights_name(const Variant *variant);

/* The percentage of all deals that the hints win, or -1 if that has not been measured. */
int player_share(const Variant *variant);

Player player_open(const Variant *variant, const Budget *budget);
void player_close(Player *player);

/* The best line. Unless `first` is NULL, it is a legal move that the line has to start with. While
 * a stock that is free to see is being looked through, the line is one move, of no stated worth. */
Choice player_choose(Player *player, const View *view, const Move *first, Effort effort);

/* What that line is worth, in any position. */
Worth player_weigh(Player *player, const View *view, const Move *first, Effort effort);

/* Corrects the worth of choices from one view, by a look at the cards that could come next. */
void player_compare(Player *player, const View *view, Choice *choices, int count);

/* How often the hints win, from 0 to CERTAIN. */
int player_chance(const Player *player, Worth worth);

/* Plays on until no move is worth making, and returns whether the game is won. */
bool player_play_out(Player *player, Board *board, Effort effort);

/* Whether the stock can be seen at no cost, by drawing through it; and whether it also has yet to
 * be. */
bool stock_is_free_to_see(const Variant *variant);
bool stock_waits_to_be_seen(const Variant *variant, const View *view);

static inline bool view_is_whole(const Variant *variant, const View *view) {
    return !memchr(view->board.cards, NO_CARD, (size_t)variant->rules->deck_size);
}
