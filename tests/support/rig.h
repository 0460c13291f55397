/* The full-screen game with no terminal, file or thread, and a clock that the test sets. */
#pragma once

#include "cli/config.h"
#include "support/variants.h"
#include "ui/input/decoder.h"
#include "ui/ui.h"

typedef struct {
    Session session;
    Config config;
    Ui ui;
    Decoder decoder;
    Canvas canvas;
    Look look;
    Text screen;
    int64_t now;
} Rig;

Rig *rig_open(const Variant *variant, uint32_t deal_number, int width, int height);
void rig_close(Rig *rig);

/* Puts any position on the table, as if it had been dealt. */
void rig_set_board(Rig *rig, const Board *board);

/* Gives the game bytes without painting. */
void rig_feed(Rig *rig, Span bytes);

/* One turn of the loop: update, paint, rest, and the coach's answer. */
void rig_turn(Rig *rig);

/* Each acts, then takes a turn. */
void rig_type(Rig *rig, const char *keys);
void rig_mouse(Rig *rig, EventKind kind, int x, int y);
void rig_click(Rig *rig, int x, int y);
void rig_wait(Rig *rig, int milliseconds);

/* The canvas as lines of text. */
const char *rig_screen(Rig *rig);

/* The first cell of the first place where `text` shows. Aborts if it does not. */
Rect rig_find(Rig *rig, const char *text);

void rig_click_on(Rig *rig, const char *text);
