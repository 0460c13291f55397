/* Today, a result and sharing it on the full screen, by keys and by mouse. */
#include "app/daily.h"
#include "e2e/dates.h"
#include "e2e/hands.h"
#include "review/diagnosis.h"

/* Saves today's Klondike, with all but the last move of a win made. */
static Script almost_win_todays_deal(void) {
    Script script = {.variant = &VARIANTS[KLONDIKE_DRAW1]};
    Record daily = {0};
    Game game = {0};
    Error error;
    ck_assert(daily_game(script.variant, CHRISTMAS, CHRISTMAS, &daily, &error));
    script.deal = daily.deal;
    game_open(&game, &daily);
    Solution solution = solve(script.variant, game_board(&game),
                              &(Budget){.positions = 5000000, .memory = DIAGNOSIS_MEMORY});
    for (; !game_is_won(&game); script.count++) {
        ck_assert_int_lt(script.count, solution.line.count);
        script.moves[script.count] = solution.line.items[script.count];
        ck_assert_ptr_null(game_play(&game, script.moves[script.count], false));
    }
    move_list_free(&solution.line);
    game_free(&game);
    pipes_output(script_lines(&script, 0, script.count - 1), "%s --plain --daily --no-autoplay",
                 christmas_afternoon().text);
    return script;
}

E2E_EACH(a_deal_of_today_is_won_and_shared_and_leads_to_the_next, HAND_COUNT) {
    Script script = almost_win_todays_deal();
    Text arguments = {0};
    text_addf(&arguments, "%s --today --no-autoplay --no-animation", christmas_afternoon().text);
    Terminal *terminal = terminal_open(arguments.bytes);
    text_free(&arguments);
    terminal_expect(terminal, "in progress");
    assert_shows(terminal, "Streak: 0 days");
    use(terminal, _i, ENTER, "Klondike");
    Driver driver = driver_join(terminal, &script, script.count - 1);
    driver_win(&driver, _i == BY_MOUSE ? BY_CLICKS : BY_DIRECT_KEYS);
    driver_read_win_screen(&driver);
    terminal = driver_leave(&driver);
    assert_shows(terminal, "no undos");

    use(terminal, _i, "i", "Share");
    assert_shows(terminal, "--daily=2026-12-25");
    assert_contains(terminal->display.received.bytes, "\033]52;c;S2xvbmRpa2"); /* "Klondik" */
    terminal_press(terminal, BACKSPACE);
    use(terminal, _i, ENTER, "Today 1 of 3");
    assert_shows(terminal, "★★★");
    assert_shows(terminal, "Streak: 1 day");
    use(terminal, _i, ENTER, "Enter Play");
    assert_hides(terminal, "Klondike");
    assert_shows(terminal, "Moves 0 ");

    terminal_send(terminal, "q");
    terminal_expect_exit(terminal, EXIT_SUCCESS);
    assert_shows(terminal, "★★★");
    assert_shows(terminal, "solitaire klondike-draw1 --daily=2026-12-25");
    terminal_close(terminal);
}

E2E(the_days_first_start_reminds_only_those_who_have_played_a_daily_deal) {
    Terminal *terminal = open_table("");
    assert_hides(terminal, "waiting");
    terminal_quit(terminal);
    pipes_output("solve\nfinish\n", "--plain --daily=2025-01-01 tripeaks");
    for (int start = 0; start < 2; start++) {
        terminal = open_table("");
        ck_assert(terminal_shows(terminal, "Today's deals are waiting: press K.") == (start == 0));
        terminal_quit(terminal);
    }
}
