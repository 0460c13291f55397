#include "app/daily.h"
#include "app/session.h"
#include "engine/notation.h"
#include "support/table.h"
#include "support/test.h"
#include "support/variants.h"

enum { TODAY = 20000 };

static const Variant *const DRAW1 = &VARIANTS[KLONDIKE_DRAW1];

/* In memory, with two moves made in a game of Pyramid. */
static Session open_pyramid(void) {
    Store store;
    Session session;
    Settings settings = settings_builtin();
    store_open(&store, "");
    session_open(&session, &store, &settings, &VARIANTS[PYRAMID], 0);
    for (int i = 0; i < 2; i++)
        ck_assert(!session_play(&session, move_draw()));
    return session;
}

static Game won_klondike(void) {
    Table wins = table_read("klondike-wins.tsv");
    Record record = {.variant = *DRAW1, .id = 1};
    Game game = {0};
    Error error;
    ck_assert(deal_parse(DRAW1, span_of(wins.rows[0][1]), &record.deal, &error));
    game_open(&game, &record);
    Move move;
    for (Span rest = span_of(wins.rows[0][2]), word;
         !game_is_won(&game) && span_next_word(&rest, &word);)
        ck_assert(notation_parse(DRAW1, game_board(&game), word, &move, &error) &&
                  !game_play(&game, move, false));
    table_free(&wins);
    return game;
}

static void assert_nothing_counted(const Session *session) {
    History history;
    Error error;
    ck_assert(store_read_history(&session->store, &history, &error) && history.count == 0);
    ck_assert(!store_stats(&session->store, DRAW1).played &&
              !store_stats(&session->store, &VARIANTS[PYRAMID]).played);
    history_free(&history);
}

TEST(practice_gives_up_no_game_and_its_win_counts_nothing) {
    Session session = open_pyramid();
    Game past = won_klondike();
    session_practise(&session, &past.record, past.record.played);
    ck_assert(session_mode(&session) == SESSION_PRACTICE && !game_is_won(&session.game));
    ck_assert(!session_play(&session, past.record.moves.items[session.game.record.played]));
    ck_assert(game_is_won(&session.game) && session.bests == 0);
    session_restart(&session);
    ck_assert(session_mode(&session) == SESSION_PRACTICE && session.game.record.played == 0);
    session_leave(&session, 0);
    ck_assert(!record_exists(store_game(&session.store, DRAW1)));
    ck_assert_str_eq(store_settings(&session.store).variant.id, "pyramid");

    session_return_to_game(&session);
    ck_assert_str_eq(session_variant(&session)->id, "pyramid");
    ck_assert(session_mode(&session) == SESSION_PLAYING && session.game.record.played == 2);
    assert_nothing_counted(&session);
    game_free(&past);
    session_close(&session);
}

TEST(practice_on_the_game_in_play_leaves_its_moves_but_is_charged_to_it) {
    Session session = open_pyramid();
    session_practise(&session, &session.game.record, 1);
    for (int i = 0; i < 4; i++)
        ck_assert(!session_play_with_help(&session, move_draw()));
    session_save(&session);
    ck_assert(session_would_discard(&session, &(Record){0}));
    session_show_replaced(&session, &(Record){0});
    ck_assert(session_mode(&session) == SESSION_PLAYING && session.game.record.played == 2 &&
              session.game.record.helped && session.game.record.tally.undos == 1);
    assert_nothing_counted(&session);
    session_close(&session);
}

TEST(a_new_deal_at_the_daily_table_replaces_the_usual_game_alone) {
    Session session = open_pyramid();
    const Variant *pyramid = &VARIANTS[PYRAMID];
    Record daily;
    Error error;
    ck_assert(daily_game(pyramid, TODAY, TODAY, &daily, &error));
    ck_assert(!session_would_discard(&session, &daily));
    session_start(&session, &daily);
    session_play(&session, move_draw());
    assert_nothing_counted(&session);

    ck_assert(session_would_discard(&session, &(Record){0}));
    session_start_random(&session);
    ck_assert_int_eq(store_stats(&session.store, pyramid).played, 1);
    ck_assert_str_eq(daily_status(&session.store, pyramid, TODAY), "in progress");

    ck_assert(daily_game(pyramid, TODAY - 1, TODAY, &daily, &error));
    ck_assert(session_would_discard(&session, &daily));
    session_start(&session, &daily);
    ck_assert_str_eq(daily_status(&session.store, pyramid, TODAY), "lost");
    ck_assert(!daily_is_done(&session.store, pyramid, TODAY));
    session_close(&session);
}

TEST(a_daily_deal_that_was_begun_on_the_old_list_goes_on) {
    Session session = open_pyramid();
    Record daily;
    ck_assert(daily_game(&VARIANTS[PYRAMID], FIRST_FAIR_DAY, FIRST_FAIR_DAY, &daily, &(Error){""}));
    Record old = daily;
    old.deal = daily_deal(&VARIANTS[PYRAMID], FIRST_FAIR_DAY - 1461); /* the old list's length */
    ck_assert(daily_is_genuine(&old) && daily_is_genuine(&daily) &&
              !deal_equal(&old.deal, &daily.deal));
    session_start(&session, &old);
    session_play(&session, move_draw());
    ck_assert(!session_would_discard(&session, &daily));
    session_start(&session, &daily);
    ck_assert(session.game.record.played == 1 && deal_equal(&session.game.record.deal, &old.deal));
    session_close(&session);
}
