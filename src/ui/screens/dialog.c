#include "ui/screens/dialog.h"

#include "app/tone.h"
#include "ui/commands.h"

#include <stdio.h>

enum { WHEEL_ROWS = 3 };

static const Command NOTHING = {.action = ACTION_NONE}, CANCEL = {.action = ACTION_CANCEL};

static void build(const Ui *ui, const Screen *screen, Panel *panel) {
    *panel = (Panel){.count = 0};
    screen->type->build(ui, screen, panel);
    panel_arrange(panel, ui->width, ui->height);
}

/* The item that a key stands for, or NULL. An item's own key comes before any action's. */
static const Item *item_for_key(const Ui *ui, const Panel *panel, int key) {
    Action action = ui->preferences->keymap.actions[key];
    for (int i = 0; i < panel->count; i++)
        if (panel->items[i].hotkey == key)
            return &panel->items[i];
    for (int i = 0; i < panel->count && action != ACTION_NONE; i++)
        if (panel->items[i].command.action == action)
            return &panel->items[i];
    return NULL;
}

static Command press_key(const Ui *ui, const Panel *panel, PanelState *state, int key) {
    Action action = ui->preferences->keymap.actions[key];
    const Item *item = item_for_key(ui, panel, key);
    if (item)
        return item->command;
    if (action == ACTION_SELECT)
        return panel->items[state->selected].command;
    if (action_navigates(action))
        *state = panel_navigate(panel, *state, action);
    return action == ACTION_CANCEL ? CANCEL : NOTHING;
}

static Command click(const Panel *panel, PanelState *state, int x, int y) {
    Rect frame = panel->frame;
    if (!rect_contains(frame, x, y))
        return panel->insistent ? NOTHING : CANCEL;
    if (y == frame.y || y == frame.y + frame.height - 1)
        *state = panel_navigate(panel, *state, y == frame.y ? ACTION_PAGE_UP : ACTION_PAGE_DOWN);
    int index = panel_item_at(panel, *state, x, y);
    if (index < 0)
        return NOTHING;
    bool only_selects = panel->items[index].previews && index != state->selected;
    state->selected = index;
    return only_selects ? NOTHING : panel->items[index].command;
}

void dialog_input(Ui *ui, Screen *screen, const Event *event) {
    Panel panel;
    build(ui, screen, &panel);
    screen->panel = panel_clamp(&panel, screen->panel);
    Command command = NOTHING;
    if (event->kind == EVENT_KEY)
        command = press_key(ui, &panel, &screen->panel, event->key);
    else if (event->kind == EVENT_PRESS)
        command = click(&panel, &screen->panel, event->x, event->y);
    else if (event->kind == EVENT_WHEEL_UP || event->kind == EVENT_WHEEL_DOWN)
        screen->panel.scroll += event->kind == EVENT_WHEEL_UP ? -WHEEL_ROWS : WHEEL_ROWS;
    panel_free(&panel);
    if (command.run)
        command.run(ui, command.argument);
    else if (command.action == ACTION_CANCEL)
        stack_pop(ui);
    else
        command_perform(ui, command.action);
}

void dialog_paint(const Ui *ui, const Screen *screen, Canvas *canvas) {
    Panel panel;
    build(ui, screen, &panel);
    panel_paint(&panel, panel_clamp(&panel, screen->panel), canvas);
    panel_free(&panel);
}

Action dialog_unused_action(const Ui *ui, const Screen *screen, const Event *event) {
    Action action = ui_action(ui, event);
    if (action == ACTION_NONE || action == ACTION_SELECT || action == ACTION_CANCEL ||
        action_navigates(action))
        return ACTION_NONE;
    Panel panel;
    build(ui, screen, &panel);
    bool used = item_for_key(ui, &panel, event->key) != NULL;
    panel_free(&panel);
    return used ? ACTION_NONE : action;
}

Item *dialog_add_action(const Ui *ui, Panel *panel, ItemKind kind, Action action) {
    char key[sizeof(KeyName) + 1];
    snprintf(key, sizeof key, TONE_KEY "%s", ui_key(ui, action).text);
    return panel_add(panel, kind, (Command){.action = action}, ACTIONS[action].title, key);
}
