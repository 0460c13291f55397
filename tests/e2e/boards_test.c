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
    assert_contains(pipes_output("3a\n", "--plain"), "not a move in Klondike. d draws, and w-3");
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

static const char CASTLE[] = "Foundations: H-2 C-A D-A S-2\n"
                             "Freecells:\n"
                             ": 4H 5S JD 3C 4D TD 9S 8H 7H 6D\n"
                             ": KC 6H 4C 7D 6C\n"
                             ": KH JC TS 2D 7S\n"
                             ": 7C 2C TC 9C 3S QD JH TH 9H\n"
                             ": 4S\n"
                             ": 3H 3D 8D KD 6S\n"
                             ": 5D 9D 5C QC KS QS\n"
                             ": 8S JS 5H 8C QH\n";
static const char SIMON[] = "Foundations: H-0 C-0 D-0 S-0\n"
                            "Freecells:\n"
                            ": AH 3H 7C QC 9C 2S 5C 4S 3S 2D AD\n"
                            ": 3D JS KC QD 6S 6C 5S QS JC TC 9H 8C\n"
                            ": KD KH JH 4C 3C 2C AC\n"
                            ": 8S 6D 5D\n"
                            ": 6H 7H 7D 5H\n"
                            ": TH 4H KS\n"
                            ": TD 9D 8D\n"
                            ": QH 7S 2H AS\n"
                            ": 4D JD TS 9S 8H\n"
                            ":\n";

static const char *const OPEN_GAMES[][2] = {{"beleaguered-castle", "beleaguered_castle"},
                                            {"streets-and-alleys", "streets_and_alleys"},
                                            {"simple-simon", "simple_simon"}};

E2E_EACH(a_position_that_freecell_solver_prints_is_saved_and_won, COUNT_OF(OPEN_GAMES)) {
    if (!installed("fc-solve"))
        return;
    char flags[80];
    snprintf(flags, sizeof flags, "-g %s -p -t -sam -sel", OPEN_GAMES[_i][1]);
    Run run = pipes_run_program(process_find("fc-solve"), _i < 2 ? CASTLE : SIMON, flags);
    const char *start = strstr(strstr(run.out, "Move "), "Foundations:");
    char *position = strndup(start, strcspn(start, "="));
    home_write("board", position);
    free(position);
    pipes_output("", "%s --load=board --plain --no-autoplay", OPEN_GAMES[_i][0]);
    assert_contains(pipes_output("", "--export"), "position Foundations:");
    char *moves = strdup(pipes_output("", "--solve") + strlen("winnable\t"));
    for (char *gap = moves; (gap = strchr(gap, ' '));)
        *gap = '\n';
    assert_contains(pipes_output(moves, "--plain --no-autoplay"), "You won!");
    free(moves);
}

/* What comes before a pasted game, before each of its lines, and after it. */
static const char *const PASTES[][3] = {{"", "> ", ""},
                                        {"On Monday, Ann wrote:\n", "> > ", ">\n"},
                                        {"Try this:\n```text\n", "", "```\nGood luck!"},
                                        {"```", "", "```"},
                                        {"> ```\n", "> ", "> ```\n"}};

E2E_EACH(a_game_pasted_from_a_mail_or_a_chat_is_the_same_game, COUNT_OF(PASTES)) {
    pipes_output("1a\n", "freecell --deal=3000000000 --plain");
    char *game = strdup(pipes_output("", "--export"));
    Text pasted = {0};
    text_add(&pasted, PASTES[_i][0]);
    for (Span rest = span_of(game), line; span_split(rest, '\n', &line, &rest);)
        text_addf(&pasted, "%s%.*s\r\n", PASTES[_i][1], (int)line.length, line.start);
    text_add(&pasted, PASTES[_i][2]);
    ck_assert_str_eq(pipes_output(pasted.bytes, "--load=- --export"), game);
    text_free(&pasted);
    free(game);
}

E2E(a_file_over_its_limit_is_refused_by_name) {
    Text text = {0};
    text_addf(&text, "AS%*s", 64 << 10, "");
    home_write("board", text.bytes);
    assert_contains(pipes_run("", "--load=board --solve").err,
                    "board: not a saved game, and larger");
    text_free(&text);
}

E2E(a_house_rule_at_the_table_does_not_reach_the_deals_that_flags_name) {
    pipes_output("", "freecell --cells=1 --plain");
    const char *answers = pipes_output("1\n2\n3\n4\n5\n6\n", "freecell --solve --deals=-");
    ck_assert_int_eq(count_occurrences(answers, "winnable\t"), 6);
    assert_contains(pipes_output("", "freecell --daily --export"), "variant freecell\n");
    copy_to_home("boards/freecell-11982-columns.txt", "board");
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
    {"freecell-11982-columns", "freecell", "unwinnable", ""},
    {"freecell-11982-rows", "freecell", "unwinnable", "Assuming the table's rows;"},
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
