#include "base/memory.h"
#include "engine/games/list.h"
#include "engine/position_text.h"
#include "engine/record_text.h"
#include "engine/shape.h"
#include "support/boards.h"
#include "support/table.h"
#include "support/test.h"

#include <string.h>

static Deal read_shape(const Variant *variant, Span text) {
    Deal deal;
    Error error;
    ck_assert_msg(shape_read(variant, text, &deal, &(ShapeGuess){0}, &error), "%s", error.message);
    return deal;
}

/* The deal's list, broken after each of the `lengths`; the last of them repeats. */
static Text broken(const Variant *variant, const Deal *deal, const char *lengths) {
    Text text = {0};
    Span rest = span_of(lengths), word;
    int64_t length = 0;
    for (int first = 0, left = variant->rules->deck_size; left > 0;
         first += (int)length, left -= (int)length) {
        if (span_next_word(&rest, &word))
            ck_assert(span_to_number(word, 1, MAX_CARDS, &length));
        deal_format(deal, first, length < left ? (int)length : left, &text);
        text_add(&text, "\n");
    }
    return text;
}

static const struct {
    const char *file;
    VariantIndex variant;
    int number;
} TYPED[] = {
    {"boards/freecell-11982-rows.txt", FREECELL, 11982},
    {"boards/freecell-11982-columns.txt", FREECELL, 11982},
    {"boards/freecell-11982-colons.txt", FREECELL, 11982},
    {"boards/klondike-1-rows.txt", KLONDIKE_DRAW1, 1},
};

TEST_EACH(a_typed_board_is_its_deal_whatever_leads_and_ends_its_lines, COUNT_OF(TYPED)) {
    const Variant *variant = &VARIANTS[TYPED[_i].variant];
    Deal expected = deal_numbered(variant, TYPED[_i].number);
    Text file = data_read(TYPED[_i].file), dressed = {0};
    text_add(&dressed, "\xEF\xBB\xBF# from a forum\r\n\r\n");
    LineReader lines = {text_span(&file), 0};
    for (Span line; lines_next(&lines, &line);)
        text_addf(&dressed, "%s%.*s,\t\r\n", line.start[0] == ':' ? "" : " :", (int)line.length,
                  line.start);
    const Span texts[] = {text_span(&file), text_span(&dressed)};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        Deal deal = read_shape(variant, texts[i]);
        ck_assert(deal_equal(&deal, &expected));
        const Rules *game = VARIANTS[SPIDER_1SUIT].rules;
        ck_assert(shape_choose_game(texts[i], &game, &(Error){""}) && game == variant->rules);
    }
    text_free(&file);
    text_free(&dressed);
}

TEST_EACH(every_table_with_columns_reads_by_rows, STANDARD_VARIANT_COUNT) {
    const Variant *variant = &VARIANTS[_i];
    const Rules *rules = variant->rules;
    Deal expected = deal_numbered(variant, 7);
    Board board = deal_board(variant, &expected);
    Text text = {0};
    int typed = 0, columns = rules_count_piles(rules, PILE_COLUMN);
    /* Only its face-down cards tell the rows of a square table from its columns. */
    bool square =
        columns > 0 && board_count(&board, rules_find_pile(rules, PILE_COLUMN, 0)) == columns;
    for (int row = 0; row < KING; row++, text_add(&text, "\n")) {
        for (int pile = 0; pile < rules->pile_count; pile++) {
            if (rules_pile_kind(rules, pile) == PILE_COLUMN && row < board_count(&board, pile)) {
                text_addf(&text, square && row < board.face_down[pile] ? "<%s> " : "%s ",
                          card_code(board_cards(&board, pile)[row]).text);
                typed++;
            }
        }
    }
    /* A short last line of cells or Aces could be the end of a wrapped list. */
    if (typed < rules->deck_size && rules_find_pile(rules, PILE_STOCK, 0) == NO_PILE)
        text_add(&text, variant->cells ? "Freecells: " : "Foundations: ");
    deal_format(&expected, typed, rules->deck_size - typed, &text);
    Deal deal = read_shape(variant, text_span(&text));
    ck_assert(deal_equal(&deal, &expected));
    text_free(&text);
}

static const struct {
    VariantIndex variant;
    const char *lengths;
    const char *refusal; /* NULL if it reads as the list */
} BREAKS[] = {
    {FREECELL, "52", NULL},
    {FREECELL, "1", NULL},
    {FREECELL, "7", NULL},
    {FREECELL, "13", NULL},
    {FREECELL, "20 19", NULL},
    {KLONDIKE_DRAW1, "8", NULL},
    {KLONDIKE_DRAW1, "1 2 3 4 5 6 7 24", NULL},
    {KLONDIKE_DRAW1, "28 24", NULL},
    {PYRAMID, "1 2 3 4 5 6 7 24", NULL},
    {TRIPEAKS, "3 6 9 10 1 23", NULL},
    {SPIDER_4SUITS, "10", NULL},
    {FREECELL, "6 6 6 6 7", "a plain list, or the columns of a game in progress"},
    {FREECELL, "8 8 9 7 8", "a plain list, or rows of the wrong lengths"},
    {FREECELL, "4 8", "a plain list, or rows of the wrong lengths"},
    {FREECELL, "7 6 5 4 3 2 1 24", "a plain list, or Klondike's table"},
    {KLONDIKE_DRAW1, "7 7 7 7 6", "a plain list, or FreeCell's table"},
    {KLONDIKE_DRAW1, "24 7 6 5 4 3 2 1", "put the stock last"},
    {KLONDIKE_DRAW1, "24 1 2 3 4 5 6 7", "put the stock last"},
    {KLONDIKE_DRAW1, "7 6 5 4 3 2 25", "rows of the wrong lengths"},
    {KLONDIKE_DRAW1, "20 8 20 4", NULL},
    {KLONDIKE_DRAW1, "24 28", "put the stock last"},
    {KLONDIKE_DRAW1, "8 8 8 7", "put the stock last"},
    {KLONDIKE_DRAW1, "9 3 9 3 10", "neither the game's table nor a wrapped list"},
    {TRIPEAKS, "3 6 9 10 23 1", "put the stock last"},
};

TEST_EACH(a_list_reads_as_it_is_unless_its_lines_could_be_a_table, COUNT_OF(BREAKS)) {
    const Variant *variant = &VARIANTS[BREAKS[_i].variant];
    Deal expected = deal_numbered(variant, 3), deal;
    Text text = broken(variant, &expected, BREAKS[_i].lengths);
    Error error = {""};
    ck_assert_int_eq(shape_read(variant, text_span(&text), &deal, &(ShapeGuess){0}, &error),
                     !BREAKS[_i].refusal);
    if (BREAKS[_i].refusal)
        assert_contains(error.message, BREAKS[_i].refusal);
    else
        ck_assert(deal_equal(&deal, &expected));
    text_free(&text);
}

TEST(a_shape_of_two_games_needs_one_of_them_to_be_the_usual) {
    Deal deal = deal_numbered(&VARIANTS[PYRAMID], 3);
    Text text = broken(&VARIANTS[PYRAMID], &deal, "1 2 3 4 5 6 7 24");
    const Rules *game = VARIANTS[PYRAMID].rules;
    Error error;
    ck_assert(shape_choose_game(text_span(&text), &game, &error) &&
              game == VARIANTS[PYRAMID].rules);
    game = VARIANTS[FREECELL].rules;
    ck_assert(!shape_choose_game(text_span(&text), &game, &error));
    assert_contains(error.message, "Klondike's table or Pyramid's");
    text_free(&text);
}

static const char *const OPEN_GAMES[] = {"freecell", "beleaguered-castle", "streets-and-alleys",
                                         "simple-simon"};

TEST_EACH(any_position_survives_being_written_and_read, COUNT_OF(OPEN_GAMES)) {
    const Variant *variant = (Variant[]){variant_by_id(span_of(OPEN_GAMES[_i]))};
    Rng rng = {13};
    for (uint32_t number = 1; number <= 200; number++) {
        Board board = board_numbered(variant, number);
        board_play_random(variant, &board, &rng, (int)number - 1);
        Text text = {0};
        position_format(variant, &board, "", &text);
        Record record = {.variant = *variant, .deal = read_shape(variant, text_span(&text))},
               loaded;
        ck_assert(number > 1 || !deal_is_position(&record.deal));
        text_clear(&text);
        record_export(&record, &text);
        ck_assert(record_import(text_span(&text), &loaded, &(Error){""}));
        Board read = record_position(&loaded);
        ck_assert(board_same_cards(&board, &read));
        record_free(&loaded);
        text_free(&text);
    }
}

#define HOME "Foundations: H-K C-K D-K S-J\n"
#define SIX_EMPTY ":\n:\n:\n:\n:\n:\n"

TEST(a_position_may_be_spelled_in_other_ways) {
    const Variant *variant = &VARIANTS[FREECELL];
    Deal plain = read_shape(variant, span_of(HOME "Freecells: - QS\n: KS\n:\n" SIX_EMPTY));
    Deal other =
        read_shape(variant, span_of("FC: -- q♠\nks\n:\n" SIX_EMPTY "founds: KH c-13 D-K JS"));
    ck_assert(deal_is_position(&plain) && deal_equal(&plain, &other));
    Board board = deal_board(variant, &plain);
    ck_assert_int_eq(board_top(&board, rules_find_pile(variant->rules, PILE_CELL, 1)),
                     card_named("QS"));
}

TEST(a_suit_may_be_any_symbol_that_a_phone_offers) {
    static const char *const TYPED_AS[][2] = {
        {"Q❤", "QH"}, {"10❤\xEF\xB8\x8F", "TH"}, {"2◆", "2D"}};
    for (int i = 0; i < COUNT_OF(TYPED_AS); i++) {
        Card card;
        ck_assert(card_parse(span_of(TYPED_AS[i][0]), &card));
        ck_assert_str_eq(card_code(card).text, TYPED_AS[i][1]);
    }
}

TEST(a_whole_run_is_finished_wherever_a_position_has_it) {
    Variant simon = variant_by_id(span_of("simple-simon"));
#define LAST_SUIT ": KC\n: QC JC TC 9C 8C 7C 6C 5C 4C 3C 2C AC\n:\n" SIX_EMPTY
    Deal gone = read_shape(&simon, span_of("Foundations: H-K D-K S-K\n:\n" LAST_SUIT));
    Deal lying = read_shape(
        &simon,
        span_of("Foundations: S-K D-K\n: KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H AH\n" LAST_SUIT));
    ck_assert(deal_equal(&gone, &lying));
    Error error;
    ck_assert(!shape_read(&simon, span_of("Foundations: H-5"), &gone, &(ShapeGuess){0}, &error));
    assert_contains(error.message, "line 1: only whole suits");
}

static const char *const BAD_POSITIONS[][2] = {
    {HOME ": KS\n:\n" SIX_EMPTY, "missing: QS"},
    {HOME ": KS QS\n: JS\n" SIX_EMPTY, "repeated: JS"},
    {HOME ": KS QS\n" SIX_EMPTY, "not 7 lines; an empty column is a lone ':'"},
    {HOME SIX_EMPTY SIX_EMPTY ": KS QS\n", "not 13 lines"},
    {HOME "Freecells: - - - - QS\n: KS\n:\n" SIX_EMPTY, "line 2: the queen of spades is in cell 5"},
    {HOME ": KS XS\n", "line 2: 'XS' is not a card"},
    {"Foundations: H-14", "line 1: 'H-14' is not a foundation"},
    {"Foundations: H-K C-K D-J\nAS 2S 3S 4S 5S 6S 7S 8S\n9S\nTS\nJS\nQS\nKS\nQD\nKD",
     "rows or its columns"},
};

TEST_EACH(a_bad_position_is_refused_with_its_cause, COUNT_OF(BAD_POSITIONS)) {
    Error error;
    ck_assert(!shape_read(&VARIANTS[FREECELL], span_of(BAD_POSITIONS[_i][0]), &(Deal){0},
                          &(ShapeGuess){0}, &error));
    assert_contains(error.message, BAD_POSITIONS[_i][1]);
}

TEST(a_second_version_export_opens_whole) {
    Text file = data_read("formats/game-2.txt"), again = {0};
    Record record;
    ck_assert(record_import(text_span(&file), &record, &(Error){""}));
    ck_assert(deal_is_position(&record.deal) && record.played == 2 && record.elapsed_ms == 4200);
    record_export(&record, &again);
    ck_assert_str_eq(again.bytes, file.bytes);
    record_free(&record);
    text_free(&file);
    text_free(&again);
}

TEST(a_long_number_is_exported) {
    Record record = {.variant = VARIANTS[FREECELL]}, loaded;
    record.deal = deal_numbered(&record.variant, 3000000000);
    Text text = {0};
    record_export(&record, &text);
    assert_contains(text.bytes,
                    "solitaire game 1\nvariant freecell\nnumber 3000000000\nmilliseconds 0\n"
                    "cards 8D TS JS TD JH JD JC 4D");
    ck_assert(record_import(text_span(&text), &loaded, &(Error){""}));
    ck_assert_int_eq(loaded.deal.number, 3000000000);
    record_free(&loaded);
    text_free(&text);
}
