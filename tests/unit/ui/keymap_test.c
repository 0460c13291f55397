#include "base/memory.h"
#include "base/utf8.h"
#include "support/test.h"
#include "ui/input/decoder.h"
#include "ui/input/keymap.h"

#include <locale.h>

static bool use_utf8(void) {
    return test_can_run(setlocale(LC_CTYPE, "C.UTF-8"), "the locale C.UTF-8");
}

static Action action_of_typing(const Keymap *keymap, const char *bytes) {
    Span input = span_of(bytes);
    Event event;
    ck_assert(decoder_next(&(Decoder){0}, &input, 0, &event));
    return keymap_action(keymap, event.key);
}

static Keymap keymap_of_sets(const char *names) {
    Keymap keymap;
    Error error;
    ck_assert_msg(keymap_use_set(&keymap, span_of(names), &error), "%s", error.message);
    return keymap;
}

/* As it is bound, as it is typed, and as it is shown. */
static const char *const CHARACTERS[][3] = {{"é", "É", "É"}, {"Ж", "ж", "Ж"},   {"ς", "ς", "ς"},
                                            {"ß", "ß", "ß"}, {"€", "€", "€"},   {"牌", "牌", "牌"},
                                            {"🂡", "🂡", "🂡"}, {"Hash", "#", "#"}};

TEST_EACH(any_character_can_be_bound_in_either_case, COUNT_OF(CHARACTERS)) {
    if (!use_utf8())
        return;
    Keymap keymap = keymap_default();
    ck_assert(keymap_bind(&keymap, span_of(CHARACTERS[_i][0]), span_of("undo"), &(Error){0}));
    ck_assert_int_eq(action_of_typing(&keymap, CHARACTERS[_i][1]), ACTION_UNDO);
    ck_assert_str_eq(keymap_key_name(&keymap, ACTION_UNDO).text, CHARACTERS[_i][2]);
    setlocale(LC_CTYPE, "C");
}

TEST(what_is_not_one_character_is_no_key) {
    static const char *const NAMES[] = {"", "éé", "\xE9", "\xC2\x9B", "\177", "Ctrl-é"};
    Keymap keymap = keymap_default();
    Error error;
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        ck_assert(!keymap_bind(&keymap, span_of(NAMES[i]), span_of("undo"), &error));
        assert_contains(error.message, "unknown key");
    }
}

TEST(a_full_keymap_says_so) {
    Keymap keymap = keymap_default();
    Error error;
    char name[5];
    uint32_t code = U'一';
    do
        utf8_encode(code++, name);
    while (keymap_bind(&keymap, span_of(name), span_of("undo"), &error));
    assert_contains(error.message, "at most 400 keys");
    ck_assert(keymap_bind(&keymap, span_of("d"), span_of("redo"), &error));
}

static const struct {
    const char *sets, *typed;
    Action action;
} PRESSES[] = {
    {"russian", "в", ACTION_DRAW},      {"russian", "Й", ACTION_QUIT},
    {"russian", "ь", ACTION_MOVE},      {"russian", "ъ", ACTION_LAST_CELL},
    {"Russian, vi", "р", ACTION_LEFT},  {"greek", "δ", ACTION_DRAW},
    {"greek", "ς", ACTION_WASTE},       {"greek", "Σ", ACTION_SOLVE},
    {"greek", "μ", ACTION_MOVE},        {"azerty", "é", ACTION_COLUMN + 1},
    {"azerty", "-", ACTION_COLUMN + 5}, {"azerty", "à", ACTION_COLUMN + 9},
    {"azerty", ")", ACTION_CELL + 4},   {"default", "в", ACTION_NONE},
};

TEST_EACH(a_keyboards_set_makes_its_keys_act_as_the_latin_ones, COUNT_OF(PRESSES)) {
    if (!use_utf8())
        return;
    Keymap keymap = keymap_of_sets(PRESSES[_i].sets);
    ck_assert_int_eq(action_of_typing(&keymap, PRESSES[_i].typed), PRESSES[_i].action);
    ck_assert_int_eq(action_of_typing(&keymap, "d"), ACTION_DRAW);
    ck_assert_str_eq(keymap_key_name(&keymap, ACTION_DRAW).text, "D");
    for (Action action = ACTION_COLUMN; action_names_pile(action); action++)
        ck_assert(key_name_is_short(keymap_key_name(&keymap, action)));
    setlocale(LC_CTYPE, "C");
}

TEST(an_arrow_is_shown_as_its_sign_which_reads_in_any_language) {
    Keymap keymap = keymap_of_sets("russian");
    ck_assert_str_eq(keymap_key_name(&keymap, ACTION_RIGHT).text, "→");
    ck_assert_str_eq(keymap_key_name(&keymap, ACTION_UP).text, "↑");
}

TEST(an_unknown_set_is_refused_with_the_known_ones) {
    Keymap keymap = keymap_of_sets("vi");
    Error error;
    ck_assert(!keymap_use_set(&keymap, span_of("greek dvorak"), &error));
    assert_contains(error.message, "russian, greek or azerty, not 'dvorak'");
    ck_assert(!keymap_use_set(&keymap, span_of(""), &error));
    ck_assert_int_eq(keymap_action(&keymap, 'h'), ACTION_LEFT);
}

TEST(only_an_unbound_letter_from_outside_ascii_brings_word_of_the_sets) {
    if (!use_utf8())
        return;
    Keymap keymap = keymap_of_sets("greek");
    Text words = {0};
    static const int SILENT[] = {U'δ', U'♠', '!', PRESS_PAGE_UP};
    for (int i = 0; i < COUNT_OF(SILENT); i++)
        ck_assert(!keymap_explain_unbound(&keymap, SILENT[i], &words));
    ck_assert(keymap_explain_unbound(&keymap, U'в', &words));
    assert_contains(text_string(&words), "keys = russian");
    text_free(&words);
    setlocale(LC_CTYPE, "C");
}

TEST(no_ready_set_takes_an_actions_last_key) {
    static const char *const SETS[] = {"vi",     "russian",   "greek",
                                       "azerty", "vi azerty", "vi russian"};
    for (int i = 0; i < COUNT_OF(SETS); i++) {
        Keymap keymap = keymap_of_sets(SETS[i]);
        for (Action action = ACTION_LEFT; action < ACTION_COUNT; action++)
            ck_assert_msg(!*ACTIONS[action].keys || *keymap_key_name(&keymap, action).text,
                          "%s in %s", ACTIONS[action].name, SETS[i]);
    }
}
