/* The statistics of every game that has any. */
#include "app/report.h"
#include "ui/screens/dialog.h"
#include "ui/screens/screens.h"

static void build(const Ui *ui, const Screen *screen, Panel *panel) {
    (void)screen;
    int width = panel_content_width(REPORT_TABLE_WIDTH, ui->width);
    /* In a narrow window the game just won could be pages down. */
    VariantSpec filter = {
        .rules = stack_holds(ui, &WON_SCREEN) && width < REPORT_TABLE_WIDTH ? ui_rules(ui) : NULL};
    report_text(&ui->session->store, &filter, ui->today, width, &panel->body);
    panel_begin(panel, "Statistics",
                width == REPORT_TABLE_WIDTH &&
                        canvas_measure(text_span(&panel->body)) > REPORT_TABLE_WIDTH
                    ? REPORT_TABLE_WIDTH
                    : DIALOG_NARROW);
    panel_add_button(panel, (Command){.action = ACTION_CANCEL}, "Close");
}

static const ScreenType STATISTICS_SCREEN = {
    .input = dialog_input, .paint = dialog_paint, .build = build};

void statistics_open(Ui *ui) {
    stack_push(ui, &STATISTICS_SCREEN, NULL);
}
