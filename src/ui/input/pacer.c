#include "ui/input/pacer.h"

enum {
    QUICK_MS = 80,         /* twice what terminals that answer once a screen refresh take */
    SILENT_FRAME_MS = 250, /* a terminal that never answers gets a few frames a second */
    GRACE_MS = 1000,
    LOST_MS = 2000,
    RECHECK_MS = 5000,
    FULL_CREDIT = 2, /* so one slow answer among quick ones is forgiven */
};

bool pacer_may_ask(const Pacer *pacer, int64_t now) {
    return !pacer->waiting || now - pacer->asked_at >= LOST_MS;
}

bool pacer_wants_to_ask(const Pacer *pacer, int64_t now) {
    return !pacer_is_quick(pacer) && (pacer->asked_at == 0 || now - pacer->asked_at >= RECHECK_MS);
}

void pacer_asked(Pacer *pacer, int64_t now) {
    pacer->repeated = pacer->waiting;
    pacer->waiting = true;
    pacer->asked_at = now;
    if (pacer->repeated)
        pacer->quick_credit = 0;
}

void pacer_answered(Pacer *pacer, bool after_frame, int64_t now) {
    if (!pacer->waiting)
        return;
    pacer->waiting = false;
    pacer->answers |= after_frame;
    /* After a repeat this may be the first question's answer, so its time proves nothing. */
    if (now - pacer->asked_at <= QUICK_MS && !pacer->repeated)
        pacer->quick_credit = FULL_CREDIT;
    else if (pacer->quick_credit > 0)
        pacer->quick_credit--;
}

bool pacer_is_clear(const Pacer *pacer, int frame_ms, int64_t now) {
    int64_t since = now - pacer->frame_sent_at;
    return since >= frame_ms &&
           (pacer_may_ask(pacer, now) || (!pacer->answers && since >= SILENT_FRAME_MS));
}

void pacer_sent_frame(Pacer *pacer, int64_t now) {
    pacer->frame_sent_at = now;
}

bool pacer_is_quick(const Pacer *pacer) {
    return pacer->quick_credit > 0;
}

int pacer_grace_ms(const Pacer *pacer, int64_t now) {
    int64_t left = pacer->asked_at + GRACE_MS - now;
    return pacer->waiting && left > 0 ? (int)left : 0;
}
