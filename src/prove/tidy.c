#include "prove/tidy.h"

#include "engine/autoplay.h"
#include "engine/play.h"

#include <string.h>

/* Cards that rest for longer than this are not seen to be shuffled. */
enum { MAX_DETOUR = 64 };

/* A stretch of a line whose first and last moves carry the same lead card. */
typedef struct {
    const Move *moves;
    int count;
} Detour;

/* A count of 0 if the cards of the first move do not move again as they are. */
static Detour find_detour(const Move *moves, int count) {
    int pile = moves[0].to, height = moves[0].count;
    for (int i = 1; i < count && i < MAX_DETOUR && height > 0 && !move_is_draw(moves[i]); i++) {
        height += moves[i].count * ((moves[i].to == pile) - (moves[i].from == pile));
        if (height == 0)
            return (Detour){moves, i + 1};
    }
    return (Detour){moves, 0};
}

static uint8_t swapped(uint8_t pile, uint8_t a, uint8_t b) {
    return pile == a ? b : pile == b ? a : pile;
}

/* Rewrites a detour so that its cards move once, either `early` or late, and plays that on `board`.
 * The moves in between follow the cards to where they now wait. Returns the new length, or -1 at a
 * move that is not legal. */
static int shortcut(const Variant *variant, Board *board, Detour detour, bool early, Move *out) {
    Move first = detour.moves[0], last = detour.moves[detour.count - 1];
    uint8_t waiting_place = early ? last.to : first.from;
    int count = 0;
    for (int i = 0; i < detour.count; i++) {
        Move move = detour.moves[i];
        if (i > 0 && i < detour.count - 1)
            move = move_make(swapped(move.from, first.to, waiting_place),
                             swapped(move.to, first.to, waiting_place), move.count);
        else if (first.from != last.to && early == (i == 0))
            move = move_make(first.from, last.to, move.count);
        else
            continue;
        if (!play_is_legal(variant, board, move))
            return -1;
        play_apply(variant, board, out[count++] = move);
    }
    return count;
}

static bool agrees_with_autoplay(const Variant *variant, Board board, const Move *moves,
                                 int count) {
    for (int i = 0; variant->rules->autoplay && i < count; i++) {
        Move safe;
        if (autoplay_safe_move(variant, &board, 0, &safe) && !move_equal(safe, moves[i]))
            return false;
        play_apply(variant, &board, moves[i]);
    }
    return true;
}

/* `board` is the position before move `at`. */
static bool shorten_at(const Variant *variant, const Board *board, MoveList *line, int at) {
    Move *rest = line->items + at;
    if (rules_pile_kind(variant->rules, rest->to) == PILE_FOUNDATION)
        return false;
    Detour detour = find_detour(rest, line->count - at);
    for (int early = 0; detour.count > 0 && early <= 1; early++) {
        Move moves[MAX_DETOUR];
        Board by_shortcut = *board, by_detour = *board;
        int count = shortcut(variant, &by_shortcut, detour, early, moves);
        if (count < 0)
            continue;
        play_apply_all(variant, &by_detour, rest, detour.count);
        if (board_same_cards(&by_shortcut, &by_detour) &&
            agrees_with_autoplay(variant, *board, moves, count)) {
            memcpy(rest, moves, (size_t)count * sizeof *rest);
            memmove(rest + count, rest + detour.count,
                    (size_t)(line->count - at - detour.count) * sizeof *rest);
            line->count -= detour.count - count;
            return true;
        }
    }
    return false;
}

void tidy_line(const Variant *variant, const Board *board, MoveList *line) {
    int before;
    do {
        before = line->count;
        Board position = *board;
        for (int at = 0; at < line->count;)
            if (!shorten_at(variant, &position, line, at))
                play_apply(variant, &position, line->items[at++]);
    } while (line->count < before);
}
