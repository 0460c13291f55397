#include "solver/stuck.h"

#include "engine/autoplay.h"
#include "engine/play.h"
#include "solver/general/packing.h"
#include "solver/search/search.h"
#include "solver/strategy.h"

#include <string.h>

enum { POSITION_LIMIT = 20000, DEPTH_COSTS = 64 };

/* What stays the same while the table is rearranged. */
typedef struct {
    const Variant *variant;
    int stock, waste;  /* NO_PILE if the game has none */
    CardSet reachable; /* the cards that drawing can bring to the top of the waste */
    const Board *start;
    Packing packing;
} Scene;

static bool has_progress(const Variant *variant, const Board *board, const Move *moves, int count) {
    for (int i = 0; i < count; i++)
        if (play_is_progress(variant, board, moves[i]))
            return true;
    return false;
}

/* Whether a card that drawing can reach has somewhere to go. */
static bool waste_card_fits(const Scene *scene, const Board *board) {
    const Rules *rules = scene->variant->rules;
    Board trial = *board;
    for (CardSet left = scene->reachable; left; left &= left - 1) {
        if (board_count(&trial, scene->waste) == 0)
            board_transfer(&trial, scene->stock, scene->waste, 1);
        trial.cards[trial.ends[scene->waste] - 1] = card_set_lowest(left);
        for (int to = 0; to < rules->pile_count; to++) {
            PileKind kind = rules_pile_kind(rules, to);
            if ((kind == PILE_COLUMN || kind == PILE_FOUNDATION) &&
                !rules->check(scene->variant, &trial, move_make(scene->waste, to, 1)))
                return true;
        }
    }
    return false;
}

/* A state is a packed board, and then a byte for the moves made, to try the nearest first. */
static Board board_of(const Scene *scene, const uint8_t *state) {
    Board board;
    board_unpack(&scene->packing, state, &board);
    memcpy(board.highest, scene->start->highest, sizeof board.highest);
    return board;
}

static int expand(Search *search, const void *context, const void *state) {
    const Scene *scene = context;
    Board board = board_of(scene, state);
    Move moves[MAX_LEGAL_MOVES];
    int count = play_list(scene->variant, &board, moves);
    if (has_progress(scene->variant, &board, moves, count) || waste_card_fits(scene, &board))
        return 0;
    for (int i = 0; i < count; i++)
        if (!move_is_draw(moves[i]))
            search_offer(search, moves[i], 0, ((const uint8_t *)state)[scene->packing.size]);
    return 1;
}

static void apply(const void *context, void *state, Move move) {
    const Scene *scene = context;
    Board board = board_of(scene, state);
    play_apply(scene->variant, &board, move);
    board_pack(&scene->packing, &board, state);
    uint8_t *depth = (uint8_t *)state + scene->packing.size;
    if (*depth < DEPTH_COSTS)
        ++*depth;
}

static bool rearranging_is_futile(const Scene *scene, const Budget *budget) {
    SearchGame game = {
        .state_size = scene->packing.size + 1,
        .key_size = scene->packing.key_size,
        .stages = 1,
        .costs = DEPTH_COSTS,
        .expand = expand,
        .apply = apply,
    };
    uint8_t start[MAX_STATE_SIZE] = {0};
    board_pack(&scene->packing, scene->start, start);
    return search_is_lost(&game, scene, start, budget);
}

/* Draws until the passes run out or begin to repeat, noting the cards that come up. */
static bool drawing_brings_progress(Scene *scene, Board board) {
    for (int recycles = 0; recycles < 2;) {
        Move moves[MAX_LEGAL_MOVES];
        int count = play_list(scene->variant, &board, moves);
        if (has_progress(scene->variant, &board, moves, count))
            return true;
        if (scene->waste != NO_PILE && board_count(&board, scene->waste) > 0)
            scene->reachable |= card_set_of(board_top(&board, scene->waste));
        if (count == 0 || !move_is_draw(moves[count - 1]))
            break;
        recycles += board_count(&board, scene->stock) == 0;
        play_apply(scene->variant, &board, move_draw());
    }
    return false;
}

bool is_stuck(const Variant *variant, const View *view, const Budget *budget) {
    const Rules *rules = variant->rules;
    Scene scene = {variant,
                   rules_find_pile(rules, PILE_STOCK, 0),
                   rules_find_pile(rules, PILE_WASTE, 0),
                   0,
                   &view->board,
                   packing_for(variant)};
    bool stock_unseen = scene.stock != NO_PILE && board_count(&view->board, scene.stock) > 0 &&
                        board_cards(&view->board, scene.stock)[0] == NO_CARD;
    if (stock_unseen || rules_won(rules, &view->board) ||
        drawing_brings_progress(&scene, view->board))
        return false;

    Budget limited = budget_with_positions(budget, POSITION_LIMIT);
    const Strategy *strategy = strategy_for(variant);
    return strategy->stuck ? strategy->stuck(variant, view, &limited)
                           : rearranging_is_futile(&scene, &limited);
}
