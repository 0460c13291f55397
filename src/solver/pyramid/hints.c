#include "solver/pyramid/pyramid.h"

#include "engine/games/pyramid.h"
#include "engine/play.h"
#include "engine/view.h"
#include "solver/advice.h"
#include "solver/plan.h"
#include "solver/strategy.h"
#include "solver/stuck.h"

enum {
    POSITION_LIMIT = 20000,
    POSITIONS_PER_TRIAL = 60,
    TRIAL_OVERHEAD = 50, /* setting a trial up takes as long as this many positions */
    MERIT_PER_WIN = 8,
};

/* In how many guesses at the stock each move led to a win. */
typedef struct {
    Move moves[MAX_LEGAL_MOVES];
    int wins[MAX_LEGAL_MOVES];
    int count;
    bool endless; /* the passes have no limit */
} Poll;

static bool is_spot(int pile) {
    return pile < PYRAMID_SPOT + PYRAMID_SPOTS;
}

/* The rules list a pair of free cards twice, once from each. */
static void list_moves(const Variant *variant, const View *view, Poll *poll) {
    int listed = play_list(variant, &view->board, poll->moves);
    for (int i = 0; i < listed; i++)
        if (poll->moves[i].from <= poll->moves[i].to ||
            !PYRAMID_RULES.liftable(&view->board, poll->moves[i].to))
            poll->moves[poll->count++] = poll->moves[i];
}

static void take_poll(const Variant *variant, const View *view, Poll *poll, const Budget *budget) {
    Budget trial = budget_with_positions(budget, POSITIONS_PER_TRIAL);
    Rng rng = plan_rng(view);
    for (uint64_t spent = 0; spent < POSITION_LIMIT && !budget_stopped(budget);) {
        Board guess = view_guess(variant, view, &rng);
        for (int i = 0; i < poll->count; i++) {
            Board after = guess;
            play_apply(variant, &after, poll->moves[i]);
            Solution solution = pyramid_solve(variant, &after, &trial);
            poll->wins[i] += solution.verdict == VERDICT_WINNABLE;
            spent += solution.positions + TRIAL_OVERHEAD;
            move_list_free(&solution.line);
        }
    }
}

static Opinion at_first_sight(const View *view, Move move, bool endless) {
    if (move_is_draw(move))
        return (Opinion){board_count(&view->board, PYRAMID_STOCK) ? "brings up another card"
                                                                  : "starts another pass",
                         2};
    if (move.to == PYRAMID_DISCARD)
        return (Opinion){"a King leaves alone", 5};
    if (is_spot(move.from) && is_spot(move.to))
        return (Opinion){"takes two cards off the pyramid", 4};
    if (is_spot(move.from) || is_spot(move.to))
        return (Opinion){"takes a card off the pyramid", 3};
    return (Opinion){"digs into the waste", endless ? 3 : 1};
}

static Opinion rate_move(const void *context, const View *view, Move move) {
    const Poll *poll = context;
    Opinion opinion = at_first_sight(view, move, poll->endless);
    for (int i = 0; i < poll->count; i++)
        if (move_equal(poll->moves[i], move))
            opinion.merit += MERIT_PER_WIN * poll->wins[i];
    return opinion;
}

static bool find_king(const Poll *poll, Move *move) {
    for (int i = 0; i < poll->count; i++) {
        *move = poll->moves[i];
        if (move->to == PYRAMID_DISCARD)
            return true;
    }
    return false;
}

/* For a view that hides nothing. */
static void plan_a_win(const Variant *variant, const View *view, const Budget *budget,
                       MoveList *line) {
    Budget limited = budget_with_positions(budget, POSITION_LIMIT);
    *line = solve(variant, &view->board, &limited).line;
}

/* Every move uses up cards or a part of a pass, so following these always ends. With unlimited
 * passes it costs nothing to see the whole stock first, and after that any pair ranks above a draw.
 */
HintList pyramid_hints(const Variant *variant, const View *view, HintPlan *plan,
                       const Budget *budget) {
    Poll poll = {.endless = variant->passes == 0};
    list_moves(variant, view, &poll);
    bool all_seen = board_count(&view->board, PYRAMID_STOCK) == 0 ||
                    board_cards(&view->board, PYRAMID_STOCK)[0] != NO_CARD;
    Move move;
    if ((all_seen && plan_follow(variant, plan, view, budget, plan_a_win, &move)) ||
        find_king(&poll, &move))
        return advice_list(variant, view, &move, rate_move, &poll);
    if (poll.endless && !all_seen) {
        move = move_draw();
        return advice_list(variant, view, &move, rate_move, &poll);
    }
    if (is_stuck(variant, view, budget))
        return (HintList){0};
    if (!all_seen && poll.count > 1)
        take_poll(variant, view, &poll, budget);
    return advice_list(variant, view, NULL, rate_move, &poll);
}
