#include "solver/klondike/planner.h"

#include "engine/autoplay.h"
#include "engine/play.h"
#include "engine/view.h"
#include "solver/klondike/candidates.h"
#include "solver/klondike/klondike.h"
#include "solver/klondike/polish.h"
#include "solver/klondike/vote.h"
#include "solver/plan.h"
#include "solver/strategy.h"

enum { ENDGAME_POSITIONS = 30000 };

/* Percentages off a score. A search that sees every card underrates keeping a stock card in hand,
 * and never needs the news that turning a card brings. */
enum { HANDICAP_PER_STOCK_CARD = 4, HANDICAP_OF_A_DRAW = 1, HANDICAP_OF_A_VEGAS_DRAW = 20 };

typedef struct {
    const Variant *variant;
    const View *view;
    const Budget *budget;
    Board board; /* the view with its blanks filled in; no plan depends on how */
    Setup setup;
    Position position;
} Planner;

static bool has_unseen_stock(const View *view) {
    return board_count(&view->board, KLONDIKE_STOCK) > 0 && view->board.recycles == 0;
}

static bool is_progress(const Board *board, Move move) {
    bool turns = move.from >= KLONDIKE_COLUMN && board->face_down[move.from] > 0 &&
                 move.count == board_face_up(board, move.from);
    int suit = move.to - KLONDIKE_FOUNDATION;
    return turns || move.from == KLONDIKE_WASTE ||
           (suit >= 0 && suit < SUIT_COUNT && board_count(board, move.to) == board->highest[suit]);
}

/* Whether autoplay would send a card back up between a take-back and the progress that it is for.
 * The next plan might take the card back again, for ever. */
static bool autoplay_undoes(const Variant *variant, Board board, const MoveList *line) {
    bool took_back = false;
    CardSet spared = 0; /* as in a game: the cards of the latest take-backs in a row */
    for (int i = 0; i + 1 < line->count && !is_progress(&board, line->items[i]); i++) {
        Move move = line->items[i], automatic;
        bool takes_back = rules_pile_kind(variant->rules, move.from) == PILE_FOUNDATION;
        spared = takes_back ? spared | card_set_of(board_top(&board, move.from)) : 0;
        took_back |= takes_back;
        play_apply(variant, &board, move);
        if (took_back && autoplay_safe_move(variant, &board, spared, &automatic) &&
            !move_equal(automatic, line->items[i + 1]) && !is_progress(&board, automatic))
            return true;
    }
    return false;
}

static bool write_out(const Planner *planner, const Steps *steps, MoveList *line) {
    line->count = 0;
    if (steps->count == 0)
        move_list_add(line, move_draw());
    else if (!steps_to_moves(planner->variant, &planner->board, steps, line) ||
             autoplay_undoes(planner->variant, planner->board, line))
        line->count = 0;
    return line->count > 0;
}

static int handicap_of(const Planner *planner, const Steps *line) {
    TwinMask moved = 0;
    for (int i = 0; i < line->count; i++)
        moved |= mask_only(line->items[i].card);
    return HANDICAP_PER_STOCK_CARD * mask_count(moved & position_stock(&planner->position));
}

/* Polishes the lines and lists them, cheapest first. */
static int list_entrants(const Planner *planner, const Position *start, Candidates *candidates,
                         Entrant *entrants) {
    TwinMask optional = start->loose | start->home | start->reserve;
    int costs[MAX_CANDIDATES];
    for (int i = 0; i < candidates->count; i++) {
        int cost =
            polish_plan(&planner->setup, &planner->position, optional, &candidates->lines[i]);
        int place = i;
        for (; place > 0 && costs[place - 1] > cost; place--) {
            costs[place] = costs[place - 1];
            entrants[place] = entrants[place - 1];
        }
        costs[place] = cost;
        entrants[place] =
            (Entrant){&candidates->lines[i], handicap_of(planner, &candidates->lines[i]), 0};
    }
    return candidates->count;
}

/* Where `aim` does not allow drawing, a single draw competes with the lines. */
static bool plan_for(const Planner *planner, const Position *start, Aim aim, MoveList *line) {
    static const Steps DRAW = {.count = 0};
    Candidates candidates;
    Entrant entrants[MAX_CANDIDATES + 1];
    candidates_find(&planner->setup, start, &aim, planner->budget->memory, &candidates);
    int count = list_entrants(planner, start, &candidates, entrants);
    if (!aim.may_draw && !play_check(planner->variant, &planner->view->board, move_draw()))
        entrants[count++] = (Entrant){
            &DRAW, planner->variant->passes ? HANDICAP_OF_A_VEGAS_DRAW : HANDICAP_OF_A_DRAW, 0};
    if (aim.turning)
        vote_rank(planner->variant, planner->view, planner->budget, entrants, count);
    for (int i = 0; i < count; i++)
        if (write_out(planner, entrants[i].line, line))
            return true;
    return false;
}

/* With every card known, the solver is not peeking. */
static bool plan_endgame(const Planner *planner, MoveList *line) {
    Budget limited = budget_with_positions(planner->budget, ENDGAME_POSITIONS);
    Solution solution = klondike_solve(planner->variant, &planner->view->board, &limited);
    if (!autoplay_undoes(planner->variant, planner->board, &solution.line))
        move_list_copy(line, &solution.line);
    move_list_free(&solution.line);
    return line->count > 0;
}

static TwinMask cards_covering_others(const Planner *planner) {
    TwinMask covering = 0;
    for (TwinMask tops = planner->position.tops; tops;) {
        int card = mask_take_lowest(&tops);
        covering |= planner->setup.depth[card] ? mask_only(card) : 0;
    }
    return covering;
}

static TwinMask cards_never_home(const View *view) {
    TwinMask never = 0;
    for (Suit suit = CLUBS; suit <= SPADES; suit++)
        if (view->board.highest[suit] < KING)
            never |= mask_suit_from(bit_of_card(card_make(view->board.highest[suit] + 1, suit)));
    return never;
}

void planner_line(const Variant *variant, const View *view, const Budget *budget, MoveList *line) {
    Rng rng = plan_rng(view);
    Planner planner = {variant, view, budget, .board = view_guess(variant, view, &rng)};
    if (!position_of_board(variant, &planner.board, &planner.setup, &planner.position))
        return;
    const Position *position = &planner.position;
    TwinMask covering = cards_covering_others(&planner);
    if (!covering && !has_unseen_stock(view) && plan_endgame(&planner, line))
        return;

    Aim progress = {.turning = covering,
                    .played = position_stock(position),
                    .raised = cards_never_home(view) & ~position->home};
    if (variant->passes) {
        plan_for(&planner, position, progress, line);
    } else if (has_unseen_stock(view)) {
        plan_for(&planner, position, (Aim){.turning = covering}, line);
    } else {
        Position start = position_for_search(&planner.setup, position);
        progress.may_draw = true;
        if (!covering ||
            !plan_for(&planner, &start, (Aim){.turning = covering, .may_draw = true}, line))
            plan_for(&planner, position, progress, line);
    }
}
