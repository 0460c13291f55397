#include "base/memory.h"
#include "engine/notation.h"
#include "support/players.h"
#include "support/rig.h"
#include "support/test.h"
#include "ui/screens/review_graph.h"
#include "ui/screens/review_tour.h"

#include <string.h>

static const int LENGTHS[] = {1, 2, 9, 35, 36, 37, 134, 5000};

/* However many moves share a column, a mark shows and a click on it leads to its move. */
TEST_EACH(a_mark_on_the_graph_leads_to_its_move, 8) {
    static ReviewStep steps[5000];
    Review review = {.length = LENGTHS[_i], .stage = REVIEW_CHANCES, .steps = steps};
    Rect rect = {2, 0, 36, 1};
    Canvas canvas = {0};
    canvas_resize(&canvas, 40, 1);
    ck_assert_int_eq(review_graph_position_at(&review, rect, -5), 0);
    ck_assert_int_eq(review_graph_position_at(&review, rect, 99), review.length - 1);
    for (int move = 1; move < review.length; move += 1 + move / 20) {
        steps[move].mark = MARK_MISTAKE;
        review_graph_paint(&review, move < review.length / 2 ? review.length - 1 : 0, rect,
                           &canvas);
        int x = rect.x;
        while (x < rect.x + rect.width && canvas_cell(&canvas, x, 0).glyph != SIGN_MISTAKE)
            x++;
        ck_assert_int_lt(x, rect.x + rect.width);
        ck_assert_int_eq(review_graph_position_at(&review, rect, x), move);
        steps[move].mark = MARK_NONE;
    }
    canvas_free(&canvas);
}

TEST(the_graph_tells_a_fall_by_a_move_from_a_fall_by_the_cards) {
    ReviewStep steps[] = {{.kept = 90000, .chance = 90000},
                          {.kept = 60000, .chance = 60000, .cost = 30000},
                          {.kept = 60000, .chance = 20000},
                          {.kept = 20000, .chance = 20000}};
    Review review = {
        .length = COUNT_OF(steps), .has_chances = true, .stage = REVIEW_CHANCES, .steps = steps};
    Canvas canvas = {0};
    canvas_resize(&canvas, 4, 5);
    review_graph_paint(&review, 3, (Rect){0, 0, 4, 5}, &canvas);
    ck_assert_uint_eq(canvas_cell(&canvas, 1, 0).glyph, SIGN_FALL_BY_MOVE);
    ck_assert_uint_eq(canvas_cell(&canvas, 2, 1).glyph, SIGN_FALL_BY_CARDS);
    ck_assert_uint_eq(canvas_cell(&canvas, 2, 2).glyph, SIGN_FALL_BY_CARDS);
    ck_assert_uint_ne(canvas_cell(&canvas, 3, 2).glyph, SIGN_FALL_BY_CARDS);
    canvas_free(&canvas);
}

static const struct {
    int width, height;
} SIZES[] = {{40, 20}, {80, 24}, {120, 40}, {MIN_WIDTH, MIN_HEIGHT}};

TEST_EACH(the_panel_hides_no_card, STANDARD_VARIANT_COUNT) {
    const Variant *variant = &VARIANTS[_i];
    Tour tour = {.reviewer.game = game_at_random(variant, 1, 100)};
    const Game *game = &tour.reviewer.game;
    for (int size = 0; size < COUNT_OF(SIZES); size++) {
        Rig *rig = rig_open(variant, 1, SIZES[size].width, SIZES[size].height);
        for (int position = 0; position <= game->record.played; position += 5) {
            View view = game_view(game, position);
            Scene scene = tour_scene(&rig->ui.context.window, &tour, &view,
                                     tour_panel_top(&rig->ui.context.window));
            Layout layout;
            layout_table(variant, &scene.view, scene.viewport, &layout);
            int lowest = 0;
            for (int i = 0; i < layout.count; i++)
                lowest = max_int(lowest, layout.regions[i].rect.y);
            ck_assert_int_lt(lowest, tour_panel_top(&rig->ui.context.window));
        }
        rig_close(rig);
    }
    game_free(&tour.reviewer.game);
}

static Rig *review_of(const char *id, uint32_t deal, const char *moves, int size) {
    const Variant *variant = variant_named(id);
    Rig *rig = rig_open(variant, deal, SIZES[size].width, SIZES[size].height);
    for (Span rest = span_of(moves), word; span_next_word(&rest, &word);) {
        View view = session_view(&rig->session);
        Move move;
        ck_assert(notation_parse(variant, &view.board, word, &move, &(Error){""}));
        ck_assert_ptr_null(session_play_with_help(&rig->session, move));
    }
    rig->session.game.record.helped = false;
    rig_type(rig, "l");
    return rig;
}

/* The sixth move loses. */
static Rig *review_of_lost_game(int size) {
    return review_of("freecell", 2, "7-c4 4-c2 c2-c1 6-c2 1-f 1-c3 1-f 7-6", size);
}

TEST_EACH(a_review_opens_at_the_losing_move_and_says_what_it_cost, COUNT_OF(SIZES)) {
    Rig *rig = review_of_lost_game(_i);
    assert_contains(rig_screen(rig), "Review │ ");
    assert_contains(rig_screen(rig), "Move 6/8");
    assert_contains(rig_screen(rig), "Losing mistake");
    assert_contains(rig_screen(rig), "It uses up a cell");
    ck_assert_int_eq(rig->canvas.cut, 0);
    rig_close(rig);
}

TEST(a_loss_that_the_review_has_told_can_be_gone_back_from) {
    Rig *rig = review_of_lost_game(1);
    assert_contains(rig_screen(rig), "Next mark");
    rig_type(rig, "lb");
    ck_assert_int_eq(session_record(&rig->session)->played, 5);
    rig_close(rig);
}

TEST(a_review_without_marks_offers_no_next_one) {
    Rig *rig = review_of("freecell", 2, "7-c4", 1);
    assert_contains(rig_screen(rig), "Esc Done");
    ck_assert_ptr_null(strstr(rig_screen(rig), "Next mark"));
    rig_close(rig);
}

TEST_EACH(try_again_judges_the_next_move_and_changes_no_game, COUNT_OF(SIZES)) {
    Rig *rig = review_of_lost_game(_i);
    unsigned revision = session_revision(&rig->session);
    rig_type(rig, "\r");
    assert_contains(rig_screen(rig), "Try move 6 again");
    rig_type(rig, "1c");
    assert_contains(rig_screen(rig), "That is the move that you played.");
    assert_contains(rig_screen(rig), "Enter Try again");
    rig_type(rig, "\r12");
    assert_contains(rig_screen(rig), "Try move 6 again");
    rig_type(rig, "76");
    assert_contains(rig_screen(rig), "Well found");
    ck_assert_int_eq(rig->canvas.cut, 0);
    ck_assert_uint_eq(session_revision(&rig->session), revision);
    rig_type(rig, "\r");
    ck_assert_int_eq(session_mode(&rig->session), SESSION_PRACTICE);
    ck_assert_int_ge(session_record(&rig->session)->played, 6);
    rig_close(rig);
}

TEST(hidden_cards_are_help_and_are_shown_only_after_a_yes) {
    Rig *rig = review_of("golf", 1, "", 1);
    rig_type(rig, "v");
    assert_contains(rig_screen(rig), "counts as won with help");
    rig_type(rig, "\r");
    ck_assert(!strstr(rig_screen(rig), "Stock, next") && !session_record(&rig->session)->helped);
    rig_type(rig, "vv");
    assert_contains(rig_screen(rig), "Stock, next card first:");
    ck_assert(session_record(&rig->session)->helped);
    rig_type(rig, "v");
    ck_assert(!strstr(rig_screen(rig), "Stock, next"));
    rig_type(rig, "v");
    assert_contains(rig_screen(rig), "Stock, next card first:");
    rig_close(rig);
}

TEST_EACH(no_keys_or_clicks_in_a_review_cut_its_words_or_change_the_game, COUNT_OF(SIZES)) {
    static const char *const KEYS[] = {"\r", "\t", "h", "u",      "m",     "1",
                                       "6",  "7",  "c", "\033[C", "\033[D"};
    Rig *rig = review_of_lost_game(_i);
    Rng rng = {(uint64_t)_i};
    for (int step = 0; step < 150 && session_mode(&rig->session) != SESSION_PRACTICE; step++) {
        if (step % 5 == 0)
            rig_click(rig, rng_below(&rng, SIZES[_i].width),
                      1 + rng_below(&rng, SIZES[_i].height / 2));
        else
            rig_type(rig, KEYS[rng_below(&rng, COUNT_OF(KEYS))]);
        ck_assert_msg(rig->canvas.cut == 0, "%s", rig_screen(rig));
    }
    ck_assert_int_eq(session_game_of(&rig->session, &VARIANTS[FREECELL])->played, 8);
    rig_close(rig);
}
