#include "base/memory.h"
#include "engine/variant_spec.h"
#include "support/test.h"
#include "support/variants.h"

static VariantSpec spec_of(const char *pairs) {
    VariantSpec spec = {0};
    Error error;
    for (Span rest = span_of(pairs), key, value;
         span_next_word(&rest, &key) && span_next_word(&rest, &value);)
        ck_assert(spec_set(&spec, key, value, &error));
    return spec;
}

static const char *resolve(const char *flags, const char *config, const Variant *last) {
    VariantSpec spec = spec_of(flags), defaults = spec_of(config);
    Variant variant = spec_resolve(&spec, &defaults, last ? last : &(Variant){0});
    return variant.rules ? variant_named(variant.id)->id : "none";
}

TEST(flags_beat_the_last_game_which_beats_the_config) {
    const Variant *last = &VARIANTS[SPIDER_4SUITS];
    ck_assert_str_eq(resolve("", "", NULL), "klondike-draw1");
    ck_assert_str_eq(resolve("", "game spider suits 2 draw 3", NULL), "spider-2suits");
    ck_assert_str_eq(resolve("", "game pyramid", last), "spider-4suits");
    ck_assert_str_eq(resolve("game spider", "suits 2", last), "spider-4suits");
    ck_assert_str_eq(resolve("game klondike", "draw 3", last), "klondike-draw3");
    ck_assert_str_eq(resolve("scoring vegas", "game pyramid draw 3", last), "vegas-draw3");
    ck_assert_str_eq(resolve("draw 3", "", &VARIANTS[VEGAS_DRAW3]), "klondike-draw3");
}

TEST(options_of_another_game_fit_nothing) {
    ck_assert_str_eq(resolve("game freecell draw 1", "", NULL), "none");
    ck_assert_str_eq(resolve("suits 4 draw 3", "", NULL), "none");
}

static const char *const REFUSED[][2] = {
    {"game freecell draw 1", "--draw is for klondike, not freecell"},
    {"suits 4 passes 2", "--suits=4 --passes=2; no game has them all"},
    {"scoring vegas passes 2", "--scoring=vegas --passes=2; Vegas always has one pass"},
    {"game klondike passes 1 scoring vegas", "Vegas always has one pass"},
};

TEST_EACH(a_refusal_names_its_cause, COUNT_OF(REFUSED)) {
    VariantSpec spec = spec_of(REFUSED[_i][0]);
    Error error;
    ck_assert(!spec_check(&spec, &error));
    assert_contains(error.message, REFUSED[_i][1]);
}
