/* Plays a script at a terminal as a person would. It keeps its own copy of the game and the cursor
 * to know what to press, and after each move waits until the screen agrees with that copy. */
#pragma once

#include "engine/game.h"
#include "harness/script.h"
#include "harness/terminal.h"
#include "ui/table/cursor.h"
#include "ui/table/layout.h"

typedef enum {
    BY_ARROWS,      /* arrows, Tab, Enter and F; and D in Pyramid, where Enter picks up the stock */
    BY_ENTER,       /* the same without F or D, and with Tab to the place of held cards */
    BY_DIRECT_KEYS, /* digits and letters wherever there are any */
    BY_CLICKS,
    BY_DRAGS,
    BY_DOUBLE_CLICKS, /* these two use clicks for whatever does not go to a foundation */
    BY_RIGHT_CLICKS,
} Way;

enum { MAX_STEPS = 64 };

typedef struct {
    Input input;
    bool travels; /* it only moves the cursor */
} Step;

typedef struct {
    Step items[MAX_STEPS];
    int count;
} Steps;

typedef struct {
    Terminal *terminal;
    const Script *script;
    int next; /* of the script's moves */
    Game game;
    Pick cursor;
    bool lean;
} Driver;

/* Takes over a program that was just started on the script's deal, with `played` moves made. */
Driver driver_join(Terminal *terminal, const Script *script, int played);

/* Starts solitaire at 80x24 on the deal, saved after `played` moves. The options may start with
 * variables, as for process_spawn. Animation is off, or each move would wait for its glide. */
Driver driver_start(const Script *script, int played, const char *options);

/* The same with animation left on. */
Driver driver_start_animated(const Script *script, int played, const char *options);

/* As player_start, at another size. */
Driver driver_start_sized(const Script *script, int played, const char *options, int width,
                          int height);

/* Gives up the copy of the game, and hands back the terminal. */
Terminal *driver_leave(Driver *driver);

/* The input for the next move, which from now on the player takes as made. */
Steps driver_plan(Driver *driver, Way way);

/* Sends that input, without waiting. */
void driver_send_move(Driver *driver, Way way);

/* Plays on until `end` moves of the script are made. */
void driver_play(Driver *driver, int end, Way way);

/* Plays all that is left. */
void driver_win(Driver *driver, Way way);

/* Waits until the win screen takes input. */
void driver_read_win_screen(Driver *driver);

/* Waits for the move count and for every face-up card in its place, or for the win. */
void driver_expect_table(Driver *driver);

/* The first row of a card, or the place of an empty pile. Of width 0 if it is folded away. */
Rect driver_locate(const Driver *driver, Pick pick);

void driver_layout(const Driver *driver, Layout *layout);
