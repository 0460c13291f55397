#include "engine/position_text.h"

#include "base/memory.h"

#include <string.h>

typedef struct {
    const Variant *variant;
    Board board;
    Text cards; /* every card named, to check against the deck */
    int card_count, cell_count, column_count;
    bool colons;
} Reader;

bool position_is_possible(const Rules *rules) {
    return rules_count_piles(rules, PILE_CELL) > 0;
}

/* Takes any heading off a line, and gives the kind of pile that the line is about. */
static PileKind take_heading(Span *line) {
    static const struct {
        const char *word;
        PileKind kind;
    } HEADINGS[] = {
        {"foundations", PILE_FOUNDATION},
        {"foundation", PILE_FOUNDATION},
        {"founds", PILE_FOUNDATION},
        {"freecells", PILE_CELL},
        {"freecell", PILE_CELL},
        {"free cells", PILE_CELL},
        {"cells", PILE_CELL},
        {"fc", PILE_CELL},
    };
    Span word, rest;
    for (int i = 0; span_split(*line, ':', &word, &rest) && i < COUNT_OF(HEADINGS); i++) {
        if (span_is(span_trim(word), HEADINGS[i].word)) {
            *line = rest;
            return HEADINGS[i].kind;
        }
    }
    return PILE_COLUMN;
}

bool position_has_headings(Span text) {
    LineReader lines = {text, 0};
    for (Span line; lines_next(&lines, &line);)
        if (take_heading(&line) != PILE_COLUMN)
            return true;
    return false;
}

static bool names_no_card(Span word) {
    Suit suit;
    return span_is(word, "-") || span_is(word, "--") ||
           (suit_take(&word, &suit) && span_is(word, "-0"));
}

bool position_is_empty_heading(Span line) {
    bool empty = take_heading(&line) != PILE_COLUMN;
    for (Span word; empty && span_next_word(&line, &word);)
        empty = names_no_card(word);
    return empty;
}

/* A card with no room on the board is still counted, and so refused later. */
static void put(Reader *reader, PileKind kind, int number, Card card) {
    int pile = rules_find_pile(reader->variant->rules, kind, number);
    text_addf(&reader->cards, "%s ", card_code(card).text);
    if (reader->card_count++ < MAX_CARDS && pile != NO_PILE)
        board_add(&reader->board, pile, card);
}

/* "H-5", "H-K" or the top card, "5H". */
static bool read_foundation(Reader *reader, Span word, Error *error) {
    Span rest = word;
    Suit suit = CLUBS;
    Card top;
    int64_t height = -1;
    if (card_parse(word, &top)) {
        suit = card_suit(top);
        height = card_rank(top);
    } else if (suit_take(&rest, &suit) && span_take_prefix(&rest, "-") &&
               !span_to_number(rest, 0, KING, &height)) {
        for (int rank = ACE; rank <= KING; rank++)
            if (span_is(rest, (char[]){card_code(card_make(rank, suit)).text[0], '\0'}))
                height = rank;
    }
    for (int rank = ACE; rank <= height; rank++)
        put(reader, PILE_FOUNDATION, (int)suit, card_make(rank, suit));
    return height >= 0 ||
           error_set(error, "'%s' is not a foundation, such as H-5 or H-0", excerpt_of(word).text);
}

static bool read_word(Reader *reader, PileKind kind, Span word, Error *error) {
    int cell = reader->cell_count;
    reader->cell_count += kind == PILE_CELL;
    if (names_no_card(word))
        return true;
    if (kind == PILE_FOUNDATION)
        return read_foundation(reader, word, error);
    Card card;
    if (!card_parse(word, &card))
        return error_set(error, "'%s' is not a card", excerpt_of(word).text);
    if (kind == PILE_CELL && cell >= reader->variant->cells)
        return error_set(error, "the %s is in cell %d, but this game has %d", card_words(card).text,
                         cell + 1, reader->variant->cells);
    put(reader, kind, kind == PILE_CELL ? cell : reader->column_count, card);
    return true;
}

static bool read_line(Reader *reader, Span line, Error *error) {
    PileKind kind = take_heading(&line);
    reader->colons |= span_take_prefix(&line, ":");
    for (Span word; span_next_word(&line, &word);)
        if (!read_word(reader, kind, word, error))
            return false;
    reader->column_count += kind == PILE_COLUMN;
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

static bool finish(const Reader *reader, Deal *deal, Error *error) {
    const Variant *variant = reader->variant;
    int columns = rules_count_piles(variant->rules, PILE_COLUMN);
    Deal listed;
    if (!deal_parse(variant, text_span(&reader->cards), &listed, error))
        return false;
    if (reader->column_count != columns)
        return error_set(error,
                         "a position has a line for each of the %d columns, not %d lines; "
                         "an empty column is a lone ':'",
                         columns, reader->column_count);
    if (!reader->colons && could_be_rows(reader))
        return error_set(error, "these lines could be the position's rows or its columns; give "
                                "a column a line, each starting with ':'");
    *deal = (Deal){0};
    memcpy(deal->cards, reader->board.cards, sizeof deal->cards);
    memcpy(deal->ends, reader->board.ends, sizeof deal->ends);
    return true;
}

bool position_read(const Variant *variant, Span text, Deal *deal, Error *error) {
    if (!position_is_possible(variant->rules))
        return error_set(error,
                         "foundations and cells belong to a FreeCell position; %s takes only "
                         "the cards as they were dealt",
                         variant->rules->title);
    Reader reader = {.variant = variant};
    LineReader lines = {text, 0};
    bool valid = true;
    for (Span line; valid && lines_next(&lines, &line);)
        valid = read_line(&reader, line, error) || error_prefix(error, "line %d: ", lines.number);
    valid = valid && finish(&reader, deal, error);
    text_free(&reader.cards);
    return valid;
}

void position_format(const Variant *variant, const Board *board, const char *prefix, Text *out) {
    static const Suit ORDER[] = {HEARTS, CLUBS, DIAMONDS, SPADES};
    const Rules *rules = variant->rules;
    text_addf(out, "%sFoundations:", prefix);
    for (int i = 0; i < COUNT_OF(ORDER); i++) {
        Card top = board_top(board, rules_find_pile(rules, PILE_FOUNDATION, (int)ORDER[i]));
        text_addf(out, " %c-%c", suit_letter(ORDER[i]), top ? card_code(top).text[0] : '0');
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
