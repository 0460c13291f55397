/* How a move is made with keys, and with the mouse. */
#include "harness/player.h"

#include "base/memory.h"
#include "engine/play.h"
#include "harness/harness.h"
#include "ui/input/action.h"

#include <stdio.h>

typedef struct {
    Player *player;
    const Rules *rules;
    const Board *board;
    Way way;
    Steps steps;
} Planner;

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

static Pick after_key(const Planner *planner, Pick from, int key, bool holding) {
    int step = key % 2 ? 1 : -1;
    if (key < 2)
        return cursor_sideways(planner->rules, &(View){*planner->board}, from, step);
    if (key < 4)
        return cursor_vertical(planner->rules, &(View){*planner->board}, from, step, !holding);
    return cursor_cycle(planner->rules, &(View){*planner->board}, from, 1);
}

/* Finds the fewest keys by a breadth-first search. A goal of depth 0 is any card of its pile. */
static void travel(Planner *planner, Pick goal, bool holding) {
    struct {
        Pick pick;
        int parent, key;
    } found[MAX_PLACES] = {{planner->player->cursor, 0, 0}};
    bool seen[MAX_PILES][MAX_CARDS] = {0};
    int at = 0, count = 1;
    while (found[at].pick.pile != goal.pile || (goal.depth && found[at].pick.depth != goal.depth)) {
        for (int key = 0; key < COUNT_OF(TRAVEL_KEYS); key++) {
            Pick next = after_key(planner, found[at].pick, key, holding);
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
    planner->player->cursor = found[at].pick;
    int keys[MAX_PLACES], length = 0;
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
            cursor_visits(planner->rules, &(View){*planner->board}, other))
            return NULL;
    return planner->way == BY_DIRECT_KEYS && action != ACTION_NONE ? ACTIONS[action].keys : NULL;
}

static void choose(Planner *planner, Pick pick, const char *key, bool holding) {
    if (key)
        planner->player->cursor = pick;
    else
        travel(planner, pick, holding);
    add_key(planner, key ? key : ENTER, false);
}

/* A Pyramid King or a TriPeaks card needs no target. */
static bool goes_at_once(const Planner *planner, Move move) {
    return planner->rules->moves_name_cards && move.to == play_home_pile(planner->rules);
}

static bool goes_up(const Planner *planner, Move move) {
    return rules_pile_kind(planner->rules, move.to) == PILE_FOUNDATION;
}

static void move_by_keys(Planner *planner, Move move) {
    Pick source = {move.from, move.count};
    if (goes_up(planner, move) && planner->way == BY_ARROWS) {
        travel(planner, source, false);
        add_key(planner, "f", false);
        return;
    }
    /* A direct key picks up the longest run. */
    Move longest;
    bool fits = !play_fit(planner->player->script->variant, planner->board, move.from, move.to,
                          planner->rules->liftable(planner->board, move.from), &longest) &&
                move_equal(longest, move);
    choose(planner, source, fits ? direct_key(planner, move.from) : NULL, false);
    if (goes_up(planner, move) && planner->way == BY_DIRECT_KEYS)
        add_key(planner, "f", false);
    else if (!goes_at_once(planner, move))
        choose(planner, (Pick){move.to, 0}, direct_key(planner, move.to), true);
}

/* Scrolls a folded column until the card shows, and gives a cell on it. */
static Rect point_at(Planner *planner, Pick pick) {
    Pick *cursor = &planner->player->cursor;
    Rect rect;
    while ((rect = player_locate(planner->player, pick)).width == 0) {
        Layout layout;
        player_layout(planner->player, &layout);
        add(planner, mouse_wheel_up(layout.bases[pick.pile].x, layout.bases[pick.pile].y), true);
        *cursor = (Pick){pick.pile, cursor->pile == pick.pile ? cursor->depth + 1 : 1};
    }
    rect.x += rect.width / 2;
    return rect;
}

static void move_by_mouse(Planner *planner, Move move) {
    Rect from = point_at(planner, (Pick){move.from, move.count});
    planner->player->cursor = (Pick){move.from, move.count};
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
    player_layout(planner->player, &layout);
    Rect to = layout_cards(&layout, move.to, 1);
    to.x += to.width / 2;
    if (drags) {
        add(planner, mouse_drag((from.x + to.x) / 2, (from.y + to.y) / 2), false);
        add(planner, mouse_drag(to.x, to.y), false);
    }
    add(planner, (drags ? mouse_release : mouse_click)(to.x, to.y), false);
    planner->player->cursor = (Pick){move.to, 1};
}

static void draw_by_mouse(Planner *planner, int stock) {
    Layout layout;
    player_layout(planner->player, &layout);
    Rect rect = layout.bases[stock];
    for (int i = 0; i < layout.count; i++)
        if (layout.places[i].kind == PLACE_DRAW_BUTTON)
            rect = layout.places[i].rect;
    add(planner, mouse_click(rect.x + rect.width / 2, rect.y), false);
    if (!planner->rules->stock_is_playable)
        planner->player->cursor = (Pick){stock, 1};
}

Steps player_plan(Player *player, Way way) {
    const Rules *rules = player->script->variant->rules;
    Planner planner = {
        .player = player, .rules = rules, .board = game_board(&player->game), .way = way};
    Move move = player->script->moves[player->next++];
    int stock = rules_find_pile(rules, PILE_STOCK, 0);
    if (!move_is_draw(move))
        (way >= BY_CLICKS ? move_by_mouse : move_by_keys)(&planner, move);
    else if (way >= BY_CLICKS)
        draw_by_mouse(&planner, stock);
    else if (way == BY_DIRECT_KEYS || rules->stock_is_playable)
        add_key(&planner, "d", false);
    else
        choose(&planner, (Pick){stock, 0}, NULL, false);

    const char *refusal = game_play(&player->game, move, false);
    if (refusal)
        harness_fail("move %d of the script: %s", player->next, refusal);
    player->cursor = cursor_settle(rules, &(View){*game_board(&player->game)}, player->cursor);
    return planner.steps;
}
