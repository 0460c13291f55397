/* The rivals of a move are plans: lines that run up to the first new card, so that a player could
 * carry one out whatever the unseen cards are. Not just any move will do, for one that only marks
 * time keeps every win open, and would make a mistake of each forced gamble. */
#include "solver/review/judge.h"

#include "engine/play.h"
#include "solver/strategy.h"

enum {
    CLEAR_PERCENT = 5, /* the least gain that makes a mistake */
    DEVIATIONS = 3,    /* and how far it must stand above the noise */
    FIRST_LOOK = 60,   /* a move that loses none of this many winnable guesses is sound */
    MAX_PLANS = 20,
    PLANS_FROM_WINS = 10,
};

/* The guesses that could be won before the move, and how each stands after it. */
typedef struct {
    const Variant *variant;
    Budget budget;
    Move move;
    int sample; /* how many guesses there were, winnable or not */
    int count, lost, undecided;
    Board boards[GUESS_COUNT];
    Verdict after[GUESS_COUNT];
} Trial;

/* A sign test on the guesses in which two moves differ. */
static bool is_clear(int gained, int dropped, int sample) {
    int lead = gained - dropped;
    return lead * 100 >= CLEAR_PERCENT * sample &&
           lead * lead >= DEVIATIONS * DEVIATIONS * (gained + dropped);
}

static Verdict verdict_after(const Trial *trial, Board board, const MoveList *plan) {
    for (int i = 0; i < plan->count; i++)
        play_apply(trial->variant, &board, plan->items[i]);
    Solution solution = solve(trial->variant, &board, &trial->budget);
    move_list_free(&solution.line);
    return solution.verdict;
}

/* Every doubt counts in favour of the move that was played. */
static bool plan_is_better(const Trial *trial, const MoveList *plan, BetterMove *better) {
    bool wins[GUESS_COUNT];
    int gained = 0, missed = 0, dropped = 0;
    for (int i = 0; i < trial->count; i++) {
        int twin = 0;
        while (!board_same_cards(&trial->boards[twin], &trial->boards[i]))
            twin++;
        wins[i] = twin < i ? wins[twin]
                           : verdict_after(trial, trial->boards[i], plan) == VERDICT_WINNABLE;
        if (trial->after[i] == VERDICT_UNWINNABLE)
            *(wins[i] ? &gained : &missed) += 1;
        else
            dropped += !wins[i];
        if (!is_clear(trial->lost - missed, dropped, trial->sample))
            return false;
    }
    *better = (BetterMove){
        plan->items[0], guesses_percent(trial->count - missed - dropped, trial->sample),
        guesses_percent(trial->count - trial->lost - trial->undecided, trial->sample)};
    return true;
}

/* A tidy win from `board`, cut after the first move that shows a new card. May be empty. */
static MoveList plan_from_win(const Trial *trial, Board board) {
    Budget budget =
        budget_with_positions(&trial->budget, strategy_for(trial->variant)->positions_per_deal);
    budget.rough = false;
    MoveList line = solve(trial->variant, &board, &budget).line;
    int unseen = guesses_unseen(trial->variant, &board), length = 0;
    while (length < line.count && guesses_unseen(trial->variant, &board) == unseen)
        play_apply(trial->variant, &board, line.items[length++]);
    line.count = length;
    return line;
}

static bool same_moves(const MoveList *a, const MoveList *b) {
    for (int i = 0; i < a->count && i < b->count; i++)
        if (!move_equal(a->items[i], b->items[i]))
            return false;
    return a->count == b->count;
}

/* First each other move that shows a card at once, then wins from guesses that the move lost. */
static int list_plans(const Trial *trial, MoveList plans[MAX_PLANS]) {
    const Variant *variant = trial->variant;
    Move moves[MAX_LEGAL_MOVES];
    int legal = play_list(variant, &trial->boards[0], moves), count = 0;
    for (int i = 0; i < legal && count < MAX_PLANS - PLANS_FROM_WINS; i++) {
        Board board = trial->boards[0];
        play_apply(variant, &board, moves[i]);
        if (!move_equal(moves[i], trial->move) &&
            guesses_unseen(variant, &board) < guesses_unseen(variant, &trial->boards[0]))
            move_list_add(&plans[count++], moves[i]);
    }
    for (int i = 0, end = count + PLANS_FROM_WINS; i < trial->count && count < end; i++)
        if (trial->after[i] == VERDICT_UNWINNABLE)
            plans[count++] = plan_from_win(trial, trial->boards[i]);
    return count;
}

/* Plans that start with a draw go last, since naming a card teaches more. */
static bool find_better(const Trial *trial, BetterMove *better) {
    MoveList plans[MAX_PLANS] = {0};
    int count = list_plans(trial, plans);
    bool found = false;
    for (int draws = 0; draws <= 1; draws++) {
        for (int i = 0; i < count && !found; i++) {
            int first = 0;
            while (!same_moves(&plans[first], &plans[i]))
                first++;
            found = first == i && plans[i].count > 0 && move_is_draw(plans[i].items[0]) == draws &&
                    plan_is_better(trial, &plans[i], better);
        }
    }
    for (int i = 0; i < count; i++)
        move_list_free(&plans[i]);
    return found;
}

ReviewStep judge_move(Guesses *guesses, Move move) {
    Trial trial = {guesses->variant, guesses->budget, move, .sample = guesses->counted};
    int winnable[GUESS_COUNT];
    for (int i = 0; i < trial.sample; i++) {
        if (guesses->items[i].verdict == VERDICT_WINNABLE) {
            winnable[trial.count] = i;
            trial.boards[trial.count++] = guesses->items[i].board;
        }
    }
    guesses_play(guesses, move);
    if (trial.sample == 0)
        return (ReviewStep){0};

    for (int i = 0; i < trial.count; i++) {
        if (i == FIRST_LOOK && trial.lost + trial.undecided == 0)
            return (ReviewStep){.judged = true};
        trial.after[i] = guesses_decide(guesses, winnable[i]);
        trial.lost += trial.after[i] == VERDICT_UNWINNABLE;
        trial.undecided += trial.after[i] == VERDICT_UNKNOWN;
        if (guesses_too_vague(trial.undecided, trial.sample))
            return (ReviewStep){0};
    }
    ReviewStep step = {.judged = true};
    if (is_clear(trial.lost, 0, trial.sample) && find_better(&trial, &step.better))
        step.mark = MARK_MISTAKE;
    return step;
}
