/* The short ways to make a move. Each test ends by reading the moves from the saved game. */
#include "e2e/e2e.h"

#include "ui/hand.h"

/* The Ace of clubs lies under the 8 of spades, and the 2 of hearts is drawn first. */
static const char KLONDIKE[] = "7H AC 8S *2 8C *3 AH *4 6C *5 9D *6 3C 2H 5D AS";

/* Starts on that deal, after those moves. */
static Terminal *open_after(const char *moves, const char *options) {
    Script script = script_written(KLONDIKE_DRAW1, KLONDIKE, moves);
    Driver driver = driver_start(&script, script.count, options);
    return driver_leave(&driver);
}

static void quit_and_expect(Terminal *terminal, const char *moves) {
    Text line = {0};
    terminal_quit(terminal);
    const char *game = pipes_output("", "--export");
    text_addf(&line, "\nmoves %s\n", moves);
    if (*moves)
        assert_contains(game, line.bytes);
    else
        ck_assert_int_eq(saved_moves(), 0);
    text_free(&line);
}

static const struct {
    const char *before, *options, *keys, *moves;
} KEYS[] = {
    /* The best place, and the next. */
    {"", "", "1m", "1-2"},
    {"", "", "1mm", "1-3"},
    {"", "", "1mmm", "1-2"},
    {"", "", "4m", "4-f"},
    {"", "", "11", "1-2"},
    {"", "", "11m", "1-3"},
    {"", "", DOWN ENTER ENTER, "1-2"},
    {"", "", DOWN "  ", "1-2"},
    {"", "", "1f", ""},
    {"", "", "2mm", "2-6 2-f"},
    /* With cards held. */
    {"", "", "1" TAB ENTER, "1-2"},
    {"", "", "1" TAB TAB ENTER, "1-3"},
    {"", "", "1" TAB TAB TAB ENTER, "1-2"},
    {"", "", "1" SHIFT_TAB ENTER, "1-3"},
    {"", "", "1" RIGHT RIGHT ENTER, "1-3"},
    {"", "", "1" BACKSPACE "2", ""},
    {"1-2 5-2", "", "2" DOWN "3", "1-2 5-2 2-3:2"},
    /* The stock and the waste. */
    {"4-f", "", "d" ENTER "7", "4-f d w-7"},
    {"4-f", "", ENTER "f", "4-f d w-f"},
    {"4-f", "", ENTER "m", "4-f d w-f"},
    {"4-f", "", ENTER "mm", "4-f d w-7"},
    {"", "", ENTER ENTER, "d d"},
    /* One tap, which leaves the digits as they are. */
    {"", "--one-tap", DOWN ENTER, "1-2"},
    {"", "--one-tap", DOWN ENTER "m", "1-3"},
    {"", "--one-tap", "13", "1-3"},
    /* After a hint, Enter goes back to its usual work once the cursor moves. */
    {"", "", "h" DOWN ENTER "3", "1-3"},
    {"", "", "h??" ENTER, "4-f"},
};

E2E_EACH(keys_make_their_moves, COUNT_OF(KEYS)) {
    Terminal *terminal = open_after(KEYS[_i].before, KEYS[_i].options);
    terminal_press(terminal, KEYS[_i].keys);
    quit_and_expect(terminal, KEYS[_i].moves);
}

E2E(a_slow_second_press_puts_the_card_back) {
    Terminal *terminal = open_after("", "");
    terminal_press(terminal, "1");
    assert_shows(terminal, "Put back");
    for (double since = harness_now(); harness_now() - since <= DOUBLE_PRESS_MS / 1000.0;)
        terminal_pump(terminal, DOUBLE_PRESS_MS / 10);
    terminal_press(terminal, "1");
    assert_hides(terminal, "Put back");
    assert_shows(terminal, "M Move");
    assert_shows(terminal, "S Can I win?");
    quit_and_expect(terminal, "");
}

E2E(up_and_down_change_how_many_cards_are_held) {
    /* Any part of the run fits in the empty column, so the number held decides. */
    Script script = script_solved(SPIDER_1SUIT, 1);
    for (int played = 0; played < script.count; played++) {
        Board board = script_board(&script, played);
        int run = NO_PILE, empty = NO_PILE,
            first = rules_find_pile(script.variant->rules, PILE_COLUMN, 0);
        for (int column = 0; column < 9; column++) {
            run = rules_liftable(script.variant->rules, &board, first + column) >= 4 ? column : run;
            empty = board_count(&board, first + column) == 0 ? column : empty;
        }
        if (run == NO_PILE || empty == NO_PILE)
            continue;
        Driver driver = driver_start(&script, played, "");
        Text text = {0};
        text_addf(&text, "%d" DOWN DOWN DOWN UP "%d", run + 1, empty + 1);
        terminal_press(driver.terminal, text.bytes);
        int held = rules_liftable(script.variant->rules, &board, first + run) - 2;
        ck_assert_ptr_null(
            game_play(&driver.game, move_make(first + run, first + empty, held), false));
        driver_expect_table(&driver);
        text_free(&text);
        terminal_quit(driver_leave(&driver));
        return;
    }
    ck_abort_msg("the game never has a run of four and an empty column");
}

static void double_click(Terminal *terminal, int x, int y) {
    Text clicks = {0};
    text_addf(&clicks, "%s%s", mouse_click(x, y).bytes, mouse_click(x, y).bytes);
    terminal_press(terminal, clicks.bytes);
    text_free(&clicks);
}

static void drag(Terminal *terminal, const char *card, const char *target) {
    Rect from = terminal_expect(terminal, card), to = terminal_expect(terminal, target);
    terminal_press(terminal, mouse_press(from.x, from.y).bytes);
    terminal_press(terminal, mouse_drag(to.x, to.y).bytes);
    terminal_press(terminal, mouse_release(to.x, to.y).bytes);
}

E2E_EACH(a_double_click_or_a_right_click_finds_the_best_place_and_then_the_next, 4) {
    Terminal *terminal = open_after("", "");
    for (int times = 0; times <= _i / 2; times++) {
        Rect card = terminal_expect(terminal, "7♥");
        if (_i % 2)
            double_click(terminal, card.x, card.y);
        else
            terminal_press(terminal, mouse_right_click(card.x, card.y).bytes);
    }
    quit_and_expect(terminal, _i / 2 ? "1-3" : "1-2");
}

E2E(with_one_tap_a_click_plays_and_a_drag_still_chooses) {
    Terminal *terminal = open_after("", "--one-tap");
    drag(terminal, "7♥", "8♣");
    terminal_click_on(terminal, "6♣");
    quit_and_expect(terminal, "1-3 5-3");
}

E2E(with_one_tap_a_double_click_plays_one_card) {
    Terminal *terminal = open_after("d d d", "--one-tap");
    Rect card = terminal_expect(terminal, "A♠");
    double_click(terminal, card.x, card.y);
    quit_and_expect(terminal, "d d d w-f");
}

E2E(a_double_click_never_plays_the_card_beneath) {
    pipes_output("4D\n5C\n", "tripeaks --deal=2 --plain");
    Terminal *terminal = open_table("");
    Rect card = terminal_expect(terminal, "4♥");
    double_click(terminal, card.x + 2, card.y);
    assert_shows(terminal, "3♠");
    quit_and_expect(terminal, "4D 5C 4H");
}

E2E(a_drag_moves_the_cards_that_were_dragged_or_none) {
    Terminal *terminal = open_after("1-2", "");
    drag(terminal, "8♠", "8♣");
    drag(terminal, "7♥", "9♦");
    assert_shows(terminal, "Moves 1 ");
    /* The held card would fit on the one that is dragged. */
    terminal_click_on(terminal, "7♥");
    drag(terminal, "8♣", "9♦");
    quit_and_expect(terminal, "1-2 3-6");
}

E2E_EACH(the_cursor_reaches_the_draw_button, 2) {
    Terminal *terminal = open_table("pyramid --deal=1");
    terminal_press(terminal, _i ? SHIFT_TAB ENTER ENTER : UP DOWN ENTER ENTER);
    quit_and_expect(terminal, "d d");
}

enum { BY_ENTER_KEY, BY_TYPING_AHEAD, ON_THE_CARD, ON_THE_WORDS, WAYS_TO_ACCEPT };

E2E_EACH(a_hint_is_played, WAYS_TO_ACCEPT) {
    Terminal *terminal = open_after("", "");
    terminal_send(terminal, _i == BY_TYPING_AHEAD ? "h" ENTER : "h");
    terminal_expect(terminal, _i == BY_TYPING_AHEAD ? "Moves 1 " : "Hint: A♥");
    if (_i == BY_ENTER_KEY) {
        terminal_expect(terminal, "Enter Play");
        terminal_press(terminal, ENTER);
    } else if (_i != BY_TYPING_AHEAD) {
        terminal_click_on(terminal, _i == ON_THE_CARD ? "A♥" : "Hint: ");
    }
    quit_and_expect(terminal, "4-f");
}

E2E(a_hint_names_piles_by_their_labels) {
    Terminal *terminal = open_table("freecell --deal=1");
    for (int asked = 0; !terminal_shows(terminal, "to cell "); asked++) {
        ck_assert_int_lt(asked, 6);
        terminal_press(terminal, "h");
    }
    assert_shows(terminal, "to cell Z");
    terminal_quit(terminal);
}

E2E(a_cancelled_hint_is_not_skipped) {
    Terminal *terminal = open_after("", "");
    terminal_send(terminal, "hs");
    terminal_expect(terminal, "Close");
    terminal_press(terminal, BACKSPACE "h");
    terminal_expect(terminal, "Hint: A♥");
    terminal_quit(terminal);
}

E2E(the_solvers_line_is_stepped_with_one_key_and_the_cards_in_view) {
    Terminal *terminal = open_table(FIRST_DEAL);
    terminal_send(terminal, "s");
    terminal_expect(terminal, "can still be won");
    terminal_press(terminal, "oo" ENTER);
    terminal_click_on(terminal, "Next move");
    assert_shows(terminal, "Moves 4 ");
    assert_shows(terminal, "Next: ");
    assert_hides(terminal, "Close");
    terminal_press(terminal, BACKSPACE "o");
    assert_shows(terminal, "Moves 4 ");
    terminal_quit(terminal);
}

E2E_EACH(a_certain_win_is_finished_without_help, 2) {
    Script script = script_recorded(0);
    int played = 0;
    for (Board board = script_board(&script, 0);
         board_total_face_down(&board) > board.face_down[0];)
        board = script_board(&script, ++played);
    Driver driver = driver_start(&script, played - 1, "");
    terminal_press(driver.terminal, "y");
    assert_hides(driver.terminal, "Finish");
    driver_play(&driver, played, BY_DIRECT_KEYS);
    Terminal *terminal = driver_leave(&driver);
    terminal_expect(terminal, "The win is certain. Y plays it out.");
    if (_i)
        terminal_click_on(terminal, "Y Finish");
    else
        terminal_press(terminal, "y");
    assert_shows(terminal, "You won!");
    terminal_quit(terminal);
    assert_stats(1, 1);
}
