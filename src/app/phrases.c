#include "app/phrases.h"

#include "engine/play.h"

#include <inttypes.h>
#include <stdio.h>
#include <time.h>

PRINTF_LIKE(1, 2)
static Phrase phrase_of(const char *format, ...) {
    Phrase phrase;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(phrase.text, sizeof phrase.text, format, arguments);
    va_end(arguments);
    return phrase;
}

Phrase phrase_card(Card card, CardWording wording) {
    if (wording == CARDS_IN_WORDS)
        return phrase_of("%s", card_words(card).text);
    return phrase_of("%s%s", rank_label(card_rank(card)), suit_glyph(card_suit(card)));
}

Phrase phrase_pile(const Pile *pile) {
    const PileTraits *traits = &PILE_TRAITS[pile->kind];
    if (!traits->numbered)
        return phrase_of("%s", traits->name);
    return phrase_of("%s %d", traits->name,
                     1 + (pile->kind == PILE_SPOT ? pile->row : pile->number));
}

Phrase phrase_time(int64_t seconds) {
    int minute = (int)(seconds / 60 % 60), second = (int)(seconds % 60);
    if (seconds < 3600)
        return phrase_of("%d:%02d", minute, second);
    return phrase_of("%" PRId64 ":%02d:%02d", seconds / 3600, minute, second);
}

Phrase phrase_count(int64_t count, const char *noun) {
    return phrase_of("%" PRId64 " %s%s", count, noun, count == 1 ? "" : "s");
}

Phrase phrase_deal(const Record *record) {
    time_t midnight = (time_t)record->day * 24 * 60 * 60;
    struct tm date;
    if (record->day && gmtime_r(&midnight, &date))
        return phrase_of("daily %d-%02d-%02d", date.tm_year + 1900, date.tm_mon + 1, date.tm_mday);
    return record->deal.number ? phrase_of("deal %" PRId64, record->deal.number) : (Phrase){""};
}

static Phrase name_pile(const Rules *rules, int pile, const PileLabels *labels) {
    const PileTraits *traits = rules_pile_traits(rules, pile);
    if (labels && labels->of[pile] && traits->numbered)
        return phrase_of("%s %c", traits->name, labels->of[pile]);
    return phrase_pile(&rules->piles[pile]);
}

static void add_move(const Variant *variant, const View *view, Move move, CardWording wording,
                     const PileLabels *labels, Text *out) {
    const Rules *rules = variant->rules;
    if (move_is_draw(move)) {
        bool recycles = board_count(&view->board, rules_find_pile(rules, PILE_STOCK, 0)) == 0;
        text_add(out, recycles ? "turn the waste over" : variant->draw ? "draw" : "deal a row");
        return;
    }
    Phrase card = phrase_card(board_lead(&view->board, move.from, move.count), wording);
    if (rules_pile_kind(rules, move.to) == PILE_DISCARD) {
        text_addf(out, "remove %s", card.text);
    } else if (rules->moves_name_cards && move.to != play_home_pile(rules)) {
        text_addf(out, "pair %s with %s", card.text,
                  phrase_card(board_top(&view->board, move.to), wording).text);
    } else {
        text_add(out, card.text);
        if (wording == CARDS_IN_WORDS && move.count > 1)
            text_addf(out, " and %d more", move.count - 1);
        bool has_twins = rules->deck_size > variant->suits * KING;
        if ((wording == CARDS_IN_WORDS || has_twins) && !rules->moves_name_cards)
            text_addf(out, " from %s", name_pile(rules, move.from, labels).text);
        text_addf(out, " to %s", name_pile(rules, move.to, labels).text);
    }
}

void phrase_move(const Variant *variant, const View *view, Move move, CardWording wording,
                 Text *out) {
    add_move(variant, view, move, wording, NULL, out);
}

void phrase_labelled_move(const Variant *variant, const View *view, Move move,
                          const PileLabels *labels, Text *out) {
    add_move(variant, view, move, CARDS_AS_SYMBOLS, labels, out);
}

void phrase_diagnosis(const Game *game, const Diagnosis *diagnosis, const PileLabels *labels,
                      Text *out) {
    int last = diagnosis->last_winnable;
    if (diagnosis->verdict == VERDICT_WINNABLE) {
        text_add(out, game_is_won(game) ? "This game is won." : "This game can still be won.");
    } else if (diagnosis->verdict == VERDICT_UNKNOWN) {
        text_add(out,
                 "The solver could not decide this position. Ask again after a few more moves.");
    } else if (diagnosis->first_lost == 0) {
        text_add(out, "This deal could never be won.");
    } else if (diagnosis->exact) {
        text_addf(out, "This game can no longer be won. It was lost at move %d: ", last + 1);
        View view = game_view(game, last);
        add_move(&game->record.variant, &view, game->record.moves.items[last],
                 labels ? CARDS_AS_SYMBOLS : CARDS_IN_WORDS, labels, out);
        text_add(out, ".");
    } else if (last >= 0) {
        text_addf(out, "This game can no longer be won. It was lost between moves %d and %d.",
                  last + 1, diagnosis->first_lost);
    } else {
        text_addf(
            out,
            "This game can no longer be won. It was lost by move %d, or perhaps from the deal.",
            diagnosis->first_lost);
    }
}

void phrase_capitalise(Text *text, size_t start) {
    if (start < text->length && text->bytes[start] >= 'a' && text->bytes[start] <= 'z')
        text->bytes[start] += 'A' - 'a';
}

void phrase_sentence(const char *phrase, Text *out) {
    size_t start = out->length;
    text_addf(out, "%s.", phrase);
    phrase_capitalise(out, start);
}
