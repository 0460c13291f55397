#include "base/embedded.h"
#include "base/memory.h"
#include "os/files.h"
#include "support/rig.h"
#include "support/test.h"

#include <string.h>

TEST(a_mistake_names_its_line_and_the_rest_applies) {
    Config config;
    config_init(&config);
    config_read(&config, span_of("\xEF\xBB\xBFGame = Spider\r\n\r\nsuits 3\r\ntheme = \"Dark\" # "
                                 "night\r\ntheme = plaid\r\n"
                                 "clock = maybe\r\nbind ctrl-c = hint\r\nbind x = fly\r\nbind y "
                                 "undo\r\nautoplay-klondike=on\r\n"));
    ck_assert_str_eq(config.settings.theme, "dark");
    ck_assert_ptr_eq(config.defaults.rules, VARIANTS[SPIDER_1SUIT].rules);
    ck_assert(settings_on(&config.settings, settings_autoplay_switch(VARIANTS[VEGAS_DRAW3].rules)));
    ck_assert_int_eq(keymap_action(&config.preferences.keymap, 'y'), ACTION_UNDO);
    static const char *const COMPLAINTS[] = {
        "line 3: suits must be 1, 2 or 4", "line 5: unknown theme 'plaid'",
        "line 6: clock must be yes or no", "line 7: Ctrl-C cannot be changed",
        "line 8: unknown action 'fly'"};
    for (int i = 0; i < COUNT_OF(COMPLAINTS); i++)
        assert_contains(config.preferences.complaints.bytes, COMPLAINTS[i]);
    config_free(&config);
}

TEST(the_game_may_be_any_variants_id) {
    for (Variant each = {0}; variant_next(&each);) {
        Config config;
        config_init(&config);
        Text line = {0};
        text_addf(&line, "game = %s", each.id);
        config_read(&config, text_span(&line));
        Variant first = spec_resolve(&(VariantSpec){0}, &config.defaults, &(Variant){0});
        ck_assert_str_eq(first.id, each.id);
        text_free(&line);
        config_free(&config);
    }
}

TEST(the_bar_and_the_help_show_the_keys_in_force) {
    Rig *rig = rig_open(&VARIANTS[KLONDIKE_DRAW1], 1, 80, 40);
    config_read(&rig->config, span_of("keys = vi\nbind Backspace = undo\nbind n = none"));
    rig_type(rig, "jll");
    ck_assert_int_eq(VARIANTS[0].rules->piles[rig->ui.table.hand.cursor.pile].number, 2);
    assert_contains(rig_screen(rig), "Backspace Undo  I Hint  S Can I win?  New");
    rig_type(rig, "?");
    assert_contains(rig_screen(rig), "H L K J");
    rig_close(rig);
}

TEST(every_setting_in_the_sample_config_is_valid) {
    Text sample = {0}, uncommented = {0};
    Error error;
    ck_assert_int_eq(file_read(SOURCE_DIR "/data/config.sample", 1 << 20, &sample, &error),
                     READ_OK);
    for (const char *line = sample.bytes; (line = strstr(line, "\n#")); line++)
        if (line[2] >= 'a' && line[2] <= 'z')
            text_addf(&uncommented, "%.*s\n", (int)strcspn(line + 2, "\n"), line + 2);
    Config config;
    config_init(&config);
    config_read(&config, text_span(&uncommented));
    ck_assert_str_eq(text_string(&config.preferences.complaints), "");
    ck_assert_str_eq(config.settings.theme, "felt");
    for (Action action = ACTION_LEFT; action < ACTION_COUNT; action++)
        if (action <= ACTION_COLUMN || action >= ACTION_WASTE)
            assert_contains(sample.bytes, ACTIONS[action].name);
    config_free(&config);
    text_free(&sample);
    text_free(&uncommented);
}

TEST(the_built_in_themes_are_valid_and_legible_at_every_depth) {
    static const Role PAIRS[][2] = {
        {ROLE_HEARTS, ROLE_SPADES}, {ROLE_DIAMONDS, ROLE_CLUBS},    {ROLE_SPADES, ROLE_CARD},
        {ROLE_HEARTS, ROLE_HELD},   {ROLE_CLUBS, ROLE_HINT},        {ROLE_CARD, ROLE_FELT},
        {ROLE_CURSOR, ROLE_FELT},   {ROLE_OUTLINE, ROLE_FELT},      {ROLE_TARGET, ROLE_FELT},
        {ROLE_KEY, ROLE_PANEL},     {ROLE_CHOICE_TEXT, ROLE_CHOICE}};
    ThemeList themes;
    Text complaints = {0};
    themes_init(&themes);
    for (const EmbeddedFile *file = EMBEDDED_FILES; file->text; file++)
        themes_add(&themes, strrchr(file->path, '/') + 1, span_of(file->text), &complaints);
    ck_assert_str_eq(text_string(&complaints), "");
    ck_assert_int_eq(themes.count, 7);
    for (const Theme *theme = themes.items; theme < themes.items + themes.count; theme++) {
        for (int i = 0; i < (theme->lean ? 2 : COUNT_OF(PAIRS)); i++) {
            Role a = PAIRS[i][0], b = PAIRS[i][1];
            /* The terminal's own ink differs from its own paper. */
            ck_assert_msg(theme->rich[a] != theme->rich[b] && (theme->basic[a] != theme->basic[b] ||
                                                               theme->basic[a] == TERMINALS_OWN),
                          "%s, pair %d", theme->name, i);
        }
    }
}

TEST(a_players_theme_starts_from_the_default) {
    ThemeList themes;
    Text complaints = {0};
    themes_init(&themes);
    themes_add(&themes, "Wine.theme", span_of("felt = 52 red\ncard = 999\n"), &complaints);
    const Theme *wine = &themes.items[themes_find(&themes, "wine")];
    ck_assert(wine->rich[ROLE_FELT] == 52 && wine->basic[ROLE_FELT] == 1 &&
              wine->rich[ROLE_CARD] == themes.items[0].rich[ROLE_CARD]);
    assert_contains(complaints.bytes, "Wine.theme line 2: '999' is not a colour");
    text_free(&complaints);
}
