/* Klondike's model, for a stock that has been seen and comes round for ever. It searches breadth
 * first with the prover's macro moves, and its goals are the routes that end by turning a card. */
#include "play/models.h"

#include "base/memory.h"
#include "play/klondike/facts.h"
#include "prove/klondike/line.h"
#include "prove/klondike/macro_move.h"

#include <stdlib.h>

enum { LONGEST_ROUTE = 64, POSITIONS_PER_ROUTE = 5 };

/* A macro move that the search has been offered. Its Move holds the index. */
typedef struct {
    MacroMove macro_move;
    TwinMask
        at_hand[2]; /* the cards that one move could have turned in its place: to the table, home */
} Offer;

typedef struct {
    Turn *turn;
    Board board; /* the view, with its blanks filled in by a guess that no route depends on */
    Setup setup; /* which hides them again */
    Position position, start; /* as on the board, and as the search has it */
    Offer *offers;
    int offer_count, routes;
} Router;

typedef struct {
    uint64_t key;
    Slots reach; /* the talon cards that may be played next; part of the key */
    int offer;   /* that led here, or -1 */
    int depth;
    Position position;
} Waypoint;

static int index_of(Move move) {
    return move.from << 16 | move.to << 8 | move.count;
}

static bool has_turned(const Position *position) {
    return mask_has(position->tops, UNKNOWN_BIT);
}

static void weigh(const Search *search, Router *router, const Position *position, int left) {
    Facts facts;
    klondike_facts(&router->setup, position, left, &facts);
    turn_offer(router->turn, search, &facts, WAY_OF_ITS_OWN, turn_judge(router->turn, &facts, 0));
}

static void offer(Search *search, Router *router, Offer offer, int depth) {
    int index = router->offer_count++;
    if ((index & (index - 1)) == 0)
        router->offers = memory_resize(router->offers, 2 * (size_t)index + 1, sizeof offer);
    router->offers[index] = offer;
    search_offer(search, move_make(index >> 16, index >> 8, index), 0, depth);
}

/* A route that could have turned its card a move sooner is left out, since the player would then
 * know more. The search ends when it has enough routes. */
static int expand(Search *search, const void *context, const void *state) {
    Router *router = (Router *)context;
    const Waypoint *here = state;
    Offer last = here->offer < 0 ? (Offer){0} : router->offers[here->offer], next = {0};
    if (has_turned(&here->position)) {
        weigh(search, router, &here->position, last.macro_move.step.card);
        return (uint64_t)++router->routes * POSITIONS_PER_ROUTE < router->turn->budget.positions;
    }
    MacroMove moves[MAX_MACRO_MOVES];
    int count = 1;
    if (!macro_move_forced(&router->setup, &here->position, moves))
        count = macro_move_list(&router->setup, &here->position, here->reach, moves);
    TwinMask covering = position_covering(&router->setup, &here->position);
    for (const MacroMove *move = moves; move < moves + count; move++)
        next.at_hand[move->step.home] |= move->support ? 0 : mask_only(move->step.card) & covering;
    while (count-- > 0) {
        next.macro_move = moves[count];
        if (!mask_has(last.at_hand[moves[count].step.home], moves[count].step.card))
            offer(search, router, next, here->depth);
    }
    return 1;
}

static Waypoint waypoint_at(const Setup *setup, const Position *position, int offer, int depth) {
    Slots reach = position_reach_now(setup, position) | position_reach_later(setup, position);
    return (Waypoint){position->key, reach, offer, depth, *position};
}

static void apply(const void *context, void *state, Move move) {
    const Router *router = context;
    Waypoint *here = state;
    macro_move_make(&router->setup, &here->position, &router->offers[index_of(move)].macro_move,
                    NULL);
    *here = waypoint_at(&router->setup, &here->position, index_of(move), here->depth + 1);
}

/* Turns a route into moves, up to the one that turns the card and without needless ones. */
static void write_line(const Router *router, MoveList *line) {
    Steps steps = {.count = 0};
    Position position = router->start;
    macro_move_settle(&router->setup, &position, &steps);
    for (int i = 0; i < line->count; i++)
        macro_move_make(&router->setup, &position,
                        &router->offers[index_of(line->items[i])].macro_move, &steps);
    position = router->start;
    for (steps.count = 0; !has_turned(&position); steps.count++)
        position_move(&router->setup, &position, steps.items[steps.count].card,
                      steps.items[steps.count].home);
    TwinMask optional = router->start.loose | router->start.home | router->start.reserve;
    line_shorten_plan(&router->setup, &router->position, optional, &steps);
    line->count = 0;
    if (!line_to_moves(router->turn->variant, &router->board, &steps, line))
        line->count = 0;
}

static void explore(Turn *turn) {
    static const SearchGame GAME = {
        .state_size = sizeof(Waypoint),
        .key_size = offsetof(Waypoint, offer),
        .stages = 1,
        .costs = LONGEST_ROUTE,
        .expand = expand,
        .apply = apply,
    };
    Router router = {turn, .board = view_guess(turn->variant, turn->view, &(Rng){0})};
    if (!position_of_board(turn->variant, &router.board, &router.setup, &router.position))
        return;
    position_hide(&router.setup, &router.position);
    Position position = router.start = position_for_search(&router.setup, &router.position);
    int left = turn->first
                   ? bit_of_card(board_lead(&router.board, turn->first->from, turn->first->count))
                   : NO_BIT;
    if (turn->first)
        position_move(&router.setup, &position, left, turn->first->to < KLONDIKE_COLUMN);
    macro_move_settle(&router.setup, &position, NULL);
    if (turn->first) {
        weigh(NULL, &router, &position, left);
        return;
    }
    Waypoint start = waypoint_at(&router.setup, &position, -1, 0);
    turn_search(turn, &GAME, &router, &start);
    for (int i = 0; i < turn->count; i++)
        write_line(&router, &turn->prospects[i].line);
    free(router.offers);
}

const Model KLONDIKE_MODEL = {
    &KLONDIKE_SHAPE, explore, {150, 200, 600, 2000}, .rivals = MAX_PROSPECTS, .look_ahead = 60000};
