#include "review/judge.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "engine/play.h"
#include "explain/gain.h"

enum {
    POINT = CERTAIN / 100,
    CLEAR_COST = 6 * POINT,
    LEAST_COST = 2 * POINT,
    PATIENT_WORK = 400000, /* once a game has taken this many positions, second looks are quick */
};

Line line_of(const Variant *variant, const Board *board, const MoveList *moves) {
    Line line = {.count = 0};
    Board reached = *board;
    while (line.count < min_int(moves->count, MAX_LINE_MOVES) &&
           view_count_unseen(variant, &reached) == view_count_unseen(variant, board)) {
        play_apply(variant, &reached, line.moves[line.count] = moves->items[line.count]);
        line.count++;
    }
    return line;
}

static int chance_of(Player *player, const Board *board, const Move *first) {
    View view = view_of_memory(player->variant, board);
    Effort effort = view_is_whole(player->variant, &view) ? EFFORT_FULL : EFFORT_QUICK;
    return player_chance(player, player_weigh(player, &view, first, effort));
}

/* A smaller cost counts where it is a good part of all that there was to win, or to lose. */
static bool is_clear(int chance, int cost) {
    return cost >= CLEAR_COST ||
           (cost >= LEAST_COST && 4 * cost >= min_int(chance, CERTAIN - chance + cost));
}

static bool is_notable(int chance, int cost) {
    return cost > min_int(LEAST_COST, chance / 10) && cost > POINT / 10;
}

/* A quick look may have missed the way on, or misjudged it. So a move that looks bad gets a second
 * one, beside the best move and over the same guesses. */
static void look_again(Player *player, const Board *before, Move move, int chance, Effort effort,
                       ReviewStep *step) {
    const Variant *variant = player->variant;
    View view = view_of_memory(variant, before);
    Choice both[] = {player_choose(player, &view, NULL, EFFORT_QUICK),
                     player_choose(player, &view, &move, effort)};
    player_compare(player, &view, both, COUNT_OF(both));
    Line better = line_of(variant, before, &both[0].line);
    if (better.count == 0 || moves_are_alike(variant->rules, before, better.moves[0], move))
        step->cost = 0;
    else if (!stock_waits_to_be_seen(variant, &view))
        step->cost =
            clamp_int(player_chance(player, both[0].worth) - player_chance(player, both[1].worth),
                      0, step->cost);
    if (is_clear(chance, step->cost)) {
        step->mark = MARK_MISTAKE;
        step->better = better;
    }
    for (int i = 0; i < COUNT_OF(both); i++)
        move_list_free(&both[i].line);
}

ReviewStep judge_move(Player *player, const Board *before, Move move) {
    ReviewStep step = {.all_seen = view_count_unseen(player->variant, before) == 0};
    if (step.all_seen || player->variant->rules->untaught)
        return step;
    int chance = chance_of(player, before, NULL);
    step.kept = min_int(chance_of(player, before, &move), chance);
    step.cost = chance - step.kept;
    if (is_clear(chance, step.cost))
        look_again(player, before, move, chance, EFFORT_QUICK, &step);
    return step;
}

/* No card is seen between two positions, so the chance can only fall there. Given it at both ends,
 * this halves the stretch until it has found the moves that it fell at. */
static void find_falls(Player *player, const Game *game, ReviewStep *steps, int first, int last) {
    int high = steps[first].chance, low = steps[last].kept, middle = (first + last) / 2;
    bool falls = is_notable(high, high - low) && !budget_stopped(&player->budget);
    if (middle > first) {
        int chance = falls ? chance_of(player, &game->boards[middle], NULL) : high;
        steps[middle].chance = steps[middle].kept = clamp_int(chance, low, high);
        find_falls(player, game, steps, first, middle);
        find_falls(player, game, steps, middle, last);
    } else if (falls) {
        steps[last].cost = high - low;
        if (!steps[first].all_seen)
            look_again(player, &game->boards[first], game->record.moves.items[first], high,
                       player->work < PATIENT_WORK ? EFFORT_FULL : EFFORT_QUICK, &steps[last]);
    }
}

void judge_game(Player *player, const Game *game, ReviewStep *steps) {
    const Board *boards = game->boards;
    if (player->variant->rules->untaught) {
        for (int position = 0; position <= game->record.played; position++)
            steps[position].all_seen = view_count_unseen(player->variant, &boards[position]) == 0;
        return;
    }
    int first = 0, unseen = view_count_unseen(player->variant, boards);
    steps[0].kept = steps[0].chance = chance_of(player, boards, NULL);
    steps[0].all_seen = unseen == 0;
    for (int last = 1; last <= game->record.played && !budget_stopped(&player->budget); last++) {
        int before = unseen;
        unseen = view_count_unseen(player->variant, &boards[last]);
        steps[last].all_seen = unseen == 0;
        if (unseen == before && last < game->record.played)
            continue;
        steps[last].kept =
            chance_of(player, &boards[last - 1], &game->record.moves.items[last - 1]);
        steps[last].chance =
            unseen < before ? chance_of(player, &boards[last], NULL) : steps[last].kept;
        /* The player may have found a better way than a quick look did. */
        steps[first].chance = max_int(steps[first].chance, steps[last].kept);
        find_falls(player, game, steps, first, last);
        first = last;
    }
}
