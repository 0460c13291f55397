#include "support/players.h"
#include "support/rig.h"
#include "support/test.h"
#include "ui/screens/review_graph.h"
#include "ui/screens/review_table.h"

static const int LENGTHS[] = {1, 2, 9, 35, 36, 37, 134, 5000};

/* However many moves share a column, a mark shows and a click on it leads to its move. */
TEST_EACH(a_mark_on_the_graph_leads_to_its_move, 8) {
    static ReviewStep steps[5000];
    Review review = {.length = LENGTHS[_i], .ready = LENGTHS[_i], .steps = steps};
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

TEST_EACH(the_panel_hides_no_card, STANDARD_VARIANT_COUNT) {
    static const struct {
        int width, height, bottom;
    } SIZES[] = {{40, 20, 15}, {80, 24, 18}, {120, 40, 31}};
    const Variant *variant = &VARIANTS[_i];
    Game game = game_at_random(variant, 1, 100);
    int fullest = review_table_fullest(&game);
    for (int size = 0; size < 3; size++) {
        Rig *rig = rig_open(variant, 1, SIZES[size].width, SIZES[size].height);
        for (int position = 0; position <= game.record.played; position += 5) {
            Scene scene =
                review_table_scene(&rig->ui.context, &game, position, fullest, SIZES[size].bottom);
            Layout layout;
            layout_table(variant, &scene.view, scene.viewport, &layout);
            int lowest = 0;
            for (int i = 0; i < layout.count; i++)
                lowest = max_int(lowest, layout.regions[i].rect.y);
            ck_assert_int_lt(lowest, SIZES[size].bottom);
        }
        rig_close(rig);
    }
    game_free(&game);
}
