#include "ui/screens/review_help.h"

#include "app/review_text.h"
#include "base/language.h"
#include "base/memory.h"
#include "base/tone.h"
#include "ui/screens/dialog.h"

enum { HELP_WIDTH = 66 };

static void build_help(const Context *context, const Screen *screen, Panel *panel) {
    static const struct {
        const char *sign;
        const char *means;
    } SIGNS[] = {
        {TONE_BAD "↓", N_("Your move made the chance fall.")},
        {TONE_QUIET "░", N_("The cards that came made it fall.")},
        {TONE_KEY "!", N_("A mistake: another move kept a clearly better chance.")},
        {TONE_KEY "~", N_("Bad luck: it lost, but was sound on the cards seen.")},
    };
    static const struct {
        Action first, second;
        const char *does;
    } KEYS[] = {
        {ACTION_LEFT, ACTION_RIGHT, N_("step through the moves")},
        {ACTION_PAGE_UP, ACTION_PAGE_DOWN, N_("ten at a time")},
        {ACTION_UP, ACTION_DOWN, N_("the deal, the end")},
        {ACTION_NEXT, ACTION_PREVIOUS, N_("the marked moves")},
        {ACTION_HINT, ACTION_NONE, N_("show the better line of a marked move")},
        {ACTION_SELECT, ACTION_NONE,
         N_("try a marked move again; elsewhere, play on for practice")},
        {ACTION_REVEAL, ACTION_NONE, N_("show the hidden cards")},
    };
    const Tour *tour = screen->data;
    Text *body = &panel->body;
    panel_begin(panel, _("The review"), HELP_WIDTH);
    text_add(body, review_chance_defined());
    text_add_sentence(body, "%s\n",
                      _("The graph shows it. Its colours go by all the cards, hidden ones too:"));
    text_addf(body, TONE_GOOD "█─ %s" TONE_PLAIN "   " TONE_QUIET "█· %s" TONE_PLAIN "\n\n",
              C_("position", "winnable"), C_("position", "lost"));
    for (int i = 0; i < COUNT_OF(SIGNS); i++)
        text_addf(body, "%s" TONE_PLAIN " %s\n", SIGNS[i].sign, _(SIGNS[i].means));
    for (int i = 0; i < COUNT_OF(KEYS); i++)
        text_addf(body, "\n" TONE_KEY "%s%s%s" TONE_PLAIN "%s%s",
                  window_key(&context->window, KEYS[i].first).text, KEYS[i].second ? " " : "",
                  KEYS[i].second ? window_key(&context->window, KEYS[i].second).text : "",
                  /* TRANSLATORS: between a label and what it stands for. */
                  _(": "), _(KEYS[i].does));
    /* A narrow key bar has no room for this, and a phone has no keys. */
    if (tour_has_hidden_cards(tour))
        panel_add_button(panel, (Command){.action = ACTION_REVEAL}, _("Hidden cards"));
    panel_add_button(panel, (Command){.action = ACTION_CANCEL}, _("Close"));
}

static Action leave_help(Context *context, Screen *screen, Command command) {
    Tour *tour = screen->data;
    stack_pop(context);
    if (command.action == ACTION_REVEAL)
        review_toggle_reveal(context, tour);
    return ACTION_NONE;
}

static const ScreenType HELP_SCREEN = {DIALOG(build_help, dialog_input), .choose = leave_help,
                                       .borrows_data = true, .hides_cards = true};

void review_help_open(Context *context, Tour *tour) {
    stack_push(context, &HELP_SCREEN, tour)->panel.selected = LAST_BUTTON;
}

static void build_question(const Context *context, const Screen *screen, Panel *panel) {
    (void)context;
    (void)screen;
    panel_begin(panel, _("Show the hidden cards?"), DIALOG_MEDIUM);
    text_add(&panel->body, _("You can still play this game on. If you see its hidden cards, a win "
                             "counts as won with help."));
    panel_add_button(panel, (Command){.action = ACTION_REVEAL}, _("Show them"));
    panel_add_button(panel, (Command){.action = ACTION_CANCEL}, _("Cancel"));
}

static Action answer(Context *context, Screen *screen, Command command) {
    Tour *tour = screen->data;
    stack_pop(context);
    tour->revealed = command.action == ACTION_REVEAL;
    if (tour->revealed)
        session_charge(context->session, &tour->reviewer.game.record, CHARGE_HELP);
    return ACTION_NONE;
}

static const ScreenType QUESTION_SCREEN = {DIALOG(build_question, dialog_input), .choose = answer,
                                           .borrows_data = true, .hides_cards = true};

void review_toggle_reveal(Context *context, Tour *tour) {
    if (tour->revealed || !tour_has_hidden_cards(tour))
        tour->revealed = false;
    else if (session_would_be_helped(context->session, &tour->reviewer.game.record))
        stack_push(context, &QUESTION_SCREEN, tour)->panel.selected = LAST_BUTTON;
    else
        tour->revealed = true;
}
