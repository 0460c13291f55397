#include "app/phrases.h"

#include "base/language.h"
#include "base/utf8.h"
#include "engine/play.h"
#include "play/player.h"
#include "store/date.h"

#include <wctype.h>

Phrase phrase_number(int64_t number) {
    return phrase_of("%lld", (long long)number);
}

Phrase phrase_time(int64_t seconds) {
    int minute = (int)(seconds / 60 % 60), second = (int)(seconds % 60);
    if (seconds < 3600)
        return phrase_of("%d:%02d", minute, second);
    return phrase_of("%lld:%02d:%02d", (long long)seconds / 3600, minute, second);
}

const char *phrase_card_name(Card card, const PileLabels *labels) {
    return labels ? card_label(card) : card_name(card);
}

Phrase phrase_pile_number(const Rules *rules, int pile, const PileLabels *labels) {
    if (labels && labels->of[pile])
        return phrase_of("%c", labels->of[pile]);
    return phrase_of("%d", rules->piles[pile].number + 1);
}

Phrase phrase_pile(const Pile *pile) {
    if (pile->kind == PILE_SPOT)
        return phrase_of(_("row %d"), pile->row + 1);
    if (PILE_TRAITS[pile->kind].numbered)
        return phrase_of(pile->kind == PILE_CELL ? _("cell %d") : _("column %d"), pile->number + 1);
    return phrase_of("%s", pile->kind == PILE_WASTE ? _("waste") : _(PILE_TRAITS[pile->kind].name));
}

Phrase phrase_deal(const Record *record) {
    Date date = date_of_day(record->day);
    if (record->day)
        /* TRANSLATORS: The daily deal of a year, month and day. Keep their order. */
        return phrase_of(_("daily %d-%02d-%02d"), date.year, date.month, date.day);
    return record->deal.number ? phrase_of(_("deal %lld"), (long long)record->deal.number)
                               : (Phrase){""};
}

Phrase phrase_game(const Record *record) {
    Phrase deal = phrase_deal(record);
    return phrase_of("%s%s%s", variant_title(&record->variant).text, *deal.text ? ", " : "",
                     deal.text);
}

static const char *name_of_draw(const Variant *variant, const View *view) {
    if (board_count(&view->board, rules_find_pile(variant->rules, PILE_STOCK, 0)) == 0)
        return _("turn the waste over");
    /* TRANSLATORS: Moves: one takes from the stock, the other puts a card on every column. */
    return variant->draw ? C_("move", "draw") : _("deal a row");
}

/* The cards of a move. A listener cannot see where they lie, and neither can anybody tell which of
 * two equal cards is meant. */
static Phrase moved_cards(const Variant *variant, const View *view, Move move,
                          const PileLabels *labels) {
    const Rules *rules = variant->rules;
    Phrase cards =
        phrase_of("%s", phrase_card_name(board_lead(&view->board, move.from, move.count), labels));
    if (!labels && move.count > 1)
        /* TRANSLATORS: A card, and how many cards lie on it and move with it. */
        cards = phrase_of(P_("%s and %d more", "%s and %d more", move.count - 1), cards.text,
                          move.count - 1);
    PileKind from =
        labels && !variant_has_twins(variant) ? PILE_SPOT : rules_pile_kind(rules, move.from);
    Phrase number = phrase_pile_number(rules, move.from, labels);
    if (from == PILE_COLUMN)
        /* TRANSLATORS: In "%s from ...", the first %s is a card. "%s to ..." follows. */
        return phrase_of(_("%s from column %s"), cards.text, number.text);
    if (from == PILE_CELL)
        return phrase_of(_("%s from cell %s"), cards.text, number.text);
    if (from == PILE_WASTE)
        return phrase_of(_("%s from the waste"), cards.text);
    if (from == PILE_RESERVE)
        return phrase_of(_("%s from the reserve"), cards.text);
    return from == PILE_FOUNDATION ? phrase_of(_("%s from the foundation"), cards.text) : cards;
}

Phrase phrase_move(const Variant *variant, const View *view, Move move, const PileLabels *labels) {
    const Rules *rules = variant->rules;
    if (move_is_draw(move))
        return phrase_of("%s", name_of_draw(variant, view));
    const char *card = phrase_card_name(board_lead(&view->board, move.from, move.count), labels);
    PileKind to = rules_pile_kind(rules, move.to);
    if (to == PILE_DISCARD)
        /* TRANSLATORS: A move that takes one card out of play. */
        return phrase_of(_("remove %s"), card);
    if (rules->moves_name_cards && move.to != play_home_pile(rules))
        /* TRANSLATORS: A move that takes two cards out of play together. */
        return phrase_of(_("pair %s with %s"), card,
                         phrase_card_name(board_top(&view->board, move.to), labels));
    Phrase cards = moved_cards(variant, view, move, labels);
    Phrase number = phrase_pile_number(rules, move.to, labels);
    if (to == PILE_COLUMN)
        /* TRANSLATORS: In "%s to ...", the first %s is a card, perhaps with where it lies. */
        return phrase_of(_("%s to column %s"), cards.text, number.text);
    if (to == PILE_CELL)
        return phrase_of(_("%s to cell %s"), cards.text, number.text);
    return phrase_of(to == PILE_WASTE ? _("%s to the waste") : _("%s to the foundation"),
                     cards.text);
}

Phrase phrase_move_in(const Game *game, int number, Move move, const PileLabels *labels) {
    View view = game_view(game, number - 1);
    return phrase_move(&game->record.variant, &view, move, labels);
}

bool phrase_recycle_cost(const Game *game, int number, Text *out) {
    Board before = game_view(game, number).board, after = game_view(game, number + 1).board;
    int cost = after.recycles > before.recycles ? before.score - after.score : 0;
    if (cost > 0)
        text_addf(out,
                  P_("Turning the waste over cost %d point.",
                     "Turning the waste over cost %d points.", cost),
                  cost);
    return cost > 0;
}

Phrase phrase_diagnosis(const Game *game, const Diagnosis *diagnosis, const PileLabels *labels) {
    int last = diagnosis->last_winnable;
    if (diagnosis->verdict == VERDICT_WINNABLE)
        return phrase_of(game_is_won(game) ? _("This game is won.")
                                           : _("This game can still be won."));
    if (diagnosis->verdict == VERDICT_UNKNOWN)
        return phrase_of(
            _("The solver could not decide this position. Ask again after a few more moves."));
    if (diagnosis->first_lost == 0)
        return phrase_of(_("This deal could never be won."));
    if (diagnosis->exact)
        /* TRANSLATORS: %s is the move, such as "6♥ to column 3". */
        return phrase_of(
            _("This game can no longer be won. It was lost at move %d: %s."), last + 1,
            phrase_move_in(game, last + 1, game->record.moves.items[last], labels).text);
    if (last >= 0)
        return phrase_of(_("This game can no longer be won. It was lost between moves %d and %d."),
                         last + 1, diagnosis->first_lost);
    return phrase_of(
        _("This game can no longer be won. It was lost by move %d, or perhaps from the deal."),
        diagnosis->first_lost);
}

Phrase phrase_capitalised(const char *words) {
    Span rest = span_of(words);
    uint32_t letter = *words ? utf8_next(&rest) : 0;
    char capital[5];
    /* A Turkish locale would put a dot on the I of an English word. */
    utf8_encode(letter == 'i' ? 'I' : (uint32_t)towupper((wint_t)letter), capital);
    return phrase_of("%s%s", capital, rest.start);
}

void phrase_sentence(const char *phrase, Text *out) {
    text_addf(out, "%s.", phrase_capitalised(phrase).text);
}

void phrase_goal(const Variant *variant, Text *out) {
    Text rules = {0};
    Span goal, rest;
    variant_describe(variant, &rules);
    span_split(text_span(&rules), '.', &goal, &rest);
    text_add_sentence(out, "%.*s.", (int)goal.length, goal.start);
    text_free(&rules);
}

void phrase_share(const Variant *variant, Text *out) {
    int share = player_share(variant);
    if (share >= 0)
        text_add_sentence(out, _("Good play wins %d%% of deals."), share);
}

Phrase phrase_stars(int stars, bool ascii) {
    return ascii ? phrase_of("%.3s", &"***---"[3 - stars])
                 : phrase_of("%s%s%s", stars > 0 ? "★" : "☆", stars > 1 ? "★" : "☆",
                             stars > 2 ? "★" : "☆");
}
