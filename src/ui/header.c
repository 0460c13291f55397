#include "ui/header.h"

#include "app/phrases.h"
#include "app/tone.h"
#include "base/language.h"
#include "base/memory.h"
#include "ui/window.h"

/* From left to right. Those that come and go are first, so that the others need not be resent. */
typedef enum {
    FIGURE_UNSAVED,
    FIGURE_PRACTICE,
    FIGURE_STARS,
    FIGURE_LIGHT,
    FIGURE_STREAK,
    FIGURE_BASE,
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
static const Figure EXPENDABLE[] = {FIGURE_TIME,      FIGURE_STREAK, FIGURE_SCORE,
                                    FIGURE_MOVES,     FIGURE_BANK,   FIGURE_DEALS,
                                    FIGURE_RUN_LIMIT, FIGURE_PASS,   FIGURE_BASE};

enum { MOST_SPACED_OUT = 4 };

typedef struct {
    bool brief;
    Text texts[FIGURE_COUNT]; /* empty for one that is not shown */
} Figures;

static void add_position(const Variant *variant, const Board *board, Figures *figures) {
    const Rules *rules = variant->rules;
    bool brief = figures->brief;
    Text *texts = figures->texts;
    if (board->streak > 0)
        /* TRANSLATORS: Cards played since the last draw. In each pair of figures like this one, the
         * brief form is for narrow windows: keep it to a few letters. */
        text_addf(&texts[FIGURE_STREAK], brief ? _("%dx") : _("Streak %d"), board->streak);
    if (rules_base_varies(rules))
        /* TRANSLATORS: The rank that the foundations start from, such as 9 or Q. */
        text_addf(&texts[FIGURE_BASE], _("Base %s"), rank_label(ACE + board->base_offset));
    if (rules->run_limit) {
        int limit = min_int(rules->run_limit(variant, board, NO_PILE), KING); /* a whole suit */
        /* TRANSLATORS: The most cards that can move at once. */
        text_addf(&texts[FIGURE_RUN_LIMIT], brief ? _("%d max") : _("Can move %d"), limit);
    }
    int stock = rules_find_pile(rules, PILE_STOCK, 0),
        columns = rules_count_piles(rules, PILE_COLUMN);
    if (stock != NO_PILE && rules_count_piles(rules, PILE_WASTE) == 0) {
        int deals = (board_count(board, stock) + columns - 1) / columns;
        /* TRANSLATORS: How many more times the stock can be dealt to the columns. */
        text_addf(&texts[FIGURE_DEALS],
                  brief ? P_("%d deal", "%d deals", deals) : _("Deals left %d"), deals);
    }
    if (variant->passes > 1)
        /* TRANSLATORS: The pass through the stock, and how many are allowed. */
        text_addf(&texts[FIGURE_PASS], brief ? "%d/%d" : _("Pass %d/%d"), board->recycles + 1,
                  variant->passes);
    /* TRANSLATORS: The moves made, in brief and in full. */
    text_addf(&texts[FIGURE_MOVES], brief ? _("%d mv") : _("Moves %d"), board->moves);
}

static void add_light(Verdict verdict, Figures *figures) {
    const char *sign = verdict == VERDICT_WINNABLE  ? TONE_GOOD "●"
                       : verdict == VERDICT_UNKNOWN ? TONE_QUIET "○"
                                                    : TONE_BAD "x";
    /* TRANSLATORS: Whether the game can still be won. */
    const char *word = verdict == VERDICT_WINNABLE  ? C_("light", "Winnable")
                       : verdict == VERDICT_UNKNOWN ? C_("light", "Unknown")
                                                    : C_("light", "Lost");
    text_add(&figures->texts[FIGURE_LIGHT], sign);
    if (!figures->brief)
        text_addf(&figures->texts[FIGURE_LIGHT], " %s", word);
}

static Figures figures_of(const Session *session, const View *view, Verdict light, bool brief) {
    const Variant *variant = session_variant(session);
    bool practice = session_mode(session) == SESSION_PRACTICE;
    Figures figures = {.brief = brief};
    Text *texts = figures.texts;
    add_position(variant, &view->board, &figures);
    if (variant->rules->scored && session_is_on(session, SWITCH_SCORE)) {
        /* TRANSLATORS: Points, in brief and in full. */
        text_addf(&texts[FIGURE_SCORE], brief ? _("%d pts") : _("Score %d"), view->board.score);
        if (variant->vegas && !practice)
            /* TRANSLATORS: The total of all games with Vegas scoring. */
            text_addf(&texts[FIGURE_BANK], brief ? _("%lld bank") : _("Bank %lld"),
                      (long long)session_bank(session));
    }
    if (session_is_behind(session))
        text_addf(&texts[FIGURE_UNSAVED], TONE_BAD "%s", _("Unsaved"));
    if (practice)
        text_addf(&texts[FIGURE_PRACTICE], TONE_KEY "%s", _("Practice"));
    if (session_record(session)->day)
        text_addf(&texts[FIGURE_STARS], TONE_KEY "%s",
                  phrase_stars(stars_in_reach(session_record(session)), false).text);
    if (session_is_on(session, SWITCH_LIGHT))
        add_light(light, &figures);
    if (session_is_on(session, SWITCH_CLOCK))
        text_add(&texts[FIGURE_TIME], phrase_time(session_record(session)->elapsed_ms / 1000).text);
    return figures;
}

static void figures_free(Figures *figures) {
    for (int i = 0; i < FIGURE_COUNT; i++)
        text_free(&figures->texts[i]);
}

/* Joins the figures, and says whether they fit. */
static bool join(const Figures *figures, int room, Text *out) {
    int count = 0;
    for (int i = 0; i < FIGURE_COUNT; i++)
        count += figures->texts[i].length > 0;
    const char *gap = figures->brief || count > MOST_SPACED_OUT ? "  " : "   ";
    text_clear(out);
    for (int i = 0; i < FIGURE_COUNT; i++)
        if (figures->texts[i].length > 0)
            text_addf(out, "%s%s" TONE_PLAIN, out->length ? gap : "",
                      text_string(&figures->texts[i]));
    return canvas_measure(text_span(out)) <= room;
}

static void compose_status(const Session *session, const View *view, Verdict light, int width,
                           int room, Text *out) {
    Figures figures = figures_of(session, view, light, width < ROOMY_WIDTH);
    if (!join(&figures, room, out)) {
        figures_free(&figures);
        figures = figures_of(session, view, light, true);
    }
    for (int i = 0; !join(&figures, room, out) && i < COUNT_OF(EXPENDABLE); i++)
        text_clear(&figures.texts[EXPENDABLE[i]]);
    figures_free(&figures);
}

void header_paint(const Session *session, const View *view, Verdict light, Canvas *canvas) {
    const char *title = _(session_variant(session)->rules->title);
    Pen pen = pen_of(ROLE_TEXT, ROLE_PANEL);
    Text status = {0}, deal = {0};
    int x = 1 + canvas_measure(span_of(title));
    compose_status(session, view, light, canvas->width, canvas->width - 2 - x, &status);
    int status_x = canvas->width - 1 - canvas_measure(text_span(&status));
    canvas_fill(canvas, (Rect){0, 0, canvas->width, 1}, ' ', pen);
    canvas_write(canvas, status_x, 0, text_string(&status), pen);
    if (x < status_x) /* a warning matters more than the title */
        canvas_write(canvas, 1, 0, title, pen_bold(ROLE_STRONG, ROLE_PANEL));
    phrase_add_deal(session_record(session), &deal);
    VariantTitle detail = variant_detail(session_variant(session));
    const char *details[] = {detail.text, text_string(&deal)};
    for (int i = 0; i < COUNT_OF(details); i++)
        if (*details[i] && x + 1 + i + canvas_measure(span_of(details[i])) < status_x - 1)
            x = canvas_write(canvas, x + 1 + i, 0, details[i], pen_of(ROLE_QUIET, ROLE_PANEL));
    text_free(&status);
    text_free(&deal);
}
