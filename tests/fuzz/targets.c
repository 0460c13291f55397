#include "fuzz/targets.h"

#include "engine/play.h"
#include "engine/record_text.h"
#include "engine/shape.h"
#include "plain/commands.h"
#include "store/history_line.h"
#include "store/state_text.h"
#include "support/rig.h"

static bool has_no_control_codes(Span text) {
    for (size_t i = 0; i < text.length; i++)
        if (((unsigned char)text.start[i] < ' ' && text.start[i] != '\n') || text.start[i] == 0x7F)
            return false;
    return true;
}

static bool deck_is_whole(const Session *session) {
    Text cards = {0};
    for (int i = 0; i < session_variant(session)->rules->deck_size; i++)
        text_addf(&cards, "%s ", card_code(game_board(&session->game)->cards[i]).text);
    Deal deal;
    Error error;
    bool whole = deal_parse(session_variant(session), text_span(&cards), &deal, &error);
    text_free(&cards);
    return whole;
}

/* The first byte picks the game. */
static const Variant *take_variant(Span *bytes) {
    int index = bytes->length ? (unsigned char)bytes->start[0] % VARIANT_COUNT : 0;
    *bytes = span_skip(*bytes, bytes->length > 0);
    return &VARIANTS[index];
}

/* Far faster than playing, so it reaches much deeper into the decoder. */
static bool events_ignore_timing(Span bytes) {
    Decoder bunched = {0}, spread = {0};
    Span all = bytes;
    Event first, second;
    for (size_t i = 0; i < bytes.length; i++) {
        Span one = {bytes.start + i, 1};
        while (decoder_next(&spread, &one, (int64_t)i * (LONE_ESCAPE_MS - 1), &second)) {
            bool same = decoder_next(&bunched, &all, 0, &first) && first.kind == second.kind &&
                        first.key == second.key && first.x == second.x && first.y == second.y;
            if (!(same && first.key >= 0 && first.key < PRESS_LIMIT && first.x >= 0 &&
                  first.y >= 0))
                return false;
        }
    }
    return !decoder_next(&bunched, &all, 0, &first);
}

static bool input_loses_no_card(Span bytes) {
    Rig *rig = rig_open(take_variant(&bytes), 1, 40 + (int)(bytes.length % 90),
                        20 + (int)(bytes.length % 23));
    /* Searches would take all the time, and they are not what is being fuzzed. */
    for (const char *key = "shl"; *key; key++)
        keymap_bind(&rig->config.preferences.keymap, (Span){key, 1}, span_of("none"), &(Error){0});
    for (size_t i = 0; i < bytes.length; i++) {
        rig->session.settings.switches[SWITCH_WINNABLE] = TOGGLE_OFF;
        rig->session.settings.level = LEVEL_ANY;
        rig_feed(rig, (Span){bytes.start + i, 1});
    }
    rig_turn(rig);
    bool whole = deck_is_whole(&rig->session);
    rig_close(rig);
    return whole;
}

static bool recovered_state_is_whole(Span bytes) {
    State recovered = {0}, reread = {0};
    Text once = {0}, twice = {0};
    Error error = {""};
    state_parse(bytes, &recovered, &error);
    state_format(&recovered, &once);
    bool holds = has_no_control_codes(span_of(error.message)) &&
                 state_parse(text_span(&once), &reread, &error) == STATE_WHOLE;
    state_format(&reread, &twice);
    holds &= text_equal(&once, &twice);
    state_free(&recovered);
    state_free(&reread);
    text_free(&once);
    text_free(&twice);
    return holds;
}

static bool entries_survive_renumbering(Span bytes) {
    bool holds = true;
    for (HistoryLine line, again; holds && history_line_next(&bytes, &line);) {
        Text text = {0};
        history_line_renumber(&line, 7, &text);
        Span rest = text_span(&text);
        holds = history_line_next(&rest, &again) && again.index == 7 &&
                again.result.id == line.result.id;
        text_free(&text);
    }
    return holds;
}

static bool loaded_game_exports_the_same(Span bytes) {
    Record loaded, reloaded = {0};
    Error error;
    if (!record_import(bytes, &loaded, &error))
        return !record_exists(&loaded) && has_no_control_codes(span_of(error.message));
    Text text = {0};
    Game game = {0};
    game_open(&game, &loaded);
    game.record.id = 0;
    record_export(&game.record, &text);
    bool holds = record_import(text_span(&text), &reloaded, &error) &&
                 record_same_progress(&game.record, &reloaded);
    game_free(&game);
    record_free(&loaded);
    record_free(&reloaded);
    text_free(&text);
    return holds;
}

static bool board_is_whole_and_exports_the_same(Span bytes) {
    const Rules *game = GAMES[bytes.length % BUILT_IN_GAMES];
    Error error;
    if (!shape_choose_game(bytes, &game, &error))
        return has_no_control_codes(span_of(error.message));
    Record record = {.variant = variant_default(game)}, reloaded;
    if (!shape_read(&record.variant, bytes, &record.deal, &(ShapeGuess){0}, &error))
        return has_no_control_codes(span_of(error.message));
    Text text = {0};
    record_export(&record, &text);
    bool holds = record_import(text_span(&text), &reloaded, &error) &&
                 record_same_progress(&record, &reloaded);
    record_free(&reloaded);
    text_free(&text);
    return holds;
}

static bool starts_a_search(Span line) {
    return span_is(line, "solve") || span_is(line, "step") || span_is(line, "finish") ||
           span_is(line, "back") || span_is(line, "hint") || span_is(line, "h") ||
           span_take_prefix(&line, "review") || span_take_prefix(&line, "level");
}

static bool replies_are_printable(Span bytes) {
    Rig *rig = rig_open(take_variant(&bytes), 1, 80, 24);
    Opening opening = {0};
    Interpreter interpreter;
    Text replies = {0};
    interpreter_open(&interpreter, &rig->session, &opening, bytes.length % 2, bytes.length % 3 == 0,
                     NULL);
    LineReader lines = {bytes, 0};
    for (Span line; lines_next(&lines, &line);) {
        if (!starts_a_search(line))
            commands_run(&interpreter, line);
        interpreter_reply(&interpreter, &replies);
    }
    bool holds = has_no_control_codes(text_span(&replies)) && deck_is_whole(&rig->session);
    text_free(&replies);
    interpreter_close(&interpreter);
    rig_close(rig);
    return holds;
}

static bool complaints_are_printable(Span bytes) {
    Config config;
    config_init(&config);
    config_read(&config, bytes);
    themes_add(&config.preferences.themes, "fuzz.theme", bytes, &config.preferences.complaints);
    bool holds = has_no_control_codes(text_span(&config.preferences.complaints)) &&
                 spec_resolve(&(VariantSpec){0}, &config.defaults, &(Variant){0}).rules;
    config_free(&config);
    return holds;
}

static bool accepted_rules_deal_every_card(Span bytes) {
    GameFile game = {.name = "fuzz"};
    Text words = {0};
    bool holds = true;
    if (game_file_read(&game, bytes, "fuzz.game", games_find, &words)) {
        Variant variant = variant_default(&game.rules);
        Deal deal = deal_numbered(&variant, 1);
        Board board = deal_board(&variant, &deal);
        Move moves[MAX_LEGAL_MOVES];
        for (int made = 0, count; made < 20 && (count = play_list(&variant, &board, moves)) > 0;
             made++)
            play_apply(&variant, &board, moves[made % count]);
        holds = board.ends[game.rules.pile_count - 1] == game.rules.deck_size;
        text_addf(&words, "%s%s", game.title, game.summary);
        variant_describe(&variant, &words);
    }
    holds &= words.length > 0 && has_no_control_codes(text_span(&words));
    text_free(&words);
    return holds;
}

const FuzzTarget FUZZ_TARGETS[FUZZ_TARGET_COUNT] = {
    {"decoder", events_ignore_timing},         {"input", input_loses_no_card},
    {"state", recovered_state_is_whole},       {"game", loaded_game_exports_the_same},
    {"history", entries_survive_renumbering},  {"board", board_is_whole_and_exports_the_same},
    {"plain", replies_are_printable},          {"config", complaints_are_printable},
    {"rules", accepted_rules_deal_every_card},
};
