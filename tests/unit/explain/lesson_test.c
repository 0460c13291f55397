#include "explain/lesson.h"

#include "base/memory.h"
#include "engine/notation.h"
#include "engine/play.h"
#include "support/boards.h"
#include "support/test.h"

enum { POSITIONS_PER_GAME = 60, LINE_LENGTH = 8 };

typedef struct {
    const Variant *variant;
    Board before, after;
    Move mistake;
    Line line;
} Case;

/* Where a face-up card lies in a pile, from the bottom; -1 if it does not. Of twins, the upper. */
static int height_in(const Board *board, int pile, Card card) {
    for (int i = board_count(board, pile) - 1; i >= board->face_down[pile]; i--)
        if (board_cards(board, pile)[i] == card)
            return i;
    return -1;
}

static bool lies_under_the_move(const Case *test, Card card) {
    for (int pile = 0; pile < test->variant->rules->pile_count; pile++)
        if (height_in(&test->before, pile, card) >= 0 &&
            board_count(&test->after, pile) != board_count(&test->before, pile) &&
            (move_is_draw(test->mistake) || pile == test->mistake.to))
            return true;
    return false;
}

/* Whether the step of the better line that the lesson names moves its card, and onto its place. */
static bool line_needs(const Case *test, const Lesson *lesson) {
    Board board = test->before;
    for (int i = 0; i < lesson->step; i++)
        play_apply(test->variant, &board, test->line.moves[i]);
    Move move = test->line.moves[lesson->step];
    Card lead = board_lead(&board, move.from, move.count), target = board_top(&board, move.to);
    return (lead == lesson->needy && (!lesson->place || target == lesson->place)) ||
           (lead == lesson->place && target == lesson->needy);
}

static bool is_true(const Case *test, const Lesson *lesson) {
    const Rules *rules = test->variant->rules;
    Move move = test->mistake;
    Card moved = move_is_draw(move) ? NO_CARD : board_lead(&test->before, move.from, move.count);
    Card target = board_top(&test->before, move.to);
    PileKind to = rules_pile_kind(rules, move.to);
    switch (lesson->harm) {
    case HARM_BURIES:
        return line_needs(test, lesson) && lies_under_the_move(test, lesson->needy);
    case HARM_COVERS:
        return line_needs(test, lesson) && lies_under_the_move(test, lesson->place) &&
               (!moved || target == lesson->place);
    case HARM_TAKES_AWAY:
        return line_needs(test, lesson) && to != PILE_COLUMN &&
               (moved == lesson->place || target == lesson->place);
    case HARM_FILLS_COLUMN:
        return line_needs(test, lesson) && to == PILE_COLUMN &&
               board_count(&test->before, move.to) == 0;
    case HARM_FILLS_CELL:
        return line_needs(test, lesson) && to == PILE_CELL;
    case HARM_SHIFTS_STOCK:
        return line_needs(test, lesson) && rules_pile_kind(rules, move.from) == PILE_WASTE;
    case HARM_COMMITS_COLUMN:
        return to == PILE_COLUMN && board_count(&test->before, move.to) == 0;
    default:
        return true;
    }
}

static bool random_move(const Variant *variant, const Board *board, Rng *rng, Move *move) {
    Move moves[MAX_LEGAL_MOVES];
    int count = play_list(variant, board, moves);
    if (count > 0)
        *move = moves[rng_below(rng, count)];
    return count > 0;
}

/* Any line will do for a better one: the lesson says how the two get in each other's way. */
static Line random_line(const Variant *variant, Board board, Rng *rng) {
    Line line = {0};
    for (int unseen = view_count_unseen(variant, &board);
         line.count < LINE_LENGTH && view_count_unseen(variant, &board) == unseen &&
         random_move(variant, &board, rng, &line.moves[line.count]);)
        play_apply(variant, &board, line.moves[line.count++]);
    return line;
}

TEST_EACH(every_lesson_is_true_of_the_move_and_the_line, STANDARD_VARIANT_COUNT) {
    const Variant *variant = &VARIANTS[_i];
    Rng rng = {(uint64_t)_i};
    int taught = 0;
    for (int round = 0; round < POSITIONS_PER_GAME; round++) {
        Case test = {variant, .before = board_numbered(variant, (uint32_t)round + 1)};
        board_play_random(variant, &test.before, &rng, round);
        for (int attempt = 0;
             attempt < 8 && random_move(variant, &test.before, &rng, &test.mistake); attempt++) {
            test.after = test.before;
            play_apply(variant, &test.after, test.mistake);
            test.line = random_line(variant, test.before, &rng);
            View view = view_of_memory(variant, &test.before);
            Lesson lesson = lesson_find(variant, &view, test.mistake, &test.line);
            ck_assert_msg(is_true(&test, &lesson), "%s, round %d: harm %d to %s", variant->id,
                          round, lesson.harm, card_label(lesson.needy));
            taught += lesson.harm != HARM_UNKNOWN;
        }
    }
    ck_assert_msg(taught > 0, "%s", variant->id);
}

static const struct {
    const char *id, *piles, *mistake, *line;
    Harm harm;
    bool only_place;
    const char *needy, *place;
} CASES[] = {
    {"klondike-draw1", "/ TS ///// JD / 5H | TC", "w-1", "2-1", HARM_COVERS, true, "TC", "JD"},
    {"klondike-draw1", "/ TS ///// JD / 5H | TC / JH", "w-1", "2-1", HARM_COVERS, false, "TC",
     "JD"},
    {"klondike-draw1", "/ 2C / AC //// 3H / 5H | AD", "w-f", "2-f", HARM_UNKNOWN, false, NULL,
     NULL},
    {"klondike-draw1", "/ KS ////// 5H | KD / 9C / 9D / 9H / 9S / 2C", "w-1", "2-1",
     HARM_FILLS_COLUMN, true, "KD", NULL},
    {"klondike-draw1", "4C | / KS /////", "w-1", "d", HARM_COMMITS_COLUMN, false, NULL, NULL},
    {"freecell", "//////// 9D 5C / 9H 4H", "1-c1", "2-1", HARM_TAKES_AWAY, false, "4H", "5C"},
};

static Move move_named(const Variant *variant, const Board *board, const char *text) {
    Move move;
    Error error;
    ck_assert_msg(notation_parse(variant, board, span_of(text), &move, &error), "%s",
                  error.message);
    return move;
}

TEST_EACH(a_lesson_names_the_cards, COUNT_OF(CASES)) {
    const Variant *variant = variant_named(CASES[_i].id);

    Board board = board_from_piles(CASES[_i].piles);
    View view = view_of_memory(variant, &board);
    Move mistake = move_named(variant, &board, CASES[_i].mistake);
    Line line = {{move_named(variant, &board, CASES[_i].line)}, 1};
    Lesson lesson = lesson_find(variant, &view, mistake, &line);
    ck_assert_int_eq(lesson.harm, CASES[_i].harm);
    ck_assert_int_eq(lesson.only_place, CASES[_i].only_place);
    ck_assert_int_eq(lesson.needy, CASES[_i].needy ? card_named(CASES[_i].needy) : NO_CARD);
    ck_assert_int_eq(lesson.place, CASES[_i].place ? card_named(CASES[_i].place) : NO_CARD);
}
