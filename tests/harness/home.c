#include "harness/home.h"

#include "harness/harness.h"
#include "os/files.h"
#include "os/writing.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_FILE_BYTES = 64 << 20, OPEN_FOLDERS = 16 };

static const char REPORT[] = "sanitizer";

static char root[512];
static int homes_made;

static int remove_entry(const char *path, const struct stat *about, int type, struct FTW *walk) {
    (void)about, (void)type, (void)walk;
    remove(path);
    return 0;
}

/* A failed test ends without running any more of its code, so another process tidies up. It waits
 * on a pipe that we and all that we start hold open, and outside our process group, which is
 * killed. */
static void hire_janitor(void) {
    int ends[2];
    harness_must(pipe(ends), "pipe");
    pid_t janitor = harness_must(fork(), "fork");
    if (janitor == 0) {
        char byte;
        close(ends[1]);
        while (read(ends[0], &byte, 1) > 0)
            continue;
        nftw(root, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
        _exit(EXIT_SUCCESS);
    }
    setpgid(janitor, janitor);
    close(ends[0]);
}

void home_enter(void) {
    if (homes_made++ == 0) {
        const char *folder = getenv("TMPDIR");
        snprintf(root, sizeof root, "%s/solitaire-XXXXXX",
                 folder && *folder == '/' ? folder : "/tmp");
        harness_must(mkdtemp(root) ? 0 : -1, root);
        hire_janitor();
    }
    harness_must(mkdir(home_path("").text, S_IRWXU), "mkdir");
}

Path home_scratch(const char *name) {
    Path path;
    if (homes_made == 0)
        harness_fail("home_enter must come first");
    snprintf(path.text, sizeof path.text, "%s/%s", root, name);
    return path;
}

Path home_path(const char *name) {
    char inside[256];
    snprintf(inside, sizeof inside, "home%d%s%s", homes_made, *name ? "/" : "", name);
    return home_scratch(inside);
}

bool home_has(const char *name) {
    return file_exists(home_path(name).text);
}

static void count_entry(void *count, const char *path, const char *name) {
    (void)path;
    *(int *)count += strcmp(name, ".") != 0 && strcmp(name, "..") != 0;
}

bool home_is_empty(void) {
    int count = 0;
    folder_list(home_path("").text, count_entry, &count);
    return count == 0;
}

void home_write(const char *name, const char *contents) {
    Path path = home_path(name);
    Error error;
    if (!file_make_parents(path.text, &error) ||
        !file_replace(path.text, span_of(contents), &error))
        harness_fail("%s: %s", path.text, error.message);
}

static const char *read_path(Path path) {
    static Text contents;
    Error error;
    text_clear(&contents);
    if (file_read(path.text, MAX_FILE_BYTES, &contents, &error) == READ_FAILED)
        harness_fail("%s: %s", path.text, error.message);
    return text_string(&contents);
}

const char *home_read(const char *name) {
    return read_path(home_path(name));
}

Path home_report_prefix(void) {
    return home_scratch(REPORT);
}

static void print_report(void *found, const char *path, const char *name) {
    /* A process that is killed during its check for leaks leaves a complaint, but no finding. */
    const char *report = strstr(name, REPORT) == name ? read_path(path_of("%s", path)) : "";
    if (strstr(report, "SUMMARY") || strstr(report, "runtime error")) {
        fputs(report, stderr);
        *(bool *)found = true;
    }
}

bool home_print_reports(void) {
    bool found = false;
    folder_list(home_scratch("").text, print_report, &found);
    return found;
}
