#include "solver/klondike/klondike.h"

#include "engine/autoplay.h"
#include "engine/games/klondike.h"
#include "solver/klondike/planner.h"
#include "solver/klondike/twin_mask.h"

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

void klondike_plan(const Variant *variant, const View *view, const Budget *budget, MoveList *line) {
    Move move;
    if (autoplay_can_finish(variant, &view->board)
            ? autoplay_finish_move(variant, &view->board, &move)
            : find_needless_card(variant, view, &move))
        move_list_add(line, move);
    else
        planner_line(variant, view, budget, line);
}
