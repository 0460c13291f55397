/* No screen is cut or sheared in any language, nor in a pseudo-language of long, wide words. */
#include "base/memory.h"
#include "support/rig.h"
#include "support/test.h"

#include <stdlib.h>

static const char *const LANGUAGES[] = {"xx", "de", "es", "fr", "ru"};
static const Rect SIZES[] = {{0, 0, 40, 20}, {0, 0, 80, 24}};

enum { CASES = COUNT_OF(LANGUAGES) * COUNT_OF(SIZES) };

static bool speak(int which) {
    const char *language = LANGUAGES[which / COUNT_OF(SIZES)];
    setenv("SOLITAIRE_LOCALEDIR",
           which < COUNT_OF(SIZES) ? BUILD_DIR "/tests/locale" : BUILD_DIR "/locale", true);
    return test_speak(language);
}

static Rig *open_at(int which, const Variant *variant, uint32_t deal) {
    Rect size = SIZES[which % COUNT_OF(SIZES)];
    return rig_open(variant, deal, size.width, size.height);
}

static void assert_whole(Rig *rig) {
    const Canvas *canvas = &rig->canvas;
    bool sheared = false;
    for (int y = 0; y < canvas->height; y++) {
        bool wide = false;
        for (int x = 0; x < canvas->width; x++) {
            uint32_t glyph = canvas_cell(canvas, x, y).glyph;
            sheared |= wide != (glyph == WIDE_TAIL);
            wide = glyph == U'字';
        }
        sheared |= wide;
    }
    ck_assert_msg(!sheared && canvas->cut == 0, "%s:\n%.3500s", sheared ? "sheared" : "cut",
                  rig_screen(rig));
}

static void type(Rig *rig, const char *keys, int times) {
    for (int i = 0; i < times; i++) {
        rig_type(rig, keys);
        assert_whole(rig);
    }
}

static void perform(Rig *rig, Action action) {
    ck_assert(keymap_bind(&rig->config.preferences.keymap, span_of("~"),
                          span_of(ACTIONS[action].name), &(Error){""}));
    type(rig, "~", 1);
}

TEST_EACH(every_action_and_its_screen_fit, CASES) {
    if (!speak(_i))
        return;
    for (Action action = ACTION_SELECT; action < ACTION_REPAINT; action++) {
        Rig *rig = open_at(_i, &VARIANTS[KLONDIKE_DRAW1], 1);
        assert_whole(rig);
        type(rig, "d", 1);
        perform(rig, action);
        type(rig, "\033[B", stack_table_is_top(&rig->ui.context) ? 1 : 30);
        type(rig, "\t", 3);
        type(rig, "\r", 2);
        rig_close(rig);
    }
}

TEST_EACH(every_game_fits_with_its_hints_refusals_and_help, CASES) {
    if (!speak(_i))
        return;
    for (int i = 0; i < STANDARD_VARIANT_COUNT; i++) {
        Rig *rig = open_at(_i, &VARIANTS[i], 1);
        for (int move = 0; move < 3; move++) {
            type(rig, "h", 1);
            type(rig, "\r", 1);
        }
        type(rig, "1", 1);
        type(rig, "2", 1);
        type(rig, "?", 1);
        type(rig, "\033[6~", 6);
        rig_close(rig);
    }
}

TEST_EACH(the_results_fit, CASES) {
    if (!speak(_i))
        return;
    for (int won = 0; won <= 1; won++) {
        Rig *rig = open_at(_i, &VARIANTS[won ? FREECELL : TRIPEAKS], 1);
        type(rig, "d", won ? 0 : 23);
        const Context *context = &rig->ui.context;
        for (int move = 0; move < 400 && stack_table_is_top(context) && !context->coach.stuck;
             move++) {
            type(rig, "h", 1);
            type(rig, "\r", 1);
            rig_wait(rig, 10000);
            assert_whole(rig);
        }
        ck_assert(won ? session_is_won(&rig->session) && !stack_table_is_top(context)
                      : context->coach.stuck);
        type(rig, "\t", 5);
        perform(rig, ACTION_SHARE);
        type(rig, "\033", 1);
        perform(rig, ACTION_STATISTICS);
        type(rig, "\033[B", 3);
        rig_close(rig);
    }
}

/* The sixth move loses the game. */
TEST_EACH(the_review_fits, CASES) {
    if (!speak(_i))
        return;
    Rig *rig = open_at(_i, &VARIANTS[FREECELL], 2);
    for (const char *key = "7v4xxz6x1cs\033l?\033hh\t\r76\r"; *key; key++)
        type(rig, (char[]){*key, '\0'}, 1);
    ck_assert_int_eq(session_mode(&rig->session), SESSION_PRACTICE);
    rig_close(rig);
}
