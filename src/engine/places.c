#include "engine/places.h"

#include "engine/play.h"

#include <string.h>

/* A move's rank is these figures, compared in turn. Lower is better. */
enum { BY_WORTH, BY_PART, BY_KIND, BY_SUIT, BY_COVERING, CRITERIA };

typedef enum { KIND_HOME, KIND_ON_TABLEAU, KIND_ON_OTHER, KIND_EMPTY_COLUMN, KIND_CELL } Kind;

typedef struct {
    uint8_t by[CRITERIA];
} Rank;

static Kind kind_of(const Rules *rules, const Board *board, int to) {
    bool tableau = rules_pile_traits(rules, to)->tableau;
    if (rules_pile_kind(rules, to) == play_home_kind(rules))
        return KIND_HOME;
    if (board_count(board, to) > 0)
        return tableau ? KIND_ON_TABLEAU : KIND_ON_OTHER;
    return tableau ? KIND_EMPTY_COLUMN : KIND_CELL;
}

/* The cards leave one that they are built on, for no better. */
static bool breaks_run(const Rules *rules, const Board *board, Move move) {
    if (move.count >= rules_liftable(rules, board, move.from) ||
        kind_of(rules, board, move.to) == KIND_HOME)
        return false;
    return rules_builds(rules, board, board_lead(board, move.from, move.count),
                        board_lead(board, move.from, move.count + 1));
}

/* Join the longest run of the card's own suit; failing that, bury the shortest of another. */
static int suit_rank(const Board *board, Move move) {
    int run = build_run_length(BUILD_IN_SUIT, board, move.to, 1);
    Card card = board_lead(board, move.from, move.count);
    return build_allows(BUILD_IN_SUIT, board, card, board_top(board, move.to)) ? KING - run
                                                                               : KING + run;
}

static bool covers_card_that_can_go_home(const Variant *variant, const Board *board, Move move) {
    Move home;
    return !play_fit(variant, board, move.to, play_home_pile(variant->rules), 1, &home);
}

static bool is_worthwhile(const Variant *variant, const Board *board, Move move) {
    const Rules *rules = variant->rules;
    PileKind kind = rules_pile_kind(rules, move.to);
    if (board_count(board, move.to) > 0 || !PILE_TRAITS[kind].alike)
        return true;
    for (int pile = 0; pile < move.to; pile++)
        if (rules_pile_kind(rules, pile) == kind && board_count(board, pile) == 0)
            return false;
    return rules_pile_kind(rules, move.from) != kind || move.count < board_count(board, move.from);
}

static Rank rank_of(const Variant *variant, const Board *board, Move move, int chosen) {
    Kind kind = kind_of(variant->rules, board, move.to);
    bool breaks = breaks_run(variant->rules, board, move);
    Rank rank = {{[BY_WORTH] = !is_worthwhile(variant, board, move), [BY_KIND] = (uint8_t)kind}};
    if (move.count == chosen)
        rank.by[BY_PART] = breaks ? 2 : 0;
    else
        rank.by[BY_PART] = breaks || kind >= KIND_EMPTY_COLUMN ? 3 : 1;
    if (kind == KIND_ON_TABLEAU) {
        rank.by[BY_SUIT] = (uint8_t)suit_rank(board, move);
        rank.by[BY_COVERING] = covers_card_that_can_go_home(variant, board, move);
    }
    return rank;
}

Places places_for(const Variant *variant, const View *view, int from, int chosen, bool exactly) {
    Places places = {.count = 0};
    Rank ranks[MAX_PILES];
    for (int to = 0; to < variant->rules->pile_count; to++) {
        Move move;
        if (play_fit(variant, &view->board, from, to, chosen, &move) || move.to != to ||
            (exactly && move.count != chosen))
            continue;
        Rank rank = rank_of(variant, &view->board, move, chosen);
        int at = places.count++;
        for (; at > 0 && memcmp(&rank, &ranks[at - 1], sizeof rank) < 0; at--) {
            ranks[at] = ranks[at - 1];
            places.moves[at] = places.moves[at - 1];
        }
        ranks[at] = rank;
        places.moves[at] = move;
        places.worthwhile += rank.by[BY_WORTH] == 0;
    }
    return places;
}
