/* Draws to a waste do not change the table, and rearranging the table does not change what they
 * bring up. So the search only rearranges, and tries the cards that draws reach at each step. */
#include "prove/stuck.h"

#include "base/numbers.h"
#include "engine/autoplay.h"
#include "engine/play.h"
#include "prove/general/packing.h"
#include "prove/search/search.h"
#include "prove/strategy.h"

#include <string.h>

enum {
    POSITION_LIMIT = 20000,
    /* Where any card moves, pairs of cards can swap parents in very many combinations. */
    POSITION_LIMIT_LIFTING_ANY = 100000,
    POSITION_LIMIT_IN_HINT = 8000,
    DEPTH_LIMIT = 64,
    LINK_COST = 4, /* in moves, of a card that lies badly */
    COSTS = 1024,
};

/* What stays the same while the table is rearranged. */
typedef struct {
    const Variant *variant;
    int stock, waste;  /* NO_PILE if the game has none */
    CardSet reachable; /* the cards that drawing can bring to the top of the waste */
    const Board *start;
    Packing packing;
} Fixed;

static Fixed fixed_for(const Variant *variant, const View *view) {
    return (Fixed){.variant = variant,
                   .stock = rules_find_pile(variant->rules, PILE_STOCK, 0),
                   .waste = rules_find_pile(variant->rules, PILE_WASTE, 0),
                   .start = &view->board,
                   .packing = packing_for(variant)};
}

/* The first of the moves that makes progress or draws an unseen card, or NULL. */
static const Move *find_progress(const Fixed *fixed, const Board *board, const Move *moves,
                                 int count) {
    for (int i = 0; i < count; i++)
        if (move_is_draw(moves[i]) ? board_hides_stock(board, fixed->stock)
                                   : play_is_progress(fixed->variant, board, moves[i]))
            return &moves[i];
    return NULL;
}

/* Draws until a move makes progress, or the passes run out or begin to repeat. Notes the cards that
 * come up. On success it adds the draws and that move to `line`, unless that is NULL. */
static bool drawing_brings_progress(Fixed *fixed, Board board, MoveList *line) {
    for (int recycles = 0, draws = 0; recycles < 2; draws++) {
        Move moves[MAX_LEGAL_MOVES];
        int count = play_list(fixed->variant, &board, moves);
        const Move *progress = find_progress(fixed, &board, moves, count);
        for (int i = 0; progress && line && i <= draws; i++)
            move_list_add(line, i < draws ? move_draw() : *progress);
        if (progress)
            return true;
        if (fixed->waste != NO_PILE && board_count(&board, fixed->waste) > 0)
            fixed->reachable |= card_set_of(board_top(&board, fixed->waste));
        if (count == 0 || !move_is_draw(moves[count - 1]))
            break;
        recycles += board_count(&board, fixed->stock) == 0;
        play_apply(fixed->variant, &board, move_draw());
    }
    return false;
}

/* Whether a card that drawing can reach has somewhere to go. */
static bool waste_card_fits(const Fixed *fixed, const Board *board) {
    const Rules *rules = fixed->variant->rules;
    Board trial = *board;
    for (CardSet left = fixed->reachable; left; left &= left - 1) {
        if (board_count(&trial, fixed->waste) == 0)
            board_transfer(&trial, fixed->stock, fixed->waste, 1);
        trial.cards[trial.ends[fixed->waste] - 1] = card_set_lowest(left);
        for (int to = 0; to < rules->pile_count; to++)
            if (rules->building && !rules_pile_traits(rules, to)->source &&
                !rules->check(fixed->variant, &trial, move_make(fixed->waste, to, 1)))
                return true;
    }
    return false;
}

/* How badly a card lies on the first `under` cards of a pile: least on a foundation, then in a run,
 * then with nothing in its way or only built on the card beneath, and worst on any other. */
static int fault_of(const Rules *rules, const Board *board, Card card, int pile, int under) {
    if (rules_pile_traits(rules, pile)->finished)
        return -1;
    if (under == 0 || !rules->building)
        return 1;
    Card parent = board_cards(board, pile)[under - 1];
    return (int)(LINK_RUN - building_link(rules->building, board, card, parent));
}

/* What follows the packed board in a state. Tidy tables near the start are tried first. */
typedef struct {
    int8_t depth, faults; /* both since the start */
} Trail;

static Trail trail_of(const Fixed *fixed, const void *state) {
    Trail trail;
    memcpy(&trail, (const uint8_t *)state + fixed->packing.size, sizeof trail);
    return trail;
}

static Trail trail_after(const Rules *rules, const Board *board, Trail trail, Move move) {
    Card card = board_lead(board, move.from, move.count);
    int faults =
        trail.faults + fault_of(rules, board, card, move.to, board_count(board, move.to)) -
        fault_of(rules, board, card, move.from, board_count(board, move.from) - move.count);
    return (Trail){(int8_t)min_int(trail.depth + 1, DEPTH_LIMIT),
                   (int8_t)clamp_int(faults, INT8_MIN, INT8_MAX)};
}

static Board board_of(const Fixed *fixed, const uint8_t *state) {
    Board board;
    board_unpack(&fixed->packing, state, &board);
    memcpy(board.highest, fixed->start->highest, sizeof board.highest);
    return board;
}

static int expand(Search *search, const void *context, const void *state) {
    const Fixed *fixed = context;
    Board board = board_of(fixed, state);
    Move moves[MAX_LEGAL_MOVES];
    int count = play_list(fixed->variant, &board, moves);
    if (find_progress(fixed, &board, moves, count) || waste_card_fits(fixed, &board))
        return 0;
    for (int i = 0; i < count; i++) {
        if (move_is_draw(moves[i]))
            continue;
        Trail trail = trail_after(fixed->variant->rules, &board, trail_of(fixed, state), moves[i]);
        search_offer(search, moves[i], 0, COSTS / 2 + trail.depth + LINK_COST * trail.faults);
    }
    return 1;
}

static void apply(const void *context, void *state, Move move) {
    const Fixed *fixed = context;
    Board board = board_of(fixed, state);
    Trail trail = trail_after(fixed->variant->rules, &board, trail_of(fixed, state), move);
    play_apply(fixed->variant, &board, move);
    board_pack(&fixed->packing, &board, state);
    memcpy((uint8_t *)state + fixed->packing.size, &trail, sizeof trail);
}

/* Winnable if rearranging leads to a table where a move or drawing makes progress. */
static Solution rearrange(const Fixed *fixed, const Budget *budget, uint64_t positions) {
    Budget limited = budget_with_positions(budget, positions);
    SearchGame game = {
        .state_size = fixed->packing.size + sizeof(Trail),
        .key_size = fixed->packing.key_size,
        .stages = 1,
        .costs = COSTS,
        .expand = expand,
        .apply = apply,
    };
    uint8_t start[MAX_STATE_SIZE] = {0};
    board_pack(&fixed->packing, fixed->start, start);
    return search_run(&game, fixed, start, &limited);
}

bool is_stuck(const Variant *variant, const View *view, const Budget *budget) {
    Fixed fixed = fixed_for(variant, view);
    if (board_hides_stock(&view->board, fixed.stock) || rules_won(variant->rules, &view->board) ||
        drawing_brings_progress(&fixed, view->board, NULL))
        return false;
    const Strategy *strategy = strategy_for(variant);
    if (strategy->stuck) {
        Budget limited = budget_with_positions(budget, POSITION_LIMIT);
        return strategy->stuck(variant, view, &limited);
    }
    const Building *building = variant->rules->building;
    bool lifts_any = building && building->lift == LIFT_ANY;
    uint64_t positions = lifts_any ? POSITION_LIMIT_LIFTING_ANY : POSITION_LIMIT;
    return without_line(rearrange(&fixed, budget, positions)).verdict == VERDICT_UNWINNABLE;
}

void stuck_way_out(const Variant *variant, const View *view, const Budget *budget, MoveList *line) {
    Fixed fixed = fixed_for(variant, view);
    if (drawing_brings_progress(&fixed, view->board, line))
        return;
    Solution solution = rearrange(&fixed, budget, POSITION_LIMIT_IN_HINT);
    if (solution.verdict == VERDICT_WINNABLE) {
        Board board = view->board;
        move_list_copy(line, &solution.line);
        play_apply_all(variant, &board, line->items, line->count);
        drawing_brings_progress(&fixed, board, line);
    }
    move_list_free(&solution.line);
}
