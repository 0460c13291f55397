#include "solver/spider/planner.h"

#include "base/numbers.h"
#include "solver/spider/carry.h"
#include "solver/spider/trail.h"

#include <limits.h>

enum {
    STAGES = 40,
    LONGEST_PLAN = 100,
    POSITIONS_PER_PATIENCE = 3,
    WINNING_MERIT = 1 << 20, /* more than the network ever gives */
    MERIT_PER_MOVE = 2,

    /* In units of disorder. */
    MARGIN = 60, /* the network judges only the goals that are this near the tidiest */
    CROWDING = 14,
    COMMITMENT_PER_MOVE = 14,
};

/* What a search has met so far. */
typedef struct {
    int least_disorder[2]; /* of the goals without a blank, and of those with one */
    uint8_t alike[1024];   /* how many tables have had each disorder, wrapped round */
} Tally;

typedef struct {
    const Variant *variant;
    const SpiderNetwork *network;
    SpiderSetting setting;
    SpiderScale scale;
    SpiderTable start;
    int cards_in_view; /* on the table, before any move that had to come first */
    Tally *tally;
} Planner;

/* The move into an empty column that adds least to the disorder, without turning a card. */
static bool find_filling(const Planner *planner, const SpiderTable *table, Move *best) {
    int to = 0, greatest = -1;
    while (spider_table_count(table, to) > 0)
        to++;
    for (int from = 0; from < SPIDER_COLUMNS; from++) {
        int most = min_int(spider_table_run(table, from), spider_table_count(table, from) - 1);
        for (int count = most; count > 0; count--) {
            Card parent = spider_table_beneath(table, from, count);
            int relief =
                spider_link(&planner->scale, parent, spider_table_beneath(table, from, count - 1));
            if (parent != SPIDER_FACE_DOWN && relief > greatest) {
                greatest = relief;
                *best = move_make(SPIDER_COLUMN + from, SPIDER_COLUMN + to, count);
            }
        }
    }
    return greatest >= 0;
}

static bool deal_is_next(const SpiderTable *table) {
    return table->stock > 0 && !spider_table_has_blank(table);
}

/* Makes a goal of the table, by filling its columns if a deal is next, or else returns false. The
 * moves are added to `line`, if there is one. */
static bool make_goal(const Planner *planner, SpiderTable *table, MoveList *line) {
    if (!deal_is_next(table))
        return spider_table_has_blank(table) || spider_table_size(table) < planner->cards_in_view;
    while (!spider_table_can_deal(planner->variant, table)) {
        Move move;
        if (!find_filling(planner, table, &move))
            return false;
        spider_table_move(table, move);
        if (line)
            move_list_add(line, move);
    }
    return true;
}

static bool is_won(const SpiderTable *table) {
    return spider_table_size(table) + table->stock == 0;
}

static int judge(const Planner *planner, const SpiderTable *goal, SpiderOutput output) {
    return spider_network_judge(planner->network, &planner->setting, goal,
                                spider_disorder(&planner->scale, goal), output);
}

/* How far a table is from a win, or INT_MAX if it is no goal or not worth judging. */
static int distance_of(const Planner *planner, const SpiderTrail *trail, int disorder) {
    if (is_won(&trail->table))
        return 0;
    int *least = &planner->tally->least_disorder[spider_table_has_blank(&trail->table)];
    SpiderTable goal = trail->table;
    if (disorder - MARGIN >= *least || !make_goal(planner, &goal, NULL))
        return INT_MAX;
    *least = min_int(*least, disorder);
    return WINNING_MERIT - judge(planner, &goal, SPIDER_MERIT) + MERIT_PER_MOVE * trail->moves;
}

/* Tables of just the same disorder mostly differ in where some card waits. So that they do not
 * crowd out new ideas, each doubling of their number makes them cost more. */
static int crowding(Tally *tally, int disorder) {
    uint8_t *alike = &tally->alike[(size_t)disorder % sizeof tally->alike];
    if (*alike < UINT8_MAX)
        ++*alike;
    return CROWDING * (31 - __builtin_clz(*alike));
}

static int expand(Search *search, const void *context, const void *state) {
    const Planner *planner = context;
    const SpiderTrail *trail = state;
    int disorder = spider_disorder(&planner->scale, &trail->table);
    if (trail->moves < LONGEST_PLAN)
        spider_trail_offer(search, &planner->scale, trail,
                           disorder + crowding(planner->tally, disorder), trail->moves,
                           SPIDER_CARRIES);
    return distance_of(planner, trail, disorder);
}

static void apply(const void *context, void *state, Move move) {
    (void)context;
    spider_trail_move(state, move);
}

/* Makes the moves to the best table that a search finds, and returns them. */
static MoveList rearrange(const Planner *planner, SpiderTable *table, int patience, Budget budget) {
    SearchGame game = {
        .state_size = sizeof(SpiderTrail),
        .key_size = sizeof(SpiderTable),
        .stages = STAGES,
        .costs = SPIDER_COSTS,
        .expand = expand,
        .apply = apply,
        .patience = (uint32_t)patience,
    };
    budget.positions = (uint64_t)patience * POSITIONS_PER_PATIENCE;
    MoveList carries = search_run(&game, planner, &(SpiderTrail){.table = *table}, &budget).line;
    MoveList line = {0};
    for (int i = 0; i < carries.count; i++)
        spider_carry(table, carries.items[i], &line);
    move_list_free(&carries);
    return line;
}

/* The moves up to `last` that share a column with it, directly or through one another. */
static MoveList moves_leading_to(const MoveList *line, int last) {
    int needed_until[MAX_PILES] = {0}; /* each pile's moves are needed before this one */
    needed_until[line->items[last].from] = last + 1;
    for (int i = last; i >= 0; i--) {
        int *from = &needed_until[line->items[i].from], *to = &needed_until[line->items[i].to];
        if (*from || *to) {
            *from = max_int(*from, i + 1);
            *to = max_int(*to, i + 1);
        }
    }
    MoveList chain = {0};
    for (int i = 0; i <= last; i++)
        if (i < needed_until[line->items[i].from])
            move_list_add(&chain, line->items[i]);
    return chain;
}

/* Cuts a chain at its first progress, and returns how much it has committed by then. */
static int cut_at_progress(const Planner *planner, MoveList *chain) {
    SpiderTable table = planner->start;
    int made = 0, work = spider_table_work_left(&table);
    while (made < chain->count && spider_table_work_left(&table) == work)
        spider_table_move(&table, chain->items[made++]);
    chain->count = made;
    return spider_disorder(&planner->scale, &table) + COMMITMENT_PER_MOVE * made;
}

/* A card that turns up may change the plan. So of all the progress that a line makes, this keeps
 * only the piece that commits least. False, with the line as it was, if it makes none. */
static bool keep_first_progress(const Planner *planner, MoveList *line) {
    SpiderTable table = planner->start;
    MoveList best = {0};
    int least = INT_MAX;
    for (int i = 0; i < line->count; i++) {
        int work = spider_table_work_left(&table);
        spider_table_move(&table, line->items[i]);
        if (spider_table_work_left(&table) == work)
            continue;
        MoveList chain = moves_leading_to(line, i);
        int cost = cut_at_progress(planner, &chain);
        if (cost < least) {
            least = cost;
            move_list_copy(&best, &chain);
        }
        move_list_free(&chain);
    }
    if (least < INT_MAX)
        move_list_copy(line, &best);
    move_list_free(&best);
    return least < INT_MAX;
}

SpiderChoice spider_choose(const SpiderNetwork *network, const Variant *variant, const View *view,
                           const Move *first, int patience, const Budget *budget) {
    Planner planner = {variant, network, spider_setting_of(variant, view),
                       .start = spider_table_of(&view->board),
                       .tally = &(Tally){.least_disorder = {INT_MAX, INT_MAX}}};
    spider_scale_init(&planner.scale, &SPIDER_PLAYING_WEIGHTS);
    planner.cards_in_view = spider_table_size(&planner.start);
    bool must_deal = first && move_is_draw(*first);
    if (first && !must_deal)
        spider_table_move(&planner.start, *first);

    SpiderChoice choice = {SPIDER_NO_GOAL, planner.start, 0, {0}};
    if (!must_deal)
        choice.line = rearrange(&planner, &choice.goal, patience, *budget);
    if (is_won(&choice.goal)) {
        choice.outlook = SPIDER_WIN;
        choice.chance = 100;
    } else if (make_goal(&planner, &choice.goal, &choice.line)) {
        choice.outlook = SPIDER_GOAL;
        choice.chance = spider_network_percent(judge(&planner, &choice.goal, SPIDER_CHANCE));
    }
    if (choice.outlook == SPIDER_NO_GOAL)
        move_list_free(&choice.line);
    else if (!keep_first_progress(&planner, &choice.line) && deal_is_next(&choice.goal))
        move_list_add(&choice.line, move_draw());
    return choice;
}
