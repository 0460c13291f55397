/* Each parser, with a property that must hold for any bytes at all. */
#pragma once

#include "base/span.h"

enum { FUZZ_TARGET_COUNT = 9 };

typedef struct {
    const char *name;
    bool (*holds)(Span bytes);
} FuzzTarget;

extern const FuzzTarget FUZZ_TARGETS[FUZZ_TARGET_COUNT];
