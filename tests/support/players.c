#include "support/players.h"

#include "engine/play.h"
#include "solver/hint.h"
#include "solver/solver.h"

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
    for (int tries = 0; tries < 400 && game->record.played > 0; tries++) {
        *position = rng_below(rng, game->record.played);
        Board board = game->boards[*position];
        Move legal[MAX_LEGAL_MOVES];
        int count = play_list(variant, &board, legal);
        *blunder = legal[rng_below(rng, count)];
        play_apply(variant, &board, *blunder);
        if (quick_verdict(variant, &game->boards[*position + 1]) == VERDICT_WINNABLE &&
            quick_verdict(variant, &board) == VERDICT_UNWINNABLE)
            return true;
    }
    return false;
}
