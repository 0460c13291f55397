#include "support/rig.h"

#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Rig *rig_open(const Variant *variant, uint32_t deal_number, int width, int height) {
    Rig *rig = memory_zeroed(1, sizeof *rig);
    Store store;
    Settings settings = settings_builtin();
    store_open(&store, "");
    config_init(&rig->config);
    session_open(&rig->session, &store, &settings, variant, 0);
    ui_open(&rig->ui, &rig->session, &rig->config.preferences, COLOURS_RICH, GLYPHS_FULL, NULL);
    ui_resize(&rig->ui, width, height);
    ui_begin(
        &rig->ui,
        &(Opening){.given = {.variant = *variant, .deal = deal_numbered(variant, deal_number)}}, 0);
    rig_turn(rig);
    return rig;
}

void rig_close(Rig *rig) {
    ui_close(&rig->ui);
    session_close(&rig->session);
    config_free(&rig->config);
    canvas_free(&rig->canvas);
    text_free(&rig->screen);
    free(rig);
}

void rig_set_board(Rig *rig, const Board *board) {
    rig->session.game.record.played = rig->session.game.record.moves.count = 0;
    rig->session.game.boards[0] = *board;
    rig->session.revision++;
    rig->ui.table.motion.glide.after =
        session_view(&rig->session); /* so that nothing seems to have moved */
    rig_turn(rig);
}

void rig_feed(Rig *rig, Span bytes) {
    Event event;
    while (decoder_next(&rig->decoder, &bytes, rig->now, &event))
        ui_input(&rig->ui, &event, rig->now);
}

void rig_turn(Rig *rig) {
    ui_update(&rig->ui, rig->now);
    ui_rest(&rig->ui);
    if (rig->session.unsaved)
        session_save(&rig->session);
    ui_update(&rig->ui, rig->now);
    rig->look = ui_paint(&rig->ui, &rig->canvas);
}

void rig_type(Rig *rig, const char *keys) {
    Event event;
    rig_feed(rig, span_of(keys));
    if (decoder_expire(&rig->decoder, rig->now + LONE_ESCAPE_MS, &event))
        ui_input(&rig->ui, &event, rig->now);
    rig_turn(rig);
}

void rig_mouse(Rig *rig, EventKind kind, int x, int y) {
    ui_input(&rig->ui, &(Event){.kind = kind, .x = x, .y = y}, rig->now);
    rig_turn(rig);
}

void rig_click(Rig *rig, int x, int y) {
    rig_mouse(rig, EVENT_PRESS, x, y);
    rig_mouse(rig, EVENT_RELEASE, x, y);
}

void rig_wait(Rig *rig, int milliseconds) {
    rig->now += milliseconds;
    rig_turn(rig);
}

static void add_glyph(Text *text, uint32_t glyph) {
    if (glyph == WIDE_TAIL)
        return;
    if (glyph < 0x80)
        text_addf(text, "%c", (char)glyph);
    else if (glyph < 0x800)
        text_addf(text, "%c%c", 0xC0 | glyph >> 6, 0x80 | (glyph & 0x3F));
    else
        text_addf(text, "%c%c%c", 0xE0 | glyph >> 12, 0x80 | (glyph >> 6 & 0x3F),
                  0x80 | (glyph & 0x3F));
}

const char *rig_screen(Rig *rig) {
    text_clear(&rig->screen);
    for (int y = 0; y < rig->canvas.height; y++) {
        for (int x = 0; x < rig->canvas.width; x++)
            add_glyph(&rig->screen,
                      look_resolve(&rig->look, canvas_cell(&rig->canvas, x, y)).glyph);
        text_add(&rig->screen, "\n");
    }
    return text_string(&rig->screen);
}

Rect rig_find(Rig *rig, const char *text) {
    const char *screen = rig_screen(rig), *found = strstr(screen, text);
    if (!found) {
        fprintf(stderr, "no \"%s\" in:\n%s", text, screen);
        abort();
    }
    int cell = utf8_cells((Span){screen, (size_t)(found - screen)});
    return (Rect){cell % (rig->canvas.width + 1), cell / (rig->canvas.width + 1), 1, 1};
}

void rig_click_on(Rig *rig, const char *text) {
    Rect place = rig_find(rig, text);
    rig_click(rig, place.x, place.y);
}
