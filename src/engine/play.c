#include "engine/play.h"

#include "base/language.h"
#include "base/memory.h"

#include <assert.h>
#include <string.h>

/* Why face-up cards cannot be lifted, when `liftable` of them could be. */
static const char *why_unliftable(const Rules *rules, int pile, int liftable) {
    const PileTraits *traits = rules_pile_traits(rules, pile);
    if (rules_pile_kind(rules, pile) == PILE_SPOT)
        return N_("that card is covered");
    if (!traits->tableau && liftable > 0)
        return N_("only the top card can move");
    if (traits->finished || rules_count_piles(rules, PILE_COLUMN) == 0)
        return N_("those cards have left play");
    if (!rules->building)
        return N_("only a column's free card moves");
    static const char *const RUNS[] = {
        [BUILD_ALTERNATING] = N_("only a run of alternating colours moves"),
        [BUILD_IN_SUIT] = N_("only a run of one suit moves"),
        [BUILD_ANY_SUIT] = N_("only a run in order of rank moves"),
    };
    return RUNS[building_run(rules->building)];
}

static const char *check_lift(const Rules *rules, const Board *board, int pile, int count) {
    if (board_count(board, pile) == 0)
        return N_("there is no card there");
    if (count > board_count(board, pile))
        return N_("there are not that many cards");
    if (count > board_face_up(board, pile))
        return N_("that card is face down");
    int liftable = rules_liftable(rules, board, pile);
    return count <= liftable ? NULL : why_unliftable(rules, pile, liftable);
}

static const char *check_move(const Variant *variant, const Board *board, Move move) {
    const Rules *rules = variant->rules;
    if (rules_won(rules, board))
        return N_("the game is won");
    if (!move_is_draw(move)) {
        if (move.from >= rules->pile_count || move.to >= rules->pile_count)
            return N_("there is no such pile");
        const char *refusal = check_lift(rules, board, move.from, move.count);
        if (refusal)
            return refusal;
        if (move.from == move.to)
            return N_("it is already there");
    }
    return rules->check(variant, board, move);
}

static const char *translated(const char *refusal) {
    return refusal ? _(refusal) : NULL;
}

const char *play_check_lift(const Variant *variant, const Board *board, int pile, int count) {
    return translated(check_lift(variant->rules, board, pile, count));
}

const char *play_check(const Variant *variant, const Board *board, Move move) {
    return translated(check_move(variant, board, move));
}

bool play_is_legal(const Variant *variant, const Board *board, Move move) {
    return !check_move(variant, board, move);
}

void play_apply(const Variant *variant, Board *board, Move move) {
    variant->rules->apply(variant, board, move);
    board->moves++;
    const Pile *target = &variant->rules->piles[move.to];
    if (target->kind == PILE_FOUNDATION &&
        board_count(board, move.to) > board->highest[target->number])
        board->highest[target->number]++;
}

void play_apply_all(const Variant *variant, Board *board, const Move *moves, int count) {
    for (int i = 0; i < count; i++)
        play_apply(variant, board, moves[i]);
}

Board board_after(const Variant *variant, const Board *board, Move move) {
    Board after = *board;
    play_apply(variant, &after, move);
    return after;
}

/* For each rank, a bit for each pile that might take a card of it. Asking the rules
 * only about these makes listing several times quicker. */
static void find_takers(const Rules *rules, const Board *board, uint32_t takers[KING + 2]) {
    uint32_t any = 0;
    for (int pile = 0; pile < rules->pile_count; pile++) {
        PileKind kind = rules_pile_kind(rules, pile);
        int top = board_rank(board, board_top(board, pile));
        if (kind == PILE_FOUNDATION)
            takers[top + 1] |= 1U << pile;
        else if (kind == PILE_COLUMN && rules->building && top > 0)
            takers[top - 1] |= 1U << pile;
        else if (kind != PILE_SPOT || rules->stock_is_playable)
            any |= (uint32_t) !(rules->building && PILE_TRAITS[kind].source) << pile;
    }
    for (int rank = 0; rank <= KING; rank++)
        takers[rank] |= any;
}

int play_list(const Variant *variant, const Board *board, Move moves[MAX_LEGAL_MOVES]) {
    const Rules *rules = variant->rules;
    if (rules_won(rules, board))
        return 0;
    uint32_t takers[KING + 2] = {0};
    find_takers(rules, board, takers);
    int listed = 0;
    for (int from = 0; from < rules->pile_count; from++) {
        for (int count = rules_liftable(rules, board, from); count > 0; count--) {
            uint32_t targets = takers[board_rank(board, board_lead(board, from, count))];
            for (targets &= ~(1U << from); targets; targets &= targets - 1) {
                Move move = move_make(from, __builtin_ctz(targets), count);
                if (!rules->check(variant, board, move)) {
                    assert(listed < MAX_LEGAL_MOVES - 1);
                    moves[listed++] = move;
                }
            }
        }
    }
    if (!rules->check(variant, board, move_draw()))
        moves[listed++] = move_draw();
    return listed;
}

bool play_made_progress(const Variant *variant, const Board *before, const Board *after) {
    const Rules *rules = variant->rules;
    if (memcmp(before->highest, after->highest, sizeof after->highest) != 0 ||
        rules_won(rules, after))
        return true;
    int waiting = 0; /* how many more cards the sources hold; a draw only moves them about */
    for (int pile = 0; pile < rules->pile_count; pile++) {
        int gained = board_count(after, pile) - board_count(before, pile);
        const PileTraits *traits = rules_pile_traits(rules, pile);
        if (traits->tableau && after->face_down[pile] < before->face_down[pile])
            return true;
        if (gained != 0 && (traits->passive || (traits->source && traits->tableau)))
            return true;
        waiting += traits->source ? gained : 0;
    }
    return waiting != 0; /* they hold more only where cards are cleared onto the waste */
}

bool play_is_progress(const Variant *variant, const Board *board, Move move) {
    if (move_is_draw(move))
        return false;
    Board after = board_after(variant, board, move);
    return play_made_progress(variant, board, &after);
}

const char *play_fit(const Variant *variant, const Board *board, int from, int to, int chosen,
                     Move *move) {
    const Rules *rules = variant->rules;
    int longest = rules_liftable(rules, board, from);
    if (longest == 0)
        return play_check(variant, board, move_make(from, to, 1));
    if (rules_pile_kind(rules, to) == PILE_FOUNDATION) {
        to = rules_home(rules, board, board_top(board, from));
        longest = 1;
    }
    *move = move_make(from, to, chosen < longest ? chosen : longest);
    const char *refusal = check_move(variant, board, *move);
    for (int count = longest; refusal && count > 0; count--) {
        *move = move_make(from, to, count);
        const char *reason = check_move(variant, board, *move);
        /* The part of the right rank is the one that the player meant. */
        if (!reason || board_rank(board, board_lead(board, from, count)) + 1 ==
                           board_rank(board, board_top(board, to)))
            refusal = reason;
    }
    return translated(refusal);
}

int play_cards_left(const Variant *variant, const Board *board) {
    const Rules *rules = variant->rules;
    /* Where cards are not built, a stock with a waste only serves to clear the tableau. */
    bool clears_tableau = !rules->building && rules_count_piles(rules, PILE_WASTE) > 0;
    int left = 0;
    for (int pile = 0; pile < rules->pile_count; pile++) {
        const PileTraits *traits = rules_pile_traits(rules, pile);
        if (clears_tableau ? traits->tableau : !traits->finished)
            left += board_count(board, pile);
    }
    return left - rules->cards_kept;
}

int play_home_pile(const Rules *rules) {
    static const PileKind HOMES[] = {PILE_FOUNDATION, PILE_RUNS, PILE_DISCARD, PILE_WASTE};
    int home = NO_PILE;
    for (int i = 0; i < COUNT_OF(HOMES) && home == NO_PILE; i++)
        home = rules_find_pile(rules, HOMES[i], 0);
    return home;
}

PileKind play_home_kind(const Rules *rules) {
    return rules_pile_kind(rules, play_home_pile(rules));
}

int play_free_cell(const Variant *variant, const Board *board) {
    for (int pile = 0; pile < variant->rules->pile_count; pile++)
        if (rules_pile_kind(variant->rules, pile) == PILE_CELL && variant_has_pile(variant, pile) &&
            board_count(board, pile) == 0)
            return pile;
    return NO_PILE;
}
