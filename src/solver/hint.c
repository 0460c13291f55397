#include "solver/hint.h"

#include "engine/play.h"
#include "solver/plan.h"
#include "solver/strategy.h"

static bool come_to_the_same(const Rules *rules, const View *view, Move a, Move b) {
    if (move_is_draw(a) || move_is_draw(b))
        return a.count == b.count;
    bool same_pair = rules->moves_name_cards && a.from == b.to && a.to == b.from;
    bool like_places = board_count(&view->board, a.to) == 0 &&
                       board_count(&view->board, b.to) == 0 &&
                       rules_pile_kind(rules, a.to) == rules_pile_kind(rules, b.to);
    return same_pair || (a.from == b.from && a.count == b.count && (a.to == b.to || like_places));
}

static Hint with_reason(const Variant *variant, const View *view, Move move) {
    const Board *board = &view->board;
    PileKind from = rules_pile_kind(variant->rules, move.from),
             to = rules_pile_kind(variant->rules, move.to);
    if (move_is_draw(move))
        return (Hint){move, "shows more of the stock"};
    Board after = *board;
    play_apply(variant, &after, move);
    if (board_total_face_down(&after) < board_total_face_down(board))
        return (Hint){move, "turns over a card"};
    if (to == PILE_FOUNDATION)
        return (Hint){move, "builds up a foundation"};
    if (from == PILE_FOUNDATION)
        return (Hint){move, "gives another card a place to go"};
    if (from == PILE_COLUMN && board_count(&after, move.from) == 0)
        return (Hint){move, "empties a column"};
    return (Hint){move, from == PILE_CELL ? "frees a cell" : "uncovers a card for later"};
}

static void add_alternatives(const Variant *variant, const View *view, HintList *list) {
    Move moves[MAX_LEGAL_MOVES];
    int legal = play_list(variant, &view->board, moves);
    for (int i = 0; i < legal && list->count < MAX_HINTS; i++) {
        bool repeats = false;
        for (int kept = 0; kept < list->count; kept++)
            repeats |= come_to_the_same(variant->rules, view, moves[i], list->items[kept].move);
        if (!repeats &&
            (move_is_draw(moves[i]) || play_is_progress(variant, &view->board, moves[i])))
            list->items[list->count++] = with_reason(variant, view, moves[i]);
    }
}

static bool next_move(const Variant *variant, const View *view, HintPlan *plan,
                      const Budget *budget, Move *move) {
    if (plan_next(variant, plan, view, move))
        return true;
    MoveList line = {0};
    strategy_for(variant)->plan(variant, view, budget, &line);
    plan_set(plan, view, line.items, line.count);
    move_list_free(&line);
    return plan_next(variant, plan, view, move);
}

HintList hint_find(const Variant *variant, const View *view, HintPlan *plan, const Budget *budget) {
    HintList hints = {0};
    Move move;
    if (!rules_won(variant->rules, &view->board) && next_move(variant, view, plan, budget, &move)) {
        hints.items[hints.count++] = with_reason(variant, view, move);
        add_alternatives(variant, view, &hints);
    }
    /* A plan that was made in a hurry is not worth keeping to. */
    if (budget_stopped(budget))
        plan->count = 0;
    return hints;
}
