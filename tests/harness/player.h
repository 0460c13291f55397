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
} Player;

/* Takes over a program that was just started on the script's deal, with `played` moves made. */
Player player_join(Terminal *terminal, const Script *script, int played);

/* Starts solitaire at 80x24 on the deal, saved after `played` moves. The options may start with
 * variables, as for process_spawn. Animation is off, or each move would wait for its glide. */
Player player_start(const Script *script, int played, const char *options);

/* The same with animation left on. */
Player player_start_animated(const Script *script, int played, const char *options);

/* As player_start, at another size. */
Player player_start_sized(const Script *script, int played, const char *options, int width,
                          int height);

/* Gives up the copy of the game, and hands back the terminal. */
Terminal *player_leave(Player *player);

/* The input for the next move, which from now on the player takes as made. */
Steps player_plan(Player *player, Way way);

/* Sends that input, without waiting. */
void player_send_move(Player *player, Way way);

/* Plays on until `end` moves of the script are made. */
void player_play(Player *player, int end, Way way);

/* Plays all that is left. */
void player_win(Player *player, Way way);

/* Waits until the win screen takes input. */
void player_read_win_screen(Player *player);

/* Waits for the move count and for every face-up card in its place, or for the win. */
void player_expect_table(Player *player);

/* The first row of a card, or the place of an empty pile. Of width 0 if it is folded away. */
Rect player_locate(const Player *player, Pick pick);

void player_layout(const Player *player, Layout *layout);
