/* The commands that the menu leaves out, so that the mouse can reach those that the key bar has no
 * room for. */
#include "base/memory.h"
#include "ui/commands.h"
#include "ui/screens/dialog.h"
#include "ui/screens/screens.h"

static void build(const Ui *ui, const Screen *screen, Panel *panel) {
    static const Action LISTED[] = {ACTION_UNDO,    ACTION_REDO,  ACTION_HINT,    ACTION_SOLVE,
                                    ACTION_GO_BACK, ACTION_DRAW,  ACTION_MOVE,    ACTION_FOUNDATION,
                                    ACTION_AUTO,    ACTION_PAUSE, ACTION_REPAINT, ACTION_SUSPEND};
    (void)screen;
    panel_begin(panel, "Actions", DIALOG_NARROW);
    for (int i = 0; i < COUNT_OF(LISTED); i++)
        if (command_is_offered(ui, LISTED[i]))
            dialog_add_action(ui, panel, ITEM_WIDE, LISTED[i]);
    panel_add_button(panel, (Command){.action = ACTION_CANCEL}, "Close");
}

static const ScreenType MORE_SCREEN = {
    .input = dialog_input, .paint = dialog_paint, .build = build};

void more_open(Ui *ui) {
    stack_push(ui, &MORE_SCREEN, NULL);
}
