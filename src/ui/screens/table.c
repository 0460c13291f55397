#include "ui/screens/table.h"

#include "base/language.h"
#include "ui/header.h"
#include "ui/key_bar.h"
#include "ui/screens/result.h"
#include "ui/screens/verdict.h"

/* Following the game */

void table_follow(Context *context, Table *table, bool played_here) {
    if (table->revision == session_revision(context->session))
        return;
    const Game *game = session_game(context->session);
    const Record *record = &game->record;
    bool same_game = table->game_id == record->id;
    bool moved_on = same_game && record->played > table->played;
    hand_follow(&table->hand, game, same_game);
    motion_follow(&table->motion, &context->window, &table->hand.view,
                  same_game && played_here && !table->dragged, context->now);
    verdict_close(context);
    /* More moves cannot revive a dead game, so its notice need not blink meanwhile. */
    table->advice.stuck = table->advice.stuck && moved_on;
    /* The player's own move has a glide of its own. */
    if (game_is_won(game) && moved_on && played_here && window_allows_motion(&context->window))
        table->motion.win = animation_start(game, table->played + 1, context->now);
    else if (game_is_won(game))
        result_open(context);
    table->revision = session_revision(context->session);
    table->game_id = record->id;
    table->played = record->played;
}

/* The coach */

static void show_diagnosis(Context *context, Table *table) {
    if (!table->going_back || coach_go_back(&context->coach))
        verdict_open(context, &table->advice);
    else
        messages_say(&context->messages, _("Back where the game can still be won."));
}

static void ask_diagnosis(Context *context, Table *table, bool going_back) {
    hand_put_back(&table->hand);
    coach_put_hint_away(&context->coach);
    table->going_back = going_back;
    if (coach_knows(&context->coach, QUESTION_SOLVE))
        show_diagnosis(context, table);
    else
        coach_ask(&context->coach, QUESTION_SOLVE);
}

void table_hear_coach(Context *context, Table *table) {
    Coach *coach = &context->coach;
    table->hand.now = context->now;
    if (advice_update(&table->advice) == QUESTION_SOLVE && stack_table_is_top(context))
        show_diagnosis(context, table);
    if (coach->hints_asked > 0 && coach_knows(coach, QUESTION_HINT) && !coach_hint(coach)) {
        coach_put_hint_away(coach);
        messages_say(&context->messages, table->advice.stuck ? "" : _("No move is worth making."));
    }
}

/* Playing */

/* False if there is no hint. */
static bool play_hint(Context *context, Table *table) {
    const Hint *hint = advice_await_hint(&table->advice);
    if (hint)
        messages_refuse(&context->messages, session_play(context->session, hint->move));
    return hint != NULL;
}

static void carry_out(Context *context, Table *table, Intent intent) {
    if (intent.kind == INTENT_PLAY_INSTEAD)
        session_take_back(context->session);
    if (intent.kind == INTENT_PLAY_HINT)
        play_hint(context, table);
    else if (intent.kind == INTENT_REFUSE)
        messages_refuse(&context->messages, intent.refusal);
    else if (intent.kind != INTENT_NONE)
        messages_refuse(&context->messages, session_play(context->session, intent.move));
    table->dragged = intent.kind == INTENT_PLAY_DRAGGED;
    if (hand_holds(&table->hand))
        coach_put_hint_away(&context->coach);
}

/* Enter plays the hint or the line's next move, unless the player has begun a move of their own. */
static bool accept_advice(Context *context, Table *table) {
    if (table->advice.steered || hand_holds(&table->hand))
        return false;
    if (!advice_next_in_line(&table->advice))
        return play_hint(context, table);
    messages_refuse(&context->messages, advice_follow_line(&table->advice, 1));
    return true;
}

static void press_key(Context *context, Table *table, Action action) {
    bool repeated =
        action == table->last_action && context->now - table->last_action_at <= DOUBLE_PRESS_MS;
    bool one_tap = session_is_on(context->session, SWITCH_ONE_TAP);
    table->advice.steered |= action_navigates(action);
    carry_out(context, table, hand_press(&table->hand, action, repeated, one_tap));
    if (action == ACTION_DRAW && table->revision != session_revision(context->session)) {
        table_follow(context, table, true);
        hand_go_to_waste(&table->hand);
    }
}

/* For the actions that have no use for held cards: puts those back, and shows any refusal. */
static void conclude(Context *context, Table *table, const char *refusal) {
    hand_put_back(&table->hand);
    messages_refuse(&context->messages, refusal);
}

static void play(Context *context, Table *table, Action action) {
    Session *session = context->session;
    switch (action) {
    case ACTION_AUTO:
        conclude(context, table, session_play_safe_cards(session));
        break;
    case ACTION_UNDO:
        conclude(context, table, session_undo(session));
        break;
    case ACTION_REDO:
        conclude(context, table, session_redo(session));
        break;
    case ACTION_HINT:
        hand_put_back(&table->hand);
        advice_ask_hint(&table->advice);
        break;
    case ACTION_SOLVE:
        ask_diagnosis(context, table, false);
        break;
    case ACTION_STEP:
        if (advice_next_in_line(&table->advice))
            conclude(context, table, advice_follow_line(&table->advice, 1));
        break;
    case ACTION_FINISH:
        conclude(context, table, advice_finish(&table->advice));
        break;
    case ACTION_GO_BACK:
        if (table->advice.stuck || coach_knows_lost(&context->coach))
            ask_diagnosis(context, table, true);
        else
            messages_say(&context->messages, _("The game is not known to be lost."));
        break;
    default:
        if (action != ACTION_SELECT || !accept_advice(context, table))
            press_key(context, table, action);
    }
}

void table_perform(Context *context, Table *table, Action action) {
    table->this_action = action;
    if (action == ACTION_CANCEL) {
        hand_put_back(&table->hand);
        advice_dismiss(&table->advice);
        text_clear(&context->messages.notice);
    } else if (action == ACTION_RESTART) {
        session_restart(context->session);
        messages_say(&context->messages, _("Back at the deal."));
    } else if (session_is_won(context->session)) {
        result_open(context);
    } else {
        play(context, table, action);
    }
}

/* Showing it */

static void compose_message(const Context *context, const Table *table, Text *out) {
    const Animation *win = &table->motion.win;
    PileLabels labels = window_pile_labels(&context->window, table->hand.variant.rules);
    if (context->messages.reply.length > 0)
        text_add(out, text_string(&context->messages.reply));
    else if (win->running)
        text_add(out,
                 animation_has_landed(win, context->now) ? _("You won! Any key skips this.") : "");
    else if (advice_move(&table->advice))
        advice_compose(&table->advice, &labels, context->window.width - 2, out);
    else if (coach_busy_with(&context->coach) == QUESTION_SOLVE)
        text_add(out, table->advice.stuck || table->going_back
                          ? _("Looking for where it was lost...")
                          : _("Looking for a way to win..."));
}

static void paint_messages(const Context *context, const Table *table, Canvas *canvas) {
    Pen loud = pen_of(ROLE_CHOICE_TEXT, ROLE_CHOICE);
    Text message = {0};
    compose_message(context, table, &message);
    int top = canvas->height - 1;
    /* It is no dialog: it comes unasked, and must not catch a key. */
    if (table->advice.stuck && message.length == 0 && stack_table_is_top(context))
        top = strip_paint(span_of(_("Stuck: no move leads anywhere.")), top, loud, canvas);
    top = strip_paint(text_span(&message), top, pen_of(ROLE_STRONG, ROLE_PANEL), canvas);
    strip_paint(text_span(&context->messages.notice), top, loud, canvas);
    text_free(&message);
}

static Scene bare_scene(const Context *context, const Table *table) {
    const Hand *hand = &table->hand;
    Scene scene = window_scene(&context->window, &hand->variant, &hand->view);
    scene.viewport.on_show = false;
    scene.viewport.focus_pile = hand->cursor.pile;
    scene.viewport.focus_depth = hand->cursor.depth;
    return scene;
}

static void mark_play(const Context *context, const Table *table, Scene *scene) {
    const Pointer *pointer = &table->pointer;
    scene->cursor = table->hand.cursor;
    scene->held = table->hand.held;
    scene->movable = hand_movable(&table->hand);
    if (pointer->dragging && stack_table_is_top(context)) {
        scene->airborne = table->hand.held;
        scene->air_x = pointer->x - pointer->grip_x;
        scene->air_y = pointer->y - pointer->grip_y;
    }
    if (advice_move(&table->advice))
        scene_show_hint(scene, *advice_move(&table->advice));
}

static void paint(const Context *context, const Screen *screen, Canvas *canvas) {
    const Table *table = screen->data;
    const Game *game = session_game(context->session);
    Look look = window_look(&context->window);
    Scene scene = bare_scene(context, table);
    if (!game_is_won(game))
        mark_play(context, table, &scene);
    motion_stage(&table->motion, game, context->now, &scene);

    if (stack_shows_cards(context))
        table_art_paint(&scene, &look, canvas);
    if (table->motion.win.running)
        animation_paint_bounce(&table->motion.win, &scene, &look, context->now, canvas);
    header_paint(context->session, &scene.view, coach_light(&context->coach), canvas);
    paint_messages(context, table, canvas);
}

static Moment moment_of(const Context *context, const Table *table) {
    /* Some bars last for a move or less, which is not worth a slow link's bytes. */
    bool fleeting_too = !window_look(&context->window).theme->lean;
    if (session_is_won(context->session))
        return MOMENT_WON;
    if (!stack_table_is_top(context))
        return MOMENT_PLAYING;
    if (hand_holds(&table->hand) && fleeting_too)
        return MOMENT_HOLDING;
    if (!table->advice.steered && coach_hint(&context->coach))
        return MOMENT_HINTED;
    if (coach_can_finish(&context->coach))
        return MOMENT_FINISHING;
    if (advice_next_in_line(&table->advice))
        return MOMENT_FOLLOWING;
    if (table->advice.stuck)
        return MOMENT_STUCK;
    return hand_movable(&table->hand).pile != NO_PILE && fleeting_too ? MOMENT_MOVABLE
                                                                      : MOMENT_PLAYING;
}

static Buttons buttons(const Context *context, const Screen *screen) {
    return key_bar(moment_of(context, screen->data), session_variant(context->session)->rules,
                   session_mode(context->session) == SESSION_PRACTICE);
}

/* Input and time */

void table_note_input(const Context *context, Table *table, const Event *event, Action action) {
    motion_cut(&table->motion);
    table->last_action = table->this_action;
    table->last_action_at = table->this_action_at;
    table->this_action = ACTION_NONE;
    table->this_action_at = table->hand.now = context->now;
    table->dragged = false;
    if (action != ACTION_MOVE)
        hand_settle(&table->hand);
    pointer_note(&table->pointer, event, context->now, session_revision(context->session),
                 !stack_table_is_top(context));
}

static void use_mouse(Context *context, Table *table, const Event *event) {
    const Hint *hint = coach_hint(&context->coach);
    Scene scene = bare_scene(context, table);
    Text words = {0};
    compose_message(context, table, &words);
    Surface surface = {
        .hint = hint ? &hint->move : NULL,
        .hint_words = {0, context->window.height - 2, canvas_measure(text_span(&words)) + 2, 1},
        .one_tap = session_is_on(context->session, SWITCH_ONE_TAP)};
    text_free(&words);
    layout_table(scene.variant, &scene.view, scene.viewport, &surface.layout);
    table->hand.now = context->now;
    carry_out(context, table, pointer_input(&table->pointer, &table->hand, &surface, event));
}

static void end_animation(Context *context, Table *table) {
    table->motion.win.running = false;
    result_open(context);
}

static Action input(Context *context, Screen *screen, const Event *event, Action action) {
    Table *table = screen->data;
    if (table->motion.win.running) {
        if (event_is_deliberate(event))
            end_animation(context, table);
    } else if (event->kind == EVENT_KEY) {
        keymap_explain_unbound(&context->window.preferences->keymap, event->key,
                               &context->messages.reply);
        return action;
    } else if (!session_is_won(context->session)) {
        use_mouse(context, table, event);
    } else if (event->kind == EVENT_PRESS) {
        result_open(context);
    }
    return ACTION_NONE;
}

static void update(Context *context, Screen *screen) {
    Table *table = screen->data;
    if (table->motion.win.running && animation_is_over(&table->motion.win, context->now))
        end_animation(context, table);
}

static int timeout(const Context *context, const Screen *screen) {
    const Hand *hand = &((const Table *)screen->data)->hand;
    return hand_movable(hand).pile == NO_PILE ? -1
                                              : (int)(hand->placing.movable_until - context->now);
}

static const ScreenType TABLE_SCREEN = {
    .input = input, .paint = paint, .buttons = buttons, .update = update, .timeout = timeout};

void table_open(Context *context, Table *table) {
    *table = (Table){.advice.coach = &context->coach};
    stack_push(context, &TABLE_SCREEN, table);
}
