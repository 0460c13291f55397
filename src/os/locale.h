/* The user's character set. */
#pragma once

#include <stdbool.h>

/* Adopts it, and tells whether it is UTF-8. Call before starting any thread. */
bool locale_adopt(void);
