#include "ui/screens/review_retry.h"

#include "app/retry.h"
#include "app/reveal.h"
#include "app/review_text.h"
#include "base/language.h"
#include "base/memory.h"
#include "engine/play.h"
#include "ui/pointer.h"

typedef struct {
    Tour *tour;
    Retry retry;
    Hand hand;
    Pointer pointer;
    Action last_action;
} Attempt;

static bool awaits_move(const Attempt *attempt) {
    return attempt->retry.stage == RETRY_AWAITING_MOVE;
}

static bool has_succeeded(const Attempt *attempt) {
    return attempt->retry.stage == RETRY_JUDGED &&
           retry_succeeded(&attempt->retry, &attempt->tour->reviewer);
}

static int next_mark(const Attempt *attempt) {
    return retry_next_mark(&attempt->retry, &attempt->tour->reviewer);
}

static void begin(const Context *context, Attempt *attempt, int number) {
    Game before = attempt->tour->reviewer.game;
    before.record.played = number - 1;
    tour_go_to(attempt->tour, number);
    retry_start(&attempt->retry, number, context->coach.wake);
    hand_follow(&attempt->hand, &before, false);
    attempt->pointer = (Pointer){0};
}

static void play_on(Context *context, const Attempt *attempt) {
    Move move = attempt->retry.move;
    tour_practise(context, attempt->tour, attempt->retry.number - 1);
    session_play(context->session, move);
}

static Scene scene_for(const Context *context, const Attempt *attempt) {
    const Hand *hand = &attempt->hand;
    const Pointer *pointer = &attempt->pointer;
    const Retry *retry = &attempt->retry;
    int bottom = tour_panel_top(&context->window);
    if (!awaits_move(attempt)) {
        View after =
            reveal_view(&attempt->tour->reviewer.game, retry->number - 1, &retry->move, 1, false);
        Scene scene = tour_scene(&context->window, attempt->tour, &after, bottom);
        scene_mark_change(&scene, &hand->view);
        return scene;
    }
    Scene scene = tour_scene(&context->window, attempt->tour, &hand->view, bottom);
    scene.viewport.focus_pile = hand->cursor.pile;
    scene.viewport.focus_depth = hand->cursor.depth;
    scene.cursor = hand->cursor;
    scene.held = hand->held;
    if (pointer->dragging) {
        scene.airborne = hand->held;
        scene.air_x = pointer->x - pointer->grip_x;
        scene.air_y = pointer->y - pointer->grip_y;
    }
    return scene;
}

static Intent intent_of(const Context *context, Attempt *attempt, const Event *event,
                        Action action) {
    bool one_tap = session_is_on(context->session, SWITCH_ONE_TAP);
    bool repeated =
        action == attempt->last_action && context->now - attempt->hand.now <= DOUBLE_PRESS_MS;
    attempt->hand.now = context->now;
    attempt->last_action = action;
    if (event_is_deliberate(event))
        pointer_note(&attempt->pointer, event, context->now, 0, false);
    if (event->kind == EVENT_KEY)
        return hand_press(&attempt->hand, action, repeated, one_tap);
    Scene scene = scene_for(context, attempt);
    Surface surface = {.one_tap = one_tap};
    layout_table(scene.variant, &scene.view, scene.viewport, &surface.layout);
    return pointer_input(&attempt->pointer, &attempt->hand, &surface, event);
}

static void take_move(Context *context, Attempt *attempt, Intent intent) {
    const Hand *hand = &attempt->hand;
    if (intent.kind == INTENT_NONE)
        return;
    const char *refusal = intent.kind == INTENT_REFUSE
                              ? intent.refusal
                              : play_check(&hand->variant, &hand->view.board, intent.move);
    if (refusal)
        messages_refuse(&context->messages, refusal);
    else
        retry_judge(&attempt->retry, &attempt->tour->reviewer, intent.move);
}

/* Once a move is made, Enter does what is most likely to be wanted next. */
static Action meaning_of_enter(const Attempt *attempt) {
    if (attempt->retry.stage == RETRY_JUDGING)
        return ACTION_NONE;
    if (!has_succeeded(attempt))
        return ACTION_UNDO;
    return next_mark(attempt) ? ACTION_NEXT : ACTION_STEP;
}

static Action input(Context *context, Screen *screen, const Event *event, Action action) {
    Attempt *attempt = screen->data;
    Tour *tour = attempt->tour;
    if (action == ACTION_SELECT && !awaits_move(attempt))
        action = meaning_of_enter(attempt);
    if (action == ACTION_CANCEL && hand_holds(&attempt->hand)) {
        hand_put_back(&attempt->hand);
    } else if (action == ACTION_CANCEL || action == ACTION_REVIEW) {
        stack_pop(context);
    } else if (action == ACTION_HINT && tour_has_line(tour)) {
        tour->line_step = 0;
        stack_pop(context);
    } else if (awaits_move(attempt)) {
        take_move(context, attempt, intent_of(context, attempt, event, action));
    } else if (action == ACTION_UNDO) {
        begin(context, attempt, attempt->retry.number);
    } else if (action == ACTION_NEXT && next_mark(attempt)) {
        begin(context, attempt, next_mark(attempt));
    } else if (action == ACTION_STEP) {
        play_on(context, attempt);
    }
    return ACTION_NONE;
}

static Buttons buttons(const Context *context, const Screen *screen) {
    (void)context;
    const Attempt *attempt = screen->data;
    Action enter = meaning_of_enter(attempt);
    Buttons bar = {0};
    Button *next = bar.items;
    if (awaits_move(attempt)) {
        if (action_applies(ACTION_DRAW, attempt->hand.variant.rules))
            *next++ = (Button){ACTION_DRAW, NULL, 2};
        *next++ = (Button){ACTION_MOVE, NULL, 3};
    } else {
        const Button CHOICES[] = {{ACTION_NEXT, N_("Next mark"), 4},
                                  {ACTION_UNDO, N_("Try again"), 4},
                                  {ACTION_STEP, N_("Play on"), 3}};
        for (int i = 0; i < COUNT_OF(CHOICES); i++)
            if (CHOICES[i].action == enter)
                *next++ = (Button){ACTION_SELECT, CHOICES[i].label, 1};
        for (int i = 0; i < COUNT_OF(CHOICES); i++)
            if (CHOICES[i].action != enter &&
                (CHOICES[i].action != ACTION_NEXT || next_mark(attempt)))
                *next++ = CHOICES[i];
    }
    if (tour_has_line(attempt->tour))
        *next++ = (Button){ACTION_HINT, N_("Show me"), 2};
    *next = (Button){ACTION_CANCEL, N_("Back"), 0};
    return bar;
}

static Caption caption_for(const Context *context, const Attempt *attempt) {
    const Reviewer *reviewer = &attempt->tour->reviewer;
    const Retry *retry = &attempt->retry;
    PileLabels labels = tour_labels(context, attempt->tour);
    Caption caption = {0};
    Text move = {0};
    review_name_move(&reviewer->game, retry->number,
                     awaits_move(attempt) ? reviewer->game.record.moves.items[retry->number - 1]
                                          : retry->move,
                     &labels, &move);
    if (awaits_move(attempt)) {
        text_addf(&caption.title, _("Try move %d again"), retry->number);
        if (context->messages.reply.length > 0)
            text_add(&caption.body, context->messages.reply.bytes);
        else /* TRANSLATORS: %s is a move. */
            text_addf(&caption.body, _("You played: %s. Find a better move."), move.bytes);
    } else {
        text_add(&caption.title, move.bytes);
        phrase_capitalise(&caption.title, 0);
    }
    if (retry->stage == RETRY_JUDGING)
        text_add(&caption.body, _("The solver is judging that move."));
    if (retry->stage == RETRY_JUDGED) {
        retry_tell(retry, reviewer, &labels, &caption.body);
        /* TRANSLATORS: Whether a move that the player tried is better than the one played. */
        caption.tag = has_succeeded(attempt) ? _("Well found") : _("Not yet");
        caption.tag_colour = has_succeeded(attempt) ? ROLE_GOOD : ROLE_BAD;
    }
    text_free(&move);
    return caption;
}

static void paint(const Context *context, const Screen *screen, Canvas *canvas) {
    const Attempt *attempt = screen->data;
    Scene scene = scene_for(context, attempt);
    Look look = window_look(&context->window);
    table_art_paint(&scene, &look, canvas);
    Caption caption = caption_for(context, attempt);
    tour_paint_frame(context, attempt->tour, &caption, canvas);
    caption_free(&caption);
}

static void update(Context *context, Screen *screen) {
    (void)context;
    Attempt *attempt = screen->data;
    reviewer_collect(&attempt->tour->reviewer);
    retry_collect(&attempt->retry);
}

static void close_attempt(Context *context, Screen *screen) {
    (void)context;
    retry_stop(&((Attempt *)screen->data)->retry);
}

static const ScreenType RETRY_SCREEN = {.input = input,
                                        .paint = paint,
                                        .buttons = buttons,
                                        .update = update,
                                        .close = close_attempt,
                                        .hides_cards = true};

void review_retry_open(Context *context, Tour *tour) {
    Attempt *attempt = memory_zeroed(1, sizeof *attempt);
    attempt->tour = tour;
    begin(context, attempt, tour->position);
    stack_push(context, &RETRY_SCREEN, attempt);
}
