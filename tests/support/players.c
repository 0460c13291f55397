#include "support/players.h"

#include "engine/play.h"
#include "solver/hint.h"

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
