#include "ui/input/action.h"

#include "base/language.h"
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
    [ACTION_SELECT] = {"select", "Enter Space", N_("Select"), N_("Pick up or drop")},
    [ACTION_CANCEL] = {"cancel", "Esc Backspace", NULL, N_("Put back")},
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
    {"cell-5", "-", NULL, NULL},
    {"cell-6", "=", NULL, NULL},
    {"cell-7", "[", NULL, NULL},
    {"cell-8", "]", NULL, NULL},
    [ACTION_WASTE] = {"waste", "W", NULL, NULL},
    [ACTION_STOCK] = {"stock", "E", NULL, NULL},
    [ACTION_DRAW] = {"draw", "D", N_("Draw"), N_("Draw")},
    [ACTION_FOUNDATION] = {"foundation", "F", N_("Send up"), N_("Send to foundation")},
    [ACTION_MOVE] = {"move", "M", N_("Move"), N_("Best place; again, the next")},
    [ACTION_AUTO] = {"auto", "A", N_("Auto"), N_("Play all safe cards")},
    [ACTION_UNDO] = {"undo", "U", N_("Undo"), N_("Undo")},
    [ACTION_REDO] = {"redo", "R", N_("Redo"), N_("Redo")},
    [ACTION_HINT] = {"hint", "H", N_("Hint"), N_("Hint")},
    [ACTION_SOLVE] = {"solve", "S", N_("Can I win?"), N_("Can this be won?")},
    [ACTION_STEP] = {"step", "O", N_("Next move"), N_("The solver's next move")},
    [ACTION_FINISH] = {"finish", "Y", N_("Finish"), N_("Finish, when offered")},
    [ACTION_GO_BACK] = {"back", "B", N_("Go back"), N_("Back to before it was lost")},
    [ACTION_REVIEW] = {"review", "L", N_("Review"), N_("Review this game")},
    [ACTION_NEW] = {"new", "N", N_("New"), N_("New deal")},
    [ACTION_RESTART] = {"restart", "T", N_("Restart"), N_("Restart this deal")},
    [ACTION_SHARE] = {"share", "I", N_("Share"), N_("Share this game")},
    [ACTION_TODAY] = {"today", "K", N_("Today"), N_("Today's deals")},
    [ACTION_DAILY] = {"daily", "", NULL, N_("This game's daily deal")},
    [ACTION_RETURN] = {"return", "J", N_("End practice"), N_("Back to your game")},
    [ACTION_NUMBER] = {"number", "", NULL, N_("Deal by number or code…")},
    [ACTION_PAUSE] = {"pause", "P", N_("Pause"), N_("Pause")},
    [ACTION_HELP] = {"help", "?", N_("Help"), N_("Help and rules")},
    [ACTION_QUIT] = {"quit", "Q Ctrl-C", N_("Quit"), N_("Save and quit")},
    [ACTION_MENU] = {"menu", "G", N_("Menu"), N_("Menu of games and options")},
    [ACTION_GAMES] = {"games", "", NULL, N_("Change game…")},
    [ACTION_MORE] = {"more", "", NULL, N_("More actions")},
    [ACTION_RULE_OPTIONS] = {"house-rules", "", NULL, N_("House rules")},
    [ACTION_OPTIONS] = {"options", "", NULL, N_("Options and themes")},
    [ACTION_THEMES] = {"themes", "", NULL, N_("Themes")},
    [ACTION_STATISTICS] = {"statistics", "", NULL, N_("Statistics and history")},
    [ACTION_HISTORY] = {"history", "", NULL, N_("History")},
    [ACTION_CALENDAR] = {"calendar", "", NULL, N_("Daily calendar")},
    [ACTION_REPAINT] = {"repaint", "Ctrl-L", NULL, N_("Repaint")},
    [ACTION_SUSPEND] = {"suspend", "Ctrl-Z", NULL, N_("Suspend")},
};

bool action_applies(Action action, const Rules *rules) {
    if (action == ACTION_DRAW)
        return rules_count_piles(rules, PILE_STOCK) > 0;
    if (action == ACTION_FOUNDATION && !rules->moves_name_cards &&
        rules_count_piles(rules, PILE_DISCARD) > 0)
        return true;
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
    case PILE_RESERVE:
        return ACTION_CELL;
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
