/* The user's character set. */
#pragma once

#include <stdbool.h>

/* Adopts it, and tells whether it is UTF-8. Call before starting any thread. */
bool locale_adopt(void);

bool locale_is_utf8(void);

/* Makes the C library use UTF-8 from now on, whatever the user's is. No other thread may run. */
void locale_switch_to_utf8(void);
