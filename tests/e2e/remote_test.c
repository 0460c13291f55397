/* Through a real OpenSSH server, with its own keys and configuration. Like all that the harness
 * starts, it ends with the test. */
#include "e2e/e2e.h"

#include <grp.h>
#include <netinet/in.h>
#include <pwd.h>
#include <signal.h>
#include <stdio.h>
#include <sys/socket.h>
#include <sys/stat.h>

/* sshd gives each terminal to the group tty. Only root can, where it is not born there. */
static bool can_own_a_terminal(void) {
    const struct group *tty = getgrnam("tty");
    Terminal *probe = terminal_open_program(80, 24, "cat", "");
    struct stat about;
    harness_must(fstat(probe->slave, &about), "fstat");
    terminal_kill(probe);
    return test_can_run(geteuid() == 0 || !tty || about.st_gid == tty->gr_gid,
                        "root, or /dev/pts mounted for the group tty");
}

static bool can_log_in(void) {
    const struct passwd *user = getpwuid(geteuid());
    return test_can_run(user && !strstr(user->pw_shell, "nologin") &&
                            !strstr(user->pw_shell, "false"),
                        "an account with a login shell");
}

static void stop_server(pid_t server) {
    kill(server, SIGTERM);
    process_wait(server);
}

static int free_port(void) {
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    int probe = harness_must(socket(AF_INET, SOCK_STREAM, 0), "socket");
    harness_must(bind(probe, (struct sockaddr *)&address, size), "bind");
    harness_must(getsockname(probe, (struct sockaddr *)&address, &size), "getsockname");
    close(probe);
    return ntohs(address.sin_port);
}

PRINTF_LIKE(2, 3)
static void write_formatted(const char *name, const char *format, ...) {
    Text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_addv(&text, format, arguments);
    va_end(arguments);
    home_write(name, text.bytes);
    text_free(&text);
}

static void make_key(const char *name) {
    write_formatted("keygen.sh", "ssh-keygen -q -t ed25519 -N '' -f %s\n", name);
    ck_assert_int_eq(pipes_run_program("sh", "", "keygen.sh").status, EXIT_SUCCESS);
}

static void configure_ssh(void) {
    Path home = home_path(""), reports = home_report_prefix();
    int port = free_port();
    make_key("host");
    make_key("user");
    write_formatted("known", "game %s", home_read("host.pub"));
    write_formatted("play.sh",
                    "cd \"$HOME\"; echo $$ >pid\n"
                    "export XDG_STATE_HOME=\"$HOME/state\" XDG_CONFIG_HOME=\"$HOME/config\"\n"
                    "export LANG=C.UTF-8 ASAN_OPTIONS='log_path=%s'\n"
                    "export UBSAN_OPTIONS=\"halt_on_error=1:$ASAN_OPTIONS\"\n"
                    "exec '%s' --no-animation\n",
                    reports.text, process_solitaire());
    write_formatted(
        "sshd_config",
        "ListenAddress 127.0.0.1:%d\nHostKey \"%s/host\"\n"
        "AuthorizedKeysFile \"%s/user.pub\"\nAuthenticationMethods publickey\n"
        "PidFile none\nUsePAM no\nStrictModes no\nPermitUserRC no\n"
        "DisableForwarding yes\nSetEnv \"HOME=%s\"\nForceCommand sh \"$HOME/play.sh\"\n",
        port, home.text, home.text, home.text);
    write_formatted("ssh_config",
                    "HostName 127.0.0.1\nPort %d\nHostKeyAlias game\nBatchMode yes\n"
                    "IdentityFile user\nIdentitiesOnly yes\nIdentityAgent none\n"
                    "UserKnownHostsFile known\nGlobalKnownHostsFile /dev/null\n"
                    "StrictHostKeyChecking yes\nKexAlgorithms curve25519-sha256\n",
                    port);
}

static pid_t start_sshd(void) {
    /* Run by root, Debian's sshd insists on this empty folder, which its service would make. */
    if (geteuid() == 0)
        mkdir("/run/sshd", 0755);
    pid_t server = process_spawn_logged(process_find("sshd"), "-D -e -f sshd_config", "sshd.log");
    int status;
    for (double since = harness_now(); !strstr(home_read("sshd.log"), "Server listening");) {
        ck_assert_msg(!process_ended(server, &status), "sshd: %s", home_read("sshd.log"));
        harness_keep_waiting(since, "sshd to listen");
    }
    return server;
}

/* `remote` gets the process at the far end. */
static Driver connect_at(const Script *script, int played, pid_t *remote) {
    Driver driver =
        driver_join(terminal_open_program(80, 24, "ssh", "-F ssh_config -t game"), script, played);
    driver_expect_table(&driver);
    *remote = (pid_t)strtol(home_read("pid"), NULL, 10);
    return driver;
}

static void cut_connection(Driver *driver, pid_t remote) {
    terminal_kill(driver_leave(driver));
    process_outlive(remote);
}

E2E(a_game_over_ssh_survives_cut_connections) {
    if (!installed("sshd") || !installed("ssh") || !installed("ssh-keygen") || !can_log_in() ||
        !can_own_a_terminal())
        return;
    Script script = script_recorded(RECORDED_WINS - 1);
    script_save(&script, 0);
    configure_ssh();
    pid_t server = start_sshd(), remote, forgotten;

    Driver driver = connect_at(&script, 0, &remote);
    driver_play(&driver, 15, BY_ARROWS);
    cut_connection(&driver, remote);

    /* This link goes silent instead, so its game stays alive while the next one plays on. */
    Driver stale = connect_at(&script, 15, &forgotten);
    driver_play(&stale, 30, BY_DRAGS);
    kill(stale.terminal->pid, SIGSTOP);
    for (double since = harness_now(); !process_is_idle(forgotten);)
        harness_keep_waiting(since, "the save");

    driver = connect_at(&script, 30, &remote);
    driver_play(&driver, 45, BY_CLICKS);
    cut_connection(&driver, remote);
    cut_connection(&stale, forgotten);

    driver = connect_at(&script, 45, &remote);
    driver_win(&driver, BY_DIRECT_KEYS);
    terminal_quit(driver_leave(&driver));
    stop_server(server);
    assert_stats(1, 1);
}
