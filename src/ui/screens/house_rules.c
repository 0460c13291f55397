/* Every option of the game on the table. The screen's data is the Variant that they add up to. */
#include "base/memory.h"
#include "ui/screens/dialog.h"
#include "ui/screens/screens.h"

#include <ctype.h>

static void set_option(Ui *ui, int option, int choice) {
    Variant *variant = stack_top(ui)->data;
    *variant = variant_with(variant, option, choice);
}

static void play(Ui *ui, int unused) {
    (void)unused;
    dealing_switch(ui, *(Variant *)stack_top(ui)->data);
}

static void build(const Ui *ui, const Screen *screen, Panel *panel) {
    const Variant *variant = screen->data;
    (void)ui;
    panel_begin(panel, "House rules", DIALOG_MEDIUM);
    text_addf(&panel->body, "Each way to play %s has its own saved game and statistics.\n\n",
              variant->rules->title);
    for (int option = 0; option < MAX_OPTIONS; option++) {
        const Option *about = &variant->rules->options[option];
        if (!variant_offers(variant, option))
            continue;
        Item *item = panel_add(
            panel, ITEM_WIDE, (Command){.change = set_option, .argument = option}, about->name, "");
        item->label[0] = (char)toupper((unsigned char)item->label[0]);
        for (int choice = 0; choice < option_choice_count(about); choice++)
            panel_add_choice(item, about->choices[choice].name, choice == variant->choices[option]);
    }
    panel_add_button(panel, (Command){.run = play}, "Play");
    panel_add_button(panel, (Command){.action = ACTION_CANCEL}, "Cancel");
}

static const ScreenType HOUSE_RULES_SCREEN = {
    .input = dialog_input, .paint = dialog_paint, .build = build, .close = dialog_free_data};

void house_rules_open(Ui *ui) {
    Variant *variant = memory_zeroed(1, sizeof *variant);
    *variant = *ui_variant(ui);
    stack_push(ui, &HOUSE_RULES_SCREEN, variant);
}
