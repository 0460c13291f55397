#include "ui/paint.h"

#include "ui/bars.h"
#include "ui/common.h"
#include "ui/dialog/contents.h"

static void paint_too_small(const Ui *ui, Canvas *canvas) {
    Pen pen = pen_of(ROLE_TEXT, ROLE_PANEL);
    Text text = {0};
    text_addf(&text, "Too small: the window is %dx%d and needs %dx%d. Your game is kept.",
              ui->width, ui->height, MIN_WIDTH, MIN_HEIGHT);
    canvas_fill(canvas, (Rect){0, 0, ui->width, ui->height}, ' ', pen);
    Span rest = text_span(&text), line;
    for (int y = 0; canvas_wrap(&rest, ui->width, &line); y++)
        canvas_write_span(canvas, 0, y, line, pen);
    text_free(&text);
}

static void mark_play(const Ui *ui, Scene *scene) {
    const Hint *hint = coach_hint(&ui->coach);
    scene->cursor = ui->cursor;
    scene->held = ui->held;
    if (ui->pointer.dragging) {
        scene->airborne = ui->held;
        scene->air_x = ui->pointer.x - ui->pointer.grip_x;
        scene->air_y = ui->pointer.y - ui->pointer.grip_y;
    }
    if (hint && move_is_draw(hint->move) && ui_rules(ui)->stock_is_playable) {
        scene->hints_button = true;
    } else if (hint && move_is_draw(hint->move)) {
        scene->hint_from = (Pick){rules_find_pile(ui_rules(ui), PILE_STOCK, 0), 1};
    } else if (hint) {
        scene->hint_from = (Pick){hint->move.from, hint->move.count};
        if (rules_pile_kind(ui_rules(ui), hint->move.to) != PILE_DISCARD)
            scene->hint_to = (Pick){hint->move.to, 1};
    }
}

static void paint_dialog(const Ui *ui, Canvas *canvas) {
    Panel panel;
    dialog_build(ui, &panel);
    panel_paint(&panel, panel_clamp(&panel, ui->panel), canvas);
    panel_free(&panel);
}

Look ui_paint(const Ui *ui, Canvas *canvas) {
    Look look = ui_look(ui);
    canvas_resize(canvas, ui->width, ui->height);
    if (!ui_fits(ui)) {
        paint_too_small(ui, canvas);
        return look;
    }
    const Game *game = &ui->session->game;

    View view = session_view(ui->session);
    Scene scene = scene_of(ui_variant(ui), &view, ui_viewport(ui), &ui->preferences->keymap);
    if (ui->animation.running)
        animation_stage(&ui->animation, game, ui->now, &scene);
    else if (!game_is_won(game))
        mark_play(ui, &scene);

    canvas_fill(canvas, (Rect){0, 0, ui->width, ui->height}, ' ', scene_felt_pen());
    if (ui_shows_table(ui))
        scene_paint(&scene, &look, canvas);
    if (ui->animation.running)
        animation_paint_bounce(&ui->animation, &scene, &look, ui->now, canvas);
    bars_paint(ui, &scene.view, canvas);
    bars_paint_messages(ui, canvas);
    if (ui->dialog != DIALOG_NONE)
        paint_dialog(ui, canvas);
    return look;
}
