/* The words for a hint's reason. Each follows a move: "4♣ to column 2 (turns a card ...)". */
#include "app/phrases.h"

#include "base/language.h"
#include "engine/play.h"

/* A reason's cards and piles, by the names that its sentences use. */
typedef struct {
    const char *card, *other;
    Phrase pile;
    PileKind pile_kind;
} Names;

static Names names_of(const Rules *rules, Card card, Card other, int pile,
                      const PileLabels *labels) {
    return (Names){card ? phrase_card_name(card, labels) : NULL,
                   other ? phrase_card_name(other, labels) : NULL,
                   phrase_pile_number(rules, pile, labels), rules_pile_kind(rules, pile)};
}

static void add_own_gain(GainKind kind, const Names *names, Text *out) {
    if (kind == GAIN_WIN)
        /* TRANSLATORS: This and the next sixty or so give the reason for a move, in brackets after
         * it. %s is a card, except after "column". To turn a card is to turn it face up, and to go
         * up is to go to a foundation. */
        text_add(out, _("wins the game"));
    else if (kind == GAIN_SUIT)
        text_add(out, _("completes a suit, from King to Ace"));
    else if (names->pile_kind == PILE_COLUMN)
        text_addf(out, _("turns a card in column %s"), names->pile.text);
    else if (names->pile_kind == PILE_RESERVE)
        text_add(out, _("turns the next card of the reserve"));
    else
        text_addf(out, _("turns a card under %s"), names->card);
}

static void add_opened_gain(GainKind kind, const Names *names, bool streaks, Text *out) {
    const char *card = names->card;
    if (kind == GAIN_WIN)
        text_addf(out, _("lets %s win the game"), card);
    else if (kind == GAIN_SUIT)
        text_addf(out, _("lets %s complete its suit"), card);
    else if (kind == GAIN_TURN && names->pile_kind == PILE_COLUMN)
        text_addf(out, _("lets %s move, which turns a card in column %s"), card, names->pile.text);
    else if (kind == GAIN_TURN && names->pile_kind == PILE_RESERVE)
        text_addf(out, _("lets %s move, which turns a card of the reserve"), card);
    else if (kind == GAIN_TURN)
        text_addf(out, _("%s can follow, which turns a card"), card);
    else if (kind == GAIN_HOME)
        text_addf(out, _("clears the way for %s to go up"), card);
    else if (kind == GAIN_EMPTY)
        text_addf(out, _("lets %s move, which empties column %s"), card, names->pile.text);
    else if (kind == GAIN_JOIN)
        text_addf(out, _("lets %s join %s"), card, names->other);
    else if (kind == GAIN_PLAY)
        text_addf(out, _("lets %s come into play"), card);
    else if (names->other)
        text_addf(out, _("lets %s pair with %s"), card, names->other);
    else
        text_addf(out, streaks ? _("%s can follow") : _("lets %s be removed"), card);
}

static void add_later_gain(GainKind kind, const Names *names, int moves, Text *out) {
    if (kind == GAIN_WIN)
        text_addf(out,
                  P_("the first of %d move to win the game",
                     "the first of %d moves to win the game", moves),
                  moves);
    else if (kind == GAIN_SUIT)
        text_addf(out,
                  P_("the first of %d move to complete the suit of %s",
                     "the first of %d moves to complete the suit of %s", moves),
                  moves, names->card);
    else if (kind == GAIN_TURN && names->pile_kind == PILE_COLUMN)
        text_addf(out,
                  P_("the first of %d move to turn a card in column %s",
                     "the first of %d moves to turn a card in column %s", moves),
                  moves, names->pile.text);
    else if (kind == GAIN_TURN)
        text_addf(out,
                  P_("the first of %d move to turn a card by playing %s",
                     "the first of %d moves to turn a card by playing %s", moves),
                  moves, names->card);
    else if (kind == GAIN_HOME)
        text_addf(
            out,
            P_("the first of %d move to send %s up", "the first of %d moves to send %s up", moves),
            moves, names->card);
    else if (kind == GAIN_EMPTY)
        text_addf(out,
                  P_("the first of %d move to empty column %s",
                     "the first of %d moves to empty column %s", moves),
                  moves, names->pile.text);
    else if (kind == GAIN_JOIN)
        text_addf(out,
                  P_("the first of %d move to join %s to %s",
                     "the first of %d moves to join %s to %s", moves),
                  moves, names->card, names->other);
    else if (kind == GAIN_PLAY)
        text_addf(out,
                  P_("the first of %d move to bring %s into play",
                     "the first of %d moves to bring %s into play", moves),
                  moves, names->card);
    else
        text_addf(
            out,
            P_("the first of %d move to remove %s", "the first of %d moves to remove %s", moves),
            moves, names->card);
}

static void add_draws(const Reason *reason, const Names *own, const Names *goal, Text *out) {
    int draws = reason->count;
    const char *card = own->card;
    if (reason->gain.kind == GAIN_TURN && goal->pile_kind == PILE_COLUMN)
        text_addf(out,
                  P_("%s is %d draw away, and helps to turn a card in column %s",
                     "%s is %d draws away, and helps to turn a card in column %s", draws),
                  card, draws, goal->pile.text);
    else if (reason->gain.kind == GAIN_HOME)
        text_addf(
            out,
            P_("%s is %d draw away, and can go up", "%s is %d draws away, and can go up", draws),
            card, draws);
    else if (own->other)
        text_addf(out,
                  P_("%s is %d draw away, and goes with %s",
                     "%s is %d draws away, and goes with %s", draws),
                  card, draws, own->other);
    else
        text_addf(out,
                  P_("%s is %d draw away, and can be played",
                     "%s is %d draws away, and can be played", draws),
                  card, draws);
}

static void add_purpose(const Rules *rules, const Reason *reason, const PileLabels *labels,
                        Text *out) {
    Names own = names_of(rules, reason->card, reason->other, reason->pile, labels);
    Names goal = names_of(rules, reason->gain.card, reason->gain.other, reason->gain.pile, labels);
    bool streaks = play_home_kind(rules) == PILE_WASTE;
    int count = reason->count;
    switch (reason->purpose) {
    case PURPOSE_NONE:
        break;
    case PURPOSE_GAINS:
        add_own_gain(reason->gain.kind, &goal, out);
        break;
    case PURPOSE_OPENS:
        add_opened_gain(reason->gain.kind, &goal, streaks, out);
        break;
    case PURPOSE_LEADS:
        add_later_gain(reason->gain.kind, &goal, count, out);
        break;
    case PURPOSE_STREAK:
        text_addf(out,
                  P_("%d more card can follow, starting with %s",
                     "%d more cards can follow, starting with %s", count),
                  count, own.card);
        break;
    case PURPOSE_SAFE:
        text_addf(out, _("no card still needs %s as a place"), own.card);
        break;
    case PURPOSE_EMPTIES:
        if (own.card)
            text_addf(out, _("empties column %s for %s"), own.pile.text, own.card);
        else
            text_addf(out, _("empties column %s"), own.pile.text);
        break;
    case PURPOSE_MAKES_RUN:
        text_addf(out, _("makes one run from %s down to %s"), own.card, own.other);
        break;
    case PURPOSE_BEFORE_DEAL:
        text_addf(out, _("no row can be dealt while column %s is empty"), own.pile.text);
        break;
    case PURPOSE_OFFERS:
        if (own.other)
            text_addf(out, _("makes a place for %s or %s"), own.card, own.other);
        else
            text_addf(out, _("makes a place for %s"), own.card);
        break;
    case PURPOSE_UNCOVERS:
        if (own.other)
            text_addf(out, _("uncovers %s and %s"), own.card, own.other);
        else
            text_addf(out, _("uncovers %s"), own.card);
        break;
    case PURPOSE_ALONE:
        text_addf(out, _("%s needs no partner, so this costs nothing"), own.card);
        break;
    case PURPOSE_LEAVES:
        text_addf(out, P_("leaves %d card to play", "leaves %d cards to play", count), count);
        break;
    case PURPOSE_DRAWS_TO:
        add_draws(reason, &own, &goal, out);
        break;
    case PURPOSE_NO_GAIN:
        if (!own.card)
            text_add(out, _("no move on the table gains anything"));
        else if (streaks)
            text_addf(out, _("no card can be played on %s"), own.card);
        else
            text_addf(out, _("%s cannot be played, and no other move gains anything"), own.card);
        break;
    case PURPOSE_AVOIDS_LOSS:
        text_add(out, _("avoids the move that lost"));
    }
}

static void add_objection(const PassedOver *passed, const PileLabels *labels, Text *out) {
    const char *card = phrase_card_name(passed->gain.card, labels),
               *other = phrase_card_name(passed->other, labels);
    bool turns = passed->gain.kind == GAIN_TURN;
    switch (passed->objection) {
    case OBJECTION_NONE:
        break;
    case OBJECTION_HOLDS:
        /* TRANSLATORS: This and the next dozen say why a move that looks good is not the hint. */
        text_addf(out, _("%s stays down to hold %s"), card, other);
        break;
    case OBJECTION_KEPT_FOR:
        text_addf(out, _("%s is kept for %s"), card, other);
        break;
    case OBJECTION_MAY_HOLD:
        text_addf(out, _("%s could go up, but %s may need it"), card, other);
        break;
    case OBJECTION_TAKES_PLACE:
        text_addf(out, _("%s would take the place that %s needs"), card, other);
        break;
    case OBJECTION_TAKES_SPACE:
        text_addf(out, _("moving %s would use up an empty column"), card);
        break;
    case OBJECTION_LEADS_NOWHERE:
        text_addf(out, _("%s could be played, but nothing would come of it yet"), card);
        break;
    case OBJECTION_SEE_STOCK:
        text_addf(out,
                  turns ? _("%s can turn a card later; first see what the stock offers")
                        : _("%s can be played later; first see what the stock offers"),
                  card);
        break;
    case OBJECTION_CAN_WAIT:
        text_addf(out,
                  turns ? _("%s can still turn a card afterwards")
                        : _("%s can still be played afterwards"),
                  card);
        break;
    case OBJECTION_JUDGEMENT:
        text_addf(out, _("%s could be played, but the coach expects more from waiting"), card);
    }
}

void phrase_reason(const Variant *variant, const Hint *hint, const PileLabels *labels, Text *out) {
    const Reason *reason = &hint->reason;
    add_purpose(variant->rules, reason, labels, out);
    if (reason->purpose != PURPOSE_NONE && reason->passed.objection != OBJECTION_NONE)
        text_add(out, _("; "));
    add_objection(&reason->passed, labels, out);
}
