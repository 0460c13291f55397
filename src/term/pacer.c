#include "term/pacer.h"

#include "term/screen.h"

/* A terminal that does not answer gets a few frames a second. */
enum { SILENT_FRAME_MS = 250, GRACE_MS = 1000 };

bool pacer_is_clear(const Pacer *pacer, int64_t now) {
    return !pacer->waiting || (!pacer->answers && now - pacer->asked_at >= SILENT_FRAME_MS);
}

void pacer_sent(Pacer *pacer, int64_t now) {
    /* One question at a time, so that at most one answer is ever on its way. */
    if (!pacer->waiting)
        pacer->waiting = screen_ask_status();
    pacer->asked_at = now;
}

void pacer_answered(Pacer *pacer) {
    pacer->waiting = false;
    pacer->answers = true;
}

int pacer_grace_ms(const Pacer *pacer, int64_t now) {
    int64_t left = pacer->asked_at + (pacer->answers ? GRACE_MS : SILENT_FRAME_MS) - now;
    return pacer->waiting && left > 0 ? (int)left : 0;
}
