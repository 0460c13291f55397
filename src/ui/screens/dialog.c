#include "ui/screens/dialog.h"

#include "app/tone.h"

#include <stdio.h>
#include <stdlib.h>

enum { WHEEL_ROWS = 3 };

/* What an event comes to: a row's new choice, or -1, and whether the command is chosen. */
typedef struct {
    Command command;
    int choice;
    bool chosen;
} Decision;

static const Decision NOTHING = {.choice = -1}, CANCEL = {{.action = ACTION_CANCEL}, -1, true};

static void build(const Context *context, const Screen *screen, Panel *panel) {
    *panel = (Panel){.count = 0};
    screen->type->build(context, screen, panel);
    panel_arrange(panel, context->window.width, context->window.height);
}

/* The item that a key stands for, or NULL. An item's own key comes before any action's. */
static const Item *item_for_key(const Panel *panel, int key, Action action) {
    for (int i = 0; i < panel->count && key; i++)
        if (panel->items[i].hotkey == key)
            return &panel->items[i];
    for (int i = 0; i < panel->count && action != ACTION_NONE; i++)
        if (panel->items[i].command.action == action)
            return &panel->items[i];
    return NULL;
}

static Decision change_only(const Item *item, int choice) {
    return (Decision){item->command, wrap_int(choice, item->choices.count), false};
}

static Decision choose(const Item *item) {
    return item->choices.count > 0 && !item->plays ? change_only(item, item->choices.chosen + 1)
                                                   : (Decision){item->command, -1, true};
}

static Decision press_key(const Panel *panel, PanelState *state, int key, Action action) {
    const Item *item = item_for_key(panel, key, action), *selected = &panel->items[state->selected];
    if (item || action == ACTION_SELECT)
        return choose(item ? item : selected);
    if (selected->choices.count > 0 && (action == ACTION_LEFT || action == ACTION_RIGHT))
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
        return by_arrow ? change_only(item, choice)
                        : (Decision){item->command, choice, item->plays};
    return only_selects ? NOTHING : choose(item);
}

Action dialog_input(Context *context, Screen *screen, const Event *event, Action action) {
    Panel panel;
    build(context, screen, &panel);
    screen->panel = panel_clamp(&panel, screen->panel);
    Decision decision = NOTHING;
    if (event->kind == EVENT_KEY)
        decision = press_key(&panel, &screen->panel, event->key, action);
    else if (event->kind == EVENT_PRESS)
        decision = click(&panel, &screen->panel, event->x, event->y);
    else if (event->kind == EVENT_WHEEL_UP || event->kind == EVENT_WHEEL_DOWN)
        screen->panel.scroll += event->kind == EVENT_WHEEL_UP ? -WHEEL_ROWS : WHEEL_ROWS;
    panel_free(&panel);

    if (decision.choice >= 0)
        screen->type->change(context, screen, decision.command.value, decision.choice);
    if (!decision.chosen)
        return ACTION_NONE;
    action = screen->type->choose ? screen->type->choose(context, screen, decision.command)
                                  : decision.command.action;
    if (action != ACTION_CANCEL)
        return action;
    stack_pop(context);
    return ACTION_NONE;
}

void dialog_paint(const Context *context, const Screen *screen, Canvas *canvas) {
    Panel panel;
    build(context, screen, &panel);
    panel_paint(&panel, panel_clamp(&panel, screen->panel), canvas);
    panel_free(&panel);
}

bool dialog_passes(const Context *context, const Screen *screen, const Event *event,
                   Action action) {
    if (action == ACTION_NONE || action == ACTION_SELECT || action == ACTION_CANCEL ||
        action_navigates(action))
        return false;
    Panel panel;
    build(context, screen, &panel);
    bool used = item_for_key(&panel, event->key, action) != NULL;
    panel_free(&panel);
    return !used;
}

Item *dialog_add_action(const Context *context, Panel *panel, ItemKind kind, Action action) {
    char key[sizeof(KeyName) + 1];
    snprintf(key, sizeof key, TONE_KEY "%s", window_key(&context->window, action).text);
    return panel_add(panel, kind, (Command){.action = action}, ACTIONS[action].title, key);
}
