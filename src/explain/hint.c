#include "explain/hint.h"

#include "engine/autoplay.h"
#include "engine/play.h"
#include "play/player.h"
#include "prove/stuck.h"
#include "prove/tidy.h"

/* How good a move looks without a plan; 0 if it is not worth a mention. */
static int merit_of(const Variant *variant, const View *view, Move move) {
    if (move_is_draw(move))
        return 1;
    GainKind own = gain_of(variant, &view->board, &view->board, move).kind;
    GainKind opened = gain_opened(variant, &view->board, move).kind;
    return 2 * ((int)own * (GAIN_WIN + 1) + (int)opened);
}

static void add_alternatives(const Variant *variant, const View *view, HintList *list) {
    Move moves[MAX_LEGAL_MOVES];
    int merits[MAX_LEGAL_MOVES] = {0};
    int legal = play_list(variant, &view->board, moves);
    for (int i = 0; i < legal; i++)
        merits[i] = merit_of(variant, view, moves[i]);
    while (list->count < MAX_HINTS) {
        int best = 0;
        for (int i = 0; i < legal; i++) {
            if (moves_are_alike(variant->rules, &view->board, moves[i],
                                list->items[list->count - 1].move))
                merits[i] = 0;
            if (merits[i] > merits[best])
                best = i;
        }
        if (merits[best] == 0)
            break;
        Reason reason = reason_find(variant, view, &moves[best], 1);
        if (reason.purpose != PURPOSE_NONE)
            reason.passed = (PassedOver){
                .objection = OBJECTION_NONE}; /* the coach prefers another move itself */
        list->items[list->count++] = (Hint){moves[best], .reason = reason};
    }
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

static bool next_move(const Variant *variant, const View *view, HintPlan *plan,
                      const Budget *budget, Move *move) {
    if (plan_next(variant, plan, view, move))
        return true;
    Player player = player_open(variant, budget);
    MoveList line = player_choose(&player, view, NULL, EFFORT_FULL).line;
    player_close(&player);
    Board guess = view_guess(variant, view, &(Rng){0});
    tidy_line(variant, &guess, &line);
    if (autoplay_undoes(variant, guess, &line))
        line.count = 0;
    if (line.count == 0)
        stuck_way_out(variant, view, budget, &line);
    plan_set(plan, view, line.items, line.count);
    move_list_free(&line);
    return plan_next(variant, plan, view, move);
}

HintList hint_find(const Variant *variant, const View *view, HintPlan *plan, const Budget *budget) {
    HintList hints = {0};
    Move move;
    if (!rules_won(variant->rules, &view->board) && next_move(variant, view, plan, budget, &move)) {
        hints.items[hints.count++] =
            (Hint){move, .reason = reason_find(variant, view, plan->moves, plan->count)};
        add_alternatives(variant, view, &hints);
    }
    /* A plan that was made in a hurry is not worth keeping to. */
    if (budget_stopped(budget))
        plan->count = 0;
    return hints;
}
