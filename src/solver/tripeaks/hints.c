#include "solver/tripeaks/tripeaks.h"

#include "engine/play.h"
#include "solver/plan.h"
#include "solver/tripeaks/table.h"

enum {
    STEP_LIMIT = 400000,
    STEPS_PER_GUESS = 30, /* guessing takes as long as this many moves */
    GUESSES_BETWEEN_STOP_CHECKS = 64,
    WORTH_OF_WIN = 5, /* in cards cleared */
};

/* How well the trial games went after playing each spot, and last after a draw. */
typedef struct {
    PeaksLayout layout;
    PeaksTable table;
    int steps; /* moves made so far */
    int totals[TRIPEAKS_SPOTS + 1];
} Trials;

static int slot_of(Move move) {
    return move_is_draw(move) ? TRIPEAKS_SPOTS : move.from - TRIPEAKS_SPOT;
}

/* Finds the best streak among the cards that are `seen`, and counts what it plays and turns. */
static int best_streak(Trials *trials, PeaksTable table, SpotSet seen, Move *first) {
    const PeaksLayout *layout = &trials->layout;
    int best = 0;
    for (SpotSet rest = peaks_playable(layout, table) & seen; rest; rest &= rest - 1) {
        trials->steps++;
        Move move = peaks_first_move(rest), next;
        PeaksTable after = peaks_after(layout, table, move);
        int worth = 1 + __builtin_popcount(after.uncovered & ~table.uncovered) +
                    best_streak(trials, after, seen, &next);
        if (worth > best) {
            best = worth;
            *first = move;
        }
    }
    return best;
}

/* Plays to the end as someone would who cannot see the hidden cards. More is better. */
static int play_out(Trials *trials, PeaksTable table) {
    const PeaksLayout *layout = &trials->layout;
    for (; table.standing; trials->steps++) {
        Move move = move_draw();
        SpotSet playable = peaks_playable(layout, table);
        if (playable & (playable - 1))
            best_streak(trials, table, table.uncovered, &move);
        else if (playable)
            move = peaks_first_move(playable);
        else if (table.stock == 0)
            return TRIPEAKS_SPOTS - __builtin_popcount(table.standing);
        table = peaks_after(layout, table, move);
    }
    return TRIPEAKS_SPOTS + WORTH_OF_WIN;
}

static void try_move(Trials *trials, Move move) {
    trials->totals[slot_of(move)] +=
        play_out(trials, peaks_after(&trials->layout, trials->table, move));
}

/* Every move uses up a card, so a plan is one move. */
void tripeaks_plan(const Variant *variant, const View *view, const Budget *budget, MoveList *line) {
    Trials trials = {0};
    peaks_lay_out(&trials.layout);
    Rng rng = plan_rng(view);
    for (int i = 0; trials.steps < STEP_LIMIT; i++, trials.steps += STEPS_PER_GUESS) {
        Board guess = view_guess(variant, view, &rng);
        trials.table = peaks_read(&trials.layout, &guess);
        SpotSet playable = peaks_playable(&trials.layout, trials.table);
        if (!playable || (i % GUESSES_BETWEEN_STOP_CHECKS == 0 && budget_stopped(budget)))
            break;
        for (; playable; playable &= playable - 1)
            try_move(&trials, peaks_first_move(playable));
        if (trials.table.stock > 0)
            try_move(&trials, move_draw());
    }
    Move moves[MAX_LEGAL_MOVES];
    int count = play_list(variant, &view->board, moves), best = 0;
    for (int i = 1; i < count; i++)
        if (trials.totals[slot_of(moves[i])] > trials.totals[slot_of(moves[best])])
            best = i;
    if (count > 0)
        move_list_add(line, moves[best]);
}
