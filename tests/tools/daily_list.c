/* Writes a list of deals that good play wins, for data/fair/ or for a new game's place in
 * data/daily/. See docs/coach.md.
 *
 *     make tests/daily-list && tests/daily-list VARIANT FIRST_NUMBER DAYS > VARIANT.txt
 */
#include "engine/game.h"
#include "engine/games/list.h"
#include "explain/hint.h"
#include "play/level.h"

#include <inttypes.h>
#include <stdio.h>

enum {
    NUMBERS_PER_LINE = 10,
    LONGEST_GAME = 2000,
    MOST_DAYS = 100000,
    NOISY_GAMES = 8,
    MOST_NOISY_LOSSES = 2,
    USUAL_NOISE = NETWORK_ONE / 4,
    PATIENCE = 3, /* the deals that are passed over as too easy before an easier one will do */
};

static const Budget BUDGET = {.memory = (size_t)64 * MEGABYTE};

static bool is_won_steadily(Player *player, const Deal *deal, int noise) {
    int losses = 0;
    for (int game = 0; game < NOISY_GAMES && losses <= MOST_NOISY_LOSSES; game++)
        losses += !level_wins(player, deal, EFFORT_HASTY, noise);
    return losses <= MOST_NOISY_LOSSES;
}

/* Follows the hints themselves, just as a player gets them. */
static bool is_won_by_hints(const Variant *variant, const Deal *deal) {
    Game game = {0};
    HintPlan plan = {0};
    game_open(&game, &(Record){.variant = *variant, .deal = *deal});
    while (game.record.played < LONGEST_GAME) {
        View view = view_of_memory(variant, game_board(&game));
        HintList hints = hint_find(variant, &view, &plan, &BUDGET);
        if (hints.count == 0 || game_play(&game, hints.items[0].move, variant->rules->autoplay))
            break;
    }
    bool won = game_is_won(&game);
    game_free(&game);
    return won;
}

static int64_t next_fair_deal(Player *player, int64_t number) {
    /* In a game that is won by keeping some cards, Aces Up, all choices are close. */
    int noise = player->variant->rules->cards_kept ? USUAL_NOISE / 4 : USUAL_NOISE;
    for (int passed_over = 0;; number++) {
        Deal deal = deal_numbered(player->variant, number);
        if (!level_wins(player, &deal, EFFORT_HASTY, 0))
            continue;
        if (level_careless_wins(player, &deal, CARELESS_GAMES) > 1 + passed_over / PATIENCE)
            passed_over++;
        else if (is_won_steadily(player, &deal, noise) && is_won_by_hints(player->variant, &deal))
            return number;
    }
}

int main(int argc, char **argv) {
    games_list_built_in();
    Variant variant = argc == 4 ? variant_by_id(span_of(argv[1])) : (Variant){0};
    int64_t number, days;
    if (!variant.rules || !span_to_number(span_of(argv[2]), 1, MAX_DEAL_NUMBER / 2, &number) ||
        !span_to_number(span_of(argv[3]), 1, MOST_DAYS, &days)) {
        fputs("usage: daily-list VARIANT FIRST_NUMBER DAYS\n"
              "VARIANT is an id, such as klondike-draw3.\n",
              stderr);
        return 2;
    }
    printf("# The daily deals of %s : deal numbers that good play wins.\n"
           "# Everyone must get the same deal in every release, so no entry can ever change.\n",
           variant_title(&variant).text);
    Player player = player_open(&variant, &BUDGET);
    for (int day = 1; day <= days; day++, number++) {
        number = next_fair_deal(&player, number);
        printf("%" PRId64 "%c", number, day % NUMBERS_PER_LINE == 0 || day == days ? '\n' : ' ');
    }
    player_close(&player);
    return fflush(stdout) != 0 || ferror(stdout);
}
