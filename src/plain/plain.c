#include "plain/plain.h"

#include "os/clock.h"
#include "os/events.h"
#include "os/warn.h"
#include "plain/interpreter.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { MAX_LINE_BYTES = 1024 };

typedef struct {
    char bytes[4096];
    size_t next, end;
    bool ended;
    char line[MAX_LINE_BYTES];
    size_t line_length; /* counts on past what `line` can hold */
} Input;

/* Moves buffered bytes into the line. True once that is complete. */
static bool take_line(Input *input) {
    while (input->next < input->end) {
        char byte = input->bytes[input->next++];
        if (byte == '\n' || byte == '\r')
            return true;
        if (input->line_length < MAX_LINE_BYTES)
            input->line[input->line_length] = byte;
        input->line_length++;
    }
    return input->ended && input->line_length > 0;
}

static void fill(Input *input) {
    ssize_t size = read(STDIN_FILENO, input->bytes, sizeof input->bytes);
    input->next = 0;
    input->end = size > 0 ? (size_t)size : 0;
    input->ended = size == 0 || (size < 0 && errno != EINTR && errno != EAGAIN);
}

/* Saves first, so that whoever reads the reply can rely on it. While more commands are queued, only
 * a win is worth the time. */
static bool reply(Interpreter *interpreter, bool more_queued) {
    Session *session = interpreter->session;
    if (session->unsaved && (!more_queued || game_is_won(&session->game)) && session_save(session))
        interpreter_refuse(interpreter, SESSION_OVERTAKEN);
    warn_and_clear(&session->store.notices);
    Text out = {0};
    interpreter_reply(interpreter, &out);
    bool written = fputs(text_string(&out), stdout) != EOF && fflush(stdout) == 0;
    text_free(&out);
    return written;
}

static bool run_line(Interpreter *interpreter, Input *input) {
    bool too_long = input->line_length > MAX_LINE_BYTES;
    LineReader lines = {{input->line, too_long ? 0 : input->line_length}, 0};
    input->line_length = 0;
    Span line;
    if (!too_long && !lines_next(&lines, &line))
        return true;
    session_touch(interpreter->session, clock_now_ms());
    if (too_long)
        interpreter_refuse(interpreter, "that line is too long for a command");
    else
        interpreter_run(interpreter, line);
    bool more_queued = input->end - input->next > 1; /* one byte may be the LF of a CRLF */
    return reply(interpreter, more_queued);
}

static void suspend(Session *session) {
    session_tick(session, clock_now_ms());
    session_set_away(session, true);
    events_suspend(false);
    session_touch(session, clock_now_ms());
    session_set_away(session, false);
}

int plain_run(Session *session, const Opening *opening, bool json) {
    events_start();
    Interpreter interpreter;
    interpreter_open(&interpreter, session, opening, json, isatty(STDIN_FILENO));
    Input input = {0};
    bool writable = reply(&interpreter, false);
    while (writable && !interpreter.quit && !events_peek(SIGNAL_QUIT)) {
        if (events_take(SIGNAL_SUSPEND))
            suspend(session);
        if (take_line(&input))
            writable = run_line(&interpreter, &input);
        else if (input.ended)
            break;
        else if (session->unsaved)
            session_save(session);
        else if (events_wait(-1, false))
            fill(&input);
    }
    session_tick(session, clock_now_ms());
    session_save(session);
    warn_and_clear(&session->store.notices);
    interpreter_close(&interpreter);
    return writable ? EXIT_SUCCESS : EXIT_FAILURE;
}
