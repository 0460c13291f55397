#include "base/memory.h"
#include "engine/record_text.h"
#include "support/table.h"
#include "support/test.h"
#include "support/variants.h"

#include <ctype.h>

TEST(a_version_1_game_loads_whole_and_exports_the_same) {
    Text fixture = data_read("formats/game-1.txt"), exported = {0};
    Record record;
    Error error;
    ck_assert_msg(record_import(text_span(&fixture), &record, &error), "%s", error.message);
    ck_assert_str_eq(record.variant.id, "freecell");
    ck_assert(record.deal.number == 617 && record.helped && record.elapsed_ms == 61500);
    ck_assert_int_lt(record.played, record.moves.count);
    record_export(&record, &exported);
    ck_assert_str_eq(exported.bytes, fixture.bytes);
    record_free(&record);
    text_free(&fixture);
    text_free(&exported);
}

TEST(a_mailed_game_loads_the_same) {
    Text fixture = data_read("formats/game-1.txt"), mailed = {0};
    text_add(&mailed, "\xEF\xBB\xBF");
    for (const char *c = fixture.bytes; *c; c++) {
        if (*c == '\n' || *c == ' ')
            text_add(&mailed, *c == ' ' ? " \t" : "  \r\n\r\n ");
        else
            text_addf(&mailed, "%c",
                      isupper((uint8_t)*c) ? tolower((uint8_t)*c) : toupper((uint8_t)*c));
    }
    Record original, copy;
    Error error;
    ck_assert(record_import(text_span(&fixture), &original, &error));
    ck_assert_msg(record_import(text_span(&mailed), &copy, &error), "%s", error.message);
    ck_assert(record_same_progress(&original, &copy));
    record_free(&original);
    record_free(&copy);
    text_free(&fixture);
    text_free(&mailed);
}

#define HEAD "solitaire game 1\nvariant klondike-draw1\n"

static const char *const FAULTS[][2] = {
    {"", "there is no game in it"},
    {"\nhello", "line 2: not a saved game"},
    {"solitaire game 3\n", "line 1: this game is from a newer version"},
    {"solitaire game 1\nvariant no-such-game", "line 2: unknown variant 'no-such-game'"},
    {HEAD, "the game has no cards"},
    {HEAD "colour red", "line 3: unknown word 'colour'"},
    {HEAD "number 0", "line 3: 'number 0' is not valid here"},
    {HEAD "cards AS\n 2S XX", "line 4: 'XX' is not a card"},
    {HEAD "cards AS AS\n\nmoves d", "line 3: not a full deck"},
    {HEAD "number 5\nmoves d d\n d 1-2 d",
     "line 5: move 4, '1-2': it must go on a card one rank higher"},
    {HEAD "number 5\nredo d\nmoves d", "line 5: the moves must come before the redo list"},
};

TEST_EACH(a_bad_game_names_the_cause_and_the_line, COUNT_OF(FAULTS)) {
    Record record;
    Error error;
    ck_assert(!record_import(span_of(FAULTS[_i][0]), &record, &error));
    assert_contains(error.message, FAULTS[_i][1]);
    ck_assert(!record_exists(&record));
}

TEST(a_long_number_that_was_exported_as_a_comment_is_read) {
    Record loaded;
    Deal deal = deal_numbered(&VARIANTS[FREECELL], 3000000000);
    Text text = {0};
    text_add(&text, "solitaire game 1\nvariant freecell\n# number 3000000000\ncards ");
    deal_format(&deal, 0, 52, &text);
    ck_assert(record_import(text_span(&text), &loaded, &(Error){""}));
    ck_assert_int_eq(loaded.deal.number, 3000000000);
    record_free(&loaded);
    text_free(&text);
}
