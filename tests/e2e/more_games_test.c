/* Every game is played to a win by keys and by mouse, and so are house rules that ask something new
 * of either. */
#include "e2e/e2e.h"
#include "support/table.h"

static const struct {
    const char *variant;
    Way way;
    int width, height;
} GAMES_PLAYED[] = {
    {"golf", BY_ARROWS, 80, 24},
    {"golf-relaxed", BY_DIRECT_KEYS, 120, 40},
    {"golf", BY_CLICKS, 40, 20},
    {"yukon", BY_ENTER, 40, 20},
    {"yukon", BY_DRAGS, 80, 24},
    {"forty-thieves", BY_DIRECT_KEYS, 40, 20},
    {"forty-thieves", BY_DOUBLE_CLICKS, 80, 24},
    {"bakers-game", BY_ARROWS, 80, 24},
    {"bakers-game", BY_CLICKS, 120, 40},
    {"freecell-2cells", BY_ENTER, 80, 24},
};

static VariantIndex index_of(const char *id) {
    return (VariantIndex)(variant_named(id) - VARIANTS);
}

static void win(const char *id, Way way, int width, int height) {
    Script script = script_solved(index_of(id), 1);
    Driver driver = driver_start_sized(&script, 0, "", width, height);
    driver_win(&driver, way);
    terminal_quit(driver_leave(&driver));
    assert_stats(1, 1);
}

E2E_EACH(each_is_won_by_keys_and_by_mouse, COUNT_OF(GAMES_PLAYED)) {
    win(GAMES_PLAYED[_i].variant, GAMES_PLAYED[_i].way, GAMES_PLAYED[_i].width,
        GAMES_PLAYED[_i].height);
}

/* The games before these are won above and in wins_test.c. */
enum { FIRST_LATER_GAME = GAMES_KNOWN_BY_SHAPE };

E2E_EACH(each_later_game_is_won_by_direct_keys_by_arrows_and_by_mouse,
         3 * (GAME_COUNT - FIRST_LATER_GAME)) {
    static const int WIDTHS[] = {80, 40, 120}, HEIGHTS[] = {24, 20, 40};
    int game = FIRST_LATER_GAME + _i / 3, size = (game + _i) % 3;
    Way ways[] = {BY_DIRECT_KEYS, game % 2 ? BY_ARROWS : BY_ENTER, game % 2 ? BY_CLICKS : BY_DRAGS};
    win(variant_default(GAMES[game]).id, ways[_i % 3], WIDTHS[size], HEIGHTS[size]);
}

static const Way COVERED_WAYS[] = {BY_ENTER, BY_CLICKS, BY_DRAGS};

E2E_EACH(in_relaxed_pyramid_a_card_pairs_with_the_one_that_it_covers, COUNT_OF(COVERED_WAYS)) {
    Script script = script_written(index_of("pyramid-relaxed"), "*15 6H *5 KS 7C", "KS 7C+6H");
    Driver driver = driver_start(&script, 0, "");
    driver_play(&driver, script.count, COVERED_WAYS[_i]);
    terminal_quit(driver_leave(&driver));
    ck_assert_int_eq(saved_moves(), 2);
}

E2E(a_cell_that_the_house_rules_take_away_has_no_key) {
    Terminal *terminal = open_table("freecell --cells=1 --deal=1");
    terminal_press(terminal, "1z2z");
    assert_shows(terminal, "That cell is taken.");
    terminal_press(terminal, "x");
    assert_shows(terminal, "That key picks nothing");
    assert_shows(terminal, "Moves 1 ");
    terminal_press(terminal, "?" PAGE_DOWN);
    assert_shows(terminal, "drop on a cell");
    assert_hides(terminal, "Z X");
    terminal_quit(terminal);
}

/* The game's last move deals the last row. */
E2E(spider_offers_its_finish_only_once_every_card_is_in_view) {
    Text game = data_read("boards/spider-all-face-up.txt");
    home_write("game", game.bytes);
    text_free(&game);
    const char *replies = pipes_output("undo\nredo\nfinish\n", "--load=game --plain");
    ck_assert_int_eq(count_occurrences(replies, "The win is certain"), 2);
    assert_contains(replies, "You won!");
}
