#include "play/level.h"

enum { CARELESS_NOISE = NETWORK_ONE * 3 / 4, EASY_WINS = CARELESS_GAMES - 1, SELDOM_LOST = 90 };

bool level_wins(Player *player, const Deal *deal, Effort effort, int noise) {
    Board board = deal_board(player->variant, deal);
    board.recycles = effort < EFFORT_FULL && stock_is_free_to_see(player->variant);
    player->noise = noise;
    bool won = player_play_out(player, &board, effort);
    player->noise = 0;
    return won;
}

int level_careless_wins(Player *player, const Deal *deal, int enough) {
    int won = 0;
    player->rng = (Rng){0};
    for (int game = 0; game < CARELESS_GAMES && won < enough; game++)
        won += level_wins(player, deal, EFFORT_GLANCE, CARELESS_NOISE);
    return won;
}

static bool is_of_level(Player *player, const Deal *deal, Level level) {
    int wins = level_careless_wins(player, deal, level == LEVEL_HARD ? 1 : EASY_WINS);
    return level == (wins == EASY_WINS ? LEVEL_EASY : wins > 0 ? LEVEL_MEDIUM : LEVEL_HARD);
}

/* The quickest tests come first. Where the hints seldom lose, hasty play would only turn away the
 * few hard deals. */
bool level_holds(Player *player, const Deal *deal, Level level) {
    return (player_share(player->variant) >= SELDOM_LOST ||
            level_wins(player, deal, EFFORT_HASTY, 0)) &&
           (level <= LEVEL_ANY || is_of_level(player, deal, level)) &&
           level_wins(player, deal, EFFORT_FULL, 0);
}
