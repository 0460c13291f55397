/* Asking for the number of a deal, with a keypad for the mouse. */
#include "app/tone.h"
#include "base/memory.h"
#include "ui/screens/dialog.h"
#include "ui/screens/screens.h"

#include <inttypes.h>
#include <string.h>

/* The width holds five digits' buttons to a row. Play comes after the digits and Erase. */
enum { KEYPAD_WIDTH = 30, PLAY_BUTTON = 11 };

typedef struct {
    char digits[16];
    bool refused;
} Entry;

static Entry *edit(Ui *ui) {
    Entry *entry = stack_top(ui)->data;
    entry->refused = false;
    return entry;
}

static void add_digit(Ui *ui, int digit) {
    Entry *entry = edit(ui);
    size_t length = strlen(entry->digits);
    if (length + 1 < sizeof entry->digits)
        entry->digits[length] = (char)digit;
}

static void erase(Ui *ui, int unused) {
    Entry *entry = edit(ui);
    (void)unused;
    entry->digits[max_int((int)strlen(entry->digits) - 1, 0)] = '\0';
}

static void play(Ui *ui, int unused) {
    Entry *entry = edit(ui);
    int64_t number;
    Error error;
    (void)unused;
    if (!deal_parse_number(ui_rules(ui), span_of(entry->digits), &number, &error)) {
        entry->refused = true;
        return;
    }
    stack_clear(ui);
    give_up_offer(
        ui, &(Record){.variant = *ui_variant(ui), .deal = deal_numbered(ui_variant(ui), number)});
}

static void build(const Ui *ui, const Screen *screen, Panel *panel) {
    const Entry *entry = screen->data;
    panel_begin(panel, "Play deal number", KEYPAD_WIDTH);
    text_addf(&panel->body, "%sFrom 1 to %" PRId64 ":\n" TONE_STRONG "%s_",
              entry->refused ? TONE_BAD "It must be\n" TONE_BAD : "",
              deal_last_number(ui_rules(ui)), entry->digits);
    for (const char *digit = "1234567890"; *digit; digit++)
        panel_add_button(panel, (Command){.run = add_digit, .argument = *digit},
                         (char[]){*digit, '\0'})
            ->hotkey = (unsigned char)*digit;
    panel_add_button(panel, (Command){.run = erase}, "Erase")->hotkey = PRESS_BACKSPACE;
    panel_add_button(panel, (Command){.run = play}, "Play");
    panel_add_button(panel, (Command){.action = ACTION_CANCEL}, "Cancel");
}

static const ScreenType NUMBER_SCREEN = {
    .input = dialog_input, .paint = dialog_paint, .build = build, .close = dialog_free_data};

void number_open(Ui *ui) {
    stack_push(ui, &NUMBER_SCREEN, memory_zeroed(1, sizeof(Entry)))->panel.selected = PLAY_BUTTON;
}
