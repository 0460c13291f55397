#include "store/state.h"
#include "support/table.h"
#include "support/test.h"
#include "support/variants.h"

#include <string.h>

TEST(a_version_1_state_opens_whole_and_is_written_as_version_2) {
    Text fixture = data_read("formats/state-1.txt"), written = {0};
    State state = {0};
    Error error = {""};
    ck_assert_msg(state_parse(text_span(&fixture), &state, &error) == STATE_WHOLE, "%s",
                  error.message);
    ck_assert_str_eq(state.settings.theme, "dark");
    ck_assert(settings_on(&state.settings, SWITCH_WINNABLE));
    ck_assert(state_find(&state, &VARIANTS[KLONDIKE_DRAW1])->stats.played == 3 &&
              state_find(&state, &VARIANTS[KLONDIKE_DRAW1])->stats.won == 2);
    for (int i = 0; i < FIRST_VARIANT_COUNT; i++)
        ck_assert_int_gt(state_find(&state, &VARIANTS[i])->game.played, 0);
    state_format(&state, &written);
    fixture.bytes[strlen("solitaire state ")] = '2';
    ck_assert_str_eq(written.bytes, fixture.bytes);
    state_free(&state);
    text_free(&fixture);
    text_free(&written);
}

TEST(a_state_cut_short_anywhere_is_known_to_be_damaged) {
    Text fixture = data_read("formats/state-1.txt");
    for (size_t length = 0; length < fixture.length - 1; length += 7) {
        State state = {0};
        Error error;
        ck_assert_int_eq(state_parse((Span){fixture.bytes, length}, &state, &error), STATE_DAMAGED);
        state_free(&state);
    }
    text_free(&fixture);
}

TEST(all_that_is_valid_is_recovered) {
    State state = {0};
    Error error;
    const char *text = "solitaire state 1\n\x01\x02\ntheme dark\n"
                       "[klondike-draw1]\nplayed x\nwon 4\nnumber 5\nmoves d d 1-2 d\nmoves d\n"
                       "[canfield]\nplayed 9\n"
                       "[freecell]\nplayed 2\ncards AS\nmoves 1-c\n"
                       "[pyramid]\nnumber 1\nmoves d\nend\n";
    ck_assert_int_eq(state_parse(span_of(text), &state, &error), STATE_DAMAGED);
    ck_assert_str_eq(error.message, "line 2: unknown setting '\\x01\\x02'");
    ck_assert_str_eq(state.settings.theme, "dark");
    ck_assert(state_find(&state, &VARIANTS[KLONDIKE_DRAW1])->stats.won == 4 &&
              state_find(&state, &VARIANTS[KLONDIKE_DRAW1])->stats.played == 4);
    ck_assert_int_eq(state_find(&state, &VARIANTS[KLONDIKE_DRAW1])->game.played, 2);
    ck_assert(state_find(&state, &VARIANTS[FREECELL])->stats.played == 2 &&
              !record_exists(&state_find(&state, &VARIANTS[FREECELL])->game));
    ck_assert_int_eq(state_find(&state, &VARIANTS[PYRAMID])->game.played, 1);
    state_free(&state);
}

TEST(a_newer_state_is_not_read) {
    State state = {0};
    Error error;
    ck_assert_int_eq(state_parse(span_of("solitaire state 3\ntheme dark\n"), &state, &error),
                     STATE_NEWER);
    ck_assert_str_eq(state.settings.theme, "");
}
