#include "play/trainer.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "engine/deal.h"
#include "engine/play.h"
#include "play/learner.h"

#include <stdlib.h>

/* Playing costs more than learning, so each game is studied several times while it is recent. */
enum { REMEMBERED_GAMES = 4096, GAMES_PER_STEP = 2, STUDIES_PER_STEP = 12, MOST_TURNS = 200 };

#define FIRST_RATE 0.005F

struct Trainer {
    Player *player;
    Learner *learner;
    Rng rng;
    Episode episodes[REMEMBERED_GAMES];
    int games;

    /* Of the hints' turns: how many were given each percentage, and how many were in a won game. */
    int64_t said[101], won;
};

Trainer *trainer_new(Player *player, uint64_t seed) {
    Trainer *trainer = memory_zeroed(1, sizeof *trainer);
    trainer->player = player;
    trainer->rng.state = seed;
    trainer->learner = learner_new(&player->network, &trainer->rng);
    return trainer;
}

static void forget(Episode *episode) {
    for (int turn = 0; turn < episode->turns; turn++)
        free(episode->goals[turn]);
    free(episode->goals);
    *episode = (Episode){0};
}

void trainer_free(Trainer *trainer) {
    for (int i = 0; i < REMEMBERED_GAMES; i++)
        forget(&trainer->episodes[i]);
    learner_free(trainer->learner);
    free(trainer);
}

static void remember(Episode *episode, const Facts *facts) {
    size_t size = offsetof(Facts, items) + (size_t)facts->count * sizeof facts->items[0];
    episode->goals = memory_resize(episode->goals, (size_t)episode->turns + 1, sizeof(Facts *));
    episode->goals[episode->turns++] = memcpy(memory_resize(NULL, size, 1), facts, size);
}

/* Plays until the network has no more to say. `chances` gets what it said at each turn. */
static Episode play(Trainer *trainer, const Variant *variant, Effort effort, int *chances) {
    Player *player = trainer->player;
    Deal deal = deal_shuffled(variant, rng_source(&trainer->rng));
    Board board = deal_board(variant, &deal);
    board.recycles = stock_is_free_to_see(variant); /* as if it had been looked through */
    Episode episode = {0};
    Facts facts;
    player->variant = variant;
    player->best_facts = &facts;
    for (bool judged = true; judged && episode.turns < MOST_TURNS;) {
        View view = view_of_memory(variant, &board);
        Choice choice = player_choose(player, &view, NULL, effort);
        play_apply_all(variant, &board, choice.line.items, choice.line.count);
        move_list_free(&choice.line);
        episode.result = choice.worth;
        chances[episode.turns] = choice.worth.of[CHANCE];
        if ((judged = choice.judged))
            remember(&episode, &facts);
    }
    player->best_facts = NULL;
    return episode;
}

bool trainer_practise(Trainer *trainer, const Variant *variant, float done) {
    int chances[MOST_TURNS];
    Episode *episode = &trainer->episodes[trainer->games++ % REMEMBERED_GAMES];
    forget(episode);
    *episode = play(trainer, variant, EFFORT_HASTY, chances);
    trainer->player->network.games++;
    if (trainer->games % GAMES_PER_STEP == 0 && trainer->games >= 100) {
        int recent = min_int(trainer->games / 2, REMEMBERED_GAMES);
        for (int i = 0; i < STUDIES_PER_STEP; i++) {
            int game = trainer->games - 1 - rng_below(&trainer->rng, recent);
            learner_study(trainer->learner, &trainer->episodes[game % REMEMBERED_GAMES]);
        }
        learner_step(trainer->learner, FIRST_RATE * (1 - 0.95F * done), &trainer->player->network);
    }
    return episode->result.of[CHANCE] == CERTAIN;
}

static int64_t wins_expected(const Trainer *trainer, int odds) {
    int64_t total = 0;
    for (int percent = 0; percent <= 100; percent++)
        total += trainer->said[percent] * chance_with_odds(percent * (CERTAIN / 100), odds);
    return total / CERTAIN;
}

bool trainer_calibrate(Trainer *trainer, const Variant *variant) {
    int chances[MOST_TURNS];
    Episode episode = play(trainer, variant, EFFORT_FULL, chances);
    bool won = episode.result.of[CHANCE] == CERTAIN;
    for (int turn = 0; turn < episode.turns; turn++)
        trainer->said[(chances[turn] * 100 + CERTAIN / 2) / CERTAIN]++;
    trainer->won += won * episode.turns;
    forget(&episode);
    int *odds = &trainer->player->network.odds;
    for (*odds = 50; *odds < 500 && wins_expected(trainer, *odds) < trainer->won;)
        *odds += 2;
    return won;
}
