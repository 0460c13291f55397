/* Everything that the player can ask for. One table feeds the keymap, the key bar, the menu, the
 * help and the config. */
#pragma once

#include "engine/rules.h"

/* A row is an action and then its ActionInfo. The help lists them in this order. */
/* clang-format off */
#define EACH_ACTION(ROW) \
    ROW(ACTION_NONE, "none", "", NULL, NULL) \
    ROW(ACTION_LEFT, "left", "Left", NULL, NULL) \
    ROW(ACTION_RIGHT, "right", "Right", NULL, NULL) \
    ROW(ACTION_UP, "up", "Up", NULL, NULL) \
    ROW(ACTION_DOWN, "down", "Down", NULL, NULL) \
    ROW(ACTION_NEXT, "next", "Tab", NULL, NULL) \
    ROW(ACTION_PREVIOUS, "previous", "Shift-Tab", NULL, NULL) \
    ROW(ACTION_PAGE_UP, "page-up", "PgUp", NULL, NULL) \
    ROW(ACTION_PAGE_DOWN, "page-down", "PgDn", NULL, NULL) \
    ROW(ACTION_SELECT, "select", "Enter Space", N_("Select"), N_("Pick up or drop")) \
    ROW(ACTION_CANCEL, "cancel", "Esc Backspace", NULL, N_("Put back")) \
    ROW(ACTION_COLUMN, "column-1", "1", NULL, NULL) \
    ROW(ACTION_COLUMN_2, "column-2", "2", NULL, NULL) \
    ROW(ACTION_COLUMN_3, "column-3", "3", NULL, NULL) \
    ROW(ACTION_COLUMN_4, "column-4", "4", NULL, NULL) \
    ROW(ACTION_COLUMN_5, "column-5", "5", NULL, NULL) \
    ROW(ACTION_COLUMN_6, "column-6", "6", NULL, NULL) \
    ROW(ACTION_COLUMN_7, "column-7", "7", NULL, NULL) \
    ROW(ACTION_COLUMN_8, "column-8", "8", NULL, NULL) \
    ROW(ACTION_COLUMN_9, "column-9", "9", NULL, NULL) \
    ROW(ACTION_COLUMN_10, "column-10", "0", NULL, NULL) \
    ROW(ACTION_CELL, "cell-1", "Z", NULL, NULL) \
    ROW(ACTION_CELL_2, "cell-2", "X", NULL, NULL) \
    ROW(ACTION_CELL_3, "cell-3", "C", NULL, NULL) \
    ROW(ACTION_CELL_4, "cell-4", "V", NULL, NULL) \
    ROW(ACTION_CELL_5, "cell-5", "-", NULL, NULL) \
    ROW(ACTION_CELL_6, "cell-6", "=", NULL, NULL) \
    ROW(ACTION_CELL_7, "cell-7", "[", NULL, NULL) \
    ROW(ACTION_LAST_CELL, "cell-8", "]", NULL, NULL) \
    ROW(ACTION_WASTE, "waste", "W", NULL, NULL) \
    ROW(ACTION_STOCK, "stock", "E", NULL, NULL) \
    ROW(ACTION_DRAW, "draw", "D", N_("Draw"), N_("Draw")) \
    ROW(ACTION_FOUNDATION, "foundation", "F", N_("Send up"), N_("Send to foundation")) \
    ROW(ACTION_MOVE, "move", "M", N_("Move"), N_("Best place; again, the next")) \
    ROW(ACTION_AUTO, "auto", "A", N_("Auto"), N_("Play all safe cards")) \
    ROW(ACTION_UNDO, "undo", "U", N_("Undo"), N_("Undo")) \
    ROW(ACTION_REDO, "redo", "R", N_("Redo"), N_("Redo")) \
    ROW(ACTION_HINT, "hint", "H", N_("Hint"), N_("Hint")) \
    ROW(ACTION_SOLVE, "solve", "S", N_("Can I win?"), N_("Can this be won?")) \
    ROW(ACTION_STEP, "step", "O", N_("Next move"), N_("The solver's next move")) \
    ROW(ACTION_FINISH, "finish", "Y", N_("Finish"), N_("Finish, when offered")) \
    ROW(ACTION_GO_BACK, "back", "B", N_("Go back"), N_("Back to before it was lost")) \
    ROW(ACTION_REVIEW, "review", "L", N_("Review"), N_("Review this game")) \
    ROW(ACTION_NEW, "new", "N", N_("New"), N_("New deal")) \
    ROW(ACTION_FAIR, "fair", "/", N_("Fair deal"), N_("A deal that good play wins")) \
    ROW(ACTION_RESTART, "restart", "T", N_("Restart"), N_("Restart this deal")) \
    ROW(ACTION_SHARE, "share", "I", N_("Share"), N_("Share this game")) \
    ROW(ACTION_TODAY, "today", "K", N_("Today"), N_("Today's deals")) \
    ROW(ACTION_DAILY, "daily", "", NULL, N_("This game's daily deal")) \
    ROW(ACTION_RETURN, "return", "J", N_("End practice"), N_("Back to your game")) \
    ROW(ACTION_NUMBER, "number", "", NULL, N_("Deal by number or code…")) \
    ROW(ACTION_PAUSE, "pause", "P", N_("Pause"), N_("Pause")) \
    ROW(ACTION_HELP, "help", "?", N_("Help"), N_("Help and rules")) \
    ROW(ACTION_QUIT, "quit", "Q Ctrl-C", N_("Quit"), N_("Save and quit")) \
    ROW(ACTION_MENU, "menu", "G", N_("Menu"), N_("Menu of games and options")) \
    ROW(ACTION_GAMES, "games", "", NULL, N_("Change game…")) \
    ROW(ACTION_MORE, "more", "", NULL, N_("More actions")) \
    ROW(ACTION_OPTIONS, "options", "", NULL, N_("Options and themes")) \
    ROW(ACTION_RULE_OPTIONS, "house-rules", "", NULL, N_("House rules")) \
    ROW(ACTION_THEMES, "themes", "", NULL, N_("Themes")) \
    ROW(ACTION_STATISTICS, "statistics", "", NULL, N_("Statistics and history")) \
    ROW(ACTION_HISTORY, "history", "", NULL, N_("History")) \
    ROW(ACTION_CALENDAR, "calendar", "", NULL, N_("Daily calendar")) \
    ROW(ACTION_REPAINT, "repaint", "Ctrl-L", NULL, N_("Repaint")) \
    ROW(ACTION_SUSPEND, "suspend", "Ctrl-Z", NULL, N_("Suspend"))
/* clang-format on */

#define ACTION_PLACE(action, ...) action,
typedef enum { EACH_ACTION(ACTION_PLACE) ACTION_COUNT } Action;

typedef struct {
    const char *name;  /* in the config */
    const char *keys;  /* by default, with spaces between */
    const char *label; /* in the key bar; like the title, to be shown through _() */
    const char *title; /* in the menu and the help */
} ActionInfo;

extern const ActionInfo ACTIONS[ACTION_COUNT];

/* Moves a cursor or scrolls. */
static inline bool action_navigates(Action action) {
    return action >= ACTION_LEFT && action <= ACTION_PAGE_DOWN;
}

/* -1 or 1, for an action that navigates. */
static inline int action_step(Action action) {
    return action == ACTION_LEFT || action == ACTION_UP || action == ACTION_PREVIOUS ||
                   action == ACTION_PAGE_UP
               ? -1
               : 1;
}

static inline bool action_names_pile(Action action) {
    return action >= ACTION_COLUMN && action <= ACTION_STOCK;
}

/* Whether the action has any meaning in the game. */
bool action_applies(Action action, const Rules *rules);

/* The action that goes straight to a pile, or ACTION_NONE. Spots share the columns' keys by their
 * place from the left; two that share a key are never free together. */
Action action_for_pile(const Rules *rules, int pile);
