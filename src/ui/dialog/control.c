#include "ui/dialog/control.h"

#include "ui/dialog/contents.h"

enum { WHEEL_ROWS = 3 };

static const Command NOTHING = {ACTION_NONE, 0};

/* Whether an action's key works in this dialog although no item offers it. */
static bool reaches_through(Dialog dialog, Action action) {
    /* A verdict comes when it is ready, so a key typed ahead keeps its usual meaning. */
    if (action == ACTION_CANCEL || dialog == DIALOG_VERDICT)
        return true;
    if (dialog == DIALOG_WON)
        return action == ACTION_MENU || action == ACTION_RESTART || action == ACTION_HELP;
    return (dialog == DIALOG_MENU && action == ACTION_MENU) ||
           (dialog == DIALOG_HELP && action == ACTION_HELP) ||
           (dialog == DIALOG_PAUSE && action == ACTION_PAUSE);
}

static Command press_key(Ui *ui, const Panel *panel, int key) {
    Action action = ui->preferences->keymap.actions[key];
    for (int i = 0; i < panel->count; i++)
        if (panel->items[i].hotkey == key)
            return panel->items[i].command;
    for (int i = 0; i < panel->count; i++)
        if (panel->items[i].command.action == action)
            return panel->items[i].command;
    if (action == ACTION_SELECT)
        return panel->items[ui->panel.selected].command;
    if (action_navigates(action)) {
        ui->panel = panel_navigate(panel, ui->panel, action);
        return NOTHING;
    }
    return reaches_through(ui->dialog, action) ? (Command){action, 0} : NOTHING;
}

static Command click(Ui *ui, const Panel *panel, int x, int y) {
    Rect frame = panel->frame;
    if (!rect_contains(frame, x, y))
        return ui->dialog == DIALOG_DEALING ? NOTHING : (Command){ACTION_CANCEL, 0};
    if (y == frame.y || y == frame.y + frame.height - 1)
        ui->panel =
            panel_navigate(panel, ui->panel, y == frame.y ? ACTION_PAGE_UP : ACTION_PAGE_DOWN);
    int index = panel_item_at(panel, ui->panel, x, y);
    if (index < 0)
        return NOTHING;
    /* The first click on a theme only previews it. */
    bool previews = ui->dialog == DIALOG_THEMES && panel->items[index].kind != ITEM_BUTTON &&
                    index != ui->panel.selected;
    ui->panel.selected = index;
    return previews ? NOTHING : panel->items[index].command;
}

Command dialog_input(Ui *ui, const Event *event) {
    Panel panel;
    dialog_build(ui, &panel);
    ui->panel = panel_clamp(&panel, ui->panel);
    Command command = NOTHING;
    if (event->kind == EVENT_KEY)
        command = press_key(ui, &panel, event->key);
    else if (event->kind == EVENT_PRESS)
        command = click(ui, &panel, event->x, event->y);
    else if (event->kind == EVENT_WHEEL_UP || event->kind == EVENT_WHEEL_DOWN)
        ui->panel.scroll += event->kind == EVENT_WHEEL_UP ? -WHEEL_ROWS : WHEEL_ROWS;
    panel_free(&panel);
    return command;
}
