#include "harness/process.h"

#include "base/memory.h"
#include "harness/harness.h"
#include "harness/home.h"
#include "os/files.h"

#include <ctype.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MAX_WORDS = 64, CANNOT_RUN = 127 };

static const char SEARCH_PATH[] = "/usr/local/bin:/usr/bin:/bin:/usr/sbin:/usr/games";

const char *process_solitaire(void) {
    static char path[PATH_MAX];
    const char *named = getenv("SOLITAIRE");
    named = named ? named : BUILD_DIR "/solitaire";
    harness_must(realpath(named, path) ? 0 : -1, named);
    return path;
}

const char *process_find(const char *name) {
    static char path[PATH_MAX];
    for (const char *folder = SEARCH_PATH; *folder; folder += *folder == ':') {
        int length = (int)strcspn(folder, ":");
        snprintf(path, sizeof path, "%.*s/%s", length, folder, name);
        if (access(path, X_OK) == 0)
            return path;
        folder += length;
    }
    return NULL;
}

static void set_environment(const char *solitaire) {
    static const char *const SANITIZERS[] = {"ASAN_OPTIONS", "UBSAN_OPTIONS", "TSAN_OPTIONS"};
    char options[sizeof(Path) + 64];
    snprintf(options, sizeof options, "halt_on_error=1:exitcode=99:log_path=%s",
             home_report_prefix().text);
    clearenv();
    setenv("SOLITAIRE", solitaire, true);
    for (int i = 0; i < COUNT_OF(SANITIZERS); i++)
        setenv(SANITIZERS[i], options, true);
    setenv("PATH", SEARCH_PATH, true);
    setenv("HOME", home_path("").text, true);
    setenv("XDG_STATE_HOME", home_path("state").text, true);
    setenv("XDG_CONFIG_HOME", home_path("config").text, true);
    setenv("TERM", "xterm-256color", true);
    setenv("LANG", "C.UTF-8", true);
}

/* Whoever runs the tests may have ignored or blocked signals, as nohup and make do. */
static void reset_signals(void) {
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
}

static _Noreturn void become(const char *program, const char *words, const int streams[3]) {
    char *arguments[MAX_WORDS + 1] = {strdup(program)}, *rest;
    int count = 1;
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    setsid();
    ioctl(streams[0], TIOCSCTTY, 0);
    for (int i = 0; i < 3; i++)
        dup2(streams[i], i);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    reset_signals();
    for (char *word = strtok_r(strdup(words), " ", &rest); word && count < MAX_WORDS;
         word = strtok_r(NULL, " ", &rest)) {
        if (count > 1 || !isupper((unsigned char)*word))
            arguments[count++] = word;
        else if (strchr(word, '='))
            putenv(word);
        else
            unsetenv(word);
    }
    if (chdir(home_path("").text) == 0)
        execvp(program, arguments);
    perror(program);
    _exit(CANNOT_RUN);
}

pid_t process_spawn(const char *program, const char *words, const int streams[3]) {
    const char *solitaire = process_solitaire();
    pid_t pid = harness_must(fork(), "fork");
    if (pid == 0) {
        set_environment(solitaire);
        become(program, words, streams);
    }
    return pid;
}

pid_t process_spawn_logged(const char *program, const char *words, const char *log_name) {
    int nothing = harness_must(open("/dev/null", O_RDONLY | O_CLOEXEC), "/dev/null");
    int log = harness_must(open(home_path(log_name).text, O_WRONLY | O_CREAT | O_CLOEXEC, 0600),
                           log_name);
    pid_t pid = process_spawn(program, words, (int[]){nothing, log, log});
    close(nothing);
    close(log);
    return pid;
}

bool process_ended(pid_t pid, int *status) {
    int raw;
    if (harness_must(waitpid(pid, &raw, WNOHANG), "waitpid") == 0)
        return false;
    *status = WIFEXITED(raw) ? WEXITSTATUS(raw) : KILLED_BY + WTERMSIG(raw);
    return true;
}

int process_wait(pid_t pid) {
    int status;
    for (double since = harness_now(); !process_ended(pid, &status);)
        harness_keep_waiting(since, "a program to end");
    return status;
}

typedef struct {
    bool busy;
    long sleeps, peak_kilobytes;
} Activity;

static void add_thread(void *context, const char *path, const char *thread) {
    Activity *activity = context;
    char line[256];
    FILE *file = *thread == '.' ? NULL : fopen(path_of("%s/status", path).text, "r");
    if (!file)
        return;
    while (fgets(line, sizeof line, file)) {
        Span value = span_of(line);
        if (span_take_prefix(&value, "State:"))
            activity->busy |= !strchr("SZ", *span_trim(value).start);
        else if (span_take_prefix(&value, "voluntary_ctxt_switches:"))
            activity->sleeps += strtol(value.start, NULL, 10);
        else if (span_take_prefix(&value, "VmHWM:"))
            activity->peak_kilobytes = strtol(value.start, NULL, 10);
    }
    fclose(file);
}

static Activity activity_of(pid_t pid) {
    Activity activity = {0};
    folder_list(path_of("/proc/%d/task/", (int)pid).text, add_thread, &activity);
    return activity;
}

bool process_is_idle(pid_t pid) {
    /* Threads are read one by one, so one could hand work to another unseen; but not twice. */
    Activity first = activity_of(pid);
    Activity second = first.busy ? first : activity_of(pid);
    return !second.busy && first.sleeps == second.sleeps;
}

void process_outlive(pid_t pid) {
    /* A process that has ended has no memory, even if nobody reaps it. */
    for (double since = harness_now(); process_peak_kilobytes(pid) > 0;)
        harness_keep_waiting(since, "a program to end");
}

long process_sleeps(pid_t pid) {
    return activity_of(pid).sleeps;
}

long process_peak_kilobytes(pid_t pid) {
    return activity_of(pid).peak_kilobytes;
}
