/* The rivals of a move are plans: lines that run up to the first new card, so that a player could
 * carry one out whatever the unseen cards are. Not just any move will do, for one that only marks
 * time keeps every win open, and would make a mistake of each forced gamble. */
#include "solver/review/judge.h"

#include "base/numbers.h"
#include "engine/play.h"
#include "solver/strategy.h"

enum {
    CLEAR_PERCENT = 5, /* the least gain that makes a mistake */

    /* How many standard deviations that gain must be: less if the game's player agrees. */
    DEVIATIONS_ALONE = 3,
    DEVIATIONS_SECONDED = 2,
    LEAST_SHORTFALL = 3, /* points; the player sees nothing wrong with a move that costs less */

    FIRST_LOOK = 60,     /* a move that loses none of this many winnable guesses is sound */
    DEALS_PER_MOVE = 15, /* the proofs of deals that the rivals of one move may cost */
    MAX_PLANS = 20,
    PLANS_FROM_WINS = 10,
};

/* The guesses that could be won before the move, and how each stands after it. */
typedef struct {
    Guesses *guesses;
    Move move;
    int deviations;
    int sample; /* how many guesses there were, winnable or not */
    int count, lost, undecided;
    Board boards[GUESS_COUNT];
    Verdict after[GUESS_COUNT];
} Comparison;

/* A sign test on the guesses in which two moves differ. */
static bool is_clear(const Comparison *comparison, int gained, int dropped) {
    int lead = gained - dropped;
    return lead * 100 >= CLEAR_PERCENT * comparison->sample &&
           lead * lead >= comparison->deviations * comparison->deviations * (gained + dropped);
}

static Verdict verdict_after(const Comparison *comparison, Board board, const Line *plan) {
    for (int i = 0; i < plan->count; i++)
        play_apply(comparison->guesses->variant, &board, plan->moves[i]);
    Solution solution = guesses_solve(comparison->guesses, &board);
    move_list_free(&solution.line);
    return solution.verdict;
}

/* The points by which the plan clearly beats the move, or 0. Every doubt counts for the move. */
static int lead_of(const Comparison *comparison, const Line *plan) {
    bool wins[GUESS_COUNT];
    int gained = 0, missed = 0, dropped = 0;
    for (int i = 0; i < comparison->count; i++) {
        int twin = 0;
        while (!board_same_cards(&comparison->boards[twin], &comparison->boards[i]))
            twin++;
        wins[i] = twin < i
                      ? wins[twin]
                      : verdict_after(comparison, comparison->boards[i], plan) == VERDICT_WINNABLE;
        if (comparison->after[i] == VERDICT_UNWINNABLE)
            *(wins[i] ? &gained : &missed) += 1;
        else
            dropped += !wins[i];
        if (!is_clear(comparison, comparison->lost - missed, dropped))
            return 0;
    }
    return guesses_percent(gained - dropped, comparison->sample);
}

/* Takes the moves, and frees them. */
static Line line_up_to_news(const Variant *variant, Board board, MoveList moves) {
    Line line = {0};
    int unseen = guesses_unseen(variant, &board), length = min_int(moves.count, MAX_LINE_MOVES);
    for (; line.count < length && guesses_unseen(variant, &board) == unseen; line.count++) {
        line.moves[line.count] = moves.items[line.count];
        play_apply(variant, &board, line.moves[line.count]);
    }
    move_list_free(&moves);
    return line;
}

Line judge_winning_line(const Variant *variant, const Board *board, const Budget *budget) {
    Budget tidy = budget_with_positions(budget, strategy_for(variant)->positions_per_deal);
    tidy.rough = false;
    return line_up_to_news(variant, *board, solve(variant, board, &tidy).line);
}

Line judge_hinted_line(const Variant *variant, const Board *board, const Budget *budget) {
    View view = view_of_memory(variant, board);
    Budget tidy = *budget;
    tidy.rough = false;
    MoveList plan = {0};
    strategy_for(variant)->plan(variant, &view, &tidy, &plan);
    return line_up_to_news(variant, *board, plan);
}

static bool same_moves(const Line *a, const Line *b) {
    for (int i = 0; i < a->count && i < b->count; i++)
        if (!move_equal(a->moves[i], b->moves[i]))
            return false;
    return a->count == b->count;
}

/* First what the hints would do, then each other move that shows a card at once, then wins from
 * guesses that the move lost. */
static int list_plans(const Comparison *comparison, Line plans[MAX_PLANS]) {
    const Variant *variant = comparison->guesses->variant;
    Move moves[MAX_LEGAL_MOVES];
    int legal = play_list(variant, &comparison->boards[0], moves), count = 0;
    plans[count++] = judge_hinted_line(variant, comparison->boards, &comparison->guesses->budget);
    for (int i = 0; i < legal && count < MAX_PLANS - PLANS_FROM_WINS; i++) {
        Board board = comparison->boards[0];
        play_apply(variant, &board, moves[i]);
        if (!move_equal(moves[i], comparison->move) &&
            guesses_unseen(variant, &board) < guesses_unseen(variant, &comparison->boards[0]))
            plans[count++] = (Line){{moves[i]}, 1};
    }
    for (int i = 0, end = count + PLANS_FROM_WINS; i < comparison->count && count < end; i++)
        if (comparison->after[i] == VERDICT_UNWINNABLE)
            plans[count++] =
                judge_winning_line(variant, &comparison->boards[i], &comparison->guesses->budget);
    return count;
}

/* Plans that start with a draw go last, since naming a card teaches more. */
static Judgement find_better(const Comparison *comparison) {
    Line plans[MAX_PLANS];
    int count = list_plans(comparison, plans);
    const Guesses *guesses = comparison->guesses;
    int64_t spent = guesses->credit -
                    DEALS_PER_MOVE * (int64_t)strategy_for(guesses->variant)->positions_per_deal;
    for (int draws = 0; draws <= 1; draws++) {
        for (int i = 0; i < count; i++) {
            int first = 0;
            while (!same_moves(&plans[first], &plans[i]))
                first++;
            if (first < i || plans[i].count == 0 || move_is_draw(plans[i].moves[0]) != draws)
                continue;
            if (guesses->credit < spent)
                return (Judgement){0};
            int lead = lead_of(comparison, &plans[i]);
            if (lead > 0)
                return (Judgement){true, lead, plans[i]};
        }
    }
    return (Judgement){.judged = true};
}

/* A solver that sees each guess whole overrates putting off a choice, since it will always choose
 * right. So a game's player, who does not see, has a say where it can judge. */
static bool is_excused(Comparison *comparison) {
    const Variant *variant = comparison->guesses->variant;
    const Budget *budget = &comparison->guesses->budget;
    const Strategy *strategy = strategy_for(variant);
    View view = view_of_memory(variant, comparison->boards);
    int best =
        strategy->estimate ? strategy->estimate(variant, &view, NULL, true, budget) : NO_CHANCE;
    if (best < 0)
        return false;
    comparison->deviations = DEVIATIONS_SECONDED;
    return best - strategy->estimate(variant, &view, &comparison->move, true, budget) <
           LEAST_SHORTFALL;
}

Judgement judge_move(Guesses *guesses, Move move) {
    Comparison comparison = {guesses, move, DEVIATIONS_ALONE, .sample = guesses->counted};
    int winnable[GUESS_COUNT];
    for (int i = 0; i < comparison.sample; i++) {
        if (guesses->items[i].verdict == VERDICT_WINNABLE) {
            winnable[comparison.count] = i;
            comparison.boards[comparison.count++] = guesses->items[i].board;
        }
    }
    guesses_play(guesses, move);
    if (comparison.sample == 0)
        return (Judgement){0};

    for (int i = 0; i < comparison.count; i++) {
        if (i == FIRST_LOOK && comparison.lost + comparison.undecided == 0)
            return (Judgement){.judged = true};
        comparison.after[i] = guesses_decide(guesses, winnable[i]);
        comparison.lost += comparison.after[i] == VERDICT_UNWINNABLE;
        comparison.undecided += comparison.after[i] == VERDICT_UNKNOWN;
        if (guesses_too_vague(comparison.undecided, comparison.sample))
            return (Judgement){0};
    }
    bool suspect = comparison.lost * 100 >= CLEAR_PERCENT * comparison.sample &&
                   !is_excused(&comparison) && is_clear(&comparison, comparison.lost, 0);
    return suspect ? find_better(&comparison) : (Judgement){.judged = true};
}
