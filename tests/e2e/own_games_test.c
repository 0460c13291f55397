/* A player's own game, through the flags and line mode. */
#include "e2e/e2e.h"

#include "support/table.h"

#define MINE "config/solitaire/games/mine.game"
#define RULES "like = easthaven\nbuild = any-suit\ntitle = My Own\n"

static Text id_of_mine(void) {
    Text id = {0};
    text_addf(&id, "%.13s", strstr(pipes_output("", "mine --plain --json --no-save"), "mine-"));
    return id;
}

E2E(a_saved_game_and_its_statistics_come_back_with_their_rules) {
    home_write(MINE, RULES);
    assert_contains(pipes_output("", "--games"), "\nmine\t");
    pipes_output("d\nnew\nd\nd\n", "mine --plain");
    Text id = id_of_mine();
    home_write("exported", pipes_output("", "--export"));

    home_write(MINE, RULES "gaps = kings\n");
    ck_assert_int_eq(number_in(pipes_output("d\n", "mine --plain --json"), "moves"), 0);
    Run run = pipes_run("", "--load=exported --plain");
    ck_assert_int_eq(run.status, 2);
    assert_contains(run.err, "has other rules than your mine.game");

    home_write(MINE, "colums = 3\n");
    run = pipes_run("", "%s --plain", id.bytes);
    ck_assert_int_eq(run.status, 2);
    assert_contains(run.err, "mine.game line 1: unknown key 'colums'");
    assert_contains(run.err, "it needs their mine.game");
    run = pipes_run("d\n", "--plain");
    ck_assert_int_eq(run.status, 0);
    assert_contains(run.out, "Klondike");

    home_write(MINE, RULES);
    ck_assert_int_eq(number_in(pipes_output("", "mine --plain --json"), "moves"), 2);
    ck_assert_int_eq(number_in(pipes_output("", "mine --stats --json"), "played"), 1);
    assert_contains(pipes_output("", "--history"), "My Own");
    ck_assert_int_eq(pipes_run("", "mine --daily --plain").status, 2);
    text_free(&id);
}

E2E(clearing_the_statistics_reaches_a_game_whose_file_is_away) {
    home_write(MINE, RULES);
    pipes_output("d\nnew\nd\nd\n", "mine --plain");
    home_write(MINE, RULES "gaps = kings\n");
    ck_assert_int_eq(pipes_run("y\nn\n", "--reset-stats").status, 0);

    home_write(MINE, RULES);
    assert_contains(pipes_output("", "mine --stats --json"), "\"variants\":[]");
    ck_assert_int_eq(number_in(pipes_output("", "mine --plain --json"), "moves"), 2);
}

E2E(the_review_has_chances_only_once_the_game_is_learned) {
    home_write(MINE, "columns = 6 6 6 6 6 6 6 6\nreserve = 4\nbuild = any-suit\n");
    assert_contains(pipes_output("hint\n", "mine --plain --deal=1"), "Hint: ");
    assert_contains(pipes_output("", "--review"), "solitaire mine --learn");
    assert_contains(pipes_output("", "--review --json"), "\"chance\":null");
    for (int run = 0; !strstr(pipes_output("", "mine --learn --time-limit=0.5"), "Good play wins");
         run++)
        ck_assert_int_lt(run, 500) /* each practises at least one game */;
    assert_lacks(pipes_output("", "--review --json"), "\"chance\":null");

    Text id = id_of_mine(), path = {0}, weights = {0};
    text_addf(&path, "state/solitaire/learned/%s.txt", id.bytes);
    text_add(&weights, home_read(path.bytes));
    weights.bytes[weights.length - 5] ^= 1;
    home_write(path.bytes, weights.bytes);
    Run run = pipes_run("", "--review --json");
    assert_contains(run.err, "damaged or out of date");
    assert_contains(run.out, "\"chance\":null");
    ck_assert_int_eq(pipes_run("", "golf --learn").status, 2);
    text_free(&id);
    text_free(&path);
    text_free(&weights);
}

static void install(const char *fixture, const char *path) {
    Text text = data_read(fixture);
    home_write(path, text.bytes);
    text_free(&text);
}

E2E(the_files_of_release_1_1_open_whole) {
    install("formats/own-game-1.txt", "config/solitaire/harbour.game");
    install("formats/learned-1.txt", "state/solitaire/learned/harbour-056586d7.txt");
    install("formats/state-2-ratings.txt", STATE_FILE);
    install("formats/history-1-ratings.txt", "state/solitaire/history");
    assert_contains(pipes_output("", "--games"),
                    "A game of your own. Good play wins 16% of deals.");
    assert_contains(pipes_output("", "harbour --export"), "tally advised undos 0\n");
    ck_assert_int_eq(number_in(pipes_output("", "golf --stats --json"), "accuracy"), 2);
    pipes_output("", "golf --new --plain");
    const char *history = pipes_output("", "--history --json");
    ck_assert_int_eq(number_in(history, "accuracy"), 21);
    ck_assert_int_eq(number_in(strstr(history, "\"index\":1"), "accuracy"), 2);
}
