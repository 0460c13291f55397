#include "engine/position_text.h"

#include "base/language.h"
#include "base/memory.h"
#include "engine/games/builder.h"

#include <string.h>

typedef struct {
    const Variant *variant;
    Board board;
    Text cards; /* every card named, to check against the deck */
    int card_count, cell_count, column_count, inner_blanks;
    bool colons, after_column, blanks_are_columns;
} Reader;

bool position_is_possible(const Rules *rules) {
    static const uint8_t NONE[MAX_COLUMNS];
    return rules->building && rules_count_piles(rules, PILE_STOCK) == 0 &&
           memcmp(rules->building->face_down, NONE, sizeof NONE) == 0;
}

const char *const DEAL_PART_LABELS[PART_COUNT] = {"", "Freecells", "Reserve", "Foundations",
                                                  "Talon"};

DealPart position_take_label(Span *line) {
    static const char *const SPELLINGS[PART_COUNT][4] = {
        [PART_CELLS] = {"freecell", "free cells", "cells", "fc"},
        [PART_STARTERS] = {"foundation", "founds", "waste"},
        [PART_STOCK] = {"stock"},
    };
    Span label, rest;
    if (!span_split(*line, ':', &label, &rest))
        return PART_TABLE;
    label = span_trim(label);
    for (int part = PART_TABLE + 1; part < PART_COUNT; part++) {
        if (span_is(label, DEAL_PART_LABELS[part]) ||
            span_among(label, SPELLINGS[part], COUNT_OF(SPELLINGS[part])) >= 0) {
            *line = rest;
            return (DealPart)part;
        }
    }
    return PART_TABLE;
}

bool position_has_labels(Span text) {
    bool used[PART_COUNT] = {false};
    LineReader lines = {text, 0};
    for (Span line; lines_next(&lines, &line);)
        used[position_take_label(&line)] |= true;
    return (used[PART_CELLS] || used[PART_STARTERS]) && !used[PART_STOCK] && !used[PART_RESERVE];
}

bool position_is_gap(Span word) {
    Suit suit;
    return span_is(word, "-") || span_is(word, "--") ||
           (suit_take(&word, &suit) && span_is(word, "-0"));
}

bool position_parse_foundation(Span word, Card *top) {
    if (card_parse(word, top))
        return true;
    Suit suit;
    if (!suit_take(&word, &suit) || !span_take_prefix(&word, "-"))
        return false;
    int64_t height = 0;
    span_to_number(word, ACE, KING, &height);
    for (int rank = ACE; rank <= KING; rank++) {
        *top = card_make(rank, suit);
        if (rank == height || span_is(word, (char[]){card_code(*top).text[0], '\0'}))
            return true;
    }
    return false;
}

/* A card with no room on the board is still counted, and so refused later. */
static void put(Reader *reader, PileKind kind, int number, Card card) {
    int pile = rules_find_pile(reader->variant->rules, kind, number);
    text_addf(&reader->cards, "%s ", card_code(card).text);
    if (reader->card_count++ < MAX_CARDS && pile != NO_PILE)
        board_add(&reader->board, pile, card);
}

static bool read_foundation(Reader *reader, Span word, Error *error) {
    Card top;
    if (!position_parse_foundation(word, &top))
        return error_set(error, _("'%s' is not a foundation, such as H-5 or H-0"),
                         excerpt_of(word).text);
    bool runs = rules_count_piles(reader->variant->rules, PILE_RUNS) > 0;
    if (runs && card_rank(top) != KING)
        return error_set(error, _("only whole suits leave in this game, as in H-K; not '%s'"),
                         excerpt_of(word).text);
    for (int rank = ACE; rank <= card_rank(top); rank++)
        put(reader, runs ? PILE_RUNS : PILE_FOUNDATION, runs ? 0 : (int)card_suit(top),
            card_make(rank, card_suit(top)));
    return true;
}

static bool read_word(Reader *reader, DealPart part, Span word, Error *error) {
    int cell = reader->cell_count;
    reader->cell_count += part == PART_CELLS;
    if (position_is_gap(word))
        return true;
    if (part == PART_STARTERS)
        return read_foundation(reader, word, error);
    Card card;
    if (!deal_parse_card(word, &card, error))
        return false;
    if (part == PART_TABLE)
        put(reader, PILE_COLUMN, reader->column_count, card);
    else if (part != PART_CELLS)
        return error_set(error, _("a position has no '%s:'"), DEAL_PART_LABELS[part]);
    else if (cell >= reader->variant->cells)
        return error_set(error, _("the %s is in cell %d, but this game has %d"), card_name(card),
                         cell + 1, reader->variant->cells);
    else
        put(reader, PILE_CELL, cell, card);
    return true;
}

static bool read_line(Reader *reader, Span line, int blanks_before, Error *error) {
    DealPart part = position_take_label(&line);
    reader->colons |= span_take_prefix(&line, ":");
    if (part == PART_TABLE && reader->after_column) {
        reader->inner_blanks += blanks_before;
        reader->column_count += reader->blanks_are_columns ? blanks_before : 0;
    }
    for (Span word; span_next_word(&line, &word);)
        if (!read_word(reader, part, word, error))
            return false;
    reader->after_column = part == PART_TABLE;
    reader->column_count += part == PART_TABLE;
    return true;
}

static bool read_lines(Reader *reader, Span text, Error *error) {
    LineReader lines = {text, 0};
    for (LineReader before = lines; lines_next(&lines, &text); before = lines) {
        bool comment = memchr(before.rest.start, '#', (size_t)(text.start - before.rest.start));
        if (!read_line(reader, text, comment ? 0 : lines.number - before.number - 1, error))
            return error_prefix(error, _("line %d: "), lines.number);
    }
    return true;
}

/* Rows start as wide as the table and never grow. */
static bool could_be_rows(const Reader *reader) {
    int first = rules_find_pile(reader->variant->rules, PILE_COLUMN, 0);
    for (int i = 0, width = MAX_CARDS; i < reader->column_count; i++) {
        if (board_count(&reader->board, first + i) > width)
            return false;
        width = board_count(&reader->board, first + i);
    }
    return board_count(&reader->board, first) == reader->column_count;
}

/* How many cards of the suit have left the table. */
static int count_home(const Rules *rules, const Board *board, Suit suit) {
    int runs = rules_find_pile(rules, PILE_RUNS, 0);
    if (runs == NO_PILE)
        return board_count(board, rules_find_pile(rules, PILE_FOUNDATION, (int)suit));
    const Card *cards = board_cards(board, runs);
    return memchr(cards, card_make(KING, suit), (size_t)board_count(board, runs)) ? KING : 0;
}

/* The text does not keep the order of finished runs, so they always lie by suit. */
static void gather_runs(const Rules *rules, Board *board) {
    int runs = rules_find_pile(rules, PILE_RUNS, 0);
    if (runs == NO_PILE)
        return;
    for (int pile = 0; pile < rules->pile_count; pile++)
        builder_settle(rules, board, pile);
    Board unsorted = *board;
    Card *next = board->cards + board_start(board, runs);
    for (Suit suit = CLUBS; suit <= SPADES; suit++)
        for (int rank = count_home(rules, &unsorted, suit); rank >= ACE; rank--)
            *next++ = card_make(rank, suit);
}

static bool finish(Reader *reader, Deal *deal, Error *error) {
    const Variant *variant = reader->variant;
    int columns = rules_count_piles(variant->rules, PILE_COLUMN);
    Deal listed;
    if (!deal_parse(variant, text_span(&reader->cards), &listed, error))
        return false;
    if (reader->column_count != columns)
        return error_set(error,
                         _("a position has a line for each of the %d columns, not %d lines; an "
                           "empty column is a lone ':'"),
                         columns, reader->column_count);
    if (!reader->colons && could_be_rows(reader))
        return error_set(error, _("these lines could be the position's rows or its columns; give a "
                                  "column a line, each starting with ':'"));
    gather_runs(variant->rules, &reader->board);
    *deal = (Deal){0};
    memcpy(deal->cards, reader->board.cards, sizeof deal->cards);
    memcpy(deal->ends, reader->board.ends, sizeof deal->ends);
    return true;
}

bool position_read(const Variant *variant, Span text, Deal *deal, Error *error) {
    if (!position_is_possible(variant->rules))
        return error_set(error,
                         _("only the games with every card in view take a position; %s takes only "
                           "the cards as they were dealt"),
                         _(variant->rules->title));
    Reader reader = {.variant = variant};
    bool valid = read_lines(&reader, text, error);
    /* Blank lines between columns are empty columns, if that is exactly what the table lacks. */
    if (valid && reader.inner_blanks > 0 &&
        reader.column_count + reader.inner_blanks ==
            rules_count_piles(variant->rules, PILE_COLUMN)) {
        text_free(&reader.cards);
        reader = (Reader){.variant = variant, .blanks_are_columns = true};
        valid = read_lines(&reader, text, error);
    }
    valid = valid && finish(&reader, deal, error);
    text_free(&reader.cards);
    return valid;
}

void position_format(const Variant *variant, const Board *board, const char *prefix, Text *out) {
    static const Suit ORDER[] = {HEARTS, CLUBS, DIAMONDS, SPADES};
    const Rules *rules = variant->rules;
    text_addf(out, "%sFoundations:", prefix);
    for (int i = 0; i < COUNT_OF(ORDER); i++) {
        int rank = count_home(rules, board, ORDER[i]);
        text_addf(out, " %c-%c", suit_letter(ORDER[i]),
                  rank ? card_code(card_make(rank, ORDER[i])).text[0] : '0');
    }
    text_addf(out, "\n%sFreecells:", prefix);
    for (int cell = 0; cell < variant->cells; cell++) {
        Card card = board_top(board, rules_find_pile(rules, PILE_CELL, cell));
        text_addf(out, " %s", card ? card_code(card).text : "-");
    }
    for (int column = 0; column < rules_count_piles(rules, PILE_COLUMN); column++) {
        int pile = rules_find_pile(rules, PILE_COLUMN, column);
        text_addf(out, "\n%s:", prefix);
        for (int i = 0; i < board_count(board, pile); i++)
            text_addf(out, " %s", card_code(board_cards(board, pile)[i]).text);
    }
    text_add(out, "\n");
}
