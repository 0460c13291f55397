#include "e2e/e2e.h"

#include <stdio.h>

enum { EXIT_USAGE = 2 };

static void assert_no_control_codes(const char *text) {
    for (; *text; text++)
        ck_assert_msg(*text == '\n' || ((unsigned char)*text >= ' ' && *text != 0x7F),
                      "a control code comes before: %s", text + 1);
}

static const struct {
    const char *arguments, *input, *cause;
} MISTAKES[] = {
    {"--frobnicate", "", "--frobnicate"},
    {"-x", "", "-x"},
    {"snap", "", "snap"},
    {"spider pyramid", "", "pyramid"},
    {"--draw=2", "", "1 or 3"},
    {"--draw", "", "needs a value"},
    {"freecell --suits=2", "", "--suits"},
    {"--deal=0", "", "2147483647"},
    {"--deal=2147483648", "", "2147483648"},
    {"--deal=1 --daily", "", "--daily"},
    {"--theme=plaid", "", "plaid"},
    {"--json", "", "--plain or --stats"},
    {"--jobs=2", "", "--solve"},
    {"--time-limit=3", "", "--solve or --learn"},
    {"--daily --passes=2", "", "standard rules"},
    {"--solve --jobs=0", "", "from 1 to 256"},
    {"--scoring=atlantic", "", "standard or vegas"},
    {"--export --new", "", "--export and --new"},
    {"--stats --deal=1", "", "--stats and --deal"},
    {"--reset-stats spider", "y\n", "clears every game"},
    {"--reset-stats --no-save", "y\n", "--no-save"},
    {"--plain --load=- spider", "solitaire game 1\nvariant pyramid\nnumber 1\n",
     "a game of Pyramid"},
    {"--plain --load=/dev/zero", "", "limit of 2 MB"},
    {"--solve --time-limit=soon", "", "soon"},
    {"--plain --cards=AS,ZZ", "", "ZZ"},
    {"--plain --load=nowhere.txt", "", "nowhere.txt"},
    {"--plain --load=-", "dear diary\n", "line 1"},
    {"--solve --deals=-", "1\n\n2\nAS KS\n", "line 4"},
    {"--solve --deals=-", "1\n2147483648\n", "line 2: Klondike's deals are numbered from 1 to"},
    {"freecell --deal=8589934592", "", "8589934591"},
    {"--solve --deals=-", "{\"tableau\": []}\n", "JSON is not read"},
    {"--solve --load=-", "[[\"AS\"]]\n", "JSON is not read"},
    {"spider --solve --load=-", "Foundations: H-A\n",
     "Spider takes only the cards as they were dealt"},
    {"--solve --deal=1 --notation=standard", "", "for the games with cells"},
    {"klondike-draw3 --draw=1", "", "klondike-draw3 has other options"},
    {"--suits=2 vegas-draw1", "", "vegas-draw1 has other options"},
    {"--notation=standard", "", "--solve or --export"},
    {"--\033[2J", "", "unknown option"},
    {"-\033", "", "unknown option"},
    {"\033]0;title\a", "", "unknown game"},
    {"--deal=\033[2J", "", "--deal"},
    {"--theme=\033[2J", "", "theme"},
    {"--cards=\033[2J", "", "--cards"},
    {"--load=\033[2J\r", "", "No such file"},
};

static void assert_refused(Run run, const char *cause) {
    assert_contains(run.err, cause);
    assert_no_control_codes(run.err);
    ck_assert_int_eq(run.status, EXIT_USAGE);
    ck_assert_str_eq(run.out, "");
}

E2E(bad_input_names_the_cause_and_changes_nothing) {
    pipes_output("d\n", "--plain");
    char *before = strdup(home_read(STATE_FILE));
    for (int i = 0; i < COUNT_OF(MISTAKES); i++) {
        assert_refused(pipes_run(MISTAKES[i].input, "%s", MISTAKES[i].arguments),
                       MISTAKES[i].cause);
        ck_assert_str_eq(home_read(STATE_FILE), before);
    }
    free(before);
}

E2E(a_deal_with_a_repeated_or_missing_card_names_it) {
    Script script = script_written(KLONDIKE_DRAW1, "*51 9D", "");
    char *last = strstr(script.arguments, ",9D");
    memcpy(last, ",QH", sizeof ",QH");
    Run run = pipes_run("", "--plain %s", script.arguments);
    assert_refused(run, "QH");
    assert_contains(run.err, "9D");
    *last = '\0';
    assert_refused(pipes_run("", "--plain %s", script.arguments), "9D");
    ck_assert(home_is_empty());
}

E2E(help_and_version_print_and_succeed) {
    assert_contains(pipes_output("", "--help"), "Usage: solitaire");
    assert_contains(pipes_output("", "-h"), "--plain");
    assert_contains(pipes_output("", "--version"), "solitaire ");
    ck_assert(home_is_empty());
}

E2E(a_long_file_of_deals_is_solved_as_it_goes_and_stops_with_its_output) {
    Run run = pipes_run_program("sh",
                                "seq 300000 | \"$SOLITAIRE\" spider --suits=4 --solve --deals=- "
                                "--time-limit=0.1 >/dev/full\n",
                                "");
    ck_assert_int_eq(run.status, EXIT_FAILURE);
    assert_contains(run.err, "cannot write");
}

E2E(a_config_in_utf16_says_to_save_it_as_utf8) {
    home_write(CONFIG_FILE, "");
    pipes_run_program("sh", "printf '\\377\\376d\\0r\\0' >" CONFIG_FILE "\n", "");
    assert_contains(pipes_run("", "--stats").err,
                    "config: not plain text; if it is UTF-16, save it as UTF-8");
}

E2E(output_that_cannot_be_written_is_a_failure) {
    Run run = pipes_run_program("sh", "\"$SOLITAIRE\" --stats >/dev/full\n", "");
    ck_assert_int_eq(run.status, EXIT_FAILURE);
    assert_contains(run.err, "cannot write");
}

E2E(looking_and_unsaved_play_write_no_file) {
    assert_contains(pipes_output("", "--stats"), "No games yet");
    ck_assert_str_eq(pipes_output("", "-s --json"), "{\"variants\":[]}\n");
    assert_contains(pipes_output("", "--solve --deal=1"), "winnable\t");
    ck_assert_int_eq(pipes_run("", "--export").status, EXIT_FAILURE);
    pipes_output("d\n", "--plain --no-save");
    Terminal *terminal = open_table("--no-save");
    terminal_press(terminal, "dny");
    terminal_quit(terminal);
    ck_assert(home_is_empty());
}

E2E(plain_statistics_are_sentences) {
    pipes_output("d\nnew\n", "golf --plain");
    assert_contains(pipes_output("", "--plain --stats"), "Golf. Won 0 of 1.\nStreak 0, best 0.\n");
    assert_contains(pipes_run("", "--plain --solve").err, "--plain and --solve cannot");
}

E2E(no_save_does_not_read_the_saved_game) {
    pipes_output("d\n", "--plain");
    ck_assert_int_eq(number_in(pipes_output("", "--plain --json --no-save"), "moves"), 0);
    ck_assert_int_eq(saved_moves(), 1);
}

E2E(an_export_continues_elsewhere_even_after_a_trip_by_mail) {
    Script script = script_solved(FREECELL, 1);
    script_save(&script, 20);
    Text mailed = {0};
    text_add(&mailed, "\357\273\277");
    for (const char *byte = pipes_output("", "--export"); *byte; byte++)
        if (*byte == '\n')
            text_add(&mailed, "  \r\n\r\n");
        else
            text_addf(&mailed, "%c", *byte >= 'A' && *byte <= 'Z' ? *byte - 'A' + 'a' : *byte);
    home_enter();
    home_write("game.txt", mailed.bytes);
    text_free(&mailed);

    /* The game comes down a pipe, and the keys from the terminal. */
    home_write("load.sh", "cat game.txt | \"$SOLITAIRE\" --load=- --no-autoplay\n");
    Driver driver = driver_join(terminal_open_program(80, 24, "sh", "load.sh"), &script, 20);
    driver_expect_table(&driver);
    driver_play(&driver, 22, BY_ARROWS);
    terminal_quit(driver_leave(&driver));
    ck_assert_int_eq(saved_moves(), 22);
}

E2E(an_illegal_move_in_a_loaded_game_names_its_line) {
    pipes_output("d\n", "--plain --deal=1");
    Text game = {0};
    text_addf(&game, "%s      d 1-f\n", pipes_output("", "--export"));
    char line[32];
    snprintf(line, sizeof line, "line %d", count_occurrences(game.bytes, "\n"));
    Run run = pipes_run(game.bytes, "--plain --load=-");
    assert_refused(run, line);
    assert_contains(run.err, "1-f");
    ck_assert_int_eq(saved_moves(), 1);
    text_free(&game);
}

E2E(the_moves_that_solve_prints_win_the_saved_game) {
    Script script = script_recorded(RECORDED_WINS - 1);
    script_save(&script, 10);
    char *before = strdup(home_read(STATE_FILE)), *answer = strdup(pipes_output("", "--solve"));
    ck_assert_str_eq(home_read(STATE_FILE), before);
    ck_assert_int_eq(strncmp(answer, "winnable\t", 9), 0);
    for (char *space; (space = strchr(answer, ' '));)
        *space = '\n';
    const char *replies = pipes_output(answer + 9, "--plain --json");
    assert_lacks(replies, "\"ok\":false");
    ck_assert_int_eq(count_occurrences(replies, "\"status\":\"won\""), 1);
    free(before);
    free(answer);
}

E2E(a_search_that_runs_out_of_time_says_unknown) {
    ck_assert_str_eq(pipes_output("", "--solve --suits=4 --deal=1 --time-limit=0.001"),
                     "unknown\n");
}

E2E(statistics_are_reset_only_after_a_yes) {
    pipes_output("d\nnew\nd\n", "--plain");
    ck_assert_int_eq(pipes_run("n\n", "--reset-stats").status, EXIT_SUCCESS);
    ck_assert_int_eq(pipes_run("", "--reset-stats").status, EXIT_FAILURE);
    assert_stats(1, 0);
    ck_assert_int_eq(pipes_run("y\n", "--reset-stats").status, EXIT_SUCCESS);
    assert_stats(0, 0);
    ck_assert_int_eq(saved_moves(), 1);
}

E2E_EACH(statistics_are_coloured_on_a_terminal_unless_colour_is_refused, 2) {
    pipes_output("d\nnew\n", "--plain");
    Terminal *terminal = terminal_open(_i ? "NO_COLOR=1 --stats" : "--stats");
    terminal_expect_exit(terminal, EXIT_SUCCESS);
    assert_shows(terminal, "Klondike draw 1");
    ck_assert((strstr(terminal->display.received.bytes, ESC) == NULL) == _i);
    terminal_close(terminal);
}

E2E(an_endless_line_is_refused_once_and_play_goes_on) {
    char input[6000];
    memset(input, 'd', sizeof input);
    memcpy(input + sizeof input - sizeof "\nd", "\nd", sizeof "\nd");
    const char *replies = pipes_output(input, "--plain --json");
    ck_assert_int_eq(count_occurrences(replies, "too long"), 1);
    ck_assert_int_eq(count_occurrences(replies, "\n"), 3);
    ck_assert_int_eq(saved_moves(), 1);
}

E2E(a_house_rule_in_the_config_leaves_the_daily_deal_alone) {
    home_write(CONFIG_FILE, "passes = 2\ndraw = 3\n");
    assert_contains(pipes_output("", "--daily --export"), "variant klondike-draw3\n");
    assert_contains(pipes_output("", "--deal=1 --export"), "variant klondike-draw3-2passes\n");
}
