#include "solver/general/model.h"

#include "engine/autoplay.h"
#include "engine/play.h"
#include "solver/general/cost.h"
#include "solver/general/packing.h"
#include "solver/search/search.h"

#include <string.h>

enum { STAGES = 320, COSTS = 1280 };

typedef struct {
    Packing packing;
    ModelAim aim;
    const Board *start;
    bool may_give_up; /* on a position that the rules call hopeless */
} Model;

/* What follows the packed board in a state. */
typedef struct {
    uint16_t depth;
    bool progressed;
} Trail;

static Trail trail_of(const Model *model, const void *state) {
    Trail trail;
    memcpy(&trail, (const uint8_t *)state + model->packing.size, sizeof trail);
    return trail;
}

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
    return rules_liftable(variant->rules, &after, move->to) == 0;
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

/* The cost after a move, given what each pile `costs` before it. */
static int cost_after(const Rules *rules, const Board *before, const int *costs,
                      const Board *after) {
    int cost = 0;
    for (int pile = 0; pile < rules->pile_count; pile++)
        cost += board_count(after, pile) == board_count(before, pile)
                    ? costs[pile]
                    : pile_cost(rules, after, pile);
    return cost;
}

static void offer_moves(Search *search, const Model *model, const Board *board, const int *costs,
                        int depth) {
    const Variant *variant = model->packing.variant;
    Move moves[MAX_LEGAL_MOVES];
    int count = find_forced_move(variant, board, moves) ? 1 : play_list(variant, board, moves);
    for (int i = 0; i < count; i++) {
        if (is_needless(&model->packing, board, moves[i]))
            continue;
        Board after = *board;
        play_apply(variant, &after, moves[i]);
        if (move_is_draw(moves[i]) && shows_blank(variant->rules, &after))
            continue;
        int cost = cost_after(variant->rules, board, costs, &after);
        if (model->aim == AIM_WIN)
            search_offer(search, moves[i], depth, cost);
        else
            search_offer(search, moves[i], 0, depth);
    }
}

static int expand(Search *search, const void *context, const void *state) {
    const Model *model = context;
    const Rules *rules = model->packing.variant->rules;
    Board board;
    board_unpack(&model->packing, state, &board);
    Trail trail = trail_of(model, state);
    bool turned = shows_blank(rules, &board);
    if (rules_won(rules, &board) || trail.progressed || (turned && model->aim == AIM_TURN))
        return 0;
    int costs[MAX_PILES] = {0}, cost = 0;
    for (int pile = 0; pile < rules->pile_count; pile++)
        cost += costs[pile] = pile_cost(rules, &board, pile);
    if (!turned && !(model->may_give_up && rules->hopeless(model->packing.variant, &board)))
        offer_moves(search, model, &board, costs, trail.depth);
    return model->aim == AIM_WIN ? 1 + cost : 1;
}

static void apply(const void *context, void *state, Move move) {
    const Model *model = context;
    const Variant *variant = model->packing.variant;
    Board board;
    board_unpack(&model->packing, state, &board);
    Trail trail = trail_of(model, state);
    if (trail.depth < STAGES)
        trail.depth++;
    if (model->aim == AIM_PROGRESS) {
        memcpy(board.highest, model->start->highest, sizeof board.highest);
        trail.progressed |= play_is_progress(variant, &board, move);
    }
    play_apply(variant, &board, move);
    board_pack(&model->packing, &board, state);
    memcpy((uint8_t *)state + model->packing.size, &trail, sizeof trail);
}

Solution model_search(const Variant *variant, const Board *board, ModelAim aim,
                      const Budget *budget) {
    const Rules *rules = variant->rules;
    bool has_blanks = memchr(board->cards, NO_CARD, (size_t)rules->deck_size);
    Model model = {packing_for(variant), aim, board,
                   rules->hopeless && aim == AIM_WIN && !has_blanks};
    SearchGame game = {
        .state_size = model.packing.size + sizeof(Trail),
        .key_size = model.packing.key_size,
        .stages = STAGES,
        .costs = COSTS,
        .expand = expand,
        .apply = apply,
    };
    uint8_t start[MAX_STATE_SIZE] = {0};
    board_pack(&model.packing, board, start);
    return search_run(&game, &model, start, budget);
}
