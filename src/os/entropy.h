/* The operating system's cryptographic random source. */
#pragma once

#include "base/random.h"

/* Usable from any thread. Aborts if the system has none, rather than deal a guessable game. */
RandomSource entropy_source(void);
