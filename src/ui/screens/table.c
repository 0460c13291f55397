/* The game in progress, with the bars round it. */
#include "ui/appearance.h"
#include "ui/coaching.h"
#include "ui/commands.h"
#include "ui/header.h"
#include "ui/key_bar.h"
#include "ui/messages.h"
#include "ui/motion.h"
#include "ui/pointer.h"
#include "ui/screens/screens.h"

static void end_animation(Ui *ui) {
    ui->animation.running = false;
    won_open(ui);
}

static void input(Ui *ui, Screen *screen, const Event *event) {
    (void)screen;
    if (ui->animation.running) {
        if (event_is_deliberate(event))
            end_animation(ui);
    } else if (event->kind == EVENT_KEY) {
        command_perform(ui, ui_action(ui, event));
    } else if (!game_is_won(&ui->session->game)) {
        pointer_input(ui, event);
    } else if (event->kind == EVENT_PRESS) {
        won_open(ui);
    }
}

static void mark_play(const Ui *ui, Scene *scene) {
    const Hint *hint = coach_hint(&ui->coach);
    const Move *suggested = hint ? &hint->move : coaching_next_in_line(ui);
    scene->cursor = ui->cursor;
    scene->held = ui->held;
    if (ui->pointer.dragging) {
        scene->airborne = ui->held;
        scene->air_x = ui->pointer.x - ui->pointer.grip_x;
        scene->air_y = ui->pointer.y - ui->pointer.grip_y;
    }
    if (suggested)
        scene_show_hint(scene, *suggested);
}

static void paint(const Ui *ui, const Screen *screen, Canvas *canvas) {
    (void)screen;
    const Game *game = &ui->session->game;
    Look look = ui_look(ui);
    View view = session_view(ui->session);
    Scene scene = ui_scene(ui, ui_variant(ui), &view);
    scene.viewport = ui_viewport(ui);
    if (ui->animation.running)
        animation_stage(&ui->animation, game, ui->now, &scene);
    else if (!game_is_won(game))
        mark_play(ui, &scene);
    motion_stage(ui, &scene);

    if (stack_shows_cards(ui))
        scene_paint(&scene, &look, canvas);
    if (ui->animation.running)
        animation_paint_bounce(&ui->animation, &scene, &look, ui->now, canvas);
    header_paint(ui, &scene.view, canvas);
    Buttons bar = key_bar(ui);
    buttons_paint(ui, &bar, canvas);
    messages_paint(ui, canvas);
}

static void update(Ui *ui, Screen *screen) {
    (void)screen;
    if (ui->animation.running && animation_is_over(&ui->animation, ui->now))
        end_animation(ui);
}

const ScreenType TABLE_SCREEN = {.input = input, .paint = paint, .update = update};
