#include "ui/screens/table.h"

#include "base/language.h"
#include "engine/games/list.h"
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
    advice_follow(&table->advice, moved_on);
    table->asked = ACTION_NONE;
    if (moved_on && played_here && !advice_next_in_line(&table->advice))
        phrase_recycle_cost(game, table->played, &context->messages.reply);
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
    bool going_back = table->asked == ACTION_GO_BACK;
    table->asked = ACTION_NONE;
    coach_charge_advice(&context->coach);
    if (!going_back || coach_go_back(&context->coach))
        verdict_open(context, &table->advice);
    else
        messages_say(&context->messages, _("Back where the game can still be won."));
}

static void ask_diagnosis(Context *context, Table *table, Action action) {
    hand_put_back(&table->hand);
    coach_put_hint_away(&context->coach);
    table->asked = action;
    if (coach_knows(&context->coach, QUESTION_SOLVE))
        show_diagnosis(context, table);
    else
        coach_ask(&context->coach, QUESTION_SOLVE);
}

void table_hear_coach(Context *context, Table *table) {
    Coach *coach = &context->coach;
    table->hand.now = context->now;
    if (advice_update(&table->advice) == QUESTION_SOLVE && table->asked != ACTION_NONE &&
        stack_table_is_top(context))
        show_diagnosis(context, table);
    if (coach->hints_asked > 0 && coach_knows(coach, QUESTION_HINT) && !coach_hint(coach)) {
        coach_put_hint_away(coach);
        messages_say(&context->messages, table->advice.stuck ? "" : coach_why_no_hint(coach));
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
    messages_refuse(&context->messages, advice_follow_line(&table->advice));
    return true;
}

static void press_key(Context *context, Table *table, Action action) {
    table->advice.steered |= action_navigates(action);
    carry_out(context, table, hand_press(&table->hand, action));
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
        table->asked = ACTION_NONE;
        advice_ask_hint(&table->advice);
        break;
    case ACTION_SOLVE:
        ask_diagnosis(context, table, action);
        break;
    case ACTION_STEP:
        if (advice_next_in_line(&table->advice))
            conclude(context, table, advice_follow_line(&table->advice));
        break;
    case ACTION_FINISH:
        conclude(context, table, coach_finish(&context->coach));
        break;
    case ACTION_GO_BACK:
        if (table->advice.stuck || coach_knows_lost(&context->coach))
            ask_diagnosis(context, table, action);
        else
            messages_say(&context->messages, _("The game is not known to be lost."));
        break;
    default:
        if (action != ACTION_SELECT || !accept_advice(context, table))
            press_key(context, table, action);
    }
}

void table_perform(Context *context, Table *table, Action action) {
    if (action == ACTION_CANCEL) {
        hand_put_back(&table->hand);
        table->asked = ACTION_NONE;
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

/* What lies between the cards and the key bar, from the top. */
typedef struct {
    Span notice;
    Text message;
    Panel stuck;    /* the result of a stuck game */
    int stuck_rows; /* 0 unless that shows */
    int rows;       /* of them all */
} Foot;

/* Anyone knows the goal of the game that a newcomer gets. */
static void introduce(const Context *context, const Variant *variant, Text *out) {
    const Window *window = &context->window;
    bool newcomer = session_is_first_start(context->session);
    if (session_is_first_deal(context->session) && !(newcomer && variant->rules == GAMES[0]))
        phrase_goal(variant, out);
    if (newcomer)
        text_add_sentence(
            out,
            variant->rules->building
                /* TRANSLATORS: %s is the key Enter; the numbers are those above the columns. */
                ? _("Move a card with the arrows and %s, two numbers, or the mouse.")
                /* TRANSLATORS: %s is the key Enter; the number stands beside the card. */
                : _("Play a card with the arrows and %s, its number, or the mouse."),
            window_key(window, ACTION_SELECT).text);
}

static void compose_message(const Context *context, const Table *table, Text *out) {
    const Window *window = &context->window;
    const Animation *win = &table->motion.win;
    PileLabels labels = window_pile_labels(window, table->hand.variant.rules);
    bool waiting =
        table->asked != ACTION_NONE && coach_busy_with(&context->coach) == QUESTION_SOLVE;
    if (context->messages.reply.length > 0)
        text_add(out, text_string(&context->messages.reply));
    else if (win->running && animation_has_landed(win, context->now))
        text_add(out, _("You won! Any key skips this."));
    else if (advice_move(&table->advice))
        text_add(out, advice_sentence(&table->advice, &labels).text);
    else if (waiting && !table->advice.stuck)
        text_add(out, table->asked == ACTION_GO_BACK ? _("Looking for where it was lost...")
                                                     : _("Looking for a way to win..."));
    else if (table->advice.can_finish && stack_table_is_top(context))
        /* TRANSLATORS: %s is a key. */
        text_addf(out, _("The win is certain. %s plays it out."),
                  window_key(window, ACTION_FINISH).text);
    else if (stack_table_is_top(context))
        introduce(context, &table->hand.variant, out);
}

static Foot foot_of(const Context *context, const Table *table) {
    int width = context->window.width;
    Foot foot = {.notice = text_span(&context->messages.notice)};
    compose_message(context, table, &foot.message);
    foot.rows = strip_rows(foot.notice, width) + strip_rows(text_span(&foot.message), width);
    if (table->advice.stuck && stack_table_is_top(context)) {
        const Advice *advice = &table->advice;
        foot.stuck = result_build_stuck(context, advice->cause_known ? &advice->cause : NULL);
        int rows = foot.stuck.frame.height;
        /* In a small window it gives way to the rest. */
        if (foot.rows == 0 || context->window.height - foot.rows - rows >= MIN_TABLE_HEIGHT)
            foot.stuck_rows = rows;
        foot.rows += foot.stuck_rows;
    }
    return foot;
}

static void foot_free(Foot *foot) {
    text_free(&foot->message);
    panel_free(&foot->stuck);
}

static void paint_foot(const Foot *foot, Canvas *canvas) {
    if (foot->stuck_rows > 0)
        panel_paint(&foot->stuck, canvas);
    int top = strip_paint(text_span(&foot->message), canvas->height - 1 - foot->stuck_rows,
                          pen_of(ROLE_STRONG, ROLE_PANEL), canvas);
    strip_paint(foot->notice, top, pen_of(ROLE_CHOICE_TEXT, ROLE_CHOICE), canvas);
}

static Scene scene_for(const Context *context, const Table *table, int message_rows) {
    Scene scene = window_scene(&context->window, &table->hand.variant, &table->hand.view);
    scene.viewport.display_only = false;
    scene.viewport.message_rows = message_rows;
    if (session_is_won(context->session))
        return scene;
    pointer_mark_scene(&table->pointer, &table->hand, &scene);
    if (!stack_table_is_top(context))
        scene.airborne = NO_PICK;
    if (advice_move(&table->advice))
        scene_show_hint(&scene, *advice_move(&table->advice));
    return scene;
}

static void paint(const Context *context, const Screen *screen, Canvas *canvas) {
    const Table *table = screen->data;
    Look look = window_look(&context->window);
    Foot foot = foot_of(context, table);
    Scene scene = scene_for(context, table, foot.rows);
    motion_stage(&table->motion, session_game(context->session), context->now, &scene);

    if (stack_shows_cards(context))
        table_art_paint(&scene, &look, canvas);
    if (table->motion.win.running)
        animation_paint_bounce(&table->motion.win, &scene, &look, context->now, canvas);
    header_paint(context->session, &scene.view, coach_light(&context->coach), canvas);
    paint_foot(&foot, canvas);
    foot_free(&foot);
}

static Moment moment_of(const Context *context, const Table *table) {
    /* Some bars last for a move or less, which is not worth a slow link's bytes. */
    bool fleeting_too = !window_look(&context->window).theme->lean;
    if (session_is_won(context->session))
        return MOMENT_WON;
    if (hand_holds(&table->hand) && fleeting_too)
        return MOMENT_HOLDING;
    if (!table->advice.steered && coach_hint(&context->coach))
        return MOMENT_HINTED;
    if (table->advice.can_finish)
        return MOMENT_FINISHING;
    if (advice_next_in_line(&table->advice))
        return MOMENT_FOLLOWING;
    if (table->advice.stuck)
        return MOMENT_STUCK;
    return hand_movable(&table->hand).pile != NO_PILE && fleeting_too ? MOMENT_MOVABLE
                                                                      : MOMENT_PLAYING;
}

static Buttons buttons(const Context *context, const Screen *screen) {
    return key_bar(moment_of(context, screen->data), context->session);
}

/* Input and time */

void table_note_input(const Context *context, Table *table, const Event *event, Action action) {
    Foot foot = foot_of(context, table);
    table->message_rows = foot.rows;
    foot_free(&foot);
    motion_cut(&table->motion);
    table->dragged = false;
    hand_note(&table->hand, action, context->now, session_is_on(context->session, SWITCH_ONE_TAP));
    pointer_note(&table->pointer, event, context->now, session_revision(context->session),
                 !stack_table_is_top(context));
}

static void use_mouse(Context *context, Table *table, const Event *event) {
    const Hint *hint = coach_hint(&context->coach);
    Foot foot = foot_of(context, table);
    /* A click means the cards as they lay before it cleared a message. */
    Scene scene =
        scene_for(context, table, table->pointer.dragging ? foot.rows : table->message_rows);
    int rows = strip_rows(text_span(&foot.message), context->window.width);
    Surface surface = {.hint = hint ? &hint->move : NULL,
                       .hint_words = {0, context->window.height - 1 - foot.stuck_rows - rows,
                                      utf8_cells(text_span(&foot.message)) + 2, rows}};
    foot_free(&foot);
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

static const ScreenType TABLE_SCREEN = {.input = input,
                                        .paint = paint,
                                        .buttons = buttons,
                                        .update = update,
                                        .timeout = timeout,
                                        .borrows_data = true};

void table_open(Context *context, Table *table) {
    *table = (Table){.advice.coach = &context->coach};
    stack_push(context, &TABLE_SCREEN, table);
}
