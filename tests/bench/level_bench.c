/* Deals of each level: how long they take to find, and how often a simple player wins them. That
 * player follows a list of habits, and shares nothing with the coach, which grades the deals. */
#include "base/numbers.h"
#include "bench/bench.h"
#include "engine/play.h"
#include "play/level.h"
#include "support/variants.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_DEALS = 200, LONGEST_GAME = 600 };

typedef enum {
    NEVER,
    PARK_IN_CELL,
    DRAW,
    FILL_COLUMN,
    BUILD,
    EMPTY_CELL_OR_WASTE,
    TURN_A_CARD,
    SEND_HOME,
} Habit;

static Habit habit_of(const Variant *variant, const Board *board, Move move) {
    const Rules *rules = variant->rules;
    PileKind from = rules_pile_kind(rules, move.from), to = rules_pile_kind(rules, move.to);
    if (move_is_draw(move))
        return DRAW;
    if (from == PILE_FOUNDATION || (from == PILE_CELL && to == PILE_CELL))
        return NEVER;
    if (to == PILE_CELL && rules_liftable(rules, board, move.from) == board_count(board, move.from))
        return NEVER;
    if (to != PILE_COLUMN)
        return to == PILE_CELL ? PARK_IN_CELL : SEND_HOME;
    bool onto_card = board_count(board, move.to) > 0;
    if (from != PILE_COLUMN)
        return onto_card || from == PILE_WASTE ? EMPTY_CELL_OR_WASTE : FILL_COLUMN;
    if (move.count == board_count(board, move.from))
        return onto_card ? BUILD : NEVER;
    if (move.count == board_face_up(board, move.from))
        return TURN_A_CARD;
    if (move.count < rules_liftable(rules, board, move.from))
        return NEVER;
    return onto_card ? BUILD : FILL_COLUMN;
}

/* Less is better: a card that is soon wanted, under few others, is worth digging for. */
static int digging_cost(const Rules *rules, const Board *board, int pile) {
    int least = 49;
    for (int depth = 1; depth <= board_face_up(board, pile); depth++) {
        Card card = board_lead(board, pile, depth);
        int home = rules_find_pile(rules, PILE_FOUNDATION, (int)card_suit(card));
        int wait = card_rank(card) - (home == NO_PILE ? 0 : board_count(board, home));
        least = min_int(least, depth + 2 * abs(wait));
    }
    return least;
}

static bool was_seen(const Board *boards, int count, const Board *board) {
    while (count > 0 && !board_same_cards(&boards[count - 1], board))
        count--;
    return count > 0;
}

static bool simple_player_wins(const Variant *variant, const Deal *deal) {
    static Board boards[LONGEST_GAME + 1];
    boards[0] = deal_board(variant, deal);
    int played = 0;
    for (int best = 1; best > 0 && played<LONGEST_GAME; played += best> 0) {
        const Board *board = &boards[played];
        Move moves[MAX_LEGAL_MOVES];
        int count = play_list(variant, board, moves);
        best = 0;
        for (int i = 0; i < count; i++) {
            int urge = 100 * (int)habit_of(variant, board, moves[i]) -
                       digging_cost(variant->rules, board, moves[i].from);
            Board after = *board;
            play_apply(variant, &after, moves[i]);
            if (urge > best && !was_seen(boards, played, &after)) {
                best = urge;
                boards[played + 1] = after;
            }
        }
    }
    return rules_won(variant->rules, &boards[played]);
}

static void try_level(Player *player, Level level, int deals) {
    double times[MOST_DEALS];
    Rng rng = {level};
    int won = 0;
    for (int i = 0; i < deals; i++) {
        double start = bench_cpu_time();
        Deal deal;
        do
            deal = deal_random(player->variant, rng_source(&rng));
        while (!level_holds(player, &deal, level));
        times[i] = bench_cpu_time() - start;
        won += simple_player_wins(player->variant, &deal);
    }
    printf("  %s %5.1f%%, in %.2f s;", LEVEL_NAMES[level], 100.0 * won / deals,
           bench_percentile(times, deals, 50));
    fflush(stdout);
}

BENCH(levels) {
    puts("  won by the simple player, and dealt at the median in");
    for (const Variant *variant = VARIANTS; variant < VARIANTS + VARIANT_COUNT; variant++) {
        if (!bench_wants(variant))
            continue;
        Player player = player_open(variant, &(Budget){.memory = (size_t)64 * MEGABYTE});
        printf("  %-19s", variant->id);
        for (Level level = LEVEL_EASY; level <= LEVEL_HARD; level++)
            try_level(&player, level, bench_deals(MOST_DEALS));
        puts("");
        player_close(&player);
    }
    return true;
}
