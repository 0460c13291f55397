/* Whole games, from the deal to the statistics. */
#include "e2e/e2e.h"

#include <stdio.h>

static void win_and_count(const Script *script, Driver *driver, Way way) {
    driver_win(driver, way);
    char score[32];
    snprintf(score, sizeof score, "Score %d ", script->score);
    if (script->variant->rules->scored && driver->terminal->display.width >= 80)
        terminal_expect(driver->terminal, score);
    terminal_expect(driver->terminal, "Won 1 of 1.");
    terminal_quit(driver_leave(driver));
    assert_stats(1, 1);
}

static const Way KLONDIKE_WAYS[] = {BY_ARROWS, BY_DRAGS, BY_CLICKS, BY_DIRECT_KEYS};

E2E_EACH(klondike_is_won_by_arrows_by_dragging_by_clicking_and_by_digits,
         2 * COUNT_OF(KLONDIKE_WAYS)) {
    Script script = script_recorded(_i % 2 ? RECORDED_WINS - _i : _i);
    ck_assert_int_eq(script.variant->draw, _i % 2 ? 3 : 1);
    Driver driver = driver_start(&script, 0, "--no-animation");
    win_and_count(&script, &driver, KLONDIKE_WAYS[_i / 2]);
}

static const struct {
    VariantIndex variant;
    Way way;
    int width, height;
} OTHERS[] = {
    {VEGAS_DRAW1, BY_ARROWS, 80, 24},    {VEGAS_DRAW3, BY_DRAGS, 80, 24},
    {FREECELL, BY_ARROWS, 80, 24},       {FREECELL, BY_DRAGS, 80, 24},
    {FREECELL, BY_DIRECT_KEYS, 40, 20},  {FREECELL, BY_DOUBLE_CLICKS, 120, 40},
    {SPIDER_1SUIT, BY_ARROWS, 80, 24},   {SPIDER_1SUIT, BY_CLICKS, 40, 20},
    {SPIDER_2SUITS, BY_DRAGS, 80, 24},   {SPIDER_2SUITS, BY_DIRECT_KEYS, 120, 40},
    {PYRAMID, BY_ARROWS, 80, 24},        {PYRAMID, BY_CLICKS, 80, 24},
    {PYRAMID, BY_DIRECT_KEYS, 40, 20},   {PYRAMID, BY_DRAGS, 120, 40},
    {TRIPEAKS, BY_ARROWS, 80, 24},       {TRIPEAKS, BY_CLICKS, 40, 20},
    {TRIPEAKS, BY_DIRECT_KEYS, 120, 40}, {KLONDIKE_DRAW3, BY_RIGHT_CLICKS, 40, 20},
};

E2E_EACH(every_game_is_won_by_keys_and_by_mouse, COUNT_OF(OTHERS)) {
    Script script = script_solved(OTHERS[_i].variant, 1);
    Driver driver =
        driver_start_sized(&script, 0, "--no-animation", OTHERS[_i].width, OTHERS[_i].height);
    win_and_count(&script, &driver, OTHERS[_i].way);
}

E2E(every_recorded_game_is_won_in_line_mode_with_its_score) {
    for (int row = 0; row < RECORDED_WINS; row++) {
        Script script = script_recorded(row);
        const char *replies = pipes_output(script_lines(&script, 0, script.count),
                                           "%s --plain --json", script.arguments);
        ck_assert_int_eq(count_occurrences(replies, "{\"ok\":true"), script.count + 1);
        const char *won = strstr(replies, "\"status\":\"won\"");
        ck_assert_ptr_nonnull(won);
        ck_assert_int_eq(count_occurrences(won, "\n"), 1);
        ck_assert_int_eq(number_in(won, "score"), script.score);
    }
    ck_assert_int_eq(number_in(pipes_output("", "--stats --json --draw=1"), "won"), 20);
    ck_assert_int_eq(number_in(pipes_output("", "--stats --json --draw=3"), "won"), 20);
}

E2E(a_game_is_quit_resumed_with_its_history_and_won_once) {
    Script script = script_recorded(RECORDED_WINS - 1);
    Driver driver = driver_start(&script, 0, "");
    driver_play(&driver, 30, BY_ARROWS);
    terminal_send(driver.terminal, "u");
    terminal_expect(driver.terminal, "Moves 29 ");
    terminal_quit(driver_leave(&driver));
    assert_stats(0, 0);

    Terminal *terminal = open_table("");
    assert_shows(terminal, "Moves 29 ");
    terminal_press(terminal, "uuuuuuuuuuuuuuuuuuuuuuuuuuuuu");
    assert_shows(terminal, "Moves 0 ");
    terminal_press(terminal, "rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr");
    terminal_quit(terminal);

    driver = driver_join(terminal_open("--no-animation"), &script, 30);
    driver_expect_table(&driver);
    win_and_count(&script, &driver, BY_CLICKS);
    const char *table = pipes_output("", "--stats");
    assert_contains(table, "Klondike draw 3");
    assert_contains(table, "100%");
    assert_lacks(table, "\033");
    const char *json = pipes_output("", "--stats --json");
    assert_contains(json, "\"game\":\"klondike\"");
    ck_assert_int_eq(number_in(json, "draw"), 3);
    ck_assert_int_eq(number_in(json, "best_score"), script.score);
    ck_assert_int_ge(number_in(json, "best_time"), 0);
}

E2E(each_variant_keeps_its_own_game) {
    Terminal *terminal = open_table("--deal=1");
    terminal_press(terminal, "dddg");
    terminal_click_on(terminal, "Change game");
    terminal_press(terminal, "py" ENTER "ddg");
    terminal_click_on(terminal, "Change game");
    assert_shows(terminal, "2 moves");
    terminal_press(terminal, DOWN);
    assert_shows(terminal, "3 moves");
    terminal_quit(terminal);
    assert_contains(pipes_output("", "--plain --json"), "\"game\":\"pyramid\"");
    ck_assert_int_eq(number_in(pipes_output("", "klondike --plain --json"), "moves"), 3);
    assert_stats(0, 0);
}

E2E(the_name_of_a_game_finds_its_variant_in_progress) {
    pipes_output("d\n", "--suits=2 --plain");
    pipes_output("d\n", "pyramid --plain");
    Terminal *terminal = open_table("spider");
    assert_shows(terminal, "Spider 2 suits");
    assert_shows(terminal, "Moves 1 ");
    terminal_quit(terminal);
}

E2E(after_the_solvers_own_win_its_line_is_counted_from_the_deal) {
    const char *output = pipes_output("solve\nfinish\nresult\n", "--plain --json --deal=5");
    /* Each card goes home, and each of the stock is drawn. */
    ck_assert_int_ge(number_in(output, "solver_moves"), 52 + 24);
}
