
#include "base/memory.h"
#include "support/boards.h"
#include "support/rig.h"
#include "support/test.h"
#include "ui/table/journeys.h"

#include <string.h>

static Rig *open_rig(bool quick_link) {
    Rig *rig = rig_open(&VARIANTS[KLONDIKE_DRAW1], 1, 80, 24);
    Board board = board_from_piles("4D 4H | / / / / / / 9C | 5D / / / / / / 2C | 6C");
    rig_set_board(rig, &board);
    rig->ui.context.window.quick_link = quick_link;
    return rig;
}

TEST(a_move_an_undo_and_a_redo_each_glide_for_a_tenth_of_a_second) {
    Rig *rig = open_rig(true);
    int left = rig_find(rig, "5♦").x, right = rig_find(rig, "6♣").x;
    static const char *const KEYS[] = {"17", "u", "r"};
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        int goal = i == 1 ? left : right, away = right - left, frames = 0;
        int64_t started = rig->now;
        for (rig_type(rig, KEYS[i]); ui_frame_ms(&rig->ui) > 0; frames++) {
            int nearer = (rig_find(rig, "5♦").x - goal) * (i == 1 ? 1 : -1);
            ck_assert(nearer >= 0 && (nearer < away || away == 0) && (frames > 0 || nearer > 0));
            away = nearer;
            rig_wait(rig, ui_timeout(&rig->ui));
        }
        ck_assert(frames >= 5 && rig->now - started < 120);
        ck_assert_int_eq(rig_find(rig, "5♦").x, goal);
    }
    rig_close(rig);
}

TEST(input_ends_a_glide_and_is_acted_on) {
    Rig *rig = open_rig(true);
    rig_type(rig, "17");
    rig_type(rig, "1");
    ck_assert_int_eq(ui_frame_ms(&rig->ui), -1);
    ck_assert_int_eq(rig_find(rig, "5♦").x, rig_find(rig, "6♣").x);
    assert_contains(rig_screen(rig), "9♣ *");
    rig_close(rig);
}

TEST(a_slow_link_gets_signs_in_place_of_the_glide) {
    Rig *rig = open_rig(false);
    rig_type(rig, "17");
    ck_assert_int_eq(ui_frame_ms(&rig->ui), -1);
    rig_wait(rig, 1000);
    assert_contains(rig_screen(rig), "9♣ ↑");
    assert_contains(rig_screen(rig), "5♦ ↓");
    rig_close(rig);
}

TEST_EACH(without_animation_or_in_lean_there_is_neither, 4) {
    Rig *rig = open_rig(_i % 2);
    session_choose(&rig->session, _i / 2 ? &(Settings){.theme = "lean"}
                                         : &(Settings){.switches[SWITCH_ANIMATION] = TOGGLE_OFF});
    rig_type(rig, "17");
    ck_assert_int_eq(ui_frame_ms(&rig->ui), -1);
    ck_assert_int_eq(rig_find(rig, "5♦").x, rig_find(rig, "6♣").x);
    ck_assert_ptr_null(strstr(rig_screen(rig), "↓"));
    rig_close(rig);
}

static bool journeys_are_true(const Board *from, const Board *to) {
    View before = view_of_table(from), after = view_of_table(to);
    Journeys journeys;
    journeys_between(&before, &after, &journeys);
    bool holds = journeys.count > 0 || board_same_cards(from, to);
    for (const Journey *trip = journeys.items; trip < journeys.items + journeys.count; trip++) {
        Card was = board_lead(&before.board, trip->from.pile, trip->from.depth);
        Card is = board_lead(&after.board, trip->to.pile, trip->to.depth);
        holds &= trip->from.pile != trip->to.pile && (was == is || was == NO_CARD || is == NO_CARD);
    }
    return holds;
}

TEST_EACH(every_card_that_moves_is_traced_to_another_pile_both_ways, STANDARD_VARIANT_COUNT) {
    const Variant *variant = &VARIANTS[_i];
    Rng rng = {8};
    Board board = board_numbered(variant, 8);
    bool holds = true;
    for (int move = 0; move < 300; move++) {
        Board before = board;
        board_play_random(variant, &board, &rng, 1);
        holds &= journeys_are_true(&before, &board) && journeys_are_true(&board, &before);
    }
    ck_assert(holds);
}

TEST(a_table_on_show_tints_the_cards_that_have_just_moved) {
    Rig *rig = open_rig(false);
    View before = session_view(&rig->session);
    rig_type(rig, "17");
    Rect moved = rig_find(rig, "5♦");
    ck_assert_int_eq(canvas_cell(&rig->canvas, moved.x, moved.y).pen.paper, ROLE_CARD);
    View after = session_view(&rig->session);
    Scene scene = window_scene(&rig->ui.context.window, session_variant(&rig->session), &after);
    scene_mark_change(&scene, &before);
    table_art_paint(&scene, &rig->look, &rig->canvas);
    ck_assert_int_eq(canvas_cell(&rig->canvas, moved.x, moved.y).pen.paper, ROLE_HELD);
    rig_close(rig);
}
