/* UTF-8, whatever the locale. */
#pragma once

#include "base/span.h"

enum { UTF8_INVALID = 0xFFFD };

/* Takes one character off a span that is not empty. A bad byte gives UTF8_INVALID. */
uint32_t utf8_next(Span *span);
