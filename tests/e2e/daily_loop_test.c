/* Today, playing, the result and sharing it, in line mode. */
#include "e2e/e2e.h"

#include "e2e/dates.h"
#include "store/date.h"

#include <stdio.h>

static const char *win(Words when, const char *deal, const char *before, const char *after,
                       const char *flags) {
    Text input = {0};
    text_addf(&input, "%s%s%s", before, solution_of(when, deal), after);
    const char *said =
        pipes_output(input.bytes, "%s --plain --no-autoplay %s %s", when.text, deal, flags);
    text_free(&input);
    return said;
}

static int streak(Words when) {
    return number_in(pipes_output("", "%s --today --json", when.text), "streak");
}

static const struct {
    const char *before, *result, *shared;
} WINS[] = {
    {"", "{\"hints\":0,\"undos\":0,\"cards_left\":0,\"stars\":3,\"accuracy\":", "★★★"},
    {"hint\nhint\n", "{\"hints\":1,\"undos\":0,\"cards_left\":0,\"stars\":2,\"accuracy\":", "★★☆"},
    {"undo\nrestart\n",
     "{\"hints\":0,\"undos\":0,\"cards_left\":0,\"stars\":3,\"accuracy\":", "★★★"},
    {"d\nd\nrestart\n",
     "{\"hints\":0,\"undos\":1,\"cards_left\":0,\"stars\":2,\"accuracy\":", "★★☆"},
    {"hint\nd\nhint\nundo\nhint\nredo\nundo\n",
     "{\"hints\":2,\"undos\":2,\"cards_left\":0,\"stars\":1,\"accuracy\":", "★☆☆"},
    {"step\nundo\n",
     "{\"hints\":0,\"undos\":1,\"cards_left\":0,\"stars\":0,\"accuracy\":", "with help"},
    {"solve\n", "{\"hints\":0,\"undos\":0,\"cards_left\":0,\"stars\":2,", "★★☆"},
    {"review\n", "{\"hints\":0,\"undos\":0,\"cards_left\":0,\"stars\":2,", "★★☆"},
    {"practise\nd\nundo\nresume\n", "{\"hints\":0,\"undos\":1,\"cards_left\":0,\"stars\":2,",
     "★★☆"},
    {"practise\nhint\n", "{\"hints\":0,\"undos\":1,\"cards_left\":0,\"stars\":1,", "★☆☆"},
    {"practise\nstep\n", "{\"hints\":0,\"undos\":1,\"cards_left\":0,\"stars\":0,", "with help"},
    {"practise\nreveal yes\n", "{\"hints\":0,\"undos\":1,\"cards_left\":0,\"stars\":0,",
     "with help"},
};

E2E_EACH(a_win_earns_its_stars_across_a_restart_of_the_program, COUNT_OF(WINS)) {
    Words now = at(0, CHRISTMAS, 13, 0);
    assert_lacks(pipes_output(WINS[_i].before, "%s tripeaks --daily --plain --json", now.text),
                 "\"result\"");
    const char *said = win(now, "tripeaks --daily", "", "share\n", "--json");
    assert_contains(said, WINS[_i].result);
    int accuracy = number_in(said, "accuracy");
    assert_contains(strstr(said, "\"share\":\"TriPeaks, daily 2026-12-25 "), WINS[_i].shared);
    assert_contains(said, " moves\\u000asolitaire tripeaks --daily=2026-12-25\"");
    const char *history = pipes_output("", "--history --json");
    ck_assert_int_eq(number_in(history, "hints"), number_in(WINS[_i].result, "hints"));
    ck_assert_int_eq(number_in(history, "undos"), number_in(WINS[_i].result, "undos"));
    ck_assert_int_eq(number_in(history, "accuracy"), accuracy);
    ck_assert_int_eq(count_occurrences(history, "\"index\""), 1);
}

E2E(a_daily_deal_says_once_why_a_star_has_gone) {
    const char *said = pipes_output("solve\nhint\nd\nundo\nd\nundo\n", "golf --daily --plain");
    ck_assert_int_eq(count_occurrences(said, "Advice costs the star"), 1);
    ck_assert_int_eq(count_occurrences(said, "costs the star for no undo"), 1);
    assert_lacks(pipes_output("solve\n", "golf --deal=1 --plain"), "star");
}

E2E(a_stuck_game_is_rated_and_a_loss_that_good_play_shares_offers_a_fair_deal) {
    Text input = {0};
    for (int draw = 0; draw < 16; draw++)
        text_add(&input, "d\n");
    for (int column = 0; column < 7 * 7; column++)
        text_addf(&input, "%d-w\n", column % 7 + 1);
    const char *said = pipes_output(input.bytes, "golf --deal=77 --plain");
    text_free(&input);
    assert_contains(said, "Accuracy ");
    assert_contains(said, "Type fair for a deal");
    int accuracy = number_in(pipes_output("", "--review --json"), "accuracy");
    pipes_output("fair\n", "--plain");
    ck_assert_int_eq(number_in(pipes_output("", "--stats --json"), "accuracy"), accuracy);
    assert_contains(pipes_output("", "--solve"), "winnable\t");
    pipes_output("d\nnew\n", "--plain");
    const char *history = pipes_output("", "--history --json");
    ck_assert_int_eq(number_in(history, "index"), 2);
    assert_contains(history, "\"accuracy\":null");
    ck_assert_int_eq(number_in(strstr(history, "\"index\":1"), "accuracy"), accuracy);
}

E2E(the_whole_day_is_shared) {
    Words now = at(0, CHRISTMAS, 13, 0);
    assert_contains(win(now, "golf --daily", "", "share today\n", ""),
                    "Solitaire 2026-12-25, streak 1\nKlondike ☆☆☆   Golf ★★★ 0:00   Spider "
                    "☆☆☆\nsolitaire --today\n");
}

E2E(a_position_that_was_hinted_before_a_restart_counts_once) {
    pipes_output("hint\n", "--deal=1 --plain");
    ck_assert_int_eq(number_in(pipes_output("hint\nresult\n", "--plain --json"), "hints"), 1);
}

E2E(a_result_stands_beside_the_best_and_the_solver) {
    Words now = at(0, CHRISTMAS, 13, 0);
    const char *said = win(now, "tripeaks --deal=1", "", "", "");
    assert_contains(said, "3 stars of 3: won, on your own, no undos.\nAccuracy ");
    assert_contains(said, "Time: 0:00, a new best.\n");
    said = win(now, "tripeaks --deal=1", "d\nundo\n", "result\n", "");
    assert_contains(said, "2 stars of 3: won, on your own, 1 undo.\n");
    assert_contains(said, "Time: 0:00, your best 0:00.\n");
    assert_contains(said, "Solver's moves: ");
    assert_contains(said, "Won 2 of 2, 2 in a row.");
    assert_contains(pipes_output("d\nfinish\n", "tripeaks --plain --level=easy"),
                    "TriPeaks, an easy deal.");
}

E2E(a_first_loss_has_no_average_beside_it) {
    win(at(0, CHRISTMAS, 13, 0), "tripeaks --deal=1", "", "", "");
    const char *said = pipes_output("d\nresult\n", "tripeaks --plain --deal=2");
    assert_contains(said, "Cards left: ");
    assert_lacks(said, "average");
}

E2E(a_stuck_game_tells_its_cards_left_beside_the_average_and_where_it_slipped) {
    pipes_output("d\nnew\n", "golf --deal=1 --plain");
    Conversation game = conversation_open("golf --daily=2026-01-01");
    for (int i = 0; i < 16; i++)
        conversation_ask(&game, "d");
    const char *reply;
    while (!strstr(reply = conversation_ask(&game, "hint"), "\"stuck\"")) {
        char move[8] = "";
        sscanf(strstr(reply, "\"hint\":"), "\"hint\":\"%7[^\"]", move);
        conversation_ask(&game, move);
    }
    int left = number_in(reply, "cards_left");
    ck_assert_int_eq(left, count_occurrences(strstr(reply, "\"columns\""), "\",\"") +
                               count_occurrences(strstr(reply, "\"columns\""), "\"]"));
    ck_assert_int_eq(number_in(reply, "stars"), 0);
    conversation_close(&game);
    const char *said = pipes_output("result\n", "--plain");
    assert_contains(strstr(said, "Cards left: "), ", your average 35.");
    assert_contains(said, "It was lost at move");
}

E2E(older_and_loaded_games_have_unknown_hints_and_undos) {
    home_write(STATE_FILE, "solitaire state 2\n[klondike-draw1]\nid 5\nnumber 1\nmoves d\nend\n");
    assert_contains(pipes_output("hint\nundo\nresult\nnew\n", "--plain --json"),
                    "\"result\":{\"hints\":null,\"undos\":null,");
    assert_contains(pipes_output("", "--history --json"), "\"hints\":null,\"undos\":null");
    home_write("game", pipes_output("", "--past=1 --export"));
    assert_contains(pipes_output("result\n", "--load=game --plain --json"), "\"hints\":null");
}

/* Runs the shared command in a home whose config and memory say otherwise. */
static void assert_shared_alike(const char *arguments, Words there) {
    char *said = strdup(pipes_output("share\n", "%s --plain", arguments));
    char *game = strdup(pipes_output("", "--export"));
    home_enter();
    bad_disk_install();
    home_write(CONFIG_FILE, "draw = 3\nscoring = vegas\nsuits = 4\ncells = 2\nrelaxed = yes\n"
                            "passes = 1\nlevel = hard\n");
    pipes_output("", "spider --suits=2 --deal=1 --plain");
    Text script = {0};
    text_addf(&script, "solitaire() { %s \"$SOLITAIRE\" --export \"$@\"; }\n%s", there.text,
              strstr(said, "\nsolitaire "));
    home_write("script", script.bytes);
    const char *theirs = pipes_run_program("sh", "", "script").out;
    ck_assert_msg(strncmp(theirs, game, (size_t)(strchr(strstr(game, "variant"), '\n') - game)) ==
                      0,
                  "%s", theirs);
    ck_assert_str_eq(strchr(strstr(theirs, "milliseconds"), '\n'),
                     strchr(strstr(game, "milliseconds"), '\n'));
    text_free(&script);
    free(game);
    free(said);
}

E2E_EACH(a_shared_command_deals_the_same_game_whatever_the_config, VARIANT_COUNT) {
    Text state = {0};
    text_addf(&state, "solitaire state 2\nvariant %s\nend\n", VARIANTS[_i].id);
    home_write(STATE_FILE, state.bytes);
    assert_shared_alike("", (Words){""});
    text_free(&state);
}

E2E_EACH(cards_and_positions_without_a_name_are_shared_too, 2) {
    pipes_output("1-c\n", "freecell --deal=5 --plain");
    const char *text = pipes_output("", _i ? "--export --notation=standard" : "--export");
    home_write("game", _i ? text : strtok(strstr(text, "cards") + strlen("cards"), "m"));
    home_write(STATE_FILE, "solitaire state 2\nend\n");
    assert_shared_alike("freecell --load=game", (Words){""});
}

E2E(a_daily_deal_can_be_shared_with_someone_who_is_still_at_yesterday) {
    Text arguments = {0};
    text_addf(&arguments, "%s --daily", at(11, CHRISTMAS, 8, 0).text);
    assert_shared_alike(arguments.bytes, at(-8, CHRISTMAS - 1, 13, 0));
    text_free(&arguments);
}

E2E(a_days_three_are_played_and_starred_and_resume_returns_home) {
    Words now = at(0, CHRISTMAS, 13, 0);
    pipes_output("d\n", "%s pyramid --deal=3 --plain", now.text);
    const char *said = pipes_output("today 2\nresume\n", "%s --today --plain", now.text);
    assert_contains(said, "The deals of 2026-12-25:\n1. Klondike draw 1: not played.\n2. Golf: ");
    assert_contains(strstr(said, "Golf, daily 2026-12-25."), "Pyramid, deal 3. Score 0, 1 move");
    said = win(now, "golf --daily", "hint\n", "today 1\nd\ntoday\n", "");
    assert_contains(said, "1. Klondike draw 1: in progress.\n2. Golf: won, 2 stars.\n");
    assert_contains(said, "The streak is 1 day, and the best is 1.");
    win(now, "golf --daily", "", "", "");
    win(now, "golf --daily", "hint\n", "", "");
    const char *json = pipes_output("", "%s --today --json", now.text);
    assert_contains(json, "{\"date\":\"2026-12-25\",\"streak\":1,");
    assert_contains(json, "{\"variant\":\"golf\",\"status\":\"won\",\"stars\":3,"
                          "\"command\":\"solitaire golf --no-relaxed --daily=2026-12-25\"}");
    said = pipes_output("today 4\ntoday 2026-12-27\ntoday 2026-12-01 1\n", "%s --plain", now.text);
    assert_contains(said, "not '4'.\n2026-12-27 is still to come");
    assert_contains(said, "Klondike draw 1, daily 2026-12-01.");
}

E2E(one_streak_joins_every_game_and_the_runs_that_were_stored) {
    home_write(STATE_FILE, "solitaire state 1\n[pyramid]\nplayed 2\nwon 2\ndaily-last 20810\n"
                           "daily-run 2\ndaily-best 9\nend\n");
    win(at(0, CHRISTMAS - 1, 12, 0), "tripeaks --daily", "", "", "");
    win(at(0, CHRISTMAS, 12, 0), "golf --daily", "", "", "");
    assert_contains(pipes_output("", "%s --today --json", at(0, CHRISTMAS + 1, 12, 0).text),
                    "\"streak\":4,\"best_streak\":9,");
    ck_assert_int_eq(streak(at(0, CHRISTMAS + 2, 0, 1)), 0);
}

/* The sender's day has just begun, in the first zone of all. */
E2E_EACH(a_shared_daily_deal_counts_for_its_date_in_every_zone, 3) {
    Words there = _i == 0   ? at(14, CHRISTMAS, 0, 5)
                  : _i == 1 ? at(0, CHRISTMAS - 1, 10, 5)
                            : at(-12, CHRISTMAS - 2, 22, 5);
    assert_contains(pipes_output("share\n", "%s tripeaks --daily --plain --no-save",
                                 at(14, CHRISTMAS, 0, 1).text),
                    "\nsolitaire tripeaks --daily=2026-12-25\n");
    pipes_output("d\n", "%s tripeaks --deal=7 --plain", there.text);
    win(there, "tripeaks --daily=2026-12-25", "", "", "");
    assert_stats(1, 1);
    ck_assert_int_eq(streak(at(0, CHRISTMAS, 12, 0)), 1);
    assert_contains(pipes_run("", "%s --daily=2026-12-26 --export", there.text).err,
                    "still to come");
}

E2E(a_daily_deal_that_is_won_already_says_so) {
    Words now = christmas_afternoon();
    assert_lacks(win(now, "golf --daily", "hint\n", "", ""), "already");
    const char *words = "You have won this deal already, with 2 stars of 3.";
    assert_contains(pipes_output("", "%s golf --daily --plain", now.text), words);
    Text arguments = {0};
    text_addf(&arguments, "%s golf --daily", now.text);
    Terminal *terminal = open_table(arguments.bytes);
    assert_shows(terminal, words);
    terminal_quit(terminal);
    text_free(&arguments);
}

E2E_EACH(leaving_a_daily_deal_in_a_later_run_returns_to_the_game_that_was_left, 2) {
    Words now = christmas_afternoon();
    if (_i)
        pipes_output("d\n", "%s golf --deal=2 --plain", now.text);
    pipes_output("d\n", "%s klondike --deal=3 --plain", now.text);
    assert_contains(pipes_output("resume\n", "%s golf --daily --plain", now.text), "deal 3.");
    pipes_output("d\n", "%s golf --daily --plain", now.text);
    assert_contains(pipes_output("resume\n", "%s --plain", now.text), "deal 3.");
}

E2E_EACH(an_export_carries_the_hints_and_undos_to_another_home, COUNT_OF(WINS)) {
    Words now = christmas_afternoon();
    pipes_output(WINS[_i].before, "%s tripeaks --daily --plain", now.text);
    pipes_output("d\nundo\n", "%s --plain", now.text);
    char *game = strdup(pipes_output("", "--export"));
    home_enter();
    now = christmas_afternoon();
    home_write("game", game);
    const char *said = pipes_output("result\n", "%s --load=game --plain --json", now.text);
    ck_assert_int_eq(number_in(said, "hints"), number_in(WINS[_i].result, "hints"));
    ck_assert_int_eq(number_in(said, "undos"), number_in(WINS[_i].result, "undos") + 1);
    free(game);
}

E2E(the_day_is_the_players_own) {
    static const int HOURS[] = {9, 19, 19};
    for (int i = 0; i < COUNT_OF(HOURS); i++)
        win(at(-8, CHRISTMAS + i, HOURS[i], 0), "tripeaks --daily", "", "", "");
    ck_assert_int_eq(streak(at(-8, CHRISTMAS + 2, 20, 0)), 3);
    assert_contains(
        pipes_output("", "%s --daily=2026-12-25 --export", at(11, CHRISTMAS, 8, 0).text),
        "daily 20812\n");
}

static const struct {
    int begun_day, won_day, won_hour, streak;
} NIGHTS[] = {
    {CHRISTMAS, CHRISTMAS + 1, 0, 1},     /* minutes after midnight */
    {CHRISTMAS, CHRISTMAS + 1, 9, 0},     /* the next morning */
    {CHRISTMAS + 1, CHRISTMAS + 1, 0, 0}, /* begun too late */
    {CHRISTMAS, CHRISTMAS - 1, 12, 1},    /* the clock has stepped back */
    {CHRISTMAS, CHRISTMAS - 9, 12, 1},
};

E2E_EACH(a_daily_deal_that_was_begun_on_its_day_counts_for_it, COUNT_OF(NIGHTS)) {
    const char *deal = "tripeaks --daily=2026-12-25";
    Words begun = at(-8, NIGHTS[_i].begun_day, NIGHTS[_i].begun_day > CHRISTMAS ? 0 : 23, 1);
    pipes_output("d\nundo\n", "%s %s --plain", begun.text, deal);
    assert_contains(pipes_output(solution_of(begun, deal), "%s --plain",
                                 at(-8, NIGHTS[_i].won_day, NIGHTS[_i].won_hour, 5).text),
                    "You won!");
    ck_assert_int_eq(streak(at(-8, CHRISTMAS + 1, 12, 0)), NIGHTS[_i].streak);
}

E2E(after_a_daily_win_export_gives_the_game_that_a_start_resumes) {
    pipes_output("d\n", "tripeaks --deal=7 --plain");
    win(at(0, CHRISTMAS, 12, 0), "tripeaks --daily", "", "", "");
    assert_contains(pipes_output("", "--export"), "number 7\n");
    ck_assert_int_eq(number_in(pipes_output("", "--plain --json"), "deal"), 7);
}

E2E(those_who_play_the_daily_deals_are_reminded_once_a_day) {
    const char *line = "Today's deals are waiting.";
    assert_lacks(pipes_output("d\n", "%s --plain", at(0, CHRISTMAS, 9, 0).text), line);
    pipes_output("d\nresume\n", "%s --daily --plain", at(0, CHRISTMAS, 9, 0).text);
    assert_lacks(pipes_output("", "%s --plain", at(0, CHRISTMAS, 10, 0).text), line);
    assert_contains(pipes_output("", "%s --plain", at(0, CHRISTMAS + 1, 9, 0).text), line);
    assert_lacks(pipes_output("", "%s --plain", at(0, CHRISTMAS + 1, 10, 0).text), line);
}

E2E(each_game_keeps_its_last_options) {
    Words now = at(0, CHRISTMAS, 12, 0);
    pipes_output("", "spider --suits=2 --plain");
    pipes_output("", "%s spider --suits=1 --daily --plain", now.text);
    pipes_output("", "golf --plain");
    ck_assert_int_eq(number_in(pipes_output("", "spider --plain --json"), "suits"), 2);
    assert_contains(home_read(STATE_FILE), "\nrecent golf spider-2suits\n");
}
