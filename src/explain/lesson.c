#include "explain/lesson.h"

#include "engine/play.h"
#include "play/player.h"

/* A move by its cards, which stays the same move when they lie in other piles. */
typedef struct {
    Card card, target; /* no target in an empty pile, a foundation or the discards */
    PileKind from, to;
    int twin; /* in a deck with equal cards, the pile that tells this one apart; else 0 */
} CardMove;

static CardMove by_cards(const Variant *variant, const Board *board, Move move) {
    const Rules *rules = variant->rules;
    if (move_is_draw(move))
        return (CardMove){.card = NO_CARD};
    Card target = rules_pile_traits(rules, move.to)->finished ? NO_CARD : board_top(board, move.to);
    return (CardMove){board_lead(board, move.from, move.count), target,
                      rules_pile_kind(rules, move.from), rules_pile_kind(rules, move.to),
                      variant_has_twins(variant) ? move.from : 0};
}

static bool same_cards(CardMove a, CardMove b) {
    return (a.card == b.card && a.twin == b.twin && a.target == b.target && a.to == b.to) ||
           (a.card && a.target && a.card == b.target && a.target == b.card);
}

/* Makes the move, if it can be made. */
static bool repeat(const Variant *variant, Board *board, CardMove wanted) {
    Move moves[MAX_LEGAL_MOVES];
    for (int i = 0, count = play_list(variant, board, moves); i < count; i++) {
        if (same_cards(by_cards(variant, board, moves[i]), wanted)) {
            play_apply(variant, board, moves[i]);
            return true;
        }
    }
    return false;
}

/* How many cards lie on a face-up card of the pile, or -1 if it is not there. */
static int depth_in(const Board *board, int pile, Card card) {
    for (int depth = 0; card != NO_CARD && depth < board_face_up(board, pile); depth++)
        if (board_lead(board, pile, depth + 1) == card)
            return depth;
    return -1;
}

static bool has_place(const Variant *variant, const Board *board, Card card) {
    Move moves[MAX_LEGAL_MOVES];
    for (int i = 0, count = play_list(variant, board, moves); i < count; i++)
        if (by_cards(variant, board, moves[i]).card == card)
            return true;
    return false;
}

/* Whether the card, with all that lies on it, could be lifted if there were room. */
static bool is_free(const Rules *rules, const Board *board, Card card) {
    for (int pile = 0; pile < rules->pile_count; pile++) {
        int depth = depth_in(board, pile, card);
        if (depth >= 0 && depth < rules_liftable(rules, board, pile))
            return true;
    }
    return false;
}

/* The mistake and its effects, against the first move of the better line that fails after it. */
typedef struct {
    const Variant *variant;
    const Board *before; /* the mistake */
    Move mistake;
    Board planned, actual; /* where that move was to be made, and where it fails */
    Move blocked;
} Clash;

static Harm harm_of_draw(const Clash *clash, CardMove wanted) {
    const Board *actual = &clash->actual, *before = clash->before;
    int from = clash->blocked.from, to = clash->blocked.to;
    if (depth_in(before, from, wanted.card) >= 0 &&
        !is_free(clash->variant->rules, actual, wanted.card) &&
        depth_in(actual, from, wanted.card) > depth_in(&clash->planned, from, wanted.card))
        return HARM_BURIES;
    if (depth_in(before, to, wanted.target) == 0 && depth_in(actual, to, wanted.target) > 0)
        return HARM_COVERS;
    return HARM_UNKNOWN;
}

static Harm harm_of_cards(const Clash *clash, CardMove wanted) {
    const Rules *rules = clash->variant->rules;
    const Board *actual = &clash->actual;
    CardMove made = by_cards(clash->variant, clash->before, clash->mistake);
    int pile = clash->mistake.to, depth = depth_in(actual, pile, made.card);
    bool stays = made.to == PILE_COLUMN || made.to == PILE_CELL;
    bool pairs = rules->moves_name_cards && depth < 0 && made.target != NO_CARD;

    if (wanted.target && depth >= 0 && wanted.target == made.target &&
        depth_in(actual, pile, wanted.target) > depth)
        return HARM_COVERS;
    if (made.to != PILE_COLUMN && wanted.target &&
        (wanted.target == made.card || (pairs && wanted.target == made.target)))
        return HARM_TAKES_AWAY;
    if (made.to == PILE_COLUMN && depth >= 0 && depth_in(actual, pile, wanted.card) > depth)
        return HARM_BURIES;
    if (made.from == PILE_WASTE && wanted.from == PILE_WASTE && clash->variant->draw > 1 &&
        wanted.card != made.card && board_top(actual, clash->blocked.from) != wanted.card)
        return HARM_SHIFTS_STOCK;

    /* A run that is free and has its target lacks only the room to move card by card. */
    bool lacks_room = is_free(rules, actual, wanted.card) &&
                      (wanted.card != made.card || wanted.twin != made.twin) &&
                      (wanted.target ? clash->blocked.count > 1 &&
                                           board_top(actual, clash->blocked.to) == wanted.target
                                     : wanted.to == made.to || clash->blocked.count > 1);
    if (stays && made.target == NO_CARD && depth >= 0 && lacks_room &&
        board_empty_piles(rules, actual, made.to) <
            board_empty_piles(rules, &clash->planned, made.to))
        return made.to == PILE_CELL ? HARM_FILLS_CELL : HARM_FILLS_COLUMN;
    return HARM_UNKNOWN;
}

static Lesson lesson_of(const Clash *clash, int step) {
    const Rules *rules = clash->variant->rules;
    CardMove wanted = by_cards(clash->variant, &clash->planned, clash->blocked),
             made = by_cards(clash->variant, clash->before, clash->mistake);
    /* Either card of a pair may be the one that was used up. */
    if (rules_find_pile(rules, PILE_DISCARD, 0) != NO_PILE && wanted.target &&
        (wanted.card == made.card || wanted.card == made.target))
        wanted = (CardMove){wanted.target, wanted.card, wanted.to, wanted.from, 0};
    Harm harm = move_is_draw(clash->blocked)   ? HARM_UNKNOWN
                : move_is_draw(clash->mistake) ? harm_of_draw(clash, wanted)
                                               : harm_of_cards(clash, wanted);
    if (harm == HARM_UNKNOWN)
        return (Lesson){.harm = HARM_UNKNOWN};
    bool only_place = is_free(rules, &clash->actual, wanted.card) &&
                      !has_place(clash->variant, &clash->actual, wanted.card);
    return (Lesson){harm, wanted.card, wanted.target, only_place, step};
}

Lesson lesson_find(const Variant *variant, const View *before, Move mistake, const Line *better) {
    Clash clash = {variant,
                   &before->board,
                   mistake,
                   before->board,
                   board_after(variant, &before->board, mistake),
                   mistake};
    CardMove made = by_cards(variant, &before->board, mistake);
    bool made_early = false; /* the line has the mistake too, only later */
    for (int step = 0; step < better->count; step++) {
        clash.blocked = better->moves[step];
        CardMove wanted = by_cards(variant, &clash.planned, clash.blocked);
        if (!made_early && same_cards(wanted, made))
            made_early = true;
        else if (!repeat(variant, &clash.actual, wanted))
            return lesson_of(&clash, step);
        play_apply(variant, &clash.planned, clash.blocked);
    }
    bool hasty = !view_is_whole(variant, before) && !made_early && made.card &&
                 made.to == PILE_COLUMN && made.target == NO_CARD;
    return (Lesson){.harm = hasty ? HARM_COMMITS_COLUMN : HARM_UNKNOWN};
}
