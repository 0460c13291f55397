/* Checking what hints say, in the words of the screen. */
#pragma once

#include "explain/hint.h"

void assert_reason(const Variant *variant, const Hint *hint, const char *expected);
void assert_same_words(const Variant *variant, const Hint *one, const Hint *other);
