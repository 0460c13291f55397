/* The review, the history and the calendar: by keys and by mouse in a small window, and as text. */
#include "e2e/dates.h"
#include "e2e/hands.h"

#include <stdio.h>
#include <string.h>

enum { SMALL_HEIGHT = 20, GRAPH_ROW = SMALL_HEIGHT - 2 };

#define PAGE_UP "\033[5~"

/* FreeCell deal 2, which the sixth of these moves loses. */
static void save_lost_game(void) {
    pipes_output("7-c4\n4-c2\nc2-c1\n6-c2\n1-f\n1-c3\n1-f\n7-6\n",
                 "--plain --no-autoplay --deal=2 freecell");
}

/* Starts the program in a small window, and chooses a row of the menu. */
static Terminal *open_screen(int hand, const char *label) {
    Text arguments = {0};
    text_addf(&arguments, "%s --no-clock --no-autoplay", christmas_afternoon().text);
    Terminal *terminal = open_table(arguments.bytes);
    text_free(&arguments);
    terminal_resize(terminal, MIN_WIDTH, SMALL_HEIGHT);
    terminal_settle(terminal);
    use(terminal, hand, "g", "Menu");
    choose(terminal, hand, label);
    return terminal;
}

E2E_EACH(a_review_leads_to_the_mistake_and_to_practice, HAND_COUNT) {
    save_lost_game();
    Terminal *terminal = open_screen(_i, "Review");
    terminal_expect(terminal, "Losing mistake");
    assert_shows(terminal, "Move 6/8");
    use(terminal, _i, RIGHT, "►");
    assert_shows(terminal, "Move 7/8");
    assert_shows(terminal, "From here the game cannot be won.");
    use(terminal, _i, TAB, "Next mark");
    assert_shows(terminal, "Move 6/8");
    use(terminal, _i, "h", "3♥ to cell");
    assert_shows(terminal, "Step 1 of");
    use(terminal, _i, LEFT, "◄");
    assert_shows(terminal, "Losing mistake");
    use(terminal, _i, LEFT, "◄");
    assert_shows(terminal, "From here the game can be won.");

    use(terminal, _i, ENTER, "Play on");
    assert_shows(terminal, "practice");
    assert_shows(terminal, "5 mv");
    terminal_press(terminal, "u");
    terminal_quit(terminal);
    ck_assert_int_eq(saved_moves(), 8);
    assert_stats(0, 0);
}

E2E(the_graph_follows_the_mouse) {
    save_lost_game();
    Terminal *terminal = open_screen(BY_KEYS, "Review");
    terminal_expect(terminal, "Losing mistake");
    terminal_press(terminal, LEFT);
    terminal_click_on(terminal, "!");
    assert_shows(terminal, "Move 6/8");
    terminal_press(terminal, mouse_press(MIN_WIDTH - 3, GRAPH_ROW).bytes);
    assert_shows(terminal, "Move 8/8");
    terminal_press(terminal, mouse_drag(11, 5).bytes);
    terminal_press(terminal, mouse_release(11, 5).bytes);
    assert_shows(terminal, "Move 2/8");
    terminal_press(terminal, mouse_wheel_up(5, 5).bytes);
    assert_shows(terminal, "Move 1/8");
    terminal_click_on(terminal, "From here");
    assert_shows(terminal, "The chance is an");
    terminal_quit(terminal);
}

E2E(a_review_that_is_under_way_answers_keys_and_can_be_left) {
    pipes_output("d\nd\nd\n", "--plain --deal=1 --suits=4 spider");
    Terminal *terminal = open_table("--no-clock");
    terminal_send(terminal, "l" UP RIGHT);
    terminal_expect(terminal, "Move 1/3");
    terminal_send(terminal, "l");
    terminal_expect(terminal, "Menu");
    terminal_send(terminal, "l");
    terminal_expect(terminal, "Review");
    terminal_quit(terminal);
}

E2E_EACH(the_history_reviews_a_game_and_deals_it_again, HAND_COUNT) {
    save_lost_game();
    pipes_output("new\n", "--plain");
    pipes_output("d\nnew\n", "--plain --deal=1 golf");
    Terminal *terminal = open_screen(_i, "Statistics");
    use(terminal, _i, TAB, "History");
    assert_shows(terminal, "2 of 2");
    assert_shows(terminal, "Game 2: Golf");
    use(terminal, _i, LEFT, "◄");
    assert_shows(terminal, "Game 1: FreeCell");
    use(terminal, _i, ENTER, "Review");
    terminal_expect(terminal, "Losing mistake");
    use(terminal, _i, BACKSPACE, "Done");
    use(terminal, _i, "t", "Deal again");
    assert_shows(terminal, "0 mv");
    terminal_quit(terminal);
    assert_contains(pipes_output("", "--export"), "variant freecell\nnumber 2\n");
}

E2E_EACH(the_calendar_opens_a_past_day, HAND_COUNT) {
    const char *wanted = "2026-11-15";
    Terminal *terminal = open_screen(_i, "Today");
    assert_shows(terminal, "not played");
    use(terminal, _i, TAB, "Past days");
    use(terminal, _i, PAGE_UP, "◄");
    if (_i == BY_MOUSE)
        terminal_click_on(terminal, "15");
    else
        for (int day = 25; day > 15; day--)
            terminal_press(terminal, LEFT);
    assert_shows(terminal, wanted);
    use(terminal, _i, ENTER ENTER, "Klondike");
    terminal_press(terminal, "d");
    terminal_quit(terminal);
    assert_contains(pipes_output("", "--plain"), wanted);

    terminal = open_screen(_i, "Today");
    terminal_press(terminal, PAGE_UP);
    terminal_click_on(terminal, "15");
    assert_shows(terminal, "in progress");
    terminal_quit(terminal);
}

E2E(a_printed_review_changes_no_file) {
    ck_assert_int_eq(pipes_run("", "--review").status, EXIT_FAILURE);
    ck_assert(home_is_empty());
    save_lost_game();
    home_write("game", pipes_output("", "--export"));
    Text state = {0}, json = {0};
    text_add(&state, home_read(STATE_FILE));
    const char *page = pipes_output("", "--review");
    assert_contains(page, "Lost at move 6 by a mistake.\n");
    assert_contains(page, "      6  1-c3         0%  lost          mistake; ");
    text_add(&json, pipes_output("", "--review --json"));
    assert_contains(json.bytes, "{\"lost_at\":6,\"chance\":1.00,");
    assert_contains(json.bytes,
                    "{\"move\":\"1-f\",\"verdict\":\"winnable\",\"chance\":1.00,"
                    "\"mark\":null,\"better\":null},{\"move\":\"1-c3\",\"verdict\":"
                    "\"unwinnable\",\"chance\":0.00,\"mark\":\"mistake\",\"better\":\"");
    ck_assert_str_eq(pipes_output("", "--review --json --load=game"), json.bytes);
    ck_assert_str_eq(home_read(STATE_FILE), state.bytes);

    pipes_output("new\n", "--plain");
    ck_assert_str_eq(pipes_output("", "--review --json --past=1"), json.bytes);
    text_free(&state);
    text_free(&json);
}

E2E(an_unlucky_loss_names_the_win_and_the_hidden_card) {
    copy_to_home("boards/klondike-unlucky.txt", "game");
    const char *page = pipes_output("", "--review --load=game");
    assert_contains(page, "Lost at move 26 by bad luck.");
    assert_contains(page, "This would have kept the win: ");
    assert_contains(page, "The card that decided it was ");
    assert_contains(page, "  13-24  d x12 ");
    const char *json = pipes_output("", "--review --json --load=game");
    int moves = 0;
    for (const char *at = json; (at = strstr(at, "{\"move\":")); at++)
        moves++;
    ck_assert_int_eq(moves, 69);
    assert_contains(json, "\"decider\":\"");
}

E2E(hidden_cards_in_line_mode_need_a_yes_and_count_as_help) {
    assert_contains(pipes_run("d\nreveal\n", "--plain --deal=1").out, "type reveal yes");
    assert_lacks(pipes_output("", "--export"), "helped");
    assert_contains(pipes_output("reveal yes\n", "--plain"), "Column 2, next card first: ");
    assert_contains(pipes_output("", "--export"), "helped");
}

#define PAST "new\nreview game 1\n"

static const struct {
    const char *script, *reply;
} EXCHANGES[] = {
    {"review\n", "Move 6: three of hearts from column 1 to cell 3. A mistake, and it lost"},
    {"review 5\n", "From here the game can be won."},
    {"review 9\n", "Name a move from 0 to 8, not '9'."},
    {"review game 1\n", "There is no game '1' in the history."},
    {"practise 5\nsolve\n", "This game can still be won."},
    {"practice 5\nundo\nresume\nsolve\n", "It was lost at move 6"},
    {"practise 5\nfinish\n", "That was practice."},
    {"resume\n", "This is your usual game."},
    {"new\nhistory\n", "The history has 1 game.\nGame 1: FreeCell, lost after 8 moves"},
    {PAST "review 6\n", "From here the game cannot be won."},
    {"try\n", "This is the table before move 6."},
    {"try\n1-c3\n", "That is the move that you played."},
    {"try\n1-c3\ntry\nsolve\n", "This game can still be won."},
    {"try 2\n5-c1\n",
     "After that move the game can still be won.\nType try for the next mark, at move 6"},
    {"try 9\n", "Name a move from 1 to 8, not '9'."},
    {"new\ntry\n", "No move is marked."},
    {"reveal\n", "No card is hidden."},
    {PAST "practise 5\n", "nothing counts. Type resume to end it.\nFreeCell, deal 2. 5 moves"},
    {"new\nreplay 1\n", "FreeCell, deal 2. 0 moves"},
    {"level hard\nlevel\n", "can be won.\nNew deals are hard"},
    {"level tricky\n", "'tricky'"},
    {"daily 2020-02-29\n1-c\ncalendar 2020-02\n", "2020-02-29: in progress."},
    {"daily 2020-02-29\nresume\nsolve\n", "It was lost at move 6"},
    {"daily 2021-02-29\n", "'2021-02-29' is not a date"},
    {"calendar May\n", "'May' is not a month"},
};

E2E_EACH(line_mode_looks_back_too, COUNT_OF(EXCHANGES)) {
    save_lost_game();
    assert_contains(pipes_run(EXCHANGES[_i].script, "--plain --no-autoplay").out,
                    EXCHANGES[_i].reply);
}
