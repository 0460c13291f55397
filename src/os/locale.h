/* The user's character set and language. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Adopts both. With a character set other than UTF-8, the language stays English. Call before
 * starting any thread. */
void locale_adopt(void);

enum { LAST_ASCII = 0x7F, LAST_LATIN_1 = 0xFF, LAST_UNICODE = 0x10FFFF };

/* Speaks the user's language only if none of its letters is above `last`, and English otherwise. */
void locale_limit_letters(uint32_t last);

bool locale_is_utf8(void);

/* Makes the C library use UTF-8 from now on, whatever the user's is. No other thread may run. */
void locale_switch_to_utf8(void);

/* The day that starts the week, from 0 for Monday. That is also the answer if no locale tells. */
int locale_first_weekday(void);
