#include "harness/script.h"

#include "engine/game.h"
#include "engine/play.h"
#include "harness/harness.h"
#include "harness/pipes.h"
#include "prove/solver.h"
#include "support/table.h"

#include <stdio.h>
#include <stdlib.h>

enum { EASY_POSITIONS = 200000, DEALS_TO_TRY = 500 };

static void add_move(Script *script, Move move) {
    if (script->count == MAX_SCRIPT_MOVES)
        harness_fail("the script is too long");
    script->moves[script->count++] = move;
}

static void complete(Script *script) {
    const Variant *variant = script->variant;
    Game game = {0};
    game_open(&game, &(Record){.variant = *variant, .deal = script->deal});
    for (int i = 0; i < script->count; i++)
        game_play(&game, script->moves[i], false);
    script->score = game_board(&game)->score;
    game_free(&game);

    Text words = {0};
    text_addf(&words, "%s --no-autoplay", variant->rules->name);
    for (int option = 0; option < MAX_OPTIONS; option++) {
        const Option *about = &variant->rules->options[option];
        if (!variant_offers(variant, option))
            continue;
        if (option_is_switch(about))
            text_addf(&words, " --%s%s", variant->choices[option] ? "" : "no-", about->name);
        else
            text_addf(&words, " --%s=%s", about->name, variant_choice(variant, option)->name);
    }
    if (script->deal.number)
        text_addf(&words, " --deal=%lld", (long long)script->deal.number);
    for (int i = 0; !script->deal.number && i < variant->rules->deck_size; i++)
        text_addf(&words, "%s%s", i ? "," : " --cards=", card_code(script->deal.cards[i]).text);
    snprintf(script->arguments, sizeof script->arguments, "%s", words.bytes);
    text_free(&words);
}

static Deal arrange(const Variant *variant, const char *cards) {
    Deal deal = {0}, deck = deal_in_order(variant);
    bool named[CARD_LIMIT] = {0};
    int64_t place = 0, gap;
    for (Span rest = span_of(cards), word; span_next_word(&rest, &word);) {
        if (span_take_prefix(&word, "*") && span_to_number(word, 1, MAX_CARDS, &gap))
            place += gap;
        else if (place < MAX_CARDS && card_parse(word, &deal.cards[place]))
            named[deal.cards[place++]] = true;
        else
            harness_fail("cannot deal %s", excerpt_of(word).text);
    }
    for (int i = 0, spare = 0; i < variant->rules->deck_size; i++)
        for (; deal.cards[i] == NO_CARD; spare++)
            deal.cards[i] = named[deck.cards[spare]] ? NO_CARD : deck.cards[spare];
    return deal;
}

Script script_written(VariantIndex variant, const char *cards, const char *moves) {
    Script script = {.variant = &VARIANTS[variant], .deal = arrange(&VARIANTS[variant], cards)};
    Error error;
    Board board = deal_board(script.variant, &script.deal);
    for (Span rest = span_of(moves), word; span_next_word(&rest, &word);) {
        Move move;
        if (!notation_parse(script.variant, &board, word, &move, &error))
            harness_fail("%s: %s", excerpt_of(word).text, error.message);
        play_apply(script.variant, &board, move);
        add_move(&script, move);
    }
    complete(&script);
    return script;
}

Script script_recorded(int row) {
    Table wins = table_read("klondike-wins.tsv");
    const char **fields = wins.rows[row];
    Script script =
        script_written(*fields[0] == '1' ? KLONDIKE_DRAW1 : KLONDIKE_DRAW3, fields[1], fields[2]);
    script.score = (int)strtol(fields[3], NULL, 10);
    table_free(&wins);
    return script;
}

Script script_solved(VariantIndex variant, uint32_t number) {
    Script script = {.variant = &VARIANTS[variant]};
    Budget budget = {.positions = EASY_POSITIONS, .memory = (size_t)64 * MEGABYTE};
    for (uint32_t tried = 0; script.count == 0; tried++) {
        if (tried == DEALS_TO_TRY)
            harness_fail("no easy deal of %s", script.variant->id);
        script.deal = deal_numbered(script.variant, number + tried);
        Board board = script_board(&script, 0);
        Solution solution = solve(script.variant, &board, &budget);
        for (int i = 0; i < solution.line.count; i++)
            add_move(&script, solution.line.items[i]);
        move_list_free(&solution.line);
    }
    complete(&script);
    return script;
}

Board script_board(const Script *script, int played) {
    Board board = deal_board(script->variant, &script->deal);
    for (int i = 0; i < played; i++)
        play_apply(script->variant, &board, script->moves[i]);
    return board;
}

MoveText script_move(const Script *script, int index) {
    Board board = script_board(script, index);
    return notation_format(script->variant, &board, script->moves[index]);
}

const char *script_lines(const Script *script, int first, int end) {
    static Text lines;
    text_clear(&lines);
    for (int i = first; i < end; i++)
        text_addf(&lines, "%s\n", script_move(script, i).text);
    return text_string(&lines);
}

void script_save(const Script *script, int played) {
    pipes_output(script_lines(script, 0, played), "%s --plain --json", script->arguments);
}
