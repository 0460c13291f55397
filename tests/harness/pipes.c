#include "harness/pipes.h"

#include "harness/harness.h"
#include "harness/home.h"

#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

static int open_scratch(const char *name) {
    return harness_must(open(home_scratch(name).text, O_RDWR | O_CREAT | O_TRUNC | O_CLOEXEC, 0600),
                        name);
}

static const char *read_and_close(int file, Text *text) {
    char bytes[4096];
    text_clear(text);
    for (ssize_t size; (size = pread(file, bytes, sizeof bytes, (off_t)text->length)) > 0;)
        text_add_span(text, (Span){bytes, (size_t)size});
    close(file);
    return text_string(text);
}

Run pipes_run_program(const char *program, const char *input, const char *words) {
    static Text out, err;
    int streams[] = {open_scratch("in"), open_scratch("out"), open_scratch("err")};
    harness_must((int)pwrite(streams[0], input, strlen(input), 0), "write");
    int status = process_wait(process_spawn(program, words, streams));
    close(streams[0]);
    return (Run){status, read_and_close(streams[1], &out), read_and_close(streams[2], &err)};
}

PRINTF_LIKE(2, 0)
static Run run_solitaire(const char *input, const char *format, va_list arguments) {
    Text words = {0};
    text_addv(&words, format, arguments);
    Run run = pipes_run_program(process_solitaire(), input, text_string(&words));
    text_free(&words);
    return run;
}

Run pipes_run(const char *input, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    Run run = run_solitaire(input, format, arguments);
    va_end(arguments);
    return run;
}

const char *pipes_output(const char *input, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    Run run = run_solitaire(input, format, arguments);
    va_end(arguments);
    if (run.status != 0 || *run.err)
        harness_fail("solitaire %s: status %d: %s", format, run.status, run.err);
    return run.out;
}

Conversation conversation_open(const char *arguments) {
    int ends[2];
    Text words = {0};
    text_addf(&words, "%s --plain --json", arguments);
    harness_must(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends), "socketpair");
    int streams[] = {ends[1], ends[1], STDERR_FILENO};
    Conversation conversation = {.pid = process_spawn(process_solitaire(), words.bytes, streams),
                                 .socket = ends[0]};
    close(ends[1]);
    text_free(&words);
    conversation_hear(&conversation);
    return conversation;
}

void conversation_say(Conversation *conversation, const char *command) {
    Text line = {0};
    text_addf(&line, "%s\n", command);
    harness_must((int)send(conversation->socket, line.bytes, line.length, MSG_NOSIGNAL), command);
    text_free(&line);
}

const char *conversation_hear(Conversation *conversation) {
    text_clear(&conversation->reply);
    for (char byte = 0; byte != '\n'; text_add_span(&conversation->reply, (Span){&byte, 1}))
        if (poll(&(struct pollfd){conversation->socket, POLLIN, 0}, 1, PATIENCE_SECONDS * 1000) <
                1 ||
            read(conversation->socket, &byte, 1) < 1)
            harness_fail("no whole reply: \"%s\"", text_string(&conversation->reply));
    return text_string(&conversation->reply);
}

const char *conversation_ask(Conversation *conversation, const char *command) {
    conversation_say(conversation, command);
    return conversation_hear(conversation);
}

int conversation_close(Conversation *conversation) {
    shutdown(conversation->socket, SHUT_WR);
    int status = process_wait(conversation->pid);
    close(conversation->socket);
    text_free(&conversation->reply);
    return status;
}

int number_in(const char *json, const char *name) {
    char key[64];
    int length = snprintf(key, sizeof key, "\"%s\":", name);
    const char *member = strstr(json, key);
    char *end = NULL;
    long number = member ? strtol(member + length, &end, 10) : 0;
    if (!member || end == member + length)
        harness_fail("no number \"%s\" in %s", name, json);
    return (int)number;
}
