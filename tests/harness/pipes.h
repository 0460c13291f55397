/* The program without a terminal. Arguments are written as for process_spawn. */
#pragma once

#include "harness/process.h"

/* The texts are valid until the next run. */
typedef struct {
    int status;
    const char *out, *err;
} Run;

/* Runs solitaire to its end, with `input` as standard input. */
Run pipes_run(const char *input, const char *format, ...) PRINTF_LIKE(2, 3);

/* The same for a run that must succeed in silence. Gives its output. */
const char *pipes_output(const char *input, const char *format, ...) PRINTF_LIKE(2, 3);

Run pipes_run_program(const char *program, const char *input, const char *words);

/* A running `solitaire --plain --json`. */
typedef struct {
    pid_t pid;
    int socket;
    Text reply;
} Conversation;

/* Returns once the first reply is in. */
Conversation conversation_open(const char *arguments);

/* Sends one command, without waiting. */
void conversation_say(Conversation *conversation, const char *command);

/* Waits for the next reply. */
const char *conversation_hear(Conversation *conversation);

const char *conversation_ask(Conversation *conversation, const char *command);

/* Ends the input and gives the exit status. */
int conversation_close(Conversation *conversation);

/* The first number with that name in a JSON text, which must have one. */
int number_in(const char *json, const char *name);
