#include "app/session.h"
#include "base/memory.h"
#include "engine/notation.h"
#include "os/files.h"
#include "os/lock.h"
#include "os/writing.h"
#include "store/state_text.h"
#include "support/boards.h"
#include "support/table.h"
#include "support/test.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const Variant *const DRAW1 = &VARIANTS[KLONDIKE_DRAW1];

/* The linker sends the program's calls here: see tests.am. */
static const char *failing_call = "";

#ifdef HAVE_LINKER_WRAP
static bool fails(const char *call) {
    errno = ENOSPC;
    return strcmp(call, failing_call) == 0;
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker dictates these names */
ssize_t __real_write(int fd, const void *bytes, size_t size),
    __wrap_write(int fd, const void *bytes, size_t size);
int __real_fsync(int fd), __wrap_fsync(int fd);
int __real_rename(const char *from, const char *to),
    __wrap_rename(const char *from, const char *to);

ssize_t __wrap_write(int fd, const void *bytes, size_t size) {
    return fails("write") ? -1 : __real_write(fd, bytes, size);
}

int __wrap_fsync(int fd) {
    return fails("fsync") ? -1 : __real_fsync(fd);
}

int __wrap_rename(const char *from, const char *to) {
    return fails("rename") ? -1 : __real_rename(from, to);
}
/* NOLINTEND(bugprone-reserved-identifier) */
#endif

static char folder[] = "/tmp/solitaire-test-XXXXXX";
static char path[64];

static void remove_entry(void *unused, const char *entry, const char *name) {
    (void)unused;
    (void)name;
    unlink(entry);
}

static void remove_folder(void) {
    folder_list(path_of("%s/", folder).text, remove_entry, NULL);
    rmdir(folder);
}

static Session open_copy(void) {
    if (!path[0]) {
        ck_assert_ptr_nonnull(mkdtemp(folder));
        snprintf(path, sizeof path, "%s/state", folder);
        atexit(remove_folder);
    }
    Store store;
    Session session;
    Settings settings = settings_builtin();
    store_open(&store, path);
    session_open(&session, &store, &settings, DRAW1, 0);
    return session;
}

static void deal(Session *session, uint32_t number) {
    session_start(session, &(Record){.variant = *session_variant(session),
                                     .deal = deal_numbered(session_variant(session), number)});
}

static void draw_and_save(Session *session, int times) {
    while (times-- > 0)
        ck_assert(!session_catch_up(session) && !session_play(session, move_draw()));
    ck_assert(!session_save(session));
}

static void begin_recorded(Session *session, int row) {
    Table wins = table_read("klondike-wins.tsv");
    Record record = {.variant = *DRAW1};
    Error error;
    ck_assert(deal_parse(DRAW1, span_of(wins.rows[row][1]), &record.deal, &error));
    session_start(session, &record);
    table_free(&wins);
}

/* Deals and wins a recorded game, without saving. */
static void win(Session *session, int row, bool helped) {
    Table wins = table_read("klondike-wins.tsv");
    Error error;
    begin_recorded(session, row);
    for (Span rest = span_of(wins.rows[row][2]), word; span_next_word(&rest, &word);) {
        Move move;
        ck_assert(notation_parse(DRAW1, game_board(&session->game), word, &move, &error));
        (helped ? session_play_with_help : session_play)(session, move);
    }
    ck_assert(game_is_won(&session->game));
    table_free(&wins);
}

static void assert_on_disk(int moves, int played, int won) {
    Store store;
    store_open(&store, path);
    ck_assert(!store.unread);
    Stats stats = store_stats(&store, DRAW1);
    ck_assert_int_eq(stats.played, played);
    ck_assert_int_eq(stats.won, won);
    if (moves >= 0)
        ck_assert_int_eq(store_game(&store, DRAW1)->played, moves);
    store_close(&store);
}

TEST(only_a_win_or_giving_up_a_started_game_counts) {
    Session session = open_copy();
    deal(&session, 1);
    deal(&session, 2);
    draw_and_save(&session, 2);
    deal(&session, 2);
    session_restart(&session);
    session_switch(&session, &VARIANTS[PYRAMID]);
    session_switch(&session, DRAW1);
    session_save(&session);
    assert_on_disk(0, 0, 0);
    win(&session, 0, false);
    ck_assert_str_eq(session_undo(&session), "the game is won");
    session_restart(&session);
    win(&session, 0, false);
    session_save(&session);
    assert_on_disk(-1, 3, 2);
    session_close(&session);
}

TEST(loading_a_finished_game_counts_nothing) {
    Session session = open_copy();
    Record finished = {0};
    win(&session, 0, false);
    record_copy(&finished, &session.game.record);
    session_start(&session, &finished);
    session_start_random(&session);
    session_save(&session);
    assert_on_disk(0, 1, 1);
    record_free(&finished);
    session_close(&session);
}

TEST(help_outlasts_undo_restart_and_reloading) {
    Session session = open_copy();
    Record before_help = {0};
    deal(&session, 1);
    session_play(&session, move_draw());
    record_copy(&before_help, &session.game.record);
    session_play_with_help(&session, move_draw());
    session_undo(&session);
    session_restart(&session);
    session_start(&session, &before_help);
    ck_assert(session.game.record.helped);
    win(&session, 0, true);
    Stats stats = store_stats(&session.store, DRAW1);
    ck_assert(stats.won == 1 && stats.helped == 1 && !stats_has_bests(&stats));
    record_free(&before_help);
    session_close(&session);
}

TEST(the_clock_counts_only_time_at_the_table) {
    Session session = open_copy();
    const int64_t *elapsed = &session.game.record.elapsed_ms;
    session_touch(&session, 5000);
    session_play(&session, move_draw());
    session_touch(&session, 7000);
    ck_assert_int_eq(*elapsed, 2000);
    session_set_away(&session, true);
    session_touch(&session, 60000);
    session_set_away(&session, false);
    session_restart(&session);
    session_tick(&session, 61000);
    ck_assert_int_eq(*elapsed, 3000);
    session_touch(&session, 10000000);
    ck_assert_int_eq(*elapsed, 2000 + IDLE_LIMIT_MS);
    session_close(&session);
}

TEST(an_old_copy_follows_and_never_overwrites) {
    Session old = open_copy();
    draw_and_save(&old, 1);
    Session fresh = open_copy();
    draw_and_save(&fresh, 2);
    ck_assert(session_save(&old)); /* as on its hangup */
    assert_on_disk(3, 0, 0);

    session_play(&old, move_draw()); /* checked in time, but beaten to the save */
    draw_and_save(&fresh, 2);
    ck_assert(session_save(&old));
    ck_assert_int_eq(old.game.record.played, 5);
    assert_on_disk(5, 0, 0);
    session_close(&old);
    session_close(&fresh);
}

TEST(an_old_copys_clock_does_not_disturb_a_new_one) {
    Session old = open_copy();
    draw_and_save(&old, 1);
    Session fresh = open_copy();
    session_tick(&old, 9000);
    session_save(&old);
    draw_and_save(&fresh, 1);
    assert_on_disk(2, 0, 0);
    session_close(&old);
    session_close(&fresh);
}

TEST(two_copies_lose_no_result_and_count_none_twice) {
    Session first = open_copy();
    draw_and_save(&first, 1);
    Session second = open_copy();
    win(&first, 0, false); /* each gives up the same game, then wins another */
    win(&second, 1, false);
    session_save(&first);
    session_save(&second);
    assert_on_disk(-1, 3, 2);
    session_close(&first);
    session_close(&second);
}

TEST(giving_up_does_not_count_if_the_game_went_on_elsewhere) {
    Session first = open_copy();
    draw_and_save(&first, 1);
    Session second = open_copy();
    session_start_random(&first);
    draw_and_save(&second, 1);
    ck_assert(session_save(&first));
    assert_on_disk(2, 0, 0);
    session_close(&first);
    session_close(&second);
}

TEST(a_win_counts_though_another_copy_gave_the_game_up) {
    Session winner = open_copy();
    begin_recorded(&winner, 0);
    draw_and_save(&winner, 1);
    Session other = open_copy();
    session_start_random(&other);
    session_save(&other);
    session_undo(&winner);
    win(&winner, 0, false);
    ck_assert(!session_save(&winner));
    assert_on_disk(0, 1, 1);
    History history;
    ck_assert(store_read_history(session_store(&winner), &history, &(Error){""}));
    ck_assert(history.count == 1 && history.entries[0].result.outcome == OUTCOME_WON);
    history_free(&history);
    session_close(&other);
    session_close(&winner);
}

TEST(hints_that_either_window_showed_are_kept_and_a_corrected_gesture_is_no_undo) {
    Session first = open_copy();
    draw_and_save(&first, 1);
    Session second = open_copy();
    session_note_hint(&second);
    session_save(&second);
    draw_and_save(&first, 1);
    session_note_hint(&first);
    session_take_back(&first);
    ck_assert(!session_save(&first));
    const GameTally *tally = &store_game(session_store(&first), DRAW1)->tally;
    ck_assert(tally->known && tally->hints == 2 && tally->undos == 0);
    session_close(&first);
    session_close(&second);
}

TEST(a_start_is_the_first_until_a_move_is_made) {
    Session session = open_copy();
    deal(&session, 1);
    ck_assert(session_is_first_start(&session));
    draw_and_save(&session, 1);
    session_switch(&session, &VARIANTS[PYRAMID]);
    ck_assert(!session_is_first_start(&session));
    session_close(&session);
}

static const char *const STEPS_OF_A_SAVE[] = {"write", "fsync", "rename"};

TEST_EACH(a_failed_save_keeps_the_old_file_warns_once_and_is_made_good, COUNT_OF(STEPS_OF_A_SAVE)) {
#ifndef HAVE_LINKER_WRAP
    if (!test_can_run(false, "a linker with --wrap"))
        return;
#endif
    Session session = open_copy();
    draw_and_save(&session, 1);
    win(&session, 0, false);
    failing_call = STEPS_OF_A_SAVE[_i];
    session_save(&session);
    Text first_notice = session.store.notices;
    session.store.notices = (Text){0};
    session_catch_up(&session);
    session_save(&session);
    failing_call = "";
    assert_contains(first_notice.bytes, "No space left on device");
    ck_assert_uint_eq(session.store.notices.length, 0);
    assert_on_disk(1, 0, 0);
    session_save(&session);
    assert_on_disk(-1, 2, 1);
    text_free(&first_notice);
    session_close(&session);
}

static void assert_file_is(const char *name, const char *contents) {
    Text full = {0}, text = {0};
    Error error;
    text_addf(&full, "%s/%s", folder, name);
    ck_assert_int_eq(file_read(full.bytes, 1000, &text, &error), READ_OK);
    ck_assert_str_eq(text_string(&text), contents);
    text_free(&full);
    text_free(&text);
}

TEST(a_file_that_turns_newer_or_damaged_under_us_is_kept) {
    Session session = open_copy();
    Error error;
    draw_and_save(&session, 1);
    ck_assert(file_replace(path, span_of("solitaire state 9\n"), &error));
    draw_and_save(&session, 1);
    assert_contains(session.store.notices.bytes, "newer version");
    assert_file_is("state", "solitaire state 9\n");

    ck_assert(file_replace(path, span_of("rubbish"), &error));
    draw_and_save(&session, 1);
    assert_contains(session.store.notices.bytes, "state.damaged-1");
    assert_file_is("state.damaged-1", "rubbish");
    assert_on_disk(3, 0, 0);
    session_close(&session);
}

TEST(an_old_copy_that_finds_damage_keeps_the_newer_progress) {
    Session old = open_copy();
    draw_and_save(&old, 1);
    Session fresh = open_copy();
    win(&fresh, 0, false);
    deal(&fresh, 3);
    draw_and_save(&fresh, 4);
    FILE *file = fopen(path, "a");
    fputs("rubbish\n", file);
    fclose(file);
    session_leave(&old, 0);
    ck_assert(store_finish(&old.store, STORE_PATIENCE_MS));
    assert_on_disk(4, 2, 1);
    session_close(&old);
    session_close(&fresh);
}

TEST(a_win_stands_when_another_copy_has_dealt_another_game) {
    Session winner = open_copy();
    Session other = open_copy();
    win(&winner, 0, false);
    draw_and_save(&other, 2);
    ck_assert(!session_save(&winner) && game_is_won(&winner.game));
    session_leave(&winner, 0);
    ck_assert(store_finish(&winner.store, STORE_PATIENCE_MS));
    assert_on_disk(2, 1, 1);
    session_close(&winner);
    session_close(&other);
}

TEST(a_running_copy_makes_good_a_file_that_was_cut_short) {
    Session session = open_copy();
    Text text = {0};
    Error error;
    win(&session, 0, false);
    deal(&session, 3);
    draw_and_save(&session, 9);
    ck_assert_int_eq(file_read(path, MAX_STATE_BYTES, &text, &error), READ_OK);
    ck_assert(
        file_replace(path, (Span){text.bytes, text.length - strlen("d d d\n\nend\n")}, &error));
    ck_assert(!session_catch_up(&session) && !session_save(&session));
    assert_on_disk(9, 1, 1);
    text_free(&text);
    session_close(&session);
}

static int hold_lock(void) {
    Error error;
    char lock_path[sizeof path + 8];
    snprintf(lock_path, sizeof lock_path, "%s.lock", path);
    int lock = lock_take(lock_path, 0, &error);
    ck_assert_int_ge(lock, 0);
    return lock;
}

static void draw_and_sync(Session *session, int times, int64_t now) {
    while (times-- > 0)
        ck_assert(!session_play(session, move_draw()) && !session_sync(session, now));
}

TEST(saves_queue_up_behind_the_lock_and_the_wait_for_them_is_bounded) {
    Session session = open_copy();
    draw_and_save(&session, 1);
    int lock = hold_lock();
    draw_and_sync(&session, 5, 0);
    ck_assert(!session_store(&session)->behind);
    session_sync(&session, session_timeout(&session, 0));
    ck_assert(session_store(&session)->behind);
    ck_assert(!store_finish(&session.store, 20) && store_has_unsaved_moves(&session.store));
    assert_on_disk(1, 0, 0);
    lock_release(lock);
    ck_assert(store_finish(&session.store, STORE_PATIENCE_MS));
    session_sync(&session, 1000);
    ck_assert(!session_store(&session)->behind && session_timeout(&session, 1000) == -1);
    assert_on_disk(6, 0, 0);
    session_close(&session);
}

TEST(moves_that_queued_up_on_a_stale_game_never_overwrite_newer_ones) {
    Session old = open_copy();
    draw_and_save(&old, 1);
    Session fresh = open_copy();
    draw_and_save(&fresh, 1);
    int lock = hold_lock();
    draw_and_sync(&old, 5, 0);
    session_start_random(&old);
    lock_release(lock);
    ck_assert(session_save(&old));
    ck_assert_int_eq(old.game.record.played, 2);
    assert_on_disk(2, 0, 0);
    session_close(&old);
    session_close(&fresh);
}

TEST(a_new_deal_after_a_win_that_stood_asks_about_the_other_copys_game) {
    Session winner = open_copy();
    Session other = open_copy();
    win(&winner, 0, false);
    draw_and_save(&other, 2);
    session_save(&winner);
    ck_assert(session_would_discard(&winner, &(Record){0}));
    session_close(&winner);
    session_close(&other);
}

TEST(a_lock_is_exclusive_and_is_not_waited_for_forever) {
    Session session = open_copy();
    Error error;
    int held = lock_take(path, 0, &error);
    ck_assert_int_ge(held, 0);
    ck_assert_int_eq(lock_take(path, 5, &error), LOCK_BUSY);
    assert_contains(error.message, "another copy holds the lock");
    lock_release(held);
    held = lock_take(path, 0, &error);
    ck_assert_int_ge(held, 0);
    lock_release(held);
    session_close(&session);
}
