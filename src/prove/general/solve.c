#include "prove/provers.h"

#include "base/numbers.h"
#include "prove/general/packing.h"
#include "prove/search/search.h"

enum { EAGER_POSITIONS = 20000 };

/* A state is a packed board, and then a byte for the moves made. */
typedef struct {
    Packing packing;
    bool eager; /* where a move makes progress, no other is tried; so only a win counts */
} Model;

static int expand(Search *search, const void *context, const void *state) {
    const Model *model = context;
    const Variant *variant = model->packing.variant;
    Board board;
    board_unpack(&model->packing, state, &board);
    if (rules_won(variant->rules, &board))
        return 0;
    Move moves[MAX_LEGAL_MOVES];
    int count = packing_list_moves(&model->packing, &board, moves);
    for (int i = 0; model->eager && i < count; i++) {
        if (play_is_progress(variant, &board, moves[i])) {
            moves[0] = moves[i];
            count = 1;
        }
    }
    for (int i = 0; i < count; i++) {
        Board after = board_after(variant, &board, moves[i]);
        search_offer(search, moves[i], ((const uint8_t *)state)[model->packing.size],
                     play_cards_left(variant, &after));
    }
    return 1;
}

static void apply(const void *context, void *state, Move move) {
    const Packing *packing = &((const Model *)context)->packing;
    Board board;
    board_unpack(packing, state, &board);
    play_apply(packing->variant, &board, move);
    board_pack(packing, &board, state);
    uint8_t *moves = (uint8_t *)state + packing->size;
    *moves = (uint8_t)min_int(*moves + 1, UINT8_MAX);
}

static Solution search_board(const Model *model, const Board *board, const Budget *budget) {
    SearchGame game = {
        .state_size = model->packing.size + 1,
        .key_size = model->packing.key_size,
        .stages = UINT8_MAX + 1,
        .costs = MAX_CARDS + 1,
        .expand = expand,
        .apply = apply,
    };
    uint8_t start[MAX_STATE_SIZE] = {0};
    board_pack(&model->packing, board, start);
    return search_run(&game, model, start, budget);
}

Solution general_solve(const Variant *variant, const Board *board, const Budget *budget) {
    Budget turn = budget_after(budget, 0, EAGER_POSITIONS);
    Solution eager = search_board(&(Model){packing_for(variant), true}, board, &turn);
    if (eager.verdict == VERDICT_WINNABLE)
        return eager;
    move_list_free(&eager.line);
    turn = budget_after(budget, eager.positions, UNLIMITED_POSITIONS);
    Solution solution = search_board(&(Model){packing_for(variant), false}, board, &turn);
    solution.positions += eager.positions;
    return solution;
}
