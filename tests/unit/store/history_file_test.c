#include "base/memory.h"
#include "os/files.h"
#include "store/history.h"
#include "store/history_line.h"
#include "support/table.h"
#include "support/test.h"
#include "support/variants.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { FIXTURE_GAMES = 4 };

static char path[] = "/tmp/solitaire-history-XXXXXX";

static void remove_file(void) {
    unlink(path);
}

static void write_history(Span text) {
    if (strstr(path, "XXXXXX")) {
        close(mkstemp(path));
        atexit(remove_file);
    }
    FILE *file = fopen(path, "w");
    ck_assert_uint_eq(fwrite(text.start, 1, text.length, file), text.length);
    fclose(file);
}

static History read_history(const char *unfiled) {
    History history;
    Error error;
    ck_assert(history_read(&history, path, span_of(unfiled), &error));
    return history;
}

TEST_EACH(the_history_opens_whole_and_is_written_alike, 2) {
    Text fixture = data_read(_i ? "formats/history-1-notes.txt" : "formats/history-1.txt"),
         lines = {0}, written = {0};
    write_history(text_span(&fixture));
    History history = read_history("");
    ck_assert(history.count == FIXTURE_GAMES && history.damaged == 0);
    Error error;
    for (const HistoryEntry *entry = history.entries; entry < history.entries + history.count;
         entry++) {
        Record game = {0};
        ck_assert_msg(history_game(&history, entry, &game, &error), "%s", error.message);
        ck_assert_int_eq(record_position(&game).moves, entry->result.moves);
        ck_assert(record_is_open(&game) == (entry->result.outcome == OUTCOME_LOST));
        ck_assert(entry->result.tallied == _i);
        ck_assert(game.tally.known == _i && game.tally.hints == entry->result.hints);
        history_line_format(&game, &entry->result, &lines);
        record_free(&game);
    }
    write_history(span_of(""));
    for (int times = 0; times < 2; times++)
        ck_assert(history_file(path, text_span(&lines), &error));
    ck_assert_int_eq(file_read(path, 1 << 20, &written, &error), READ_OK);
    if (_i) /* the code moves from the notes to the game */
        assert_contains(written.bytes, " 0; code V8RZ-5Z5N-5GBB; milliseconds 0; cards AS QS ");
    else
        ck_assert_str_eq(written.bytes, fixture.bytes);
    ck_assert_uint_eq(written.length, fixture.length);
    history_free(&history);
    history = read_history(lines.bytes);
    ck_assert_int_eq(history.count, FIXTURE_GAMES);
    history_free(&history);
    text_free(&fixture);
    text_free(&lines);
    text_free(&written);
}

TEST(damage_to_any_byte_costs_only_its_entry) {
    Text text = data_read("formats/history-1.txt");
    for (size_t at = 0, line = 1; at < text.length; line += text.bytes[at++] == '\n') {
        char sound = text.bytes[at];
        text.bytes[at] = (char)(at % 3 == 0 ? sound ^ 1 : at % 3 == 1 || sound == '\n' ? 0 : '\n');
        write_history(text_span(&text));
        text.bytes[at] = sound;
        History history = read_history("");
        bool right = history.damaged > 0 || sound == '\n';
        for (size_t index = 1; index <= FIXTURE_GAMES; index++)
            right &= !history_find(&history, (int)index) == (index == line && sound != '\n');
        ck_assert_msg(right, "after damage to byte %zu", at);
        history_free(&history);
    }
    text_free(&text);
}

static const char *const LINE_ENDS[] = {"\r\n", "\r", "  \n\n"};

TEST_EACH(a_history_that_an_editor_saved_reads_the_same, COUNT_OF(LINE_ENDS)) {
    Text fixture = data_read("formats/history-1.txt"), saved = {0};
    text_add(&saved, "\xEF\xBB\xBF");
    for (Span rest = text_span(&fixture), line; span_split(rest, '\n', &line, &rest);)
        text_addf(&saved, "%.*s%s", (int)line.length, line.start, LINE_ENDS[_i]);
    write_history(text_span(&saved));
    History history = read_history("");
    Record game = {0};
    Error error;
    ck_assert(history.count == FIXTURE_GAMES && history.damaged == 0);
    ck_assert(history_game(&history, history_find(&history, 3), &game, &error));
    record_free(&game);
    history_free(&history);
    text_free(&fixture);
    text_free(&saved);
}

TEST(numbering_goes_on_after_a_torn_entry_a_huge_one_and_a_later_releases) {
    Text text = data_read("formats/history-1.txt"), line = {0};
    Record game = {.variant = VARIANTS[KLONDIKE_DRAW1]};
    game.deal = deal_numbered(&game.variant, 1);
    for (; game.played < MAX_GAME_MOVES; game.played++)
        move_list_add(&game.moves, move_draw());
    write_history((Span){text.bytes, text.length - 20});
    Error error;
    for (int id = 1; id <= 3; id++) {
        if (id == 2)
            strcpy(game.variant.id, "clock");
        text_clear(&line);
        history_line_format(&game, &(Result){.id = id}, &line);
        ck_assert(history_file(path, text_span(&line), &error));
        game.variant = VARIANTS[KLONDIKE_DRAW1];
        game.played = game.moves.count = 1;
    }
    History history = read_history("");
    ck_assert(history.count == 5 && history.damaged == 1 && !history_find(&history, 5));
    ck_assert(history_find(&history, 4)->result.id == 1 &&
              history_find(&history, 6)->result.id == 3);
    history_free(&history);
    record_free(&game);
    text_free(&text);
    text_free(&line);
}

TEST(broken_entries_are_passed_over_in_one_reading) {
    /* Looking for each one's end in all that follows would take minutes. */
    Text text = {0}, fixture = data_read("formats/history-1.txt");
    for (int i = 0; i < 400000; i++)
        text_add(&text, "game 1 1 golf won 1 1 1 1 0; moves d; check\n");
    text_add(&text, fixture.bytes);
    int found = 0;
    HistoryLine line;
    for (Span rest = text_span(&text); history_line_next(&rest, &line);)
        found++;
    ck_assert_int_eq(found, FIXTURE_GAMES);
    text_free(&text);
    text_free(&fixture);
}

TEST_EACH(an_entry_of_any_variant_and_length_reads_back, VARIANT_COUNT) {
    Text game = {0}, text = {0};
    for (int length = 1; length <= 10000; length *= 10) {
        while (game.length < (size_t)length)
            text_add(&game, " moves d;");
        text_clear(&text);
        HistoryLine line = {.variant_id = span_of(VARIANTS[_i].id), .game = text_span(&game)};
        history_line_renumber(&line, length, &text);
        Span rest = text_span(&text);
        ck_assert(history_line_next(&rest, &line) && line.index == length);
        ck_assert(span_is(line.variant_id, VARIANTS[_i].id) && line.game.length == game.length);
    }
    text_free(&game);
    text_free(&text);
}
