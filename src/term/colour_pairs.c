#include "term/colour_pairs.h"

#include "base/numbers.h"

#include <curses.h>
#include <string.h>

/* A hash table that is never more than half full. */
enum { SLOT_BITS = 11, SLOTS = 1 << SLOT_BITS, MAX_PAIRS = SLOTS / 2 };

typedef struct {
    short foreground, background;
    short pair; /* 0 in an empty slot */
} Slot;

static Slot slots[SLOTS];
static short pair_count;
static bool has_own_colours;

ColourDepth colour_pairs_start(void) {
    if (!has_colors() || start_color() == ERR || COLORS < 8)
        return COLOURS_NONE;
    has_own_colours = use_default_colors() == OK;
    /* With more than 256, numbers above 7 are red, green and blue rather than the usual palette. */
    return COLORS == 256 ? COLOURS_RICH : COLOURS_BASIC;
}

static Slot *slot_for(short foreground, short background) {
    uint32_t key = (uint32_t)(uint16_t)foreground << 16 | (uint16_t)background;
    uint32_t at = key * 2654435769U >> (32 - SLOT_BITS); /* 2^32 over the golden ratio */
    while (slots[at].pair &&
           (slots[at].foreground != foreground || slots[at].background != background))
        at = (at + 1) % SLOTS;
    return &slots[at];
}

static short or_usual(short colour, short usual) {
    return (short)(colour == TERMINALS_OWN && !has_own_colours ? usual : colour);
}

short colour_pairs_find(short foreground, short background) {
    if (foreground == TERMINALS_OWN && background == TERMINALS_OWN)
        return 0;
    Slot *slot = slot_for(foreground, background);
    if (!slot->pair && pair_count + 1 < min_int(COLOR_PAIRS, MAX_PAIRS)) {
        *slot = (Slot){foreground, background, ++pair_count};
        init_pair(slot->pair, or_usual(foreground, COLOR_WHITE), or_usual(background, COLOR_BLACK));
    }
    return slot->pair;
}

void colour_pairs_forget(void) {
    memset(slots, 0, sizeof slots);
    pair_count = 0;
}
