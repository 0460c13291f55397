#include "solver/klondike/steps.h"

#include "engine/autoplay.h"
#include "engine/play.h"

typedef struct {
    const Variant *variant;
    Board board;
    MoveList *line;
    const Step *later, *end; /* the steps after the one being made */
    bool over;
} Playing;

typedef struct {
    int pile;
    int count; /* the card and those on it */
} Place;

bool steps_take_back(const Steps *steps, TwinMask home) {
    for (const Step *step = steps->items; step < steps->items + steps->count; step++) {
        if (mask_has(home, step->card))
            return true;
        home |= step->home ? mask_only(step->card) : 0;
    }
    return false;
}

static Place place_of(const Board *board, int card) {
    int index = 0, pile = 0;
    while (bit_of_card(board->cards[index]) != card)
        index++;
    while (board->ends[pile] <= index)
        pile++;
    return (Place){pile, board->ends[pile] - index};
}

static void note_if_over(Playing *playing) {
    const Board *board = &playing->board;
    playing->over =
        board_count(board, KLONDIKE_STOCK) == 0 &&
        (rules_won(playing->variant->rules, board) || autoplay_can_finish(playing->variant, board));
}

/* False if the move is illegal, or if it was the last one needed. */
static bool play(Playing *playing, Move move) {
    if (play_check(playing->variant, &playing->board, move))
        return false;
    play_apply(playing->variant, &playing->board, move);
    move_list_add(playing->line, move);
    note_if_over(playing);
    return !playing->over;
}

static bool draw_for(Playing *playing, int card) {
    for (int draws = 0; draws <= 2 * KLONDIKE_STOCK_SIZE; draws++) {
        Card top = board_top(&playing->board, KLONDIKE_WASTE);
        if (top != NO_CARD && bit_of_card(top) == card)
            return true;
        if (!play(playing, move_draw()))
            return false;
    }
    return false;
}

static int steps_until_home(const Playing *playing, Card card) {
    const Step *step = playing->later;
    while (step < playing->end && step->card != bit_of_card(card))
        step++;
    return (int)((step < playing->end && step->home ? step : playing->end) - playing->later);
}

/* Of two parents it covers the one that goes home later, which saves shifting the run again. */
static bool move_to_column(Playing *playing, Place from) {
    const Board *board = &playing->board;
    Move best = move_make(from.pile, from.pile, from.count);
    int longest = -1;
    for (int to = KLONDIKE_COLUMN; to < KLONDIKE_COLUMN + KLONDIKE_COLUMNS; to++) {
        Move move = move_make(from.pile, to, from.count);
        if (play_check(playing->variant, board, move))
            continue;
        int stay = board_count(board, to) ? steps_until_home(playing, board_top(board, to)) : 0;
        if (stay > longest) {
            longest = stay;
            best = move;
        }
    }
    return play(playing, best);
}

static bool make_step(Playing *playing, Step step) {
    Place from = place_of(&playing->board, step.card);
    if (from.pile <= KLONDIKE_WASTE) {
        if (!draw_for(playing, step.card))
            return false;
        from = (Place){KLONDIKE_WASTE, 1};
    }
    if (!step.home)
        return move_to_column(playing, from);
    if (from.count > 1 && !move_to_column(playing, (Place){from.pile, from.count - 1}))
        return false;
    Suit suit = card_suit(board_top(&playing->board, from.pile));
    return play(playing, move_make(from.pile, KLONDIKE_FOUNDATION + (int)suit, 1));
}

bool steps_to_moves(const Variant *variant, const Board *board, const Steps *steps,
                    MoveList *line) {
    Playing playing = {variant, *board, line, steps->items, steps->items + steps->count, false};
    note_if_over(&playing);
    while (!playing.over && playing.later < playing.end)
        if (!make_step(&playing, *playing.later++))
            return playing.over;
    return true;
}
