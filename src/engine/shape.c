#include "engine/shape.h"

#include "engine/games/list.h"
#include "engine/position_text.h"

/* How many cards each line has. */
typedef struct {
    int lengths[MAX_CARDS + 1];
    int count, total;
} Shape;

/* Colons lead rows as well as columns, so they say nothing. */
static bool next_line(LineReader *lines, Span *line) {
    while (lines_next(lines, line)) {
        span_take_prefix(line, ":");
        if (!position_is_empty_heading(*line))
            return true;
    }
    return false;
}

static bool read_list(const Variant *variant, Span text, Deal *deal, Error *error) {
    Text list = {0};
    LineReader lines = {text, 0};
    bool valid = true;
    for (Span line; valid && next_line(&lines, &line);)
        valid = deal_gather(line, &list, error) || error_prefix(error, "line %d: ", lines.number);
    valid = valid && deal_parse(variant, text_span(&list), deal, error);
    text_free(&list);
    return valid;
}

static Shape measure(Span text) {
    Shape shape = {0};
    LineReader lines = {text, 0};
    for (Span line, word; next_line(&lines, &line);) {
        for (; span_next_word(&line, &word); shape.total++)
            shape.lengths[shape.count]++;
        shape.count += shape.count < MAX_CARDS;
    }
    return shape;
}

/* The table in the order that a deal lists it: by columns, or by rows where it has only spots. */
static Shape listed_shape(const Rules *rules) {
    Variant variant = variant_default(rules);
    Deal deck = deal_in_order(&variant);
    Board board = deal_board(&variant, &deck);
    Shape shape = {0};
    for (int pile = 0; pile < rules->pile_count; pile++) {
        const Pile *about = &rules->piles[pile];
        if (!rules_pile_traits(rules, pile)->tableau)
            continue;
        shape.count = 1 + (about->kind == PILE_SPOT ? about->row : about->number);
        shape.lengths[shape.count - 1] += board_count(&board, pile);
        shape.total += board_count(&board, pile);
    }
    return shape;
}

/* The rows that the columns make. A game without columns has none. */
static Shape row_shape(const Rules *rules) {
    Shape columns = listed_shape(rules), rows = {.total = columns.total};
    for (int column = 0; column < rules_count_piles(rules, PILE_COLUMN); column++)
        for (int row = 0; row < columns.lengths[column]; row++)
            rows.count += rows.lengths[row]++ == 0;
    return rows;
}

/* How many of the table's lines the typed ones match, if they start after `skipped` others. */
static int agreeing(const Shape *typed, int skipped, const Shape *table) {
    int count = 0;
    for (int line = 0; line < table->count; line++)
        count += typed->lengths[skipped + line] == table->lengths[line];
    return count;
}

static bool fits(const Shape *typed, int skipped, const Shape *table) {
    return table->count > 0 && agreeing(typed, skipped, table) == table->count;
}

/* Whether the lines are of one length, but for a shorter last: a list that was wrapped. */
static bool is_wrapped(const Shape *typed) {
    for (int line = 1; line < typed->count; line++)
        if (typed->lengths[line] != typed->lengths[0])
            return line == typed->count - 1 && typed->lengths[line] < typed->lengths[0];
    return true;
}

/* Even lines that run on into the stock are no sign of a table. */
static bool is_table_of(const Rules *rules, const Shape *typed) {
    Shape listed = listed_shape(rules), rows = row_shape(rules);
    return typed->total == rules->deck_size && (fits(typed, 0, &listed) || fits(typed, 0, &rows)) &&
           (listed.total == rules->deck_size || !is_wrapped(typed));
}

static Deal from_rows(const Rules *rules, const Deal *typed) {
    Shape columns = listed_shape(rules);
    Deal deal = *typed;
    for (int row = 0, next = 0; next < columns.total; row++)
        for (int column = 0, start = 0; column < columns.count; start += columns.lengths[column++])
            if (row < columns.lengths[column])
                deal.cards[start + row] = typed->cards[next++];
    return deal;
}

static bool refuse(Error *error, const char *game, const char *meaning, const char *remedy) {
    return error_set(error,
                     "these lines could be a plain list, or %s%s. For a list, put the cards on "
                     "one line; otherwise %s",
                     game, meaning, remedy);
}

/* Lines that fit neither of the game's shapes are a list, unless they come too close to a table. */
static bool check_list(const Rules *rules, const Shape *typed, Error *error) {
    Shape listed = listed_shape(rules), rows = row_shape(rules);
    bool stockless = listed.total == rules->deck_size;
    for (int game = 0; game < GAME_COUNT; game++)
        if (is_table_of(GAMES[game], typed))
            return refuse(error, GAMES[game]->title, "'s table", "name that game");
    if (!stockless && (fits(typed, 1, &listed) || fits(typed, 1, &rows)))
        return refuse(error, "", "a table under its stock", "put the stock last");
    if (2 * agreeing(typed, 0, &rows) > rows.count || (stockless && typed->count == rows.count))
        return refuse(error, "", "rows of the wrong lengths",
                      "type each row as it lies on the table");
    if (position_is_possible(rules) && typed->count == listed.count)
        return refuse(error, "", "the columns of a game in progress", "add a 'Foundations:' line");
    return true;
}

bool shape_read(const Variant *variant, Span text, Deal *deal, Error *error) {
    const Rules *rules = variant->rules;
    Shape typed = measure(text), listed = listed_shape(rules), rows = row_shape(rules);
    if (position_has_headings(text) && !is_table_of(rules, &typed))
        return position_read(variant, text, deal, error);
    bool whole = read_list(variant, text, deal, error);
    if (!whole || fits(&typed, 0, &listed))
        return whole;
    if (!fits(&typed, 0, &rows))
        return is_wrapped(&typed) || check_list(rules, &typed, error);
    if (!is_table_of(rules, &typed))
        return refuse(error, "", "the table's rows", "put the stock on one line");
    *deal = from_rows(rules, deal);
    return true;
}

bool shape_choose_game(Span text, const Rules **game, Error *error) {
    Shape typed = measure(text);
    bool position = position_has_headings(text);
    const Rules *found = NULL;
    for (int i = 0; i < GAME_COUNT; i++) {
        if (position ? !position_is_possible(GAMES[i]) : !is_table_of(GAMES[i], &typed))
            continue;
        /* The games with cells share FreeCell's table, and it speaks for them. */
        if (position_is_possible(GAMES[i])) {
            *game = GAMES[i];
            return true;
        }
        if (is_table_of(*game, &typed))
            return true;
        if (found)
            return error_set(error, "these lines could be %s's table or %s's; name the game",
                             found->title, GAMES[i]->title);
        found = GAMES[i];
    }
    *game = found ? found : *game;
    return true;
}
