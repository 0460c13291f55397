/* Ending the program at random moments. `make kills` runs many more than `make check` does. */
#include "e2e/e2e.h"

#include "engine/record_text.h"
#include "harness/bad_disk.h"

#include <signal.h>
#include <time.h>

enum { KILLS_PER_BATCH = 50, LAST_MOVES = 25, LONGEST_DELAY_MICROSECONDS = 8000 };

typedef struct {
    const char *arguments;
    int slowness; /* stretches the delay before the end, to reach every step of a save */
} Disk;

static const Disk HEALTHY = {"--no-autoplay --no-animation", 1};
static const Disk SLOW = {BAD_DISK "FSYNC_MS=8 --no-autoplay --no-animation", 8};

typedef enum { END_BY_SIGKILL, END_BY_SIGHUP, END_OF_INPUT } Ending;

/* How many of the script's moves may be found in the saved game. */
typedef struct {
    int least, most;
} Range;

static int batches(void) {
    const char *setting = getenv("KILLS");
    long kills = setting ? strtol(setting, NULL, 10) : 0;
    return kills > 0 ? (int)((kills + KILLS_PER_BATCH - 1) / KILLS_PER_BATCH) : 1;
}

/* Short delays are the likelier, since a save may take anything from microseconds up. */
static void delay(const Disk *disk, Rng *rng) {
    long microseconds = rng_below(rng, LONGEST_DELAY_MICROSECONDS >> rng_below(rng, 6));
    nanosleep(&(struct timespec){.tv_nsec = microseconds * 1000 * disk->slowness}, NULL);
}

static Range end_while_starting(const Disk *disk, int saved, Rng *rng) {
    Terminal *terminal = terminal_open(disk->arguments);
    delay(disk, rng);
    terminal_kill(terminal);
    return (Range){saved, saved};
}

static Range end_full_screen(const Disk *disk, const Script *script, int saved, Ending ending,
                             Rng *rng) {
    Driver driver = driver_join(terminal_open(disk->arguments), script, saved);
    Terminal *terminal = driver.terminal;
    driver_expect_table(&driver);
    int shown = min_int(saved + rng_below(rng, 3), script->count - 1);
    driver_play(&driver, max_int(saved, shown - 1), BY_DIRECT_KEYS);
    terminal_settle(terminal); /* as any person gives a healthy disk time to */
    driver_play(&driver, shown, BY_DIRECT_KEYS);
    driver_send_move(&driver, BY_DIRECT_KEYS);
    delay(disk, rng);
    if (ending == END_OF_INPUT)
        terminal_hang_up(terminal);
    else
        kill(terminal->pid, ending == END_BY_SIGKILL ? SIGKILL : SIGHUP);
    terminal_expect_exit(terminal, ending == END_BY_SIGKILL ? KILLED_BY + SIGKILL : EXIT_SUCCESS);
    terminal_close(driver_leave(&driver));
    /* Only SIGKILL can come between a move and its save. A slow disk may be several behind. */
    int least = disk == &HEALTHY ? max_int(saved, shown - 1) : saved;
    return (Range){ending == END_BY_SIGKILL ? least : shown, shown + 1};
}

static Range end_line_mode(const Disk *disk, const Script *script, int saved, Ending ending,
                           Rng *rng) {
    Conversation game = conversation_open(disk->arguments);
    int answered = min_int(saved + rng_below(rng, 3), script->count - 1);
    for (int move = saved; move <= answered; move++) {
        if (move > saved)
            assert_contains(conversation_hear(&game), "\"ok\":true");
        conversation_say(&game, script_move(script, move).text);
    }
    delay(disk, rng);
    if (ending != END_OF_INPUT)
        kill(game.pid, ending == END_BY_SIGKILL ? SIGKILL : SIGHUP);
    ck_assert_int_eq(conversation_close(&game),
                     ending == END_BY_SIGKILL ? KILLED_BY + SIGKILL : EXIT_SUCCESS);
    return (Range){ending == END_OF_INPUT ? answered + 1 : answered, answered + 1};
}

/* Checks that the state file is whole and holds the start of the script, and says how much. */
static int moves_in_saved_game(const Script *script) {
    Record record = {0};
    Error error;
    ck_assert(record_import(span_of(pipes_output("", "--export")), &record, &error));
    ck_assert(deal_equal(&record.deal, &script->deal));
    int played = min_int(record.played, script->count);
    for (int i = 0; i < played; i++)
        ck_assert(move_equal(record.moves.items[i], script->moves[i]));
    record_free(&record);
    return played;
}

E2E_EACH(kills_at_random_moments_lose_nothing, batches()) {
    Rng rng = {(uint64_t)_i};
    Script script = script_recorded(_i % RECORDED_WINS);
    int saved = script.count, games = 0;
    bad_disk_install();
    for (int kills = 0; kills < KILLS_PER_BATCH; kills++) {
        if (saved == script.count) {
            saved = script.count - LAST_MOVES;
            script_save(&script, saved);
            games++;
        }
        Ending ending = (Ending)max_int(rng_below(&rng, 4) - 1, END_BY_SIGKILL);
        int when = rng_below(&rng, 10);
        const Disk *disk = rng_below(&rng, 5) ? &HEALTHY : &SLOW;
        Range range = when == 0  ? end_while_starting(disk, saved, &rng)
                      : when < 4 ? end_line_mode(disk, &script, saved, ending, &rng)
                                 : end_full_screen(disk, &script, saved, ending, &rng);
        saved = moves_in_saved_game(&script);
        ck_assert_int_ge(saved, range.least);
        ck_assert_int_le(saved, range.most);
        int wins = games - (saved < script.count);
        assert_stats(wins, wins);
        ck_assert_int_eq(count_occurrences(pipes_output("", "--history --json"), "index"), wins);
    }
    ck_assert(!home_has(STATE_FILE ".damaged-1"));
}
