/* Everything that the player can ask for. One table feeds the keymap, the key bar, the menu, the
 * help and the config. */
#pragma once

#include "engine/rules.h"

typedef enum {
    ACTION_NONE,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_UP,
    ACTION_DOWN,
    ACTION_NEXT,
    ACTION_PREVIOUS,
    ACTION_PAGE_UP,
    ACTION_PAGE_DOWN,
    ACTION_SELECT,
    ACTION_CANCEL,
    ACTION_COLUMN,                    /* ten of them */
    ACTION_CELL = ACTION_COLUMN + 10, /* eight of them */
    ACTION_LAST_CELL = ACTION_CELL + 7,
    ACTION_WASTE,
    ACTION_STOCK,
    ACTION_DRAW,
    ACTION_FOUNDATION,
    ACTION_MOVE,
    ACTION_AUTO,
    ACTION_UNDO,
    ACTION_REDO,
    ACTION_HINT,
    ACTION_SOLVE,
    ACTION_STEP,
    ACTION_FINISH,
    ACTION_GO_BACK,
    ACTION_REVIEW,
    ACTION_NEW,
    ACTION_RESTART,
    ACTION_SHARE,
    ACTION_TODAY,
    ACTION_DAILY,
    ACTION_RETURN,
    ACTION_NUMBER,
    ACTION_PAUSE,
    ACTION_HELP,
    ACTION_QUIT,
    ACTION_MENU,
    ACTION_GAMES,
    ACTION_MORE,
    ACTION_OPTIONS,
    ACTION_RULE_OPTIONS,
    ACTION_THEMES,
    ACTION_STATISTICS,
    ACTION_HISTORY,
    ACTION_CALENDAR,
    ACTION_REPAINT,
    ACTION_SUSPEND,
    ACTION_COUNT
} Action;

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
