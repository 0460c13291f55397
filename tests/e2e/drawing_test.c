/* Glides and wide characters, through curses to a terminal. */
#include "e2e/e2e.h"

E2E(a_glide_is_paced_by_the_terminal_and_holds_up_no_key) {
    Script script = script_recorded(0);
    Player player = player_start_animated(&script, 0, "--no-clock");
    const Text *received = &player.terminal->display.received;
    /* Under load the link may count as slow for a while, and then it is asked again. */
    while (count_occurrences(received->bytes, ESC "[5n") < 3 && player.next < 60)
        player_play(&player, player.next + 1, BY_DIRECT_KEYS);
    ck_assert_int_gt(count_occurrences(received->bytes, ESC "[5n"), 0);
    for (int move = 0; move < 30; move++)
        player_send_move(&player, BY_DIRECT_KEYS);
    player_expect_table(&player);
    terminal_quit(player_leave(&player));
}

E2E(a_message_in_another_script_is_shown_and_outlasts_a_dialog) {
    home_write("config/solitaire/config", "纸牌Я = 1\n");
    Terminal *terminal = open_table(FIRST_DEAL);
    Rect first = terminal_expect(terminal, "纸");
    ck_assert_uint_eq(display_tile(&terminal->display, first.x + 2, first.y).glyph, U'牌');
    ck_assert_uint_eq(display_tile(&terminal->display, first.x + 4, first.y).glyph, U'Я');
    Text before = {0}, after = {0};
    display_snapshot(&terminal->display, &before);
    terminal_press(terminal, "g");
    terminal_press(terminal, "g");
    display_snapshot(&terminal->display, &after);
    ck_assert_str_eq(text_string(&before), text_string(&after));
    text_free(&before);
    text_free(&after);
    terminal_quit(terminal);
}
