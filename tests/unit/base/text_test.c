#include "base/error.h"

#include "base/json.h"
#include "support/test.h"

#include <locale.h>
#include <string.h>

TEST(lines_end_any_way_and_keep_their_numbers) {
    LineReader lines = {span_of("\xEF\xBB\xBF one \r\n\r\n# note\rtwo\xC2\xA0\n\tthree"), 0};
    Span line;
    ck_assert(lines_next(&lines, &line) && span_is(line, "ONE") && lines.number == 1);
    ck_assert(lines_next(&lines, &line) && span_is(line, "two") && lines.number == 4);
    ck_assert(lines_next(&lines, &line) && span_is(line, "three") && lines.number == 5);
    ck_assert(!lines_next(&lines, &line));
}

TEST(numbers_are_whole_and_in_range) {
    static const char *const BAD[] = {"", "-", "1x", "1.0", "11", "-6", "99999999999999999999"};
    int64_t value = 7;
    for (size_t i = 0; i < sizeof BAD / sizeof BAD[0]; i++)
        ck_assert_msg(!span_to_number(span_of(BAD[i]), -5, 10, &value), "%s", BAD[i]);
    ck_assert_int_eq(value, 7);
    ck_assert(span_to_number(span_of("-5"), -5, 10, &value));
    ck_assert_int_eq(value, -5);
}

TEST(outside_text_never_carries_control_codes) {
    Error error;
    error_set(&error, "%s", "a\033[2J\xC2\x9B\x9B\xC0\xAF\xE2\x80\xAE♥");
    ck_assert_str_eq(error.message, "a\\x1B[2J\\xC2\\x9B\\x9B\\xC0\\xAF\\xE2\\x80\\xAE♥");
}

TEST(a_long_message_is_cut_between_characters) {
    Text hearts = {0};
    for (int i = 0; i < 400; i++)
        text_add(&hearts, "♥");
    Error error;
    error_set(&error, "%s", hearts.bytes);
    ck_assert_uint_eq(strlen(error.message) % 3, 0);
    ck_assert_uint_lt(strlen(excerpt_of(text_span(&hearts)).text), 60);
    ck_assert_str_eq(excerpt_of(text_span(&hearts)).text, "♥♥♥♥♥♥♥♥♥♥♥♥♥...");
    text_free(&hearts);
}

TEST(json_strings_are_escaped) {
    Text text = {0};
    json_string(&text, NULL, "a\"b\\c\n");
    ck_assert_str_eq(text.bytes, "\"a\\\"b\\\\c\\u000a\"");
    text_free(&text);
}

TEST(padding_counts_cells_and_not_bytes) {
    ck_assert(setlocale(LC_CTYPE, "C.UTF-8") || setlocale(LC_CTYPE, "en_US.UTF-8"));
    Text text = {0};
    text_add_padded(&text, "Züge", 6);
    text_add_padded(&text, "札", -3);
    text_add_padded(&text, "too long", 2);
    ck_assert_str_eq(text.bytes, "Züge   札too long");
    text_free(&text);
}
