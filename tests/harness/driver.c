#include "harness/driver.h"

#include "app/phrases.h"
#include "engine/view.h"
#include "harness/harness.h"
#include "ui/screens/result.h"

#include <stdio.h>
#include <string.h>

Driver driver_join(Terminal *terminal, const Script *script, int played) {
    Driver driver = {.terminal = terminal, .script = script, .next = played};
    game_open(&driver.game, &(Record){.variant = *script->variant, .deal = script->deal});
    for (int i = 0; i < played; i++)
        game_play(&driver.game, script->moves[i], false);
    driver.cursor = cursor_home(script->variant, &(View){*game_board(&driver.game)});
    return driver;
}

Driver driver_start(const Script *script, int played, const char *options) {
    return driver_start_sized(script, played, options, 80, 24);
}

static Driver start(const Script *script, int played, const char *options, Rect screen,
                    bool animated) {
    Text words = {0};
    text_addf(&words, "%s %s%s", options, script->arguments, animated ? "" : " --no-animation");
    if (played > 0)
        script_save(script, played);
    Driver driver = driver_join(
        terminal_open_program(screen.width, screen.height, process_solitaire(), words.bytes),
        script, played);
    text_free(&words);
    driver.lean = strstr(options, "--theme=lean") != NULL;
    driver_expect_table(&driver);
    return driver;
}

Driver driver_start_sized(const Script *script, int played, const char *options, int width,
                          int height) {
    return start(script, played, options, (Rect){0, 0, width, height}, false);
}

Driver driver_start_animated(const Script *script, int played, const char *options) {
    return start(script, played, options, (Rect){0, 0, 80, 24}, true);
}

Terminal *driver_leave(Driver *driver) {
    game_free(&driver->game);
    return driver->terminal;
}

/* Messages stand above the key bar, in its colour. Without colour they cannot be told. */
static int message_rows(const Display *display) {
    int bar = display->height - 1, paper = display_tile(display, 0, bar).paper, rows = 0;
    while (rows < bar - 1 && display_tile(display, 0, bar - 1 - rows).paper == paper)
        rows++;
    return rows < bar - 1 ? rows : 0;
}

void driver_layout(const Driver *driver, Layout *layout) {
    const Display *display = &driver->terminal->display;
    View view = view_of_table(game_board(&driver->game));
    Viewport viewport = {.width = display->width,
                         .height = display->height,
                         .lean = driver->lean,
                         .focus_pile = driver->cursor.pile,
                         .focus_depth = driver->cursor.depth,
                         .message_rows = message_rows(display)};
    layout_table(driver->script->variant, &view, viewport, layout);
}

Rect driver_locate(const Driver *driver, Pick pick) {
    Layout layout;
    driver_layout(driver, &layout);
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
static bool shows_table(Driver *driver, Phrase *missing) {
    Display *display = &driver->terminal->display;
    const Board *board = game_board(&driver->game);
    char other[sizeof(Phrase)];
    snprintf(missing->text, sizeof missing->text, "Moves %d ", board->moves);
    snprintf(other, sizeof other, " %d mv", board->moves);
    if (!shows_either(display, (Rect){0, 0, display->width, 1}, missing->text, other))
        return false;
    Layout layout;
    driver_layout(driver, &layout);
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

void driver_expect_table(Driver *driver) {
    Phrase missing;
    if (game_is_won(&driver->game))
        terminal_expect(driver->terminal, "You won");
    else
        for (double since = harness_now(); !shows_table(driver, &missing);)
            terminal_keep_waiting(driver->terminal, since, missing.text);
}

void driver_send_move(Driver *driver, Way way) {
    Steps steps = driver_plan(driver, way);
    for (int i = 0; i < steps.count; i++)
        terminal_send(driver->terminal, steps.items[i].input.bytes);
}

void driver_play(Driver *driver, int end, Way way) {
    while (driver->next < end) {
        driver_send_move(driver, way);
        driver_expect_table(driver);
    }
}

void driver_win(Driver *driver, Way way) {
    driver_play(driver, driver->script->count, way);
    terminal_expect(driver->terminal, "You won");
}

void driver_read_win_screen(Driver *driver) {
    terminal_expect(driver->terminal, "New deal");
    for (double since = harness_now(); harness_now() - since <= STRAY_INPUT_MS / 1000.0;)
        terminal_pump(driver->terminal, STRAY_INPUT_MS / 10);
}
