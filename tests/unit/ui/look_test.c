/* Pictures, tints and glyphs: what each kind of terminal is shown. */
#include "base/embedded.h"
#include "base/memory.h"
#include "engine/games/klondike.h"
#include "support/boards.h"
#include "support/rig.h"
#include "support/test.h"
#include "ui/draw/card_art.h"
#include "ui/table/miniature.h"

#include <locale.h>
#include <string.h>

static Cell cell_at(Rig *rig, const char *text) {
    Rect place = rig_find(rig, text);
    return canvas_cell(&rig->canvas, place.x, place.y);
}

static bool shows_pictures(Rig *rig) {
    rig_turn(rig);
    return strstr(rig_screen(rig), "▀") || strstr(rig_screen(rig), "▄");
}

TEST(every_file_of_pictures_is_a_grid_of_known_letters) {
    int files = 0;
    for (const EmbeddedFile *file = EMBEDDED_FILES; file->text; file++) {
        if (!strstr(file->path, "pictures/"))
            continue;
        files++;
        size_t width = strcspn(file->text, " ") + 1, length = strlen(file->text);
        size_t stride = width * (strstr(file->path, "courts")  ? 3
                                 : strstr(file->path, "ranks") ? 10
                                                               : SUIT_COUNT);
        bool regular = length % stride == 0;
        for (size_t at = 1; at <= length; at++)
            regular &= strchr(at % width    ? ".XCTYSHGKR|"
                              : at % stride ? " "
                                            : "\n",
                              file->text[at - 1]) != NULL;
        ck_assert_msg(regular, "%s", file->path);
    }
    ck_assert_int_gt(files, 0);
}

TEST(pictures_need_the_setting_every_colour_every_glyph_and_a_theme_that_is_not_lean) {
    Rig *rig = rig_open(&VARIANTS[KLONDIKE_DRAW1], 1, 80, 24);
    const Settings usual = rig->session.settings;
    const Settings refusals[] = {{.switches[SWITCH_PICTURES] = TOGGLE_OFF},
                                 {.switches[SWITCH_ASCII] = TOGGLE_ON},
                                 {.theme = "lean"}};
    for (int i = 0; i < COUNT_OF(refusals); i++) {
        ck_assert(shows_pictures(rig));
        settings_overlay(&rig->session.settings, &refusals[i]);
        ck_assert(!shows_pictures(rig) && !rig->look.pictures);
        rig->session.settings = usual;
    }
    rig->ui.context.window.depth = COLOURS_BASIC;
    ck_assert(!shows_pictures(rig));
    rig->ui.context.window.depth = COLOURS_RICH;
    rig->ui.context.window.glyphs = GLYPHS_CONSOLE;
    ck_assert(!shows_pictures(rig) && !rig->look.pictures);
    assert_contains(rig_screen(rig), "7H");
    rig_close(rig);
}

/* These two leave out the rows with the corner labels. */
static int count_in_middle(const Canvas *canvas, uint32_t glyph) {
    int count = 0;
    for (int y = 1; y < canvas->height - 1; y++)
        for (int x = 0; x < canvas->width; x++)
            count += canvas_cell(canvas, x, y).glyph == glyph;
    return count;
}

static int count_pixels(const Canvas *canvas, Role role) {
    int count = 0;
    for (int i = canvas->width; i < canvas->width * (canvas->height - 1); i++) {
        Cell cell = canvas->cells[i];
        count += cell.glyph == ' ' ? 2 * (cell.pen.paper == role)
                                   : (cell.pen.paper == role) + (cell.pen.ink == role);
    }
    return count;
}

TEST(the_mark_of_a_tinted_empty_place_is_in_a_cards_ink) {
    ThemeList themes;
    themes_init(&themes);
    Look look = {&themes.items[0], COLOURS_RICH, GLYPHS_FULL, false};
    Rect place = {0, 0, 9, 5};
    Canvas canvas = {0};
    canvas_resize(&canvas, place.width, place.height);
    card_art_empty(&canvas, &look, place, ROLE_HINT, "again");
    ck_assert_int_eq(canvas_cell(&canvas, 4, 2).pen.ink, ROLE_SPADES);
    card_art_empty(&canvas, &look, place, ROLE_LANDING, "♥");
    ck_assert_int_eq(canvas_cell(&canvas, 4, 2).pen.ink, ROLE_HEARTS);
    card_art_empty(&canvas, &look, place, ROLE_FELT, "♥");
    ck_assert_int_eq(canvas_cell(&canvas, 4, 2).pen.ink, ROLE_OUTLINE);
    canvas_free(&canvas);
}

TEST(a_large_card_has_as_many_whole_pips_as_its_rank) {
    static const Rect SIZES[] = {
        {0, 0, 9, 7}, {0, 0, 15, 11}, {0, 0, 17, 14}, {0, 0, 23, 15}, {0, 0, 37, 27}};
    ThemeList themes;
    themes_init(&themes);
    Canvas canvas = {0};
    for (const Rect *size = SIZES; size < SIZES + COUNT_OF(SIZES); size++) {
        canvas_resize(&canvas, size->width, size->height);
        Look look = {&themes.items[0], COLOURS_RICH, GLYPHS_FULL, size->width >= 17};
        int for_two = 0;
        for (int rank = 2; rank <= 10; rank++) {
            card_art_face(&canvas, &look, *size, card_make(rank, HEARTS), ROLE_CARD, COVER_NONE);
            int ink = size->width < 17 ? count_in_middle(&canvas, U'♥')
                                       : count_pixels(&canvas, ROLE_HEARTS);
            for_two = rank == 2 ? ink : for_two;
            ck_assert_msg(ink > 0 && 2 * ink == rank * for_two, "%d at width %d", rank,
                          size->width);
        }
    }
    canvas_free(&canvas);
}

TEST(no_two_ranks_look_alike_on_a_card_too_small_for_pips) {
    static const Rect SIZES[] = {
        {0, 0, 6, 4}, {0, 0, 7, 4}, {0, 0, 9, 5}, {0, 0, 9, 7}, {0, 0, 15, 11}};
    ThemeList themes;
    themes_init(&themes);
    Look look = {&themes.items[0], COLOURS_RICH, GLYPHS_FULL, true};
    for (const Rect *size = SIZES; size < SIZES + COUNT_OF(SIZES); size++) {
        Canvas faces[KING + 1] = {0};
        for (int rank = ACE; rank <= KING; rank++) {
            canvas_resize(&faces[rank], size->width, size->height);
            card_art_face(&faces[rank], &look, *size, card_make(rank, HEARTS), ROLE_CARD,
                          COVER_NONE);
            ck_assert_int_eq(faces[rank].cut, 0);
            for (int other = ACE; other < rank; other++) {
                bool alike = true;
                for (int y = 1; y < max_int(size->height - 1, 4); y++)
                    alike &= canvas_same_row(&faces[rank], &faces[other], y);
                ck_assert_msg(!alike, "%d and %d at width %d", rank, other, size->width);
            }
        }
        for (int rank = ACE; rank <= KING; rank++)
            canvas_free(&faces[rank]);
    }
}

static void paint_hint(Rig *rig, Move move) {
    rig_turn(rig);
    View view = session_view(&rig->session);
    Scene scene = window_scene(&rig->ui.context.window, session_variant(&rig->session), &view);
    scene_show_hint(&scene, move);
    table_art_paint(&scene, &rig->look, &rig->canvas);
}

TEST(held_cards_targets_and_the_hints_two_ends_each_have_a_tint_and_a_sign) {
    Rig *rig = rig_open(&VARIANTS[KLONDIKE_DRAW1], 1, 80, 24);
    Board board = board_from_piles("4D | / / / / / / 9C | 5D / 6C / 9S");
    rig_set_board(rig, &board);
    rig_type(rig, "1");
    ck_assert_int_eq(cell_at(rig, "▐ 5♦ *  ♦ ▌").pen.ink, ROLE_CURSOR);
    ck_assert_int_eq(cell_at(rig, "5♦ *").pen.paper, ROLE_HELD);
    ck_assert_int_eq(cell_at(rig, "6♣ +").pen.paper, ROLE_LANDING);
    ck_assert_int_eq(cell_at(rig, "9♠  ").pen.paper, ROLE_CARD);
    rig_type(rig, "\033");
    paint_hint(rig, move_make(KLONDIKE_COLUMN, KLONDIKE_COLUMN + 1, 1));
    ck_assert_int_eq(cell_at(rig, "5♦ ?").pen.paper, ROLE_HINT);
    ck_assert_int_eq(cell_at(rig, "6♣ +").pen.paper, ROLE_LANDING);

    rig->ui.context.window.depth = COLOURS_NONE;
    paint_hint(rig, move_make(KLONDIKE_COLUMN, KLONDIKE_COLUMN + 1, 1));
    assert_contains(rig_screen(rig), "? 5♦    ♦ ?");
    assert_contains(rig_screen(rig), "+ 6♣    ♣ +");
    rig_close(rig);
}

TEST(every_theme_tells_its_tints_apart) {
    static const Role PAPERS[] = {ROLE_FELT, ROLE_CARD, ROLE_SHADE,
                                  ROLE_HELD, ROLE_HINT, ROLE_LANDING};
    ThemeList themes;
    themes_init(&themes);
    for (const Theme *theme = themes.items; theme < themes.items + themes.count; theme++)
        for (int a = 0; a < COUNT_OF(PAPERS); a++)
            for (int b = 0; b < a; b++)
                ck_assert_msg(theme->rich[PAPERS[a]] != theme->rich[PAPERS[b]], "%s", theme->name);
}

TEST(a_theme_with_no_landing_of_its_own_tints_targets_like_its_hints) {
    ThemeList themes;
    Text complaints = {0};
    themes_init(&themes);
    themes_add(&themes, "night.theme", span_of("card = 236\nspades = 255\nhint = 23\n"),
               &complaints);
    ck_assert_int_eq(themes.items[themes_find(&themes, "night")].rich[ROLE_LANDING], 23);
}

TEST(cards_that_cannot_be_lifted_are_shaded) {
    Rig *rig = rig_open(&VARIANTS[SPIDER_2SUITS], 1, 80, 24);
    Board board = board_from_piles("/ / 9H 8S 7S");
    rig_set_board(rig, &board);
    ck_assert_int_eq(cell_at(rig, "9♥").pen.paper, ROLE_SHADE);
    ck_assert_int_eq(cell_at(rig, "8♠").pen.paper, ROLE_CARD);
    rig->ui.context.window.depth = COLOURS_NONE;
    rig_turn(rig);
    assert_contains(rig_screen(rig), "9♥  ░");
    assert_contains(rig_screen(rig), "8♠   ");
    rig_close(rig);
}

TEST(a_card_in_the_pyramid_has_an_edge_where_it_lies_on_another) {
    Rig *rig = rig_open(&VARIANTS[PYRAMID], 2, 80, 24);
    Rect name = rig_find(rig, "4♠");
    ck_assert(canvas_cell(&rig->canvas, name.x, name.y - 1).pen.style & STYLE_UNDERLINE);
    ck_assert_int_eq(canvas_cell(&rig->canvas, name.x - 2, name.y).pen.paper, ROLE_FELT);
    rig_close(rig);
}

TEST(a_small_empty_foundation_names_the_card_that_starts_it) {
    Rig *rig = rig_open(variant_named("canfield"), 2, 40, 20);
    int named = 0;
    for (const char *at = rig_screen(rig); (at = strstr(at, "│9")); at++)
        named += at[strlen("│9")] != ' ';
    ck_assert_int_eq(named, SUIT_COUNT - 1);
    rig_close(rig);
}

TEST(text_takes_the_cells_that_the_terminal_gives_it) {
    if (!test_can_run(setlocale(LC_CTYPE, "C.UTF-8"), "the locale C.UTF-8"))
        return;
    Span path = span_of("Я/纸牌/e\u0301"), rest = path, line;
    ck_assert_int_eq(utf8_cells(path), 8);
    ck_assert(canvas_wrap(&rest, 5, &line) && span_is(line, "Я/纸"));

    Canvas canvas = {0};
    Pen pen = pen_of(ROLE_TEXT, ROLE_PANEL);
    canvas_resize(&canvas, 7, 1);
    canvas_write_span(&canvas, 0, 0, path, pen);
    static const uint32_t WHOLE[] = {U'Я', '/', U'纸', WIDE_TAIL, U'牌', WIDE_TAIL, '/'};
    for (int x = 0; x < canvas.width; x++)
        ck_assert_uint_eq(canvas_cell(&canvas, x, 0).glyph, WHOLE[x]);
    canvas_write(&canvas, 3, 0, "ab", pen);
    canvas_write(&canvas, 6, 0, "纸", pen);
    for (int x = 0; x < canvas.width; x++)
        ck_assert_uint_eq(canvas_cell(&canvas, x, 0).glyph, U"Я/ ab ?"[x]);
    canvas_free(&canvas);
    setlocale(LC_CTYPE, "C");
}

TEST(a_combining_mark_joins_the_character_before_it) {
    if (!test_can_run(setlocale(LC_CTYPE, "C.UTF-8"), "the locale C.UTF-8"))
        return;
    Canvas canvas = {0};
    canvas_resize(&canvas, 4, 1);
    ck_assert_int_eq(canvas_write(&canvas, 0, 0, "e\u0301か\u3099x", pen_of(ROLE_TEXT, ROLE_PANEL)),
                     4);
    static const uint32_t MARKS[] = {0x301, 0x3099, 0, 0};
    for (int x = 0; x < canvas.width; x++)
        ck_assert_uint_eq(canvas_cell(&canvas, x, 0).accent, MARKS[x]);
    canvas_free(&canvas);
    setlocale(LC_CTYPE, "C");
}

TEST(the_canvas_counts_text_that_lacked_room) {
    Canvas canvas = {0};
    Pen pen = pen_of(ROLE_TEXT, ROLE_PANEL);
    canvas_resize(&canvas, 8, 4);
    canvas_write(&canvas, 0, 0, "Klondike", pen);
    ck_assert_int_eq(canvas.cut, 0);
    canvas_write(&canvas, 7, 0, "x", pen);
    canvas_write(&canvas, 1, 1, "Klondike", pen);
    canvas_write(&canvas, 0, 4, "Golf", pen);
    ck_assert_int_eq(canvas_write_within(&canvas, (Rect){0, 2, 4, 1}, "Spider", pen), 4);
    ck_assert_uint_eq(canvas_cell(&canvas, 3, 2).glyph, U'…');
    ck_assert_int_eq(canvas.cut, 4);
    canvas_resize(&canvas, 8, 4);
    ck_assert_int_eq(canvas.cut, 0);
    canvas_free(&canvas);
}

/* The most cards that lie side by side, with felt between, in any row. */
static int count_side_by_side(const Canvas *canvas, Rect rect) {
    int most = 0;
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        int count = 0;
        bool on_card = false;
        for (int x = rect.x; x < rect.x + rect.width; x++) {
            Cell cell = canvas_cell(canvas, x, y);
            bool was_on_card = on_card;
            on_card = cell.pen.paper != ROLE_FELT || cell.glyph != ' ';
            count += on_card && !was_on_card;
        }
        most = max_int(most, count);
    }
    return most;
}

TEST_EACH(a_miniature_stays_in_its_rectangle_and_shows_every_column, STANDARD_VARIANT_COUNT) {
    static const Rect RECTS[] = {{1, 1, 21, 7}, {1, 1, 34, 9}, {1, 1, 110, 30}, {1, 1, 5, 2}};
    ThemeList themes;
    themes_init(&themes);
    for (int i = 0; i < 2 * COUNT_OF(RECTS); i++) {
        Look look = {&themes.items[0], COLOURS_RICH, GLYPHS_FULL, i % 2};
        Rect rect = RECTS[i / 2];
        Canvas canvas = {0};
        canvas_resize(&canvas, rect.width + 2, rect.height + 2);
        miniature_paint(&canvas, &look, rect, &VARIANTS[_i]);
        bool inside = true;
        for (int at = 0; at < canvas.width * canvas.height; at++)
            inside &= (canvas.cells[at].glyph != 0) ==
                      rect_contains(rect, at % canvas.width, at / canvas.width);
        ck_assert(inside);
        if (rect.width >= 21)
            ck_assert_int_ge(count_side_by_side(&canvas, rect),
                             max_int(rules_count_piles(VARIANTS[_i].rules, PILE_COLUMN), 4));
        canvas_free(&canvas);
    }
}

TEST(the_felt_is_never_an_ink_since_it_may_be_the_terminals_background) {
    Rig *rig = rig_open(&VARIANTS[FREECELL], 1, 200, 55);
    int halves = 0, in_felt = 0;
    for (int i = 0; i < 200 * 55; i++) {
        Cell cell = rig->canvas.cells[i];
        halves += cell.glyph == U'▀' && cell.pen.paper == ROLE_FELT;
        in_felt += cell.glyph != ' ' && cell.pen.ink == ROLE_FELT;
    }
    ck_assert(halves > 0 && in_felt == 0);
    rig_close(rig);
}
