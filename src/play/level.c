#include "play/level.h"

enum { CARELESS_NOISE = NETWORK_ONE * 3 / 4 };

bool level_wins(Player *player, const Deal *deal, Effort effort, int noise) {
    Board board = deal_board(player->variant, deal);
    board.recycles = effort < EFFORT_FULL && stock_is_free_to_see(player->variant);
    player->noise = noise;
    bool won = player_play_out(player, &board, effort);
    player->noise = 0;
    return won;
}

int level_careless_wins(Player *player, const Deal *deal) {
    int won = 0;
    player->rng = (Rng){0};
    for (int game = 0; game < CARELESS_GAMES; game++)
        won += level_wins(player, deal, EFFORT_GLANCE, CARELESS_NOISE);
    return won;
}

static Level level_of(Player *player, const Deal *deal) {
    int careless = level_careless_wins(player, deal);
    return careless >= CARELESS_GAMES - 1 ? LEVEL_EASY : careless > 0 ? LEVEL_MEDIUM : LEVEL_HARD;
}

/* The quickest tests come first. */
bool level_holds(Player *player, const Deal *deal, Level level) {
    return level_wins(player, deal, EFFORT_HASTY, 0) &&
           (level <= LEVEL_ANY || level_of(player, deal) == level) &&
           level_wins(player, deal, EFFORT_FULL, 0);
}
