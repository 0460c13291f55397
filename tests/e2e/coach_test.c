/* Everything that involves the worker thread, so that ThreadSanitizer can run this suite alone. */
#include "e2e/e2e.h"

#include "engine/play.h"
#include "explain/hint.h"
#include "prove/solver.h"
#include "prove/stuck.h"

#include <stdio.h>

/* The Aces and all else that could be played lie face down. */
static const char DEAD_DEAL[] = "2C AC 2S AD AH 2D AS 4D 4H 2H QD QH *2 KC *5 KS *6 5C";
static const char WHOLE_STOCK[] = "d d d d d d d d d d d d d d d d d d d d d d d d";

static void ask(Terminal *terminal, const char *keys, const char *answer) {
    terminal_send(terminal, keys);
    terminal_expect(terminal, answer);
    terminal_settle(terminal);
}

/* Presses a dialog's key, or with `mouse` clicks its button. */
static void answer(Terminal *terminal, bool mouse, const char *key, const char *button) {
    if (mouse)
        terminal_click_on(terminal, button);
    else
        terminal_press(terminal, key);
}

static const char *hint_on_screen(Terminal *terminal) {
    Rect place = terminal_expect(terminal, "Hint: ");
    place.width = terminal->display.width;
    return display_text_in(&terminal->display, place);
}

E2E(a_hint_marks_a_move_and_says_why_and_asking_again_offers_another) {
    Terminal *terminal = open_table("--deal=12 --no-clock");
    int marks = count_occurrences(display_text(&terminal->display), "?");
    ask(terminal, "h", "Hint: ");
    ck_assert_int_gt(count_occurrences(display_text(&terminal->display), "?"), marks);
    char *first = strdup(hint_on_screen(terminal));
    assert_contains(first, " to column ");
    assert_contains(first, "turns a card in column");
    terminal_press(terminal, "H");
    ck_assert_str_ne(hint_on_screen(terminal), first);
    free(first);
    terminal_press(terminal, "d");
    assert_hides(terminal, "Hint: ");
    assert_shows(terminal, "Moves 1 ");
    terminal_quit(terminal);
}

static const VariantIndex PLAYED[] = {KLONDIKE_DRAW1, VEGAS_DRAW3, FREECELL,
                                      SPIDER_1SUIT,   PYRAMID,     TRIPEAKS};

E2E_EACH(the_solver_plays_the_next_move_and_then_the_rest, COUNT_OF(PLAYED)) {
    Script script = script_solved(PLAYED[_i], 1);
    int played = script.count * 2 / 3;
    Driver driver = driver_start(&script, played, "--no-animation");
    Terminal *terminal = driver_leave(&driver);
    char moves[32];
    snprintf(moves, sizeof moves, "Moves %d ", played + 1);
    ask(terminal, "h", "Hint: ");
    ask(terminal, "s", "can still be won");
    answer(terminal, _i % 2, "o", "Next move");
    assert_shows(terminal, moves);
    ask(terminal, "s", "can still be won");
    answer(terminal, _i % 2, "y", "Play the rest");
    assert_shows(terminal, "You won, with help");
    assert_shows(terminal, "has no star");
    assert_hides(terminal, "100%");
    terminal_quit(terminal);
    assert_stats(1, 1);
    assert_contains(pipes_output("", "--stats --json"), "\"best_time\":null");
}

static Verdict verdict_after(const Script *script, int played) {
    Board board = script_board(script, played);
    Solution solution = solve(script->variant, &board,
                              &(Budget){.positions = 100000, .memory = (size_t)64 * MEGABYTE});
    move_list_free(&solution.line);
    return solution.verdict;
}

/* A winnable deal with random moves, of which the last is the one that loses it. */
static Script blunder(void) {
    Script script = script_solved(KLONDIKE_DRAW3, 1);
    Rng rng = {1};
    for (script.count = 0; verdict_after(&script, script.count) != VERDICT_UNWINNABLE;) {
        Move moves[MAX_LEGAL_MOVES];
        script.count = script.count < 60 ? script.count : 0;
        Board board = script_board(&script, script.count);
        int legal = play_list(script.variant, &board, moves);
        script.moves[script.count++] = moves[rng_below(&rng, legal)];
    }
    ck_assert_int_eq(verdict_after(&script, script.count - 1), VERDICT_WINNABLE);
    return script;
}

E2E_EACH(a_lost_game_names_the_move_and_offers_to_go_back, 2) {
    Script script = blunder();
    Driver driver = driver_start(&script, script.count, "");
    Terminal *terminal = driver_leave(&driver);
    char words[32];
    ask(terminal, "ddds", "can no longer be won");
    snprintf(words, sizeof words, " %d:", script.count);
    assert_shows(terminal, words);
    answer(terminal, _i, "b", "Go back");
    snprintf(words, sizeof words, "Moves %d ", script.count - 1);
    assert_shows(terminal, words);
    ask(terminal, "s", "can still be won");
    answer(terminal, _i, ENTER, "Close");
    assert_hides(terminal, "can still be won");
    terminal_quit(terminal);
}

E2E(after_going_back_no_hint_is_the_move_that_lost) {
    Script script = blunder();
    Text losing = {0};
    script_save(&script, script.count);
    Conversation game = conversation_open("");
    conversation_ask(&game, "back");
    text_addf(&losing, "\"hint\":\"%s\"", script_move(&script, script.count - 1).text);
    for (int asked = 0; asked < MAX_HINTS; asked++) {
        const char *reply = conversation_ask(&game, "hint");
        assert_contains(reply, "\"hint\":\"");
        assert_lacks(reply, losing.bytes);
    }
    ck_assert_int_eq(conversation_close(&game), EXIT_SUCCESS);
    /* A new run knows nothing of the loss, and shows that the move was a tempting one. */
    assert_contains(pipes_output("h\nh\nh\nh\nh\nh\n", "--plain --json"), losing.bytes);
    text_free(&losing);
}

/* A winnable deal, played by the first legal move until it is stuck. */
static Script dead_end(void) {
    Budget budget = {.memory = (size_t)64 * MEGABYTE};
    for (uint32_t number = 1;; number++) {
        Script script = script_solved(TRIPEAKS, number);
        Board board = script_board(&script, script.count = 0);
        Move moves[MAX_LEGAL_MOVES];
        while (play_list(script.variant, &board, moves) > 0)
            play_apply(script.variant, &board, script.moves[script.count++] = moves[0]);
        View view = view_of_memory(script.variant, &board);
        if (!rules_won(script.variant->rules, &board) && is_stuck(script.variant, &view, &budget))
            return script;
    }
}

E2E_EACH(a_stuck_game_offers_to_go_back_to_where_it_was_lost, 2) {
    Script script = dead_end();
    Driver driver = driver_start(&script, script.count, "");
    Terminal *terminal = driver_leave(&driver);
    terminal_expect(terminal, "Stuck");
    answer(terminal, _i, "b", "Go back");
    terminal_expect(terminal, "can still be won");
    terminal_quit(terminal);
    int played = saved_moves();
    ck_assert_int_eq(verdict_after(&script, played), VERDICT_WINNABLE);
    ck_assert_int_eq(verdict_after(&script, played + 1), VERDICT_UNWINNABLE);
}

E2E(a_game_shown_to_be_lost_is_left_without_a_question) {
    Script script = blunder();
    Driver driver = driver_start(&script, script.count, "");
    Terminal *terminal = driver_leave(&driver);
    ask(terminal, "s", "can no longer be won");
    terminal_press(terminal, BACKSPACE "dn");
    assert_shows(terminal, "Moves 0 ");
    terminal_quit(terminal);
    assert_stats(1, 0);
}

E2E(a_hopeless_deal_is_called_so) {
    Script script = script_written(KLONDIKE_DRAW1, DEAD_DEAL, "d d");
    Driver driver = driver_start(&script, script.count, "");
    ask(driver.terminal, "s", "could never be won");
    assert_hides(driver.terminal, "Go back");
    terminal_quit(driver_leave(&driver));
}

static const char *const WAYS_OUT[][3] = {
    {"u", "Undo", "Moves 23 "}, {"t", "Restart", "Moves 0 "}, {"n", "New", "Moves 0 "}};

E2E_EACH(a_stuck_game_says_so_unasked_but_no_sooner, 2 * COUNT_OF(WAYS_OUT)) {
    const char *const *way_out = WAYS_OUT[_i / 2];
    Script script = script_written(KLONDIKE_DRAW1, DEAD_DEAL, WHOLE_STOCK);
    Driver driver = driver_start(&script, script.count - 1, "");
    Terminal *terminal = driver_leave(&driver);
    terminal_settle(terminal);
    assert_hides(terminal, "Stuck");
    ask(terminal, "d", "Stuck");
    terminal_press(terminal, "h");
    assert_hides(terminal, "Hint: ");
    answer(terminal, _i % 2, way_out[0], way_out[1]);
    assert_shows(terminal, way_out[2]);
    assert_hides(terminal, "Stuck");
    terminal_quit(terminal);
}

E2E(a_question_is_dropped_when_the_position_changes) {
    Terminal *terminal = open_table("--suits=4 " FIRST_DEAL);
    for (int i = 0; i < 10; i++) {
        ask(terminal, "s" RIGHT "hsd", "Moves 1 ");
        ask(terminal, "su", "Moves 0 ");
    }
    assert_hides(terminal, "Close");
    assert_hides(terminal, "Hint: ");
    terminal_send(terminal, "s");
    terminal_quit(terminal);
}

static void assert_saved_game_is_winnable(void) {
    ck_assert_int_eq(strncmp(pipes_output("", "--solve --time-limit=30"), "winnable\t", 9), 0);
}

E2E(winnable_deals_come_by_flag_and_by_a_remembered_option) {
    /* Seven in ten of these deals are lost, so five wins in a row are not luck. */
    enum { DEALS = 5 };
    for (int i = 0; i < DEALS; i++) {
        terminal_quit(open_table("--scoring=vegas --draw=1 --winnable --new"));
        assert_saved_game_is_winnable();
    }

    Terminal *terminal = open_table("");
    terminal_press(terminal, "g");
    terminal_click_on(terminal, "Change game");
    terminal_click_on(terminal, "winnable");
    terminal_quit(terminal);
    terminal = open_table("");
    for (int i = 0; i < DEALS; i++) {
        terminal_press(terminal, "n");
        terminal_expect_gone(terminal, "Dealing");
        terminal_settle(terminal);
        assert_saved_game_is_winnable();
    }
    terminal_quit(terminal);
}

/* False if the search for a deal ended by itself first. */
static bool cancel_a_search(Terminal *terminal, bool mouse) {
    char *before = strdup(home_read(STATE_FILE));
    terminal_send(terminal, "n");
    for (double since = harness_now();
         !terminal_shows(terminal, "Cancel") && strcmp(home_read(STATE_FILE), before) == 0;)
        terminal_keep_waiting(terminal, since, "a search or a deal");
    Rect button = display_find(&terminal->display, "Cancel");
    /* Any sequence after Esc makes it count at once; this one means nothing to the game. */
    terminal_press(terminal, mouse ? mouse_click(button.x, button.y).bytes : ESC ESC "[I");
    assert_hides(terminal, "Cancel");
    bool unchanged = strcmp(home_read(STATE_FILE), before) == 0;
    free(before);
    return unchanged;
}

E2E_EACH(the_search_for_a_winnable_deal_can_be_cancelled, 2) {
    home_write(CONFIG_FILE, "winnable = yes\n");
    Terminal *terminal = open_table("--suits=4 " FIRST_DEAL);
    for (int searches = 1; !cancel_a_search(terminal, _i); searches++)
        ck_assert_int_lt(searches, 100);
    terminal_press(terminal, "d");
    assert_shows(terminal, "Moves 1 ");
    terminal_quit(terminal);
}

E2E(the_daily_deal_is_winnable_and_the_same_for_everyone) {
    Terminal *terminal = open_table("TZ=WEST+12 --daily");
    Rect date = terminal_expect(terminal, "daily 2");
    date.width = (int)strlen("daily 2027-01-31");
    char *day = strdup(display_text_in(&terminal->display, date));
    day[date.width] = '\0';
    terminal_quit(terminal);
    assert_saved_game_is_winnable();
    char *table = strdup(pipes_output("", "--plain"));

    home_enter();
    /* The day is local, and has begun in the east already. */
    ck_assert_str_eq(pipes_output("", "TZ=EAST-14 --plain --daily=%s", day + strlen("daily ")),
                     table);
    free(day);
    free(table);
}

E2E(line_mode_has_the_whole_coach) {
    Script script = blunder();
    script_save(&script, script.count);
    Conversation game = conversation_open("");
    const char *verdict = conversation_ask(&game, "solve");
    assert_contains(verdict, "\"verdict\":\"unwinnable\"");
    ck_assert_int_eq(number_in(verdict, "lost_at"), script.count);
    ck_assert_int_eq(number_in(conversation_ask(&game, "back"), "moves"), script.count - 1);
    assert_contains(conversation_ask(&game, "hint"), "\"hint\":\"");
    assert_contains(conversation_ask(&game, "finish"), "\"status\":\"won\"");
    ck_assert_int_eq(conversation_close(&game), EXIT_SUCCESS);

    script = script_written(KLONDIKE_DRAW1, DEAD_DEAL, WHOLE_STOCK);
    script_save(&script, script.count);
    const char *stuck = pipes_output("hint\n", "--plain --json");
    assert_contains(stuck, "\"status\":\"stuck\"");
    assert_contains(stuck, "\"hint\":null");
}

E2E(a_batch_gives_the_same_answers_in_order_on_any_number_of_threads) {
    Script dead = script_written(KLONDIKE_DRAW1, DEAD_DEAL, "");
    Text deals = {0};
    for (int row = 0; row < 6; row++) {
        Script script = row % 3 == 1 ? dead : script_recorded(row);
        deal_format(&script.deal, 0, script.variant->rules->deck_size, &deals);
        text_add(&deals, "\n");
    }
    home_write("deals.txt", deals.bytes);
    char *alone = strdup(pipes_output(deals.bytes, "--solve --time-limit=30 --deals=-"));
    ck_assert_str_eq(pipes_output("", "--solve --time-limit=30 --deals=deals.txt --jobs=3"), alone);
    LineReader lines = {span_of(alone), 0};
    for (Span line; lines_next(&lines, &line);)
        ck_assert(span_take_prefix(&line, lines.number % 3 == 2 ? "unwinnable" : "winnable\t"));
    ck_assert_int_eq(count_occurrences(alone, "\n"), 6);
    free(alone);
    text_free(&deals);
}

E2E(finish_plays_a_win_that_the_solver_has_just_found) {
    Terminal *terminal = open_table("--deal=1 freecell");
    ask(terminal, "s", "can still be won");
    terminal_press(terminal, ENTER);
    ask(terminal, "y", "with help");
    terminal_quit(terminal);
    assert_contains(pipes_output("", "--review"), "Won with help");
}

E2E_EACH(a_board_that_only_needs_the_finish_is_finished, 2) {
    copy_to_home("boards/freecell-needs-finish.txt", "game");
    assert_contains(pipes_output(_i ? "solve\nstep\n" : "solve\nfinish\n",
                                 "--plain --no-autoplay --load=game freecell"),
                    "You won!");
}

E2E(having_no_hint_ends_in_a_word_on_whether_the_game_is_lost) {
    copy_to_home("boards/yukon-stuck.txt", "game");
    assert_contains(pipes_output("hint\n", "--plain --load=game"), "so this game is lost");
    copy_to_home("boards/yukon-no-hint.txt", "game");
    assert_contains(pipes_output("hint\n", "--plain --load=game"), "Hint: ");
}
