#include "solver/klondike/descent.h"

#include "solver/klondike/explored.h"
#include "solver/klondike/order.h"
#include "solver/klondike/unlock.h"

#include <stdlib.h>

enum {
    MAX_DEPTH = 200,
    MAX_PENDING_STRIDES = 4096,
    MAX_OPEN = 2048,
    CACHED_POSITIONS = 4096, /* a table with no more stays in the processor's cache */
    POSITIONS_BETWEEN_POLLS = 2048,
};

/* The options of a position are the talon slots of this pass, and this mark for all the rest. */
enum { OTHER_OPTIONS = 1 << KLONDIKE_STOCK_SIZE };

struct Descent {
    const Budget *budget;
    uint64_t positions;
    bool spent;

    const Setup *setup;
    Unlocker unlocker;

    uint64_t last_position; /* where the present search gives up */
    bool shuffles;
    Rng rng;
    Explored explored;
    Stride pending[MAX_PENDING_STRIDES]; /* the strides of every position on the path */
    const Stride *path[MAX_DEPTH];
    int length;

    /* The marks that do not yet stand for a proved loss. */
    struct {
        uint64_t key;
        uint32_t options;
    } open[MAX_OPEN];
    int open_count;
};

Descent *descent_new(const Budget *budget) {
    Descent *descent = budget->memory >= sizeof(Descent) ? malloc(sizeof(Descent)) : NULL;
    if (descent) {
        descent->budget = budget;
        descent->positions = 0;
        descent->spent = budget_stopped(budget);
        descent->explored = (Explored){.memory = budget->memory - sizeof(Descent)};
    }
    return descent;
}

void descent_free(Descent *descent) {
    explored_free(&descent->explored);
    free(descent);
}

void descent_prepare(Descent *descent, const Setup *setup, const Outline *start) {
    descent->setup = setup;
    descent_forget(descent);
    unlock_start(&descent->unlocker, start);
}

void descent_forget(Descent *descent) {
    explored_clear(&descent->explored);
}

uint64_t descent_positions(const Descent *descent) {
    return descent->positions;
}

bool descent_is_spent(const Descent *descent) {
    return descent->spent;
}

static Verdict give_up(Descent *descent) {
    descent->spent = true;
    return VERDICT_UNKNOWN;
}

static bool count_position(Descent *descent) {
    if (descent->positions >= descent->budget->positions)
        descent->spent = true;
    if (descent->spent || descent->positions >= descent->last_position)
        return false;
    if (++descent->positions % POSITIONS_BETWEEN_POLLS == 0)
        descent->spent = budget_stopped(descent->budget);
    return true;
}

static uint32_t options_of(const Setup *setup, const Outline *outline) {
    Slots now = outline_reach_now(setup, outline);
    if (outline->recycles == ENDLESS_RECYCLES)
        now &= ~outline_reach_later(setup, outline);
    return now | OTHER_OPTIONS;
}

static Slots slots_offered(const Setup *setup, const Outline *outline, uint32_t options) {
    Slots offered = options & ~(uint32_t)OTHER_OPTIONS;
    return options & OTHER_OPTIONS ? offered | outline_reach_later(setup, outline) : offered;
}

/* A large table costs more in waiting for memory than in anything else, so the waits overlap. */
static void expect_successors(const Descent *descent, const Outline *outline, const Stride *strides,
                              int count) {
    for (int i = 0; i < count && descent->explored.count > CACHED_POSITIONS; i++) {
        Step step = strides[i].step;
        explored_expect(&descent->explored,
                        outline_likely_key(descent->setup, outline, step.card, step.home));
    }
}

/* Looks for a win whose next talon card is among `options`. */
static Verdict descend(Descent *descent, const Outline *outline, uint32_t options, int depth,
                       Stride *strides) {
    const Setup *setup = descent->setup;
    if (outline_is_won(outline)) {
        descent->length = depth;
        return VERDICT_WINNABLE;
    }
    if (!unlock_is_possible(&descent->unlocker, setup, outline))
        return VERDICT_UNWINNABLE;
    bool has_room = depth < MAX_DEPTH && descent->open_count < MAX_OPEN &&
                    strides + MAX_STRIDES <= descent->pending + MAX_PENDING_STRIDES;
    if (!has_room || !explored_mark(&descent->explored, outline->key, &options))
        return give_up(descent);
    if (!options)
        return VERDICT_UNWINNABLE;
    descent->open[descent->open_count].key = outline->key;
    descent->open[descent->open_count++].options = options;
    if (!count_position(descent))
        return VERDICT_UNKNOWN;

    int count = 1;
    if (!stride_forced(setup, outline, strides))
        count = stride_list(setup, outline, slots_offered(setup, outline, options), strides);
    if (count == MAX_STRIDES)
        return give_up(descent);
    expect_successors(descent, outline, strides, count);
    if (count > 1)
        order_strides(setup, outline, descent->shuffles ? &descent->rng : NULL, strides, count);

    for (int i = 0; i < count; i++) {
        Outline next = *outline;
        stride_make(setup, &next, &strides[i], NULL);
        descent->path[depth] = &strides[i];
        uint32_t left = next.talon == outline->talon ? options : options_of(setup, &next);
        int open_count = descent->open_count;
        Verdict verdict = descend(descent, &next, left, depth + 1, strides + count);
        if (verdict != VERDICT_UNWINNABLE)
            return verdict;
        /* After a stride that can be undone, the failure may rest on a position still open. */
        if (next.locked != outline->locked || next.talon != outline->talon ||
            next.reserve != outline->reserve)
            descent->open_count = open_count;
    }
    return VERDICT_UNWINNABLE;
}

Verdict descent_search(Descent *descent, const Outline *start, Attempt attempt, Steps *line) {
    const Setup *setup = descent->setup;
    uint64_t left = UNLIMITED_POSITIONS - descent->positions;
    descent->last_position =
        descent->positions + (attempt.positions < left ? attempt.positions : left);
    descent->shuffles = attempt.seed != 0;
    descent->rng = (Rng){attempt.seed};
    descent->open_count = 0;

    Outline outline = *start;
    if (line)
        line->count = 0;
    stride_settle(setup, &outline, line);
    Verdict verdict = descend(descent, &outline, options_of(setup, &outline), 0, descent->pending);
    for (int i = 0; verdict != VERDICT_UNWINNABLE && i < descent->open_count; i++)
        explored_unmark(&descent->explored, descent->open[i].key, descent->open[i].options);
    if (verdict != VERDICT_WINNABLE || !line)
        return verdict;
    for (int i = 0; i < descent->length; i++)
        stride_make(setup, &outline, descent->path[i], line);
    for (Cards rest = ALL_CARDS & ~outline.home; rest;)
        steps_add(line, (Step){(uint8_t)cards_take_lowest(&rest), true});
    return line->count <= MAX_STEPS ? VERDICT_WINNABLE : VERDICT_UNKNOWN;
}
