#include "support/test.h"

#include "base/language.h"
#include "os/locale.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Only there to end a hang; no test measures time. */
enum { TIMEOUT_SECONDS = 120 };

static SRunner *runner;

void test_register(const TTest *test, int count) {
    static const char *file;
    static Suite *suite;
    if (!runner)
        runner = srunner_create(NULL);
    if (!file || strcmp(file, test->file) != 0) {
        static char names[128][64];
        static int used;
        file = test->file;
        const char *base = strrchr(file, '/') ? strrchr(file, '/') + 1 : file;
        if (used == sizeof names / sizeof names[0])
            abort();
        snprintf(names[used], sizeof names[0], "%.*s", (int)strcspn(base, "."), base);
        suite = suite_create(names[used++]);
        srunner_add_suite(runner, suite);
    }
    TCase *tcase = tcase_create(test->name);
    tcase_set_timeout(tcase, TIMEOUT_SECONDS);
    tcase_add_loop_test(tcase, test, 0, count);
    suite_add_tcase(suite, tcase);
}

void test_assert_contains(const char *haystack, const char *needle, const char *file, int line) {
    ck_assert_msg(haystack && strstr(haystack, needle), "%s:%d: no \"%s\" in \"%.1500s\"", file,
                  line, needle, haystack ? haystack : "(null)");
}

bool test_can_run(bool present, const char *what) {
    ck_assert_msg(present || !getenv("CI"), "CI needs %s", what);
    if (!present)
        fprintf(stderr, "Skipped a test that needs %s.\n", what);
    return present;
}

bool test_speak(const char *language) {
#ifdef ENABLE_NLS
    static const char *const LOCALES[] = {"C.UTF-8", "en_US.UTF-8"};
    setenv("LANGUAGE", language, true);
    /* Newer C libraries ignore LANGUAGE in the first. */
    for (size_t i = 0; i < sizeof LOCALES / sizeof LOCALES[0]; i++) {
        setenv("LC_ALL", LOCALES[i], true);
        locale_adopt();
        if (strcmp(_("Games:"), "Games:") != 0)
            return true;
    }
    return test_can_run(false, "gettext's tools and a locale with messages");
#else
    return strcmp(language, "en") == 0;
#endif
}

int main(void) {
    srunner_run_all(runner, CK_ENV);
    bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
