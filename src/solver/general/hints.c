#include "solver/general/general.h"

#include "engine/autoplay.h"
#include "engine/play.h"
#include "solver/advice.h"
#include "solver/general/clearing.h"
#include "solver/general/cost.h"
#include "solver/general/model.h"
#include "solver/plan.h"
#include "solver/strategy.h"
#include "solver/tidy.h"

enum { POSITION_LIMIT = 2000 };

static const char *reason_for(const Variant *variant, const Board *board, Move move) {
    const Rules *rules = variant->rules;
    Move safe;
    if (move_is_draw(move))
        return board_count(board, rules_find_pile(rules, PILE_STOCK, 0)) > 0
                   ? "nothing on the table is better"
                   : "starts another pass";
    PileKind from = rules_pile_kind(rules, move.from), to = rules_pile_kind(rules, move.to);
    if (autoplay_safe_move(variant, board, 0, &safe) && move_equal(safe, move))
        return "can safely go up";
    if (from == PILE_COLUMN && board_would_turn_up(board, move.from, move.count))
        return "turns over a card";
    if (to == PILE_FOUNDATION)
        return "builds up a foundation";
    if (from == PILE_COLUMN && move.count == board_count(board, move.from))
        return "empties a column";
    if (PILE_TRAITS[to].homeliness > 0 || !rules->builds)
        return "clears a card";
    if (from != PILE_COLUMN)
        return from == PILE_CELL ? "frees a cell" : "brings a card into play";
    bool builds = board_count(board, move.to) > 0 &&
                  !rules->builds(board_lead(board, move.from, move.count),
                                 board_lead(board, move.from, move.count + 1));
    return builds ? "builds a run" : "uncovers a card for later";
}

static Opinion rate_move(const void *context, const View *view, Move move) {
    const Variant *variant = context;
    Board after = view->board;
    play_apply(variant, &after, move);
    int gain = board_cost(variant->rules, &view->board) - board_cost(variant->rules, &after);
    return (Opinion){reason_for(variant, &view->board, move), move_is_draw(move) ? 0 : gain};
}

static bool hides_cards_on_table(const Rules *rules, const View *view) {
    int stock = rules_find_pile(rules, PILE_STOCK, 0);
    return board_total_face_down(&view->board) >
           (stock == NO_PILE ? 0 : view->board.face_down[stock]);
}

static bool can_draw_unseen_card(const Variant *variant, const View *view) {
    int stock = rules_find_pile(variant->rules, PILE_STOCK, 0);
    return !play_check(variant, &view->board, move_draw()) &&
           board_count(&view->board, stock) > 0 && board_cards(&view->board, stock)[0] == NO_CARD;
}

/* A plan lowers the cost, draws a card not seen before, or makes progress, so plans cannot go round
 * in circles. */
static void make_plan(const Variant *variant, const View *view, const Budget *budget,
                      MoveList *line) {
    Move safe;
    if (autoplay_safe_move(variant, &view->board, 0, &safe)) {
        move_list_add(line, safe);
        return;
    }
    Budget limited = budget_with_positions(budget, POSITION_LIMIT);
    ModelAim aim = hides_cards_on_table(variant->rules, view) ? AIM_TURN : AIM_WIN;
    *line = model_search(variant, &view->board, aim, &limited).line;
    if (line->count == 0 && can_draw_unseen_card(variant, view))
        move_list_add(line, move_draw());
    else if (line->count == 0)
        *line = model_search(variant, &view->board, AIM_PROGRESS, &limited).line;
    if (variant->rules->builds)
        tidy_line(variant, &view->board, line);
}

HintList general_hints(const Variant *variant, const View *view, HintPlan *plan,
                       const Budget *budget) {
    if (is_clearing_game(variant))
        return clearing_hints(variant, view, budget);
    Move move;
    if (!plan_follow(variant, plan, view, budget, make_plan, &move))
        return (HintList){0};
    return advice_list(variant, view, &move, rate_move, variant);
}
