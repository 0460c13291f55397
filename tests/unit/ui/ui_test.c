#include "app/daily.h"
#include "base/memory.h"
#include "engine/games/freecell.h"
#include "engine/games/klondike.h"
#include "engine/play.h"
#include "os/events.h"
#include "play/level.h"
#include "support/boards.h"
#include "support/rig.h"
#include "support/test.h"
#include "ui/hand.h"
#include "ui/screens/result.h"

#include <locale.h>
#include <string.h>

static const char *const TABLE = "4D 4H | / 5D / / / / / 9C | 8H 7S / 9S / 8D / AH / 2C | 6C";

static Rig *rig_at(VariantIndex variant, const char *piles) {
    Rig *rig = rig_open(&VARIANTS[variant], 5, 80, 24);
    Board board = board_from_piles(piles);
    rig_set_board(rig, &board);
    return rig;
}

static int cards_in(const Rig *rig, int pile) {
    return board_count(game_board(&rig->session.game), pile);
}

static int moves_made(const Rig *rig) {
    return rig->session.game.record.played;
}

TEST(a_drop_moves_the_part_that_fits) {
    Rig *rig = rig_at(KLONDIKE_DRAW1, TABLE);
    rig_type(rig, "13");
    ck_assert_int_eq(cards_in(rig, KLONDIKE_COLUMN + 2), 2);
    rig_type(rig, "u\033[D\033[D\r\033[C\r");
    ck_assert_int_eq(cards_in(rig, KLONDIKE_COLUMN + 1), 3);
    rig_close(rig);
}

TEST(where_several_parts_fit_the_chosen_card_decides) {
    Rig *rig = rig_at(FREECELL, "/ / / / / / / / 2C 9S 8H 7S");
    rig_type(rig, "\033[A\r\033[C\r");
    ck_assert_int_eq(cards_in(rig, FREECELL_COLUMN + 1), 2);
    rig_type(rig, "u12");
    ck_assert_int_eq(cards_in(rig, FREECELL_COLUMN + 1), 3);
    rig_type(rig, "2z2z");
    ck_assert(cards_in(rig, FREECELL_CELL) == 1 && cards_in(rig, FREECELL_CELL + 1) == 1);
    rig_close(rig);
}

TEST(held_cards_mark_their_targets_and_other_keys_put_them_back) {
    Rig *rig = rig_at(KLONDIKE_DRAW1, TABLE);
    rig_type(rig, "w");
    assert_contains(rig_screen(rig), "6♣ +");
    assert_contains(rig_screen(rig), "5♦ *");
    for (const char *key = "\033dur"; *key; key++) {
        rig_type(rig, (char[]){*key, 0});
        ck_assert_int_eq(rig->ui.table.hand.held.pile, NO_PILE);
        rig_type(rig, "1");
    }
    rig_type(rig, "5");
    assert_contains(rig_screen(rig), "It must go on a card one rank higher.");
    rig_close(rig);
}

TEST(a_double_click_is_quick_and_a_slow_second_click_puts_back) {
    Rig *rig = rig_at(KLONDIKE_DRAW1, TABLE);
    rig_click_on(rig, "A♥");
    rig_wait(rig, DOUBLE_PRESS_MS + 1);
    rig_click_on(rig, "A♥");
    ck_assert(rig->ui.table.hand.held.pile == NO_PILE && moves_made(rig) == 0);
    rig_click_on(rig, "A♥");
    rig_wait(rig, DOUBLE_PRESS_MS);
    rig_click_on(rig, "A♥");
    ck_assert_int_eq(cards_in(rig, KLONDIKE_FOUNDATION + HEARTS), 1);
    rig_close(rig);
}

TEST(a_click_on_no_target_selects_and_any_foundation_takes_the_card) {
    Rig *rig = rig_at(KLONDIKE_DRAW1, TABLE);
    rig_click_on(rig, "9♠");
    rig_click_on(rig, "A♥");
    ck_assert_int_eq(rig->ui.table.hand.held.pile, KLONDIKE_COLUMN + 3);
    rig_click_on(rig, "♣   │");
    ck_assert_int_eq(cards_in(rig, KLONDIKE_FOUNDATION + HEARTS), 1);
    rig_close(rig);
}

TEST(dragged_cards_follow_the_pointer_and_land_on_what_they_overlap) {
    Rig *rig = rig_at(KLONDIKE_DRAW1, TABLE);
    Rect from = rig_find(rig, "5♦"), beside = rig_find(rig, "A♥");
    rig_mouse(rig, EVENT_PRESS, from.x, from.y);
    rig_mouse(rig, EVENT_DRAG, beside.x + 6, beside.y + 8);
    ck_assert_int_eq(rig_find(rig, "5♦").y, beside.y + 8);
    rig_mouse(rig, EVENT_RELEASE, beside.x + 6, beside.y + 8);
    ck_assert_int_eq(cards_in(rig, KLONDIKE_COLUMN + 4), 3);
    rig_close(rig);
}

TEST(a_drag_whose_release_never_comes_moves_nothing) {
    Rig *rig = rig_at(KLONDIKE_DRAW1, TABLE);
    Rect from = rig_find(rig, "5♦");
    rig_mouse(rig, EVENT_PRESS, from.x, from.y);
    rig_mouse(rig, EVENT_DRAG, 0, 20);
    rig_click_on(rig, "6♣");
    ck_assert(moves_made(rig) == 0 && rig->ui.table.hand.held.pile == KLONDIKE_COLUMN + 4);
    rig_close(rig);
}

TEST_EACH(clicks_on_face_down_cards_change_nothing, VARIANT_COUNT) {
    Rig *rig = rig_open(&VARIANTS[_i], 1, 80, 24);
    rig->session.game.record.started = true; /* so that no message takes a row */
    Layout layout;
    View view = session_view(&rig->session);
    layout_table(&VARIANTS[_i], &view, (Viewport){80, 24, false, NO_PILE, 0, .display_only = false},
                 &layout);
    for (const Region *region = layout.regions; region < layout.regions + layout.count; region++) {
        if (region->kind != REGION_BACK ||
            rules_pile_kind(VARIANTS[_i].rules, region->pile) == PILE_STOCK)
            continue;
        for (int click = 0; click < 3; click++)
            rig_click(rig, region->rect.x, region->rect.y);
        rig_mouse(rig, EVENT_RIGHT_PRESS, region->rect.x, region->rect.y);
    }
    ck_assert(moves_made(rig) == 0 && rig->ui.table.hand.held.pile == NO_PILE);
    rig_close(rig);
}

TEST(clicks_in_a_row_mean_one_button_though_the_bar_changes) {
    Rig *rig = rig_open(&VARIANTS[TRIPEAKS], 2, 80, 24);
    while (!rig->ui.table.advice.stuck) {
        Move legal[MAX_LEGAL_MOVES];
        int count = play_list(&VARIANTS[TRIPEAKS], game_board(&rig->session.game), legal);
        ck_assert_ptr_null(session_play(&rig->session, legal[count - 1]));
        rig_turn(rig);
    }
    int played = moves_made(rig);
    Rect undo = rig_find(rig, "U Undo");
    rig_click(rig, undo.x, undo.y);
    ck_assert_int_ne(rig_find(rig, "U Undo").x, undo.x);
    rig_click(rig, undo.x, undo.y);
    ck_assert_int_eq(moves_made(rig), played - 2);
    rig_close(rig);
}

TEST(a_click_on_quit_waits_for_its_release) {
    Rig *rig = rig_at(KLONDIKE_DRAW1, TABLE);
    Rect quit = rig_find(rig, "Quit");
    rig_mouse(rig, EVENT_PRESS, quit.x, quit.y);
    ck_assert_int_eq(ui_take_request(&rig->ui), ACTION_NONE);
    rig_mouse(rig, EVENT_RELEASE, quit.x, quit.y);
    ck_assert_int_eq(ui_take_request(&rig->ui), ACTION_QUIT);
    rig_close(rig);
}

TEST(the_screen_wakes_only_for_a_running_clock) {
    Rig *rig = rig_open(&VARIANTS[KLONDIKE_DRAW1], 1, 80, 24);
    ck_assert_int_eq(ui_timeout(&rig->ui), -1);
    rig_type(rig, "d");
    rig_wait(rig, 1300);
    ck_assert_int_eq(ui_timeout(&rig->ui), 700);
    rig_type(rig, "p");
    ck_assert_int_eq(ui_timeout(&rig->ui), -1);
    ck_assert_ptr_null(strstr(rig_screen(rig), "♠"));
    rig_wait(rig, 60000);
    rig_type(rig, "p");
    assert_contains(rig_screen(rig), "0:01");
    rig_wait(rig, 2 * IDLE_LIMIT_MS);
    ck_assert_int_eq(ui_timeout(&rig->ui), -1);
    assert_contains(rig_screen(rig), "5:01");
    rig_close(rig);
}

static void open_games(Rig *rig) {
    rig_type(rig, "g");
    rig_click_on(rig, "Change game");
}

TEST(the_list_shows_games_in_progress_and_switching_keeps_them) {
    Rig *rig = rig_open(&VARIANTS[PYRAMID], 1, 80, 24);
    rig_type(rig, "ddd");
    open_games(rig);
    rig_type(rig, "t\r");
    ck_assert(variant_equal(session_variant(&rig->session), &VARIANTS[TRIPEAKS]));
    open_games(rig);
    rig_click_on(rig, "Pyramid ●");
    assert_contains(rig_screen(rig), "after 3 moves");
    rig_click_on(rig, "Pyramid ●");
    ck_assert_int_eq(moves_made(rig), 3);
    rig_close(rig);
}

TEST(the_list_keeps_a_games_options_through_visits_to_others) {
    Rig *rig = rig_open(&VARIANTS[SPIDER_2SUITS], 1, 80, 24);
    static const char *const VISITS[] = {"yu\r", "fr\r", "py\r", "ca\r", "ac\r", "spider\r"};
    for (int i = 0; i < COUNT_OF(VISITS); i++) {
        open_games(rig);
        rig_type(rig, VISITS[i]);
    }
    ck_assert_str_eq(session_variant(&rig->session)->id, "spider-2suits");
    rig_close(rig);
}

TEST_EACH(typing_its_name_reaches_each_game, GAME_COUNT) {
    Rig *rig = rig_open(&VARIANTS[KLONDIKE_DRAW1], 1, 40, 16);
    open_games(rig);
    rig_type(rig, GAMES[_i]->title);
    assert_contains(rig_screen(rig), "Tab Options");
    rig_type(rig, "\r");
    ck_assert_str_eq(session_variant(&rig->session)->rules->name, GAMES[_i]->name);
    rig_close(rig);
}

TEST_EACH(m_moves_a_card_on_only_while_it_is_tinted, 2) {
    Rig *rig = rig_open(&VARIANTS[FREECELL], 617, 80, 24);
    rig_type(rig, "5m");
    Move first = session_record(&rig->session)->moves.items[0];
    ck_assert_int_eq(hand_movable(&rig->ui.table.hand).pile, first.to);
    rig_wait(rig, MOVE_ON_MS - 1);
    ck_assert_int_eq(ui_timeout(&rig->ui), 1);
    rig_wait(rig, _i);
    ck_assert((hand_movable(&rig->ui.table.hand).pile == NO_PILE) == _i);
    rig_type(rig, "m");
    ck_assert(move_equal(session_record(&rig->session)->moves.items[0], first) == _i);
    ck_assert_int_eq(result_of(session_game(&rig->session)).undos, 0);
    rig_close(rig);
}

TEST(a_first_start_teaches_the_move_until_one_is_made) {
    Rig *rig = rig_open(&VARIANTS[KLONDIKE_DRAW1], 1, 80, 24);
    rig_type(rig, "\033[C");
    assert_contains(rig_screen(rig), "the arrows and Enter, two numbers, or the mouse");
    rig_type(rig, "du");
    ck_assert_ptr_null(strstr(rig_screen(rig), "arrows"));
    rig_close(rig);
}

TEST(an_unbound_letter_from_outside_ascii_is_explained) {
    if (!test_can_run(setlocale(LC_CTYPE, "C.UTF-8"), "the locale C.UTF-8"))
        return;
    Rig *rig = rig_open(&VARIANTS[KLONDIKE_DRAW1], 1, 80, 24);
    rig_type(rig, "в");
    assert_contains(rig_screen(rig), "russian");
    rig_close(rig);
    setlocale(LC_CTYPE, "C");
}

TEST(a_key_ends_practice) {
    Rig *rig = rig_open(&VARIANTS[KLONDIKE_DRAW1], 1, 80, 24);
    rig_type(rig, "dd");
    session_practise(&rig->session, session_record(&rig->session), 0);
    rig_turn(rig);
    assert_contains(rig_screen(rig), "J End practice");
    rig_type(rig, "j");
    ck_assert(session_mode(&rig->session) == SESSION_PLAYING && moves_made(rig) == 2);
    rig_close(rig);
}

TEST(a_deal_is_played_by_its_code_even_one_with_a_q) {
    const Variant *variant = &VARIANTS[KLONDIKE_DRAW1];
    Rig *rig = rig_open(variant, 1, 40, 16);
    Rng rng = {1};
    Deal deal;
    do
        deal = deal_random(variant, rng_source(&rng));
    while (!strchr(deal_name(&deal).text, 'Q'));
    rig_type(rig, "g");
    rig_click_on(rig, "Deal by number");
    rig_type(rig, deal_name(&deal).text);
    rig_type(rig, "\r");
    ck_assert_int_eq(ui_take_request(&rig->ui), ACTION_NONE);
    ck_assert(deal_equal(&session_record(&rig->session)->deal, &deal));
    rig_close(rig);
}

TEST_EACH(the_animation_is_bounded_and_ends_in_the_win_screen, 3) {
    static const VariantIndex SHOWN[] = {KLONDIKE_DRAW1, SPIDER_1SUIT, TRIPEAKS};
    Rig *rig = rig_open(&VARIANTS[SHOWN[_i]], 2, _i ? 80 : 40, 24);
    rig_type(rig, "s");
    rig_type(rig, "y");
    ck_assert(game_is_won(&rig->session.game) && rig->ui.table.motion.win.running &&
              !rig->session.unsaved);
    for (int waited = 0; rig->ui.table.motion.win.running; waited += 97) {
        const Animation *shown = &rig->ui.table.motion.win;
        bool flying = rig->now < shown->started + shown->count * shown->move_ms;
        ck_assert(flying == !strstr(rig_screen(rig), "You won"));
        ck_assert_int_lt(waited, 17000);
        rig_wait(rig, 97);
    }
    assert_contains(rig_screen(rig), "You won, with help");
    rig_close(rig);
}

TEST(the_win_screen_outlasts_stray_input_and_late_keys_do_not_win_again) {
    Rig *rig = rig_open(&VARIANTS[TRIPEAKS], 2, 80, 24);
    rig_type(rig, "s");
    rig_type(rig, "y\r\r n\033");
    rig_click(rig, 0, 3);
    for (int repeat = 0; repeat < 3; repeat++) {
        rig_wait(rig, STRAY_INPUT_MS - 1);
        rig_type(rig, "\r");
    }
    rig_wait(rig, STRAY_INPUT_MS);
    for (const char *key = "fmaurd7oyb"; *key; key++) {
        assert_contains(rig_screen(rig), "You won");
        rig_type(rig, "\033");
        ck_assert_ptr_null(strstr(rig_screen(rig), "You won"));
        rig_type(rig, (char[]){*key, 0});
        rig_wait(rig, STRAY_INPUT_MS);
    }
    rig_type(rig, "\r");
    ck_assert_int_eq(moves_made(rig), 0);
    rig_close(rig);
}

static void let_the_solver_win(Rig *rig) {
    rig->session.settings.switches[SWITCH_ANIMATION] = TOGGLE_OFF;
    rig_type(rig, "s");
    rig_type(rig, "y");
    rig_wait(rig, STRAY_INPUT_MS);
}

TEST_EACH(the_month_starts_on_the_locales_first_day, 2) {
    Rig *rig = rig_open(&VARIANTS[TRIPEAKS], 2, 80, 24);
    rig->ui.context.today = date_to_day(2026, 12, 25); /* a Friday */
    rig->ui.context.first_weekday = _i ? 6 : 0;
    rig_type(rig, "k");
    assert_contains(rig_screen(rig), _i ? "Su   Mo   Tu" : "Fr   Sa   Su");
    ck_assert_int_eq(rig_find(rig, "[ 25").x + 2, rig_find(rig, "Fr ").x);
    rig_close(rig);
}

TEST_EACH(today_left_open_over_midnight_deals_the_new_day, 2) {
    Rig *rig = rig_open(&VARIANTS[TRIPEAKS], 2, 80, 24);
    rig->ui.context.today = 20801;
    rig_type(rig, "k");
    rig->ui.context.today++;
    if (_i) { /* otherwise the key is what wakes the program */
        rig_turn(rig);
        assert_contains(rig_screen(rig), date_text(20802).text);
    }
    rig_type(rig, "\r");
    ck_assert_int_eq(session_record(&rig->session)->day, 20802);
    rig_close(rig);
}

TEST_EACH(after_a_daily_deal_or_practice_enter_leads_back_to_the_game, 2) {
    Rig *rig = rig_open(&VARIANTS[TRIPEAKS], 2, 40, 20);
    rig->ui.context.today = 20801;
    rig_type(rig, "ddd");
    if (_i) {
        session_practise(&rig->session, &rig->session.game.record, 0);
        rig_turn(rig);
        assert_contains(rig_screen(rig), "End practice");
    } else {
        open_games(rig);
        rig_type(rig, "\t");
        rig_click_on(rig, "Daily deals");
        rig_type(rig, "\r");
    }
    let_the_solver_win(rig);
    assert_contains(rig_screen(rig), _i ? "does not count" : "solver's help");
    rig_type(rig, "\r");
    ck_assert(moves_made(rig) == 3 && session_mode(&rig->session) == SESSION_PLAYING);
    ck_assert(daily_is_done(session_store(&rig->session), &VARIANTS[TRIPEAKS], 20801) != _i);
    rig_close(rig);
}

static Verdict light_when_idle(Rig *rig) {
    for (int turn = 0; turn < QUESTION_COUNT; turn++)
        rig_turn(rig);
    return coach_light(&rig->ui.context.coach);
}

TEST(the_light_follows_the_game_out_of_a_loss_and_back) {
    Rig *rig = rig_open(&VARIANTS[TRIPEAKS], 2, 80, 24);
    ck_assert_int_eq(light_when_idle(rig), VERDICT_UNKNOWN);
    rig->session.settings.switches[SWITCH_LIGHT] = TOGGLE_ON;
    ck_assert_int_eq(light_when_idle(rig), VERDICT_WINNABLE);
    while (light_when_idle(rig) == VERDICT_WINNABLE)
        rig_type(rig, "d");
    ck_assert(coach_light(&rig->ui.context.coach) == VERDICT_UNWINNABLE &&
              !rig->ui.table.advice.stuck);
    rig_type(rig, "u");
    ck_assert_int_eq(light_when_idle(rig), VERDICT_WINNABLE);
    ck_assert(!rig->session.game.record.helped);
    rig_close(rig);
}

TEST(a_level_from_the_options_grades_the_next_deals) {
    Rig *rig = rig_open(&VARIANTS[TRIPEAKS], 2, 40, 20);
    Player player = player_open(&VARIANTS[TRIPEAKS], &(Budget){.memory = 1 << 26});
    open_games(rig);
    rig_type(rig, "\t");
    rig_click_on(rig, "New deals");
    for (int i = 0; i < 3; i++)
        rig_type(rig, "\033[C");
    assert_contains(rig_screen(rig), "hard");
    rig_type(rig, "\r");
    for (int deals = 0; deals < 5; deals++) {
        rig_type(rig, "\033");
        rig_type(rig, "n");
        ck_assert(level_holds(&player, &rig->session.game.record.deal, LEVEL_HARD));
    }
    player_close(&player);
    rig_close(rig);
}

static void random_event(Rig *rig, Rng *rng) {
    static const char *const KEYS[] = {
        "\r", "\r", "\t", "\033[A", "\033[B", "\033[C", "\033[D", "\033", "d", "f",     "m",
        "a",  "u",  "r",  "w",      "e",      "z",      "1",      "3",    "7", "0",     "g",
        "?",  "p",  "n",  "t",      "y",      "b",      "k",      "i",    "j", "\033[Z"};
    int choice = rng_below(rng, 40);
    if (choice == 0)
        ui_resize(&rig->ui, 1 + rng_below(rng, 130), 1 + rng_below(rng, 50));
    else if (choice < 4)
        ui_resize(&rig->ui, 80, 24);
    else if (choice < 20)
        rig_feed(rig, span_of(KEYS[rng_below(rng, COUNT_OF(KEYS))]));
    else
        ui_input(
            &rig->ui,
            &(Event){(EventKind)(1 + rng_below(rng, 6)), 0, rng_below(rng, 84), rng_below(rng, 26)},
            rig->now);
    rig->session.settings.switches[SWITCH_WINNABLE] = TOGGLE_OFF;
    rig->session.settings.level = LEVEL_ANY;
}

TEST_EACH(random_input_leaves_a_game_that_replays, VARIANT_COUNT) {
    Rig *rig = rig_open(&VARIANTS[_i], 1, 80, 24);
    Rng rng = {(uint64_t)_i};
    /* On the thread, a search that a stray click starts is cancelled by the next move. */
    rig->ui.context.coach.wake = events_wake;
    for (int step = 0; step < 1500; step++) {
        random_event(rig, &rng);
        if (step % 5 == 0)
            rig_wait(rig, 90);
    }
    Board replayed = record_position(&rig->session.game.record);
    ck_assert(board_same_cards(&replayed, game_board(&rig->session.game)));
    rig_close(rig);
}

TEST(keys_meant_for_the_table_never_let_the_solver_play) {
    Rig *rig = rig_open(&VARIANTS[KLONDIKE_DRAW1], 2, 80, 24);
    for (const char *key = "\rdurn"; *key; key++) {
        rig_type(rig, "s");
        assert_contains(rig_screen(rig), "can still be won");
        rig_type(rig, (char[]){*key, 0});
    }
    ck_assert(!rig->session.game.record.helped && moves_made(rig) == 1);
    rig_close(rig);
}
