/* A deal of every game, laid out in many ways, is read as the right cards or not at all. */
#include "engine/position_text.h"
#include "engine/shape.h"
#include "support/boards.h"
#include "support/test.h"

typedef enum { BY_COLUMNS, BY_ROWS, AS_LIST, TABLE_STYLES } TableStyle;

typedef struct {
    TableStyle table;
    DealPart order[PART_COUNT];
    int wrap; /* of all but the table's columns and rows */
    bool labelled, bracketed, tens;
} Style;

static DealPart part_of(const Rules *rules, int pile) {
    switch (rules_pile_kind(rules, pile)) {
    case PILE_COLUMN:
    case PILE_SPOT:
        return PART_TABLE;
    case PILE_CELL:
        return PART_CELLS;
    case PILE_WASTE:
    case PILE_FOUNDATION:
        return PART_STARTERS;
    case PILE_STOCK:
        return PART_STOCK;
    default:
        return PART_RESERVE;
    }
}

static void add_card(const Style *style, Card card, bool face_down, Text *out) {
    const char *rank =
        style->tens ? rank_label(card_rank(card)) : (char[]){card_code(card).text[0], 0};
    text_addf(out, style->bracketed && face_down ? "<%s%c> " : "%s%c ", rank,
              suit_letter(card_suit(card)));
}

static void add_table(const Rules *rules, const Board *board, const Style *style, Text *out) {
    for (int line = 0, listed = 0; line < MAX_PILES; line++) {
        for (int pile = 0; pile < rules->pile_count; pile++) {
            const Pile *about = &rules->piles[pile];
            for (int i = 0; part_of(rules, pile) == PART_TABLE && i < board_count(board, pile);
                 i++) {
                if (line != (about->kind == PILE_SPOT  ? about->row
                             : style->table == BY_ROWS ? i
                                                       : about->number))
                    continue;
                add_card(style, board_cards(board, pile)[i], i < board->face_down[pile], out);
                text_add(out, style->table == AS_LIST && ++listed % style->wrap == 0 ? "\n" : "");
            }
        }
        text_add(out, style->table == AS_LIST ? "" : "\n");
    }
}

static Text lay_out(const Variant *variant, const Deal *deal, const Style *style) {
    const Rules *rules = variant->rules;
    Board board = deal_board(variant, deal);
    Text text = {0};
    for (int i = 0; i < PART_COUNT; i++, text_add(&text, "\n")) {
        DealPart part = style->order[i];
        int listed = 0;
        if (part == PART_TABLE)
            add_table(rules, &board, style, &text);
        for (int pile = 0; part != PART_TABLE && pile < rules->pile_count; pile++) {
            int count = part_of(rules, pile) == part ? board_count(&board, pile) : 0;
            for (int at = 0; at < count; at++) {
                if (listed++ == 0 && style->labelled)
                    text_addf(&text, "%s: ", DEAL_PART_LABELS[part]);
                add_card(style, board_cards(&board, pile)[part == PART_STOCK ? count - 1 - at : at],
                         false, &text);
                text_add(&text,
                         part != PART_CELLS && part != PART_STARTERS && listed % style->wrap == 0
                             ? "\n"
                             : "");
            }
        }
    }
    return text;
}

static Style random_style(Rng *rng) {
    Style style = {.table = (TableStyle)rng_below(rng, TABLE_STYLES),
                   .wrap = rng_below(rng, 4) ? 2 + rng_below(rng, 30) : MAX_CARDS,
                   .labelled = rng_below(rng, 3) == 0,
                   .bracketed = rng_below(rng, 3) == 0,
                   .tens = rng_below(rng, 2)};
    uint8_t order[] = {PART_TABLE, PART_CELLS, PART_RESERVE, PART_STARTERS, PART_STOCK};
    if (rng_below(rng, 3))
        random_shuffle(rng_source(rng), order, PART_COUNT);
    for (int i = 0; i < PART_COUNT; i++)
        style.order[i] = (DealPart)order[i];
    /* Wrapped so narrowly, a list may be the very text of some table. */
    style.wrap += style.table == AS_LIST && style.wrap < 12 ? 12 : 0;
    return style;
}

static bool lies_the_same(const Variant *variant, const Deal *a, const Deal *b) {
    Board one = deal_board(variant, a), other = deal_board(variant, b);
    return board_same_cards(&one, &other);
}

/* Whether the lines that have no label are as a wrapped list would have them. */
static bool is_a_wrapped_list(Span text) {
    int first = 0, last = 0;
    LineReader lines = {text, 0};
    for (Span line, word; lines_next(&lines, &line);) {
        /* A stock of three, as in Scorpion, may be wrapped after two. */
        if (position_take_label(&line) != PART_TABLE || (line.length < 4 && first != 1))
            continue;
        if (last != first && (first < 12 || last < first - 3 || last > first + 3))
            return false;
        for (last = 0; span_next_word(&line, &word);)
            last++;
        first = first ? first : last;
    }
    return true;
}

TEST_EACH(a_layout_gives_the_right_cards_or_a_refusal, STANDARD_VARIANT_COUNT) {
    const Variant *variant = &VARIANTS[_i];
    Rng rng = {(uint64_t)_i};
    int read = 0;
    for (int round = 0; round < 300; round++) {
        Deal dealt = deal_numbered(variant, 1 + round), deal;
        Style style = random_style(&rng);
        Text text = lay_out(variant, &dealt, &style);
        ShapeGuess guess;
        Error error;
        bool valid = shape_read(variant, text_span(&text), &deal, &guess, &error);
        bool right = valid && lies_the_same(variant, &deal, &dealt);
        /* Some layouts are, to the letter, another deal's wrapped list. Those come with a word. */
        ck_assert_msg(right || !valid ||
                          (guess == GUESS_LIST && is_a_wrapped_list(text_span(&text))),
                      "%s misread:\n%s", variant->id, text.bytes);
        ck_assert_msg(!(style.labelled && style.bracketed && style.table != AS_LIST) || right,
                      "%s: %s\n%s", variant->id, error.message, text.bytes);
        read += right;

        /* With no game named, the choice is this game or one with the same table, or it fails. */
        const Rules *game = GAMES[round % GAME_COUNT], *usual = game;
        if (shape_choose_game(text_span(&text), &game, &error)) {
            ck_assert_int_lt(games_index(game), GAMES_KNOWN_BY_SHAPE);
            if (right && style.table != AS_LIST && style.labelled &&
                games_index(variant->rules) < GAMES_KNOWN_BY_SHAPE)
                ck_assert_msg(game == variant->rules ||
                                  !shape_read((Variant[]){variant_default(game)}, text_span(&text),
                                              &deal, &guess, &error) ||
                                  deal_equal(&deal, &dealt),
                              "%s as %s after %s", variant->id, game->name, usual->name);
        }
        text_free(&text);
    }
    ck_assert_int_gt(read, 120);
}

static int table_size(const Rules *rules, const Board *board) {
    int cards = 0;
    for (int pile = 0; pile < rules->pile_count; pile++)
        cards += part_of(rules, pile) == PART_TABLE ? board_count(board, pile) : 0;
    return cards;
}

/* As an editor does it: by the width of the text, in which a ten is wider than other cards. */
TEST_EACH(a_list_wrapped_at_any_width_reads, STANDARD_VARIANT_COUNT) {
    const Variant *variant = &VARIANTS[_i];
    for (int width = 40; width <= 100; width++) {
        Deal dealt = deal_numbered(variant, width), deal;
        Text text = {0};
        int breaks_made = 0, first_break = 0;
        for (int i = 0, used = 0; i < variant->rules->deck_size; i++) {
            Card card = dealt.cards[i];
            int cells = card_rank(card) == 10 && width % 2 ? 3 : 2;
            bool breaks = i > 0 && used + 1 + cells > width;
            first_break = breaks && breaks_made++ == 0 ? i : first_break;
            used = breaks || i == 0 ? cells : used + 1 + cells;
            text_addf(&text, "%s%s%c",
                      breaks ? "\n"
                      : i    ? " "
                             : "",
                      cells == 3 ? "10" : (char[]){card_code(card).text[0], 0},
                      suit_letter(card_suit(card)));
        }
        /* Two lines, of which the first is as long as the stock, could be a stock and a table. */
        Board board = deal_board(variant, &dealt);
        int stock = rules_find_pile(variant->rules, PILE_STOCK, 0);
        bool doubtful =
            stock != NO_PILE && breaks_made == 1 && first_break == board_count(&board, stock) &&
            first_break + table_size(variant->rules, &board) == variant->rules->deck_size;
        Error error = {""};
        bool read = shape_read(variant, text_span(&text), &deal, &(ShapeGuess){0}, &error);
        ck_assert_msg(read == !doubtful, "%s at %d: %s", variant->id, width, error.message);
        ck_assert(!read || deal_equal(&deal, &dealt));
        text_free(&text);
    }
}
