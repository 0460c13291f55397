#include "term/wire.h"

#include "base/memory.h"
#include "ui/draw/squeeze.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

static struct {
    FILE *stream;
    int capture; /* a file in memory, or -1 */
    bool used;
    Squeezer squeezer;
} wire;

FILE *wire_open(void) {
    wire.capture = -1;
    wire.stream = fdopen(dup(STDOUT_FILENO), "w");
#ifdef SYS_memfd_create
    if (wire.stream)
        wire.capture = (int)syscall(SYS_memfd_create, "frame", 0);
#endif
    /* A limit on the size of files applies to this one too, and would cut frames short. */
    struct rlimit limit;
    if (wire.capture >= 0 && getrlimit(RLIMIT_FSIZE, &limit) == 0 &&
        limit.rlim_cur != RLIM_INFINITY) {
        close(wire.capture);
        wire.capture = -1;
    }
    return wire.stream ? wire.stream : stdout;
}

void wire_close(void) {
    if (wire.capture >= 0)
        close(wire.capture);
    if (wire.stream)
        fclose(wire.stream);
}

static void send_span(Span bytes) {
    while (bytes.length > 0) {
        ssize_t sent = write(STDOUT_FILENO, bytes.start, bytes.length);
        if (sent > 0)
            bytes = span_skip(bytes, (size_t)sent);
        else if (errno == EAGAIN)
            poll(&(struct pollfd){STDOUT_FILENO, POLLOUT, 0}, 1, -1);
        else if (errno != EINTR)
            return; /* hung up, which the loop is about to notice */
    }
}

void wire_send(const char *bytes) {
    send_span(span_of(bytes));
}

void wire_send_frame(int (*draw)(void)) {
    if (wire.capture < 0) {
        draw();
        return;
    }
    lseek(wire.capture, 0, SEEK_SET);
    dup2(wire.capture, fileno(wire.stream));
    draw();
    fflush(wire.stream);
    dup2(STDOUT_FILENO, fileno(wire.stream));

    size_t size = (size_t)lseek(wire.capture, 0, SEEK_CUR);
    char *frame = memory_zeroed(size, 1);
    Text squeezed = {0};
    if (pread(wire.capture, frame, size, 0) == (ssize_t)size)
        squeeze(&wire.squeezer, (Span){frame, size}, &squeezed);
    send_span(text_span(&squeezed));
    wire.used = true;
    text_free(&squeezed);
    free(frame);
}

void wire_reset(void) {
    Text reset = {0};
    if (wire.used)
        squeeze_reset(&wire.squeezer, &reset);
    send_span(text_span(&reset));
    wire.used = false;
    text_free(&reset);
}
