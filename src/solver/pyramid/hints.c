#include "solver/pyramid/pyramid.h"

#include "engine/games/pyramid.h"
#include "engine/play.h"
#include "engine/view.h"
#include "solver/plan.h"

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
            !rules_liftable(&PYRAMID_RULES, &view->board, poll->moves[i].to))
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

static int merit_at_first_sight(Move move, bool endless) {
    if (move_is_draw(move))
        return 2;
    int from_pyramid = is_spot(move.from) + is_spot(move.to);
    return from_pyramid > 0 ? 2 + from_pyramid : endless ? 3 : 1;
}

static Move best_of(const Poll *poll) {
    int best = 0, most = 0;
    for (int i = 0; i < poll->count; i++) {
        int merit =
            merit_at_first_sight(poll->moves[i], poll->endless) + MERIT_PER_WIN * poll->wins[i];
        if (merit > most) {
            most = merit;
            best = i;
        }
    }
    return poll->moves[best];
}

static bool find_king(const Poll *poll, Move *move) {
    for (int i = 0; i < poll->count; i++) {
        *move = poll->moves[i];
        if (move->to == PYRAMID_DISCARD)
            return true;
    }
    return false;
}

/* With unlimited passes it costs nothing to see the whole stock first. Once it has been seen, a
 * draw is left to the hints' last resort, which knows whether it leads to a pair. */
void pyramid_plan(const Variant *variant, const View *view, const Budget *budget, MoveList *line) {
    Poll poll = {.endless = variant->passes == 0};
    list_moves(variant, view, &poll);
    bool all_seen = board_count(&view->board, PYRAMID_STOCK) == 0 ||
                    board_cards(&view->board, PYRAMID_STOCK)[0] != NO_CARD;
    if (all_seen) {
        Budget limited = budget_with_positions(budget, POSITION_LIMIT);
        Solution solution = pyramid_solve(variant, &view->board, &limited);
        *line = solution.line;
        if (solution.verdict == VERDICT_WINNABLE)
            return;
        line->count = 0;
    }
    Move king;
    if (find_king(&poll, &king)) {
        move_list_add(line, king);
    } else if (poll.endless && !all_seen) {
        move_list_add(line, move_draw());
    } else if (poll.count > 0) {
        if (!all_seen && poll.count > 1)
            take_poll(variant, view, &poll, budget);
        Move best = best_of(&poll);
        if (!all_seen || !move_is_draw(best))
            move_list_add(line, best);
    }
}
