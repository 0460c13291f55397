#include "solver/general/general.h"

#include "engine/autoplay.h"
#include "engine/play.h"
#include "solver/general/model.h"
#include "solver/strategy.h"
#include "solver/tidy.h"

enum { POSITION_LIMIT = 2000 };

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
void general_plan(const Variant *variant, const View *view, const Budget *budget, MoveList *line) {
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
    if (variant->rules->building)
        tidy_line(variant, &view->board, line);
}
