#include "ui/screens/review_help.h"

#include "app/review_text.h"
#include "app/tone.h"
#include "base/memory.h"
#include "ui/screens/dialog.h"
#include "ui/screens/review_graph.h"

enum { HELP_WIDTH = 66 };

static void build(const Context *context, const Screen *screen, Panel *panel) {
    (void)screen;
    panel_begin(panel, "The review", HELP_WIDTH);
    text_addf(
        &panel->body,
        "%s It comes from a sample. No player sees all the cards, so real play wins less often.\n\n"
        "The graph shows the chance. Its colour is the verdict, which does go by all the "
        "cards: " TONE_GOOD "can be won" TONE_PLAIN ", " TONE_BAD "cannot" TONE_PLAIN ".\n" TONE_KEY
        "%c" TONE_PLAIN " A mistake: another move kept a clearly better chance.\n" TONE_KEY
        "%c" TONE_PLAIN " Unlucky: it lost, but was no worse on what could be seen.\n" TONE_KEY
        "%c" TONE_PLAIN " It lost, and could not be judged.\n\n",
        REVIEW_CHANCE_DEFINED, SIGN_MISTAKE, SIGN_UNLUCKY, SIGN_LOSING);
    static const struct {
        Action first, second;
        const char *does;
    } KEYS[] = {
        {ACTION_LEFT, ACTION_RIGHT, "step through the moves"},
        {ACTION_PAGE_UP, ACTION_PAGE_DOWN, "ten at a time"},
        {ACTION_UP, ACTION_DOWN, "the deal, the end"},
        {ACTION_NEXT, ACTION_PREVIOUS, "the marked moves"},
        {ACTION_HINT, ACTION_NONE, "show a mistake's better move"},
        {ACTION_SELECT, ACTION_NONE, "play on for practice; nothing counts"},
    };
    for (int i = 0; i < COUNT_OF(KEYS); i++)
        text_addf(&panel->body, TONE_KEY "%s%s%s" TONE_PLAIN ": %s\n",
                  window_key(&context->window, KEYS[i].first).text, KEYS[i].second ? " " : "",
                  KEYS[i].second ? window_key(&context->window, KEYS[i].second).text : "",
                  KEYS[i].does);
    panel_add_button(panel, (Command){.action = ACTION_CANCEL}, "Close");
}

static const ScreenType REVIEW_HELP_SCREEN = {
    .input = dialog_input, .paint = dialog_paint, .build = build, .hides_cards = true};

void review_help_open(Context *context) {
    stack_push(context, &REVIEW_HELP_SCREEN, NULL);
}
