/* The history and the daily deal, from the command line. */
#include "e2e/e2e.h"

#include "e2e/dates.h"

#include <signal.h>
#include <stdio.h>

#define HISTORY_FILE "state/solitaire/history"

static int games_listed(void) {
    return count_occurrences(pipes_output("", "--history --json"), "\"index\"");
}

static void give_up_klondike_then_win_tripeaks(void) {
    pipes_output("d\nd\nnew\n", "--plain --deal=7");
    Script script = script_solved(TRIPEAKS, 1);
    script_save(&script, script.count);
}

E2E(counted_games_are_listed_newest_first_exported_whole_and_dealt_again) {
    ck_assert_str_eq(pipes_output("", "--history --json"), "{\"games\":[]}\n");
    give_up_klondike_then_win_tripeaks();
    const char *json = pipes_output("", "--history --json");
    assert_contains(json, "{\"games\":[{\"index\":2,\"game\":\"tripeaks\",\"variant\":\"tripeaks\","
                          "\"result\":\"won\",\"finished\":\"20");
    assert_contains(strstr(json, "\"index\":1"), "Z\",\"moves\":2,\"seconds\":0,\"score\":0,");
    const char *text = pipes_output("", "--history klondike");
    assert_contains(text, "lost");
    assert_lacks(text, "TriPeaks");

    char *won = strdup(pipes_output("", "--export"));
    ck_assert_str_eq(strstr(pipes_output("", "--past=2 --export"), "cards"), strstr(won, "cards"));
    free(won);
    json = pipes_output("", "--past=1 --plain --json");
    ck_assert(number_in(json, "deal") == 7 && number_in(json, "moves") == 0);
    ck_assert_int_eq(games_listed(), 2);
}

static const char *const REFUSED[][2] = {
    {"--past=3", "the games 1 to 2"},
    {"--past=x", "no 'x'"},
    {"--past=1 pyramid", "game 1 is Klondike draw 1"},
    {"--daily=2026-02-30", "'2026-02-30' is not a date"},
    {"--daily=2999-01-01", "still to come"},
    {"--daily=1969-12-31", "the first daily deal"},
    {"--daily --no-daily", "cannot be used together"},
};

E2E(a_past_game_or_day_that_does_not_exist_is_refused) {
    give_up_klondike_then_win_tripeaks();
    for (int i = 0; i < COUNT_OF(REFUSED); i++) {
        Run run = pipes_run("", "--plain %s", REFUSED[i][0]);
        ck_assert_int_eq(run.status, 2);
        assert_contains(run.err, REFUSED[i][1]);
    }
}

static const struct {
    const char *answers;
    int played, listed;
} RESETS[] = {{"y\n", 0, 1}, {"y\nn\n", 0, 1}, {"y\ny\n", 0, 0}, {"n\nyes\n", 1, 0}};

E2E_EACH(resetting_the_statistics_asks_about_the_history_apart, COUNT_OF(RESETS)) {
    pipes_output("d\nnew\n", "--plain");
    Run run = pipes_run(RESETS[_i].answers, "--reset-stats");
    ck_assert_int_eq(run.status, EXIT_SUCCESS);
    assert_contains(run.err, "history");
    assert_stats(RESETS[_i].played, 0);
    ck_assert_int_eq(games_listed(), RESETS[_i].listed);
}

/* The syncs are of the state and its folder, the history, and the state and its folder again. */
E2E_EACH(a_kill_at_any_step_neither_loses_nor_doubles_an_entry, 5) {
    bad_disk_install();
    pipes_output("d\nnew\nd\n", "--plain");
    Run run = pipes_run("new\n", BAD_DISK "FSYNC_KILLS_AT=%d --plain", _i + 1);
    ck_assert_int_eq(run.status, KILLED_BY + SIGKILL);
    int counted = number_in(pipes_output("", "--stats --json"), "played");
    ck_assert_int_eq(counted, _i == 0 ? 1 : 2);
    ck_assert_int_eq(games_listed(), counted);
    pipes_output("d\nnew\n", "--plain");
    ck_assert_int_eq(games_listed(), counted + 1);
    ck_assert_int_eq(count_occurrences(home_read(HISTORY_FILE), "\n"), counted + 1);
    assert_lacks(home_read(STATE_FILE), "unfiled");
}

E2E(games_wait_in_the_state_file_while_the_history_cannot_be_written) {
    home_write(HISTORY_FILE "/in-the-way", "");
    Run run = pipes_run("d\nnew\nd\nnew\n", "--plain");
    ck_assert_int_eq(run.status, EXIT_SUCCESS);
    ck_assert_int_eq(count_occurrences(run.err, "cannot be added"), 1);
    ck_assert_int_eq(rename(home_path(HISTORY_FILE).text, home_path("aside").text), 0);
    ck_assert_int_eq(games_listed(), 2);
    pipes_output("d\n", "--plain");
    ck_assert_int_eq(count_occurrences(home_read(HISTORY_FILE), "\n"), 2);
}

E2E(the_daily_deal_has_its_own_place_and_the_last_played_resumes) {
    pipes_output("d\nd\n", "--deal=1 --plain");
    Terminal *terminal = open_table("--daily");
    assert_hides(terminal, "Give up");
    terminal_press(terminal, "ddd");
    terminal_quit(terminal);
    ck_assert_int_eq(saved_moves(), 3);
    pipes_output("", "pyramid --plain");
    ck_assert_int_eq(number_in(pipes_output("", "klondike --winnable --plain --json"), "moves"), 3);
    assert_contains(pipes_output("", "--no-daily --export"), "number 1\n");
    ck_assert_int_eq(number_in(pipes_output("", "--no-daily --plain --json"), "moves"), 2);
    ck_assert_int_eq(saved_moves(), 2);
    ck_assert_int_eq(number_in(pipes_output("", "--daily --plain --json"), "moves"), 3);
    assert_stats(0, 0);

    terminal = terminal_open("--daily=2020-02-29 --no-animation");
    terminal_expect(terminal, "Give up this game?");
    terminal_settle(terminal);
    terminal_press(terminal, "y");
    assert_shows(terminal, "2020-02-29");
    terminal_quit(terminal);
    assert_stats(1, 0);
    ck_assert_int_eq(number_in(pipes_output("", "--no-daily --plain --json"), "moves"), 2);
}

E2E(a_loaded_game_is_a_daily_one_only_if_it_has_the_cards_of_its_day) {
    char *daily = strdup(pipes_output("", "--daily=2020-02-29 --export"));
    assert_contains(pipes_output(daily, "--load=- --export"), "daily 18321\n");
    strstr(daily, "daily 18321")[strlen("daily 1832")] = '2';
    assert_lacks(pipes_output(daily, "--load=- --export"), "daily");
    free(daily);
    const char *house_rules = "solitaire game 1\nvariant freecell-2cells\nnumber 1\ndaily 18321\n";
    assert_lacks(pipes_output(house_rules, "--load=- --export"), "daily");
}

/* Solves the deal, and then plays the solution as the player's own. */
static void win_daily(Words now, const char *deal) {
    assert_contains(pipes_output(solution_of(now, deal), "%s --plain %s", now.text, deal),
                    "You won!");
}

E2E(a_run_that_a_wrong_clock_froze_heals_and_counts_only_days_won_on_their_day) {
    home_write(STATE_FILE, "solitaire state 1\n[tripeaks]\nplayed 4\nwon 4\ndaily-last 99999\n"
                           "daily-run 1\ndaily-best 3\nend\n");
    Words now = christmas_afternoon();
    win_daily(now, "tripeaks --daily=2026-12-24");
    ck_assert_int_eq(number_in(pipes_output("", "%s --stats --json", now.text), "daily_run"), 0);
    win_daily(now, "tripeaks --daily=2026-12-25");
    const char *json = pipes_output("", "%s --stats --json", now.text);
    ck_assert_int_eq(number_in(json, "best_daily_run"), 3);
    ck_assert_int_eq(number_in(json, "daily_run"), 1);
}

E2E(a_new_freecell_deal_has_a_microsoft_number) {
    int number = number_in(pipes_output("new\n", "freecell --plain --json"), "deal");
    ck_assert(number >= 1 && number <= 1000000);
    ck_assert_int_ge(
        number_in(pipes_output("", "freecell --new --winnable --plain --json"), "deal"), 1);
}
