/* Guesses the hidden cards many times, and after each move plays the game out as someone would who
 * cannot see the stock. Every move uses up a card, so a plan is one move. */
#include "solver/general/clearing.h"

#include "engine/play.h"
#include "solver/plan.h"

enum {
    STEP_LIMIT = 30000,
    GUESS_LIMIT = 1000,
    GUESSES_BETWEEN_STOP_CHECKS = 16,
    WORTH_OF_WIN = 8, /* in cards played */
};

typedef struct {
    const Variant *variant;
    int waste;
    int steps;             /* positions looked at so far */
    int totals[MAX_PILES]; /* how well the trials went after a move from each pile */
} Trials;

static bool fits(const Trials *trials, const Board *board, int pile) {
    const Rules *rules = trials->variant->rules;
    return rules->liftable(board, pile) &&
           !rules->check(trials->variant, board, move_make(pile, trials->waste, 1));
}

/* Plays the most cards that can be played without a draw, and says how many that is. */
static int play_longest_streak(Trials *trials, Board *board) {
    const Board start = *board;
    int longest = 0;
    trials->steps++;
    for (int pile = 0; pile < trials->variant->rules->pile_count; pile++) {
        if (!fits(trials, &start, pile))
            continue;
        Board after = start;
        play_apply(trials->variant, &after, move_make(pile, trials->waste, 1));
        int length = 1 + play_longest_streak(trials, &after);
        if (length > longest) {
            longest = length;
            *board = after;
        }
    }
    return longest;
}

/* More is better. */
static int play_out(Trials *trials, Board board, Move first) {
    int played = !move_is_draw(first);
    for (Move move = first; !play_check(trials->variant, &board, move); move = move_draw()) {
        play_apply(trials->variant, &board, move);
        played += play_longest_streak(trials, &board);
    }
    return played + (trials->variant->rules->won(&board) ? WORTH_OF_WIN : 0);
}

/* No card is played from the waste, so that is where draws are counted. */
static int slot_of(const Trials *trials, Move move) {
    return move_is_draw(move) ? trials->waste : move.from;
}

void clearing_plan(const Variant *variant, const View *view, const Budget *budget, MoveList *line) {
    Trials trials = {.variant = variant, .waste = play_home_pile(variant->rules)};
    Move moves[MAX_LEGAL_MOVES];
    int count = play_list(variant, &view->board, moves);
    Rng rng = plan_rng(view);
    for (int guesses = 0; count > 1 && guesses < GUESS_LIMIT && trials.steps < STEP_LIMIT;
         guesses++) {
        if (guesses % GUESSES_BETWEEN_STOP_CHECKS == 0 && budget_stopped(budget))
            break;
        Board guess = view_guess(variant, view, &rng);
        for (int i = 0; i < count; i++)
            trials.totals[slot_of(&trials, moves[i])] += play_out(&trials, guess, moves[i]);
    }
    int best = 0;
    for (int i = 1; i < count; i++)
        if (trials.totals[slot_of(&trials, moves[i])] >
            trials.totals[slot_of(&trials, moves[best])])
            best = i;
    if (count > 0)
        move_list_add(line, moves[best]);
}
