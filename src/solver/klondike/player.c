/* What the hints lead up to next, from the cards that have been seen. */
#include "solver/klondike/klondike.h"

#include "base/numbers.h"
#include "engine/autoplay.h"
#include "engine/play.h"
#include "solver/klondike/line.h"
#include "solver/klondike/lookahead.h"
#include "solver/klondike/vote.h"
#include "solver/plan.h"

#include <limits.h>

enum {
    ENDGAME_POSITIONS = 30000,
    MAX_LINES = 24,
    STOCK_GUESSES = 12,

    /* In parts of CERTAIN: what a move saved is worth, and what may be given up to turn a card
     * before the stock has been seen, which takes three times as long at draw 1. */
    PRICE_OF_A_MOVE = 2,
    HASTE_AT_DRAW_1 = 100,
    HASTE_AT_DRAW_3 = 10,
};

/* A board as the player knows it. */
typedef struct {
    Board board; /* the view with its blanks filled in by a guess */
    Setup setup; /* which hides the face-down cards again */
    Position position;
} KnownBoard;

typedef struct {
    const Variant *variant;
    const View *view;
    const Budget *budget;
    Rng rng;
    KnownBoard known; /* no plan depends on its guess */
    Lookahead *lookahead;
} Player;

/* Lines of steps to one goal, cheapest first. */
typedef struct {
    Steps items[MAX_LINES];
    int count;
} Lines;

static const Steps NO_STEPS = {.count = 0};

static bool has_unseen_stock(const View *view) {
    return board_count(&view->board, KLONDIKE_STOCK) > 0 && view->board.recycles == 0;
}

static bool read_board(const Variant *variant, KnownBoard *known) {
    if (!position_of_board(variant, &known->board, &known->setup, &known->position))
        return false;
    position_hide(&known->setup, &known->position);
    return true;
}

static bool guess_board(Player *player, KnownBoard *known) {
    known->board = view_guess(player->variant, player->view, &player->rng);
    return read_board(player->variant, known);
}

/* False if the view is of no possible game, or memory is short. Otherwise free the lookahead. */
static bool sit_down(Player *player, const Variant *variant, const View *view,
                     const Budget *budget) {
    *player = (Player){variant, view, budget, .rng = plan_rng(view)};
    player->lookahead = guess_board(player, &player->known) ? lookahead_new(budget) : NULL;
    return player->lookahead;
}

/* Whether autoplay would send a card back up between a take-back and the progress that it is for.
 * The next plan might take the card back again, for ever. */
static bool autoplay_undoes(const Variant *variant, Board board, const MoveList *line) {
    bool took_back = false;
    CardSet spared = 0; /* as in a game: the cards of the latest take-backs in a row */
    for (int i = 0; i + 1 < line->count && !play_is_progress(variant, &board, line->items[i]);
         i++) {
        Move move = line->items[i], automatic;
        bool takes_back = rules_pile_kind(variant->rules, move.from) == PILE_FOUNDATION;
        spared = takes_back ? spared | card_set_of(board_top(&board, move.from)) : 0;
        took_back |= takes_back;
        play_apply(variant, &board, move);
        if (took_back && autoplay_safe_move(variant, &board, spared, &automatic) &&
            !move_equal(automatic, line->items[i + 1]) &&
            !play_is_progress(variant, &board, automatic))
            return true;
    }
    return false;
}

/* No steps stand for a draw. False, with an empty plan, if the steps will not do. */
static bool write_plan(const Player *player, const Steps *steps, MoveList *plan) {
    plan->count = 0;
    if (steps->count == 0)
        move_list_add(plan, move_draw());
    else if (!line_to_moves(player->variant, &player->known.board, steps, plan) ||
             autoplay_undoes(player->variant, player->known.board, plan))
        plan->count = 0;
    return plan->count > 0;
}

/* Gives a route from `start` without the steps that it can spare, and returns what it costs. */
static int steps_of(const KnownBoard *known, const Routes *routes, const Position *start,
                    const Goal *goal, int route, Steps *steps) {
    routes_steps(routes, &known->setup, start, goal, route, steps);
    TwinMask optional = start->loose | start->home | start->reserve;
    return line_shorten_plan(&known->setup, &known->position, optional, steps);
}

static void list_lines(Player *player, const Goal *goal, Lines *lines) {
    const KnownBoard *known = &player->known;
    Routes *routes = lookahead_spare_routes(player->lookahead);
    routes_find(routes, &known->setup, &known->position, goal, (Breadth){MAX_WAYPOINTS, MAX_LINES});
    lines->count = min_int(routes->count, MAX_LINES);
    int costs[MAX_LINES];
    for (int route = 0; route < lines->count; route++) {
        Steps steps;
        int cost = steps_of(known, routes, &known->position, goal, route, &steps), place = route;
        for (; place > 0 && costs[place - 1] > cost; place--) {
            costs[place] = costs[place - 1];
            lines->items[place] = lines->items[place - 1];
        }
        costs[place] = cost;
        lines->items[place] = steps;
    }
}

/* Anything that cannot be undone: a card turned, a stock card played, a foundation at a new high.
 */
static Goal any_progress(const Player *player, bool may_draw) {
    const KnownBoard *known = &player->known;
    TwinMask never_home = 0;
    for (Suit suit = CLUBS; suit <= SPADES; suit++)
        if (known->board.highest[suit] < KING)
            never_home |=
                mask_suit_from(bit_of_card(card_make(known->board.highest[suit] + 1, suit)));
    return (Goal){position_covering(&known->setup, &known->position),
                  position_stock(&known->position), never_home & ~known->position.home, may_draw};
}

/* With limited passes no line draws, and a single draw competes with them. */
static void plan_by_vote(Player *player, MoveList *plan) {
    Goal goal = any_progress(player, false);
    Lines lines;
    list_lines(player, &goal, &lines);
    Entrant entrants[MAX_LINES + 1];
    int count = 0;
    for (; count < lines.count; count++)
        entrants[count] = (Entrant){&lines.items[count], 0};
    if (play_is_legal(player->variant, &player->view->board, move_draw()))
        entrants[count++] = (Entrant){&NO_STEPS, 0};
    if (goal.turning)
        vote_rank(player->variant, player->view, player->budget, entrants, count);
    for (int i = 0; i < count && !write_plan(player, entrants[i].line, plan); i++)
        continue;
}

/* The chance after some steps, of which only the last may turn a card. */
static int chance_after(Player *player, KnownBoard *known, const Steps *steps, int cards_ahead) {
    Position position = known->position;
    for (int i = 0; i < steps->count; i++)
        position_move(&known->setup, &position, steps->items[i].card, steps->items[i].home);
    position = position_for_search(&known->setup, &position);
    if (!mask_has(position.tops, UNKNOWN_BIT))
        return lookahead_chance(player->lookahead, &known->setup, &position, cards_ahead);
    macro_move_settle(&known->setup, &position, NULL);
    return lookahead_chance_turning(player->lookahead, &known->setup, &position,
                                    steps->items[steps->count - 1].card, cards_ahead);
}

/* Looking through the stock costs nothing but moves. So a card is turned before that only if,
 * however the stock lies, little could be gained by knowing. */
static void plan_first_pass(Player *player, MoveList *plan) {
    Goal goal = {.turning = position_covering(&player->known.setup, &player->known.position)};
    Lines lines = {.count = 0};
    if (goal.turning)
        list_lines(player, &goal, &lines);
    int regrets[MAX_LINES] = {0}, best = 0;
    int allowed = STOCK_GUESSES * (player->variant->draw == 1 ? HASTE_AT_DRAW_1 : HASTE_AT_DRAW_3);
    for (int i = 0; i < STOCK_GUESSES && lines.count > 0 && regrets[best] <= allowed; i++) {
        KnownBoard known;
        guess_board(player, &known);
        int chances[MAX_LINES], knowing = chance_after(player, &known, &NO_STEPS, 0);
        for (int line = 0; line < lines.count; line++) {
            chances[line] = chance_after(player, &known, &lines.items[line], 0);
            knowing = max_int(knowing, chances[line]);
        }
        best = 0;
        for (int line = 0; line < lines.count; line++) {
            regrets[line] += knowing - chances[line];
            best = regrets[line] < regrets[best] ? line : best;
        }
    }
    if (lines.count == 0 || regrets[best] > allowed ||
        !write_plan(player, &lines.items[best], plan))
        write_plan(player, &NO_STEPS, plan);
}

static bool plan_to_turn_a_card(Player *player, MoveList *plan) {
    KnownBoard *known = &player->known;
    Position start = position_for_search(&known->setup, &known->position);
    Goal goal = lookahead_goal(&known->setup, &start);
    const Ranking *ranking =
        lookahead_rank(player->lookahead, &known->setup, &start, MAX_CARDS_AHEAD);
    MoveList moves = {0};
    int best = INT_MIN;
    for (int i = 0; i < ranking->routes.count && (i < ranking->finalists || !plan->count); i++) {
        Steps steps;
        const RatedRoute *rated = &ranking->rated[i];
        if (rated->chance <= best)
            break;
        int cost = steps_of(known, &ranking->routes, &start, &goal, rated->route, &steps);
        if (rated->chance - cost * PRICE_OF_A_MOVE > best && write_plan(player, &steps, &moves)) {
            best = rated->chance - cost * PRICE_OF_A_MOVE;
            move_list_copy(plan, &moves);
        }
    }
    move_list_free(&moves);
    return plan->count > 0;
}

/* The game is probably lost, but the hints go on for as long as anything can be gained. */
static void plan_any_progress(Player *player, MoveList *plan) {
    Goal goal = any_progress(player, true);
    Lines lines;
    list_lines(player, &goal, &lines);
    for (int i = 0; i < lines.count && !write_plan(player, &lines.items[i], plan); i++)
        continue;
}

/* With every card known, the solver is not peeking. */
static bool plan_endgame(const Player *player, MoveList *plan) {
    Budget limited = budget_with_positions(player->budget, ENDGAME_POSITIONS);
    Solution solution = klondike_solve(player->variant, &player->view->board, &limited);
    if (!autoplay_undoes(player->variant, player->known.board, &solution.line))
        move_list_copy(plan, &solution.line);
    move_list_free(&solution.line);
    return plan->count > 0;
}

static void make_plan(Player *player, MoveList *plan) {
    bool face_down = position_face_down(&player->known.position);
    if (!face_down && !has_unseen_stock(player->view) && plan_endgame(player, plan))
        return;
    if (player->variant->passes)
        plan_by_vote(player, plan);
    else if (has_unseen_stock(player->view))
        plan_first_pass(player, plan);
    else if (!face_down || !plan_to_turn_a_card(player, plan))
        plan_any_progress(player, plan);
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

void klondike_plan(const Variant *variant, const View *view, const Budget *budget, MoveList *line) {
    Move move;
    Player player;
    if (autoplay_can_finish(variant, &view->board)
            ? autoplay_finish_move(variant, &view->board, &move)
            : find_needless_card(variant, view, &move)) {
        move_list_add(line, move);
    } else if (sit_down(&player, variant, view, budget)) {
        make_plan(&player, line);
        lookahead_free(player.lookahead);
    }
}

static int chance_after_move(Player *player, KnownBoard known, Move move, int cards_ahead) {
    Steps steps = {.count = 0};
    if (!move_is_draw(move) && board_would_turn_up(&known.board, move.from, move.count)) {
        int card = bit_of_card(board_lead(&known.board, move.from, move.count));
        steps_add(&steps, (Step){(uint8_t)card, move.to < KLONDIKE_COLUMN});
    } else {
        play_apply(player->variant, &known.board, move);
        read_board(player->variant, &known);
    }
    return chance_after(player, &known, &steps, cards_ahead);
}

/* The guesses depend on the view alone, so two estimates of one view differ only by the move. */
int klondike_estimate(const Variant *variant, const View *view, const Move *first, bool thorough,
                      const Budget *budget) {
    Player player;
    if (variant->passes || !sit_down(&player, variant, view, budget))
        return -1;
    int guesses = has_unseen_stock(view) ? 2 * STOCK_GUESSES : 1, total = 0;
    int cards_ahead = !thorough ? 0 : has_unseen_stock(view) ? 1 : MAX_CARDS_AHEAD;
    for (int i = 0; i < guesses; i++) {
        KnownBoard known;
        guess_board(&player, &known);
        total += first ? chance_after_move(&player, known, *first, cards_ahead)
                       : chance_after(&player, &known, &NO_STEPS, cards_ahead);
    }
    lookahead_free(player.lookahead);
    return (total / guesses * 100 + CERTAIN / 2) / CERTAIN;
}
