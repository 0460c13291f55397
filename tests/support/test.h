/* libcheck, with tests that register themselves so that none can be forgotten.
 *
 * Each file is a suite named after it and each test a case: CK_RUN_SUITE=klondike_test or
 * CK_RUN_CASE=undo_restores_the_score runs just that. */
#pragma once

#include <check.h>
#include <stdbool.h>

/* Runs the body once for each `_i` from 0 to count - 1. */
#define TEST_EACH(name, count)                                                                     \
    static void name(int _i);                                                                      \
    __attribute__((constructor)) static void register_##name(void) {                               \
        static const TTest test = {#name, name, __FILE__, __LINE__};                               \
        test_register(&test, count);                                                               \
    }                                                                                              \
    static void name(int _i __attribute__((unused)))

#define TEST(name) TEST_EACH(name, 1)

#define assert_contains(haystack, needle) test_assert_contains(haystack, needle, __FILE__, __LINE__)

/* Gives `present`. A test that lacks `what` it needs says so and should return; in CI it fails. */
bool test_can_run(bool present, const char *what);

void test_register(const TTest *test, int count);
void test_assert_contains(const char *haystack, const char *needle, const char *file, int line);

/* Has this process speak a language, through its environment. False if this build or machine
 * cannot, and then the test is skipped. */
bool test_speak(const char *language);
