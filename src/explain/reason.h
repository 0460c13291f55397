/* Why a move is worth making, in any game. A reason is a fact about the view and the moves that are
 * planned, so it is true however the plan was found. app/phrases.h has the words. */
#pragma once

#include "engine/view.h"
#include "explain/gain.h"

typedef enum {
    PURPOSE_NONE, /* a draw, which the move that it passes over explains */

    PURPOSE_GAINS, /* the move itself has `gain` */
    PURPOSE_OPENS, /* it lets the next move have `gain` */
    PURPOSE_LEADS, /* it is the first of `count` planned moves, the last of which has `gain` */

    PURPOSE_STREAK,      /* `count` planned cards follow it to the waste, first `card` */
    PURPOSE_SAFE,        /* `card` goes up, and is of no more use on the table */
    PURPOSE_EMPTIES,     /* it empties `pile`, for `card` if the plan has one for it */
    PURPOSE_MAKES_RUN,   /* of one suit, from `card` down to `other` */
    PURPOSE_BEFORE_DEAL, /* it fills `pile`, without which the stock cannot be dealt */
    PURPOSE_OFFERS,      /* `card` can be built on it, and so can any `other` */
    PURPOSE_UNCOVERS,    /* `card`, and any `other` */
    PURPOSE_ALONE,       /* where cards leave in pairs, `card` needs no partner */
    PURPOSE_LEAVES,      /* `count` cards are then left to play */

    PURPOSE_DRAWS_TO, /* the plan plays `card` after `count` draws, onto any `other`, for `gain` */
    PURPOSE_NO_GAIN,  /* no move gains anything; `card`, if any, is on the waste */

    PURPOSE_AVOIDS_LOSS, /* it is not the move that is known to lose */
} Purpose;

/* Why a move that looks better is not made. */
typedef enum {
    OBJECTION_NONE,
    OBJECTION_HOLDS,         /* the plan builds `other` on the card, which so stays down */
    OBJECTION_KEPT_FOR,      /* the plan puts the card on `other` instead */
    OBJECTION_MAY_HOLD,      /* `other` could be built on it, and has not gone up */
    OBJECTION_TAKES_PLACE,   /* the plan puts `other` where it would go */
    OBJECTION_TAKES_SPACE,   /* it would fill an empty column */
    OBJECTION_LEADS_NOWHERE, /* it would open no further gain */
    OBJECTION_SEE_STOCK,     /* it can be made later, when more of the stock has been seen */
    OBJECTION_CAN_WAIT,      /* it can still be made after this move, or in the next pass */
    OBJECTION_JUDGEMENT,     /* the player that planned preferred not to, for no simple reason */
} Objection;

typedef struct {
    Objection objection;
    Gain gain; /* of the move that is passed over */
    Card other;
} PassedOver;

typedef struct {
    Purpose purpose;
    Gain gain;
    Card card, other;
    int pile, count;
    PassedOver passed;
} Reason;

/* The reason for the first of `count` planned moves, which is legal. It looks no further than the
 * first move that shows a new card. */
Reason reason_find(const Variant *variant, const View *view, const Move *plan, int count);
