#include "term/clipboard.h"

#include "base/text.h"
#include "term/wire.h"

#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SCREEN_PIECE = 76 };

static void add_base64(Text *out, Span bytes) {
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t at = 0; at < bytes.length; at += 3) {
        uint32_t group = 0;
        for (size_t i = at; i < at + 3; i++)
            group = group << 8 | (i < bytes.length ? (unsigned char)bytes.start[i] : 0);
        for (size_t i = 0; i < 4; i++)
            text_addf(out, "%c", at + i <= bytes.length ? DIGITS[group >> (18 - 6 * i) & 63] : '=');
    }
}

/* By default tmux drops a program's request for the clipboard, but makes its own when told to. */
static void tell_tmux(const char *text) {
    int ends[2];
    if (pipe(ends) != 0)
        return;
    /* Filled first, since a write after tmux had failed would end the game with SIGPIPE. */
    pid_t child = write(ends[1], text, strlen(text)) > 0 ? fork() : -1;
    close(ends[1]);
    if (child == 0) {
        dup2(ends[0], STDIN_FILENO);
        dup2(ends[0], STDERR_FILENO); /* which cannot be written, so no complaint marks the table */
        execlp("tmux", "tmux", "load-buffer", "-w", "-", (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    close(ends[0]);
    if (child > 0)
        waitpid(child, NULL, 0);
}

void clipboard_offer(const char *text) {
    if (getenv("TMUX"))
        tell_tmux(text);
    Text request = {0}, wrapped = {0};
    text_add(&request, "\033]52;c;");
    add_base64(&request, span_of(text));
    text_add(&request, "\a");
    /* GNU screen passes on what a device control string holds, if that is short. */
    for (size_t at = 0; at < request.length; at += SCREEN_PIECE)
        text_addf(&wrapped, "\033P%.*s\033\\", SCREEN_PIECE, request.bytes + at);
    wire_send(text_string(getenv("STY") ? &wrapped : &request));
    text_free(&request);
    text_free(&wrapped);
}
