/* The model for games that are played as Spider is. The search rearranges the cards in view, the
 * tidiest ways first; the network would be too slow for that, and judges only the goals. */
#include "play/models.h"

#include "base/numbers.h"
#include "play/spider/facts.h"
#include "prove/spider/carry.h"
#include "prove/spider/trail.h"

#include <limits.h>

enum {
    STAGES = 40,
    LONGEST_PLAN = 100,
    POSITIONS_PER_PATIENCE = 3,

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
    Turn *turn;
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
    for (int from = 0; from < table->columns; from++) {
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
    while (!spider_table_can_deal(planner->turn->variant, table)) {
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

/* Offers the table if it is a goal that is worth judging. Returns how far it is from a win. */
static int weigh(const Search *search, const Planner *planner, const SpiderTrail *trail,
                 int disorder) {
    if (is_won(&trail->table)) {
        turn_offer(planner->turn, search, NULL, 0, (Worth){{WINNING_LOG_ODDS, WINNING_LOG_ODDS}});
        return 0;
    }
    int *least = &planner->tally->least_disorder[spider_table_has_blank(&trail->table)];
    SpiderTable goal = trail->table;
    if (disorder - MARGIN >= *least || !make_goal(planner, &goal, NULL))
        return INT_MAX;
    *least = min_int(*least, disorder);
    Facts facts;
    spider_facts(&planner->setting, &goal, spider_disorder(&planner->scale, &goal), &facts);
    Worth worth = turn_judge(planner->turn, &facts, trail->moves);
    turn_offer(planner->turn, search, &facts, 0, worth);
    return WINNING_LOG_ODDS - worth.of[MERIT];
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
    return weigh(search, planner, trail, disorder);
}

static void apply(const void *context, void *state, Move move) {
    (void)context;
    spider_trail_move(state, move);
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

static void write_line(const Planner *planner, MoveList *line) {
    SpiderTable goal = planner->start;
    MoveList carries = *line;
    *line = (MoveList){0};
    for (int i = 0; i < carries.count; i++)
        spider_carry(&goal, carries.items[i], line);
    move_list_free(&carries);
    make_goal(planner, &goal, line);
    if (!keep_first_progress(planner, line))
        move_list_add(line, move_draw());
}

/* The search ends early, once it has gone a while without finding a better goal. */
static void explore(Turn *turn) {
    SearchGame game = {
        .state_size = sizeof(SpiderTrail),
        .key_size = sizeof(SpiderTable),
        .stages = STAGES,
        .costs = SPIDER_COSTS,
        .expand = expand,
        .apply = apply,
        .patience = (uint32_t)(turn->budget.positions / POSITIONS_PER_PATIENCE),
    };
    Planner planner = {turn, spider_setting_of(turn->variant, turn->view),
                       .start = spider_table_of(turn->variant->rules, &turn->view->board),
                       .tally = &(Tally){.least_disorder = {INT_MAX, INT_MAX}}};
    spider_scale_init(&planner.scale, &SPIDER_PLAYING_WEIGHTS);
    planner.cards_in_view = spider_table_size(&planner.start);
    SpiderTrail start = {.table = planner.start};
    if (turn->first && move_is_draw(*turn->first)) {
        weigh(NULL, &planner, &start, 0);
        return;
    }
    if (turn->first)
        spider_table_move(&start.table, *turn->first);
    turn_search(turn, &game, &planner, &start);
    if (turn->count > 0 && !turn->first)
        write_line(&planner, &turn->prospects[0].line);
    else if (turn->count > 0)
        turn->prospects[0].line.count = 0;
}

const Model SPIDER_MODEL = {
    &SPIDER_SHAPE, explore, {300, 600, 1500, 30000}, .rivals = 1, .consolation = 30};
