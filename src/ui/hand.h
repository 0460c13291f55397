/* The player's hand: the cursor, the cards that are held, and those last sent to their best place.
 * It works on a view and makes no move. It returns an Intent for the table screen to act on. */
#pragma once

#include "engine/game.h"
#include "engine/places.h"
#include "ui/input/action.h"
#include "ui/table/cursor.h"

enum {
    DOUBLE_PRESS_MS = 400, /* a second press or click within this time belongs to the first */
    MOVE_ON_MS = 2000,     /* for this long, M moves on the cards that it has just sent */
};

typedef enum {
    INTENT_NONE,
    INTENT_REFUSE,
    INTENT_PLAY,
    INTENT_PLAY_DRAGGED, /* the cards are in their place already, so they do not glide */
    INTENT_PLAY_INSTEAD, /* of the last move */
    INTENT_PLAY_HINT,
} IntentKind;

typedef struct {
    IntentKind kind;
    Move move;
    const char *refusal;
} Intent;

static const Intent NO_INTENT = {.kind = INTENT_NONE};

/* The cards that last went to their best place. */
typedef struct {
    Places places;
    int index; /* of the place that they are in */
    Card lead;
    enum { PLACING_NONE, PLACING_ASKED, PLACING_MADE } stage;
    int64_t movable_until;
} Placing;

typedef struct {
    Pick cursor, held;
    Variant variant;
    View view;
    Move last_move;
    Placing placing;
    int64_t now;  /* of the input in hand, which the owner keeps up to date */
    bool one_tap; /* Enter or a click sends a card that has a place */

    /* For a double press: what the latest key did here, and what one just before it did. */
    Action pressed, pressed_before;
    int64_t pressed_at;
} Hand;

/* Call whenever the position has changed. A zeroed hand takes a new game. */
void hand_follow(Hand *hand, const Game *game, bool same_game);

static inline bool hand_holds(const Hand *hand) {
    return hand->held.pile != NO_PILE;
}

static inline void hand_put_back(Hand *hand) {
    hand->held = NO_PICK;
}

/* Whether taking the pick would draw; and whether it would play a card with no choice of place. */
bool hand_would_draw(const Hand *hand, Pick pick);
bool hand_would_play(const Hand *hand, Pick pick);

/* Whether just those cards have a place that is worth going to. */
bool hand_has_place_for(const Hand *hand, Pick pick);

/* What a click or Enter means with nothing held: draws, plays at once, or picks up. */
Intent hand_take(Hand *hand, Pick pick);

/* Works out what dropping the held cards on a pile means, or why it is refused. Unless `exactly`,
 * the part of their pile that fits will do. */
const char *hand_fit(const Hand *hand, int pile, bool exactly, Move *move);

/* Drops the held cards as hand_fit says, and the cursor follows them. Refused cards go back. */
Intent hand_drop(Hand *hand, int pile, bool exactly);

/* Sends cards to their best place; cards that have just been sent go on to their next. Unless
 * `exactly`, another part of their pile will do. */
Intent hand_send(Hand *hand, Pick pick, bool exactly);

/* The cards that M would move on to their next place, or NO_PICK if it would act on the cursor. */
Pick hand_movable(const Hand *hand);

/* Makes the next M act on the cursor. */
static inline void hand_settle(Hand *hand) {
    hand->placing.movable_until = 0;
}

/* Call with every press and key, whichever screen gets it, and before that does. */
void hand_note(Hand *hand, Action action, int64_t now, bool one_tap);

/* What a key means that steers the cursor, picks, drops, draws or sends; else nothing. */
Intent hand_press(Hand *hand, Action action);

/* After a draw by key, brings the cursor to the card drawn. */
void hand_go_to_waste(Hand *hand);
