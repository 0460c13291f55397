#include "ui/table/miniature.h"

#include "engine/deal.h"
#include "ui/draw/picture.h"
#include "ui/table/metrics.h"

enum { MAX_WIDTH = 96, MAX_HEIGHT = 48, WIDEST_CARD = 5 };

/* The picture in pixels. With half blocks a cell holds two of them, and otherwise one. */
typedef struct {
    const Rules *rules;
    uint8_t roles[MAX_HEIGHT][MAX_WIDTH]; /* zeroed, they are ROLE_FELT */
    int width, height;
    int bottom; /* of what has been drawn */
    int card_width, card_height;
    int pitch, left, top;
    int spot_rows, spot_step;
} Sketch;

static void fill(Sketch *sketch, Rect rect, Role role) {
    sketch->bottom = max_int(sketch->bottom, rect.y + rect.height);
    for (int y = max_int(rect.y, 0); y < min_int(rect.y + rect.height, sketch->height); y++)
        for (int x = max_int(rect.x, 0); x < min_int(rect.x + rect.width, sketch->width); x++)
            sketch->roles[y][x] = (uint8_t)role;
}

/* Chooses the largest cards at which the table fits. */
static void measure(Sketch *sketch, int pixels_a_row) {
    PileGrid grid = pile_grid_of(sketch->rules);
    sketch->spot_rows = grid.spot_rows;
    sketch->pitch = clamp_int(sketch->width / grid.across, 2, WIDEST_CARD + 1);
    sketch->card_width = sketch->pitch - 1;
    sketch->left = (sketch->width - grid.across * sketch->pitch + 2) / 2;
    sketch->top = sketch->height >= 10;
    int clear_rows = grid.rows - sketch->spot_rows + 1, room = sketch->height - 2 * sketch->top;
    sketch->card_height = clamp_int((sketch->card_width + 1) * pixels_a_row / 2, 1,
                                    (room - max_int(sketch->spot_rows - 1, 0)) / clear_rows - 1);
    room -= clear_rows * (sketch->card_height + 1) - 1;
    sketch->spot_step = clamp_int(room / max_int(sketch->spot_rows - 1, 1), 1, sketch->card_height);
}

static Rect base_of(const Sketch *sketch, const Pile *pile) {
    int overlapped = clamp_int(sketch->spot_rows - 1, 0, pile->row);
    return (Rect){sketch->left + pile->x * sketch->pitch / 2,
                  sketch->top + overlapped * sketch->spot_step +
                      (pile->row - overlapped) * (sketch->card_height + 1),
                  sketch->card_width, sketch->card_height};
}

/* Covered cards alternate between two shades, so that they can be told apart. */
static void draw_card(Sketch *sketch, Rect rect, const Board *board, int pile, int depth,
                      bool shaded) {
    if (depth > board_face_up(board, pile)) {
        fill(sketch, rect, shaded ? ROLE_BACK_SHADE : ROLE_BACK);
        return;
    }
    fill(sketch, rect, shaded ? ROLE_DEEP_SHADE : ROLE_CARD);
    bool blocked = rules_pile_kind(sketch->rules, pile) == PILE_SPOT &&
                   !rules_liftable(sketch->rules, board, pile);
    if (depth == 1 && !blocked && rect.width > 1 && rect.height > 1)
        fill(sketch, (Rect){rect.x + (rect.width - 1) / 2, rect.y + (rect.height - 1) / 2, 1, 1},
             (Role)(ROLE_CLUBS + card_suit(board_top(board, pile))));
}

/* Where the longest column would not fit, all are squeezed alike, which keeps their outline. */
static void draw_column(Sketch *sketch, Rect base, const Board *board, int pile, int longest) {
    int room = clamp_int(sketch->height - sketch->top - base.y - base.height, 0, longest - 1);
    int count = board_count(board, pile);
    for (int i = 0; i < count; i++) {
        int down = (i * room + (longest - 1) / 2) / max_int(longest - 1, 1);
        draw_card(sketch, (Rect){base.x, base.y + down, base.width, base.height}, board, pile,
                  count - i, i < count - 1 && down % 2 == 0);
    }
}

static void draw_table(Sketch *sketch, const Variant *variant) {
    const Rules *rules = variant->rules;
    Deal sample = deal_numbered(variant, 1);
    Board board = {0};
    rules->deal(variant, sample.cards, &board);
    int longest = 1;
    for (int pile = 0; pile < rules->pile_count; pile++)
        if (rules_pile_kind(rules, pile) == PILE_COLUMN)
            longest = max_int(longest, board_count(&board, pile));
    for (int pile = 0; pile < rules->pile_count; pile++) {
        const Pile *about = &rules->piles[pile];
        Rect base = base_of(sketch, about);
        if (about->kind == PILE_COLUMN)
            draw_column(sketch, base, &board, pile, longest);
        else if (board_count(&board, pile) > 0)
            draw_card(sketch, base, &board, pile, 1,
                      about->kind == PILE_SPOT && (sketch->spot_rows - about->row) % 2 == 0);
        else if (variant_has_pile(variant, pile))
            for (int i = 0; i < pile_cards_across(rules, about); i++, base.x += sketch->pitch)
                fill(sketch, base, ROLE_OUTLINE);
    }
}

/* Without pictures there may be no colour either, so each kind of pixel has a glyph. */
static void paint_as_text(Canvas *canvas, const Look *look, int x, int y, Role role) {
    bool back = role == ROLE_BACK || role == ROLE_BACK_SHADE;
    if (role == ROLE_FELT || role == ROLE_OUTLINE)
        canvas_put(canvas, x, y, role == ROLE_FELT ? ' ' : U'·', pen_of(ROLE_OUTLINE, ROLE_FELT));
    else if (look->theme->lean)
        canvas_put(canvas, x, y, back ? '#' : 'o', pen_of(ROLE_OUTLINE, ROLE_FELT));
    else
        canvas_put(canvas, x, y, back ? U'░' : ' ', pen_of(ROLE_PATTERN, back ? role : ROLE_CARD));
}

void miniature_paint(Canvas *canvas, const Look *look, Rect rect, const Variant *variant) {
    int pixels_a_row = look->pictures ? 2 : 1;
    Sketch sketch = {.rules = variant->rules,
                     .width = min_int(rect.width, MAX_WIDTH),
                     .height = min_int(rect.height * pixels_a_row, MAX_HEIGHT)};
    measure(&sketch, pixels_a_row);
    draw_table(&sketch, variant);
    canvas_fill(canvas, rect, ' ', pen_of(ROLE_OUTLINE, ROLE_FELT));
    int left = rect.x + (rect.width - sketch.width) / 2;
    int spare_rows = max_int(sketch.height - sketch.bottom - sketch.top, 0) / pixels_a_row;
    int top = rect.y + spare_rows / 2;
    for (int y = 0; y < min_int(sketch.bottom, sketch.height); y += pixels_a_row)
        for (int x = 0; x < sketch.width; x++)
            if (look->pictures)
                picture_paint_cell(canvas, left + x, top + y / 2, sketch.roles[y][x],
                                   sketch.roles[y + 1][x], ROLE_FELT);
            else
                paint_as_text(canvas, look, left + x, top + y, sketch.roles[y][x]);
}
