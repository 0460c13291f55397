#include "base/embedded.h"
#include "base/numbers.h"
#include "engine/deal.h"
#include "engine/play.h"
#include "play/models.h"
#include "play/trainer.h"
#include "support/test.h"
#include "support/variants.h"

#include <stdlib.h>

static const Budget BUDGET = {.memory = (size_t)16 * MEGABYTE};

TEST(log_odds_become_chances) {
    ck_assert_int_eq(chance_of_log_odds(0), CERTAIN / 2);
    ck_assert_int_eq(chance_of_log_odds(NETWORK_ONE) * 100 / CERTAIN, 73);
    ck_assert_int_eq(chance_of_log_odds(-2 * NETWORK_ONE) * 100 / CERTAIN, 11);
    ck_assert_int_eq(chance_of_log_odds(1000 * NETWORK_ONE), CERTAIN - 1);
    ck_assert_int_eq(chance_of_log_odds(-1000 * NETWORK_ONE), 1);
    ck_assert_int_eq(chance_with_odds(CERTAIN / 4, 300), CERTAIN / 2);
}

/* Pyramid's stock comes round, so its standard rules need only the prover. */
TEST_EACH(every_game_with_hidden_cards_has_weights_that_fit_its_facts, VARIANT_COUNT) {
    const Variant *variant = &VARIANTS[_i];
    Deal deal = deal_numbered(variant, 1);
    Board board = deal_board(variant, &deal);
    Player player = player_open(variant, &BUDGET);
    ck_assert((player.network.games > 0) == (board_total_face_down(&board) > 0));
    player_close(&player);
}

TEST(all_the_weights_together_are_small) {
    size_t total = 0;
    for (const EmbeddedFile *file = EMBEDDED_FILES; file->text; file++)
        total += strncmp(file->path, "weights/", 8) == 0 ? strlen(file->text) : 0;
    ck_assert(total > 100000 && total < 1500000);
}

TEST(weights_are_written_as_they_were_read_and_stale_or_cut_ones_do_not_load) {
    const char *file = embedded_text("weights/golf.txt");
    Network network = network_new(COMMON_MODEL.shape), again = network_new(COMMON_MODEL.shape);
    ck_assert(network_read(&network, span_of(file)));
    Text written = {0};
    network_write(&network, &written);
    ck_assert(network_read(&again, text_span(&written)));
    int largest = 0, error = 0;
    for (int i = 0; i < network_size(network.shape); i++) {
        largest = max_int(largest, abs(network.weights[i]));
        error = max_int(error, abs(network.weights[i] - again.weights[i]));
    }
    ck_assert_int_lt(error * 50, largest);
    ck_assert(!network_read(&again, (Span){file, strlen(file) - 2}));
    ck_assert_int_eq(again.games, network.games);

    NetworkShape changed = *COMMON_MODEL.shape;
    changed.declaration = "char others[1];";
    again.shape = &changed;
    ck_assert(!network_read(&again, span_of(file)));
    text_free(&written);
    network_free(&network);
    network_free(&again);
}

static int cards_left_in(Player *player, int games) {
    int left = 0;
    for (int number = 1; number <= games; number++) {
        Deal deal = deal_numbered(player->variant, number);
        Board board = deal_board(player->variant, &deal);
        player_play_out(player, &board, EFFORT_HASTY);
        left += play_cards_left(player->variant, &board);
    }
    return left;
}

TEST(a_player_learns_from_its_own_games) {
    enum { ROUNDS = 6000 };
    const Variant *variant = variant_named("golf");
    Player player = player_open(variant, &BUDGET);
    network_free(&player.network);
    player.network = network_new(player.model->shape);
    int before = cards_left_in(&player, 200);
    Trainer *trainer = trainer_new(&player, 1);
    for (int game = 0; game < ROUNDS; game++)
        trainer_practise(trainer, variant, (float)game / ROUNDS);
    ck_assert_int_lt(cards_left_in(&player, 200), before * 9 / 10);
    trainer_free(trainer);
    player_close(&player);
}
