#include "term/wire.h"

#include "base/memory.h"
#include "os/events.h"
#include "term/sgr_filter.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

static struct {
    FILE *stream;
    int capture;  /* a file in memory, or -1 */
    int terminal; /* opened anew, since the shell shares the blocking mode of standard output */
    Text backlog;
    size_t sent;
    bool colours_linger;
    SgrFilter filter;
} wire;

static int open_capture(void) {
#ifdef MFD_CLOEXEC
    /* A limit on the size of files applies to this one too, and would cut frames short. */
    struct rlimit limit;
    if (getrlimit(RLIMIT_FSIZE, &limit) == 0 && limit.rlim_cur == RLIM_INFINITY)
        return memfd_create("frame", MFD_CLOEXEC);
#endif
    return -1;
}

FILE *wire_open(void) {
    const char *name = ttyname(STDOUT_FILENO);
    wire.terminal = name ? open(name, O_WRONLY | O_NONBLOCK | O_NOCTTY) : -1;
    if (wire.terminal < 0)
        wire.terminal = dup(STDOUT_FILENO);
    wire.stream = fdopen(dup(STDOUT_FILENO), "w");
    wire.capture = wire.stream ? open_capture() : -1;
    return wire.stream ? wire.stream : stdout;
}

void wire_close(void) {
    close(wire.terminal);
    if (wire.capture >= 0)
        close(wire.capture);
    if (wire.stream)
        fclose(wire.stream);
    text_free(&wire.backlog);
}

bool wire_flush(void) {
    while (wire.sent < wire.backlog.length) {
        ssize_t size =
            write(wire.terminal, wire.backlog.bytes + wire.sent, wire.backlog.length - wire.sent);
        if (size > 0)
            wire.sent += (size_t)size;
        else if (errno == EAGAIN)
            return false;
        else if (errno != EINTR)
            break; /* hung up, which the loop is about to notice */
    }
    text_clear(&wire.backlog);
    wire.sent = 0;
    return true;
}

void wire_drain(void) {
    while (!wire_flush())
        events_wait_for_room();
}

void wire_send(const char *bytes) {
    text_add(&wire.backlog, bytes);
    wire_flush();
}

bool wire_catches_frames(void) {
    return wire.capture >= 0;
}

void wire_send_frame(int (*draw)(void), bool filtered) {
    if (wire.capture < 0) {
        wire_drain();
        draw();
        return;
    }
    lseek(wire.capture, 0, SEEK_SET);
    dup2(wire.capture, fileno(wire.stream));
    draw();
    fflush(wire.stream);
    dup2(STDOUT_FILENO, fileno(wire.stream));

    size_t size = (size_t)lseek(wire.capture, 0, SEEK_CUR);
    char *bytes = memory_zeroed(size, 1);
    Span frame = {bytes, pread(wire.capture, bytes, size, 0) == (ssize_t)size ? size : 0};
    if (filtered)
        sgr_filter_run(&wire.filter, frame, &wire.backlog);
    else
        text_add_span(&wire.backlog, frame);
    wire.colours_linger = filtered;
    free(bytes);
    wire_flush();
}

void wire_reset(void) {
    if (wire.colours_linger)
        sgr_filter_reset(&wire.filter, &wire.backlog);
    wire.colours_linger = false;
}
