#include "ui/screens/result.h"

#include "app/scorecard.h"
#include "app/today.h"
#include "base/language.h"
#include "base/memory.h"
#include "base/tone.h"
#include "ui/key_bar.h"
#include "ui/screens/dialog.h"

#include <string.h>

enum { WIN_WIDTH = 54, STAR_WIDTH = 11, STAR_ROWS = 5, HEIGHT_FOR_LARGE_STARS = 24 };

/* Two pixels to a cell. */
/* clang-format off */
static const char STAR[2 * STAR_ROWS][STAR_WIDTH + 1] = {
    "     #     ",
    "    ###    ",
    "    ###    ",
    "###########",
    " ######### ",
    "  #######  ",
    "  #######  ",
    "  ### ###  ",
    " ##     ## ",
    "           ",
};
/* clang-format on */

static Scorecard scorecard_now(const Context *context) {
    const Coach *coach = &context->coach;
    return scorecard_of(context->session,
                        coach_knows(coach, QUESTION_SOLVE) ? coach->diagnosis.solver_moves : 0);
}

/* In columns if those fit. Otherwise close together, with what does not fit on the next line. */
static void add_figures(const Scorecard *card, int width, Text *out) {
    const ScoreLine *end = card->figures + card->figure_count;
    int labels = 0, values = 0, besides = 0;
    for (const ScoreLine *line = card->figures; line < end; line++) {
        labels = max_int(labels, utf8_cells(span_of(line->label)));
        values = max_int(values, utf8_cells(span_of(line->value.text)));
        besides = max_int(besides, utf8_cells(span_of(line->beside.text)));
    }
    if (labels + values + besides + 4 > width)
        labels = values = 0;
    for (const ScoreLine *line = card->figures; line < end; line++) {
        size_t start = out->length;
        text_add_padded(out, line->label, labels + 1);
        text_add(out, " " TONE_STRONG);
        text_add_padded(out, line->value.text, -values);
        int used = utf8_cells(span_skip(text_span(out), start));
        bool fits = used + 2 + utf8_cells(span_of(line->beside.text)) <= width;
        if (*line->beside.text)
            text_addf(out, "%s  %s%s", fits ? "" : "\n", line->is_best ? TONE_KEY : TONE_QUIET,
                      line->beside.text);
        text_add(out, "\n");
    }
}

/* A win */

static int star_rows(const Context *context) {
    Look look = window_look(&context->window);
    return look.pictures && context->window.height >= HEIGHT_FOR_LARGE_STARS ? STAR_ROWS : 1;
}

/* Each caption has a third of the width, less a cell to keep them apart. */
static int caption_rows(const Scorecard *card, int width) {
    int rows = 0;
    for (int i = 0; i < MAX_STARS; i++)
        rows =
            max_int(rows, canvas_rows(span_of(card->stars[i].caption.text), width / MAX_STARS - 1));
    return rows;
}

static bool is_one_of_today(const Context *context, const Day *day) {
    const Record *game = session_record(context->session);
    for (int i = 0; i < DEALS_A_DAY; i++)
        if (variant_equal(&day->deals[i].variant, &game->variant))
            return game->day != 0 && game->day == context->today;
    return false;
}

/* Enter goes on with the day's deals, or else to a game that a new deal would give up. */
static void add_win_buttons(const Context *context, Panel *panel) {
    const Session *session = context->session;
    Day day = today_of(session_store(session), context->today);
    bool today_first = is_one_of_today(context, &day) && day.won < DEALS_A_DAY;
    bool waiting =
        session_mode(session) == SESSION_PRACTICE || session_would_discard(session, &(Record){0});
    /* TRANSLATORS: a button, with how many of the day's deals are won. */
    Phrase today = phrase_of(_("Today %d of %d"), day.won, DEALS_A_DAY);
    if (today_first)
        panel_add_button(panel, (Command){.action = ACTION_TODAY}, today.text);
    if (waiting)
        panel_add_button(panel, (Command){.action = ACTION_RETURN},
                         _(ACTIONS[ACTION_RETURN].title));
    else
        panel_add_button(panel, (Command){.action = ACTION_NEW}, _("New deal"));
    panel_add_button(panel, (Command){.action = ACTION_REVIEW}, _("Review"));
    panel_add_button(panel, (Command){.action = ACTION_SHARE}, _("Share"));
    if (!today_first)
        panel_add_button(panel, (Command){.action = ACTION_TODAY}, today.text);
}

static void build_win(const Context *context, const Screen *screen, Panel *panel) {
    (void)screen;
    Scorecard card = scorecard_now(context);
    int width = panel_content_width(WIN_WIDTH, context->window.width);
    bool roomy = context->window.height >= HEIGHT_FOR_LARGE_STARS;
    panel_begin(panel,
                card.result.outcome == OUTCOME_HELPED ? _("You won, with help") : _("You won!"),
                WIN_WIDTH);
    if (card.star_count > 0)
        panel->picture_rows =
            star_rows(context) + caption_rows(&card, width) + (context->window.height > MIN_HEIGHT);
    text_linef(&panel->body, TONE_STRONG "%s", card.title.text);
    if (*card.appraisal.text)
        text_line(&panel->body, card.appraisal.text);
    add_figures(&card, width, &panel->body);
    text_addf(&panel->body, "%s%s", roomy ? "\n" : "", card.standing.text);
    add_win_buttons(context, panel);
}

static void paint_star(const Star *star, Rect rect, int rows, Canvas *canvas) {
    Pen pen = pen_of(star->earned ? ROLE_STAR : ROLE_QUIET, ROLE_PANEL);
    if (rows == 1)
        canvas_write_centred(canvas, rect, rect.y, star->earned ? "★" : "☆", pen);
    for (int y = 0; rows > 1 && y < rows; y++) {
        for (int x = 0; x < STAR_WIDTH; x++) {
            int halves = (STAR[2 * y][x] == '#') + 2 * (STAR[2 * y + 1][x] == '#');
            canvas_put(canvas, rect.x + (rect.width - STAR_WIDTH + 1) / 2 + x, rect.y + y,
                       U" ▀▄█"[halves], pen);
        }
    }
    Span rest = span_of(star->caption.text), line;
    for (int y = rect.y + rows; canvas_wrap(&rest, rect.width - 1, &line); y++)
        canvas_write_span(canvas, rect.x + (rect.width - utf8_cells(line)) / 2, y, line,
                          pen_of(star->earned ? ROLE_STRONG : ROLE_QUIET, ROLE_PANEL));
}

static void paint_win(const Context *context, const Screen *screen, Canvas *canvas) {
    Scorecard card = scorecard_now(context);
    Panel panel = dialog_build(context, screen);
    panel_paint(&panel, canvas);
    Rect third = panel.picture;
    third.width /= MAX_STARS;
    for (int i = 0; i < MAX_STARS && card.star_count > 0; i++, third.x += third.width)
        paint_star(&card.stars[i], third, star_rows(context), canvas);
    panel_free(&panel);
}

static Buttons buttons_win(const Context *context, const Screen *screen) {
    (void)screen;
    return key_bar(MOMENT_WON, context->session);
}

static Action input_win(Context *context, Screen *screen, const Event *event, Action action) {
    if (context->now - screen->opened_at < STRAY_INPUT_MS) {
        if (action == ACTION_SELECT) /* it may be held down */
            screen->opened_at = context->now;
        return ACTION_NONE;
    }
    /* The actions from ACTION_REVIEW on are those that a won game still has a use for. */
    if (action >= ACTION_REVIEW)
        return action;
    return dialog_input(context, screen, event, action);
}

void result_open(Context *context) {
    static const ScreenType WIN = {
        .input = input_win, .paint = paint_win, .buttons = buttons_win, .build = build_win};
    stack_clear(context);
    stack_push(context, &WIN, NULL);
}

/* A stuck game */

static void add_cause(const Diagnosis *diagnosis, Text *out) {
    if (!diagnosis)
        text_addf(out, TONE_QUIET "%s", _("Looking for where it was lost..."));
    else if (diagnosis->first_lost == 0)
        text_add(out, _("This deal could never be won."));
    else if (diagnosis->last_winnable < 0)
        text_add(out, _("Nobody knows if this deal could be won."));
    else if (diagnosis->exact)
        text_addf(out, _("It could be won, and slipped away at move %d."),
                  diagnosis->last_winnable + 1);
    else
        text_addf(out, _("It could still be won after move %d."), diagnosis->last_winnable);
}

Panel result_build_stuck(const Context *context, const Diagnosis *diagnosis) {
    Scorecard card = scorecard_of(context->session, 0);
    Panel panel = {.style = PANEL_DOCKED, .title = _("Stuck: no move helps")};
    Appraisal appraisal = session_appraisal(context->session);
    if (appraisal.known)
        text_line(&panel.body, card.appraisal.text);
    if (!appraisal.known || context->window.height >= HEIGHT_FOR_LARGE_STARS) {
        add_figures(&card, context->window.width - 2, &panel.body);
        add_cause(diagnosis, &panel.body);
        if (appraisal.known && appraisal.loss_shared)
            /* TRANSLATORS: %s is a key. */
            text_add_sentence(&panel.body, _("Press %s for a deal that good play wins."),
                              window_key(&context->window, ACTION_FAIR).text);
    }
    panel_arrange(&panel, context->window.width, context->window.height);
    return panel;
}

/* Sharing. The screen's data is the lines, and no frame stands beside them to be selected. */

static void build_share(const Context *context, const Screen *screen, Panel *panel) {
    (void)context;
    panel->style = PANEL_DOCKED;
    panel_begin(panel, _("Share"), 0);
    text_linef(&panel->body, "%s\n", (const char *)screen->data);
    text_add(&panel->body,
             _("Drag over these lines to select them. They were offered to the "
               "clipboard, but many terminals refuse. They are printed when you quit."));
}

void result_share(Context *context, Text *lines) {
    static const ScreenType SHARE = {DIALOG(build_share, dialog_input_or_leave),
                                     .closed_by = ACTION_SHARE, .frees_mouse = true};
    text_clear(lines);
    const Screen *top = stack_top(context);
    bool ascii = window_look(&context->window).glyphs != GLYPHS_FULL;
    if (top->type->share)
        top->type->share(context, top, ascii, lines);
    else
        scorecard_share(context->session, ascii, lines);
    stack_push(context, &SHARE,
               memcpy(memory_zeroed(lines->length + 1, 1), text_string(lines), lines->length));
}
