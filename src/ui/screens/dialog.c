#include "ui/screens/dialog.h"

#include "app/tone.h"
#include "ui/commands.h"

#include <stdio.h>
#include <stdlib.h>

enum { WHEEL_ROWS = 3 };

/* What an event comes to: a row's new choice, or -1, and then a command. */
typedef struct {
    Command command;
    int choice;
} Decision;

static const Decision NOTHING = {.choice = -1}, CANCEL = {{.action = ACTION_CANCEL}, -1};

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

static Decision change_only(const Item *item, int choice) {
    return (Decision){{.change = item->command.change, .argument = item->command.argument},
                      wrap_int(choice, item->choices.count)};
}

static Decision choose(const Item *item) {
    return item->command.change && !item->command.run ? change_only(item, item->choices.chosen + 1)
                                                      : (Decision){item->command, -1};
}

static Decision press_key(const Ui *ui, const Panel *panel, PanelState *state, int key) {
    Action action = ui->preferences->keymap.actions[key];
    const Item *item = item_for_key(ui, panel, key), *selected = &panel->items[state->selected];
    if (item || action == ACTION_SELECT)
        return choose(item ? item : selected);
    if (selected->command.change && (action == ACTION_LEFT || action == ACTION_RIGHT))
        return change_only(selected, selected->choices.chosen + action_step(action));
    if (action_navigates(action))
        *state = panel_navigate(panel, *state, action);
    return action == ACTION_CANCEL ? CANCEL : NOTHING;
}

static Decision click(const Panel *panel, PanelState *state, int x, int y) {
    Rect frame = panel->frame;
    int index = panel_item_at(panel, *state, x, y);
    if (!rect_contains(frame, x, y))
        return panel->insistent ? NOTHING : CANCEL;
    if (y == frame.y || y == frame.y + frame.height - 1)
        *state = panel_navigate(panel, *state, y == frame.y ? ACTION_PAGE_UP : ACTION_PAGE_DOWN);
    if (index < 0)
        return NOTHING;
    const Item *item = &panel->items[index];
    bool only_selects = item->previews && index != state->selected, by_arrow;
    int choice = choices_at(&item->choices, x, &by_arrow);
    state->selected = index;
    if (choice >= 0)
        return by_arrow ? change_only(item, choice) : (Decision){item->command, choice};
    return only_selects ? NOTHING : choose(item);
}

void dialog_input(Ui *ui, Screen *screen, const Event *event) {
    Panel panel;
    build(ui, screen, &panel);
    screen->panel = panel_clamp(&panel, screen->panel);
    Decision decision = NOTHING;
    if (event->kind == EVENT_KEY)
        decision = press_key(ui, &panel, &screen->panel, event->key);
    else if (event->kind == EVENT_PRESS)
        decision = click(&panel, &screen->panel, event->x, event->y);
    else if (event->kind == EVENT_WHEEL_UP || event->kind == EVENT_WHEEL_DOWN)
        screen->panel.scroll += event->kind == EVENT_WHEEL_UP ? -WHEEL_ROWS : WHEEL_ROWS;
    panel_free(&panel);

    Command command = decision.command;
    if (decision.choice >= 0)
        command.change(ui, command.argument, decision.choice);
    if (command.run)
        command.run(ui, command.argument);
    else if (command.action == ACTION_CANCEL)
        stack_pop(ui);
    else
        command_perform(ui, command.action);
}

void dialog_free_data(Screen *screen) {
    free(screen->data);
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
