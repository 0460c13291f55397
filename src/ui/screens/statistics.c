#include "ui/screens/statistics.h"

#include "app/history_report.h"
#include "app/report.h"
#include "base/language.h"
#include "base/memory.h"
#include "base/tone.h"
#include "engine/games/list.h"
#include "ui/screens/dealing.h"
#include "ui/screens/dialog.h"
#include "ui/screens/review.h"

#include <stdlib.h>

enum {
    TOP = 3,
    WHEEL_ROWS = 3,
    SIDE_WIDTH = 40,
    WIDEST_SIDE = 50,
    NUMBER_WIDTH = 8,
};

typedef struct {
    History history;
    Text trouble; /* with reading it */
    Variant *pages;
    int page_count, page;
    int *rows; /* the page's entries in the history */
    int row_count, chosen, scroll;
    bool shows_history; /* in a narrow window */
} Statistics;

static bool is_two_sided(const Window *window) {
    return window->width >= 2 * SIDE_WIDTH;
}

static bool history_shows(const Context *context, const Statistics *statistics) {
    return is_two_sided(&context->window) || statistics->shows_history;
}

static Rect side_area(const Window *window, int side) {
    int sides = is_two_sided(window) ? 2 : 1, width = min_int(window->width / sides, WIDEST_SIDE);
    return (Rect){(window->width - sides * width) / 2 + side % sides * width, TOP, width,
                  window->height - 1 - TOP};
}

/* The rows of games, under their headings and over the sentences on the chosen one. */
static Rect list_area(const Window *window) {
    Rect side = side_area(window, 1);
    return (Rect){side.x + 1, side.y + 1, side.width - 2,
                  side.height - 1 - min_int(side.height / 2, 6)};
}

static const HistoryEntry *entry_in_row(const Statistics *statistics, int row) {
    return &statistics->history.entries[statistics->rows[row]];
}

/* The chosen row is always in sight, whatever the size. */
static int scroll_of(const Statistics *statistics, Rect list) {
    int scroll = min_int(statistics->scroll, statistics->row_count - list.height);
    return clamp_int(scroll, max_int(statistics->chosen - list.height + 1, 0), statistics->chosen);
}

static void turn_to(Statistics *statistics, int page) {
    const History *history = &statistics->history;
    statistics->page = wrap_int(page, statistics->page_count);
    statistics->row_count = statistics->chosen = statistics->scroll = 0;
    for (int i = history->count; i-- > 0;)
        if (variant_equal(history->entries[i].variant, &statistics->pages[statistics->page]))
            statistics->rows[statistics->row_count++] = i;
}

/* Painting */

static void build(const Context *context, const Screen *screen, Panel *panel) {
    const Statistics *statistics = screen->data;
    panel->style = PANEL_PAGE;
    panel->area = side_area(&context->window, 0);
    panel->insistent = true;
    report_page(session_store(context->session), &statistics->pages[statistics->page],
                context->today, &panel->body);
}

static void paint_right(const char *text, int end, int y, Pen pen, Canvas *canvas) {
    canvas_write(canvas, end - utf8_cells(span_of(text)), y, text, pen);
}

static void paint_entry(const HistoryEntry *entry, Rect row, bool chosen, Canvas *canvas) {
    const Result *result = &entry->result;
    Pen pen = chosen ? pen_of(ROLE_CHOICE_TEXT, ROLE_CHOICE) : pen_of(ROLE_TEXT, ROLE_PANEL);
    Text text = {0};
    text_addf(&text, "%c %.10s ", chosen ? '>' : ' ', date_local_text(result->finished).text);
    if (result->outcome == OUTCOME_WON && result->tallied)
        for (int star = 0; star < MAX_STARS; star++)
            text_add(&text, star < result_stars(result) ? TONE_KEY "★" : TONE_QUIET "☆");
    else
        text_addf(&text, "%s%s", result->outcome == OUTCOME_WON ? TONE_GOOD : TONE_QUIET,
                  history_report_outcome(result->outcome));
    canvas_fill(canvas, row, ' ', pen);
    int x = canvas_write(canvas, row.x, row.y, phrase_from(&text).text, pen),
        end = row.x + row.width - 1;
    Phrase moves = phrase_number(result->moves);
    if (x + utf8_cells(span_of(moves.text)) < end - NUMBER_WIDTH)
        paint_right(moves.text, end - NUMBER_WIDTH, row.y, pen, canvas);
    paint_right(phrase_time(result->seconds).text, end, row.y, pen, canvas);
}

static void paint_history(const Context *context, const Statistics *statistics, Canvas *canvas) {
    Rect list = list_area(&context->window);
    Pen quiet = pen_of(ROLE_QUIET, ROLE_PANEL);
    Rect words = {list.x, list.y + list.height + 1, list.width, 0};
    Text text = {0};
    if (statistics->row_count == 0) {
        words.y = TOP;
        if (!is_two_sided(&context->window)) /* or else the figures beside it say so */
            text_add(&text, _("Each game that you win or give up will be kept here."));
    } else {
        int end = list.x + list.width - 1, scroll = scroll_of(statistics, list);
        canvas_write(canvas, list.x + 2, TOP, _("Finished"), quiet);
        paint_right(_("Moves"), end - NUMBER_WIDTH, TOP, quiet, canvas);
        paint_right(_("Time"), end, TOP, quiet, canvas);
        for (int row = scroll; row < min_int(scroll + list.height, statistics->row_count); row++)
            paint_entry(entry_in_row(statistics, row),
                        (Rect){list.x, list.y + row - scroll, list.width, 1},
                        row == statistics->chosen, canvas);
        history_report_entry(entry_in_row(statistics, statistics->chosen), &text);
    }
    /* The sentences only add to what the row says, so they give way where they do not fit. */
    words.height = canvas->height - 1 - words.y;
    if (canvas_rows(text_span(&text), words.width) <= words.height)
        canvas_write_wrapped(canvas, words, text_span(&text), quiet);
    text_free(&text);
}

static void paint(const Context *context, const Screen *screen, Canvas *canvas) {
    const Statistics *statistics = screen->data;
    Pen strong = pen_bold(ROLE_STRONG, ROLE_PANEL);
    Rect first = side_area(&context->window, 0);
    canvas_fill(canvas, (Rect){0, 1, canvas->width, canvas->height - 2}, ' ', strong);
    /* TRANSLATORS: which page this is, of how many. */
    Phrase page = phrase_of(_("%d of %d"), statistics->page + 1, statistics->page_count);
    heading_paint(_("Statistics"), "", statistics->page_count > 1 ? page.text : "", canvas);

    /* The title may wrap, into the row that is otherwise blank. */
    Phrase title = variant_title(&statistics->pages[statistics->page]);
    Span rest = span_of(title.text), line;
    for (int y = 1; y < TOP && canvas_wrap(&rest, canvas->width - 2 * first.x - 6, &line); y++)
        canvas_write_span(canvas, (canvas->width - utf8_cells(line)) / 2, y, line, strong);
    if (statistics->page_count > 1) {
        canvas_write(canvas, first.x + 1, 1, TONE_KEY "◄", strong);
        canvas_write(canvas, canvas->width - first.x - 2, 1, TONE_KEY "►", strong);
    }
    if (is_two_sided(&context->window) || !statistics->shows_history)
        dialog_paint(context, screen, canvas);
    if (history_shows(context, statistics))
        paint_history(context, statistics, canvas);
    const Text *reply = &context->messages.reply;
    strip_paint(text_span(reply->length > 0 ? reply : &statistics->trouble), canvas->height - 1,
                pen_of(ROLE_BAD, ROLE_PANEL), canvas);
}

static Buttons buttons(const Context *context, const Screen *screen) {
    const Statistics *statistics = screen->data;
    Buttons bar = {0};
    int count = 0;
    if (history_shows(context, statistics) && statistics->row_count > 0) {
        bar.items[count++] = (Button){ACTION_SELECT, N_("Review"), 1};
        bar.items[count++] = (Button){ACTION_RESTART, N_("Deal again"), 2};
    }
    if (!is_two_sided(&context->window))
        bar.items[count++] =
            (Button){ACTION_NEXT, statistics->shows_history ? N_("Figures") : N_("History"), 3};
    if (statistics->page_count > 1)
        bar.items[count++] = (Button){ACTION_RIGHT, N_("Next game"), 4};
    bar.items[count] = (Button){ACTION_CANCEL, N_("Close"), 0};
    return bar;
}

/* Input */

static void open_chosen(Context *context, const Statistics *statistics, bool deal_again) {
    Record game = {0};
    Error error;
    if (!history_game(&statistics->history, entry_in_row(statistics, statistics->chosen), &game,
                      &error)) {
        messages_refuse(&context->messages, error.message);
    } else if (deal_again) {
        Record again = record_dealt_again(&game);
        dealing_offer(context, &again);
    } else {
        review_open_game(context, &game);
    }
    record_free(&game);
}

/* A first click chooses a game, and a second reviews it. */
static void use_history(Context *context, Statistics *statistics, const Event *event,
                        Action action) {
    Rect list = list_area(&context->window);
    int row = statistics->chosen;
    if (event->kind == EVENT_PRESS && rect_contains(list, event->x, event->y)) {
        row = scroll_of(statistics, list) + event->y - list.y;
        action = row == statistics->chosen ? ACTION_SELECT : ACTION_NONE;
    } else if (event_wheel_step(event)) {
        row += event_wheel_step(event) * WHEEL_ROWS;
    } else if (action_navigates(action)) {
        row +=
            action_step(action) * (action == ACTION_UP || action == ACTION_DOWN ? 1 : list.height);
    }
    statistics->chosen = clamp_int(row, 0, statistics->row_count - 1);
    statistics->scroll = scroll_of(statistics, list);
    if (action == ACTION_SELECT || action == ACTION_REVIEW || action == ACTION_RESTART)
        open_chosen(context, statistics, action == ACTION_RESTART);
}

static Action input(Context *context, Screen *screen, const Event *event, Action action) {
    Statistics *statistics = screen->data;
    if (event_is_deliberate(event))
        text_clear(&statistics->trouble);
    if (event->kind == EVENT_PRESS && event->y < TOP)
        action = event->x < context->window.width / 2 ? ACTION_LEFT : ACTION_RIGHT;
    if (action == ACTION_CANCEL || action == ACTION_STATISTICS || action == ACTION_HISTORY)
        stack_pop(context);
    else if (action == ACTION_LEFT || action == ACTION_RIGHT)
        turn_to(statistics, statistics->page + action_step(action));
    else if (action == ACTION_NEXT || action == ACTION_PREVIOUS)
        statistics->shows_history = !statistics->shows_history;
    else if (history_shows(context, statistics) && statistics->row_count > 0)
        use_history(context, statistics, event, action);
    else
        return dialog_input(context, screen, event, action);
    return ACTION_NONE;
}

/* Opening and closing */

static void close_statistics(Context *context, Screen *screen) {
    Statistics *statistics = screen->data;
    (void)context;
    history_free(&statistics->history);
    text_free(&statistics->trouble);
    free(statistics->pages);
    free(statistics->rows);
}

static bool has_page(const Context *context, const History *history, const Variant *variant) {
    for (int i = 0; i < history->variant_count; i++)
        if (variant_equal(history->variants[i], variant))
            return true;
    return variant_equal(variant, session_variant(context->session)) ||
           store_stats(session_store(context->session), variant).played > 0;
}

static Statistics *open_pages(Context *context) {
    static const ScreenType STATISTICS = {.input = input,
                                          .paint = paint,
                                          .buttons = buttons,
                                          .close = close_statistics,
                                          .build = build,
                                          .hides_cards = true};
    Statistics *statistics = memory_zeroed(1, sizeof *statistics);
    History *history = &statistics->history;
    Error error;
    if (!store_read_history(session_store(context->session), history, &error))
        phrase_sentence(error.message, &statistics->trouble);
    else if (history->damaged > 0)
        text_addf(&statistics->trouble,
                  P_("%d game of the history cannot be read.",
                     "%d games of the history cannot be read.", history->damaged),
                  history->damaged);
    for (Variant each = {0}; variant_next(&each);) {
        if (!has_page(context, history, &each))
            continue;
        if (variant_equal(&each, session_variant(context->session)))
            statistics->page = statistics->page_count;
        statistics->pages =
            memory_resize(statistics->pages, (size_t)statistics->page_count + 1, sizeof each);
        statistics->pages[statistics->page_count++] = each;
    }
    statistics->rows = memory_zeroed((size_t)history->count + 1, sizeof(int));
    turn_to(statistics, statistics->page);
    stack_push(context, &STATISTICS, statistics);
    return statistics;
}

void statistics_open(Context *context) {
    open_pages(context);
}

void statistics_open_history(Context *context) {
    open_pages(context)->shows_history = true;
}
