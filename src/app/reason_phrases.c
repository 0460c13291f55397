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

static Phrase tell_own_gain(GainKind kind, const Names *names) {
    if (kind == GAIN_WIN)
        /* TRANSLATORS: This and the next sixty or so give the reason for a move, in brackets after
         * it. %s is a card, except after "column". To turn a card is to turn it face up, and to go
         * up is to go to a foundation. */
        return phrase_of(_("wins the game"));
    if (kind == GAIN_SUIT)
        return phrase_of(_("completes a suit, from King to Ace"));
    if (names->pile_kind == PILE_COLUMN)
        return phrase_of(_("turns a card in column %s"), names->pile.text);
    if (names->pile_kind == PILE_RESERVE)
        return phrase_of(_("turns the next card of the reserve"));
    return phrase_of(_("turns a card under %s"), names->card);
}

static Phrase tell_opened_gain(GainKind kind, const Names *names, bool streaks) {
    const char *card = names->card;
    if (kind == GAIN_WIN)
        return phrase_of(_("lets %s win the game"), card);
    if (kind == GAIN_SUIT)
        return phrase_of(_("lets %s complete its suit"), card);
    if (kind == GAIN_TURN && names->pile_kind == PILE_COLUMN)
        return phrase_of(_("lets %s move, which turns a card in column %s"), card,
                         names->pile.text);
    if (kind == GAIN_TURN && names->pile_kind == PILE_RESERVE)
        return phrase_of(_("lets %s move, which turns a card of the reserve"), card);
    if (kind == GAIN_TURN)
        return phrase_of(_("%s can follow, which turns a card"), card);
    if (kind == GAIN_HOME)
        return phrase_of(_("clears the way for %s to go up"), card);
    if (kind == GAIN_EMPTY)
        return phrase_of(_("lets %s move, which empties column %s"), card, names->pile.text);
    if (kind == GAIN_JOIN)
        return phrase_of(_("lets %s join %s"), card, names->other);
    if (kind == GAIN_PLAY)
        return phrase_of(_("lets %s come into play"), card);
    if (names->other)
        return phrase_of(_("lets %s pair with %s"), card, names->other);
    return phrase_of(streaks ? _("%s can follow") : _("lets %s be removed"), card);
}

static Phrase tell_later_gain(GainKind kind, const Names *names, int moves) {
    if (kind == GAIN_WIN)
        return phrase_of(P_("the first of %d move to win the game",
                            "the first of %d moves to win the game", moves),
                         moves);
    if (kind == GAIN_SUIT)
        return phrase_of(P_("the first of %d move to complete the suit of %s",
                            "the first of %d moves to complete the suit of %s", moves),
                         moves, names->card);
    if (kind == GAIN_TURN && names->pile_kind == PILE_COLUMN)
        return phrase_of(P_("the first of %d move to turn a card in column %s",
                            "the first of %d moves to turn a card in column %s", moves),
                         moves, names->pile.text);
    if (kind == GAIN_TURN)
        return phrase_of(P_("the first of %d move to turn a card by playing %s",
                            "the first of %d moves to turn a card by playing %s", moves),
                         moves, names->card);
    if (kind == GAIN_HOME)
        return phrase_of(
            P_("the first of %d move to send %s up", "the first of %d moves to send %s up", moves),
            moves, names->card);
    if (kind == GAIN_EMPTY)
        return phrase_of(P_("the first of %d move to empty column %s",
                            "the first of %d moves to empty column %s", moves),
                         moves, names->pile.text);
    if (kind == GAIN_JOIN)
        return phrase_of(P_("the first of %d move to join %s to %s",
                            "the first of %d moves to join %s to %s", moves),
                         moves, names->card, names->other);
    if (kind == GAIN_PLAY)
        return phrase_of(P_("the first of %d move to bring %s into play",
                            "the first of %d moves to bring %s into play", moves),
                         moves, names->card);
    return phrase_of(
        P_("the first of %d move to remove %s", "the first of %d moves to remove %s", moves), moves,
        names->card);
}

static Phrase tell_draws(const Reason *reason, const Names *own, const Names *goal) {
    int draws = reason->count;
    const char *card = own->card;
    if (reason->gain.kind == GAIN_TURN && goal->pile_kind == PILE_COLUMN)
        return phrase_of(P_("%s is %d draw away, and helps to turn a card in column %s",
                            "%s is %d draws away, and helps to turn a card in column %s", draws),
                         card, draws, goal->pile.text);
    if (reason->gain.kind == GAIN_HOME)
        return phrase_of(
            P_("%s is %d draw away, and can go up", "%s is %d draws away, and can go up", draws),
            card, draws);
    if (own->other)
        return phrase_of(P_("%s is %d draw away, and goes with %s",
                            "%s is %d draws away, and goes with %s", draws),
                         card, draws, own->other);
    return phrase_of(P_("%s is %d draw away, and can be played",
                        "%s is %d draws away, and can be played", draws),
                     card, draws);
}

static Phrase tell_purpose(const Rules *rules, const Reason *reason, const PileLabels *labels) {
    Names own = names_of(rules, reason->card, reason->other, reason->pile, labels);
    Names goal = names_of(rules, reason->gain.card, reason->gain.other, reason->gain.pile, labels);
    bool streaks = play_home_kind(rules) == PILE_WASTE;
    int count = reason->count;
    switch (reason->purpose) {
    case PURPOSE_GAINS:
        return tell_own_gain(reason->gain.kind, &goal);
    case PURPOSE_OPENS:
        return tell_opened_gain(reason->gain.kind, &goal, streaks);
    case PURPOSE_LEADS:
        return tell_later_gain(reason->gain.kind, &goal, count);
    case PURPOSE_STREAK:
        return phrase_of(P_("%d more card can follow, starting with %s",
                            "%d more cards can follow, starting with %s", count),
                         count, own.card);
    case PURPOSE_SAFE:
        return phrase_of(_("no card still needs %s as a place"), own.card);
    case PURPOSE_EMPTIES:
        if (own.card)
            return phrase_of(_("empties column %s for %s"), own.pile.text, own.card);
        return phrase_of(_("empties column %s"), own.pile.text);
    case PURPOSE_MAKES_RUN:
        return phrase_of(_("makes one run from %s down to %s"), own.card, own.other);
    case PURPOSE_BEFORE_DEAL:
        return phrase_of(_("no row can be dealt while column %s is empty"), own.pile.text);
    case PURPOSE_OFFERS:
        if (own.other)
            return phrase_of(_("makes a place for %s or %s"), own.card, own.other);
        return phrase_of(_("makes a place for %s"), own.card);
    case PURPOSE_UNCOVERS:
        if (own.other)
            return phrase_of(_("uncovers %s and %s"), own.card, own.other);
        return phrase_of(_("uncovers %s"), own.card);
    case PURPOSE_ALONE:
        return phrase_of(_("%s needs no partner, so this costs nothing"), own.card);
    case PURPOSE_LEAVES:
        return phrase_of(P_("leaves %d card to play", "leaves %d cards to play", count), count);
    case PURPOSE_DRAWS_TO:
        return tell_draws(reason, &own, &goal);
    case PURPOSE_NO_GAIN:
        if (!own.card)
            return phrase_of(_("no move on the table gains anything"));
        if (streaks)
            return phrase_of(_("no card can be played on %s"), own.card);
        return phrase_of(_("%s cannot be played, and no other move gains anything"), own.card);
    case PURPOSE_AVOIDS_LOSS:
        return phrase_of(_("avoids the move that lost"));
    case PURPOSE_NONE:
        break;
    }
    return (Phrase){""};
}

static Phrase tell_objection(const PassedOver *passed, const PileLabels *labels) {
    const char *card = phrase_card_name(passed->gain.card, labels),
               *other = phrase_card_name(passed->other, labels);
    bool turns = passed->gain.kind == GAIN_TURN;
    switch (passed->objection) {
    case OBJECTION_HOLDS:
        /* TRANSLATORS: This and the next dozen say why a move that looks good is not the hint. */
        return phrase_of(_("%s stays down to hold %s"), card, other);
    case OBJECTION_KEPT_FOR:
        return phrase_of(_("%s is kept for %s"), card, other);
    case OBJECTION_MAY_HOLD:
        return phrase_of(_("%s could go up, but %s may need it"), card, other);
    case OBJECTION_TAKES_PLACE:
        return phrase_of(_("%s would take the place that %s needs"), card, other);
    case OBJECTION_TAKES_SPACE:
        return phrase_of(_("moving %s would use up an empty column"), card);
    case OBJECTION_LEADS_NOWHERE:
        return phrase_of(_("%s could be played, but nothing would come of it yet"), card);
    case OBJECTION_SEE_STOCK:
        return phrase_of(turns ? _("%s can turn a card later; first see what the stock offers")
                               : _("%s can be played later; first see what the stock offers"),
                         card);
    case OBJECTION_CAN_WAIT:
        return phrase_of(turns ? _("%s can still turn a card afterwards")
                               : _("%s can still be played afterwards"),
                         card);
    case OBJECTION_JUDGEMENT:
        return phrase_of(_("%s could be played, but the coach expects more from waiting"), card);
    case OBJECTION_NONE:
        break;
    }
    return (Phrase){""};
}

Phrase phrase_reason(const Variant *variant, const Hint *hint, const PileLabels *labels) {
    Phrase purpose = tell_purpose(variant->rules, &hint->reason, labels);
    Phrase objection = tell_objection(&hint->reason.passed, labels);
    return phrase_of("%s%s%s", purpose.text, *purpose.text && *objection.text ? _("; ") : "",
                     objection.text);
}
