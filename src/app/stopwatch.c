#include "app/stopwatch.h"

int64_t stopwatch_lap(Stopwatch *watch, int64_t now) {
    int64_t idle_from = watch->last_input + IDLE_LIMIT_MS;
    int64_t spent = (now < idle_from ? now : idle_from) - watch->counted_until;
    watch->counted_until = now;
    return watch->running && spent > 0 ? spent : 0;
}

bool stopwatch_is_counting(const Stopwatch *watch, int64_t now) {
    return watch->running && now < watch->last_input + IDLE_LIMIT_MS;
}
