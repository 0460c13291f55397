#include "ui/table/cursor.h"

#include "base/numbers.h"
#include "engine/play.h"

#include <stdlib.h>

/* The cursor goes sideways within a band, which is a row of piles; all spots count as one row. */
typedef int Band;

enum { BAND_COUNT = 3, BAND_ANY = BAND_COUNT };
enum { BAND_SPAN = 64 }; /* more than any pile's x */

static Band band_of(const Variant *variant, int pile) {
    const Pile *about = &variant->rules->piles[pile];
    return about->kind == PILE_SPOT ? 1 : min_int(about->row, BAND_COUNT - 1);
}

/* That of the columns or the spots. */
static Band main_band(const Variant *variant) {
    int pile = 0;
    while (!rules_pile_traits(variant->rules, pile)->tableau)
        pile++;
    return band_of(variant, pile);
}

static int x_of(const Variant *variant, int pile) {
    return variant->rules->piles[pile].x;
}

static Pick draw_button(const Rules *rules) {
    return rules->stock_is_playable ? (Pick){rules_find_pile(rules, PILE_STOCK, 0), 0} : NO_PICK;
}

bool cursor_visits(const Variant *variant, const View *view, int pile) {
    const Rules *rules = variant->rules;
    if (rules_pile_kind(rules, pile) == PILE_SPOT)
        return rules_liftable(rules, &view->board, pile) > 0;
    if (rules_pile_kind(rules, pile) == PILE_WASTE)
        return pile != play_home_pile(rules);
    return !rules_pile_traits(rules, pile)->passive && variant_has_pile(variant, pile);
}

static bool is_stop(const Variant *variant, const View *view, int pile, Band band) {
    return pile != NO_PILE && cursor_visits(variant, view, pile) &&
           (band == BAND_ANY || band_of(variant, pile) == band);
}

/* `otherwise` if the band has no stop. */
static Pick nearest(const Variant *variant, const View *view, Band band, int x, Pick otherwise) {
    int best = NO_PILE;
    for (int pile = 0; pile < variant->rules->pile_count; pile++)
        if (is_stop(variant, view, pile, band) &&
            (best == NO_PILE || abs(x_of(variant, pile) - x) < abs(x_of(variant, best) - x)))
            best = pile;
    return best == NO_PILE ? otherwise : (Pick){best, 1};
}

Pick cursor_home(const Variant *variant, const View *view) {
    /* Where drawing is most of the game, Enter should draw. */
    int waste = rules_find_pile(variant->rules, PILE_WASTE, 0);
    bool draws_first =
        is_stop(variant, view, waste, 0) && rules_count_piles(variant->rules, PILE_COLUMN) > 0;
    return nearest(variant, view, draws_first ? 0 : main_band(variant), 0,
                   nearest(variant, view, BAND_ANY, 0, NO_PICK));
}

Pick cursor_settle(const Variant *variant, const View *view, Pick cursor) {
    if (cursor_visits(variant, view, cursor.pile))
        return (Pick){cursor.pile, min_int(cursor.depth, 1)};
    return nearest(variant, view, main_band(variant), x_of(variant, cursor.pile),
                   cursor_home(variant, view));
}

/* A Draw button is the last of its band. */
static int reading_order(const Variant *variant, Pick pick) {
    return band_of(variant, pick.pile) * BAND_SPAN +
           (pick.depth == 0 ? BAND_SPAN - 1 : x_of(variant, pick.pile));
}

/* `extra` is one more stop, or NO_PICK. */
static Pick next_stop(const Variant *variant, const View *view, Pick cursor, int step, Band band,
                      Pick extra) {
    Pick best = {cursor.pile, 1};
    int shortest = BAND_COUNT * BAND_SPAN;
    for (int pile = 0; pile <= variant->rules->pile_count; pile++) {
        Pick pick = pile < variant->rules->pile_count ? (Pick){pile, 1} : extra;
        if (!is_stop(variant, view, pick.pile, band))
            continue;
        int way = wrap_int(step * (reading_order(variant, pick) - reading_order(variant, cursor)),
                           BAND_COUNT * BAND_SPAN);
        if (way > 0 && way < shortest) {
            best = pick;
            shortest = way;
        }
    }
    return best;
}

Pick cursor_sideways(const Variant *variant, const View *view, Pick cursor, int step) {
    return next_stop(variant, view, cursor, step, band_of(variant, cursor.pile), NO_PICK);
}

Pick cursor_cycle(const Variant *variant, const View *view, Pick cursor, int step) {
    return next_stop(variant, view, cursor, step, BAND_ANY, draw_button(variant->rules));
}

Pick cursor_vertical(const Variant *variant, const View *view, Pick cursor, int step,
                     bool walking) {
    int depth = cursor.depth - step, band = band_of(variant, cursor.pile);
    Pick button = draw_button(variant->rules);
    if (walking && rules_pile_kind(variant->rules, cursor.pile) == PILE_COLUMN && depth >= 1 &&
        depth <= board_face_up(&view->board, cursor.pile))
        return (Pick){cursor.pile, depth};
    if (walking && is_stop(variant, view, button.pile, band) && (depth == 0 || depth == 1))
        return (Pick){button.pile, depth};
    if (band + step < 0 || band + step >= BAND_COUNT)
        return cursor;
    return nearest(variant, view, band + step, x_of(variant, cursor.pile), cursor);
}
