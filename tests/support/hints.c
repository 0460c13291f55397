#include "support/hints.h"

#include "app/phrases.h"
#include "support/test.h"

void assert_reason(const Variant *variant, const Hint *hint, const char *expected) {
    Text words = {0};
    text_add(&words, phrase_reason(variant, hint, &(PileLabels){0}).text);
    ck_assert_str_eq(text_string(&words), expected);
    text_free(&words);
}

void assert_same_words(const Variant *variant, const Hint *one, const Hint *other) {
    Text words = {0};
    text_add(&words, phrase_reason(variant, one, &(PileLabels){0}).text);
    assert_reason(variant, other, text_string(&words));
    text_free(&words);
}
