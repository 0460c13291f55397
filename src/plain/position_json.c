#include "plain/position_json.h"

#include "app/report.h"
#include "engine/view.h"

#include <inttypes.h>

static void add_last_cards(const Board *view, int pile, int count, Text *out) {
    text_add(out, "[");
    for (int i = count; i > 0; i--)
        text_addf(out, "\"%s\"%s", card_code(board_lead(view, pile, i)).text, i > 1 ? "," : "");
    text_add(out, "]");
}

static void add_top_or_null(const Board *view, int pile, Text *out) {
    if (board_count(view, pile))
        text_addf(out, "\"%s\"", card_code(board_top(view, pile)).text);
    else
        text_add(out, "null");
}

static void add_stock_and_waste(const Variant *variant, const Board *view, Text *out) {
    int stock = rules_find_pile(variant->rules, PILE_STOCK, 0);
    int waste = rules_find_pile(variant->rules, PILE_WASTE, 0);
    text_addf(out, ",\"stock\":%d", stock == NO_PILE ? 0 : board_count(view, stock));
    if (stock != NO_PILE && board_face_up(view, stock))
        text_addf(out, ",\"stock_top\":\"%s\"", card_code(board_top(view, stock)).text);
    if (variant->passes && waste != NO_PILE)
        text_addf(out, ",\"pass\":%d,\"passes\":%d", view->recycles + 1, variant->passes);
    text_add(out, ",\"waste\":");
    add_last_cards(view, waste, waste == NO_PILE ? 0 : view_readable(variant, view, waste), out);
}

/* Adds a member with an entry for each pile of a kind, if the game has any. */
static void add_group(const Rules *rules, const Board *view, PileKind kind, const char *opening,
                      const char *closing, Text *out) {
    const Pile *previous = NULL;
    for (int pile = 0; pile < rules->pile_count; pile++) {
        const Pile *about = &rules->piles[pile];
        if (about->kind != kind)
            continue;
        text_add(out, !previous ? opening : about->row != previous->row ? "],[" : ",");
        previous = about;
        if (kind == PILE_FOUNDATION)
            text_addf(out, "\"%c\":%d", suit_letter((Suit)about->number), board_count(view, pile));
        else if (kind == PILE_RUNS)
            text_addf(out, "%d", board_count(view, pile) / KING);
        else if (kind == PILE_COLUMN)
            add_last_cards(view, pile, board_count(view, pile), out);
        else
            add_top_or_null(view, pile, out);
    }
    text_add(out, previous ? closing : "");
}

static void add_free_cards(const Rules *rules, const Board *view, Text *out) {
    int listed = 0;
    text_add(out, ",\"free\":[");
    for (int pile = 0; pile < rules->pile_count; pile++)
        if (rules->liftable(view, pile))
            text_addf(out, "%s\"%s\"", listed++ ? "," : "", card_code(board_top(view, pile)).text);
    text_add(out, "]");
}

void position_json(const Session *session, bool stuck, Text *out) {
    const Record *record = &session->game.record;
    const Rules *rules = record->variant->rules;
    Board view = session_view(session);
    report_variant_json(record->variant, out);
    if (record->deal.number)
        text_addf(out, ",\"deal\":%" PRIu32, record->deal.number);
    text_addf(out, ",\"status\":\"%s\",\"score\":%d,\"moves\":%d",
              rules->won(&view) ? "won"
              : stuck           ? "stuck"
                                : "playing",
              view.score, view.moves);
    add_stock_and_waste(record->variant, &view, out);
    add_group(rules, &view, PILE_CELL, ",\"cells\":[", "]", out);
    add_group(rules, &view, PILE_FOUNDATION, ",\"foundations\":{", "}", out);
    add_group(rules, &view, PILE_RUNS, ",\"runs\":", "", out);
    add_group(rules, &view, PILE_COLUMN, ",\"columns\":[", "]", out);
    add_group(rules, &view, PILE_SPOT, ",\"rows\":[[", "]]", out);
    if (rules->moves_name_cards)
        add_free_cards(rules, &view, out);
}
