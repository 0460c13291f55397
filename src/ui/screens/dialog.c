#include "ui/screens/dialog.h"

#include "base/language.h"
#include "base/tone.h"

enum { WHEEL_ROWS = 3 };

/* What an event comes to: a row's new choice, or else an item that is chosen, or neither. */
typedef struct {
    Command command;
    int choice; /* or -1 */
    bool chosen;
} Decision;

static const Decision NOTHING = {.choice = -1}, CANCEL = {{.action = ACTION_CANCEL}, -1, true};

Panel dialog_build(const Context *context, const Screen *screen) {
    Panel panel = {.state = screen->panel};
    screen->type->build(context, screen, &panel);
    panel_arrange(&panel, context->window.width, context->window.height);
    return panel;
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

static Decision change_to(const Item *item, int choice) {
    return (Decision){item->command, wrap_int(choice, item->choices.count), false};
}

static Decision choose(const Item *item) {
    return item->choices.count > 0 ? change_to(item, item->choices.chosen + 1)
                                   : (Decision){item->command, -1, true};
}

static Decision press_key(Panel *panel, int key, Action action) {
    const Item *item = item_for_key(panel, key, action),
               *selected = &panel->items[panel->state.selected];
    if (item)
        return choose(item);
    if (action == ACTION_SELECT)
        return panel->count > 0 ? choose(selected) : CANCEL;
    if (selected->choices.count > 0 && (action == ACTION_LEFT || action == ACTION_RIGHT))
        return change_to(selected, selected->choices.chosen + action_step(action));
    if (action_navigates(action))
        panel_navigate(panel, action);
    return action == ACTION_CANCEL ? CANCEL : NOTHING;
}

static Decision click(Panel *panel, int x, int y) {
    if (!rect_contains(panel->frame, x, y))
        return panel->insistent ? NOTHING : CANCEL;
    int index = panel_item_at(panel, x, y);
    if (index < 0) {
        if (y <= panel->page.y || y >= panel->page.y + panel->page.height)
            panel_navigate(panel, y <= panel->page.y ? ACTION_PAGE_UP : ACTION_PAGE_DOWN);
        return NOTHING;
    }
    const Item *item = &panel->items[index];
    bool only_selects = item->previews && index != panel->state.selected;
    bool on_last_line = y + panel->state.scroll == item->rect.y + item->rect.height - 1;
    int choice = on_last_line ? choices_at(&item->choices, x - item->rect.x) : -1;
    panel->state.selected = index;
    if (choice >= 0)
        return change_to(item, choice);
    return only_selects ? NOTHING : choose(item);
}

Action dialog_input(Context *context, Screen *screen, const Event *event, Action action) {
    if (action != ACTION_NONE && action == screen->type->closed_by)
        action = ACTION_CANCEL;
    Panel panel = dialog_build(context, screen);
    Decision decision = NOTHING;
    if (event->kind == EVENT_KEY)
        decision = press_key(&panel, event->key, action);
    else if (event->kind == EVENT_PRESS)
        decision = click(&panel, event->x, event->y);
    else if (event_wheel_step(event))
        panel.state.scroll += event_wheel_step(event) * WHEEL_ROWS;
    screen->panel = panel.state;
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
    Panel panel = dialog_build(context, screen);
    panel_paint(&panel, canvas);
    panel_free(&panel);
}

Buttons dialog_buttons(const Context *context, const Screen *screen) {
    Panel panel = dialog_build(context, screen);
    Buttons bar = {0};
    int count = 0;
    bool changes = panel.items[panel.state.selected].choices.count > 0;
    if (panel.count > 0)
        bar.items[count++] = (Button){ACTION_SELECT, changes ? N_("Change") : N_("Choose"), 1};
    if (panel_scrolls(&panel)) {
        bar.items[count++] = (Button){ACTION_PAGE_UP, N_("Scroll up"), 3};
        bar.items[count++] = (Button){ACTION_PAGE_DOWN, N_("Scroll down"), 2};
    }
    bar.items[count] = (Button){ACTION_CANCEL, N_("Close"), 0};
    panel_free(&panel);
    return bar;
}

bool dialog_passes(const Context *context, const Screen *screen, const Event *event,
                   Action action) {
    if (action == ACTION_NONE || action == ACTION_SELECT || action == ACTION_CANCEL ||
        action == screen->type->closed_by || action_navigates(action))
        return false;
    Panel panel = dialog_build(context, screen);
    bool used = item_for_key(&panel, event->key, action) != NULL;
    panel_free(&panel);
    return !used;
}

Action dialog_input_or_leave(Context *context, Screen *screen, const Event *event, Action action) {
    if (!dialog_passes(context, screen, event, action))
        return dialog_input(context, screen, event, action);
    stack_pop(context);
    return action;
}

Item *dialog_add_action(const Context *context, Panel *panel, Action action) {
    Item *item = panel_add_row(panel, (Command){.action = action}, _(ACTIONS[action].title), "");
    KeyName key = window_key(&context->window, action);
    if (*key.text)
        text_addf(&item->detail, TONE_KEY "%s", key.text);
    return item;
}

void dialog_add_answer(Panel *panel, Command command, int letter, const char *label) {
    Item *item = panel_add_button(panel, command, "");
    text_addf(&item->label, TONE_KEY "%s" TONE_PLAIN " %s", key_name(letter).text, label);
    item->hotkey = letter;
}
