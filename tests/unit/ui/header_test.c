#include "base/memory.h"
#include "support/boards.h"
#include "support/rig.h"
#include "support/test.h"

#include <string.h>

/* Valid until the screen is next read. */
static const char *header_of(Rig *rig) {
    rig_turn(rig);
    rig_screen(rig);
    *strchr(rig->screen.bytes, '\n') = '\0';
    return rig->screen.bytes;
}

static const struct {
    const char *variant;
    uint32_t deal;
    const char *keys, *roomy, *brief;
} FIGURES[] = {
    {"spider-1suit", 1, "d", "Deals left 4", "4 deals"},
    {"scorpion", 1, "", "Deals left 1", "1 deal"},
    {"spiderette", 1, "d", "Deals left 3", "3 deals"},
    {"canfield", 2, "", "Base 9", "Base 9"},
    {"freecell", 1, "1z", "Can move 4", "4 max"},
    {"bakers-game-1cell", 1, "", "Can move 2", "2 max"},
    {"forty-thieves", 1, "", "Can move 1", "1 max"},
    {"tripeaks", 2, "64", "Streak 2", "2x"},
    {"vegas-draw1", 1, "d", "Bank -52", "-52 bank"},
    {"pyramid", 1, "", "Pass 1/3", "1/3"},
};

TEST_EACH(each_game_shows_its_own_figure_at_any_width, 2 * COUNT_OF(FIGURES)) {
    int row = _i / 2;
    Rig *rig =
        rig_open(variant_named(FIGURES[row].variant), FIGURES[row].deal, _i % 2 ? 40 : 80, 24);
    rig_type(rig, FIGURES[row].keys);
    assert_contains(header_of(rig), _i % 2 ? FIGURES[row].brief : FIGURES[row].roomy);
    rig_close(rig);
}

TEST(an_emptied_table_promises_no_run_longer_than_a_suit) {
    Rig *rig = rig_open(&VARIANTS[FREECELL], 1, 80, 24);
    session_choose(&rig->session, &(Settings){.switches[SWITCH_ANIMATION] = TOGGLE_OFF});
    rig_type(rig, "s");
    rig_type(rig, "y");
    assert_contains(header_of(rig), "Can move 13 ");
    rig_close(rig);
}

TEST(the_score_can_be_hidden) {
    Rig *rig = rig_open(&VARIANTS[VEGAS_DRAW1], 1, 80, 24);
    assert_contains(header_of(rig), "Score -52");
    session_choose(&rig->session, &(Settings){.switches[SWITCH_SCORE] = TOGGLE_OFF});
    ck_assert_ptr_null(strstr(header_of(rig), "52"));
    rig_close(rig);
}

TEST(the_light_shows_only_when_asked_for) {
    Rig *rig = rig_open(&VARIANTS[FREECELL], 1, 80, 24);
    ck_assert_ptr_null(strstr(header_of(rig), "Winnable"));
    session_choose(&rig->session, &(Settings){.switches[SWITCH_LIGHT] = TOGGLE_ON});
    rig_turn(rig);
    assert_contains(header_of(rig), "● Winnable");
    rig_close(rig);
}

TEST_EACH(warnings_fit_beside_any_title_in_the_narrowest_window, STANDARD_VARIANT_COUNT) {
    Rig *rig = rig_open(&VARIANTS[_i], 1, 40, 20);
    ck_assert(!strstr(header_of(rig), "Unsaved") && !strstr(header_of(rig), "Practice"));
    session_practise(&rig->session, &rig->session.game.record, 0);
    rig_turn(rig);
    rig->session.store.behind = true;
    ui_paint(&rig->ui, &rig->canvas);
    assert_contains(rig_screen(rig), VARIANTS[_i].rules->title);
    assert_contains(rig_screen(rig), " Unsaved  Practice");
    rig_close(rig);
}
