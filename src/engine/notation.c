#include "engine/notation.h"

#include "base/language.h"
#include "engine/play.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    char text[5];
} PileText;

int notation_parse_pile(const Rules *rules, Span text) {
    Suit suit;
    int64_t number;
    if (span_is(text, "w"))
        return rules_find_pile(rules, PILE_WASTE, 0);
    if (span_is(text, "s"))
        return rules_find_pile(rules, PILE_STOCK, 0);
    if (span_is(text, "r"))
        return rules_find_pile(rules, PILE_RESERVE, 0);
    if (span_take_prefix(&text, "f"))
        return suit_take(&text, &suit) && (text.length == 0 || span_is(text, "2"))
                   ? rules_find_pile(rules, PILE_FOUNDATION,
                                     (int)suit + (text.length ? SUIT_COUNT : 0))
                   : NO_PILE;
    PileKind kind = span_take_prefix(&text, "c") ? PILE_CELL : PILE_COLUMN;
    if (!span_to_number(text, 0, MAX_PILES, &number))
        return NO_PILE;
    return rules_find_pile(rules, kind, number == 0 ? 9 : (int)number - 1);
}

/* A target may also be "f" or "c", for whichever foundation or cell takes the card. */
static int parse_target(const Variant *variant, const Board *board, Span text) {
    const Rules *rules = variant->rules;
    if (span_is(text, "f"))
        return play_home_pile(rules);
    if (!span_is(text, "c"))
        return notation_parse_pile(rules, text);
    int cell = play_free_cell(variant, board);
    return cell != NO_PILE ? cell : rules_find_pile(rules, PILE_CELL, 0);
}

static bool accept(const char *refusal, Error *error) {
    return !refusal || error_set(error, "%s", refusal);
}

/* Adds what would work in this game. Like any message, it ends with no full stop. */
static bool teach(const Variant *variant, Error *error) {
    Phrase help = rules_describe_notation(variant->rules);
    return error_set(error, "%s. %.*s", error->message, (int)strlen(help.text) - 1, help.text);
}

static bool not_a_move(const Variant *variant, Error *error) {
    error_set(error, _("not a move in %s"), _(variant->rules->title));
    return teach(variant, error);
}

static bool parse_between_piles(const Variant *variant, const Board *board, Span text, Move *move,
                                Error *error) {
    Span source, target, length;
    int64_t count = 0;
    if (!span_split(text, '-', &source, &target) || source.length == 0 || target.length == 0)
        return not_a_move(variant, error);
    if (span_split(target, ':', &target, &length) && !span_to_number(length, 1, MAX_CARDS, &count))
        return error_set(error, _("'%s' is not a number of cards"), excerpt_of(length).text);
    int from = notation_parse_pile(variant->rules, source);
    int to = parse_target(variant, board, target);
    if (from == NO_PILE || to == NO_PILE) {
        Span unknown = from == NO_PILE ? source : target;
        error_set(error, _("there is no pile '%s'"), excerpt_of(unknown).text);
        return !span_to_number(unknown, 0, INT64_MAX, &count) && teach(variant, error);
    }
    if (span_is(target, "c") && board_count(board, to) > 0)
        return error_set(error, _("no cell is free"));
    if (count <= 1)
        return accept(play_fit(variant, board, from, to, count ? 1 : MAX_CARDS, move), error) &&
               (count == 0 ||
                accept(play_check(variant, board, move_make(from, move->to, 1)), error));
    *move = move_make(from, to, (int)count);
    return accept(play_check(variant, board, *move), error);
}

static bool find_card(const Variant *variant, const Board *board, Span text, int *pile,
                      Error *error) {
    Card card;
    if (!card_parse(text, &card))
        return not_a_move(variant, error);
    for (*pile = 0; *pile < variant->rules->pile_count; ++*pile)
        if (rules_liftable(variant->rules, board, *pile) && board_top(board, *pile) == card)
            return true;
    /* TRANSLATORS: %s is a card, such as "ten of hearts". */
    return error_set(error, _("the %s is not free"), card_name(card));
}

/* A pair whose `covered` card is not free, as a house rule may allow. */
static bool find_covered_pair(const Variant *variant, const Board *board, Span free, Span covered,
                              Move *move) {
    int from = NO_PILE;
    Card card;
    Error ignored;
    if (!find_card(variant, board, free, &from, &ignored) || !card_parse(covered, &card))
        return false;
    for (int to = 0; to < variant->rules->pile_count; to++) {
        *move = move_make(from, to, 1);
        if (rules_pile_kind(variant->rules, to) == PILE_SPOT && board_top(board, to) == card &&
            !rules_liftable(variant->rules, board, to) && play_is_legal(variant, board, *move))
            return true;
    }
    return false;
}

static bool parse_cards(const Variant *variant, const Board *board, Span text, Move *move,
                        Error *error) {
    Span first = text, second;
    int from = NO_PILE;
    int to = play_home_pile(variant->rules);
    bool pair = span_split(text, '+', &first, &second);
    if (pair && (find_covered_pair(variant, board, first, second, move) ||
                 find_covered_pair(variant, board, second, first, move)))
        return true;
    if (!find_card(variant, board, first, &from, error))
        return false;
    if (pair && !find_card(variant, board, second, &to, error))
        return false;
    *move = move_make(from, to, 1);
    return accept(play_check(variant, board, *move), error);
}

bool notation_parse(const Variant *variant, const Board *board, Span text, Move *move,
                    Error *error) {
    if (span_is(text, "d") || rules_won(variant->rules, board)) {
        *move = move_draw();
        return accept(play_check(variant, board, *move), error);
    }
    return variant->rules->moves_name_cards
               ? parse_cards(variant, board, text, move, error)
               : parse_between_piles(variant, board, text, move, error);
}

static PileText format_pile(const Pile *pile, bool is_target) {
    const PileTraits *traits = &PILE_TRAITS[pile->kind];
    if (pile->kind == PILE_DISCARD)
        return (PileText){"f"};
    PileText out = {{traits->letter[0]}};
    if (traits->numbered)
        snprintf(out.text, sizeof out.text, "%.1s%d", traits->letter, (uint8_t)(pile->number + 1));
    else if (pile->kind == PILE_FOUNDATION && !is_target)
        out.text[1] = suit_letter((Suit)(pile->number % SUIT_COUNT));
    return out;
}

MoveText notation_format(const Variant *variant, const Board *board, Move move) {
    const Rules *rules = variant->rules;
    MoveText out = {"d"};
    if (move_is_draw(move))
        return out;
    if (rules->moves_name_cards) {
        bool pair = move.to != play_home_pile(rules);
        snprintf(out.text, sizeof out.text, "%.2s%s%.2s",
                 card_code(board_top(board, move.from)).text, pair ? "+" : "",
                 pair ? card_code(board_top(board, move.to)).text : "");
        return out;
    }
    int length = snprintf(out.text, sizeof out.text, "%s-%s",
                          format_pile(&rules->piles[move.from], false).text,
                          format_pile(&rules->piles[move.to], true).text);
    Move longest = move;
    play_fit(variant, board, move.from, move.to, MAX_CARDS, &longest);
    if (move.count > 1 || longest.count > 1)
        snprintf(out.text + length, sizeof out.text - (size_t)length, ":%d", move.count);
    return out;
}

void notation_format_line(const Variant *variant, const Board *board, const MoveList *line,
                          Text *out) {
    Board position = *board;
    for (int i = 0; i < line->count; i++) {
        text_add(out, i ? " " : "");
        text_add(out, notation_format(variant, &position, line->items[i]).text);
        play_apply(variant, &position, line->items[i]);
    }
}
