/* Takes any progress that is on offer. Otherwise it lists the short lines that end in progress or a
 * draw, guesses the hidden cards many times, and after each line plays the game out. */
#include "solver/general/general.h"

#include "solver/general/packing.h"
#include "solver/plan.h"

enum {
    LONGEST_LINE = 4,
    MAX_LINES = 48,
    STEP_LIMIT = 30000,
    LONGEST_TRIAL = 200,
    WORTH_OF_WIN = 10, /* in cards */
};

typedef struct {
    Move moves[LONGEST_LINE];
    int count;
    Board end; /* before any draw */
    int score;
} Line;

typedef struct {
    Packing packing;
    Rng rng;
    bool stock_unseen; /* only then is a draw worth while for its own sake */
    Line lines[MAX_LINES];
    int line_count;
    int steps; /* moves made in trials */
} Trials;

/* Which column a pile stands in matters only to one who knows the cards that will be dealt. */
static int list_moves(const Trials *trials, const Board *board, Move moves[MAX_LEGAL_MOVES]) {
    int listed = packing_list_moves(&trials->packing, board, moves), count = 0;
    for (int i = 0; i < listed; i++)
        if (!move_shifts_pile(trials->packing.variant->rules, board, moves[i]))
            moves[count++] = moves[i];
    return count;
}

static void keep_line(Trials *trials, const Line *line) {
    for (Line *kept = trials->lines; kept < trials->lines + trials->line_count; kept++) {
        if (board_same_cards(&kept->end, &line->end)) {
            *kept = line->count < kept->count ? *line : *kept;
            return;
        }
    }
    if (trials->line_count < MAX_LINES)
        trials->lines[trials->line_count++] = *line;
}

static void extend_line(Trials *trials, const Line *start) {
    const Variant *variant = trials->packing.variant;
    Move moves[MAX_LEGAL_MOVES];
    for (int i = list_moves(trials, &start->end, moves) - 1; i >= 0; i--) {
        Line line = *start;
        line.moves[line.count++] = moves[i];
        if (move_is_draw(moves[i])) {
            if (trials->stock_unseen)
                keep_line(trials, &line);
            continue;
        }
        play_apply(variant, &line.end, moves[i]);
        if (play_made_progress(variant, &start->end, &line.end))
            keep_line(trials, &line);
        else if (line.count < LONGEST_LINE && trials->line_count < MAX_LINES)
            extend_line(trials, &line);
    }
}

/* The index of the first move that makes progress, or else `count`. */
static int find_progress(const Variant *variant, const Board *board, const Move *moves, int count) {
    int i = 0;
    while (i < count && !play_is_progress(variant, board, moves[i]))
        i++;
    return i;
}

/* Makes progress if it can, or else any other move, and draws last. More is better. */
static int play_out(Trials *trials, Board board, const Line *line, Rng rng) {
    const Variant *variant = trials->packing.variant;
    for (int i = 0; i < line->count; i++)
        play_apply(variant, &board, line->moves[i]);
    for (int step = 0; step < LONGEST_TRIAL; step++) {
        Move moves[MAX_LEGAL_MOVES];
        int count = list_moves(trials, &board, moves);
        trials->steps++;
        if (count == 0)
            break;
        count -= count > 1 && move_is_draw(moves[count - 1]);
        int chosen = count > 1 ? find_progress(variant, &board, moves, count) : 0;
        play_apply(variant, &board, moves[chosen < count ? chosen : rng_below(&rng, count)]);
    }
    return rules_won(variant->rules, &board) ? WORTH_OF_WIN : -play_cards_left(variant, &board);
}

void general_plan(const Variant *variant, const View *view, const Budget *budget, MoveList *line) {
    Trials trials = {packing_for(variant), .rng = plan_rng(view)};
    Move moves[MAX_LEGAL_MOVES];
    int count = list_moves(&trials, &view->board, moves);
    int progress = find_progress(variant, &view->board, moves, count);
    if (progress < count) {
        move_list_add(line, moves[progress]);
        return;
    }
    int stock = rules_find_pile(variant->rules, PILE_STOCK, 0);
    trials.stock_unseen = stock != NO_PILE && board_count(&view->board, stock) > 0 &&
                          board_cards(&view->board, stock)[0] == NO_CARD;
    extend_line(&trials, &(Line){.end = view->board});
    while (trials.line_count > 1 && trials.steps < STEP_LIMIT && !budget_stopped(budget)) {
        Board guess = view_guess(variant, view, &trials.rng);
        for (int i = 0; i < trials.line_count; i++)
            trials.lines[i].score += play_out(&trials, guess, &trials.lines[i], trials.rng);
    }
    const Line *best = trials.lines;
    for (int i = 1; i < trials.line_count; i++)
        if (trials.lines[i].score > best->score)
            best = &trials.lines[i];
    for (int i = 0; i < best->count; i++)
        move_list_add(line, best->moves[i]);
}
