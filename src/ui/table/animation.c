#include "ui/table/animation.h"

#include "engine/play.h"
#include "engine/view.h"
#include "ui/draw/card_art.h"

enum {
    FINISH_MS = 2500,
    SOLUTION_MS = 12000,
    SLOWEST_MOVE_MS = 130,
    BOUNCE_MS = 4000,
    LAUNCH_EVERY_MS = 220,
    STAMP_EVERY_MS = 45
};

/* A card trails two fainter copies, in the two shades that follow ROLE_CARD. */
enum { TRAIL_LENGTH = 3 };

/* Bouncing is worked out in thousandths of the screen, so that it looks alike at any size. */
enum { SCALE = 1000, GRAVITY = 14, REBOUND_PERCENT = 78 };

Animation animation_start(const Game *game, int first, int64_t now) {
    int count = game->record.played - first;
    int limit_ms =
        count > 0 && !game->record.moves.items[first].automatic ? SOLUTION_MS : FINISH_MS;
    return (Animation){true, now + GLIDE_MS, first, count,
                       min_int(limit_ms / max_int(count, 1), SLOWEST_MOVE_MS)};
}

static int64_t bounce_time(const Animation *animation, int64_t now) {
    return now - animation->started - animation->count * animation->move_ms;
}

bool animation_has_landed(const Animation *animation, int64_t now) {
    return bounce_time(animation, now) >= 0;
}

bool animation_is_over(const Animation *animation, int64_t now) {
    return !animation->running || bounce_time(animation, now) >= BOUNCE_MS;
}

void animation_stage(const Animation *animation, const Game *game, int64_t now, Scene *scene) {
    if (animation_has_landed(animation, now))
        return;
    int elapsed = (int)(now - animation->started);
    if (elapsed < 0) {
        scene->view = game_view(game, animation->first);
        return;
    }
    int number = animation->first + elapsed / animation->move_ms;
    View before = game_view(game, number);
    scene->view = game_view(game, number + 1);
    scene_glide(scene, &before, elapsed % animation->move_ms * 100 / animation->move_ms);
}

static void paint_trail(Rect rect, Card card, int stamps, Rng *rng, const Look *look,
                        Canvas *canvas) {
    int floor = max_int(canvas->height - 1 - rect.height, 1);
    int x = rect.x * SCALE / canvas->width, y = rect.y * SCALE / floor;
    int speed = 14 + rng_below(rng, 22);
    int drift = rng_below(rng, SCALE) < x + SCALE / 8 ? -speed : speed; /* mostly toward the room */
    int fall = -rng_below(rng, 3 * GRAVITY + y / 6);
    for (int stamp = 0; stamp < stamps; stamp++) {
        x += drift;
        y += fall += GRAVITY;
        if (y > SCALE) {
            y = SCALE;
            fall = -fall * REBOUND_PERCENT / 100;
        }
        rect.x = x * canvas->width / SCALE;
        rect.y = y * floor / SCALE;
        int age = stamps - 1 - stamp;
        if (age < TRAIL_LENGTH)
            card_art_face(canvas, look, rect, card, (Role)(ROLE_CARD + age), COVER_NONE);
    }
}

void animation_paint_bounce(const Animation *animation, const Scene *scene, const Look *look,
                            int64_t now, Canvas *canvas) {
    const Rules *rules = scene->variant->rules;
    PileKind home = play_home_kind(rules);
    int homes = rules_count_piles(rules, home);
    Layout layout;
    layout_table(scene->variant, &scene->view, scene->viewport, &layout);
    Rng rng = {(uint64_t)animation->started};
    for (int launch = 0; launch * LAUNCH_EVERY_MS < bounce_time(animation, now); launch++) {
        int pile = rules_find_pile(rules, home, launch % homes);
        int depth = launch / homes % board_count(&scene->view.board, pile) + 1;
        int stamps = (int)(bounce_time(animation, now) - launch * LAUNCH_EVERY_MS) / STAMP_EVERY_MS;
        paint_trail(layout_cards(&layout, pile, depth), board_lead(&scene->view.board, pile, depth),
                    stamps, &rng, look, canvas);
    }
}
