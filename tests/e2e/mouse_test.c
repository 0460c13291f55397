#include "e2e/e2e.h"

#include "engine/games/klondike.h"
#include "engine/record_text.h"

#include <stdio.h>

static void click_times(Terminal *terminal, Rect region, int times) {
    Text clicks = {0};
    while (times-- > 0)
        text_add(&clicks, mouse_click(region.x + 1, region.y).bytes);
    terminal_press(terminal, text_string(&clicks));
    text_free(&clicks);
}

E2E(the_stock_draws_however_fast_the_clicks_come) {
    Terminal *terminal = open_table(FIRST_DEAL);
    click_times(terminal, terminal_expect(terminal, " 24 "), 5);
    assert_shows(terminal, "Moves 5 ");
    assert_shows(terminal, "A♣");
    terminal_quit(terminal);
}

/* Takes the saved game, which loads only if it is a whole deck moved by the rules. */
static void adopt_saved_game(Driver *driver) {
    Record record = {0};
    Error error;
    ck_assert_msg(record_import(span_of(pipes_output("", "--export")), &record, &error), "%s",
                  error.message);
    ck_assert(deal_equal(&record.deal, &driver->script->deal));
    game_open(&driver->game, &record);
    record_free(&record);
}

static const VariantIndex PLAYED[] = {KLONDIKE_DRAW3, FREECELL, SPIDER_1SUIT, PYRAMID, TRIPEAKS};

E2E_EACH(rapid_clicks_on_every_pile_lose_no_card, COUNT_OF(PLAYED)) {
    Script script = script_solved(PLAYED[_i], 1);
    /* So tall that no column folds, wherever the cursor goes. */
    Driver driver = driver_start_sized(&script, 8, "", 100, 60);
    for (int times = 1; times <= 5; times++) {
        for (int pile = 0; pile < script.variant->rules->pile_count; pile++)
            click_times(driver.terminal, driver_locate(&driver, (Pick){pile, 1}), times);
        adopt_saved_game(&driver);
        driver_expect_table(&driver);
    }
    terminal_quit(driver_leave(&driver));
}

E2E(clicking_a_face_down_card_changes_nothing) {
    Script script = script_recorded(0);
    Driver driver = driver_start(&script, 0, "");
    Layout layout;
    driver_layout(&driver, &layout);
    int clicked = 0;
    for (const Region *region = layout.regions; region < layout.regions + layout.count; region++) {
        if (region->kind != REGION_BACK || region->pile == KLONDIKE_STOCK)
            continue;
        clicked += region->count;
        click_times(driver.terminal, region->rect, 2);
        terminal_press(driver.terminal, mouse_right_click(region->rect.x, region->rect.y).bytes);
        assert_hides(driver.terminal, HELD_MARK);
        driver_expect_table(&driver);
    }
    ck_assert_int_eq(clicked, 21);
    terminal_quit(driver_leave(&driver));
}

E2E(a_dragged_card_follows_the_pointer_and_returns_if_refused) {
    Terminal *terminal = open_table(FIRST_DEAL);
    Rect card = terminal_expect(terminal, "4♥");
    terminal_press(terminal, mouse_press(card.x, card.y).bytes);
    terminal_press(terminal, mouse_drag(4, 17).bytes);
    Rect flying = terminal_expect(terminal, "4♥");
    ck_assert_int_eq(flying.x, 4);
    ck_assert_int_eq(flying.y, 17);
    terminal_press(terminal, mouse_release(4, 17).bytes);
    ck_assert_int_eq(terminal_expect(terminal, "4♥").x, card.x);
    assert_shows(terminal, "Moves 0 ");
    terminal_quit(terminal);
}

E2E(a_drag_whose_release_never_comes_blocks_nothing) {
    Terminal *terminal = open_table(FIRST_DEAL);
    Rect card = terminal_expect(terminal, "4♥");
    terminal_press(terminal, mouse_press(card.x, card.y).bytes);
    terminal_press(terminal, mouse_drag(4, 17).bytes);
    terminal_click_on(terminal, "6♣");
    terminal_click_on(terminal, "7♥");
    assert_shows(terminal, "Moves 1 ");
    terminal_quit(terminal);
}

E2E(the_old_mouse_encoding_works_too) {
    Terminal *terminal = open_table(FIRST_DEAL);
    Rect stock = terminal_expect(terminal, " 24 ");
    char click[16];
    int x = '!' + stock.x, y = '!' + stock.y;
    snprintf(click, sizeof click, ESC "[M %c%c" ESC "[M#%c%c", x, y, x, y);
    terminal_press(terminal, click);
    /* Column 81 is sent as the letter q. */
    terminal_press(terminal, ESC "[M q5" ESC "[M#q5");
    assert_shows(terminal, "Moves 1 ");
    terminal_quit(terminal);
}

E2E_EACH(the_mouse_is_asked_for_unless_it_is_refused, 2) {
    bool wanted = _i == 0;
    Terminal *terminal = open_table(wanted ? FIRST_DEAL : FIRST_DEAL " --no-mouse");
    ck_assert(display_mode(&terminal->display, 1002) == wanted);
    ck_assert(display_mode(&terminal->display, 1006) == wanted);
    terminal_click_on(terminal, " 24 ");
    assert_shows(terminal, wanted ? "Moves 1 " : "Moves 0 ");
    terminal_quit(terminal);
}
