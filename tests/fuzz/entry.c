/* libFuzzer's way in. The environment's FUZZ_TARGET names the target. */
#include "fuzz/targets.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *name = getenv("FUZZ_TARGET");
    for (int i = 0; name && i < FUZZ_TARGET_COUNT; i++)
        if (strcmp(FUZZ_TARGETS[i].name, name) == 0 &&
            FUZZ_TARGETS[i].holds((Span){(const char *)data, size}))
            return 0;
    abort();
}
