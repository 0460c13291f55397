#include "plain/narrate.h"

#include "app/phrases.h"
#include "base/language.h"
#include "base/memory.h"
#include "engine/notation.h"

#include <string.h>

/* Each line on a pile is a label, a colon and a list. */
static void add_item(const char *item, Text *list) {
    text_addf(list, "%s%s", list->length > 0 ? ", " : "", item);
}

/* Frees the list. */
static void add_line(const char *label, Text *list, Text *out) {
    /* TRANSLATORS: a label, and what it stands for. */
    text_linef(out, _("%s: %s."), phrase_capitalised(label).text,
               list->length > 0 ? list->bytes : C_("pile", "empty"));
    text_free(list);
}

static void list_cards(const Variant *variant, const View *view, int pile, Text *list) {
    int hidden = view->board.face_down[pile], readable = view_readable(variant, view, pile);
    bool fanned = rules_pile_kind(variant->rules, pile) == PILE_WASTE && readable > 1;
    if (hidden)
        text_addf(list, P_("%d face down", "%d face down", hidden), hidden);
    for (int i = readable; i > fanned; i--)
        add_item(card_name(board_lead(&view->board, pile, i)), list);
    if (fanned)
        /* TRANSLATORS: a card, such as "ten of hearts". */
        add_item(phrase_of(_("%s on top"), card_name(board_top(&view->board, pile))).text, list);
}

static void list_count(int count, Text *list) {
    text_addf(list, P_("%d card", "%d cards", count), count);
}

static void list_stock(const Variant *variant, const Board *board, int pile, Text *list) {
    if (board_count(board, pile) > 0)
        list_count(board_count(board, pile), list);
    else
        text_add(list, C_("pile", "empty"));
    if (board_face_up(board, pile))
        add_item(phrase_of(_("%s on top"), card_name(board_top(board, pile))).text, list);
    if (variant->passes > 1) {
        /* TRANSLATORS: between two parts of a sentence. */
        text_add(list, _("; "));
        /* TRANSLATORS: how many times the player has gone through the stock. */
        text_addf(list, _("pass %d of %d"), board->recycles + 1, variant->passes);
    }
}

static void list_row(const Rules *rules, const Board *board, int row, Text *list) {
    for (int pile = 0; pile < rules->pile_count; pile++)
        if (rules->piles[pile].kind == PILE_SPOT && rules->piles[pile].row == row)
            add_item(board_count(board, pile) == 0 ? C_("card in a row", "gap")
                     : board->face_down[pile]      ? C_("card in a row", "face down")
                                                   : card_name(board_top(board, pile)),
                     list);
}

/* Lists the spots that are free in `view` but were not in `before`, which may be NULL. */
static void add_free_spots(const Rules *rules, const View *before, const View *view, Text *out) {
    Text list = {0};
    for (int pile = 0; pile < rules->pile_count; pile++)
        if (rules_pile_kind(rules, pile) == PILE_SPOT &&
            rules_liftable(rules, &view->board, pile) &&
            !(before && rules_liftable(rules, &before->board, pile)))
            add_item(card_name(board_top(&view->board, pile)), &list);
    if (list.length > 0)
        add_line(before ? C_("cards", "Now free") : C_("cards", "Free"), &list, out);
}

static Phrase label_of(const Pile *pile) {
    static const char *const FOUNDATIONS[MAX_FOUNDATIONS] = {
        N_("Clubs foundation"),         N_("Diamonds foundation"),
        N_("Hearts foundation"),        N_("Spades foundation"),
        N_("Second clubs foundation"),  N_("Second diamonds foundation"),
        N_("Second hearts foundation"), N_("Second spades foundation"),
    };
    if (pile->kind == PILE_FOUNDATION)
        return phrase_of("%s", _(FOUNDATIONS[pile->number]));
    if (pile->kind == PILE_STOCK)
        return phrase_of(_("Stock"));
    if (pile->kind == PILE_RESERVE)
        return phrase_of(_("Reserve"));
    if (pile->kind == PILE_DISCARD)
        return phrase_of(C_("cards", "Removed"));
    if (pile->kind == PILE_RUNS)
        return phrase_of(_("Runs made"));
    return phrase_pile(pile);
}

static void narrate_pile(const Variant *variant, const View *view, int pile, Text *out) {
    const Pile *about = &variant->rules->piles[pile];
    int count = board_count(&view->board, pile);
    Text list = {0};
    if (about->kind == PILE_SPOT)
        list_row(variant->rules, &view->board, about->row, &list);
    else if (about->kind == PILE_STOCK)
        list_stock(variant, &view->board, pile, &list);
    else if (about->kind == PILE_DISCARD)
        list_count(count, &list);
    else if (about->kind == PILE_RUNS)
        text_addf(&list, _("%d of %d"), count / KING, variant->rules->deck_size / KING);
    else
        list_cards(variant, view, pile, &list);
    add_line(label_of(about).text, &list, out);
}

static void narrate_base(const Rules *rules, const Board *board, Text *out) {
    static const char *const RANKS[KING] = {
        NC_("rank", "ace"),  NC_("rank", "two"), NC_("rank", "three"), NC_("rank", "four"),
        NC_("rank", "five"), NC_("rank", "six"), NC_("rank", "seven"), NC_("rank", "eight"),
        NC_("rank", "nine"), NC_("rank", "ten"), NC_("rank", "jack"),  NC_("rank", "queen"),
        NC_("rank", "king"),
    };
    if (rules_base_varies(rules))
        /* TRANSLATORS: the rank that each foundation starts with, such as "nine". */
        text_linef(out, _("Base rank: %s."), language_in_context(RANKS[board->base_offset]));
}

static void narrate_piles(const Variant *variant, const View *view, PileKind kind, Text *out) {
    const Rules *rules = variant->rules;
    if (kind == PILE_FOUNDATION)
        narrate_base(rules, &view->board, out);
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
        add_free_spots(rules, NULL, view, out);
}

/* Whether the words are the pile's English name: "column 3", "the waste". */
static bool is_named(const Pile *pile, Span name) {
    const PileTraits *traits = &PILE_TRAITS[pile->kind];
    int64_t wanted = 1 + (pile->kind == PILE_SPOT ? pile->row : pile->number);
    if (!traits->numbered)
        return span_is(name, traits->name);
    return span_take_prefix(&name, traits->name) &&
           span_to_number(span_trim(name), wanted, wanted, &wanted);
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
        add_free_spots(rules, NULL, view, out);
    if (span_is(name, "base"))
        narrate_base(rules, &view->board, out);
    int named = notation_parse_pile(rules, name);
    for (int pile = 0; pile < rules->pile_count && out->length == start; pile++)
        if (variant_has_pile(variant, pile) &&
            (pile == named || is_named(&rules->piles[pile], name)))
            narrate_pile(variant, view, pile, out);
    return out->length > start;
}

void narrate_score(const Game *game, Text *out) {
    Board board = game_view(game, game->record.played).board;
    Phrase time = phrase_time(game->record.elapsed_ms / 1000);
    if (game->record.variant.rules->scored)
        text_linef(out,
                   P_("Score %d, %d move, time %s.", "Score %d, %d moves, time %s.", board.moves),
                   board.score, board.moves, time.text);
    else
        text_linef(out, P_("%d move, time %s.", "%d moves, time %s.", board.moves), board.moves,
                   time.text);
}

void narrate_table(const Game *game, Text *out) {
    static const PileKind ORDER[] = {PILE_SPOT, PILE_STOCK,      PILE_WASTE, PILE_RESERVE,
                                     PILE_CELL, PILE_FOUNDATION, PILE_RUNS,  PILE_COLUMN};
    const Variant *variant = &game->record.variant;
    View view = game_view(game, game->record.played);
    text_addf(out, "%s. ", phrase_game(&game->record).text);
    narrate_score(game, out);
    for (int i = 0; i < COUNT_OF(ORDER); i++)
        narrate_piles(variant, &view, ORDER[i], out);
    /* Where there are rows, their gaps tell as much. */
    if (rules_count_piles(variant->rules, PILE_SPOT) == 0)
        narrate_piles(variant, &view, PILE_DISCARD, out);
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
        text_linef(out, _("Column %d is empty."), about->number + 1);
    } else {
        bool turned = after->board.face_down[pile] < before->board.face_down[pile];
        /* TRANSLATORS: in both, a card such as "ten of hearts". */
        text_linef(out, turned ? _("Column %d turns up %s.") : _("Column %d now ends in %s."),
                   about->number + 1, card_name(board_top(&after->board, pile)));
    }
}

static void narrate_move(const Game *game, int number, Text *out) {
    const Variant *variant = &game->record.variant;
    Move move = game->record.moves.items[number];
    View before = game_view(game, number);
    View after = game_view(game, number + 1);
    Phrase words = phrase_of(
        /* TRANSLATORS: a move that the game made, such as "ace of clubs to the foundation". */
        move.automatic ? _("%s, by itself.") : "%s.",
        phrase_move(variant, &before, move, NULL).text);
    text_line(out, phrase_capitalised(words.text).text);
    for (int pile = 0; pile < variant->rules->pile_count; pile++) {
        bool plain_target = !move_is_draw(move) && pile == move.to &&
                            board_count(&after.board, pile) > board_count(&before.board, pile);
        if (!plain_target && pile_differs(&before, &after, pile))
            add_news(variant, &before, &after, pile, out);
    }
    add_free_spots(variant->rules, &before, &after, out);
    if (phrase_recycle_cost(game, number, out))
        text_add(out, "\n");
}

void narrate_moves(const Game *game, int first, Text *out) {
    const Record *record = &game->record;
    int end = record->played, score = game_view(game, end).board.score;
    while (game_is_won(game) && end > first && record->moves.items[end - 1].automatic)
        end--;
    for (int number = first; number < end; number++)
        narrate_move(game, number, out);
    int rest = record->played - end;
    if (rest > 0)
        text_linef(out,
                   P_("The game finishes by itself in %d move.",
                      "The game finishes by itself in %d moves.", rest),
                   rest);
    else if (score != game_view(game, first).board.score && !game_is_won(game))
        text_linef(out, _("Score %d."), score);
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
        add_free_spots(rules, NULL, after, out);
}
