#include "store/state_text.h"
#include "support/table.h"
#include "support/test.h"
#include "support/variants.h"

#include <string.h>

static State parse_whole(Span text) {
    State state = {0};
    Error error = {""};
    ck_assert_msg(state_parse(text, &state, &error) == STATE_WHOLE, "%s", error.message);
    return state;
}

static void assert_written_as(const State *state, const char *text) {
    Text written = {0};
    State copy = {0};
    state_copy(&copy, state);
    state_format(&copy, &written);
    ck_assert_str_eq(written.bytes, text);
    state_free(&copy);
    text_free(&written);
}

TEST(a_version_1_state_opens_whole_and_is_written_as_version_2) {
    Text fixture = data_read("formats/state-1.txt"), expected = {0};
    State state = parse_whole(text_span(&fixture));
    ck_assert_str_eq(state.settings.theme, "dark");
    ck_assert(settings_on(&state.settings, SWITCH_WINNABLE));
    ck_assert(state_find(&state, &VARIANTS[KLONDIKE_DRAW1])->stats.played == 3 &&
              state_find(&state, &VARIANTS[KLONDIKE_DRAW1])->stats.won == 2);
    ck_assert_int_eq(state.section_count, 10);
    for (const Section *each = state.sections; each < state.sections + state.section_count; each++)
        ck_assert_int_gt(each->games[SLOT_USUAL].played + each->games[SLOT_DAILY].played, 0);

    /* Nothing changes but the version, and the heading of the one daily game. */
    const char *body = strchr(fixture.bytes, '\n'), *daily = strstr(body, "id 141199316715");
    text_addf(&expected, "solitaire state 2%.*s\n[daily-vegas-draw3]\nresume yes\n%s",
              (int)(daily - body), body, daily);
    assert_written_as(&state, expected.bytes);
    state_free(&state);
    text_free(&fixture);
    text_free(&expected);
}

TEST(a_version_2_state_opens_whole_and_is_written_alike) {
    Text fixture = data_read("formats/state-2.txt");
    State state = parse_whole(text_span(&fixture));
    const Section *draw3 = state_find(&state, &VARIANTS[KLONDIKE_DRAW3]);
    ck_assert(draw3->games[SLOT_USUAL].played == 2 && draw3->games[SLOT_DAILY].played == 2);
    ck_assert(draw3->resume_daily == TOGGLE_ON && state.settings.level == LEVEL_EASY);
    ck_assert_int_eq(calendar_result(&draw3->calendar, date_to_day(2026, 12, 20)), DAY_LOST);
    const Section *tripeaks = state_find(&state, &VARIANTS[TRIPEAKS]);
    ck_assert_int_eq(calendar_run(&tripeaks->calendar, date_to_day(2026, 12, 26)), 1);
    ck_assert(deal_is_position(&state_find(&state, &VARIANTS[FREECELL])->games[SLOT_USUAL].deal));
    assert_contains(text_string(&state.unfiled), " golf lost ");
    assert_written_as(&state, fixture.bytes);
    state_free(&state);
    text_free(&fixture);
}

TEST(tallies_stars_and_recent_games_open_whole) {
    Text fixture = data_read("formats/state-2-tallies.txt");
    State state = parse_whole(text_span(&fixture));
    const Record *game = &state_find(&state, &VARIANTS[KLONDIKE_DRAW1])->games[SLOT_USUAL];
    ck_assert(game->tally.known && game->tally.hints == 2 && game->tally.undos == 1);
    ck_assert(game->level == LEVEL_EASY && state.recent[0].rules == game->variant.rules);
    const Section *tripeaks = state_find(&state, &VARIANTS[TRIPEAKS]);
    ck_assert_int_eq(calendar_stars(&tripeaks->calendar, date_to_day(2026, 12, 24)), 3);
    Text first = {0};
    state_format(&state, &first);
    assert_contains(first.bytes, "tally easy undos 1\ntally hinted 2823007133 1199065214\n");
    state_free(&state);
    state = parse_whole(text_span(&first));
    assert_written_as(&state, first.bytes);
    state_free(&state);
    text_free(&first);
    text_free(&fixture);
}

TEST(a_version_1_run_of_days_becomes_a_calendar) {
    State state = parse_whole(span_of("solitaire state 1\n[pyramid]\nplayed 3\nwon 3\n"
                                      "daily-last 20002\ndaily-run 3\ndaily-best 3\nend\n"));
    assert_written_as(&state, "solitaire state 2\n\n[pyramid]\nplayed 3\nwon 3\ndaily-best 3\n\n"
                              "[daily-pyramid]\ndays W20000 W20001 W20002\n\nend\n");
    state_free(&state);
}

TEST(the_sections_of_unknown_games_are_carried_through) {
    static const char TEXT[] =
        "solitaire state 2\ntheme dark\nautoplay-clock yes\n\n[clock]\nplayed 9\ncards "
        "AS\n2S\n\n[daily-clock]\ndays W20000\n\n[pyramid]\nplayed 2\n\nend\n";
    State state = parse_whole(span_of(TEXT));
    ck_assert_int_eq(state_find(&state, &VARIANTS[PYRAMID])->stats.played, 2);
    assert_written_as(&state, TEXT);
    state_free(&state);
}

TEST_EACH(a_state_cut_short_anywhere_is_known_to_be_damaged, 2) {
    Text fixture = data_read(_i ? "formats/state-2.txt" : "formats/state-1.txt");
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
                       "[clock]\nplayed 9\n"
                       "[freecell]\nplayed 2\ncards AS\nmoves 1-c\n"
                       "[pyramid]\nnumber 1\nmoves d\nend\n";
    ck_assert_int_eq(state_parse(span_of(text), &state, &error), STATE_DAMAGED);
    ck_assert_str_eq(error.message, "line 2: unknown setting '\\x01\\x02'");
    ck_assert_str_eq(state.settings.theme, "dark");
    ck_assert(state_find(&state, &VARIANTS[KLONDIKE_DRAW1])->stats.won == 4 &&
              state_find(&state, &VARIANTS[KLONDIKE_DRAW1])->stats.played == 4);
    ck_assert_int_eq(state_find(&state, &VARIANTS[KLONDIKE_DRAW1])->games[SLOT_USUAL].played, 2);
    ck_assert(state_find(&state, &VARIANTS[FREECELL])->stats.played == 2 &&
              !record_exists(&state_find(&state, &VARIANTS[FREECELL])->games[SLOT_USUAL]));
    ck_assert_int_eq(state_find(&state, &VARIANTS[PYRAMID])->games[SLOT_USUAL].played, 1);
    state_free(&state);
}

TEST(a_newer_state_is_not_read) {
    State state = {0};
    Error error;
    ck_assert_int_eq(state_parse(span_of("solitaire state 3\ntheme dark\n"), &state, &error),
                     STATE_NEWER);
    ck_assert_str_eq(state.settings.theme, "");
}
