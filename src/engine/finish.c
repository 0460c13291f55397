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

/* The lowest card left is then always in reach. */
static bool can_draw_to_the_end(const Variant *variant, const Board *board) {
    const Rules *rules = variant->rules;
    if (variant->draw != 1 || variant->passes != 0)
        return false;
    for (int pile = 0; pile < rules->pile_count; pile++) {
        PileKind kind = rules_pile_kind(rules, pile);
        if ((kind == PILE_COLUMN || kind == PILE_RESERVE) && !is_in_order(board, pile))
            return false;
    }
    return true;
}

static Move next_from_stock(const Variant *variant, const Board *board) {
    Move move;
    if (autoplay_finish_move(variant, board, &move))
        return move;
    /* A card built on a column need not come round again, and each pass may cost points. */
    int waste = rules_find_pile(variant->rules, PILE_WASTE, 0);
    for (int to = 0; to < variant->rules->pile_count; to++)
        if (play_is_legal(variant, board, move_make(waste, to, 1)))
            return move_make(waste, to, 1);
    return move_draw();
}

/* How well a card lies on the first `under` cards of a column. Best is to lengthen a long run, and
 * then to head a column. */
static int worth_of_place(const Rules *rules, const Board *board, Card card, int pile, int under) {
    enum { HEADING = LINK_RUN };
    if (under == 0)
        return HEADING;
    Link link = building_link(rules->building, board, card, board_cards(board, pile)[under - 1]);
    int depth = board_count(board, pile) - under + 1;
    return link != LINK_RUN
               ? (int)link
               : HEADING + build_run_length(building_run(rules->building), board, pile, depth);
}

/* The move that most improves where some cards lie, or a draw if none does. */
static Move next_join(const Variant *variant, const Board *board) {
    const Rules *rules = variant->rules;
    Move moves[MAX_LEGAL_MOVES], best = move_draw();
    for (int i = play_list(variant, board, moves) - 1, most = 0; i >= 0; i--) {
        Move move = moves[i];
        Card card = board_lead(board, move.from, move.count);
        int gain = worth_of_place(rules, board, card, move.to, board_count(board, move.to)) -
                   worth_of_place(rules, board, card, move.from,
                                  board_count(board, move.from) - move.count);
        if (gain > most) {
            most = gain;
            best = move;
        }
    }
    return best;
}

/* Until a column is empty there is still a game to play, whatever joining would do. */
static bool can_join_to_the_end(const Variant *variant, Board board) {
    const Rules *rules = variant->rules;
    if (board_empty_piles(rules, &board, PILE_COLUMN) == 0 || board_total_face_down(&board) > 0)
        return false;
    /* Each move mends a link or lengthens the longer of two runs, so this ends. */
    for (Move move; !move_is_draw(move = next_join(variant, &board));)
        play_apply(variant, &board, move);
    return rules_won(rules, &board);
}

static bool makes_runs(const Rules *rules) {
    return rules_count_piles(rules, PILE_RUNS) > 0;
}

bool finish_is_certain(const Variant *variant, const View *view) {
    if (!variant->rules->building || rules_won(variant->rules, &view->board))
        return false;
    return makes_runs(variant->rules) ? can_join_to_the_end(variant, view->board)
                                      : can_draw_to_the_end(variant, &view->board);
}

Move finish_next_move(const Variant *variant, const View *view) {
    return makes_runs(variant->rules) ? next_join(variant, &view->board)
                                      : next_from_stock(variant, &view->board);
}
