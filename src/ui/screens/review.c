#include "ui/screens/review.h"

#include "app/lesson_text.h"
#include "app/reveal.h"
#include "app/review_text.h"
#include "base/language.h"
#include "base/memory.h"
#include "ui/screens/review_graph.h"
#include "ui/screens/review_help.h"
#include "ui/screens/review_retry.h"

enum { PAGE_MOVES = 10 };

static bool shows_line(const Tour *tour) {
    return tour->line_step != SHOWS_PLAYED;
}

static View view_of(const Tour *tour, bool revealed) {
    const Game *game = &tour->reviewer.game;
    if (!shows_line(tour))
        return reveal_view(game, tour->position, NULL, 0, revealed);
    Line better = tour_step(tour).better;
    return reveal_view(game, tour->position - 1, better.moves, tour->line_step, revealed);
}

/* The caption */

static void tell_line(const Tour *tour, const PileLabels *labels, Caption *caption) {
    ReviewStep step = tour_step(tour);
    JudgedMove judged = {&tour->reviewer.game, tour->position, .step = &step};
    caption->title = lesson_tell_step(&judged, tour->line_step, labels, &caption->body);
    if (step.better.count > 1)
        /* TRANSLATORS: Where the player is in the line of moves that the review suggests. */
        text_addf(&caption->note, _("Step %d of %d."), tour->line_step + 1, step.better.count);
    caption->tag = step.mark == MARK_UNLUCKY ? _("Would have won") : _("Better");
    caption->tag_colour = ROLE_GOOD;
}

static void tag_mark(const Tour *tour, Caption *caption) {
    MoveMark mark = tour_step(tour).mark;
    bool lost = tour->position == review_lost_at(&tour->reviewer.review);
    /* TRANSLATORS: Short labels for a move. */
    caption->tag = mark == MARK_UNLUCKY ? _("Bad luck") : lost ? _("Losing mistake") : _("Mistake");
    caption->tag_colour = mark == MARK_UNLUCKY ? ROLE_KEY : ROLE_BAD;
}

static void tell_position(const Window *window, const Tour *tour, const PileLabels *labels,
                          Caption *caption) {
    const Game *game = &tour->reviewer.game;
    const Review *review = &tour->reviewer.review;
    int position = tour->position;
    caption->title = phrase_capitalised(
        position == 0
            ? _("The deal")
            : phrase_move_in(game, position, game->record.moves.items[position - 1], labels).text);

    bool sums_up =
        position == 0 || position == review_opening(review) || position == game->record.played;
    review_tell_fall(review, position, &caption->body);
    if (tour_is_at_mark(tour)) {
        tag_mark(tour, caption);
        review_tell_lesson(game, review, position, labels, &caption->body);
    } else if (sums_up && !tour_heading_has_headline(window, tour)) {
        text_add_sentence(&caption->body, "%s", review_headline(game, review).text);
    } else if (review->stage > REVIEW_EMPTY &&
               !(position == game->record.played && game_is_won(game))) {
        review_tell_chance(review, position, &caption->body);
    }
}

static Caption caption_for(const Context *context, const Tour *tour) {
    PileLabels labels = tour_labels(context, tour);
    Caption caption = {0};
    if (shows_line(tour)) {
        tell_line(tour, &labels, &caption);
        return caption;
    }
    tell_position(&context->window, tour, &labels, &caption);
    text_add(&caption.note, text_string(&context->messages.reply));
    if (caption.note.length == 0 && tour->revealed)
        reveal_tell(&tour->reviewer.game, tour->position, &labels, &caption.note);
    /* Only a lesson, in a wide window, is worth the rows that both would take. */
    if (caption.note.length > 0 && !(context->window.width >= ROOMY_WIDTH && tour_is_at_mark(tour)))
        text_clear(&caption.body);
    return caption;
}

/* Input */

static Buttons buttons(const Context *context, const Screen *screen) {
    (void)context;
    const Tour *tour = screen->data;
    bool long_line = shows_line(tour) && tour_step(tour).better.count > 1;
    Buttons bar = {0};
    Button *next = bar.items;
    if (long_line)
        *next++ = (Button){ACTION_RIGHT, N_("Next step"), 1};
    *next++ = (Button){ACTION_SELECT, tour_is_at_mark(tour) ? N_("Try again") : N_("Play on"), 2};
    if (tour_has_line(tour))
        *next++ = (Button){ACTION_HINT, shows_line(tour) ? N_("As played") : N_("Show me"),
                           long_line ? 1 : 3};
    if (review_next_marked(&tour->reviewer.review, tour->position, 1) > 0)
        *next++ = (Button){ACTION_NEXT, N_("Next mark"), 4};
    if (tour_has_hidden_cards(tour))
        *next++ =
            (Button){ACTION_REVEAL, tour->revealed ? N_("Hide cards") : N_("Hidden cards"), 5};
    *next++ = (Button){ACTION_HELP, NULL, 6};
    *next = (Button){ACTION_CANCEL, N_("Done"), 0};
    return bar;
}

static void go_to_mark(Context *context, Tour *tour, int direction) {
    const Review *review = &tour->reviewer.review;
    int move = review_next_marked(review, tour->position, direction);
    if (move > 0)
        tour_go_to(tour, move);
    else
        messages_say(&context->messages, review->stage >= REVIEW_VERDICTS
                                             ? _("No move is marked.")
                                             : _("No move is marked yet."));
}

static void navigate(Context *context, Tour *tour, Action action) {
    int step = action_step(action);
    bool sideways = action == ACTION_LEFT || action == ACTION_RIGHT;
    if (sideways && shows_line(tour))
        tour->line_step = min_int(tour->line_step + step, tour_step(tour).better.count - 1);
    else if (sideways)
        tour_go_to(tour, tour->position + step);
    else if (action == ACTION_PAGE_UP || action == ACTION_PAGE_DOWN)
        tour_go_to(tour, tour->position + step * PAGE_MOVES);
    else if (action == ACTION_UP || action == ACTION_DOWN)
        tour_go_to(tour, step * MAX_GAME_MOVES);
    else
        go_to_mark(context, tour, step);
}

static void perform(Context *context, Tour *tour, Action action) {
    if (action_navigates(action))
        navigate(context, tour, action);
    else if (action == ACTION_HINT)
        tour->line_step = tour_has_line(tour) && !shows_line(tour) ? 0 : SHOWS_PLAYED;
    else if (action == ACTION_SELECT && tour_is_at_mark(tour))
        review_retry_open(context, tour);
    else if (action == ACTION_SELECT)
        tour_practise(context, tour, tour->position);
    else if (action == ACTION_REVEAL)
        review_toggle_reveal(context, tour);
    else if (action == ACTION_HELP)
        review_help_open(context, tour);
    else if (action == ACTION_CANCEL || action == ACTION_REVIEW)
        stack_pop(context);
}

static Action action_of_mouse(const Tour *tour, const TourAreas *areas, const Event *event) {
    if (event_wheel_step(event))
        return event_wheel_step(event) < 0 ? ACTION_LEFT : ACTION_RIGHT;
    if (event->kind != EVENT_PRESS)
        return ACTION_NONE;
    if (rect_contains(areas->words, event->x, event->y))
        return tour_has_line(tour) ? ACTION_HINT : ACTION_HELP;
    if (rect_contains(areas->graph, areas->graph.x, event->y))
        return event->x < areas->graph.x ? ACTION_LEFT : ACTION_RIGHT;
    return ACTION_NONE;
}

static Action input(Context *context, Screen *screen, const Event *event, Action action) {
    Tour *tour = screen->data;
    Caption caption = caption_for(context, tour);
    TourAreas areas = tour_areas(&context->window, &caption);
    caption_free(&caption);
    if (event->kind != EVENT_KEY)
        action = action_of_mouse(tour, &areas, event);
    if (event->kind != EVENT_DRAG)
        tour->scrubbing =
            event->kind == EVENT_PRESS && rect_contains(areas.graph, event->x, event->y);
    tour->steered |= tour->scrubbing || action != ACTION_NONE;
    if (tour->scrubbing)
        tour_go_to(tour, review_graph_position_at(&tour->reviewer.review, areas.graph, event->x));
    else
        perform(context, tour, action);
    return ACTION_NONE;
}

/* Painting */

/* Tints the cards that really lie face down, above all the one that decided an unlucky move. */
static void tint_hidden_cards(const Tour *tour, const Scene *scene, Canvas *canvas) {
    View truth = view_of(tour, false);
    HiddenCard decider = tour->reviewer.review.hindsight.decider;
    Layout layout;
    layout_table(scene->variant, &scene->view, scene->viewport, &layout);
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            const Region *region = layout_region_at(&layout, x, y);
            Cell cell = canvas_cell(canvas, x, y);
            if (!region || region->kind != REGION_FACE ||
                region->depth <= board_face_up(&truth.board, region->pile) ||
                cell.pen.paper < ROLE_CARD || cell.pen.paper > ROLE_LANDING)
                continue;
            bool decided =
                tour_step(tour).mark == MARK_UNLUCKY && decider.pile == region->pile &&
                decider.card == board_lead(&scene->view.board, region->pile, region->depth);
            cell.pen.paper = decided ? ROLE_HELD : ROLE_LANDING;
            canvas_put(canvas, x, y, cell.glyph, pen_styled(cell.pen, STYLE_UNDERLINE));
        }
    }
}

static void paint(const Context *context, const Screen *screen, Canvas *canvas) {
    const Tour *tour = screen->data;
    View view = view_of(tour, tour->revealed);
    Caption caption = caption_for(context, tour);
    Scene scene =
        tour_scene(&context->window, tour, &view, tour_areas(&context->window, &caption).words.y);
    if (shows_line(tour)) {
        scene_show_hint(&scene, tour_step(tour).better.moves[tour->line_step]);
    } else if (tour->position > 0) {
        View before =
            reveal_view(&tour->reviewer.game, tour->position - 1, NULL, 0, tour->revealed);
        scene_mark_change(&scene, &before);
    }
    Look look = window_look(&context->window);
    table_art_paint(&scene, &look, canvas);
    if (tour->revealed)
        tint_hidden_cards(tour, &scene, canvas);
    tour_paint_frame(context, tour, &caption, canvas);
    caption_free(&caption);
}

/* Until the player takes over, the review goes to the move that mattered, as it finds that. */
static void update(Context *context, Screen *screen) {
    Tour *tour = screen->data;
    const Review *review = &tour->reviewer.review;
    reviewer_collect(&tour->reviewer);
    coach_note_review(&context->coach, &tour->reviewer);
    if (!tour->steered)
        tour_go_to(tour, review_opening(review));
}

static void close_tour(Context *context, Screen *screen) {
    (void)context;
    reviewer_close(&((Tour *)screen->data)->reviewer);
}

static const ScreenType REVIEW_SCREEN = {.input = input,
                                         .paint = paint,
                                         .buttons = buttons,
                                         .update = update,
                                         .close = close_tour,
                                         .hides_cards = true};

void review_open_game(Context *context, const Record *game) {
    Tour *tour = memory_zeroed(1, sizeof *tour);
    tour_open(tour, game, context->coach.wake);
    session_charge(context->session, game, CHARGE_ADVICE);
    update(context, stack_push(context, &REVIEW_SCREEN, tour));
}

void review_open(Context *context) {
    review_open_game(context, session_record(context->session));
}
