/* However a game is won, left or played again, it counts once. */
#include "e2e/e2e.h"

/* Every card can go straight up, so the move that sets off the finish is one to a foundation. */
static Script sorted_klondike(void) {
    Text moves = {0};
    for (int i = 0; i < 24; i++)
        text_add(&moves, "d w-f ");
    for (int column = 1; column <= 7; column++)
        for (int i = 0; i < min_int(column, 6); i++)
            text_addf(&moves, "%d-f ", column);
    Script script = script_written(KLONDIKE_DRAW1,
                                   "7C 7H 7D 8D 8C 7S 9D 9C 8S 8H TH TD TC 9S 9H QC JS JH JD JC TS "
                                   "KS KH KD KC QS QH QD",
                                   moves.bytes);
    text_free(&moves);
    return script;
}

static void expect_one_win(Driver *driver) {
    terminal_expect(driver->terminal, "Won 1 of 1");
    terminal_quit(driver_leave(driver));
    assert_stats(1, 1);
}

E2E_EACH(the_finish_wins_once_after_each_way_of_moving, BY_RIGHT_CLICKS + 1) {
    Script script = sorted_klondike();
    Driver driver = driver_start(&script, script.count - 1, "--no-animation");
    driver_win(&driver, (Way)_i);
    expect_one_win(&driver);
}

E2E_EACH(the_finish_wins_once_after_m_and_a, 2) {
    Script script = sorted_klondike();
    Driver driver = driver_start(&script, script.count - 1, "--no-animation");
    terminal_send(driver.terminal, _i ? "a" : "7m");
    expect_one_win(&driver);
}

static const VariantIndex WON_BY_HAND[] = {SPIDER_1SUIT, PYRAMID, TRIPEAKS};
static const Way HANDS[] = {BY_ENTER, BY_DIRECT_KEYS, BY_CLICKS, BY_DRAGS};

E2E_EACH(the_last_card_wins_once_by_each_way_of_moving, COUNT_OF(WON_BY_HAND) * COUNT_OF(HANDS)) {
    Script script = script_solved(WON_BY_HAND[_i / COUNT_OF(HANDS)], 1);
    Driver driver = driver_start(&script, script.count - 1, "--no-animation");
    driver_win(&driver, HANDS[_i % COUNT_OF(HANDS)]);
    expect_one_win(&driver);
}

E2E(winning_a_deal_again_is_another_game) {
    Script script = script_solved(TRIPEAKS, 1);
    Driver driver = driver_start(&script, script.count - 1, "--no-animation");
    driver_win(&driver, BY_CLICKS);
    driver_read_win_screen(&driver);
    terminal_press(driver.terminal, "t");
    driver = driver_join(driver_leave(&driver), &script, 0);
    driver_expect_table(&driver);
    assert_stats(1, 1);
    driver_win(&driver, BY_CLICKS);
    terminal_expect(driver.terminal, "Won 2 of 2");
    terminal_quit(driver_leave(&driver));
    assert_stats(2, 2);
}

E2E(loading_a_finished_game_counts_nothing) {
    Script script = sorted_klondike();
    script_save(&script, script.count);
    home_write("won.txt", pipes_output("", "--export"));
    assert_contains(pipes_output("", "--load=won.txt --plain --json"), "\"status\":\"won\"");
    terminal_quit(open_table("--load=won.txt --no-animation"));
    assert_stats(1, 1);
}

E2E(quitting_hanging_up_and_restarting_are_no_loss) {
    Script script = script_solved(PYRAMID, 1);
    Driver driver = driver_start(&script, 0, "");
    driver_play(&driver, 3, BY_ARROWS);
    terminal_press(driver.terminal, "t");
    assert_shows(driver.terminal, "Moves 0 ");
    terminal_quit(driver_leave(&driver));

    driver = driver_start(&script, 0, "");
    driver_play(&driver, 5, BY_ARROWS);
    terminal_hang_up(driver.terminal);
    terminal_expect_exit(driver.terminal, EXIT_SUCCESS);
    terminal_close(driver_leave(&driver));
    assert_stats(0, 0);

    /* As after Up and Enter at the prompt: the same flags resume the game. */
    driver = driver_join(terminal_open(script.arguments), &script, 5);
    driver_expect_table(&driver);
    driver_win(&driver, BY_ARROWS);
    terminal_quit(driver_leave(&driver));
    assert_stats(1, 1);
}

E2E(only_a_started_game_that_is_given_up_is_a_loss) {
    Terminal *terminal = open_table(FIRST_DEAL);
    terminal_press(terminal, "n");
    assert_hides(terminal, "Give up");
    assert_hides(terminal, "deal 1");
    assert_stats(0, 0);
    terminal_press(terminal, "dn" ENTER);
    assert_shows(terminal, "Moves 1 ");
    assert_stats(0, 0);
    terminal_press(terminal, "ny");
    assert_shows(terminal, "Moves 0 ");
    terminal_quit(terminal);
    assert_stats(1, 0);
}

static const char *const DISCARDING[] = {"--new", "--deal=2"};

E2E_EACH(a_flag_that_would_give_up_a_game_asks_first, COUNT_OF(DISCARDING)) {
    pipes_output("d\nd\n", "--deal=1 --plain");
    Terminal *terminal = terminal_open(DISCARDING[_i]);
    terminal_expect(terminal, "Give up this game?");
    terminal_settle(terminal);
    terminal_quit(terminal);
    ck_assert_int_eq(saved_moves(), 2);
    assert_stats(0, 0);
}

E2E_EACH(the_question_names_the_daily_deal_that_another_day_would_replace, 2) {
    pipes_output("d\n", "tripeaks --daily=2025-06-02 --plain");
    Terminal *terminal = terminal_open(_i ? "--daily=2025-06-01 --plain" : "--daily=2025-06-01");
    terminal_expect(terminal, _i ? "TriPeaks, daily 2025-06-02, after 1 move"
                                 : "TriPeaks, daily 2025-06-02 is in");
    terminal_kill(terminal);
}
