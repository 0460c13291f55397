#include "engine/shape.h"

#include "base/language.h"
#include "base/numbers.h"
#include "base/utf8.h"
#include "engine/games/list.h"
#include "engine/position_text.h"

#include <string.h>

enum {
    MARKED_FACE_DOWN = 0x80, /* added to a card that was typed as <5S> */
    LONG_LINE = 12,          /* more cards than any column or row of a deal has */
    UNEVENNESS = 3,          /* in cards, between the long lines of a paragraph that was filled */
};

typedef struct {
    int cards;
    int width, first_width; /* in cells, as typed, of the line and of its first card */
} LineSize;

typedef struct {
    LineSize items[MAX_CARDS + 1];
    int count, total;
} Lines;

/* How a game's deal lies. */
typedef struct {
    int sizes[PART_COUNT];
    Lines
        listed; /* the table in the order of a deal: by columns, or by rows if it has only spots */
    Lines rows; /* that the columns make; none without columns */
    bool face_down[MAX_CARDS];
} Shape;

/* The text, taken apart. Whatever has no label is under PART_TABLE, and in `lines`. */
typedef struct {
    Card cards[PART_COUNT][MAX_CARDS];
    int counts[PART_COUNT];
    Lines lines;
} Typed;

static DealPart part_of_pile(const Rules *rules, int pile) {
    PileKind kind = rules_pile_kind(rules, pile);
    return rules_pile_traits(rules, pile)->tableau         ? PART_TABLE
           : kind == PILE_CELL                             ? PART_CELLS
           : kind == PILE_WASTE || kind == PILE_FOUNDATION ? PART_STARTERS
           : kind == PILE_STOCK                            ? PART_STOCK
                                                           : PART_RESERVE;
}

static void add_card(Lines *lines, int line) {
    lines->items[line].cards++;
    lines->count = max_int(lines->count, line + 1);
    lines->total++;
}

static Shape shape_of(const Rules *rules) {
    Variant variant = variant_default(rules);
    Deal deck = deal_in_order(&variant);
    Board board = deal_board(&variant, &deck);
    Shape shape = {0};
    for (int pile = 0; pile < rules->pile_count; pile++) {
        const Pile *about = &rules->piles[pile];
        DealPart part = part_of_pile(rules, pile);
        shape.sizes[part] += board_count(&board, pile);
        for (int i = 0; part == PART_TABLE && i < board_count(&board, pile); i++) {
            shape.face_down[shape.listed.total] = i < board.face_down[pile];
            add_card(&shape.listed, about->kind == PILE_SPOT ? about->row : about->number);
            if (about->kind == PILE_COLUMN)
                add_card(&shape.rows, i);
        }
    }
    return shape;
}

static bool take_card(Span word, DealPart part, Card *card, Error *error) {
    if (part == PART_STARTERS && position_parse_foundation(word, card))
        return true;
    if (word.length > 2 && word.start[0] == '<' && word.start[word.length - 1] == '>' &&
        card_parse((Span){word.start + 1, word.length - 2}, card))
        return (*card |= MARKED_FACE_DOWN);
    return deal_parse_card(word, card, error);
}

/* Every card also goes to `list`, which has room for any surplus. */
static bool take_line(Typed *typed, DealPart part, Span line, Text *list, Error *error) {
    LineSize measured = {.width = utf8_cells(line)};
    span_take_prefix(&line, ":"); /* colons lead rows as well as columns, so they say nothing */
    for (Span word; span_next_word(&line, &word);) {
        Card card = NO_CARD;
        if ((part == PART_TABLE || !position_is_gap(word)) && !take_card(word, part, &card, error))
            return false;
        if (!card)
            continue;
        text_addf(list, "%s ", card_code(card & (Card)~MARKED_FACE_DOWN).text);
        if (typed->counts[part] < MAX_CARDS)
            typed->cards[part][typed->counts[part]++] = card;
        if (measured.cards++ == 0)
            measured.first_width = utf8_cells(word);
    }
    Lines *lines = &typed->lines;
    if (part == PART_TABLE && lines->count < MAX_CARDS) {
        lines->items[lines->count++] = measured;
        lines->total += measured.cards;
    }
    return true;
}

/* A labelled stock or reserve may be wrapped, so it takes lines until it is full. */
static bool take_apart(const Shape *shape, Span text, Typed *typed, Text *list, Error *error) {
    LineReader lines = {text, 0};
    DealPart last = PART_TABLE;
    for (Span line; lines_next(&lines, &line);) {
        DealPart part = position_take_label(&line);
        if (part == PART_TABLE && (last == PART_STOCK || last == PART_RESERVE) &&
            typed->counts[last] < shape->sizes[last])
            part = last;
        if (!take_line(typed, part, line, list, error))
            return error_prefix(error, _("line %d: "), lines.number);
        last = part;
    }
    return true;
}

/* Whether the typed lines from `first` on have the table's lengths. */
static bool fits(const Lines *typed, int first, const Lines *table) {
    for (int i = 0; i < table->count; i++)
        if (first + i >= typed->count || typed->items[first + i].cards != table->items[i].cards)
            return false;
    return table->count > 0;
}

/* The line after those from `first` on that hold exactly so many cards, or -1. */
static int end_of(const Lines *typed, int first, int cards) {
    while (cards > 0 && first < typed->count)
        cards -= typed->items[first++].cards;
    return cards == 0 ? first : -1;
}

/* Whether the lines before `end` are of one length, but for a shorter last. */
static bool is_even(const Lines *typed, int first, int end) {
    for (int i = first + 1; i < end; i++)
        if (typed->items[i].cards != typed->items[first].cards)
            return i == end - 1 && typed->items[i].cards < typed->items[first].cards;
    return true;
}

/* Whether they are as an editor leaves them. It breaks a line only where the next card would not
 * fit, or it balances long lines. Tens are wider than other cards, so lengths vary either way. */
static bool is_wrapped(const Lines *typed, int first, int end) {
    int widest = 0, narrowest_overflow = INT32_MAX, longest = 0, shortest = MAX_CARDS;
    for (int i = first; i < end; i++) {
        const LineSize *line = &typed->items[i];
        widest = max_int(widest, line->width);
        longest = max_int(longest, line->cards);
        if (i + 1 < end) {
            narrowest_overflow = min_int(narrowest_overflow, line->width + 1 + line[1].first_width);
            shortest = min_int(shortest, line->cards);
        }
    }
    return is_even(typed, first, end) || (widest < narrowest_overflow && longest <= shortest + 1) ||
           (shortest >= LONG_LINE && longest <= shortest + UNEVENNESS);
}

/* Whether the lines from `first` on hold the table and no more, as a list on long lines. */
static bool is_table_as_list(const Shape *shape, const Lines *typed, int first) {
    int end = end_of(typed, first, shape->listed.total);
    return end > first && is_wrapped(typed, first, end) &&
           (end == first + 1 || typed->items[first].cards >= LONG_LINE);
}

/* Whether the lines from `first` on could be the parts that are left, each on lines of its own, but
 * not in the order of a deal. `sizes` has 0 for the other parts. */
static bool fits_out_of_order(const Shape *shape, const Lines *typed, int first, int *sizes,
                              bool out_of_order) {
    if (first == typed->count)
        return out_of_order;
    bool found = false;
    for (int part = 0; part < PART_COUNT && !found; part++) {
        int size = sizes[part], end = end_of(typed, first, size);
        if (size == 0)
            continue;
        bool whole = part == PART_TABLE
                         ? fits(typed, first, &shape->listed) || fits(typed, first, &shape->rows) ||
                               is_table_as_list(shape, typed, first)
                         : end > first && is_wrapped(typed, first, end);
        sizes[part] = 0;
        found = whole && fits_out_of_order(shape, typed, end, sizes, out_of_order);
        sizes[part] = size;
        out_of_order = true; /* whatever else comes next comes before this part */
    }
    return found;
}

static bool could_be_out_of_order(const Shape *shape, const Typed *typed) {
    int sizes[PART_COUNT];
    for (int part = 0; part < PART_COUNT; part++)
        sizes[part] = part == PART_TABLE || typed->counts[part] == 0 ? shape->sizes[part] : 0;
    return fits_out_of_order(shape, &typed->lines, 0, sizes, false);
}

/* Even lines that run on into the stock are no sign of a table. */
static bool starts_with(const Lines *typed, const Lines *table) {
    if (typed->total == table->total)
        return typed->count == table->count && fits(typed, 0, table);
    return fits(typed, 0, table) && !is_even(typed, 0, typed->count);
}

/* The first labelled part that has the wrong number of cards, or PART_TABLE. */
static DealPart misfit(const Shape *shape, const Typed *typed) {
    for (int part = PART_TABLE + 1; part < PART_COUNT; part++)
        if (typed->counts[part] > 0 && typed->counts[part] != shape->sizes[part])
            return (DealPart)part;
    return PART_TABLE;
}

/* Puts the cards in the order of a deal. False if one is marked face down that would not be. */
static bool assemble(const Shape *shape, const Typed *typed, bool by_rows, Deal *deal) {
    *deal = (Deal){0};
    const Card *unlabelled = typed->cards[PART_TABLE];
    for (int part = 0, at = 0; part < PART_COUNT; at += shape->sizes[part++]) {
        bool labelled = part != PART_TABLE && typed->counts[part] > 0;
        memcpy(deal->cards + at, labelled ? typed->cards[part] : unlabelled,
               (size_t)shape->sizes[part]);
        unlabelled += labelled ? 0 : shape->sizes[part];
    }
    const LineSize *columns = shape->listed.items;
    for (int row = 0, next = 0; by_rows && row < shape->rows.count; row++)
        for (int column = 0, start = 0; column < shape->listed.count;
             start += columns[column++].cards)
            if (row < columns[column].cards)
                deal->cards[start + row] = typed->cards[PART_TABLE][next++];
    bool agrees = true;
    for (int i = 0; i < MAX_CARDS; i++) {
        agrees &=
            !(deal->cards[i] & MARKED_FACE_DOWN) || shape->face_down[i] || i >= shape->listed.total;
        deal->cards[i] &= (Card)~MARKED_FACE_DOWN;
    }
    return agrees;
}

static bool is_table_of(const Rules *rules, Span text) {
    Shape shape = shape_of(rules);
    Typed typed = {0};
    Text list = {0};
    bool legible = take_apart(&shape, text, &typed, &list, &(Error){""});
    text_free(&list);
    int total = 0;
    for (int part = 0; part < PART_COUNT; part++)
        total += typed.counts[part];
    return legible && total == rules->deck_size && !misfit(&shape, &typed) &&
           ((starts_with(&typed.lines, &shape.listed) &&
             assemble(&shape, &typed, false, &(Deal){0})) ||
            (starts_with(&typed.lines, &shape.rows) && assemble(&shape, &typed, true, &(Deal){0})));
}

/* For lines that are neither the game's table nor a list: says what they come closest to. */
static bool refuse_shape(const Rules *rules, const Shape *shape, const Lines *typed, Span text,
                         Error *error) {
    for (int game = 0; game < GAMES_KNOWN_BY_SHAPE; game++)
        if (is_table_of(GAMES[game], text))
            return error_set(error,
                             _("these lines could be a plain list, or %s's table. For a list, put "
                               "the cards on one line; otherwise name that game"),
                             _(GAMES[game]->title));
    int agreeing = 0;
    for (int i = 0; i < shape->rows.count; i++)
        agreeing += typed->items[i].cards == shape->rows.items[i].cards;
    if (2 * agreeing > shape->rows.count ||
        (typed->total == shape->rows.total && typed->count == shape->rows.count))
        return error_set(
            error, _("these lines could be a plain list, or rows of the wrong lengths. For a list, "
                     "put the cards on one line; otherwise type each row as it lies on the table"));
    if (position_is_possible(rules) && typed->count == shape->listed.count)
        return error_set(
            error, _("these lines could be a plain list, or the columns of a game in progress. For "
                     "a list, put the cards on one line; otherwise add a 'Foundations:' line"));
    return error_set(
        error,
        _("these lines are neither the game's table nor a wrapped list. Type the table a column or "
          "a row a line, and put the stock last; or put all the cards on one line"));
}

static const char *last_label(const Shape *shape) {
    int part = PART_STOCK;
    while (shape->sizes[part] == 0)
        part--;
    return DEAL_PART_LABELS[part];
}

/* `typed` is a whole deck, and its labelled parts are of the right sizes. */
static bool arrange(const Rules *rules, const Shape *shape, const Typed *typed, Span text,
                    Deal *deal, ShapeGuess *guess, Error *error) {
    const Lines *lines = &typed->lines;
    bool wrapped = is_wrapped(lines, 0, lines->count), moved = could_be_out_of_order(shape, typed);
    if (moved && (!wrapped || lines->count == 2))
        return error_set(error,
                         _("these lines could have the stock or the waste out of place. Put the "
                           "table first, then any cells, reserve and card that starts the waste, "
                           "and put the stock last; or label them, as in 'Talon:' and 'Waste:'"));
    Deal rows;
    bool marks_fit_list = assemble(shape, typed, false, deal),
         even = is_even(lines, 0, lines->count);
    bool as_rows = fits(lines, 0, &shape->rows), as_columns = fits(lines, 0, &shape->listed);
    if (!as_rows && !as_columns && !wrapped && !is_table_as_list(shape, lines, 0))
        return refuse_shape(rules, shape, lines, text, error);
    /* The cards marked face down may rule out either reading. */
    bool table_in_rows = as_rows && starts_with(lines, &shape->rows);
    as_rows = as_rows && assemble(shape, typed, true, &rows) && !deal_equal(deal, &rows);
    bool as_list = marks_fit_list && (as_columns || !table_in_rows || deal_equal(deal, &rows));
    if (!as_list && !as_rows)
        return error_set(
            error, _("the cards marked as in <5S> are not those that lie face down at the deal"));
    if (as_list && as_rows && !as_columns)
        return error_set(error,
                         _("these lines could be a plain list, or the table's rows. For a list, "
                           "put the cards on one line; otherwise label the last cards '%s:'"),
                         last_label(shape));
    if (as_list && (moved || as_rows || (wrapped && !as_columns && !even)))
        *guess = GUESS_LIST;
    if (!as_list && marks_fit_list && even)
        *guess = GUESS_ROWS;
    *deal = as_list ? *deal : rows;
    return true;
}

static bool refuse_label(const Rules *rules, const Shape *shape, const Typed *typed, Error *error) {
    DealPart part = misfit(shape, typed);
    if (shape->sizes[part] == 0)
        return error_set(
            error,
            _("%s takes only the cards as they were dealt, and none of those is under '%s:'"),
            _(rules->title), DEAL_PART_LABELS[part]);
    return error_set(error, _("'%s:' should have %d of the cards, not %d"), DEAL_PART_LABELS[part],
                     shape->sizes[part], typed->counts[part]);
}

static bool read_deal(const Variant *variant, Span text, Deal *deal, ShapeGuess *guess,
                      Error *error) {
    const Rules *rules = variant->rules;
    Shape shape = shape_of(rules);
    Typed typed = {0};
    Text list = {0};
    bool whole = take_apart(&shape, text, &typed, &list, error) &&
                 (!misfit(&shape, &typed) || refuse_label(rules, &shape, &typed, error)) &&
                 deal_parse(variant, text_span(&list), deal, error);
    text_free(&list);
    return whole && arrange(rules, &shape, &typed, text, deal, guess, error);
}

bool shape_read(const Variant *variant, Span text, Deal *deal, ShapeGuess *guess, Error *error) {
    const Rules *rules = variant->rules;
    *guess = GUESS_NONE;
    if (!position_is_possible(rules) || !position_has_labels(text) || is_table_of(rules, text))
        return read_deal(variant, text, deal, guess, error);
    /* Where the Aces are dealt to the foundations, a list may label them too. */
    return position_read(variant, text, deal, error) ||
           (rules->building->base == BASE_ACES_DEALT &&
            read_deal(variant, text, deal, guess, &(Error){""}));
}

bool shape_choose_game(Span text, const Rules **game, Error *error) {
    if (games_index(*game) >= GAMES_KNOWN_BY_SHAPE)
        *game = GAMES[0];
    const Rules *found = NULL, *with_cells = NULL;
    for (int i = 0; i < GAMES_KNOWN_BY_SHAPE; i++) {
        /* The games with cells share FreeCell's table, and it speaks for them. */
        if (position_is_possible(GAMES[i]) && with_cells)
            continue;
        with_cells = position_is_possible(GAMES[i]) ? GAMES[i] : with_cells;
        if (!is_table_of(GAMES[i], text))
            continue;
        if (GAMES[i] != with_cells && is_table_of(*game, text))
            return true;
        if (found)
            return error_set(error, _("these lines could be %s's table or %s's; name the game"),
                             _(found->title), _(GAMES[i]->title));
        found = GAMES[i];
    }
    *game = found ? found : position_has_labels(text) ? with_cells : *game;
    return true;
}
