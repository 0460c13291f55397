#include "support/test.h"
#include "ui/input/pacer.h"

enum { FRAME_MS = 16, START = 100000 };

/* Gives the time of the answer. */
static int64_t send_frame(Pacer *pacer, int64_t now, int answer_ms) {
    ck_assert(pacer_is_clear(pacer, FRAME_MS, now) && pacer_may_ask(pacer, now));
    pacer_sent_frame(pacer, now);
    pacer_asked(pacer, now);
    if (answer_ms >= 0)
        pacer_answered(pacer, true, now + answer_ms);
    return now + answer_ms;
}

TEST(a_terminal_that_answers_once_a_refresh_is_quick_and_a_distant_one_is_not) {
    Pacer near = {0}, far = {0};
    send_frame(&near, START, 60);
    send_frame(&far, START, 150);
    ck_assert(pacer_is_quick(&near) && !pacer_is_quick(&far));
    ck_assert(!pacer_wants_to_ask(&far, START + 1000) && pacer_wants_to_ask(&far, START + 5000));
}

TEST(it_takes_two_slow_answers_to_stop_gliding) {
    Pacer pacer = {0};
    int64_t now = send_frame(&pacer, send_frame(&pacer, START, 20), 300);
    ck_assert(pacer_is_quick(&pacer));
    send_frame(&pacer, now, 300);
    ck_assert(!pacer_is_quick(&pacer));
}

TEST(a_lost_answer_holds_frames_back_only_for_a_while) {
    Pacer pacer = {0};
    int64_t now = send_frame(&pacer, START, 20);
    send_frame(&pacer, now, -1);
    ck_assert(!pacer_is_clear(&pacer, FRAME_MS, now + 1000));
    now = send_frame(&pacer, now + 2000, 20);
    ck_assert(!pacer_is_quick(&pacer)); /* that may have been the old answer, very late */
    send_frame(&pacer, now, 20);
    ck_assert(pacer_is_quick(&pacer));
}

TEST(a_terminal_that_never_answers_still_gets_frames) {
    Pacer pacer = {0};
    send_frame(&pacer, START, -1);
    ck_assert(!pacer_is_clear(&pacer, FRAME_MS, START + 100));
    ck_assert(pacer_is_clear(&pacer, FRAME_MS, START + 250));
}

TEST(leaving_waits_for_even_the_first_answer_but_not_for_ever) {
    Pacer pacer = {0};
    send_frame(&pacer, START, -1);
    ck_assert_int_gt(pacer_grace_ms(&pacer, START + 600), 0);
    ck_assert_int_eq(pacer_grace_ms(&pacer, START + 1000), 0);
    pacer_answered(&pacer, true, START + 300);
    ck_assert_int_eq(pacer_grace_ms(&pacer, START + 300), 0);
}
