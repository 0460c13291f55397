/* The next move of the plan, the other moves worth a thought, and a reason for each. */
#include "solver/klondike/klondike.h"

#include "engine/autoplay.h"
#include "engine/games/klondike.h"
#include "solver/advice.h"
#include "solver/klondike/planner.h"
#include "solver/klondike/twin_mask.h"
#include "solver/plan.h"

enum { MERIT_DRAW = 1, MERIT_SPACE, MERIT_WASTE, MERIT_FOUNDATION, MERIT_TURN };

static bool is_foundation(int pile) {
    return pile >= KLONDIKE_FOUNDATION && pile < KLONDIKE_COLUMN;
}

static Opinion rate_draw(const View *view) {
    if (board_count(&view->board, KLONDIKE_STOCK) == 0)
        return (Opinion){"starts another pass", MERIT_DRAW};
    return (Opinion){view->board.recycles ? "goes on through the stock" : "shows more of the stock",
                     MERIT_DRAW};
}

static Opinion rate_move(const void *context, const View *view, Move move) {
    (void)context;
    if (move_is_draw(move))
        return rate_draw(view);
    bool whole_run =
        move.from >= KLONDIKE_COLUMN && move.count == board_face_up(&view->board, move.from);
    if (whole_run && view->board.face_down[move.from])
        return (Opinion){"turns over a card", MERIT_TURN + view->board.face_down[move.from]};
    if (is_foundation(move.to))
        return (Opinion){"builds up a foundation", MERIT_FOUNDATION};
    if (move.from == KLONDIKE_WASTE)
        return (Opinion){"brings a waste card into play", MERIT_WASTE};
    if (is_foundation(move.from))
        return (Opinion){"gives another card a place to go", 0};
    if (whole_run)
        return (Opinion){"empties a column", board_count(&view->board, move.to) ? MERIT_SPACE : 0};
    return (Opinion){"frees a card for its foundation", 0};
}

/* Finds a card that can go up and that no plan will ever take back. */
static bool find_needless_card(const Variant *variant, const View *view, Move *move) {
    TwinMask home = 0;
    for (int i = board_start(&view->board, KLONDIKE_FOUNDATION);
         i < board_start(&view->board, KLONDIKE_COLUMN); i++)
        home |= mask_only(bit_of_card(view->board.cards[i]));
    TwinMask needless = mask_needless(home);
    /* Taking a card from the waste at draw 3 changes what the next pass offers. */
    int first = variant->draw == 1 ? KLONDIKE_WASTE : KLONDIKE_COLUMN;
    for (int pile = first; pile < KLONDIKE_COLUMN + KLONDIKE_COLUMNS; pile++) {
        Card top = board_top(&view->board, pile);
        if (top != NO_CARD && mask_has(needless, bit_of_card(top))) {
            *move = move_make(pile, KLONDIKE_FOUNDATION + (int)card_suit(top), 1);
            return true;
        }
    }
    return false;
}

static bool find_best_move(const Variant *variant, const View *view, HintPlan *plan,
                           const Budget *budget, Move *move) {
    if (autoplay_can_finish(variant, &view->board))
        return autoplay_finish_move(variant, &view->board, move);
    return find_needless_card(variant, view, move) ||
           plan_follow(variant, plan, view, budget, planner_line, move);
}

HintList klondike_hints(const Variant *variant, const View *view, HintPlan *plan,
                        const Budget *budget) {
    Move best;
    if (!find_best_move(variant, view, plan, budget, &best))
        return (HintList){0};
    return advice_list(variant, view, &best, rate_move, NULL);
}
