#include "cli/learning.h"

#include "base/language.h"
#include "base/numbers.h"
#include "cli/console.h"
#include "cli/options.h"
#include "cli/own_games.h"
#include "os/clock.h"
#include "os/entropy.h"
#include "os/events.h"
#include "os/warn.h"
#include "play/trainer.h"
#include "prove/solver.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* The time goes to practice, then to games played as the hints would, and then to the solver. */
enum { PRACTICE_UNTIL = 70, HINTS_UNTIL = 90 }; /* in percent */
enum {
    BAR_WIDTH = 20,
    RECENT_GAMES = 1000,
    FEWEST_PRACTISED = 500,
    FEWEST_MEASURED = 10,
    PROOF_POSITIONS = 100000
};

typedef struct {
    int64_t start, length; /* in milliseconds */
    int shown;             /* the percentage last shown */
} Progress;

static bool must_quit(void *context) {
    (void)context;
    return events_peek(SIGNAL_QUIT);
}

static float share_done(const Progress *progress) {
    return (float)(clock_now_ms() - progress->start) / (float)progress->length;
}

/* Shows the bar, and says whether there is time for another game. A pipe gets a line for each
 * tenth. */
static bool goes_on(Progress *progress, int until, const char *doing, double share_won) {
    int percent = min_int((int)(100 * share_done(progress)), 100),
        step = isatty(STDOUT_FILENO) ? 1 : 10;
    if (percent >= progress->shown + step) {
        int filled = percent * BAR_WIDTH / 100;
        progress->shown = percent;
        printf("[%.*s%*s] ", filled, "####################", BAR_WIDTH - filled, "");
        printf(_("%s: %.0f%% won"), doing, 100 * share_won);
        fputs(step == 1 ? "            \r" : "\n", stdout);
        fflush(stdout);
    }
    if (events_take(SIGNAL_SUSPEND))
        events_suspend(false);
    return percent < until && !must_quit(NULL);
}

static void practise(Trainer *trainer, const Variant *variant, Progress *progress) {
    double recent = 0;
    for (int games = 1; goes_on(progress, PRACTICE_UNTIL, _("Practising"), recent); games++) {
        bool won = trainer_practise(trainer, variant, share_done(progress) * 100 / PRACTICE_UNTIL);
        recent += (won - recent) / min_int(games, RECENT_GAMES);
    }
}

/* Gives the percentage that the hints win, or -1 if told to quit too soon. It plays enough games to
 * tell, even past its time. */
static int measure(Trainer *trainer, const Variant *variant, Progress *progress) {
    int games = 0, won = 0;
    for (; goes_on(progress, games < FEWEST_MEASURED ? INT_MAX : HINTS_UNTIL,
                   _("Testing the hints"), (double)won / max_int(games, 1));
         games++)
        won += trainer_calibrate(trainer, variant);
    return games < FEWEST_MEASURED ? -1 : (100 * won + games / 2) / games;
}

/* The solver leaves some deals undecided, and may even win fewer than the `share` of the hints. */
static void tell_winnable(const Variant *variant, int share, Progress *progress, Text *out) {
    const Budget budget = {PROOF_POSITIONS, (size_t)64 * MEGABYTE, must_quit, .rough = true};
    int deals = 0, verdicts[VERDICT_UNWINNABLE + 1] = {0};
    for (; goes_on(progress, 100, _("Solving"),
                   (double)verdicts[VERDICT_WINNABLE] / max_int(deals, 1));
         deals++) {
        Deal deal = deal_random(variant, entropy_source());
        Board board = deal_board(variant, &deal);
        verdicts[without_line(solve(variant, &board, &budget)).verdict]++;
    }
    int least = max_int(100 * verdicts[VERDICT_WINNABLE] / max_int(deals, 1), share);
    if (deals >= FEWEST_MEASURED)
        text_linef(out, _("Between %d%% and %d%% of deals can be won."), least,
                   max_int(100 - 100 * verdicts[VERDICT_UNWINNABLE] / deals, least));
}

int learning_run(const Variant *variant, double seconds) {
    const Rules *rules = variant->rules;
    Error error;
    if (rules->group != GROUP_OWN) {
        warn_of(_("--learn is for a game of your own, which you name; the coach knows %s already"),
                _(rules->title));
        return EXIT_USAGE;
    }
    events_start();
    Progress progress = {clock_now_ms(), (int64_t)(seconds * 1000) + 1, 0};
    Player player = player_open(variant, &(Budget){.memory = (size_t)64 * MEGABYTE});
    Trainer *trainer = trainer_new(&player, (uint64_t)player.network.games);
    int odds = player.network.odds;
    bool needs_practice = deal_hides_cards(variant);
    if (needs_practice)
        practise(trainer, variant, &progress);
    bool ready = !needs_practice || player.network.games >= FEWEST_PRACTISED;
    int share = ready ? measure(trainer, variant, &progress) : -1;
    if (share < 0) {
        share = rules->learned_share;
        player.network.odds = odds;
    }
    bool saved = own_games_save_weights(variant, &player.network, share, &error);
    Text summary = {0};
    if (saved)
        tell_winnable(variant, share, &progress, &summary);
    if (share >= 0)
        text_linef(&summary, _("Good play wins %d%% of deals."), share);
    if (needs_practice)
        text_linef(
            &summary,
            share < 0
                ? _("Games practised so far: %lld. The coach needs longer, so run this again.")
                : _("Games practised so far: %lld. To go on, run this again."),
            (long long)player.network.games);
    printf("\n%s", saved ? text_string(&summary) : "");
    text_free(&summary);
    trainer_free(trainer);
    player_close(&player);
    return saved ? EXIT_SUCCESS : console_fail(EXIT_FAILURE, &error);
}
