#include "e2e/e2e.h"
#include "support/table.h"

#include <stdio.h>

static const char *last_line(const char *text) {
    const char *line = text;
    for (const char *at = text; *at && at[1]; at++)
        if (*at == '\n')
            line = at + 1;
    return line;
}

E2E(the_impossible_deal_is_unwinnable_however_it_is_typed) {
    static const char *const FILES[] = {"boards/freecell-11982-rows.txt",
                                        "boards/freecell-11982-columns.txt",
                                        "boards/freecell-11982-colons.txt"};
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        copy_to_home(FILES[i], "board");
        Run run = pipes_run("", "--load=board --solve");
        ck_assert_str_eq(run.out, "unwinnable\n");
        assert_contains(run.err, "Assuming FreeCell; for another, name the game");
    }
    assert_contains(pipes_run("", "--deals=board --solve").err, "for a board, use --load");
    assert_contains(pipes_run("", "--cards=board --solve").err, "use --load");
    assert_contains(pipes_run("", "--load=board --solve --draw=3").err, "or FreeCell's table");
}

E2E(a_position_is_played_saved_and_won_but_never_counted) {
    copy_to_home("boards/freecell-midgame.txt", "board");
    assert_contains(
        pipes_output("hint\n65\n", "freecell --load=board --plain --json --no-autoplay"),
        "\"hint\":\"");
    assert_contains(pipes_output("", "--export --notation=standard"), "\n: 2C\n: 7H QC AS AC\n");
    assert_contains(pipes_output("", "--export"), "solitaire game 2\n");
    char *moves = strdup(pipes_output("", "--solve --notation=standard") + strlen("winnable\t"));
    assert_contains(pipes_output(moves, "--plain --no-autoplay"), "You won!");
    free(moves);
    pipes_output("65\nnew\n", "freecell --load=board --plain");
    assert_stats(0, 0);
}

E2E(a_line_of_standard_moves_is_played_whole_or_not_at_all) {
    const char *replies = pipes_output("1a 2b 3a\n", "freecell --deal=1 --plain --json");
    assert_contains(replies, "because of its move 3, '3a': that cell is taken");
    ck_assert_int_eq(saved_moves(), 0);
    pipes_output("1a, 2B\n3 c\nc3 - c4\n", "--plain");
    assert_contains(pipes_output("", "--export"), "moves 1-c1 2-c2 3-c3 c3-c4\n");
}

E2E(a_move_of_another_game_is_answered_with_this_games) {
    assert_contains(pipes_output("3a\n", "--plain"), "not a move in Klondike. d draws. w-3 moves");
    assert_contains(pipes_output("3-5\n", "tripeaks --plain"), "7C plays the seven of clubs");
    assert_contains(pipes_output("w-3\n", "freecell --plain"), "3a a5 58 5h 25v8.\n");
}

E2E(line_mode_offers_to_finish_a_certain_win_without_help) {
    copy_to_home("boards/klondike-all-face-up.txt", "game");
    const char *replies = pipes_output("d\nfinish\n", "--load=game --plain");
    ck_assert_int_eq(count_occurrences(replies, "The win is certain"), 1);
    assert_contains(replies, "You won!");
}

/* Gives the moves alone, which the caller frees. */
static char *ask_freecell_solver(const char *board) {
    Run run = pipes_run_program(process_find("fc-solve"), board,
                                "FREECELL_SOLVER_QUIET=1 -snx -m -l lg -sel");
    assert_contains(run.out, "This game is solveable");
    const char *start = strchr(run.out, '\n');
    return strndup(start, (size_t)(strstr(start, "This game") - start));
}

static void assert_its_solution_wins(const char *board) {
    home_write("board", board);
    char *moves = ask_freecell_solver(home_read("board"));
    const char *replies =
        pipes_output(moves, "freecell --load=board --plain --json --no-autoplay --no-save");
    assert_lacks(replies, "\"ok\":false");
    assert_contains(last_line(replies), "\"won\"");
    free(moves);
}

static const char *const NUMBERS[] = {"24",         "2147483647", "2147483648",
                                      "4294967295", "4294967296", "8589934591"};

E2E_EACH(freecell_solver_and_we_read_each_other, COUNT_OF(NUMBERS)) {
    if (!installed("make-microsoft-freecell-board") || !installed("fc-solve"))
        return;
    Run dealt = pipes_run_program(process_find("make-microsoft-freecell-board"), "", NUMBERS[_i]);
    home_write("theirs", dealt.out);
    char *board = strdup(pipes_output("", "freecell --load=theirs --export --notation=standard"));
    ck_assert_str_eq(
        pipes_output("", "freecell --deal=%s --export --notation=standard", NUMBERS[_i]), board);
    assert_its_solution_wins(board);
    free(board);

    char opening[3 * 9] = "";
    snprintf(opening, sizeof opening, "%s",
             pipes_output("", "freecell --load=theirs --solve --notation=standard") +
                 strlen("winnable\t"));
    pipes_output(opening, "freecell --load=theirs --plain --no-autoplay");
    ck_assert_int_ge(saved_moves(), 8);
    assert_its_solution_wins(pipes_output("", "--export --notation=standard"));
}

E2E(a_house_rule_at_the_table_does_not_reach_the_deals_that_flags_name) {
    pipes_output("", "freecell --cells=1 --plain");
    const char *answers = pipes_output("1\n2\n3\n4\n5\n6\n", "freecell --solve --deals=-");
    ck_assert_int_eq(count_occurrences(answers, "winnable\t"), 6);
    assert_contains(pipes_output("", "freecell --daily --export"), "variant freecell\n");
    copy_to_home("boards/freecell-11982-rows.txt", "board");
    assert_contains(pipes_output("", "freecell --load=~/board --export"), "variant freecell\n");
    assert_contains(pipes_output("", "--plain --json"), "\"house_rules\":{\"cells\":");
    pipes_output("", "--draw=3 --passes=1 --plain");
    assert_contains(pipes_output("", "klondike --deal=1 --plain --json"),
                    "\"variant\":\"klondike-draw3\"");
    assert_contains(pipes_run("", "--deal=1 --solve").err, "Assuming Klondike draw 3;");
}

E2E(a_published_solution_plays_with_runs_and_the_error_says_so) {
    Text line = data_read("boards/freecell-40-runs.txt");
    const char *flags = "freecell --deal=40 --no-save --plain";
    for (int lines = 1; lines <= 2; lines++) {
        assert_contains(pipes_output(line.bytes, "%s --no-autoplay --notation=runs", flags),
                        "You won!");
        assert_contains(pipes_output(line.bytes, "%s --no-autoplay", flags),
                        "these moves need --notation=runs");
        for (size_t at = 3 * 10 - 1; at < line.length; at += 3 * 10)
            line.bytes[at] = '\n';
    }
    assert_lacks(pipes_output("2a 21 2h 86 8b 8h 8h 11\n", "%s --no-autoplay", flags), "need");
    text_free(&line);
    char *ours = strdup(pipes_output("", "freecell --deal=40 --solve --notation=runs") +
                        strlen("winnable\t"));
    assert_contains(pipes_output(ours, "%s --no-autoplay --notation=runs", flags), "You won!");
    assert_contains(pipes_output(ours, "%s --notation=runs", flags),
                    "these moves need --no-autoplay");
    free(ours);
}

static const struct {
    const char *file, *flags, *out, *err;
} CASES[] = {
    {"golf-labels", "golf", "winnable\t", ""},
    {"golf-labels", "", "winnable\t", "Assuming Golf;"},
    {"klondike-brackets", "--draw=1", "winnable\t", ""},
    {"klondike-brackets", "klondike", "winnable\t", "Assuming Klondike draw 1;"},
    {"freecell-blank-column", "freecell", "winnable\t", ""},
    {"freecell-midgame", "--cells=4", "winnable\t", "Assuming FreeCell;"},
    {"golf-1-stock-first", "golf", "", "put the stock last"},
    {"klondike-1-stock-first", "", "", "put the stock last"},
    {"seven-columns", "", "", "neither the game's table nor a wrapped list"},
    {"ten-columns", "", "", "put the stock last"},
};

E2E_EACH(a_board_is_read_right_or_refused_and_no_assumption_is_silent, COUNT_OF(CASES)) {
    char name[64];
    snprintf(name, sizeof name, "boards/%s.txt", CASES[_i].file);
    copy_to_home(name, "board");
    Run run = pipes_run("", "%s --load=board --solve", CASES[_i].flags);
    ck_assert_int_eq(run.status, *CASES[_i].out ? 0 : 2);
    ck_assert_msg(strncmp(run.out, CASES[_i].out, strlen("winnable\t")) == 0, "%s", run.out);
    assert_contains(run.err, CASES[_i].err);
    ck_assert_int_eq(count_occurrences(run.err, "\n"), *CASES[_i].err != '\0');
}
