#include "ui/screens/review_tour.h"

#include "app/review_text.h"
#include "base/language.h"
#include "base/memory.h"
#include "ui/screens/review_graph.h"

enum { ARROW_WIDTH = 2, TALLEST_PANEL = 9, HEADING_GAPS = 6 };

static int fullest_position(const Game *game) {
    const Rules *rules = game->record.variant.rules;
    int fullest = 0, longest = 0;
    for (int position = 0; position <= game->record.played; position++) {
        View view = game_view(game, position);
        for (int pile = 0; pile < rules->pile_count; pile++) {
            int count = board_count(&view.board, pile);
            if (rules_pile_traits(rules, pile)->spread && count > longest) {
                longest = count;
                fullest = position;
            }
        }
    }
    return fullest;
}

void tour_open(Tour *tour, const Record *game, void (*wake)(void)) {
    *tour = (Tour){.line_step = SHOWS_PLAYED};
    reviewer_open(&tour->reviewer, game, wake);
    tour->fullest = fullest_position(&tour->reviewer.game);
}

void tour_go_to(Tour *tour, int position) {
    tour->position = clamp_int(position, 0, tour->reviewer.review.length - 1);
    tour->line_step = SHOWS_PLAYED;
}

ReviewStep tour_step(const Tour *tour) {
    return review_step(&tour->reviewer.review, tour->position);
}

bool tour_is_at_mark(const Tour *tour) {
    return tour_step(tour).mark != MARK_NONE;
}

bool tour_has_line(const Tour *tour) {
    return tour_step(tour).better.count > 0;
}

bool tour_has_hidden_cards(const Tour *tour) {
    return deal_hides_cards(&tour->reviewer.game.record.variant);
}

PileLabels tour_labels(const Context *context, const Tour *tour) {
    return window_pile_labels(&context->window, tour->reviewer.game.record.variant.rules);
}

void tour_practise(Context *context, const Tour *tour, int position) {
    session_practise(context->session, &tour->reviewer.game.record, position);
    stack_clear(context);
    messages_say(&context->messages, _("This is practice, so nothing counts."));
}

int tour_panel_top(const Window *window) {
    int spare = window->height - MIN_HEIGHT;
    int rows =
        MIN_HEIGHT - MIN_TABLE_HEIGHT - 1 + min_int(spare / 2, 2) + max_int(spare - 4, 0) / 4;
    return window->height - 1 - min_int(rows, TALLEST_PANEL);
}

/* The last card of a column may run under the panel, as long as its name shows. */
static bool fits(const Variant *variant, const View *view, Viewport viewport, int bottom) {
    Layout layout;
    layout_table(variant, view, viewport, &layout);
    for (const Region *region = layout.regions; region < layout.regions + layout.count; region++) {
        bool spread = rules_pile_traits(variant->rules, region->pile)->spread;
        if (region->rect.y + (spread ? 1 : region->rect.height) > bottom)
            return false;
    }
    return true;
}

Scene tour_scene(const Window *window, const Tour *tour, const View *view, int bottom) {
    const Variant *variant = &tour->reviewer.game.record.variant;
    View fullest = game_view(&tour->reviewer.game, tour->fullest);
    Scene scene = window_scene(window, variant, view);
    /* A table leaves its viewport's last row free, so at bottom + 1 anything fits. */
    while (scene.viewport.height > max_int(bottom + 1, MIN_TABLE_HEIGHT) &&
           !(fits(variant, &fullest, scene.viewport, bottom) &&
             fits(variant, view, scene.viewport, bottom)))
        scene.viewport.height--;
    return scene;
}

static int tag_width(const Caption *caption) {
    return caption->tag ? utf8_cells(span_of(caption->tag)) + 2 : 0;
}

/* The tag stands beside the title if there is room, and else on a row above it. */
static bool tag_has_own_row(const Caption *caption, int width) {
    return caption->tag &&
           utf8_cells(span_of(caption->title.text)) + 1 + tag_width(caption) > width;
}

TourAreas tour_areas(const Window *window, const Caption *caption) {
    int width = window->width - 2, axis = window->height - 2, top = tour_panel_top(window);
    int needed = tag_has_own_row(caption, width) +
                 canvas_rows(span_of(caption->title.text), width) +
                 canvas_rows(text_span(&caption->body), width) +
                 canvas_rows(text_span(&caption->note), width);
    int usual = min_int(window->width >= ROOMY_WIDTH ? 3 : 4, axis - top);
    int rows = min_int(max_int(needed, usual), axis - 1), y = min_int(top, axis - rows);
    return (TourAreas){
        {1, y, width, rows},
        {ARROW_WIDTH, y + rows, window->width - 2 * ARROW_WIDTH, axis + 1 - y - rows}};
}

static Phrase status_at(const Tour *tour, int position) {
    /* TRANSLATORS: Which of a game's moves the review shows, and how many there are. */
    return phrase_of(_("Move %d/%d"), position, tour->reviewer.review.length - 1);
}

bool tour_heading_has_headline(const Window *window, const Tour *tour) {
    /* The longest status, so that the headline does not come and go from move to move. */
    Phrase all =
        phrase_of("%s%s%s", status_at(tour, tour->reviewer.review.length - 1).text, _("Review"),
                  review_headline(&tour->reviewer.game, &tour->reviewer.review).text);
    return utf8_cells(span_of(all.text)) + HEADING_GAPS < window->width;
}

static void paint_heading(const Window *window, const Tour *tour, Canvas *canvas) {
    Phrase detail = tour_heading_has_headline(window, tour)
                        ? review_headline(&tour->reviewer.game, &tour->reviewer.review)
                        : variant_title(&tour->reviewer.game.record.variant);
    heading_paint(_("Review"), detail.text, status_at(tour, tour->position).text, canvas);
}

static void paint_caption(const Caption *caption, Rect rect, Canvas *canvas) {
    int bottom = rect.y + rect.height;
    if (caption->tag) {
        Rect chip = {rect.x + rect.width - tag_width(caption), rect.y, tag_width(caption), 1};
        Pen pen = pen_styled(pen_of(caption->tag_colour, ROLE_PANEL), STYLE_REVERSE | STYLE_BOLD);
        canvas_fill(canvas, chip, ' ', pen);
        canvas_write(canvas, chip.x + 1, chip.y, caption->tag, pen);
        rect.y += tag_has_own_row(caption, rect.width);
    }
    Span parts[] = {span_of(caption->title.text), text_span(&caption->body),
                    text_span(&caption->note)};
    Pen pens[] = {pen_bold(ROLE_STRONG, ROLE_PANEL), pen_of(ROLE_TEXT, ROLE_PANEL),
                  pen_of(ROLE_KEY, ROLE_PANEL)};
    for (int i = 0; i < COUNT_OF(parts); i++) {
        rect.height = bottom - rect.y;
        rect.y += canvas_write_wrapped(canvas, rect, parts[i], pens[i]);
    }
}

void tour_paint_frame(const Context *context, const Tour *tour, const Caption *caption,
                      Canvas *canvas) {
    const Window *window = &context->window;
    TourAreas areas = tour_areas(window, caption);
    Pen pen = pen_of(ROLE_KEY, ROLE_PANEL);
    paint_heading(window, tour, canvas);
    canvas_fill(canvas, (Rect){0, areas.words.y, window->width, window->height - areas.words.y},
                ' ', pen);
    paint_caption(caption, areas.words, canvas);
    review_graph_paint(&tour->reviewer.review, tour->position, areas.graph, canvas);
    canvas_put(canvas, 0, window->height - 2, U'◄', pen);
    canvas_put(canvas, window->width - 1, window->height - 2, U'►', pen);
}

void caption_free(Caption *caption) {
    text_free(&caption->body);
    text_free(&caption->note);
}
