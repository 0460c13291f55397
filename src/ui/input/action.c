#include "ui/input/action.h"

#include "base/numbers.h"

const ActionInfo ACTIONS[ACTION_COUNT] = {
    [ACTION_NONE] = {"none", "", NULL, NULL},
    [ACTION_LEFT] = {"left", "Left", NULL, NULL},
    [ACTION_RIGHT] = {"right", "Right", NULL, NULL},
    [ACTION_UP] = {"up", "Up", NULL, NULL},
    [ACTION_DOWN] = {"down", "Down", NULL, NULL},
    [ACTION_NEXT] = {"next", "Tab", NULL, NULL},
    [ACTION_PREVIOUS] = {"previous", "Shift-Tab", NULL, NULL},
    [ACTION_PAGE_UP] = {"page-up", "PgUp", NULL, NULL},
    [ACTION_PAGE_DOWN] = {"page-down", "PgDn", NULL, NULL},
    [ACTION_SELECT] = {"select", "Enter Space", "Select", "Pick up or drop"},
    [ACTION_CANCEL] = {"cancel", "Esc Backspace", NULL, "Put back"},
    [ACTION_COLUMN] = {"column-1", "1", NULL, NULL},
    {"column-2", "2", NULL, NULL},
    {"column-3", "3", NULL, NULL},
    {"column-4", "4", NULL, NULL},
    {"column-5", "5", NULL, NULL},
    {"column-6", "6", NULL, NULL},
    {"column-7", "7", NULL, NULL},
    {"column-8", "8", NULL, NULL},
    {"column-9", "9", NULL, NULL},
    {"column-10", "0", NULL, NULL},
    [ACTION_CELL] = {"cell-1", "Z", NULL, NULL},
    {"cell-2", "X", NULL, NULL},
    {"cell-3", "C", NULL, NULL},
    {"cell-4", "V", NULL, NULL},
    [ACTION_WASTE] = {"waste", "W", NULL, NULL},
    [ACTION_STOCK] = {"stock", "E", NULL, NULL},
    [ACTION_DRAW] = {"draw", "D", "Draw", "Draw"},
    [ACTION_FOUNDATION] = {"foundation", "F", "Send up", "Send to foundation"},
    [ACTION_MOVE] = {"move", "M", "Move", "Best place; again, the next"},
    [ACTION_AUTO] = {"auto", "A", "Auto", "Play all safe cards"},
    [ACTION_UNDO] = {"undo", "U", "Undo", "Undo"},
    [ACTION_REDO] = {"redo", "R", "Redo", "Redo"},
    [ACTION_HINT] = {"hint", "H", "Hint", "Hint"},
    [ACTION_SOLVE] = {"solve", "S", "Solve", "Can this be won?"},
    [ACTION_STEP] = {"step", "O", "Next move", "The solver's next move"},
    [ACTION_FINISH] = {"finish", "Y", "Finish", "Finish, when offered"},
    [ACTION_GO_BACK] = {"back", "B", "Go back", "Back to before it was lost"},
    [ACTION_REVIEW] = {"review", "L", "Review", "Review this game"},
    [ACTION_NEW] = {"new", "N", "New", "New deal"},
    [ACTION_RESTART] = {"restart", "T", "Restart", "Restart this deal"},
    [ACTION_DAILY] = {"daily", "", NULL, "Today's deal"},
    [ACTION_RETURN] = {"return", "", "End practice", "Back to your game"},
    [ACTION_NUMBER] = {"number", "", NULL, "Play deal number…"},
    [ACTION_PAUSE] = {"pause", "P", "Pause", "Pause"},
    [ACTION_HELP] = {"help", "?", "Help", "Help and rules"},
    [ACTION_QUIT] = {"quit", "Q Ctrl-C", "Quit", "Save and quit"},
    [ACTION_MENU] = {"menu", "G", "Menu", "Menu of games and options"},
    [ACTION_MORE] = {"more", "", NULL, "More actions"},
    [ACTION_RULE_OPTIONS] = {"house-rules", "", NULL, "House rules"},
    [ACTION_OPTIONS] = {"options", "", NULL, "Options"},
    [ACTION_THEMES] = {"themes", "", NULL, "Themes"},
    [ACTION_STATISTICS] = {"statistics", "", NULL, "Statistics"},
    [ACTION_HISTORY] = {"history", "", NULL, "History"},
    [ACTION_CALENDAR] = {"calendar", "", NULL, "Daily calendar"},
    [ACTION_REPAINT] = {"repaint", "Ctrl-L", NULL, "Repaint"},
    [ACTION_SUSPEND] = {"suspend", "Ctrl-Z", NULL, "Suspend"},
};

bool action_applies(Action action, const Rules *rules) {
    if (action == ACTION_DRAW)
        return rules_count_piles(rules, PILE_STOCK) > 0;
    if (action == ACTION_FOUNDATION || action == ACTION_AUTO)
        return rules_count_piles(rules, PILE_FOUNDATION) > 0;
    return true;
}

static int spot_lane(const Rules *rules, const Pile *spot) {
    int leftmost = spot->x;
    for (int pile = 0; pile < rules->pile_count; pile++)
        if (rules->piles[pile].kind == PILE_SPOT)
            leftmost = min_int(leftmost, rules->piles[pile].x);
    return (spot->x - leftmost) / 2;
}

Action action_for_pile(const Rules *rules, int pile) {
    const Pile *about = &rules->piles[pile];
    switch (about->kind) {
    case PILE_COLUMN:
        return (Action)(ACTION_COLUMN + about->number);
    case PILE_SPOT:
        return (Action)(ACTION_COLUMN + spot_lane(rules, about));
    case PILE_CELL:
        return (Action)(ACTION_CELL + about->number);
    case PILE_WASTE:
        return ACTION_WASTE;
    case PILE_STOCK:
        return ACTION_STOCK;
    case PILE_FOUNDATION:
    case PILE_DISCARD:
    case PILE_RUNS:
        break;
    }
    return ACTION_NONE;
}
