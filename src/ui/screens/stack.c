#include "ui/screens/stack.h"

#include "ui/ui.h"

Screen *stack_top(Ui *ui) {
    return &ui->screens.items[ui->screens.count - 1];
}

bool stack_top_is(const Ui *ui, const ScreenType *type) {
    return ui->screens.items[ui->screens.count - 1].type == type;
}

bool stack_holds(const Ui *ui, const ScreenType *type) {
    for (int i = 0; i < ui->screens.count; i++)
        if (ui->screens.items[i].type == type)
            return true;
    return false;
}

Screen *stack_push(Ui *ui, const ScreenType *type, void *data) {
    while (ui->screens.count == MAX_SCREENS || stack_holds(ui, type))
        stack_pop(ui);
    ui->pointer.gripping = ui->pointer.dragging = false;
    ui->screens.items[ui->screens.count++] =
        (Screen){.type = type, .opened_at = ui->now, .data = data};
    return stack_top(ui);
}

void stack_pop(Ui *ui) {
    Screen *top = stack_top(ui);
    if (ui->screens.count == 1)
        return;
    if (top->type->close)
        top->type->close(top);
    ui->screens.count--;
}

void stack_clear(Ui *ui) {
    while (ui->screens.count > 1)
        stack_pop(ui);
}

bool stack_shows_cards(const Ui *ui) {
    for (int i = 0; i < ui->screens.count; i++)
        if (ui->screens.items[i].type->hides_cards)
            return false;
    return ui_fits(ui);
}

void stack_paint(const Ui *ui, Canvas *canvas) {
    const Screen *top = &ui->screens.items[ui->screens.count - 1], *ground = top;
    while (ground->type->build)
        ground--;
    ground->type->paint(ui, ground, canvas);
    if (top != ground)
        top->type->paint(ui, top, canvas);
}
