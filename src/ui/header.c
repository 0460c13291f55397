#include "ui/header.h"

#include "app/phrases.h"
#include "base/language.h"
#include "base/memory.h"
#include "base/tone.h"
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
    Phrase texts[FIGURE_COUNT]; /* empty for one that is not shown */
} Figures;

static void add_position(const Variant *variant, const Board *board, Figures *figures) {
    const Rules *rules = variant->rules;
    bool brief = figures->brief;
    Phrase *texts = figures->texts;
    if (board->streak > 0)
        /* TRANSLATORS: Cards played since the last draw. In each pair of figures like this one, the
         * brief form is for narrow windows: keep it to a few letters. */
        texts[FIGURE_STREAK] = phrase_of(brief ? _("%dx") : _("Streak %d"), board->streak);
    if (rules_base_varies(rules))
        /* TRANSLATORS: The rank that the foundations start from, such as 9 or Q. */
        texts[FIGURE_BASE] = phrase_of(_("Base %s"), rank_label(ACE + board->base_offset));
    if (rules->run_limit) {
        int limit = min_int(rules->run_limit(variant, board, NO_PILE), KING); /* a whole suit */
        /* TRANSLATORS: The most cards that can move at once. */
        texts[FIGURE_RUN_LIMIT] = phrase_of(brief ? _("%d max") : _("Can move %d"), limit);
    }
    int stock = rules_find_pile(rules, PILE_STOCK, 0),
        columns = rules_count_piles(rules, PILE_COLUMN);
    if (stock != NO_PILE && rules_count_piles(rules, PILE_WASTE) == 0) {
        int deals = (board_count(board, stock) + columns - 1) / columns;
        /* TRANSLATORS: How many more times the stock can be dealt to the columns. */
        texts[FIGURE_DEALS] =
            phrase_of(brief ? P_("%d deal", "%d deals", deals) : _("Deals left %d"), deals);
    }
    if (variant->passes > 1)
        /* TRANSLATORS: The pass through the stock, and how many are allowed. */
        texts[FIGURE_PASS] =
            phrase_of(brief ? "%d/%d" : _("Pass %d/%d"), board->recycles + 1, variant->passes);
    /* TRANSLATORS: The moves made, in brief and in full. */
    texts[FIGURE_MOVES] = phrase_of(brief ? _("%d mv") : _("Moves %d"), board->moves);
}

static Phrase light_of(Verdict verdict, bool brief) {
    const char *sign = verdict == VERDICT_WINNABLE  ? TONE_GOOD "●"
                       : verdict == VERDICT_UNKNOWN ? TONE_QUIET "○"
                                                    : TONE_BAD "x";
    /* TRANSLATORS: Whether the game can still be won. */
    const char *word = verdict == VERDICT_WINNABLE  ? C_("light", "Winnable")
                       : verdict == VERDICT_UNKNOWN ? C_("light", "Unknown")
                                                    : C_("light", "Lost");
    return phrase_of(brief ? "%s" : "%s %s", sign, word);
}

static Figures figures_of(const Session *session, const View *view, Verdict light, bool brief) {
    const Variant *variant = session_variant(session);
    bool practice = session_mode(session) == SESSION_PRACTICE;
    Figures figures = {.brief = brief};
    Phrase *texts = figures.texts;
    add_position(variant, &view->board, &figures);
    if (variant->rules->scored && session_is_on(session, SWITCH_SCORE)) {
        /* TRANSLATORS: Points, in brief and in full. */
        texts[FIGURE_SCORE] = phrase_of(brief ? _("%d pts") : _("Score %d"), view->board.score);
        if (variant->vegas && !practice)
            /* TRANSLATORS: The total of all games with Vegas scoring. */
            texts[FIGURE_BANK] = phrase_of(brief ? _("%lld bank") : _("Bank %lld"),
                                           (long long)session_bank(session));
    }
    if (session_store(session)->behind)
        texts[FIGURE_UNSAVED] = phrase_of(TONE_BAD "%s", _("Unsaved"));
    if (practice)
        texts[FIGURE_PRACTICE] = phrase_of(TONE_KEY "%s", _("Practice"));
    if (session_record(session)->day)
        texts[FIGURE_STARS] = phrase_of(
            TONE_KEY "%s", phrase_stars(stars_in_reach(session_record(session)), false).text);
    if (session_is_on(session, SWITCH_LIGHT))
        texts[FIGURE_LIGHT] = light_of(light, brief);
    if (session_is_on(session, SWITCH_CLOCK))
        texts[FIGURE_TIME] = phrase_time(session_record(session)->elapsed_ms / 1000);
    return figures;
}

static Phrase join(const Figures *figures) {
    int count = 0;
    for (int i = 0; i < FIGURE_COUNT; i++)
        count += *figures->texts[i].text != '\0';
    const char *gap = figures->brief || count > MOST_SPACED_OUT ? "  " : "   ";
    Text all = {0};
    for (int i = 0; i < FIGURE_COUNT; i++)
        if (*figures->texts[i].text)
            text_addf(&all, "%s%s" TONE_PLAIN, all.length ? gap : "", figures->texts[i].text);
    return phrase_from(&all);
}

static Phrase status_of(const Session *session, const View *view, Verdict light, int width,
                        int room) {
    Figures figures = figures_of(session, view, light, width < ROOMY_WIDTH);
    Phrase status = join(&figures);
    if (utf8_cells(span_of(status.text)) <= room)
        return status;
    figures = figures_of(session, view, light, true);
    for (int i = 0; utf8_cells(span_of(join(&figures).text)) > room && i < COUNT_OF(EXPENDABLE);
         i++)
        *figures.texts[EXPENDABLE[i]].text = '\0';
    return join(&figures);
}

void header_paint(const Session *session, const View *view, Verdict light, Canvas *canvas) {
    const char *title = _(session_variant(session)->rules->title);
    Pen pen = pen_of(ROLE_TEXT, ROLE_PANEL);
    int x = 1 + utf8_cells(span_of(title));
    Phrase status = status_of(session, view, light, canvas->width, canvas->width - 2 - x);
    int status_x = canvas->width - 1 - utf8_cells(span_of(status.text));
    canvas_fill(canvas, (Rect){0, 0, canvas->width, 1}, ' ', pen);
    canvas_write(canvas, status_x, 0, status.text, pen);
    if (x < status_x) /* a warning matters more than the title */
        canvas_write(canvas, 1, 0, title, pen_bold(ROLE_STRONG, ROLE_PANEL));
    Phrase details[] = {variant_detail(session_variant(session)),
                        phrase_deal(session_record(session))};
    for (int i = 0; i < COUNT_OF(details); i++)
        if (*details[i].text && x + 1 + i + utf8_cells(span_of(details[i].text)) < status_x - 1)
            x = canvas_write(canvas, x + 1 + i, 0, details[i].text, pen_of(ROLE_QUIET, ROLE_PANEL));
}
