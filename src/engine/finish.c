#include "engine/finish.h"

#include "engine/autoplay.h"
#include "engine/play.h"

static bool is_in_order(const Board *board, int pile) {
    for (int depth = 1; depth < board_count(board, pile); depth++)
        if (board_rank(board, board_lead(board, pile, depth)) >=
            board_rank(board, board_lead(board, pile, depth + 1)))
            return false;
    return board->face_down[pile] == 0;
}

bool finish_is_certain(const Variant *variant, const View *view) {
    const Rules *rules = variant->rules;
    if (variant->draw != 1 || variant->passes != 0 ||
        rules_count_piles(rules, PILE_FOUNDATION) == 0 || rules_won(rules, &view->board))
        return false;
    for (int pile = 0; pile < rules->pile_count; pile++)
        if ((rules_pile_traits(rules, pile)->tableau ||
             rules_pile_kind(rules, pile) == PILE_RESERVE) &&
            !is_in_order(&view->board, pile))
            return false;
    return true;
}

Move finish_next_move(const Variant *variant, const View *view) {
    Move move;
    if (autoplay_finish_move(variant, &view->board, &move))
        return move;
    /* A card built on a column need not come round again, and each pass may cost points. */
    int waste = rules_find_pile(variant->rules, PILE_WASTE, 0);
    for (int to = 0; to < variant->rules->pile_count; to++)
        if (!play_check(variant, &view->board, move_make(waste, to, 1)))
            return move_make(waste, to, 1);
    return move_draw();
}
