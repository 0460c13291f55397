/* Every screen of every game, at the least size and at the usual ones. */
#include "base/memory.h"
#include "engine/play.h"
#include "support/rig.h"
#include "support/test.h"
#include "ui/screens/result.h"

#include <string.h>

static const struct {
    int width, height;
} SIZES[] = {{MIN_WIDTH, MIN_HEIGHT}, {40, 20}, {80, 24}, {120, 40}};

enum { SOME_DAY = 20800 };

static void assert_whole(Rig *rig) {
    ck_assert_msg(rig->canvas.cut == 0, "text is cut in:\n%.3000s", rig_screen(rig));
}

static void press(Rig *rig, const char *keys) {
    rig->canvas.cut = 0;
    rig_type(rig, keys);
    assert_whole(rig);
}

static void close_all(Rig *rig) {
    stack_clear(&rig->ui.context);
    rig_turn(rig);
}

TEST_EACH(no_screen_of_the_menu_cuts_its_text, GAME_COUNT) {
    static const char *const ROWS[] = {"Today",   "Change game",  "New deal",   "Deal by number",
                                       "Options", "More actions", "Statistics", "Help"};
    Variant variant = variant_default(GAMES[_i]);
    for (int size = 0; size < COUNT_OF(SIZES); size++) {
        Rig *rig = rig_open(&variant, 1, SIZES[size].width, SIZES[size].height);
        rig->ui.context.today = SOME_DAY + _i;
        assert_whole(rig);
        for (int row = 0; row < COUNT_OF(ROWS); row++) {
            press(rig, "g");
            rig_click_on(rig, ROWS[row]);
            press(rig, "");
            press(rig, "\t");
            close_all(rig);
        }
        press(rig, "i");
        rig_close(rig);
    }
}

TEST(every_kind_of_deal_stands_beside_its_label_at_the_usual_size) {
    Rig *rig = rig_open(&VARIANTS[KLONDIKE_DRAW1], 1, 80, 24);
    press(rig, "g");
    rig_click_on(rig, "Change game");
    assert_contains(rig_screen(rig), "New deals  (any) winnable  easy  medium  hard");
    rig_close(rig);
}

TEST_EACH(a_win_shows_its_stars_beside_the_solvers_moves, COUNT_OF(SIZES)) {
    Rig *rig = rig_open(&VARIANTS[TRIPEAKS], 2, SIZES[_i].width, SIZES[_i].height);
    session_set_switch(&rig->session, SWITCH_ANIMATION, false);
    Diagnosis diagnosis = diagnose(session_game(&rig->session),
                                   &(Budget){.positions = 5000000, .memory = DIAGNOSIS_MEMORY});
    rig_type(rig, "duu");
    for (int i = 0; i < diagnosis.line.count; i++)
        ck_assert_ptr_null(session_play(&rig->session, diagnosis.line.items[i]));
    move_list_free(&diagnosis.line);
    rig_wait(rig, 1);
    press(rig, "");
    static const char *const SHOWN[] = {"You won!", "on your own",    "1 undo",
                                        "Accuracy", "Solver's moves", "Share"};
    for (int i = 0; i < COUNT_OF(SHOWN); i++)
        assert_contains(rig_screen(rig), SHOWN[i]);
    rig_wait(rig, STRAY_INPUT_MS);
    press(rig, "i");
    ck_assert_int_eq(ui_take_request(&rig->ui), ACTION_SHARE);
    assert_contains(text_string(&rig->ui.shared), "★★☆");
    rig_close(rig);
}

TEST_EACH(a_stuck_game_has_a_result_that_covers_no_card_and_catches_no_key, COUNT_OF(SIZES)) {
    const Variant *variant = &VARIANTS[TRIPEAKS];
    Rig *rig = rig_open(variant, 2, SIZES[_i].width, SIZES[_i].height);
    while (!rig->ui.table.advice.stuck) {
        Move legal[MAX_LEGAL_MOVES];
        int count = play_list(variant, game_board(session_game(&rig->session)), legal);
        ck_assert_ptr_null(session_play(&rig->session, legal[count - 1]));
        rig_turn(rig);
    }
    press(rig, "");
    rig_turn(rig);
    assert_contains(rig_screen(rig), "Your moves lost it");
    ck_assert((strstr(rig_screen(rig), "slipped away") != NULL) == (SIZES[_i].height >= 24));
    View view = session_view(&rig->session);
    for (int pile = 0; pile < variant->rules->pile_count; pile++)
        if (rules_liftable(variant->rules, &view.board, pile))
            assert_contains(rig_screen(rig), card_label(board_lead(&view.board, pile, 1)));
    const Record *record = session_record(&rig->session);
    int64_t elapsed = record->elapsed_ms;
    rig_wait(rig, 5000);
    ck_assert_int_eq(record->elapsed_ms, elapsed);
    int played = record->played;
    press(rig, "u");
    ck_assert_int_eq(record->played, played - 1);
    while (rig->ui.table.advice.stuck)
        press(rig, "u");
    rig_wait(rig, 5000);
    ck_assert_int_gt(record->elapsed_ms, elapsed);
    rig_close(rig);
}
