#include "ui/table/cursor.h"

#include "base/numbers.h"
#include "engine/play.h"

#include <stdlib.h>

/* The main piles form one band, and the rest a band above or below it. */
typedef enum { BAND_ABOVE, BAND_MAIN, BAND_BELOW, BAND_ANY } Band;

enum { BAND_SPAN = 64 }; /* more than any pile's x */

static Band band_of(const Rules *rules, int pile) {
    const Pile *about = &rules->piles[pile];
    if (PILE_TRAITS[about->kind].tableau)
        return BAND_MAIN;
    return about->row == 0 ? BAND_ABOVE : BAND_BELOW;
}

bool cursor_visits(const Rules *rules, const View *view, int pile) {
    if (rules_pile_kind(rules, pile) == PILE_SPOT)
        return rules->liftable(&view->board, pile) > 0;
    if (rules_pile_kind(rules, pile) == PILE_WASTE)
        return pile != play_home_pile(rules);
    return !rules_pile_traits(rules, pile)->passive;
}

static bool is_stop(const Rules *rules, const View *view, int pile, Band band) {
    return cursor_visits(rules, view, pile) && (band == BAND_ANY || band_of(rules, pile) == band);
}

/* `otherwise` if the band has no stop. */
static Pick nearest(const Rules *rules, const View *view, Band band, int x, Pick otherwise) {
    int best = NO_PILE;
    for (int pile = 0; pile < rules->pile_count; pile++)
        if (is_stop(rules, view, pile, band) &&
            (best == NO_PILE || abs(rules->piles[pile].x - x) < abs(rules->piles[best].x - x)))
            best = pile;
    return best == NO_PILE ? otherwise : (Pick){best, 1};
}

Pick cursor_home(const Rules *rules, const View *view) {
    /* Where drawing is most of the game, Enter should draw. */
    int waste = rules_find_pile(rules, PILE_WASTE, 0);
    bool draws_first = waste != NO_PILE && rules_count_piles(rules, PILE_COLUMN) > 0;
    return nearest(rules, view, draws_first ? BAND_ABOVE : BAND_MAIN, 0,
                   nearest(rules, view, BAND_ANY, 0, NO_PICK));
}

Pick cursor_settle(const Rules *rules, const View *view, Pick cursor) {
    if (cursor_visits(rules, view, cursor.pile))
        return (Pick){cursor.pile, 1};
    return nearest(rules, view, BAND_MAIN, rules->piles[cursor.pile].x, cursor_home(rules, view));
}

static int reading_order(const Rules *rules, int pile) {
    return (int)band_of(rules, pile) * BAND_SPAN + rules->piles[pile].x;
}

static Pick next_stop(const Rules *rules, const View *view, Pick cursor, int step, Band band) {
    int best = cursor.pile, shortest = BAND_ANY * BAND_SPAN;
    for (int pile = 0; pile < rules->pile_count; pile++) {
        int way = wrap_int(step * (reading_order(rules, pile) - reading_order(rules, cursor.pile)),
                           BAND_ANY * BAND_SPAN);
        if (is_stop(rules, view, pile, band) && way > 0 && way < shortest) {
            best = pile;
            shortest = way;
        }
    }
    return (Pick){best, 1};
}

Pick cursor_sideways(const Rules *rules, const View *view, Pick cursor, int step) {
    return next_stop(rules, view, cursor, step, band_of(rules, cursor.pile));
}

Pick cursor_cycle(const Rules *rules, const View *view, Pick cursor, int step) {
    return next_stop(rules, view, cursor, step, BAND_ANY);
}

Pick cursor_vertical(const Rules *rules, const View *view, Pick cursor, int step, bool walking) {
    int depth = cursor.depth - step;
    if (walking && rules_pile_kind(rules, cursor.pile) == PILE_COLUMN && depth >= 1 &&
        depth <= board_face_up(&view->board, cursor.pile))
        return (Pick){cursor.pile, depth};
    int band = (int)band_of(rules, cursor.pile) + step;
    if (band < BAND_ABOVE || band > BAND_BELOW)
        return cursor;
    return nearest(rules, view, (Band)band, rules->piles[cursor.pile].x, cursor);
}
