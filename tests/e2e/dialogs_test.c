/* Every dialog by mouse alone and by keys alone. The coach's are in coach_test.c. */
#include "e2e/hands.h"

#include <stdio.h>

static void choose_from_menu(Terminal *terminal, int hand, const char *label) {
    use(terminal, hand, "g", "Menu");
    choose(terminal, hand, label);
}

static void choose_from_actions(Terminal *terminal, int hand, const char *label) {
    choose_from_menu(terminal, hand, "More actions");
    choose(terminal, hand, label);
}

static void quit_by(Terminal *terminal, int hand, const char *keys, const char *label) {
    Rect button = terminal_expect(terminal, label);
    terminal_send(terminal, hand == BY_MOUSE ? mouse_click(button.x + 1, button.y).bytes : keys);
    terminal_expect_exit(terminal, EXIT_SUCCESS);
    terminal_expect_restored(terminal);
    terminal_close(terminal);
}

E2E_EACH(the_menu_plays_switches_games_and_quits, HAND_COUNT) {
    static const char *const STEPS[][2] = {
        {"Draw", "Moves 1 "},
        {"Undo", "Moves 0 "},
        {"Redo", "Moves 1 "},
        {"Hint", "Hint: "},
    };
    Terminal *terminal = open_table(FIRST_DEAL);
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        choose_from_actions(terminal, _i, STEPS[i][0]);
        assert_shows(terminal, STEPS[i][1]);
    }
    choose_from_menu(terminal, _i, "Restart this deal");
    assert_shows(terminal, "Moves 0 ");
    choose_from_menu(terminal, _i, "New deal");
    assert_shows(terminal, "Give up this game?");
    use(terminal, _i, "n", "N Play on");
    choose_from_menu(terminal, _i, "Change game");
    use(terminal, _i, "ca", "Canfield");
    use(terminal, _i, ENTER, "> Canfield");
    assert_shows(terminal, "Canfield");
    assert_hides(terminal, "Klondike");
    use(terminal, _i, "g", "Menu");
    quit_by(terminal, _i, "q", "Save and quit");
}

E2E_EACH(an_option_takes_effect_and_is_remembered, HAND_COUNT) {
    Terminal *terminal = open_table("--deal=1");
    assert_shows(terminal, "0:00");
    choose_from_menu(terminal, _i, "Options");
    choose(terminal, _i, "Show the clock");
    assert_hides(terminal, "0:00");
    use(terminal, _i, BACKSPACE, "Close");
    assert_hides(terminal, "Show the clock");
    terminal_quit(terminal);
    terminal = open_table("");
    assert_hides(terminal, "0:00");
    terminal_quit(terminal);
}

E2E_EACH(the_list_of_games_offers_their_options_at_any_size, 2 * HAND_COUNT) {
    int hand = _i % HAND_COUNT;
    bool small = _i >= HAND_COUNT;
    Terminal *terminal = terminal_open_program(small ? MIN_WIDTH : 80, small ? MIN_HEIGHT : 24,
                                               process_solitaire(), FIRST_DEAL);
    terminal_expect(terminal, "Menu");
    use(terminal, hand, "g", "Menu");
    assert_hides(terminal, "more");
    assert_shows(terminal, "Save and quit");
    choose(terminal, hand, "Change game");
    use(terminal, hand, TAB, "Tab Options");
    use(terminal, hand, DOWN RIGHT, " 3 ");
    use(terminal, hand, ENTER, "[ Play");
    assert_hides(terminal, "Close");
    terminal_press(terminal, "d");
    terminal_quit(terminal);
    ck_assert_int_eq(number_in(pipes_output("", "--plain --json"), "draw"), 3);
}

E2E_EACH(the_menu_goes_to_the_daily_deal_and_back_and_gives_nothing_up, HAND_COUNT) {
    Terminal *terminal = open_table(FIRST_DEAL);
    terminal_press(terminal, "ddd");
    choose_from_menu(terminal, _i, "Today's deals");
    use(terminal, _i, ENTER, "Klondike");
    assert_shows(terminal, "daily 2");
    terminal_press(terminal, "dk");
    assert_shows(terminal, "in progress");
    terminal_press(terminal, "kg");
    choose(terminal, _i, "Back to your game");
    assert_shows(terminal, "Moves 3 ");
    terminal_quit(terminal);
    assert_stats(0, 0);
}

E2E_EACH(house_rules_are_chosen_in_the_list_of_games, HAND_COUNT) {
    Terminal *terminal = open_table("freecell");
    choose_from_menu(terminal, _i, "Change game");
    use(terminal, _i, TAB RIGHT, " 3 ");
    use(terminal, _i, ENTER, "[ Play");
    assert_shows(terminal, "FreeCell 3 cells");
    terminal_quit(terminal);
}

E2E_EACH(a_deal_is_played_by_its_number, HAND_COUNT) {
    static const char *const PRESSES[][2] = {{"6", "[ 6"},         {"1", "[ 1"}, {"8", "[ 8"},
                                             {BACKSPACE, "Erase"}, {"7", "[ 7"}, {ENTER, "[ Play"}};
    Terminal *terminal = open_table("freecell");
    choose_from_menu(terminal, _i, "Deal by number");
    use(terminal, _i, ENTER, "[ Play");
    assert_hides(terminal, "Type a number");
    assert_shows(terminal, "Erase");
    for (int i = 0; i < COUNT_OF(PRESSES); i++)
        use(terminal, _i, PRESSES[i][0], PRESSES[i][1]);
    assert_shows(terminal, "deal 617");
    terminal_quit(terminal);
}

E2E_EACH(statistics_open_and_close, HAND_COUNT) {
    Terminal *terminal = open_table(FIRST_DEAL);
    choose_from_menu(terminal, _i, "Statistics");
    assert_shows(terminal, "No games yet");
    use(terminal, _i, BACKSPACE, "Close");
    assert_hides(terminal, "No games yet");
    terminal_quit(terminal);
}

E2E_EACH(help_scrolls_to_its_end_and_closes, HAND_COUNT) {
    Terminal *terminal = terminal_open_program(40, 20, process_solitaire(), FIRST_DEAL);
    terminal_expect(terminal, "Menu");
    use(terminal, _i, "?", "Help");
    assert_shows(terminal, "Build the four");
    assert_hides(terminal, "Marks");
    for (int pages = 0; terminal_shows(terminal, "↓ more"); pages++) {
        ck_assert_int_lt(pages, 20);
        use(terminal, _i, PAGE_DOWN, "↓ more");
    }
    assert_shows(terminal, "Marks");
    use(terminal, _i, ENTER, "Close");
    assert_shows(terminal, "7♥");
    terminal_quit(terminal);
}

E2E_EACH(pausing_hides_the_cards, HAND_COUNT) {
    Terminal *terminal = open_table(FIRST_DEAL);
    choose_from_actions(terminal, _i, "Pause");
    assert_shows(terminal, "Paused");
    assert_hides(terminal, "7♥");
    use(terminal, _i, ENTER, "Resume");
    assert_shows(terminal, "7♥");
    choose_from_actions(terminal, _i, "Pause");
    quit_by(terminal, _i, RIGHT ENTER, "[ Quit");
}

E2E_EACH(giving_up_can_be_refused_or_confirmed, HAND_COUNT) {
    Terminal *terminal = open_table(FIRST_DEAL);
    use(terminal, _i, "d", "Draw");
    use(terminal, _i, "n", "New");
    use(terminal, _i, ENTER, "N Play on");
    assert_hides(terminal, "Give up");
    assert_shows(terminal, "Moves 1 ");
    use(terminal, _i, "n", "New");
    use(terminal, _i, LEFT ENTER, "Y Give up");
    assert_shows(terminal, "Moves 0 ");
    quit_by(terminal, _i, "q", "Quit");
    assert_stats(1, 0);
}

E2E_EACH(the_result_leads_to_statistics_and_a_new_deal, HAND_COUNT) {
    Script script = script_recorded(0);
    Driver driver = driver_start(&script, script.count - 1, "--no-animation");
    driver_win(&driver, _i == BY_MOUSE ? BY_CLICKS : BY_ARROWS);
    driver_read_win_screen(&driver);
    Terminal *terminal = driver_leave(&driver);
    choose_from_menu(terminal, _i, "Statistics");
    assert_shows(terminal, "1 of 1");
    assert_shows(terminal, "★★★");
    use(terminal, _i, BACKSPACE, "Close");
    use(terminal, _i, BACKSPACE, "Close");
    use(terminal, _i, ENTER, "New deal");
    assert_shows(terminal, "Moves 0 ");
    terminal_quit(terminal);
}

E2E(escape_closes_each_dialog_and_never_quits) {
    static const char *const DIALOGS[][2] = {{"g", "Save and quit"},
                                             {"?", "Keys"},
                                             {"p", "Paused"},
                                             {"dn", "Give up"},
                                             {"2", HELD_MARK}};
    Terminal *terminal = open_table(FIRST_DEAL);
    for (int i = 0; i < COUNT_OF(DIALOGS); i++) {
        terminal_press(terminal, DIALOGS[i][0]);
        assert_shows(terminal, DIALOGS[i][1]);
        terminal_send(terminal, ESC);
        terminal_expect_gone(terminal, DIALOGS[i][1]);
    }
    terminal_press(terminal, ESC ESC ESC "[Cd");
    assert_shows(terminal, "Moves 2 ");
    terminal_quit(terminal);
}

static int table_colour(const Terminal *terminal) {
    return display_tile(&terminal->display, 0, 20).paper;
}

E2E_EACH(a_theme_is_previewed_and_remembered_only_if_chosen, HAND_COUNT) {
    Terminal *terminal = open_table(FIRST_DEAL);
    int felt = table_colour(terminal);
    choose_from_menu(terminal, _i, "Options");
    choose(terminal, _i, "Theme");
    use(terminal, _i, DOWN, "dark");
    int other = table_colour(terminal);
    ck_assert_int_ne(other, felt);
    terminal_quit(terminal);

    terminal = open_table("");
    ck_assert_int_eq(table_colour(terminal), felt);
    choose_from_menu(terminal, _i, "Options");
    choose(terminal, _i, "Theme");
    use(terminal, _i, DOWN, "dark");
    use(terminal, _i, ENTER, "Choose");
    terminal_quit(terminal);

    /* A flag lasts for one run. */
    terminal = open_table("--theme=felt");
    ck_assert_int_eq(table_colour(terminal), felt);
    terminal_quit(terminal);
    terminal = open_table("");
    ck_assert_int_eq(table_colour(terminal), other);
    terminal_quit(terminal);
}
