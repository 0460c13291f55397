#include "engine/play.h"
#include "engine/view.h"
#include "solver/klondike/line.h"
#include "solver/klondike/lookahead.h"
#include "support/boards.h"
#include "support/test.h"
#include "unit/solver/klondike/positions.h"

static const Budget BUDGET = {.memory = (size_t)64 * MEGABYTE};

static int chance_of(const Variant *variant, const Board *board, int cards_ahead) {
    Setup setup;
    Position position;
    ck_assert(position_of_board(variant, board, &setup, &position));
    position_hide(&setup, &position);
    position = position_for_search(&setup, &position);
    Lookahead *lookahead = lookahead_new(&BUDGET);
    int chance = lookahead_chance(lookahead, &setup, &position, cards_ahead);
    lookahead_free(lookahead);
    return chance;
}

TEST_EACH(a_chance_does_not_depend_on_the_face_down_cards, 2) {
    const Variant *variant = &VARIANTS[KLONDIKE_DRAW1 + _i];
    Rng rng = {1};
    for (int round = 0; round < 5; round++) {
        Board board = position_midgame(variant, &rng);
        board.recycles = 1;
        View view = view_of_memory(variant, &board);
        Board other = view_guess(variant, &view, &rng);
        ck_assert_int_eq(chance_of(variant, &board, 1), chance_of(variant, &other, 1));
    }
}

/* The hints win about four deals in five at draw 1, and a little over half at draw 3. */
TEST_EACH(the_network_expects_to_win_about_as_often_as_it_does, 2) {
    enum { DEALS = 100 };
    const Variant *variant = &VARIANTS[KLONDIKE_DRAW1 + _i];
    int total = 0;
    for (uint32_t number = 1; number <= DEALS; number++) {
        Board board = board_numbered(variant, number);
        total += chance_of(variant, &board, 0);
    }
    ck_assert_double_eq_tol((double)total / DEALS / CERTAIN, variant->draw == 1 ? 0.77 : 0.53,
                            0.07);
}

TEST_EACH(every_route_can_be_played_and_turns_one_card_with_its_last_move, 2) {
    const Variant *variant = &VARIANTS[KLONDIKE_DRAW1 + _i];
    Lookahead *lookahead = lookahead_new(&BUDGET);
    Rng rng = {2};
    int routes = 0;
    for (int round = 0; round < 30; round++) {
        Board board = position_midgame(variant, &rng);
        Setup setup;
        Position position;
        ck_assert(position_of_board(variant, &board, &setup, &position));
        position_hide(&setup, &position);
        position = position_for_search(&setup, &position);
        Goal goal = lookahead_goal(&setup, &position);
        const Ranking *ranking = lookahead_rank(lookahead, &setup, &position, 0);
        for (int route = 0; route < ranking->routes.count; route++, routes++) {
            Steps steps;
            MoveList line = {0};
            routes_steps(&ranking->routes, &setup, &position, &goal, route, &steps);
            ck_assert(line_to_moves(variant, &board, &steps, &line));
            Board end = board;
            for (int i = 0; i < line.count; i++) {
                play_apply(variant, &end, line.items[i]);
                int turned = 0;
                for (int pile = KLONDIKE_COLUMN; pile < KLONDIKE_COLUMN + KLONDIKE_COLUMNS; pile++)
                    turned += board.face_down[pile] - end.face_down[pile];
                ck_assert_int_eq(turned, i == line.count - 1);
            }
            move_list_free(&line);
        }
    }
    ck_assert_int_gt(routes, 30);
    lookahead_free(lookahead);
}
