/* The model for any game. It moves by the engine's rules, and the network orders its search. The
 * search goes on past a blank, to see what else the table allows. */
#include "play/models.h"

#include "base/numbers.h"
#include "engine/autoplay.h"
#include "engine/play.h"
#include "play/common/facts.h"
#include "prove/general/packing.h"

#include <string.h>

enum {
    COSTS = 512,
    LOG_ODDS_PER_COST = 24,
    COST_PER_PROMISE = 8,
    LONGEST_LINE = 100,
    NO_WAY_YET = WAY_OF_ITS_OWN,
};

typedef struct {
    uint64_t key;
    Board board;
    int moves;
    int way; /* stands for the move that showed the first blank */
} Scene;

/* In a search's Move from the waste, the count is one more than the draws that come first. */
typedef struct {
    Turn *turn;
    Packing packing;
    int stock, waste; /* or NO_PILE */
} Scout;

/* A hash serves for a key, since nothing is proved. Columns may change places, and cards that have
 * left play may lie in any order. */
static uint64_t key_of(const Scout *scout, const Board *board) {
    const Rules *rules = scout->turn->variant->rules;
    uint64_t key = scout->turn->variant->passes ? board->recycles : 0;
    for (int pile = 0; pile < rules->pile_count; pile++) {
        const PileTraits *traits = rules_pile_traits(rules, pile);
        int count = board_count(board, pile);
        int first = traits->finished                           ? count
                    : pile == scout->waste && !rules->building ? max_int(count - 1, 0)
                                                               : 0;
        uint64_t hash =
            (uint64_t)((traits->alike ? MAX_PILES + (int)rules->piles[pile].kind : pile) << 16 |
                       count << 8 | board->face_down[pile]);
        for (const Card *card = board_cards(board, pile) + first; first < count; first++)
            hash = hash * 0x100000001B3 + *card++;
        key += mix64(hash);
    }
    return key;
}

static bool is_known(const Board *board, Move move) {
    return !shows_blank(board, move.from) && !shows_blank(board, move.to);
}

/* How good a move looks before it is tried. Most only shift a card between two parents. */
static int promise_of(const Rules *rules, const Board *board, Move move) {
    PileKind to = rules_pile_kind(rules, move.to);
    int promise = to == PILE_FOUNDATION             ? 1
                  : board_count(board, move.to) > 0 ? 0
                  : rules->kings_only               ? 0
                                                    : -2;
    if (!rules->building || rules_pile_kind(rules, move.from) != PILE_COLUMN)
        return promise + (rules_pile_traits(rules, move.from)->finished ? -3 : 1);
    if (move.count == board_count(board, move.from))
        return promise + 2;
    Card card = board_lead(board, move.from, move.count),
         under = board_lead(board, move.from, move.count + 1);
    if (under == NO_CARD)
        return promise + 4;
    int home = rules_home(rules, board, under);
    bool rises = home != NO_PILE && board_count(board, home) + 1 == board_rank(board, under);
    return promise + 2 * rises +
           (rules_builds(rules, board, card, under) ? (to == PILE_FOUNDATION ? 0 : -2) : 2);
}

/* Offers each card that drawing brings up, at the first draw that shows it. */
static void offer_drawn_cards(Search *search, const Scout *scout, Board board, int cost) {
    const Variant *variant = scout->turn->variant;
    const Rules *rules = variant->rules;
    bool tried[MAX_CARDS + 1] = {[0] = true};
    tried[board_count(&board, scout->waste)] = true;
    for (int draws = 1, recycles = 0;
         !board_hides_stock(&board, scout->stock) && !rules->check(variant, &board, move_draw()) &&
         (recycles += board_count(&board, scout->stock) == 0) < 2;
         draws++) {
        rules->apply(variant, &board, move_draw());
        bool *known = &tried[board_count(&board, scout->waste)];
        for (int to = scout->waste + 1; to < rules->pile_count && !*known; to++)
            if (!shows_blank(&board, to) &&
                !rules->check(variant, &board, move_make(scout->waste, to, 1)))
                search_offer(search, move_make(scout->waste, to, 1 + draws), 0,
                             cost - COST_PER_PROMISE *
                                        promise_of(rules, &board, move_make(scout->waste, to, 1)));
        *known = true;
    }
}

/* Returns the scene's merit. */
static int weigh(const Search *search, const Scout *scout, const Scene *scene) {
    const Variant *variant = scout->turn->variant;
    Facts facts;
    common_facts(variant, &scene->board, &facts);
    Worth worth = turn_judge(scout->turn, &facts, scene->moves);
    if (scene->way != NO_WAY_YET || (board_hides_stock(&scene->board, scout->stock) &&
                                     !variant->rules->check(variant, &scene->board, move_draw())))
        turn_offer(scout->turn, search, &facts, scene->way, worth);
    return worth.of[MERIT];
}

static int expand(Search *search, const void *context, const void *state) {
    const Scout *scout = context;
    const Scene *scene = state;
    const Board *board = &scene->board;
    const Variant *variant = scout->turn->variant;
    Move moves[MAX_LEGAL_MOVES];
    if (rules_won(variant->rules, board)) {
        turn_offer(scout->turn, search, NULL, scene->way,
                   (Worth){{WINNING_LOG_ODDS, WINNING_LOG_ODDS}});
        return 0;
    }
    if (autoplay_safe_move(variant, board, 0, moves)) {
        search_offer(search, moves[0], 0, 0);
        return 1;
    }
    int cost = COSTS / 2 - weigh(search, scout, scene) / LOG_ODDS_PER_COST + scene->moves;
    if (scene->moves >= LONGEST_LINE)
        return 1;
    for (int i = 0, count = packing_list_moves(&scout->packing, board, moves); i < count; i++)
        if (!move_is_draw(moves[i]) && is_known(board, moves[i]) &&
            !move_shifts_pile(variant->rules, board, moves[i]))
            search_offer(search, moves[i], 0,
                         cost - COST_PER_PROMISE * promise_of(variant->rules, board, moves[i]));
    if (scout->waste != NO_PILE && variant->rules->building)
        offer_drawn_cards(search, scout, *board, cost);
    return 1;
}

/* Adds the engine's moves to `line`, unless that is NULL. */
static void make_move(const Scout *scout, Board *board, Move move, MoveList *line) {
    int draws = move.from == scout->waste ? move.count - 1 : 0;
    move.count = (uint8_t)(move.count - draws);
    for (int i = 0; i <= draws; i++) {
        play_apply(scout->turn->variant, board, i < draws ? move_draw() : move);
        if (line)
            move_list_add(line, i < draws ? move_draw() : move);
    }
}

static void apply(const void *context, void *state, Move move) {
    const Scout *scout = context;
    Scene *scene = state;
    make_move(scout, &scene->board, move, NULL);
    scene->moves++;
    scene->key = key_of(scout, &scene->board);
    if (scene->way == NO_WAY_YET &&
        first_blank(scout->turn->variant->rules, &scene->board) != NO_PILE)
        scene->way = move.from * MAX_PILES + move.to;
}

/* Whether the line's last move, and no earlier one, shows a blank when move `skip` is left out. */
static bool still_shows_blank(const Variant *variant, Board board, const MoveList *line, int skip) {
    for (int i = 0; i < line->count; i++) {
        if (i == skip)
            continue;
        if (first_blank(variant->rules, &board) != NO_PILE ||
            !play_is_legal(variant, &board, line->items[i]))
            return false;
        play_apply(variant, &board, line->items[i]);
    }
    return first_blank(variant->rules, &board) != NO_PILE;
}

/* A new card may change the plan. So the line stops at the first, and leaves out each move that
 * this card does not need. */
static void write_line(const Scout *scout, Prospect *prospect) {
    const Variant *variant = scout->turn->variant;
    const Board *start = &scout->turn->view->board;
    Board board = *start;
    MoveList steps = prospect->line, *line = &prospect->line;
    *line = (MoveList){0};
    for (int i = 0; i < steps.count && first_blank(variant->rules, &board) == NO_PILE; i++)
        make_move(scout, &board, steps.items[i], line);
    move_list_free(&steps);
    if (prospect->way == NO_WAY_YET && !rules_won(variant->rules, &board))
        move_list_add(line, move_draw());
    for (int skip = line->count - 2; skip >= 0 && prospect->way != NO_WAY_YET; skip--)
        if (variant->rules->building && still_shows_blank(variant, *start, line, skip) &&
            variant->draw < 2)
            memmove(line->items + skip, line->items + skip + 1,
                    (size_t)(--line->count - skip) * sizeof(Move));
}

static void explore(Turn *turn) {
    static const SearchGame GAME = {
        .state_size = sizeof(Scene),
        .key_size = sizeof(uint64_t),
        .stages = 1,
        .costs = COSTS,
        .expand = expand,
        .apply = apply,
    };
    const Rules *rules = turn->variant->rules;
    Scout scout = {turn, packing_for(turn->variant), rules_find_pile(rules, PILE_STOCK, 0),
                   rules_find_pile(rules, PILE_WASTE, 0)};
    scout.packing.dealer = NO_PILE; /* which column a card is dealt to is luck */
    Scene start = {key_of(&scout, &turn->view->board), turn->view->board, 0, NO_WAY_YET};
    if (turn->first && move_is_draw(*turn->first)) {
        weigh(NULL, &scout, &start);
        return;
    }
    if (turn->first)
        apply(&scout, &start, *turn->first);
    turn_search(turn, &GAME, &scout, &start);
    for (int i = 0; i < turn->count; i++) {
        if (turn->first)
            turn->prospects[i].line.count = 0;
        else
            write_line(&scout, &turn->prospects[i]);
    }
}

const Model COMMON_MODEL = {&COMMON_SHAPE,      explore,          {30, 70, 300, 1000}, .rivals = 4,
                            .look_ahead = 5000, .consolation = 30};
