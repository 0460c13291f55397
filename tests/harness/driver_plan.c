/* How a move is made with keys, and with the mouse. */
#include "harness/driver.h"

#include "base/memory.h"
#include "engine/places.h"
#include "engine/play.h"
#include "harness/harness.h"
#include "ui/input/action.h"

#include <stdio.h>

typedef struct {
    Driver *driver;
    const Variant *variant;
    const Rules *rules;
    const Board *board;
    Way way;
    Steps steps;
} Planner;

enum { ANY_DEPTH = -1 };

static const char *const TRAVEL_KEYS[] = {LEFT, RIGHT, UP, DOWN, TAB};

static void add(Planner *planner, Input input, bool travels) {
    if (planner->steps.count == MAX_STEPS)
        harness_fail("a move takes too many steps");
    planner->steps.items[planner->steps.count++] = (Step){input, travels};
}

static void add_key(Planner *planner, const char *key, bool travels) {
    Input input;
    snprintf(input.bytes, sizeof input.bytes, "%s", key);
    add(planner, input, travels);
}

/* With cards of pile `held` in hand, it leaves alone the keys that then mean something else. */
static Pick after_key(const Planner *planner, Pick from, int key, int held) {
    View view = {*planner->board};
    int step = key % 2 ? 1 : -1;
    if (key < 2)
        return cursor_sideways(planner->variant, &view, from, step);
    if (key == 4)
        return held == NO_PILE ? cursor_cycle(planner->variant, &view, from, 1) : from;
    if (from.pile == held && rules_liftable(planner->rules, planner->board, held) > 1)
        return from;
    return cursor_vertical(planner->variant, &view, from, step, held == NO_PILE);
}

/* Finds the fewest keys by a breadth-first search. */
static void travel(Planner *planner, Pick goal, int held) {
    struct {
        Pick pick;
        int parent, key;
    } found[MAX_REGIONS] = {{planner->driver->cursor, 0, 0}};
    bool seen[MAX_PILES][MAX_CARDS] = {0};
    int at = 0, count = 1;
    while (found[at].pick.pile != goal.pile ||
           (goal.depth != ANY_DEPTH && found[at].pick.depth != goal.depth)) {
        for (int key = 0; key < COUNT_OF(TRAVEL_KEYS); key++) {
            Pick next = after_key(planner, found[at].pick, key, held);
            if (seen[next.pile][next.depth])
                continue;
            seen[next.pile][next.depth] = true;
            found[count].pick = next;
            found[count].parent = at;
            found[count++].key = key;
        }
        if (++at == count)
            harness_fail("the keys cannot reach card %d of pile %d", goal.depth, goal.pile);
    }
    planner->driver->cursor = found[at].pick;
    int keys[MAX_REGIONS], length = 0;
    for (; at > 0; at = found[at].parent)
        keys[length++] = found[at].key;
    while (length > 0)
        add_key(planner, TRAVEL_KEYS[keys[--length]], true);
}

/* NULL if the pile has no key, or shares it with an earlier one. */
static const char *direct_key(const Planner *planner, int pile) {
    Action action = action_for_pile(planner->rules, pile);
    for (int other = 0; other < pile; other++)
        if (action_for_pile(planner->rules, other) == action &&
            cursor_visits(planner->variant, &(View){*planner->board}, other))
            return NULL;
    return planner->way == BY_DIRECT_KEYS && action != ACTION_NONE ? ACTIONS[action].keys : NULL;
}

static void choose(Planner *planner, Pick pick, const char *key, int held) {
    if (key)
        planner->driver->cursor = pick;
    else
        travel(planner, pick, held);
    add_key(planner, key ? key : ENTER, false);
}

/* A Pyramid King, or a card of TriPeaks or Golf, needs no target. */
static bool goes_at_once(const Planner *planner, Move move) {
    return move.to == play_home_pile(planner->rules) &&
           rules_pile_kind(planner->rules, move.to) != PILE_FOUNDATION;
}

static bool goes_up(const Planner *planner, Move move) {
    return rules_pile_kind(planner->rules, move.to) == PILE_FOUNDATION;
}

static void drop_by_keys(Planner *planner, Move move) {
    View view = {*planner->board};
    bool visited = cursor_visits(planner->variant, &view, move.to);
    const char *key = visited ? direct_key(planner, move.to) : NULL;
    if (key || (visited && planner->way == BY_ARROWS)) {
        choose(planner, (Pick){move.to, key ? 1 : ANY_DEPTH}, key, move.from);
        return;
    }
    Places places =
        places_for(planner->variant, &view, move.from, planner->driver->cursor.depth, false);
    for (int i = 0; i < places.count && (i == 0 || places.moves[i - 1].to != move.to); i++)
        add_key(planner, TAB, true);
    choose(planner, (Pick){move.to, 1}, ENTER, move.from);
}

static void move_by_keys(Planner *planner, Move move) {
    Pick source = {move.from, move.count};
    if (goes_up(planner, move) && planner->way == BY_ARROWS) {
        travel(planner, source, NO_PILE);
        add_key(planner, "f", false);
        return;
    }
    /* A direct key picks up the longest run. */
    Move longest;
    bool fits = !play_fit(planner->variant, planner->board, move.from, move.to,
                          rules_liftable(planner->rules, planner->board, move.from), &longest) &&
                move_equal(longest, move);
    if (fits && direct_key(planner, move.from))
        source.depth = rules_liftable(planner->rules, planner->board, move.from);
    choose(planner, source, fits ? direct_key(planner, move.from) : NULL, NO_PILE);
    if (goes_up(planner, move) && planner->way == BY_DIRECT_KEYS)
        add_key(planner, "f", false);
    else if (!goes_at_once(planner, move))
        drop_by_keys(planner, move);
}

/* Scrolls a folded column until the card shows, and gives a cell on it. */
static Rect point_at(Planner *planner, Pick pick) {
    Pick *cursor = &planner->driver->cursor;
    Rect rect;
    while ((rect = driver_locate(planner->driver, pick)).width == 0) {
        Layout layout;
        driver_layout(planner->driver, &layout);
        add(planner, mouse_wheel_up(layout.bases[pick.pile].x, layout.bases[pick.pile].y), true);
        *cursor = (Pick){pick.pile, cursor->pile == pick.pile ? cursor->depth + 1 : 1};
    }
    rect.x += rect.width / 2;
    return rect;
}

/* A person takes longer between two moves than a double-click does. A click on nothing parts them
 * just as well. */
static void part_from_last_click(Planner *planner, Move move) {
    const Driver *driver = planner->driver;
    Move last = driver->next > 1 ? driver->script->moves[driver->next - 2] : move_draw();
    if (!move_is_draw(last) &&
        (goes_at_once(planner, last) || goes_at_once(planner, move) || move_is_draw(move)))
        add(planner, mouse_click(0, 0), true);
}

static void move_by_mouse(Planner *planner, Move move) {
    Rect from = point_at(planner, (Pick){move.from, move.count});
    planner->driver->cursor = (Pick){move.from, move.count};
    if (goes_up(planner, move) && planner->way == BY_RIGHT_CLICKS) {
        add(planner, mouse_right_click(from.x, from.y), false);
        return;
    }
    bool drags = planner->way == BY_DRAGS && !goes_at_once(planner, move);
    add(planner, (drags ? mouse_press : mouse_click)(from.x, from.y), false);
    if (goes_at_once(planner, move))
        return;
    if (goes_up(planner, move) && planner->way == BY_DOUBLE_CLICKS) {
        /* One step, so that no delay can come between the clicks. */
        char *bytes = planner->steps.items[planner->steps.count - 1].input.bytes;
        Input click = mouse_click(from.x, from.y);
        snprintf(bytes, sizeof(Input), "%.30s%.30s", click.bytes, click.bytes);
        return;
    }
    Layout layout;
    driver_layout(planner->driver, &layout);
    Rect to = layout_cards(&layout, move.to, 1);
    to.x += to.width / 2;
    if (drags) {
        add(planner, mouse_drag((from.x + to.x) / 2, (from.y + to.y) / 2), false);
        add(planner, mouse_drag(to.x, to.y), false);
    }
    add(planner, (drags ? mouse_release : mouse_click)(to.x, to.y), false);
    planner->driver->cursor = (Pick){move.to, 1};
}

static void draw_by_mouse(Planner *planner, int stock) {
    Layout layout;
    driver_layout(planner->driver, &layout);
    Rect rect = layout.bases[stock];
    for (int i = 0; i < layout.count; i++)
        if (layout.regions[i].kind == REGION_DRAW_BUTTON)
            rect = layout.regions[i].rect;
    add(planner, mouse_click(rect.x + rect.width / 2, rect.y), false);
    planner->driver->cursor = (Pick){stock, !planner->rules->stock_is_playable};
}

Steps driver_plan(Driver *driver, Way way) {
    const Rules *rules = driver->script->variant->rules;
    Planner planner = {.driver = driver,
                       .variant = driver->script->variant,
                       .rules = rules,
                       .board = game_board(&driver->game),
                       .way = way};
    Move move = driver->script->moves[driver->next++];
    int stock = rules_find_pile(rules, PILE_STOCK, 0);
    bool by_draw_key = move_is_draw(move) &&
                       (way == BY_DIRECT_KEYS || (way == BY_ARROWS && rules->stock_is_playable));
    if (way >= BY_CLICKS) {
        /* Where the cards lie depends on the messages below them, which come last in a frame. */
        terminal_settle(driver->terminal);
        part_from_last_click(&planner, move);
    }
    if (!move_is_draw(move))
        (way >= BY_CLICKS ? move_by_mouse : move_by_keys)(&planner, move);
    else if (way >= BY_CLICKS)
        draw_by_mouse(&planner, stock);
    else if (by_draw_key)
        add_key(&planner, "d", false);
    else
        choose(&planner, (Pick){stock, !rules->stock_is_playable}, NULL, NO_PILE);

    const char *refusal = game_play(&driver->game, move, false);
    if (refusal)
        harness_fail("move %d of the script: %s", driver->next, refusal);
    int waste = rules_find_pile(rules, PILE_WASTE, 0);
    if (by_draw_key && waste != NO_PILE && rules_liftable(rules, game_board(&driver->game), waste))
        driver->cursor = (Pick){waste, 1};
    driver->cursor =
        cursor_settle(planner.variant, &(View){*game_board(&driver->game)}, driver->cursor);
    return planner.steps;
}
