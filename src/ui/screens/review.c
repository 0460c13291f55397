#include "ui/screens/review.h"

#include "app/review_text.h"
#include "app/reviewer.h"
#include "app/tone.h"
#include "base/memory.h"
#include "ui/screens/review_graph.h"
#include "ui/screens/review_help.h"
#include "ui/screens/review_table.h"

enum { PAGE_MOVES = 10, WIDE = 80, ARROW_WIDTH = 2, TALLEST_PANEL = 8, CHANCE_WIDTH = 11 };

typedef struct {
    Reviewer reviewer;
    int position, fullest;
    bool shows_better; /* the table is as before the move, with the better one marked */
    bool scrubbing;    /* the mouse went down on the graph */
} Tour;

/* The panel under the table. */
typedef struct {
    Rect words, graph;
} Areas;

static Areas areas_of(const Context *context) {
    int spare = context->window.height - MIN_HEIGHT;
    int rows = min_int(MIN_HEIGHT - MIN_TABLE_HEIGHT + (spare + 1) / 3, TALLEST_PANEL);
    Rect words = {1, context->window.height - 1 - rows, context->window.width - 2,
                  context->window.width >= WIDE ? 2 : 3};
    return (Areas){words,
                   {ARROW_WIDTH, words.y + words.height, context->window.width - 2 * ARROW_WIDTH,
                    rows - words.height}};
}

/* NULL until the solver has got that far. */
static const ReviewStep *step_of(const Tour *tour) {
    const Review *review = &tour->reviewer.review;
    return tour->position < review->ready ? &review->steps[tour->position] : NULL;
}

static bool at_mistake(const Tour *tour) {
    return step_of(tour) && step_of(tour)->mark == MARK_MISTAKE;
}

static Buttons buttons(const Context *context, const Screen *screen) {
    const Tour *tour = screen->data;
    (void)context;
    Buttons bar = {{{ACTION_LEFT, "Back", 5},
                    {ACTION_RIGHT, "Forward", 4},
                    {ACTION_NEXT, "Next mark", 2},
                    {ACTION_SELECT, "Play on", 1},
                    {ACTION_HELP, NULL, 6},
                    {ACTION_CANCEL, "Done", 0}}};
    if (at_mistake(tour))
        bar.items[4] = (Button){ACTION_HINT, tour->shows_better ? "Played" : "Better", 3};
    return bar;
}

static void go_to(Tour *tour, int position) {
    tour->position = clamp_int(position, 0, tour->reviewer.review.length - 1);
    tour->shows_better = false;
}

static void go_to_mark(Context *context, Tour *tour, int direction) {
    const Review *review = &tour->reviewer.review;
    int move = review_next_marked(review, tour->position, direction);
    if (move > 0)
        go_to(tour, move);
    else
        messages_refuse(&context->messages,
                        review_is_done(review) ? "no move is marked" : "no move is marked yet");
}

static void play_on(Context *context, const Tour *tour) {
    session_practise(context->session, &tour->reviewer.game.record,
                     tour->position - tour->shows_better);
    stack_clear(context);
    messages_refuse(&context->messages, "this is practice, so nothing counts");
}

static void perform(Context *context, Tour *tour, Action action) {
    int step = action_step(action);
    if (action == ACTION_LEFT || action == ACTION_RIGHT)
        go_to(tour, tour->position + step);
    else if (action == ACTION_PAGE_UP || action == ACTION_PAGE_DOWN)
        go_to(tour, tour->position + step * PAGE_MOVES);
    else if (action == ACTION_UP || action == ACTION_DOWN)
        go_to(tour, step * MAX_GAME_MOVES);
    else if (action == ACTION_NEXT || action == ACTION_PREVIOUS)
        go_to_mark(context, tour, step);
    else if (action == ACTION_HINT)
        tour->shows_better = at_mistake(tour) && !tour->shows_better;
    else if (action == ACTION_SELECT)
        play_on(context, tour);
    else if (action == ACTION_HELP)
        review_help_open(context);
    else if (action == ACTION_CANCEL || action == ACTION_REVIEW)
        stack_pop(context);
}

static Action action_of_click(const Context *context, const Tour *tour, int x, int y) {
    Areas areas = areas_of(context);
    if (rect_contains(areas.words, x, y))
        return at_mistake(tour) ? ACTION_HINT : ACTION_HELP;
    if (rect_contains((Rect){0, areas.graph.y, context->window.width, areas.graph.height}, x, y))
        return x < areas.graph.x ? ACTION_LEFT : ACTION_RIGHT;
    return ACTION_NONE;
}

static Action input(Context *context, Screen *screen, const Event *event, Action action) {
    Tour *tour = screen->data;
    Rect graph = areas_of(context).graph;
    if (event->kind != EVENT_DRAG)
        tour->scrubbing = event->kind == EVENT_PRESS && rect_contains(graph, event->x, event->y);
    if (tour->scrubbing)
        go_to(tour, review_graph_position_at(&tour->reviewer.review, graph, event->x));
    else if (event->kind == EVENT_PRESS)
        perform(context, tour, action_of_click(context, tour, event->x, event->y));
    else if (event->kind == EVENT_WHEEL_UP || event->kind == EVENT_WHEEL_DOWN)
        perform(context, tour, event->kind == EVENT_WHEEL_UP ? ACTION_LEFT : ACTION_RIGHT);
    else
        perform(context, tour, action);
    return ACTION_NONE;
}

static void paint_table(const Context *context, const Tour *tour, int bottom, Canvas *canvas) {
    const Game *game = &tour->reviewer.game;
    Scene scene = review_table_scene(context, game, tour->position - tour->shows_better,
                                     tour->fullest, bottom);
    if (tour->shows_better) {
        scene_show_hint(&scene, step_of(tour)->better.moves[0]);
    } else if (tour->position > 0) {
        View before = game_view(game, tour->position - 1);
        scene_mark_change(&scene, &before);
    }
    Look look = window_look(&context->window);
    table_art_paint(&scene, &look, canvas);
}

static void paint_header(const Tour *tour, Canvas *canvas) {
    static const char *const TONES[] = {[VERDICT_UNKNOWN] = TONE_QUIET,
                                        [VERDICT_WINNABLE] = TONE_GOOD,
                                        [VERDICT_UNWINNABLE] = TONE_BAD};
    const Game *game = &tour->reviewer.game;
    const Review *review = &tour->reviewer.review;
    int shown = tour->position - tour->shows_better;
    Text status = {0};
    if (review->has_verdicts)
        text_addf(&status, "%s%s" TONE_PLAIN "   ", TONES[review_verdict(review, shown)],
                  review_verdict_words(game, review, shown));
    text_addf(&status, "Move %d/%d", tour->position, review->length - 1);
    heading_paint("Review", variant_title(&game->record.variant).text, text_string(&status),
                  canvas);
    text_free(&status);
}

/* The most telling thing to say of the position. */
static Role compose_comment(const Context *context, const Tour *tour, Text *out) {
    const Game *game = &tour->reviewer.game;
    const Review *review = &tour->reviewer.review;
    PileLabels labels = window_pile_labels(&context->window, game->record.variant.rules);
    text_add(out, text_string(&context->messages.reply));
    if (out->length == 0)
        review_remark(game, review, tour->position, &labels, out);
    if (out->length > 0)
        return ROLE_KEY;
    if (tour->position > 0 && tour->position < game->record.played) {
        if (step_of(tour))
            review_tell_chance(review, tour->position, out);
        else
            text_addf(out, "Working out chances: move %d of %d.", review->ready,
                      game->record.played);
        return ROLE_QUIET;
    }
    review_headline(game, review, out);
    return ROLE_STRONG;
}

static void paint_move(const Context *context, const Tour *tour, Rect row, Canvas *canvas) {
    const Game *game = &tour->reviewer.game;
    const ReviewStep *step = step_of(tour);
    Pen pen = pen_of(ROLE_TEXT, ROLE_PANEL);
    Text text = {0};
    if (tour->position == 0) {
        text_add(&text, "The deal");
    } else {
        PileLabels labels = window_pile_labels(&context->window, game->record.variant.rules);
        Move played = game->record.moves.items[tour->position - 1];
        text_add(&text, tour->shows_better ? "Better: " : "");
        review_name_move(game, tour->position, tour->shows_better ? step->better.moves[0] : played,
                         &labels, &text);
        phrase_capitalise(&text, 0);
    }
    int end = canvas_write(canvas, row.x, row.y, text_string(&text), pen);
    text_clear(&text);
    if (step && !tour->shows_better) {
        text_add(&text,
                 row.x + row.width - end > CHANCE_WIDTH ? "Chance " TONE_STRONG : TONE_STRONG);
        if (step->chance == NO_CHANCE)
            text_add(&text, "?");
        else
            text_addf(&text, "%d%%", step->chance);
    }
    canvas_write(canvas, row.x + row.width - canvas_measure(text_span(&text)), row.y,
                 text_string(&text), pen);
    text_free(&text);
}

/* A long comment takes the move's row too. */
static void paint_words(const Context *context, const Tour *tour, Rect words, Canvas *canvas) {
    Text comment = {0};
    Pen pen = pen_of(compose_comment(context, tour, &comment), ROLE_PANEL);
    int lines = 0, y = words.y;
    for (Span rest = text_span(&comment), line; canvas_wrap(&rest, words.width, &line);)
        lines++;
    if (lines < words.height) {
        paint_move(context, tour, words, canvas);
        y++;
    }
    for (Span rest = text_span(&comment), line;
         y < words.y + words.height && canvas_wrap(&rest, words.width, &line);)
        canvas_write_span(canvas, words.x, y++, line, pen);
    text_free(&comment);
}

static void paint(const Context *context, const Screen *screen, Canvas *canvas) {
    const Tour *tour = screen->data;
    Areas areas = areas_of(context);
    int top = areas.words.y, axis = context->window.height - 2;
    Pen pen = pen_of(ROLE_KEY, ROLE_PANEL);
    paint_table(context, tour, top, canvas);
    paint_header(tour, canvas);
    canvas_fill(canvas, (Rect){0, top, context->window.width, context->window.height - top}, ' ',
                pen);
    paint_words(context, tour, areas.words, canvas);
    review_graph_paint(&tour->reviewer.review, tour->position, areas.graph, canvas);
    canvas_put(canvas, 0, axis, U'◄', pen);
    canvas_put(canvas, context->window.width - 1, axis, U'►', pen);
}

static void update(Context *context, Screen *screen) {
    (void)context;
    Tour *tour = screen->data;
    reviewer_collect(&tour->reviewer);
}

static void close_tour(Context *context, Screen *screen) {
    (void)context;
    Tour *tour = screen->data;
    reviewer_close(&tour->reviewer);
}

static const ScreenType REVIEW_SCREEN = {.input = input,
                                         .paint = paint,
                                         .buttons = buttons,
                                         .update = update,
                                         .close = close_tour,
                                         .hides_cards = true};

void review_open_game(Context *context, const Record *game) {
    Tour *tour = memory_zeroed(1, sizeof *tour);
    reviewer_open(&tour->reviewer, game, context->coach.wake);
    tour->fullest = review_table_fullest(&tour->reviewer.game);
    stack_push(context, &REVIEW_SCREEN, tour);
}

void review_open(Context *context) {
    review_open_game(context, session_record(context->session));
}
