#include "support/players.h"

#include "engine/play.h"
#include "explain/hint.h"
#include "prove/solver.h"

static Game game_numbered(const Variant *variant, int number) {
    Game game = {0};
    game_open(&game, &(Record){.variant = *variant, .deal = deal_numbered(variant, number)});
    return game;
}

Game game_by_hints(const Variant *variant, int number, int moves) {
    Game game = game_numbered(variant, number);
    HintPlan plan = {0};
    while (game.record.played < moves) {
        View view = view_of_memory(variant, game_board(&game));
        HintList hints =
            hint_find(variant, &view, &plan, &(Budget){.memory = (size_t)64 * MEGABYTE});
        if (hints.count == 0 || game_play(&game, hints.items[0].move, false))
            break;
    }
    return game;
}

Game game_at_random(const Variant *variant, int number, int moves) {
    Game game = game_numbered(variant, number);
    Rng rng = {(uint64_t)number};
    while (game.record.played < moves) {
        Move legal[MAX_LEGAL_MOVES];
        int count = play_list(variant, game_board(&game), legal);
        if (count == 0 || game_play(&game, legal[rng_below(&rng, count)], false))
            break;
    }
    return game;
}

static Verdict quick_verdict(const Variant *variant, const Board *board) {
    Budget budget = {.positions = 20000, .memory = (size_t)16 * MEGABYTE, .rough = true};
    Solution solution = solve(variant, board, &budget);
    move_list_free(&solution.line);
    return solution.verdict;
}

bool game_find_blunder(const Game *game, Rng *rng, int *position, Move *blunder) {
    const Variant *variant = &game->record.variant;
    int found = 0;
    for (int played = 0; played < game->record.played &&
                         quick_verdict(variant, &game->boards[played + 1]) == VERDICT_WINNABLE;
         played++) {
        Move legal[MAX_LEGAL_MOVES];
        for (int i = play_list(variant, &game->boards[played], legal) - 1; i >= 0; i--) {
            Board board = game->boards[played];
            play_apply(variant, &board, legal[i]);
            if (quick_verdict(variant, &board) == VERDICT_UNWINNABLE &&
                rng_below(rng, ++found) == 0) {
                *position = played;
                *blunder = legal[i];
            }
        }
    }
    return found > 0;
}
