#include "ui/screens/review_table.h"

int review_table_fullest(const Game *game) {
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

/* The last card of a column may run under the panel, as long as its name shows. */
static bool fits(const Game *game, int position, Viewport viewport, int bottom) {
    const Variant *variant = &game->record.variant;
    View view = game_view(game, position);
    Layout layout;
    layout_table(variant, &view, viewport, &layout);
    for (const Region *region = layout.regions; region < layout.regions + layout.count; region++) {
        bool spread = rules_pile_traits(variant->rules, region->pile)->spread;
        if (region->rect.y + (spread ? 1 : region->rect.height) > bottom)
            return false;
    }
    return true;
}

Scene review_table_scene(const Context *context, const Game *game, int position, int fullest,
                         int bottom) {
    View view = game_view(game, position);
    Scene scene = window_scene(&context->window, &game->record.variant, &view);
    /* A table leaves its viewport's last row free, so at bottom + 1 anything fits. */
    while (scene.viewport.height > bottom + 1 && !(fits(game, fullest, scene.viewport, bottom) &&
                                                   fits(game, position, scene.viewport, bottom)))
        scene.viewport.height--;
    return scene;
}
