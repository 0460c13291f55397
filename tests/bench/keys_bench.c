/* The keys that a move takes, by the shortest route with arrows, Tab, Enter and M. The routes are
 * found by pressing the keys in the real Ui. */
#include "base/memory.h"
#include "bench/bench.h"
#include "harness/script.h"
#include "support/rig.h"

static const int KEYS[] = {'m',      PRESS_ENTER, PRESS_LEFT, PRESS_RIGHT,
                           PRESS_UP, PRESS_DOWN,  PRESS_TAB,  PRESS_SHIFT_TAB};

enum { MAX_STOPS = 4096, NO_ROUTE = 1000 };

/* Where some keys lead. */
typedef struct {
    Pick cursor, held;
    int keys;
} Stop;

typedef struct {
    Stop items[MAX_STOPS];
    int count;
} Stops;

static void press(Rig *rig, int key) {
    rig->now += 1000; /* no press is a quick second one */
    ui_input(&rig->ui, &(Event){.kind = EVENT_KEY, .key = key}, rig->now);
}

static void add_if_new(Stops *stops, Stop stop) {
    for (const Stop *old = stops->items; old < stops->items + stops->count; old++)
        if (old->cursor.pile == stop.cursor.pile && old->cursor.depth == stop.cursor.depth &&
            old->held.pile == stop.held.pile && old->held.depth == stop.held.depth)
            return;
    if (stops->count < MAX_STOPS)
        stops->items[stops->count++] = stop;
}

/* After a key that has played: presses M for as long as that may yet give the wanted move. Returns
 * the further keys, or NO_ROUTE. */
static int keys_to_correct(Rig *rig, int key, int played, Move wanted) {
    const Record *record = &rig->session.game.record;
    for (int keys = 0; keys < MAX_PILES; keys++, press(rig, 'm')) {
        if (move_equal(record->moves.items[played], wanted))
            return keys;
        if (key != 'm' || hand_movable(&rig->ui.table.hand).pile == NO_PILE)
            break;
    }
    return NO_ROUTE;
}

/* Searches breadth first from the cursor, and gives where the best route leaves it. */
static Stop shortest_route(Rig *rig, Move wanted) {
    Game *game = &rig->session.game;
    int played = game->record.played;
    Stops stops = {{{rig->ui.table.hand.cursor, NO_PICK, 0}}, 1};
    Stop best = {.keys = NO_ROUTE};
    for (int at = 0; at < stops.count && stops.items[at].keys + 1 < best.keys; at++) {
        for (int i = 0; i < COUNT_OF(KEYS); i++) {
            Stop from = stops.items[at];
            rig->ui.table.hand.cursor = from.cursor;
            rig->ui.table.hand.held = from.held;
            hand_settle(&rig->ui.table.hand);
            press(rig, KEYS[i]);
            if (game->record.played == played) {
                add_if_new(&stops, (Stop){rig->ui.table.hand.cursor, rig->ui.table.hand.held,
                                          from.keys + 1});
                continue;
            }
            int keys = from.keys + 1 + keys_to_correct(rig, KEYS[i], played, wanted);
            if (keys < best.keys)
                best = (Stop){rig->ui.table.hand.cursor, NO_PICK, keys};
            /* No key undoes a win. */
            game->record.played = played;
            rig->session.revision++;
            stack_clear(&rig->ui.context);
            ui_update(&rig->ui, rig->now);
        }
    }
    return best;
}

BENCH(keys) {
    static const char *const NAMES[] = {"a move to a column", "a move to a foundation", "a draw"};
    double keys[COUNT_OF(NAMES)] = {0}, moves[COUNT_OF(NAMES)] = {0};
    int games = bench_deals(RECORDED_WINS);
    bool all_reached = true;
    for (int row = 0; row < games; row++) {
        Script script = script_recorded(row);
        Rig *rig = rig_open(script.variant, 1, 80, 24);
        Board board = script_board(&script, 0);
        rig_set_board(rig, &board);
        for (int i = 0; i < script.count && all_reached; i++) {
            Move move = script.moves[i];
            Stop end = shortest_route(rig, move);
            int kind = move_is_draw(move)
                           ? 2
                           : rules_pile_kind(script.variant->rules, move.to) != PILE_COLUMN;
            keys[kind] += end.keys;
            moves[kind]++;
            all_reached = end.keys < NO_ROUTE && !session_play(&rig->session, move);
            ui_update(&rig->ui, rig->now);
            rig->ui.table.hand.cursor = end.cursor;
        }
        rig_close(rig);
    }
    bench_report("won Klondike games", games, "games");
    bench_report(NAMES[0], keys[0] / moves[0], "keys");
    for (int kind = 1; kind < COUNT_OF(NAMES); kind++)
        bench_report(NAMES[kind], keys[kind] / moves[kind], "keys");
    return all_reached;
}
