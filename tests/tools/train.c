/* Trains the weights of data/weights/, going on from the file if there is one: see docs/coach.md.
 * Usage: train FILE SECONDS GAMES VARIANT...
 * It practises for SECONDS of processor time, with the variants in turn, and then plays GAMES of
 * the first as the hints would, to fit its odds. */
#include "engine/games/list.h"
#include "os/files.h"
#include "os/writing.h"
#include "play/trainer.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { REPORTS = 5, MOST_VARIANTS = 32 };

static void practise(Trainer *trainer, const Variant *variants, int count, double seconds) {
    for (int report = 1, game = 0; report <= REPORTS && seconds > 0; report++) {
        int played = 0, won = 0;
        for (double done; (done = (double)clock() / CLOCKS_PER_SEC / seconds) * REPORTS < report;) {
            int which = game++ % count;
            won += trainer_practise(trainer, &variants[which], (float)done) && which == 0;
            played += which == 0;
        }
        printf("%.1f%% of %d; ", 100.0 * won / played, played);
        fflush(stdout);
    }
}

int main(int argc, char **argv) {
    Variant variants[MOST_VARIANTS];
    int count = 0;
    games_list_built_in();
    while (count + 4 < argc && count < MOST_VARIANTS &&
           (variants[count] = variant_by_id(span_of(argv[count + 4]))).rules)
        count++;
    if (count == 0 || count + 4 < argc) {
        fputs("Usage: train FILE SECONDS GAMES VARIANT...\n", stderr);
        return EXIT_FAILURE;
    }
    Player player = player_open(variants, &(Budget){.memory = (size_t)64 * MEGABYTE});
    Text text = {0};
    Error error;
    network_free(&player.network);
    player.network = network_new(player.model->shape);
    if (file_read(argv[1], MEGABYTE, &text, &error) == READ_OK)
        network_read(&player.network, text_span(&text));

    Trainer *trainer = trainer_new(&player, (uint64_t)player.network.games);
    printf("%s: ", variants->id);
    practise(trainer, variants, count, strtod(argv[2], NULL));
    long games = strtol(argv[3], NULL, 10), won = 0;
    for (long game = 0; game < games; game++)
        won += trainer_calibrate(trainer, variants);
    printf("the hints won %ld of %ld, with odds of %d%%\n", won, games, player.network.odds);

    text_clear(&text);
    network_write(&player.network, &text);
    bool written = file_replace(argv[1], text_span(&text), &error);
    if (!written)
        fprintf(stderr, "train: %s\n", error.message);
    text_free(&text);
    trainer_free(trainer);
    player_close(&player);
    return written ? EXIT_SUCCESS : EXIT_FAILURE;
}
