#include "app/phrases.h"

#include "base/language.h"
#include "base/utf8.h"
#include "engine/play.h"
#include "play/player.h"
#include "store/date.h"

#include <stdio.h>
#include <wctype.h>

Phrase phrase_of(const char *format, ...) {
    Phrase phrase;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(phrase.text, sizeof phrase.text, format, arguments);
    va_end(arguments);
    return phrase;
}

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

void phrase_add_pile(const Pile *pile, Text *out) {
    if (pile->kind == PILE_COLUMN)
        text_addf(out, _("column %d"), pile->number + 1);
    else if (pile->kind == PILE_CELL)
        text_addf(out, _("cell %d"), pile->number + 1);
    else if (pile->kind == PILE_SPOT)
        text_addf(out, _("row %d"), pile->row + 1);
    else if (pile->kind == PILE_WASTE)
        text_add(out, _("waste"));
    else
        text_add(out, _(PILE_TRAITS[pile->kind].name));
}

void phrase_add_deal(const Record *record, Text *out) {
    Date date = date_of_day(record->day);
    if (record->day)
        /* TRANSLATORS: The daily deal of a year, month and day. Keep their order. */
        text_addf(out, _("daily %d-%02d-%02d"), date.year, date.month, date.day);
    else if (record->deal.number)
        text_addf(out, _("deal %lld"), (long long)record->deal.number);
}

void phrase_add_game(const Record *record, Text *out) {
    text_addf(out, record->day || record->deal.number ? "%s, " : "%s",
              variant_title(&record->variant).text);
    phrase_add_deal(record, out);
}

static const char *name_of_draw(const Variant *variant, const View *view) {
    if (board_count(&view->board, rules_find_pile(variant->rules, PILE_STOCK, 0)) == 0)
        return _("turn the waste over");
    /* TRANSLATORS: Moves: one takes from the stock, the other puts a card on every column. */
    return variant->draw ? C_("move", "draw") : _("deal a row");
}

/* Adds the cards of a move. A listener cannot see where they lie, and neither can anybody tell
 * which of two equal cards is meant. */
static void add_moved_cards(const Variant *variant, const View *view, Move move,
                            const PileLabels *labels, Text *out) {
    const Rules *rules = variant->rules;
    const char *lead = phrase_card_name(board_lead(&view->board, move.from, move.count), labels);
    Text cards = {0};
    if (!labels && move.count > 1)
        /* TRANSLATORS: A card, and how many cards lie on it and move with it. */
        text_addf(&cards, P_("%s and %d more", "%s and %d more", move.count - 1), lead,
                  move.count - 1);
    else
        text_add(&cards, lead);

    bool has_twins = rules->deck_size > variant->suits * KING;
    PileKind from = labels && !has_twins ? PILE_SPOT : rules_pile_kind(rules, move.from);
    Phrase number = phrase_pile_number(rules, move.from, labels);
    if (from == PILE_COLUMN)
        /* TRANSLATORS: In "%s from ...", the first %s is a card. "%s to ..." follows. */
        text_addf(out, _("%s from column %s"), cards.bytes, number.text);
    else if (from == PILE_CELL)
        text_addf(out, _("%s from cell %s"), cards.bytes, number.text);
    else if (from == PILE_WASTE)
        text_addf(out, _("%s from the waste"), cards.bytes);
    else if (from == PILE_RESERVE)
        text_addf(out, _("%s from the reserve"), cards.bytes);
    else if (from == PILE_FOUNDATION)
        text_addf(out, _("%s from the foundation"), cards.bytes);
    else
        text_add(out, cards.bytes);
    text_free(&cards);
}

static void add_transfer(const Variant *variant, const View *view, Move move,
                         const PileLabels *labels, Text *out) {
    Text cards = {0};
    add_moved_cards(variant, view, move, labels, &cards);
    PileKind to = rules_pile_kind(variant->rules, move.to);
    Phrase number = phrase_pile_number(variant->rules, move.to, labels);
    if (to == PILE_COLUMN)
        /* TRANSLATORS: "%s to ..." is a move. The first %s is a card, perhaps with where it lies.
         */
        text_addf(out, _("%s to column %s"), cards.bytes, number.text);
    else if (to == PILE_CELL)
        text_addf(out, _("%s to cell %s"), cards.bytes, number.text);
    else if (to == PILE_WASTE)
        text_addf(out, _("%s to the waste"), cards.bytes);
    else
        text_addf(out, _("%s to the foundation"), cards.bytes);
    text_free(&cards);
}

void phrase_move(const Variant *variant, const View *view, Move move, const PileLabels *labels,
                 Text *out) {
    const Rules *rules = variant->rules;
    if (move_is_draw(move)) {
        text_add(out, name_of_draw(variant, view));
        return;
    }
    const char *card = phrase_card_name(board_lead(&view->board, move.from, move.count), labels);
    if (rules_pile_kind(rules, move.to) == PILE_DISCARD)
        /* TRANSLATORS: A move that takes one card out of play. */
        text_addf(out, _("remove %s"), card);
    else if (rules->moves_name_cards && move.to != play_home_pile(rules))
        /* TRANSLATORS: A move that takes two cards out of play together. */
        text_addf(out, _("pair %s with %s"), card,
                  phrase_card_name(board_top(&view->board, move.to), labels));
    else
        add_transfer(variant, view, move, labels, out);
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

void phrase_diagnosis(const Game *game, const Diagnosis *diagnosis, const PileLabels *labels,
                      Text *out) {
    int last = diagnosis->last_winnable;
    if (diagnosis->verdict == VERDICT_WINNABLE) {
        text_add(out,
                 game_is_won(game) ? _("This game is won.") : _("This game can still be won."));
    } else if (diagnosis->verdict == VERDICT_UNKNOWN) {
        text_add(out,
                 _("The solver could not decide this position. Ask again after a few more moves."));
    } else if (diagnosis->first_lost == 0) {
        text_add(out, _("This deal could never be won."));
    } else if (diagnosis->exact) {
        View view = game_view(game, last);
        Text move = {0};
        phrase_move(&game->record.variant, &view, game->record.moves.items[last], labels, &move);
        /* TRANSLATORS: %s is the move, such as "6♥ to column 3". */
        text_addf(out, _("This game can no longer be won. It was lost at move %d: %s."), last + 1,
                  move.bytes);
        text_free(&move);
    } else if (last >= 0) {
        text_addf(out, _("This game can no longer be won. It was lost between moves %d and %d."),
                  last + 1, diagnosis->first_lost);
    } else {
        text_addf(
            out,
            _("This game can no longer be won. It was lost by move %d, or perhaps from the deal."),
            diagnosis->first_lost);
    }
}

void phrase_capitalise(Text *text, size_t start) {
    if (start >= text->length)
        return;
    Span rest = span_of(text->bytes + start);
    char capital[5];
    uint32_t letter = utf8_next(&rest);
    /* A Turkish locale would put a dot on the I of an English word. */
    utf8_encode(letter == 'i' ? 'I' : (uint32_t)towupper((wint_t)letter), capital);
    Text whole = {0};
    text_addf(&whole, "%.*s%s", (int)start, text->bytes, capital);
    text_add_span(&whole, rest);
    text_free(text);
    *text = whole;
}

void phrase_sentence(const char *phrase, Text *out) {
    size_t start = out->length;
    text_addf(out, "%s.", phrase);
    phrase_capitalise(out, start);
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
