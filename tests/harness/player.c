#include "harness/player.h"

#include "app/phrases.h"
#include "engine/view.h"
#include "harness/harness.h"
#include "ui/screens/result.h"

#include <stdio.h>
#include <string.h>

Player player_join(Terminal *terminal, const Script *script, int played) {
    Player player = {.terminal = terminal, .script = script, .next = played};
    game_open(&player.game, &(Record){.variant = *script->variant, .deal = script->deal});
    for (int i = 0; i < played; i++)
        game_play(&player.game, script->moves[i], false);
    player.cursor = cursor_home(script->variant, &(View){*game_board(&player.game)});
    return player;
}

Player player_start(const Script *script, int played, const char *options) {
    return player_start_sized(script, played, options, 80, 24);
}

static Player start(const Script *script, int played, const char *options, Rect screen,
                    bool animated) {
    Text words = {0};
    text_addf(&words, "%s %s%s", options, script->arguments, animated ? "" : " --no-animation");
    if (played > 0)
        script_save(script, played);
    Player player = player_join(
        terminal_open_program(screen.width, screen.height, process_solitaire(), words.bytes),
        script, played);
    text_free(&words);
    player.lean = strstr(options, "--theme=lean") != NULL;
    player_expect_table(&player);
    return player;
}

Player player_start_sized(const Script *script, int played, const char *options, int width,
                          int height) {
    return start(script, played, options, (Rect){0, 0, width, height}, false);
}

Player player_start_animated(const Script *script, int played, const char *options) {
    return start(script, played, options, (Rect){0, 0, 80, 24}, true);
}

Terminal *player_leave(Player *player) {
    game_free(&player->game);
    return player->terminal;
}

/* Messages stand above the key bar, in its colour. Without colour they cannot be told. */
static int message_rows(const Display *display) {
    int bar = display->height - 1, paper = display_tile(display, 0, bar).paper, rows = 0;
    while (rows < bar - 1 && display_tile(display, 0, bar - 1 - rows).paper == paper)
        rows++;
    return rows < bar - 1 ? rows : 0;
}

void player_layout(const Player *player, Layout *layout) {
    const Display *display = &player->terminal->display;
    View view = view_of_table(game_board(&player->game));
    Viewport viewport = {.width = display->width,
                         .height = display->height,
                         .lean = player->lean,
                         .focus_pile = player->cursor.pile,
                         .focus_depth = player->cursor.depth,
                         .message_rows = message_rows(display)};
    layout_table(player->script->variant, &view, viewport, layout);
}

Rect player_locate(const Player *player, Pick pick) {
    Layout layout;
    player_layout(player, &layout);
    Rect rect = layout_cards(&layout, pick.pile, pick.depth);
    const Region *region = layout_region_at(&layout, rect.x, rect.y);
    return region && region->kind == REGION_FOLD ? (Rect){0}
                                                 : (Rect){rect.x, rect.y, rect.width, 1};
}

static bool shows_either(Display *display, Rect area, const char *one, const char *other) {
    const char *text = display_text_in(display, area);
    return strstr(text, one) || strstr(text, other);
}

/* Puts in `missing` the first thing that the screen lacks. */
static bool shows_table(Player *player, Phrase *missing) {
    Display *display = &player->terminal->display;
    const Board *board = game_board(&player->game);
    char other[sizeof(Phrase)];
    snprintf(missing->text, sizeof missing->text, "Moves %d ", board->moves);
    snprintf(other, sizeof other, " %d mv", board->moves);
    if (!shows_either(display, (Rect){0, 0, display->width, 1}, missing->text, other))
        return false;
    Layout layout;
    player_layout(player, &layout);
    for (const Region *region = layout.regions; region < layout.regions + layout.count; region++) {
        if (region->kind != REGION_FACE)
            continue;
        Card card = board_lead(board, region->pile, region->depth);
        Rect row = {region->rect.x, region->rect.y, region->rect.width, 1};
        snprintf(missing->text, sizeof missing->text, "%s", card_label(card));
        snprintf(other, sizeof other, "%s%c", rank_label(card_rank(card)),
                 suit_letter(card_suit(card)));
        if (!shows_either(display, row, missing->text, other))
            return false;
    }
    return true;
}

void player_expect_table(Player *player) {
    Phrase missing;
    if (game_is_won(&player->game))
        terminal_expect(player->terminal, "You won");
    else
        for (double since = harness_now(); !shows_table(player, &missing);)
            terminal_keep_waiting(player->terminal, since, missing.text);
}

void player_send_move(Player *player, Way way) {
    Steps steps = player_plan(player, way);
    for (int i = 0; i < steps.count; i++)
        terminal_send(player->terminal, steps.items[i].input.bytes);
}

void player_play(Player *player, int end, Way way) {
    while (player->next < end) {
        player_send_move(player, way);
        player_expect_table(player);
    }
}

void player_win(Player *player, Way way) {
    player_play(player, player->script->count, way);
    terminal_expect(player->terminal, "You won");
}

void player_read_win_screen(Player *player) {
    terminal_expect(player->terminal, "New deal");
    for (double since = harness_now(); harness_now() - since <= STRAY_INPUT_MS / 1000.0;)
        terminal_pump(player->terminal, STRAY_INPUT_MS / 10);
}
