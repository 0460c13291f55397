#include "ui/screens/stack.h"

#include <stdlib.h>

static bool is_open(const Context *context, const ScreenType *type) {
    for (int i = 0; i < context->screen_count; i++)
        if (context->screens[i].type == type)
            return true;
    return false;
}

Screen *stack_push(Context *context, const ScreenType *type, void *data) {
    while (context->screen_count == MAX_SCREENS || is_open(context, type))
        stack_pop(context);
    Screen *screen = &context->screens[context->screen_count++];
    *screen = (Screen){.type = type, .opened_at = context->now, .data = data};
    return screen;
}

void stack_pop(Context *context) {
    if (stack_table_is_top(context))
        return;
    Screen *top = &context->screens[--context->screen_count];
    if (top->type->close)
        top->type->close(context, top);
    if (!top->type->borrows_data)
        free(top->data);
    top->data = NULL;
}

void stack_clear(Context *context) {
    while (!stack_table_is_top(context))
        stack_pop(context);
}

bool stack_shows_cards(const Context *context) {
    for (int i = 0; i < context->screen_count; i++)
        if (context->screens[i].type->hides_cards)
            return false;
    return window_fits(&context->window);
}

void stack_paint(const Context *context, Canvas *canvas) {
    const Screen *top = stack_top(context), *ground = top;
    while (ground->type->build)
        ground--;
    ground->type->paint(context, ground, canvas);
    if (top != ground)
        top->type->paint(context, top, canvas);
    Buttons buttons = top->type->buttons(context, top);
    buttons_paint(&context->window, &buttons, canvas);
}
