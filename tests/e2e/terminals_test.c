/* Kinds of terminal, locales, and the ways that input arrives. */
#include "e2e/e2e.h"

static const struct {
    const char *options;
    bool ascii;
} SETUPS[] = {
    {"TERM=xterm", false},
    {"TERM=tmux-256color", false},
    {"TERM=screen", false},
    {"TERM=screen-256color", false},
    {"TERM=linux", false},
    {"TERM=rxvt", false},
    {"TERM=vt100", false},
    {"TERM=xterm-not-installed LSAN_OPTIONS=suppressions=leaks", false},
    {"LANG=xx_XX.UTF-8", false},
    {"LC_TIME=xx_XX", false},
    {"LANG=xx_XX.ISO-8859-1", true},
    {"LANG=C", true},
    {"LANG", true},
    {"LC_ALL=POSIX", true},
    {"--ascii", true},
};

E2E_EACH(a_game_is_won_on_any_terminal_in_any_locale, COUNT_OF(SETUPS)) {
    /* ncurses itself leaks a block when it does not know the terminal. */
    home_write("leaks", "leak:new_prescr\n");
    Script script = script_recorded(RECORDED_WINS - 1);
    Player player = player_start(&script, script.count - 8, SETUPS[_i].options);
    Terminal *terminal = player.terminal;
    ck_assert(terminal_shows(terminal, "♠") != SETUPS[_i].ascii);
    player_play(&player, script.count - 4, BY_DRAGS);
    player_win(&player, BY_ARROWS);
    terminal_send(terminal, "x");
    terminal_expect(terminal, "Won 1 of 1");
    Span sent = text_span(&terminal->display.received);
    size_t high_bytes = 0;
    for (size_t i = 0; i < sent.length; i++)
        high_bytes += (unsigned char)sent.start[i] >> 7;
    ck_assert((high_bytes == 0) == SETUPS[_i].ascii);
    terminal_quit(player_leave(&player));
}

E2E_EACH(a_dumb_terminal_is_pointed_to_line_mode, 2) {
    Terminal *terminal = terminal_open(_i ? "TERM" : "TERM=dumb");
    terminal_expect_exit(terminal, EXIT_FAILURE);
    assert_contains(text_string(&terminal->display.received), "--plain");
    assert_lacks(text_string(&terminal->display.received), ESC);
    terminal_expect_restored(terminal);
    terminal_close(terminal);
    ck_assert(home_is_empty());
}

E2E(a_pipe_is_pointed_to_line_mode) {
    Run run = pipes_run("d\n", "--deal=1");
    ck_assert_int_eq(run.status, EXIT_FAILURE);
    ck_assert_str_eq(run.out, "");
    assert_contains(run.err, "--plain");
    ck_assert(home_is_empty());
}

E2E(line_mode_sends_a_terminal_no_escape_sequence) {
    Terminal *terminal = terminal_open("TERM=dumb --plain --deal=1");
    terminal_expect(terminal, "seven of hearts");
    terminal_send(terminal, "d\nhint\nnew\n");
    terminal_expect(terminal, "Give up");
    terminal_send(terminal, "no\n\004");
    terminal_expect_exit(terminal, EXIT_SUCCESS);
    assert_contains(text_string(&terminal->display.received), "queen of spades");
    assert_lacks(text_string(&terminal->display.received), ESC);
    terminal_close(terminal);
    ck_assert_int_eq(saved_moves(), 1);
}

E2E_EACH(input_means_the_same_in_one_read_and_byte_by_byte, 2) {
    static const Way WAYS[] = {BY_ARROWS, BY_DRAGS, BY_DIRECT_KEYS, BY_CLICKS};
    Script script = script_solved(FREECELL, 1);
    Player player = player_start(&script, 0, "");
    Text input = {0};
    for (int i = 0; i < 12; i++) {
        Steps steps = player_plan(&player, WAYS[i % COUNT_OF(WAYS)]);
        for (int step = 0; step < steps.count; step++)
            text_add(&input, steps.items[step].input.bytes);
    }
    if (_i == 0)
        terminal_send(player.terminal, input.bytes);
    for (size_t i = 0; _i == 1 && i < input.length; i++) {
        /* On a busy machine a wait after Esc could be long enough to make it a key. */
        (input.bytes[i] == *ESC ? terminal_send : terminal_press)(player.terminal,
                                                                  (char[]){input.bytes[i], 0});
    }
    player_expect_table(&player);
    text_free(&input);
    terminal_quit(player_leave(&player));
}

E2E(the_rest_of_a_sequence_may_come_after_its_escape_was_taken_as_a_key) {
    Terminal *terminal = open_table(FIRST_DEAL);
    terminal_press(terminal, "2");
    terminal_send(terminal, ESC);
    terminal_expect_gone(terminal, HELD_MARK);
    terminal_press(terminal, "[D"); /* Left, and not D for a draw */
    assert_shows(terminal, "Moves 0 ");
    terminal_quit(terminal);
}

E2E(pastes_and_unknown_sequences_never_act_as_keys) {
    static const char *const NOISE[] = {
        ESC "[200~ddd\rq" ESC "[Dny" CTRL_C ESC "[201~",
        ESC "[F",
        ESC "OF",
        ESC "OQ",
        ESC "[[D",
        ESC "[15~",
        ESC "[1;5Q",
        ESC "[?62;22c",
        ESC "[12;40R",
        ESC "[113;5u",
        ESC "]11;rgb:dddd/dddd/dddd\a",
        ESC "P>|quaint term 1.2" ESC "\\",
        "é♠\xff",
    };
    Terminal *terminal = open_table(FIRST_DEAL);
    size_t painted = terminal->display.received.length;
    for (int i = 0; i < COUNT_OF(NOISE); i++) {
        terminal_press(terminal, NOISE[i]);
        ck_assert_msg(terminal->display.received.length == painted, "noise %d had an effect", i);
    }
    terminal_press(terminal, "d");
    assert_shows(terminal, "Moves 1 ");
    terminal_quit(terminal);
}

E2E(other_terminals_spellings_of_keys_work) {
    Terminal *terminal = open_table(FIRST_DEAL);
    /* Keypad Enter draws; then Right, Shift-Tab on the Linux console and Space draw again. */
    terminal_press(terminal, ESC "OM" ESC "OC" ESC TAB " ");
    assert_shows(terminal, "Moves 2 ");
    terminal_press(terminal, TAB ESC "[Z\r\n");
    assert_shows(terminal, "Moves 3 ");
    terminal_quit(terminal);
}
