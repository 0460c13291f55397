#include "solver/general/model.h"

#include "engine/autoplay.h"
#include "engine/play.h"
#include "solver/general/cost.h"
#include "solver/search/search.h"

#include <string.h>

/* A state is a packed board, and then a byte that says whether progress has been made. */
typedef struct {
    Packing packing;
    Aim aim;
    const Board *start;
} Model;

static bool shows_blank(const Rules *rules, const Board *board) {
    for (int pile = 0; pile < rules->pile_count; pile++)
        if (board_face_up(board, pile) > 0 && board_top(board, pile) == NO_CARD &&
            !rules_pile_traits(rules, pile)->passive)
            return true;
    return false;
}

/* Where cards can come back, a card may be wanted to hold one that is already up. */
static bool find_forced_move(const Variant *variant, const Board *board, Move *move) {
    if (!autoplay_safe_move(variant, board, 0, move))
        return false;
    Board after = *board;
    play_apply(variant, &after, *move);
    return variant->rules->liftable(&after, move->to) == 0;
}

/* Whether the move leads to the same key as making no move, or as one to an earlier pile. */
static bool is_needless(const Packing *packing, const Board *board, Move move) {
    const Rules *rules = packing->variant->rules;
    if (move_is_draw(move) || board_count(board, move.to) > 0 ||
        !packing_is_alike(packing, board, move.to))
        return false;
    if (rules_pile_kind(rules, move.from) == rules_pile_kind(rules, move.to) &&
        move.count == board_count(board, move.from))
        return true;
    for (int pile = move.to - rules->piles[move.to].number; pile < move.to; pile++)
        if (board_count(board, pile) == 0)
            return true;
    return false;
}

static void offer_moves(Search *search, const Model *model, const Board *board) {
    const Packing *packing = &model->packing;
    const Variant *variant = packing->variant;
    Move moves[MAX_LEGAL_MOVES];
    int count = find_forced_move(variant, board, moves) ? 1 : play_list(variant, board, moves);
    for (int i = 0; i < count; i++) {
        if (is_needless(packing, board, moves[i]))
            continue;
        Board after = *board;
        play_apply(variant, &after, moves[i]);
        if (model->aim == AIM_WIN || !move_is_draw(moves[i]) ||
            !shows_blank(variant->rules, &after))
            search_offer(search, moves[i], general_stage(packing, &after),
                         general_cost(packing, &after));
    }
}

static int expand(Search *search, const void *context, const void *state) {
    const Model *model = context;
    const Rules *rules = model->packing.variant->rules;
    Board board;
    board_unpack(&model->packing, state, &board);
    if (rules->won(&board))
        return 0;
    if (model->aim == AIM_WIN || !shows_blank(rules, &board))
        offer_moves(search, model, &board);
    bool progressed = ((const uint8_t *)state)[model->packing.size];
    if (model->aim == AIM_PROGRESS && !progressed)
        return INT16_MAX;
    return 1 + general_cost(&model->packing, &board);
}

static void apply(const void *context, void *state, Move move) {
    const Model *model = context;
    const Variant *variant = model->packing.variant;
    Board board;
    board_unpack(&model->packing, state, &board);
    if (model->aim == AIM_PROGRESS) {
        memcpy(board.highest, model->start->highest, sizeof board.highest);
        ((uint8_t *)state)[model->packing.size] |= play_is_progress(variant, &board, move);
    }
    play_apply(variant, &board, move);
    board_pack(&model->packing, &board, state);
}

Solution model_search(const Variant *variant, const Board *board, Aim aim, const Budget *budget) {
    Model model = {packing_for(variant), aim, board};
    SearchGame game = {
        .state_size = model.packing.size + 1,
        .key_size = model.packing.key_size,
        .stages = GENERAL_STAGES,
        .costs = GENERAL_COSTS,
        .expand = expand,
        .apply = apply,
    };
    uint8_t start[MAX_STATE_SIZE] = {0};
    board_pack(&model.packing, board, start);
    return search_run(&game, &model, start, budget);
}
