#include "base/memory.h"
#include "engine/games/freecell.h"
#include "engine/games/klondike.h"
#include "engine/games/spider.h"
#include "engine/view.h"
#include "support/boards.h"
#include "support/rig.h"
#include "support/test.h"

#include <string.h>

/* All but the first two have a row for each card of Klondike's tallest column. */
enum { LOW_SIZES = 2 };
static const int SIZES[][2] = {{40, 16}, {46, 17}, {40, 20},  {41, 37},  {59, 21},
                               {80, 20}, {80, 24}, {100, 36}, {120, 40}, {300, 90}};

static void assert_shows(Rig *rig, Card card) {
    assert_contains(rig_screen(rig), card_label(card));
}

static void use_lean_theme(Rig *rig, bool lean) {
    session_choose(&rig->session,
                   lean ? &(Settings){.theme = "lean"} : &(Settings){.theme = "felt"});
    rig_turn(rig);
}

TEST_EACH(the_tallest_klondike_column_shows_every_card_even_under_a_message,
          2 * (COUNT_OF(SIZES) - LOW_SIZES)) {
    const int *size = SIZES[LOW_SIZES + _i / 2];
    Rig *rig = rig_open(&VARIANTS[KLONDIKE_DRAW1], 1, size[0], size[1]);
    Board board = board_from_piles(
        "2D | / / / / / / 2C 3C 4C 5C 6C 7C | KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS");
    use_lean_theme(rig, _i % 2);
    rig_set_board(rig, &board);
    rig_type(rig, "u");
    for (int rank = ACE; rank <= KING; rank++)
        assert_shows(rig, card_make(rank, rank % 2 ? SPADES : HEARTS));
    rig_close(rig);
}

/* Ten cards of three cells and their gaps leave the narrowest window only one free cell. */
static void assert_playable(const Variant *variant, const View *view, Viewport viewport) {
    Layout layout;
    layout_table(variant, view, viewport, &layout);
    bool full = viewport.width == MIN_WIDTH && pile_grid_of(variant->rules).across == 10;
    int message_rows = max_int(viewport.message_rows, !viewport.display_only);
    Rect table = {1, 1, viewport.width - 2 + full, viewport.height - 2 - message_rows};
    bool holds = true;
    for (const Region *region = layout.regions; region < layout.regions + layout.count; region++) {
        Rect rect = region->rect;
        holds &= rect.height > 0 && rect_overlap(rect, table) == rect.width * rect.height;
        holds &= layout_region_at(&layout, rect.x, rect.y) == region;
    }
    ck_assert_msg(holds, "%s at %dx%d", variant->id, viewport.width, viewport.height);
}

TEST_EACH(every_card_is_clear_of_the_edges_and_the_messages_and_can_be_clicked, VARIANT_COUNT) {
    const Variant *variant = &VARIANTS[_i];
    Rng rng = {4};
    Board board = board_numbered(variant, 4);
    for (int width = MIN_WIDTH; width < 240; width += 1 + width / 30) {
        board_play_random(variant, &board, &rng, 2);
        View view = view_of_table(&board);
        for (int height = MIN_TABLE_HEIGHT; height < 70; height += 1 + height / 44)
            assert_playable(variant, &view,
                            (Viewport){width, height, (width + height) % 4 == 0, NO_PILE, 0,
                                       .display_only = width % 3 == 0 || height < MIN_HEIGHT,
                                       .message_rows = height < MIN_HEIGHT ? 0 : width % 5});
    }
}

TEST_EACH(the_cursor_reaches_every_card_of_the_longest_spider_column, COUNT_OF(SIZES)) {
    const Variant *variant = &VARIANTS[SPIDER_4SUITS];
    Rig *rig = rig_open(variant, 2, SIZES[_i][0], SIZES[_i][1]);
    Board board = board_numbered(variant, 2);
    board_transfer(&board, SPIDER_STOCK, SPIDER_COLUMN, SPIDER_STOCK_SIZE);
    rig_set_board(rig, &board);
    for (int depth = 1; depth <= board_face_up(&board, SPIDER_COLUMN);
         depth++, rig_type(rig, "\033[A")) {
        Viewport viewport = {SIZES[_i][0],  SIZES[_i][1], false,
                             SPIDER_COLUMN, depth,        .display_only = false};
        Layout layout;
        layout_table(variant, &(View){board}, viewport, &layout);
        Rect box = layout_cards(&layout, SPIDER_COLUMN, depth);
        const Region *region = layout_region_at(&layout, box.x, box.y);
        ck_assert(rig->ui.table.hand.cursor.depth == depth && region->kind == REGION_FACE &&
                  region->depth == depth);
        assert_playable(variant, &(View){board}, viewport);
    }
    rig_close(rig);
}

static int count_folds(const Layout *layout) {
    int folds = 0;
    for (int i = 0; i < layout->count; i++)
        folds += layout->regions[i].kind == REGION_FOLD;
    return folds;
}

TEST(the_top_row_shrinks_to_one_line_before_a_face_up_card_folds) {
    const Variant *variant = &VARIANTS[SPIDER_4SUITS];
    View view = {board_numbered(variant, 2)};
    Layout layout;
    for (int face_up = 1; face_up <= 20; face_up++) {
        layout_table(variant, &view, (Viewport){80, 24, .focus_pile = NO_PILE}, &layout);
        int top_height = layout.bases[SPIDER_STOCK].height;
        ck_assert_int_eq(count_folds(&layout) > 0, face_up > 18);
        ck_assert(face_up > 13 ? top_height < 4 : top_height == 4);
        ck_assert(face_up < 18 || top_height == 1);
        board_transfer(&view.board, SPIDER_STOCK, SPIDER_COLUMN, 1);
    }
}

TEST(cards_in_the_air_leave_the_piles_where_they_were) {
    const Variant *variant = &VARIANTS[SPIDER_4SUITS];
    View table = {board_numbered(variant, 2)}, view = table;
    board_transfer(&view.board, SPIDER_STOCK, SPIDER_COLUMN, 16);
    Viewport viewport = {80, 24, .focus_pile = NO_PILE};
    Layout whole, part;
    layout_table(variant, &view, viewport, &whole);
    layout_part(variant, &view, &table, viewport, &part);
    ck_assert_mem_eq(whole.bases, part.bases, sizeof whole.bases);
}

TEST(runs_fold_before_anything_scrolls_and_a_click_opens_them) {
    Rig *rig = rig_open(&VARIANTS[SPIDER_4SUITS], 1, 80, 20);
    rig->session.game.record.started = true; /* so that no message takes a row */
    Board board =
        board_from_piles("/ / 2C 2C | KS QS JS TS 9S 8S 7S 6S 5S 4S 9D 2H KH QH JH TH 9H 8H 7H 3D");
    rig_set_board(rig, &board);
    static const char *const ENDS[] = {"KS", "4S", "9D", "2H", "KH", "7H", "3D"};
    for (int i = 0; i < COUNT_OF(ENDS); i++)
        assert_shows(rig, card_named(ENDS[i]));
    ck_assert_ptr_null(strstr(rig_screen(rig), "6♠"));
    rig_click_on(rig, "+7");
    assert_shows(rig, card_named("6S"));
    rig_close(rig);
}

TEST_EACH(draw_three_always_shows_the_wastes_top, 5) {
    static const char *const STOCKS[] = {"", "TC |", "TC TD |", "TC TD TH |", "TC TD TH TS |"};
    Rig *rig = rig_open(&VARIANTS[KLONDIKE_DRAW3], 1, _i % 2 ? 40 : 80, 24);
    Text piles = {0};
    text_addf(&piles, "%s / / / / / / 2C | JH / JS", STOCKS[_i]);
    Board board = board_from_piles(piles.bytes);
    rig_set_board(rig, &board);
    for (const char *key = "ddw1\033udw2\033ddudduuu"; *key; key++) {
        rig_type(rig, (char[]){*key, 0});
        const Board *now = game_board(&rig->session.game);
        assert_shows(rig, board_count(now, 1) ? board_top(now, 1) : card_named("JS"));
    }
    text_free(&piles);
    rig_close(rig);
}

TEST_EACH(tab_visits_exactly_the_free_spots_and_their_keys_differ, 2) {
    const Variant *variant = &VARIANTS[PYRAMID + _i];
    const Rules *rules = variant->rules;
    Rng rng = {6};
    Board board = board_numbered(variant, 6);
    for (int round = 0; round < 40; round++, board_play_random(variant, &board, &rng, 1)) {
        uint32_t visited = 0, free_spots = 0;
        uint64_t keys = 0;
        Pick cursor = cursor_home(variant, &(View){board});
        for (int pile = 0; pile < rules->pile_count; pile++) {
            cursor = cursor_cycle(variant, &(View){board}, cursor, 1);
            visited |= (uint32_t)(rules_pile_kind(rules, cursor.pile) == PILE_SPOT) << cursor.pile;
            if (rules_pile_kind(rules, pile) == PILE_SPOT && rules_liftable(rules, &board, pile)) {
                ck_assert(!(keys >> action_for_pile(rules, pile) & 1));
                keys |= (uint64_t)1 << action_for_pile(rules, pile);
                free_spots |= 1U << pile;
            }
        }
        ck_assert_uint_eq(visited, free_spots);
    }
}

TEST_EACH(every_pile_has_a_key_of_its_own, VARIANT_COUNT) {
    const Variant *variant = &VARIANTS[_i];
    View view = {board_numbered(variant, 1)};
    Keymap keymap = keymap_default();
    bool taken[ACTION_COUNT] = {false};
    for (int pile = 0; pile < variant->rules->pile_count; pile++) {
        /* One key serves all the foundations, as a card has only one to go to. */
        if (!cursor_visits(variant, &view, pile) ||
            rules_pile_kind(variant->rules, pile) == PILE_FOUNDATION)
            continue;
        Action action = action_for_pile(variant->rules, pile);
        ck_assert_msg(action_names_pile(action) && !taken[action], "%s, pile %d", variant->id,
                      pile);
        ck_assert(key_name_is_short(keymap_key_name(&keymap, action)));
        taken[action] = true;
    }
}

TEST_EACH(the_arrows_reach_every_pile, STANDARD_VARIANT_COUNT) {
    const Variant *variant = &VARIANTS[_i];
    View view = {board_numbered(variant, 1)};
    bool reached[MAX_PILES] = {false};
    reached[cursor_home(variant, &view).pile] = true;
    for (int round = 0; round < MAX_PILES; round++) {
        for (Pick from = {0, 1}; from.pile < variant->rules->pile_count; from.pile++) {
            for (int step = -1; step <= 1 && reached[from.pile]; step += 2) {
                reached[cursor_sideways(variant, &view, from, step).pile] = true;
                reached[cursor_vertical(variant, &view, from, step, false).pile] = true;
            }
        }
    }
    for (int pile = 0; pile < variant->rules->pile_count; pile++)
        ck_assert_msg(reached[pile] == cursor_visits(variant, &view, pile), "%s, pile %d",
                      variant->id, pile);
}

TEST_EACH(the_table_fits_with_every_dealt_card_to_be_read, STANDARD_VARIANT_COUNT) {
    const Variant *variant = &VARIANTS[_i];
    View view = {board_numbered(variant, 1)};
    for (int size = 0; size < 2 * COUNT_OF(SIZES); size++) {
        Rig *rig = rig_open(variant, 1, SIZES[size / 2][0], SIZES[size / 2][1]);
        use_lean_theme(rig, size % 2);
        for (int pile = 0; pile < variant->rules->pile_count; pile++)
            for (int depth = view_readable(variant, &view, pile); depth > 0; depth--)
                assert_shows(rig, board_lead(&view.board, pile, depth));
        ck_assert_msg(rig->canvas.cut == 0, "%s", rig_screen(rig));
        rig_close(rig);
    }
}

TEST_EACH(the_table_fills_a_large_window, STANDARD_VARIANT_COUNT) {
    View view = {board_numbered(&VARIANTS[_i], 1)};
    Layout layout;
    layout_table(&VARIANTS[_i], &view,
                 (Viewport){200, 55, false, NO_PILE, 0, .display_only = false}, &layout);
    int left = 200, right = 0;
    for (const Region *region = layout.regions; region < layout.regions + layout.count; region++) {
        left = min_int(left, region->rect.x);
        right = max_int(right, region->rect.x + region->rect.width);
    }
    ck_assert_int_ge(right - left, 180);
    ck_assert_int_ge(layout.bases[VARIANTS[_i].rules->pile_count - 1].height, 14);
}

TEST(the_fan_of_three_tens_is_whole_and_clear_of_the_foundations_at_any_width) {
    View view = {board_from_piles("2C | / TC TD TH")};
    for (int width = MIN_WIDTH; width < 240; width++) {
        Layout layout;
        layout_table(&VARIANTS[KLONDIKE_DRAW3], &view,
                     (Viewport){width, 24, false, NO_PILE, 0, .display_only = false}, &layout);
        Rect top = layout_card(&layout, KLONDIKE_WASTE, 1);
        ck_assert_int_ge(top.x - layout_card(&layout, KLONDIKE_WASTE, 2).x, 3);
        ck_assert_int_le(top.x + top.width + (width == MIN_WIDTH),
                         layout.bases[KLONDIKE_FOUNDATION].x);
    }
}

TEST(cells_stand_apart_from_the_foundations_and_only_those_in_play_are_there) {
    const Variant *variant = variant_named("freecell-2cells");
    View view = {board_numbered(variant, 1)};
    Layout layout;
    layout_table(variant, &view, (Viewport){80, 24, false, NO_PILE, 0, .display_only = false},
                 &layout);
    Rect second = layout.bases[FREECELL_CELL + 1], fourth = layout.bases[FREECELL_CELL + 3];
    ck_assert_int_eq(layout_pile_at(&layout, second.x, second.y), FREECELL_CELL + 1);
    ck_assert_int_eq(layout_pile_at(&layout, fourth.x, fourth.y), NO_PILE);
    ck_assert_int_gt(layout.bases[FREECELL_FOUNDATION].x - fourth.x - fourth.width, 2 * layout.gap);
}

TEST_EACH(the_help_opens_on_the_rules_and_has_the_key_of_every_pile, STANDARD_VARIANT_COUNT) {
    const Variant *variant = &VARIANTS[_i];
    Rig *rig = rig_open(variant, 1, 80, 24);
    rig_type(rig, "?");
    Text goal = {0};
    phrase_goal(variant, &goal);
    goal.bytes[min_int((int)goal.length, 40)] = '\0';
    assert_contains(rig_screen(rig), goal.bytes);
    text_free(&goal);
    ui_resize(&rig->ui, 80, 80);
    rig_turn(rig);
    ck_assert((strstr(rig_screen(rig), "- = [ ]") != NULL) == (variant->cells == 8));
    ck_assert((strstr(rig_screen(rig), "The reserve's top card  ") != NULL) ==
              (rules_count_piles(variant->rules, PILE_RESERVE) > 0));
    rig_close(rig);
}
