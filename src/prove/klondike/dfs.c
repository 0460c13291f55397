#include "prove/klondike/dfs.h"

#include "base/random.h"
#include "prove/klondike/explored.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_DEPTH = 200,
    MAX_PENDING_MACRO_MOVES = 4096,
    MAX_OPEN = 2048,
    CACHED_POSITIONS = 4096, /* a table with no more stays in the processor's cache */
    POSITIONS_BETWEEN_POLLS = 2048,
};

/* The options of a position are the talon slots of this pass, and this mark for all the rest. */
enum { OTHER_OPTIONS = 1 << KLONDIKE_STOCK_SIZE };

/* What makes a macro move promising. The weights come from trials on numbered deals. */
enum {
    UNLOCKS = 100,
    PER_CARD_BENEATH = 5,
    ONLY_EMPTIES_A_COLUMN = -60,
    TALON_CARD_GOES_HOME = 60,
    HOLDS_A_LOCKED_CARD = 50,
    LEADS_TO_A_LOCKED_CARD = 10,
    TAKES_A_LOCKED_TWINS_PLACE = -15,
    PER_TAKE_BACK = -30,
    PER_RESERVE_CARD = -10,
    PER_DRAW_OF_A_LIMITED_PASS = -40,
    MOST_LUCK = 400,
};

static int promise_of_talon_step(const Setup *setup, const Position *position, Step step) {
    /* With passes to spare, later cards come first: taking one shifts fewer of the others. */
    int promise = position->recycles == ENDLESS_RECYCLES
                      ? setup->slot[step.card]
                      : PER_DRAW_OF_A_LIMITED_PASS * position_draws_to(setup, position, step.card);
    if (step.home)
        return promise + TALON_CARD_GOES_HOME;
    TwinMask children = mask_pair(step.card) >> RANK_BITS;
    if (children & position->tops & ~position_placeable(position))
        promise += HOLDS_A_LOCKED_CARD;
    else if (children >> RANK_BITS & position->tops)
        promise += LEADS_TO_A_LOCKED_CARD;
    return mask_has(position->locked, step.card ^ 1) ? promise + TAKES_A_LOCKED_TWINS_PLACE
                                                     : promise;
}

static int promise_of(const Setup *setup, const Position *position, const MacroMove *macro_move) {
    int card = macro_move->step.card, promise = 0;
    TwinMask helpers = macro_move->support;
    if (macro_move->step.home)
        helpers |= mask_suit_below(card) & position->reserve;
    if (helpers)
        promise = PER_TAKE_BACK * mask_count(helpers & position->home) +
                  PER_RESERVE_CARD * mask_count(helpers & position->reserve);
    if (mask_has(position->loose, card))
        return promise;
    if (!mask_has(position->tops, card))
        return promise + promise_of_talon_step(setup, position, macro_move->step);
    int depth = setup->depth[card];
    return promise + UNLOCKS + (depth ? PER_CARD_BENEATH * depth : ONLY_EMPTIES_A_COLUMN);
}

/* Puts the most promising first, which decides how soon a win is found, and never a verdict. A
 * seed other than 0 gives each card some luck, the same in every position, so that one search can
 * put off a harmful card for a whole game. */
static void order_macro_moves(const Setup *setup, const Position *position, uint64_t seed,
                              MacroMove *macro_moves, int count) {
    int promises[MAX_MACRO_MOVES];
    for (int i = 0; i < count; i++) {
        MacroMove macro_move = macro_moves[i];
        int promise = promise_of(setup, position, &macro_move);
        if (seed)
            promise += (int)(mix64(seed * DECK_BITS + macro_move.step.card) % MOST_LUCK);
        int place = i;
        for (; place > 0 && promises[place - 1] < promise; place--) {
            promises[place] = promises[place - 1];
            macro_moves[place] = macro_moves[place - 1];
        }
        promises[place] = promise;
        macro_moves[place] = macro_move;
    }
}

/* An easier game, whose only question is the order in which the locked cards leave. Between one and
 * the next, every other card may go wherever it likes. A loss in it is a real loss. */
typedef struct {
    TwinMask stock; /* the cards that never need a place */
    uint8_t answers[LOCK_STATES];
} Unlocker;

enum { UNASKED, POSSIBLE, IMPOSSIBLE };

/* The answers hold for every position that can follow from `start`. */
static void unlock_start(Unlocker *unlocker, const Position *start) {
    unlocker->stock = position_stock(start);
    memset(unlocker->answers, UNASKED, (size_t)position_lock_state(start) + 1);
}

/* Whether the card and all that left before it have somewhere to be, at the moment before the card
 * beneath turns over. */
static bool can_leave(const Unlocker *unlocker, const Position *position, int card) {
    TwinMask unlocked = (ALL_CARDS & ~position->locked) | mask_only(card);
    TwinMask stacked = mask_unbroken_from_aces(unlocked) & ~unlocker->stock;
    Supply supply = {.tops = position->tops & ~unlocked,
                     .spare = stacked | unlocker->stock,
                     .stacked = stacked,
                     .spaces = position->spaces};
    return macro_move_can_support(&supply, unlocked & ~supply.spare);
}

/* False only if no play at all can turn over every card. */
static bool unlock_is_possible(Unlocker *unlocker, const Setup *setup, const Position *position) {
    uint8_t *answer = &unlocker->answers[position_lock_state(position)];
    if (*answer != UNASKED)
        return *answer == POSSIBLE;
    bool possible = position->locked == position->tops;
    for (TwinMask tops = position->tops; tops && !possible;) {
        int card = mask_take_lowest(&tops);
        if (can_leave(unlocker, position, card)) {
            Position next = *position;
            position_unlock(setup, &next, card);
            possible = unlock_is_possible(unlocker, setup, &next);
        }
    }
    *answer = possible ? POSSIBLE : IMPOSSIBLE;
    return possible;
}

struct Dfs {
    const Budget *budget;
    uint64_t positions;
    bool spent;

    const Setup *setup;
    Unlocker unlocker;

    uint64_t last_position; /* where the present search gives up */
    uint64_t seed;
    Explored explored;
    MacroMove pending[MAX_PENDING_MACRO_MOVES]; /* the macro moves of every position on the path */
    const MacroMove *path[MAX_DEPTH];
    int length;

    /* The marks that do not yet stand for a proved loss. */
    struct {
        uint64_t key;
        uint32_t options;
    } open[MAX_OPEN];
    int open_count;
};

Dfs *dfs_new(const Budget *budget) {
    Dfs *dfs = budget->memory >= sizeof(Dfs) ? malloc(sizeof(Dfs)) : NULL;
    if (dfs) {
        dfs->budget = budget;
        dfs->positions = 0;
        dfs->spent = budget_stopped(budget);
        dfs->explored = (Explored){.memory = budget->memory - sizeof(Dfs)};
    }
    return dfs;
}

void dfs_free(Dfs *dfs) {
    explored_free(&dfs->explored);
    free(dfs);
}

void dfs_prepare(Dfs *dfs, const Setup *setup, const Position *start) {
    dfs->setup = setup;
    explored_clear(&dfs->explored);
    unlock_start(&dfs->unlocker, start);
}

uint64_t dfs_positions(const Dfs *dfs) {
    return dfs->positions;
}

bool dfs_is_spent(const Dfs *dfs) {
    return dfs->spent;
}

static Verdict give_up(Dfs *dfs) {
    dfs->spent = true;
    return VERDICT_UNKNOWN;
}

static bool count_position(Dfs *dfs) {
    if (dfs->positions >= dfs->budget->positions)
        dfs->spent = true;
    if (dfs->spent || dfs->positions >= dfs->last_position)
        return false;
    if (++dfs->positions % POSITIONS_BETWEEN_POLLS == 0)
        dfs->spent = budget_stopped(dfs->budget);
    return true;
}

static uint32_t options_of(const Setup *setup, const Position *position) {
    Slots now = position_reach_now(setup, position);
    if (position->recycles == ENDLESS_RECYCLES)
        now &= ~position_reach_later(setup, position);
    return now | OTHER_OPTIONS;
}

static Slots slots_offered(const Setup *setup, const Position *position, uint32_t options) {
    Slots offered = options & ~(uint32_t)OTHER_OPTIONS;
    return options & OTHER_OPTIONS ? offered | position_reach_later(setup, position) : offered;
}

/* A large table costs more in waiting for memory than in anything else, so the waits overlap. */
static void expect_successors(const Dfs *dfs, const Position *position,
                              const MacroMove *macro_moves, int count) {
    for (int i = 0; i < count && dfs->explored.count > CACHED_POSITIONS; i++) {
        Step step = macro_moves[i].step;
        explored_expect(&dfs->explored,
                        position_likely_key(dfs->setup, position, step.card, step.home));
    }
}

/* Looks for a win whose next talon card is among `options`. */
static Verdict descend(Dfs *dfs, const Position *position, uint32_t options, int depth,
                       MacroMove *macro_moves) {
    const Setup *setup = dfs->setup;
    if (position_is_won(position)) {
        dfs->length = depth;
        return VERDICT_WINNABLE;
    }
    if (!unlock_is_possible(&dfs->unlocker, setup, position))
        return VERDICT_UNWINNABLE;
    bool has_room = depth < MAX_DEPTH && dfs->open_count < MAX_OPEN &&
                    macro_moves + MAX_MACRO_MOVES <= dfs->pending + MAX_PENDING_MACRO_MOVES;
    if (!has_room || !explored_mark(&dfs->explored, position->key, &options))
        return give_up(dfs);
    if (!options)
        return VERDICT_UNWINNABLE;
    dfs->open[dfs->open_count].key = position->key;
    dfs->open[dfs->open_count++].options = options;
    if (!count_position(dfs))
        return VERDICT_UNKNOWN;

    int count = 1;
    if (!macro_move_forced(setup, position, macro_moves))
        count =
            macro_move_list(setup, position, slots_offered(setup, position, options), macro_moves);
    if (count == MAX_MACRO_MOVES)
        return give_up(dfs);
    expect_successors(dfs, position, macro_moves, count);
    if (count > 1)
        order_macro_moves(setup, position, dfs->seed, macro_moves, count);

    for (int i = 0; i < count; i++) {
        Position next = *position;
        macro_move_make(setup, &next, &macro_moves[i], NULL);
        dfs->path[depth] = &macro_moves[i];
        uint32_t left = next.talon == position->talon ? options : options_of(setup, &next);
        int open_count = dfs->open_count;
        Verdict verdict = descend(dfs, &next, left, depth + 1, macro_moves + count);
        if (verdict != VERDICT_UNWINNABLE)
            return verdict;
        /* After a macro move that can be undone, the failure may rest on a position still open. */
        if (next.locked != position->locked || next.talon != position->talon ||
            next.reserve != position->reserve)
            dfs->open_count = open_count;
    }
    return VERDICT_UNWINNABLE;
}

Verdict dfs_search(Dfs *dfs, const Position *start, Attempt attempt, Steps *line) {
    const Setup *setup = dfs->setup;
    uint64_t left = UNLIMITED_POSITIONS - dfs->positions;
    dfs->last_position = dfs->positions + (attempt.positions < left ? attempt.positions : left);
    dfs->seed = attempt.seed;
    dfs->open_count = 0;

    Position position = *start;
    if (line)
        line->count = 0;
    macro_move_settle(setup, &position, line);
    Verdict verdict = descend(dfs, &position, options_of(setup, &position), 0, dfs->pending);
    for (int i = 0; verdict != VERDICT_UNWINNABLE && i < dfs->open_count; i++)
        explored_unmark(&dfs->explored, dfs->open[i].key, dfs->open[i].options);
    if (verdict != VERDICT_WINNABLE || !line)
        return verdict;
    for (int i = 0; i < dfs->length; i++)
        macro_move_make(setup, &position, dfs->path[i], line);
    for (TwinMask rest = ALL_CARDS & ~position.home; rest;)
        steps_add(line, (Step){(uint8_t)mask_take_lowest(&rest), true});
    return line->count <= MAX_STEPS ? VERDICT_WINNABLE : VERDICT_UNKNOWN;
}
