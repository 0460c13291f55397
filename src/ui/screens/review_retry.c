#include "ui/screens/review_retry.h"

#include "app/retry.h"
#include "app/reveal.h"
#include "base/language.h"
#include "base/memory.h"
#include "engine/play.h"
#include "ui/pointer.h"

typedef struct {
    Tour *tour;
    Retry retry;
    Hand hand;
    Pointer pointer;
} Trial;

static bool awaits_move(const Trial *trial) {
    return !trial->retry.judged;
}

static int next_mark(const Trial *trial) {
    return retry_next_mark(&trial->retry, &trial->tour->reviewer);
}

static void begin(Trial *trial, int number) {
    Game before = trial->tour->reviewer.game;
    before.record.played = number - 1;
    tour_go_to(trial->tour, number);
    retry_start(&trial->retry, number);
    hand_follow(&trial->hand, &before, false);
    trial->pointer = (Pointer){0};
}

static void play_on(Context *context, const Trial *trial) {
    Move move = trial->retry.move;
    tour_practise(context, trial->tour, trial->retry.number - 1);
    session_play(context->session, move);
}

static Scene scene_for(const Context *context, const Trial *trial) {
    const Hand *hand = &trial->hand;
    const Retry *retry = &trial->retry;
    int bottom = tour_panel_top(&context->window);
    if (!awaits_move(trial)) {
        View after =
            reveal_view(&trial->tour->reviewer.game, retry->number - 1, &retry->move, 1, false);
        Scene scene = tour_scene(&context->window, trial->tour, &after, bottom);
        scene_mark_change(&scene, &hand->view);
        return scene;
    }
    Scene scene = tour_scene(&context->window, trial->tour, &hand->view, bottom);
    pointer_mark_scene(&trial->pointer, hand, &scene);
    return scene;
}

static Intent intent_of(const Context *context, Trial *trial, const Event *event, Action action) {
    if (event_is_deliberate(event)) {
        hand_note(&trial->hand, action, context->now,
                  session_is_on(context->session, SWITCH_ONE_TAP));
        pointer_note(&trial->pointer, event, context->now, 0, false);
    }
    if (event->kind == EVENT_KEY)
        return hand_press(&trial->hand, action);
    Scene scene = scene_for(context, trial);
    Surface surface = {.hint = NULL};
    layout_table(scene.variant, &scene.view, scene.viewport, &surface.layout);
    return pointer_input(&trial->pointer, &trial->hand, &surface, event);
}

static void take_move(Context *context, Trial *trial, Intent intent) {
    const Hand *hand = &trial->hand;
    if (intent.kind == INTENT_NONE)
        return;
    const char *refusal = intent.kind == INTENT_REFUSE
                              ? intent.refusal
                              : play_check(&hand->variant, &hand->view.board, intent.move);
    if (refusal)
        messages_refuse(&context->messages, refusal);
    else
        retry_judge(&trial->retry, &trial->tour->reviewer, intent.move);
}

/* Once a move is made, Enter does what is most likely to be wanted next. */
static Action meaning_of_enter(const Trial *trial) {
    if (!trial->retry.mends)
        return ACTION_UNDO;
    return next_mark(trial) ? ACTION_NEXT : ACTION_STEP;
}

static Action input(Context *context, Screen *screen, const Event *event, Action action) {
    Trial *trial = screen->data;
    Tour *tour = trial->tour;
    if (action == ACTION_SELECT && !awaits_move(trial))
        action = meaning_of_enter(trial);
    if (action == ACTION_CANCEL && hand_holds(&trial->hand)) {
        hand_put_back(&trial->hand);
    } else if (action == ACTION_CANCEL || action == ACTION_REVIEW) {
        stack_pop(context);
    } else if (action == ACTION_HINT && tour_has_line(tour)) {
        tour->line_step = 0;
        stack_pop(context);
    } else if (awaits_move(trial)) {
        take_move(context, trial, intent_of(context, trial, event, action));
    } else if (action == ACTION_UNDO) {
        begin(trial, trial->retry.number);
    } else if (action == ACTION_NEXT && next_mark(trial)) {
        begin(trial, next_mark(trial));
    } else if (action == ACTION_STEP) {
        play_on(context, trial);
    }
    return ACTION_NONE;
}

static Buttons buttons(const Context *context, const Screen *screen) {
    (void)context;
    const Trial *trial = screen->data;
    Action enter = meaning_of_enter(trial);
    Buttons bar = {0};
    Button *next = bar.items;
    if (awaits_move(trial)) {
        if (action_applies(ACTION_DRAW, trial->hand.variant.rules))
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
                (CHOICES[i].action != ACTION_NEXT || next_mark(trial)))
                *next++ = CHOICES[i];
    }
    if (tour_has_line(trial->tour))
        *next++ = (Button){ACTION_HINT, N_("Show me"), 2};
    *next = (Button){ACTION_CANCEL, N_("Back"), 0};
    return bar;
}

static Caption caption_for(const Context *context, const Trial *trial) {
    const Reviewer *reviewer = &trial->tour->reviewer;
    const Retry *retry = &trial->retry;
    PileLabels labels = tour_labels(context, trial->tour);
    Caption caption = {0};
    Move made =
        awaits_move(trial) ? reviewer->game.record.moves.items[retry->number - 1] : retry->move;
    Phrase move = phrase_move_in(&reviewer->game, retry->number, made, &labels);
    if (awaits_move(trial)) {
        caption.title = phrase_of(_("Try move %d again"), retry->number);
        if (context->messages.reply.length > 0)
            text_add(&caption.body, context->messages.reply.bytes);
        else /* TRANSLATORS: %s is a move. */
            text_addf(&caption.body, _("You played: %s. Find a better move."), move.text);
    } else {
        caption.title = phrase_capitalised(move.text);
        text_add(&caption.body, retry_tell(retry, reviewer, &labels).text);
        /* TRANSLATORS: Whether a move that the player tried is better than the one played. */
        caption.tag = trial->retry.mends ? _("Well found") : _("Not yet");
        caption.tag_colour = trial->retry.mends ? ROLE_GOOD : ROLE_BAD;
    }
    return caption;
}

static void paint(const Context *context, const Screen *screen, Canvas *canvas) {
    const Trial *trial = screen->data;
    Scene scene = scene_for(context, trial);
    Look look = window_look(&context->window);
    table_art_paint(&scene, &look, canvas);
    Caption caption = caption_for(context, trial);
    tour_paint_frame(context, trial->tour, &caption, canvas);
    caption_free(&caption);
}

static void update(Context *context, Screen *screen) {
    (void)context;
    Trial *trial = screen->data;
    reviewer_collect(&trial->tour->reviewer);
}

static const ScreenType RETRY_SCREEN = {
    .input = input, .paint = paint, .buttons = buttons, .update = update, .hides_cards = true};

void review_retry_open(Context *context, Tour *tour) {
    Trial *trial = memory_zeroed(1, sizeof *trial);
    trial->tour = tour;
    begin(trial, tour->position);
    stack_push(context, &RETRY_SCREEN, trial);
}
