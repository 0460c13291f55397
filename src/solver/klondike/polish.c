#include "solver/klondike/polish.h"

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

/* The choice of the step to make at one point of a line. */
typedef struct {
    const Setup *setup;
    const Position *position;
    const Steps *steps;
    int index;
    Edit best;
    int cost;  /* of the rest of the line, with the best edit */
    int first; /* of its first step */
} Choice;

/* Of equal lines, the one that starts with the cheaper step wins. That way a card is played when it
 * first comes by, which is what lets a later edit save a whole pass. */
static void consider(Choice *choice, Edit edit, int first) {
    int limit = first < choice->first ? choice->cost : choice->cost - 1;
    int cost =
        cost_to_win(choice->setup, *choice->position, choice->steps, choice->index, edit, limit);
    if (cost != FAILED) {
        choice->best = edit;
        choice->cost = cost;
        choice->first = first;
    }
}

static void consider_playing(Choice *choice, TwinMask cards, bool home, int dearest) {
    while (cards) {
        Step step = {(uint8_t)mask_take_lowest(&cards), home};
        int first = step_cost(choice->setup, choice->position, step);
        if (first > dearest)
            continue;
        int planned = next_step_of(choice->steps, choice->index, mask_only(step.card));
        bool same = planned != NO_STEP && choice->steps->items[planned].home == home;
        if (!same || planned != choice->index)
            consider(choice, (Edit){step, planned}, first);
        if (!same && !home)
            consider(choice, (Edit){step, NO_STEP}, first);
    }
}

/* Tries leaving out the next step, and putting any other in front of it. */
static void choose(Choice *choice) {
    const Position *position = choice->position;
    TwinMask talon = position_stock(position);
    int next_drawn = next_step_of(choice->steps, choice->index, talon), dearest = 1;
    if (next_drawn != NO_STEP)
        dearest +=
            position_draws_to(choice->setup, position, choice->steps->items[next_drawn].card);
    consider(choice, (Edit){NOTHING, choice->index}, choice->first);
    consider_playing(choice, mask_next_up(position->home) & ~position->loose, true, dearest);
    consider_playing(choice, position_placeable(position) & (position->tops | talon), false,
                     dearest);
}

static int sweep(const Setup *setup, Position position, Steps *steps) {
    int spent = 0, index = 0;
    int left = cost_to_win(setup, position, steps, 0, (Edit){NOTHING, NO_STEP}, FAILED - 1);
    while (left != FAILED && !position_is_won(&position)) {
        int first = step_cost(setup, &position, steps->items[index]);
        Choice choice = {setup, &position, steps, index, {NOTHING, NO_STEP}, left, first};
        if (first == FAILED)
            choice.best.dropped = index;
        else if (steps->count < MAX_STEPS)
            choose(&choice);
        left = choice.cost;
        if (choice.best.dropped != NO_STEP)
            remove_step(steps, choice.best.dropped);
        if (choice.best.first.card != NO_BIT)
            insert_step(steps, index, choice.best.first);
        else if (choice.best.dropped != NO_STEP)
            continue;
        int cost = try_step(setup, &position, steps->items[index++]);
        spent += cost;
        left -= cost;
    }
    if (left != FAILED)
        steps->count = index;
    return spent + left;
}

void polish_win(const Setup *setup, const Position *start, Steps *steps) {
    int cost = sweep(setup, *start, steps), before;
    do {
        before = cost;
        cost = sweep(setup, *start, steps);
    } while (cost < before);
}

/* Keeps the steps that can be made without the one dropped, and returns their cost. FAILED if the
 * last is not among them. */
static int replay_plan(const Setup *setup, Position position, const Steps *steps, int dropped,
                       Steps *kept) {
    int total = 0, cost = 0;
    kept->count = 0;
    for (int i = 0; i < steps->count && total < FAILED; i++) {
        cost = i == dropped ? 0 : try_step(setup, &position, steps->items[i]);
        total += cost;
        if (cost)
            steps_add(kept, steps->items[i]);
    }
    return cost && total < FAILED ? total : FAILED;
}

int polish_plan(const Setup *setup, const Position *start, TwinMask optional, Steps *steps) {
    Steps kept;
    for (int i = steps->count - 2; i >= 0; i--)
        if (mask_has(optional, steps->items[i].card) &&
            replay_plan(setup, *start, steps, i, &kept) != FAILED)
            *steps = kept;
    return replay_plan(setup, *start, steps, NO_STEP, &kept);
}
