#include "ui/table/scene.h"

#include "engine/play.h"

void scene_show_hint(Scene *scene, Move move) {
    const Rules *rules = scene->variant->rules;
    if (move_is_draw(move) && rules->stock_is_playable) {
        scene->hints_button = true;
    } else if (move_is_draw(move)) {
        scene->hint_from = (Pick){rules_find_pile(rules, PILE_STOCK, 0), 1};
    } else {
        scene->hint_from = (Pick){move.from, move.count};
        scene->hint_to = (Pick){move.to, 1};
    }
}

void scene_glide(Scene *scene, const View *before, int percent) {
    scene->shows = SHOWS_GLIDE;
    scene->before = *before;
    scene->percent = percent;
    scene->held = scene->airborne = scene->hint_from = scene->hint_to = NO_PICK;
}

void scene_mark_change(Scene *scene, const View *before) {
    scene->shows = SHOWS_LAST_MOVE;
    scene->before = *before;
}

bool scene_is_target(const Scene *scene, int pile) {
    Pick held = scene->held;
    Move move;
    if (held.pile == NO_PILE)
        return pile == scene->hint_to.pile;
    return !play_fit(scene->variant, &scene->view.board, held.pile, pile, held.depth, &move) &&
           move.to == pile && (scene->airborne.pile == NO_PILE || move.count == held.depth);
}
