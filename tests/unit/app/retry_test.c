#include "app/retry.h"

#include "support/test.h"

TEST(a_round_visits_each_mark_once_from_wherever_it_starts) {
    ReviewStep steps[10] = {
        [2].mark = MARK_MISTAKE, [5].mark = MARK_UNLUCKY, [8].mark = MARK_MISTAKE};
    Reviewer reviewer = {.review = {.length = 10, .stage = REVIEW_CHANCES, .steps = steps}};
    static const int ROUNDS[][5] = {{5, 8, 2, 0}, {8, 2, 5, 0}, {3, 5, 8, 2, 0}};
    for (int round = 0; round < 3; round++) {
        Retry retry = {0};
        for (const int *move = ROUNDS[round]; *move; move++) {
            retry_start(&retry, *move);
            ck_assert_int_eq(retry_next_mark(&retry, &reviewer), move[1]);
        }
    }
}
