/* Guesses the hidden cards many times, and after each move plays the game out as someone would who
 * cannot see them. */
#include "solver/clearing/clearing.h"

#include "engine/play.h"
#include "solver/clearing/table.h"
#include "solver/plan.h"

enum {
    STEP_LIMIT = 400000,
    STEPS_PER_GUESS = 30, /* guessing takes as long as this many moves */
    GUESSES_BETWEEN_STOP_CHECKS = 64,
    WORTH_OF_WIN = 5, /* in cards cleared */
    LONGEST_PLAN = 6,
    DRAW = MAX_SPOTS, /* in place of a spot */
};

typedef struct {
    ClearingLayout layout;
    int steps; /* moves made so far */
} Trials;

/* Finds the best streak among the cards that are `seen`, and counts what it plays and turns. */
static int best_streak(Trials *trials, ClearingTable table, SpotSet seen, int *first) {
    const ClearingLayout *layout = &trials->layout;
    int best = 0;
    for (SpotSet rest = clearing_playable(layout, table) & seen; rest; rest &= rest - 1) {
        trials->steps++;
        ClearingTable after = clearing_after_play(layout, table, first_spot(rest));
        int next, worth = 1 + best_streak(trials, after, seen, &next);
        for (SpotSet turned = after.uncovered & ~table.uncovered & ~seen; turned;
             turned &= turned - 1)
            worth++;
        if (worth > best) {
            best = worth;
            *first = first_spot(rest);
        }
    }
    return best;
}

/* More is better. */
static int play_out(Trials *trials, ClearingTable table) {
    const ClearingLayout *layout = &trials->layout;
    for (; table.standing; trials->steps++) {
        SpotSet playable = clearing_playable(layout, table);
        if (playable) {
            int spot = first_spot(playable);
            if (playable & (playable - 1))
                best_streak(trials, table, table.uncovered | ~layout->face_down, &spot);
            table = clearing_after_play(layout, table, spot);
        } else if (table.stock > 0) {
            table = clearing_after_draw(layout, table);
        } else {
            return layout->spot_count - __builtin_popcountll(table.standing);
        }
    }
    return layout->spot_count + WORTH_OF_WIN;
}

/* The play whose trial games go best, or else a draw, even if the stock is used up. */
static Move best_move(const Variant *variant, const View *view, const Budget *budget) {
    Trials trials = {0};
    ClearingLayout *layout = &trials.layout;
    clearing_lay_out(layout, variant, &view->board);
    int totals[DRAW + 1] = {0}, best = DRAW;
    SpotSet playable = 0;
    Rng rng = plan_rng(view);
    for (int i = 0; trials.steps < STEP_LIMIT; i++, trials.steps += STEPS_PER_GUESS) {
        Board guess = view_guess(variant, view, &rng);
        ClearingTable table = clearing_read(layout, &guess);
        playable = clearing_playable(layout, table);
        if (!playable || (i % GUESSES_BETWEEN_STOP_CHECKS == 0 && budget_stopped(budget)))
            break;
        for (SpotSet rest = playable; rest; rest &= rest - 1)
            totals[first_spot(rest)] +=
                play_out(&trials, clearing_after_play(layout, table, first_spot(rest)));
        if (table.stock > 0)
            totals[DRAW] += play_out(&trials, clearing_after_draw(layout, table));
    }
    for (int spot = layout->spot_count - 1; spot >= 0; spot--)
        if ((playable >> spot & 1) && totals[spot] >= totals[best])
            best = spot;
    return best == DRAW ? move_draw() : clearing_move(layout, best);
}

/* A plan is a draw, or a streak as far as the first card that it turns. */
void clearing_plan(const Variant *variant, const View *view, const Budget *budget, MoveList *line) {
    View ahead = *view;
    while (line->count < LONGEST_PLAN &&
           board_total_face_down(&ahead.board) == board_total_face_down(&view->board)) {
        Move move = best_move(variant, &ahead, budget);
        if (play_check(variant, &ahead.board, move) || (move_is_draw(move) && line->count > 0))
            break;
        move_list_add(line, move);
        play_apply(variant, &ahead.board, move);
    }
}
