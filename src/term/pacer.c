#include "term/pacer.h"

#include "term/screen.h"

/* A terminal that does not answer gets a few frames a second. */
enum { SILENT_FRAME_MS = 250, GRACE_MS = 1000, QUICK_MS = 50, RECHECK_MS = 5000 };

bool pacer_is_clear(const Pacer *pacer, int64_t now) {
    return !pacer->waiting || (!pacer->answers && now - pacer->frame_sent_at >= SILENT_FRAME_MS);
}

void pacer_sent(Pacer *pacer, int64_t now) {
    /* One question at a time, so that at most one answer is ever on its way. */
    if (!pacer->waiting) {
        pacer->waiting = screen_ask_status();
        pacer->asked_at = now;
    }
    pacer->frame_sent_at = now;
}

void pacer_recheck(Pacer *pacer, int64_t now) {
    bool never_asked = pacer->asked_at == 0;
    if (!pacer->quick && !pacer->waiting && (never_asked || now - pacer->asked_at >= RECHECK_MS))
        pacer_sent(pacer, now);
}

void pacer_prepare(Pacer *pacer, const Look *look, int64_t now) {
    if (!pacer->waiting && screen_try_glyphs(look)) {
        pacer->waiting = true;
        pacer->asked_at = pacer->frame_sent_at = now;
    }
}

void pacer_hear(Pacer *pacer, const Event *answer, int64_t now) {
    if (!pacer->waiting)
        return;
    pacer->waiting = false;
    pacer->quick = now - pacer->asked_at <= QUICK_MS;
    /* A terminal may tell where its cursor is, yet ignore the question that follows a frame. */
    if (!screen_judge_glyphs(answer))
        pacer->answers = true;
}

bool pacer_is_quick(const Pacer *pacer) {
    return pacer->quick;
}

int pacer_grace_ms(const Pacer *pacer, int64_t now) {
    int64_t left = pacer->frame_sent_at + (pacer->answers ? GRACE_MS : SILENT_FRAME_MS) - now;
    return pacer->waiting && left > 0 ? (int)left : 0;
}
