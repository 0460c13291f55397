#include "prove/klondike/line.h"

#include "engine/autoplay.h"
#include "engine/play.h"

#include <limits.h>
#include <string.h>

enum { TAKE_BACK_COST = 10, FAILED = INT_MAX / 2, NO_STEP = -1 };

/* A change to what is left of a line. */
typedef struct {
    Step first;  /* goes in front, unless its card is NO_BIT */
    int dropped; /* the index of a step to leave out, or NO_STEP */
} Edit;

static const Step NOTHING = {NO_BIT, false};

/* What the step costs, draws included, or FAILED if it cannot be made. */
static int step_cost(const Setup *setup, const Position *position, Step step) {
    TwinMask card = mask_only(step.card), face_up = position->tops | position->loose;
    if (card & position->locked & ~position->tops)
        return FAILED;
    if (step.home
            ? !(card & mask_next_up(position->home) & (position_uncovered(position) | ~face_up))
            : !(card & position_placeable(position) & ~position->loose))
        return FAILED;
    if (card & position->home)
        return !setup->one_way && (mask_suit_from(step.card) & position->home) == card
                   ? TAKE_BACK_COST
                   : FAILED;
    if (card & face_up)
        return 1;
    int draws = position_draws_to(setup, position, step.card);
    return draws < 0 ? FAILED : draws + 1;
}

/* Makes a step and returns its cost. An edit can leave steps between table and foundations that are
 * needless or impossible: those are passed over, at no cost. */
static int try_step(const Setup *setup, Position *position, Step step) {
    int cost = step_cost(setup, position, step);
    if (cost != FAILED)
        position_move(setup, position, step.card, step.home);
    else if (mask_has(position->loose | position->home, step.card))
        return 0;
    return cost;
}

/* The cost of winning with the steps from `index` on, or FAILED if it is above `limit`. */
static int cost_to_win(const Setup *setup, Position position, const Steps *steps, int index,
                       Edit edit, int limit) {
    int cost = edit.first.card == NO_BIT ? 0 : try_step(setup, &position, edit.first);
    for (; cost <= limit && !position_is_won(&position); index++) {
        if (index == steps->count)
            return FAILED;
        if (index != edit.dropped)
            cost += try_step(setup, &position, steps->items[index]);
    }
    return cost <= limit ? cost : FAILED;
}

static void remove_step(Steps *steps, int index) {
    steps->count--;
    memmove(steps->items + index, steps->items + index + 1,
            (size_t)(steps->count - index) * sizeof(Step));
}

static void insert_step(Steps *steps, int index, Step step) {
    memmove(steps->items + index + 1, steps->items + index,
            (size_t)(steps->count - index) * sizeof(Step));
    steps->items[index] = step;
    steps->count++;
}

static int next_step_of(const Steps *steps, int index, TwinMask cards) {
    for (; index < steps->count; index++)
        if (mask_has(cards, steps->items[index].card))
            return index;
    return NO_STEP;
}

/* Chooses the step to make at one point of a line. */
typedef struct {
    const Setup *setup;
    const Position *position;
    const Steps *steps;
    int index;
    Edit best;
    int cost;  /* of the rest of the line, with the best edit */
    int first; /* of its first step */
} Editor;

/* Of equal lines, the one that starts with the cheaper step wins. That way a card is played when it
 * first comes by, which is what lets a later edit save a whole pass. */
static void consider(Editor *editor, Edit edit, int first) {
    int limit = first < editor->first ? editor->cost : editor->cost - 1;
    int cost =
        cost_to_win(editor->setup, *editor->position, editor->steps, editor->index, edit, limit);
    if (cost != FAILED) {
        editor->best = edit;
        editor->cost = cost;
        editor->first = first;
    }
}

static void consider_playing(Editor *editor, TwinMask cards, bool home, int dearest) {
    while (cards) {
        Step step = {(uint8_t)mask_take_lowest(&cards), home};
        int first = step_cost(editor->setup, editor->position, step);
        if (first > dearest)
            continue;
        int planned = next_step_of(editor->steps, editor->index, mask_only(step.card));
        bool same = planned != NO_STEP && editor->steps->items[planned].home == home;
        if (!same || planned != editor->index)
            consider(editor, (Edit){step, planned}, first);
        if (!same && !home)
            consider(editor, (Edit){step, NO_STEP}, first);
    }
}

/* Tries leaving out the next step, and putting any other in front of it. */
static void choose(Editor *editor) {
    const Position *position = editor->position;
    TwinMask talon = position_stock(position);
    int next_drawn = next_step_of(editor->steps, editor->index, talon), dearest = 1;
    if (next_drawn != NO_STEP)
        dearest +=
            position_draws_to(editor->setup, position, editor->steps->items[next_drawn].card);
    consider(editor, (Edit){NOTHING, editor->index}, editor->first);
    consider_playing(editor, mask_next_up(position->home) & ~position->loose, true, dearest);
    consider_playing(editor, position_placeable(position) & (position->tops | talon), false,
                     dearest);
}

static int sweep(const Setup *setup, Position position, Steps *steps) {
    int spent = 0, index = 0;
    int left = cost_to_win(setup, position, steps, 0, (Edit){NOTHING, NO_STEP}, FAILED - 1);
    while (left != FAILED && !position_is_won(&position)) {
        int first = step_cost(setup, &position, steps->items[index]);
        Editor editor = {setup, &position, steps, index, {NOTHING, NO_STEP}, left, first};
        if (first == FAILED)
            editor.best.dropped = index;
        else if (steps->count < MAX_STEPS)
            choose(&editor);
        left = editor.cost;
        if (editor.best.dropped != NO_STEP)
            remove_step(steps, editor.best.dropped);
        if (editor.best.first.card != NO_BIT)
            insert_step(steps, index, editor.best.first);
        else if (editor.best.dropped != NO_STEP)
            continue;
        int cost = try_step(setup, &position, steps->items[index++]);
        spent += cost;
        left -= cost;
    }
    if (left != FAILED)
        steps->count = index;
    return spent + left;
}

void line_shorten_win(const Setup *setup, const Position *start, Steps *steps) {
    int cost = sweep(setup, *start, steps), before;
    do {
        before = cost;
        cost = sweep(setup, *start, steps);
    } while (cost < before);
}

/* Keeps the steps that can be made without the one dropped. False if the last is not among them. */
static bool replay_plan(const Setup *setup, Position position, const Steps *steps, int dropped,
                        Steps *kept) {
    int cost = 0;
    kept->count = 0;
    for (int i = 0; i < steps->count && cost != FAILED; i++)
        if ((cost = i == dropped ? 0 : try_step(setup, &position, steps->items[i])))
            steps_add(kept, steps->items[i]);
    return cost && cost != FAILED;
}

void line_shorten_plan(const Setup *setup, const Position *start, TwinMask optional, Steps *steps) {
    Steps kept;
    for (int i = steps->count - 2; i >= 0; i--)
        if (mask_has(optional, steps->items[i].card) && replay_plan(setup, *start, steps, i, &kept))
            *steps = kept;
}

typedef struct {
    const Variant *variant;
    Board board;
    MoveList *line;
    const Step *later, *end; /* the steps after the one being made */
    bool over;
} Writer;

typedef struct {
    int pile;
    int count; /* the card and those on it */
} Whereabouts;

bool line_takes_back(const Steps *steps, TwinMask home) {
    for (const Step *step = steps->items; step < steps->items + steps->count; step++) {
        if (mask_has(home, step->card))
            return true;
        home |= step->home ? mask_only(step->card) : 0;
    }
    return false;
}

static Whereabouts whereabouts_of(const Board *board, int card) {
    int index = 0;
    while (bit_of_card(board->cards[index]) != card)
        index++;
    int pile = board_pile_at(board, index);
    return (Whereabouts){pile, board->ends[pile] - index};
}

static void note_if_over(Writer *writer) {
    const Board *board = &writer->board;
    writer->over =
        board_count(board, KLONDIKE_STOCK) == 0 &&
        (rules_won(writer->variant->rules, board) || autoplay_can_finish(writer->variant, board));
}

/* False if the move is illegal, or if it was the last one needed. */
static bool play(Writer *writer, Move move) {
    if (!play_is_legal(writer->variant, &writer->board, move))
        return false;
    play_apply(writer->variant, &writer->board, move);
    move_list_add(writer->line, move);
    note_if_over(writer);
    return !writer->over;
}

static bool draw_for(Writer *writer, int card) {
    for (int draws = 0; draws <= 2 * KLONDIKE_STOCK_SIZE; draws++) {
        Card top = board_top(&writer->board, KLONDIKE_WASTE);
        if (top != NO_CARD && bit_of_card(top) == card)
            return true;
        if (!play(writer, move_draw()))
            return false;
    }
    return false;
}

static int steps_until_home(const Writer *writer, Card card) {
    const Step *step = writer->later;
    while (step < writer->end && step->card != bit_of_card(card))
        step++;
    return (int)((step < writer->end && step->home ? step : writer->end) - writer->later);
}

/* Of two parents it covers the one that goes home later, which saves shifting the run again. */
static bool move_to_column(Writer *writer, Whereabouts from) {
    const Board *board = &writer->board;
    Move best = move_make(from.pile, from.pile, from.count);
    int longest = -1;
    for (int to = KLONDIKE_COLUMN; to < KLONDIKE_COLUMN + KLONDIKE_COLUMNS; to++) {
        Move move = move_make(from.pile, to, from.count);
        if (!play_is_legal(writer->variant, board, move))
            continue;
        int stay = board_count(board, to) ? steps_until_home(writer, board_top(board, to)) : 0;
        if (stay > longest) {
            longest = stay;
            best = move;
        }
    }
    return play(writer, best);
}

static bool make_step(Writer *writer, Step step) {
    Whereabouts from = whereabouts_of(&writer->board, step.card);
    if (from.pile <= KLONDIKE_WASTE) {
        if (!draw_for(writer, step.card))
            return false;
        from = (Whereabouts){KLONDIKE_WASTE, 1};
    }
    if (!step.home)
        return move_to_column(writer, from);
    if (from.count > 1 && !move_to_column(writer, (Whereabouts){from.pile, from.count - 1}))
        return false;
    Suit suit = card_suit(board_top(&writer->board, from.pile));
    return play(writer, move_make(from.pile, KLONDIKE_FOUNDATION + (int)suit, 1));
}

bool line_to_moves(const Variant *variant, const Board *board, const Steps *steps, MoveList *line) {
    Writer writer = {variant, *board, line, steps->items, steps->items + steps->count, false};
    note_if_over(&writer);
    while (!writer.over && writer.later < writer.end)
        if (!make_step(&writer, *writer.later++))
            return writer.over;
    return true;
}
