#include "solver/games/tripeaks.h"

#include "engine/view.h"
#include "solver/advice.h"
#include "solver/games/tripeaks_table.h"
#include "solver/plan.h"

enum {
    GUESSES = 2000,
    WORTH_CARD = 4,
    WORTH_TURN = 2,
    WORTH_ROW = 1,
    WORTH_WIN = 10,
};

/* How well the trial games went after playing each spot, and last after a draw. */
typedef struct {
    PeaksLayout layout;
    PeaksTable table;
    int totals[TRIPEAKS_SPOTS + 1];
} Trials;

static int slot_of(Move move) {
    return move_is_draw(move) ? TRIPEAKS_SPOTS : move.from - TRIPEAKS_SPOT;
}

/* Finds the best streak among the cards that are `seen`, and returns its worth. */
static int best_streak(const PeaksLayout *layout, PeaksTable table, SpotSet seen, Move *first) {
    int best = 0;
    for (SpotSet rest = peaks_playable(layout, table) & seen; rest; rest &= rest - 1) {
        Move move = peaks_first_move(rest), next;
        PeaksTable after = peaks_after(layout, table, move);
        int worth = WORTH_CARD +
                    WORTH_TURN * __builtin_popcount(after.uncovered & ~table.uncovered) +
                    WORTH_ROW * TRIPEAKS_RULES.piles[move.from].row +
                    best_streak(layout, after, seen, &next);
        if (worth > best) {
            best = worth;
            *first = move;
        }
    }
    return best;
}

/* Plays to the end as someone would who cannot see the hidden cards. More is better. */
static int play_out(const PeaksLayout *layout, PeaksTable table) {
    while (table.standing) {
        Move move = move_draw();
        SpotSet playable = peaks_playable(layout, table);
        if (playable & (playable - 1))
            best_streak(layout, table, table.uncovered, &move);
        else if (playable)
            move = peaks_first_move(playable);
        else if (table.stock == 0)
            return TRIPEAKS_SPOTS - __builtin_popcount(table.standing);
        table = peaks_after(layout, table, move);
    }
    return TRIPEAKS_SPOTS + WORTH_WIN;
}

static void try_move(Trials *trials, Move move) {
    trials->totals[slot_of(move)] +=
        play_out(&trials->layout, peaks_after(&trials->layout, trials->table, move));
}

static Opinion judge(const void *context, const Board *view, Move move) {
    (void)view;
    const Trials *trials = context;
    const PeaksLayout *layout = &trials->layout;
    int merit = 1 + trials->totals[slot_of(move)];
    if (move_is_draw(move))
        return (Opinion){peaks_playable(layout, trials->table) ? "saves cards for a longer streak"
                                                               : "nothing fits the waste",
                         merit};
    PeaksTable after = peaks_after(layout, trials->table, move);
    const char *why = TRIPEAKS_RULES.piles[move.from].row == 0     ? "clears a peak"
                      : after.uncovered & ~trials->table.uncovered ? "turns over a card"
                      : peaks_playable(layout, after)              ? "keeps the streak going"
                                                                   : "fits the waste";
    return (Opinion){why, merit};
}

/* Every move uses up a card, so there is no need for a plan. */
HintList tripeaks_hints(const Variant *variant, const Board *view, HintPlan *plan,
                        const Budget *budget) {
    (void)plan;
    Trials trials = {0};
    peaks_lay_out(&trials.layout);
    Rng rng = plan_rng(view);
    for (int i = 0; i < GUESSES; i++) {
        Board guess = view_guess(variant, view, &rng);
        trials.table = peaks_read(&trials.layout, &guess);
        SpotSet playable = peaks_playable(&trials.layout, trials.table);
        if (!playable || (i % 256 == 0 && budget_stopped(budget)))
            break;
        for (; playable; playable &= playable - 1)
            try_move(&trials, peaks_first_move(playable));
        if (trials.table.stock > 0)
            try_move(&trials, move_draw());
    }
    return advice_list(variant, view, NULL, judge, &trials);
}
