#include "engine/standard_notation.h"

#include "base/language.h"
#include "engine/autoplay.h"
#include "engine/play.h"

static const char *const COUNTS[] = {"1", "2", "3", "4", "5", "6", "7",
                                     "8", "9", "a", "b", "c", "d"};

enum { MOST_COLUMNS = 9, MOST_CELLS = 'h' - 'a' };

bool standard_is_possible(const Rules *rules) {
    int cells = rules_count_piles(rules, PILE_CELL);
    return cells > 0 && cells <= MOST_CELLS &&
           rules_count_piles(rules, PILE_COLUMN) <= MOST_COLUMNS;
}

/* Takes a pile's character off the text. */
static bool take_pile(Span *text, Pile *pile) {
    for (int i = 0; i < MOST_COLUMNS; i++) {
        bool column = span_take_prefix(text, (char[]){(char)('1' + i), '\0'});
        char letter = (char)('a' + i);
        if (column || (letter <= 'h' && span_take_prefix(text, (char[]){letter, '\0'}))) {
            *pile = (Pile){.kind = column          ? PILE_COLUMN
                                   : letter == 'h' ? PILE_FOUNDATION
                                                   : PILE_CELL,
                           .number = !column && letter == 'h' ? 0 : i};
            return true;
        }
    }
    return false;
}

/* Leaves what follows the "v" in `count`, or no start if there is none. */
static bool split(Span word, Pile ends[2], Span *count) {
    if (!take_pile(&word, &ends[0]) || !take_pile(&word, &ends[1]))
        return false;
    *count = (Span){0};
    if (word.length == 0)
        return true;
    *count = word;
    return span_take_prefix(count, "v");
}

bool standard_is_move(Span word) {
    Pile ends[2];
    Span count;
    return split(word, ends, &count);
}

bool standard_parse(const Variant *variant, const Board *board, Span word, Notation notation,
                    Move *move, Error *error) {
    Pile ends[2];
    Span digits;
    if (!split(word, ends, &digits))
        return error_set(error, _("not in standard notation, such as 3a, a5, 58, 5h or 25v8"));
    int piles[2];
    for (int i = 0; i < 2; i++) {
        piles[i] = rules_find_pile(variant->rules, ends[i].kind, ends[i].number);
        if (piles[i] == NO_PILE || !variant_has_pile(variant, piles[i]))
            return error_set(error,
                             ends[i].kind == PILE_CELL ? _("there is no cell '%c'")
                                                       : _("there is no column '%c'"),
                             word.start[i]);
    }
    if (ends[0].kind == PILE_FOUNDATION)
        return error_set(error, _("nothing leaves the foundations"));
    bool takes_run = ends[1].kind == PILE_COLUMN &&
                     (board_count(board, piles[1]) > 0 || notation == NOTATION_RUNS);
    int count = digits.start ? span_among(digits, COUNTS, KING) + 1 : 1;
    if (count == 0)
        return error_set(error, _("the count after v is in hexadecimal, from 1 to d"));
    const char *refusal = NULL;
    *move = move_make(piles[0], piles[1], count);
    if (ends[1].kind == PILE_FOUNDATION ? count == 1 : takes_run && !digits.start)
        refusal = play_fit(variant, board, piles[0], piles[1], MAX_CARDS, move);
    else
        refusal = play_check(variant, board, *move);
    return !refusal || error_set(error, "%s", refusal);
}

static char pile_character(const Pile *pile) {
    return (char)(pile->kind == PILE_FOUNDATION
                      ? 'h'
                      : (pile->kind == PILE_CELL ? 'a' : '1') + pile->number);
}

MoveText standard_format_piles(const Rules *rules, Move move) {
    return (MoveText){
        {pile_character(&rules->piles[move.from]), pile_character(&rules->piles[move.to])}};
}

/* A count is written only where the move would be read as another without it. */
static void add_move(const Variant *variant, Board *board, Move move, Notation notation,
                     size_t start, Text *out) {
    MoveText piles = standard_format_piles(variant->rules, move);
    text_addf(out, "%s%s", out->length > start ? " " : "", piles.text);
    Move read = move;
    if (standard_parse(variant, board, span_of(piles.text), notation, &read, &(Error){""}) &&
        read.count != move.count)
        text_addf(out, "v%s", COUNTS[move.count - 1]);
    play_apply(variant, board, move);
}

void standard_format_line(const Variant *variant, const Board *board, const MoveList *line,
                          Notation notation, Text *out) {
    Board position = *board;
    size_t start = out->length;
    for (int i = 0; i < line->count; i++)
        add_move(variant, &position, line->items[i], notation, start, out);
    for (Move move; autoplay_finish_move(variant, &position, &move);)
        add_move(variant, &position, move, notation, start, out);
}
