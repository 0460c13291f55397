#include "plain/position_json.h"

#include "app/report.h"
#include "base/json.h"

static void add_last_cards(const char *name, const Board *board, int pile, int count, Text *out) {
    json_open(out, name, '[');
    for (int i = count; i > 0; i--)
        json_string(out, NULL, card_code(board_lead(board, pile, i)).text);
    json_close(out, ']');
}

static void add_stock_and_waste(const Variant *variant, const View *view, Text *out) {
    const Board *board = &view->board;
    int stock = rules_find_pile(variant->rules, PILE_STOCK, 0);
    int waste = rules_find_pile(variant->rules, PILE_WASTE, 0);
    json_number(out, "stock", stock == NO_PILE ? 0 : board_count(board, stock));
    if (stock != NO_PILE && board_face_up(board, stock))
        json_string(out, "stock_top", card_code(board_top(board, stock)).text);
    if (variant->passes && waste != NO_PILE) {
        json_number(out, "pass", board->recycles + 1);
        json_number(out, "passes", variant->passes);
    }
    add_last_cards("waste", board, waste,
                   waste == NO_PILE ? 0 : view_readable(variant, view, waste), out);
}

static void add_reserve(const Rules *rules, const Board *board, Text *out) {
    int reserve = rules_find_pile(rules, PILE_RESERVE, 0);
    if (reserve == NO_PILE)
        return;
    int count = board_count(board, reserve);
    json_number(out, "reserve", count);
    json_string(out, "reserve_top", count ? card_code(board_top(board, reserve)).text : NULL);
}

/* With two decks, the second foundation of hearts is "H2". */
static void add_foundations(const Rules *rules, const Board *board, Text *out) {
    int count = rules_count_piles(rules, PILE_FOUNDATION);
    if (count == 0)
        return;
    if (rules_base_varies(rules))
        json_number(out, "base", ACE + board->base_offset);
    json_open(out, "foundations", '{');
    for (int number = 0; number < count; number++) {
        char name[] = {suit_letter((Suit)(number % SUIT_COUNT)), number < SUIT_COUNT ? 0 : '2', 0};
        json_number(out, name, board_count(board, rules_find_pile(rules, PILE_FOUNDATION, number)));
    }
    json_close(out, '}');
}

/* Adds an array with an entry for each pile of a kind. Spots are grouped in rows. */
static void add_piles(const char *name, const Variant *variant, const Board *board, PileKind kind,
                      Text *out) {
    const Rules *rules = variant->rules;
    if (rules_count_piles(rules, kind) == 0)
        return;
    json_open(out, name, '[');
    for (int pile = 0, row = -1; pile < rules->pile_count; pile++) {
        const Pile *about = &rules->piles[pile];
        int count = board_count(board, pile);
        if (about->kind != kind || !variant_has_pile(variant, pile))
            continue;
        if (kind == PILE_SPOT && about->row != row) {
            if (row >= 0)
                json_close(out, ']');
            json_open(out, NULL, '[');
            row = about->row;
        }
        if (kind == PILE_COLUMN)
            add_last_cards(NULL, board, pile, count, out);
        else
            json_string(out, NULL, count ? card_code(board_top(board, pile)).text : NULL);
    }
    if (kind == PILE_SPOT)
        json_close(out, ']');
    json_close(out, ']');
}

static void add_free_cards(const Rules *rules, const Board *board, Text *out) {
    json_open(out, "free", '[');
    for (int pile = 0; pile < rules->pile_count; pile++)
        if (rules_liftable(rules, board, pile))
            json_string(out, NULL, card_code(board_top(board, pile)).text);
    json_close(out, ']');
}

void position_json(const Session *session, bool stuck, Text *out) {
    const Variant *variant = session_variant(session);
    const Rules *rules = variant->rules;
    View view = session_view(session);
    const Board *board = &view.board;
    report_variant_json(variant, out);
    const Deal *deal = &session_record(session)->deal;
    if (deal->number)
        json_number(out, "deal", deal->number);
    if (deal->code)
        json_string(out, "code", deal_name(deal).text);
    if (session_mode(session) == SESSION_PRACTICE)
        json_bool(out, "practice", true);
    json_string(out, "status", rules_won(rules, board) ? "won" : stuck ? "stuck" : "playing");
    json_number(out, "score", board->score);
    json_number(out, "moves", board->moves);
    add_stock_and_waste(variant, &view, out);
    add_reserve(rules, board, out);
    add_piles("cells", variant, board, PILE_CELL, out);
    add_foundations(rules, board, out);
    int runs = rules_find_pile(rules, PILE_RUNS, 0);
    if (runs != NO_PILE)
        json_number(out, "runs", board_count(board, runs) / KING);
    int discards = rules_find_pile(rules, PILE_DISCARD, 0);
    if (discards != NO_PILE && rules_count_piles(rules, PILE_SPOT) == 0)
        json_number(out, "discards", board_count(board, discards));
    add_piles("columns", variant, board, PILE_COLUMN, out);
    add_piles("rows", variant, board, PILE_SPOT, out);
    if (rules->moves_name_cards)
        add_free_cards(rules, board, out);
}
