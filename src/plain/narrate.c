#include "plain/narrate.h"

#include "app/phrases.h"
#include "base/memory.h"
#include "engine/notation.h"
#include "engine/variant.h"
#include "engine/view.h"

#include <string.h>

static void add_cards(const Variant *variant, const View *view, int pile, Text *out) {
    int count = board_count(&view->board, pile);
    int readable = view_readable(variant, view, pile);
    if (count == 0)
        text_add(out, "empty");
    else if (view->board.face_down[pile])
        text_addf(out, "%d face down%s", view->board.face_down[pile], readable ? ", " : "");
    for (int i = readable; i > 0; i--)
        text_addf(out, "%s%s", card_words(board_lead(&view->board, pile, i)).text,
                  i > 1 ? ", " : "");
}

static void add_row(const Variant *variant, const View *view, int row, Text *out) {
    const Rules *rules = variant->rules;
    const char *separator = ":";
    text_addf(out, "Row %d", row + 1);
    for (int pile = 0; pile < rules->pile_count; pile++) {
        if (rules->piles[pile].kind != PILE_SPOT || rules->piles[pile].row != row)
            continue;
        text_addf(out, "%s %s", separator,
                  board_count(&view->board, pile) == 0 ? "gap"
                  : view->board.face_down[pile]        ? "face down"
                                                : card_words(board_top(&view->board, pile)).text);
        separator = ",";
    }
    text_add(out, ".\n");
}

/* Lists the spots that are free in `view` but were not in `before`, which may be NULL. */
static void add_free_spots(const Rules *rules, const View *before, const View *view,
                           const char *heading, Text *out) {
    int listed = 0;
    for (int pile = 0; pile < rules->pile_count; pile++)
        if (rules_pile_kind(rules, pile) == PILE_SPOT &&
            rules_liftable(rules, &view->board, pile) &&
            !(before && rules_liftable(rules, &before->board, pile)))
            text_addf(out, "%s %s", listed++ ? "," : heading,
                      card_words(board_top(&view->board, pile)).text);
    text_add(out, listed ? ".\n" : "");
}

static void narrate_pile(const Variant *variant, const View *view, int pile, Text *out) {
    const Pile *about = &variant->rules->piles[pile];
    int count = board_count(&view->board, pile);
    size_t start = out->length;
    switch (about->kind) {
    case PILE_SPOT:
        add_row(variant, view, about->row, out);
        return;
    case PILE_STOCK:
        text_addf(out, "Stock: %s", count ? phrase_count(count, "card").text : "empty");
        if (board_face_up(&view->board, pile))
            text_addf(out, ", %s on top", card_words(board_top(&view->board, pile)).text);
        if (variant->passes > 1)
            text_addf(out, "; pass %d of %d", view->board.recycles + 1, variant->passes);
        break;
    case PILE_DISCARD:
        text_addf(out, "Removed: %s", phrase_count(count, "card").text);
        break;
    case PILE_RUNS:
        text_addf(out, "Runs made: %d of %d", count / KING, variant->rules->deck_size / KING);
        break;
    case PILE_FOUNDATION:
        text_addf(out, "%s%s foundation: ", about->number < SUIT_COUNT ? "" : "second ",
                  suit_name((Suit)(about->number % SUIT_COUNT)));
        add_cards(variant, view, pile, out);
        break;
    case PILE_WASTE:
    case PILE_RESERVE:
    case PILE_CELL:
    case PILE_COLUMN:
        text_addf(out, "%s: ", about->kind == PILE_WASTE ? "waste" : phrase_pile(about).text);
        add_cards(variant, view, pile, out);
        if (about->kind == PILE_WASTE && view_readable(variant, view, pile) > 1)
            text_add(out, " on top");
    }
    phrase_capitalise(out, start);
    text_add(out, ".\n");
}

static void narrate_piles(const Variant *variant, const View *view, PileKind kind, Text *out) {
    const Rules *rules = variant->rules;
    int told_row = -1;
    for (int pile = 0; pile < rules->pile_count; pile++) {
        const Pile *about = &rules->piles[pile];
        if (about->kind != kind || !variant_has_pile(variant, pile) ||
            (kind == PILE_SPOT && about->row == told_row))
            continue;
        told_row = about->row;
        narrate_pile(variant, view, pile, out);
    }
    if (kind == PILE_SPOT)
        add_free_spots(rules, NULL, view, "Free:", out);
}

bool narrate_named(const Variant *variant, const View *view, Span name, Text *out) {
    const Rules *rules = variant->rules;
    size_t start = out->length;
    for (int pile = 0; pile < rules->pile_count && out->length == start; pile++) {
        const PileTraits *traits = rules_pile_traits(rules, pile);
        if (span_is(name, traits->group) || (traits->letter && span_is(name, traits->letter)))
            narrate_piles(variant, view, rules_pile_kind(rules, pile), out);
    }
    if (span_is(name, "free"))
        add_free_spots(rules, NULL, view, "Free:", out);
    int named = notation_parse_pile(rules, name);
    for (int pile = 0; pile < rules->pile_count && out->length == start; pile++)
        if (variant_has_pile(variant, pile) &&
            (pile == named || span_is(name, phrase_pile(&rules->piles[pile]).text)))
            narrate_pile(variant, view, pile, out);
    return out->length > start;
}

void narrate_score(const Game *game, Text *out) {
    View view = game_view(game, game->record.played);
    if (game->record.variant.rules->scored)
        text_addf(out, "Score %d, ", view.board.score);
    text_addf(out, "%s, time %s.\n", phrase_count(view.board.moves, "move").text,
              phrase_time(game->record.elapsed_ms / 1000).text);
}

void narrate_table(const Game *game, Text *out) {
    static const PileKind ORDER[] = {PILE_SPOT, PILE_STOCK,      PILE_WASTE, PILE_RESERVE,
                                     PILE_CELL, PILE_FOUNDATION, PILE_RUNS,  PILE_COLUMN};
    const Variant *variant = &game->record.variant;
    View view = game_view(game, game->record.played);
    Phrase deal = phrase_deal(&game->record);
    text_addf(out, "%s%s%s. ", variant_title(variant).text, *deal.text ? ", " : "", deal.text);
    narrate_score(game, out);
    for (int i = 0; i < COUNT_OF(ORDER); i++)
        narrate_piles(variant, &view, ORDER[i], out);
}

static bool pile_differs(const View *before, const View *after, int pile) {
    int count = board_count(&after->board, pile);
    return board_count(&before->board, pile) != count ||
           memcmp(board_cards(&before->board, pile), board_cards(&after->board, pile),
                  (size_t)count) != 0;
}

/* What a move brought to light in a pile that was not its plain target. */
static void add_news(const Variant *variant, const View *before, const View *after, int pile,
                     Text *out) {
    const Pile *about = &variant->rules->piles[pile];
    if (about->kind != PILE_COLUMN) {
        if (about->kind == PILE_STOCK || about->kind == PILE_WASTE || about->kind == PILE_RESERVE ||
            about->kind == PILE_RUNS)
            narrate_pile(variant, after, pile, out);
    } else if (board_count(&after->board, pile) == 0) {
        text_addf(out, "Column %d is empty.\n", about->number + 1);
    } else {
        bool turned = after->board.face_down[pile] < before->board.face_down[pile];
        text_addf(out, "Column %d %s %s.\n", about->number + 1, turned ? "turns up" : "now ends in",
                  card_words(board_top(&after->board, pile)).text);
    }
}

static void narrate_move(const Game *game, int number, Text *out) {
    const Variant *variant = &game->record.variant;
    Move move = game->record.moves.items[number];
    View before = game_view(game, number);
    View after = game_view(game, number + 1);
    size_t start = out->length;
    phrase_move(variant, &before, move, CARDS_IN_WORDS, out);
    phrase_capitalise(out, start);
    text_add(out, move.automatic ? ", by itself.\n" : ".\n");
    for (int pile = 0; pile < variant->rules->pile_count; pile++) {
        bool plain_target = !move_is_draw(move) && pile == move.to &&
                            board_count(&after.board, pile) > board_count(&before.board, pile);
        if (!plain_target && pile_differs(&before, &after, pile))
            add_news(variant, &before, &after, pile, out);
    }
    add_free_spots(variant->rules, &before, &after, "Now free:", out);
}

void narrate_moves(const Game *game, int first, Text *out) {
    const Record *record = &game->record;
    int end = record->played, score = game_view(game, end).board.score;
    while (game_is_won(game) && end > first && record->moves.items[end - 1].automatic)
        end--;
    for (int number = first; number < end; number++)
        narrate_move(game, number, out);
    if (end < record->played)
        text_addf(out, "The game finishes by itself in %s.\n",
                  phrase_count(record->played - end, "move").text);
    else if (score != game_view(game, first).board.score && !game_is_won(game))
        text_addf(out, "Score %d.\n", score);
}

void narrate_difference(const Variant *variant, const View *before, const View *after, Text *out) {
    const Rules *rules = variant->rules;
    bool spots_differ = false;
    for (int pile = 0; pile < rules->pile_count; pile++) {
        if (!pile_differs(before, after, pile))
            continue;
        if (rules_pile_kind(rules, pile) == PILE_SPOT)
            spots_differ = true;
        else
            narrate_pile(variant, after, pile, out);
    }
    if (spots_differ)
        add_free_spots(rules, NULL, after, "Free:", out);
}
