#include "ui/header.h"

#include "app/phrases.h"
#include "app/tone.h"
#include "base/memory.h"
#include "ui/window.h"

#include <stdio.h>

/* From left to right. Those that come and go are first, so that the others need not be resent. */
typedef enum {
    FIGURE_UNSAVED,
    FIGURE_PRACTICE,
    FIGURE_LIGHT,
    FIGURE_STREAK,
    FIGURE_RUN_LIMIT,
    FIGURE_DEALS,
    FIGURE_PASS,
    FIGURE_BANK,
    FIGURE_SCORE,
    FIGURE_MOVES,
    FIGURE_TIME,
    FIGURE_COUNT
} Figure;

/* When even the brief forms do not fit, they are left out in this order. */
static const Figure EXPENDABLE[] = {FIGURE_TIME, FIGURE_STREAK, FIGURE_SCORE,     FIGURE_MOVES,
                                    FIGURE_BANK, FIGURE_DEALS,  FIGURE_RUN_LIMIT, FIGURE_PASS};

enum { MOST_SPACED_OUT = 4 };

typedef struct {
    bool brief;
    char texts[FIGURE_COUNT][40]; /* empty for one that is not shown */
} Figures;

/* "Moves 12", or in brief "12 mv". */
static void set_number(Figures *figures, Figure figure, const char *name, int64_t number,
                       const char *unit) {
    snprintf(figures->texts[figure], sizeof figures->texts[figure], "%s%lld%s",
             figures->brief ? "" : name, (long long)number, figures->brief ? unit : "");
}

static void set_words(Figures *figures, Figure figure, const char *full, const char *brief) {
    snprintf(figures->texts[figure], sizeof figures->texts[figure], "%s" TONE_PLAIN,
             figures->brief ? brief : full);
}

static void add_position(const Variant *variant, const Board *board, Figures *figures) {
    const Rules *rules = variant->rules;
    int stock = rules_find_pile(rules, PILE_STOCK, 0);
    if (board->streak > 0)
        set_number(figures, FIGURE_STREAK, "Streak ", board->streak, "x");
    if (rules->run_limit) /* no run is longer than a suit */
        set_number(figures, FIGURE_RUN_LIMIT, "Can move ",
                   min_int(rules->run_limit(variant, board, NO_PILE), KING), " max");
    if (stock != NO_PILE && rules_count_piles(rules, PILE_WASTE) == 0)
        set_number(figures, FIGURE_DEALS, "Deals left ",
                   board_count(board, stock) / rules_count_piles(rules, PILE_COLUMN), " left");
    if (variant->passes > 1)
        snprintf(figures->texts[FIGURE_PASS], sizeof figures->texts[0], "%s%d/%d",
                 figures->brief ? "" : "Pass ", board->recycles + 1, variant->passes);
    set_number(figures, FIGURE_MOVES, "Moves ", board->moves, " mv");
}

static void add_light(Verdict verdict, Figures *figures) {
    if (verdict == VERDICT_WINNABLE)
        set_words(figures, FIGURE_LIGHT, TONE_GOOD "● Winnable", TONE_GOOD "●");
    else if (verdict == VERDICT_UNKNOWN)
        set_words(figures, FIGURE_LIGHT, TONE_QUIET "○ Unknown", TONE_QUIET "○");
    else
        set_words(figures, FIGURE_LIGHT, TONE_BAD "x Lost", TONE_BAD "x");
}

static Figures figures_of(const Session *session, const View *view, Verdict light, bool brief) {
    Figures figures = {.brief = brief};
    add_position(session_variant(session), &view->board, &figures);
    if (session_variant(session)->rules->scored && session_is_on(session, SWITCH_SCORE)) {
        set_number(&figures, FIGURE_SCORE, "Score ", view->board.score, " pts");
        if (session_variant(session)->vegas && session_mode(session) != SESSION_PRACTICE)
            set_number(&figures, FIGURE_BANK, "Bank ", session_bank(session), " bank");
    }
    if (session_is_behind(session))
        set_words(&figures, FIGURE_UNSAVED, TONE_BAD "Unsaved", TONE_BAD "Unsaved");
    if (session_mode(session) == SESSION_PRACTICE)
        set_words(&figures, FIGURE_PRACTICE, TONE_KEY "Practice", TONE_KEY "Practice");
    if (session_is_on(session, SWITCH_LIGHT))
        add_light(light, &figures);
    if (session_is_on(session, SWITCH_CLOCK)) {
        Phrase time = phrase_time(session_record(session)->elapsed_ms / 1000);
        set_words(&figures, FIGURE_TIME, time.text, time.text);
    }
    return figures;
}

/* Joins the figures, and says whether they fit. */
static bool join(const Figures *figures, int room, Text *out) {
    int count = 0;
    for (int i = 0; i < FIGURE_COUNT; i++)
        count += *figures->texts[i] != '\0';
    const char *gap = figures->brief || count > MOST_SPACED_OUT ? "  " : "   ";
    text_clear(out);
    for (int i = 0; i < FIGURE_COUNT; i++)
        if (*figures->texts[i])
            text_addf(out, "%s%s", out->length ? gap : "", figures->texts[i]);
    return canvas_measure(text_span(out)) <= room;
}

static void compose_status(const Session *session, const View *view, Verdict light, int width,
                           int room, Text *out) {
    Figures figures = figures_of(session, view, light, width < ROOMY_WIDTH);
    if (!join(&figures, room, out))
        figures = figures_of(session, view, light, true);
    for (int i = 0; !join(&figures, room, out) && i < COUNT_OF(EXPENDABLE); i++)
        *figures.texts[EXPENDABLE[i]] = '\0';
}

void header_paint(const Session *session, const View *view, Verdict light, Canvas *canvas) {
    Pen pen = pen_of(ROLE_TEXT, ROLE_PANEL);
    canvas_fill(canvas, (Rect){0, 0, canvas->width, 1}, ' ', pen);
    int x = canvas_write(canvas, 1, 0, session_variant(session)->rules->title,
                         pen_styled(pen_of(ROLE_STRONG, ROLE_PANEL), STYLE_BOLD));
    Text status = {0};
    compose_status(session, view, light, canvas->width, canvas->width - 2 - x, &status);
    int status_x = canvas->width - 1 - canvas_measure(text_span(&status));
    Phrase deal = phrase_deal(session_record(session));
    VariantTitle detail = variant_detail(session_variant(session));
    const char *details[] = {detail.text, deal.text};
    for (int i = 0; i < COUNT_OF(details); i++)
        if (*details[i] && x + 1 + i + canvas_measure(span_of(details[i])) < status_x - 1)
            x = canvas_write(canvas, x + 1 + i, 0, details[i], pen_of(ROLE_QUIET, ROLE_PANEL));
    canvas_write(canvas, status_x, 0, text_string(&status), pen);
    text_free(&status);
}
