#include "plain/plain.h"

#include "base/json.h"
#include "base/language.h"
#include "os/clock.h"
#include "os/events.h"
#include "os/warn.h"
#include "plain/commands.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

enum { MAX_LINE_BYTES = 1024, BATCH_BYTES = 4096 };

/* The commands of one read are a batch. It is saved once, and only then answered, so that whoever
 * reads a reply can rely on it. A win ends a batch early, since it is never taken back. */
typedef struct {
    Interpreter interpreter;
    char line[MAX_LINE_BYTES];
    size_t line_length; /* counts on past what `line` can hold */
    Text replies;
    int reply_count;
    bool overtaken; /* by another copy, so that the rest of this read is refused */
    bool ended, unwritable;
} Conversation;

static void add_reply(Conversation *conversation) {
    interpreter_reply(&conversation->interpreter, &conversation->replies);
    conversation->reply_count++;
}

/* Another copy saved first, so nothing in the batch took effect. */
static void refuse_batch(Conversation *conversation) {
    conversation->overtaken = true;
    text_clear(&conversation->replies);
    for (int i = 0; i < conversation->reply_count; i++) {
        interpreter_refuse_overtaken(&conversation->interpreter);
        interpreter_reply(&conversation->interpreter, &conversation->replies);
    }
}

/* Each reply is a line that holds one object, and was written before the save could fail. */
static void mark_unsaved(Text *replies) {
    Text marked = {0};
    for (Span rest = text_span(replies), line; span_split(rest, '\n', &line, &rest);) {
        text_add_span(&marked, (Span){line.start, line.length - 1});
        json_bool(&marked, "saved", false);
        json_close(&marked, '}');
        text_add(&marked, "\n");
    }
    text_free(replies);
    *replies = marked;
}

static void answer_batch(Conversation *conversation) {
    Session *session = conversation->interpreter.session;
    if (conversation->reply_count == 0)
        store_sync(session_files(session), clock_now_ms()); /* tries a failed save again */
    else if (session_is_unsaved(session) && session_save(session))
        refuse_batch(conversation);
    if (conversation->interpreter.json && session_is_unsaved(session))
        mark_unsaved(&conversation->replies);
    warn_and_clear(&session_files(session)->notices);
    conversation->unwritable |= !events_write(text_span(&conversation->replies));
    text_clear(&conversation->replies);
    conversation->reply_count = 0;
}

static void end_line(Conversation *conversation) {
    Interpreter *interpreter = &conversation->interpreter;
    bool too_long = conversation->line_length > MAX_LINE_BYTES;
    LineReader lines = {{conversation->line, too_long ? 0 : conversation->line_length}, 0};
    conversation->line_length = 0;
    Span line;
    if (!too_long && !lines_next(&lines, &line))
        return;
    session_touch(interpreter->session, clock_now_ms());
    bool was_won = session_is_won(interpreter->session);
    if (conversation->overtaken)
        interpreter_refuse_overtaken(interpreter);
    else if (too_long)
        interpreter_refuse(interpreter, _("that line is too long for a command"));
    else
        commands_run(interpreter, line);
    /* The reply to a win waits for the accuracy, and the save must not. */
    bool wins = !was_won && session_is_won(interpreter->session);
    if (wins && session_save(interpreter->session)) {
        refuse_batch(conversation);
        interpreter_refuse_overtaken(interpreter);
    }
    add_reply(conversation);
    if (wins)
        answer_batch(conversation);
}

static void read_batch(Conversation *conversation) {
    char bytes[BATCH_BYTES];
    ssize_t size = read(STDIN_FILENO, bytes, sizeof bytes);
    conversation->overtaken = false;
    conversation->ended = size == 0 || (size < 0 && errno != EINTR && errno != EAGAIN);
    if (conversation->ended)
        end_line(conversation);
    for (ssize_t i = 0; i < size && !conversation->interpreter.quit && !events_peek(SIGNAL_QUIT);
         i++) {
        if (bytes[i] == '\n' || bytes[i] == '\r')
            end_line(conversation);
        else if (conversation->line_length++ < MAX_LINE_BYTES)
            conversation->line[conversation->line_length - 1] = bytes[i];
    }
}

static void announce(const char *sentence) {
    if (events_write(span_of(sentence))) /* if this fails, so will the reply */
        events_write(span_of("\n"));
}

int plain_run(Session *session, const Opening *opening, bool json, Notation notation) {
    events_start();
    Conversation conversation = {.ended = false};
    bool typed = isatty(STDIN_FILENO);
    interpreter_open(&conversation.interpreter, session, opening, json, typed,
                     typed && !json ? announce : NULL);
    conversation.interpreter.notation = notation;
    add_reply(&conversation);
    for (;;) {
        answer_batch(&conversation);
        if (conversation.unwritable || conversation.ended || conversation.interpreter.quit ||
            events_peek(SIGNAL_QUIT))
            break;
        if (events_take(SIGNAL_SUSPEND)) {
            session_leave(session, clock_now_ms());
            session_wait_for_save(session);
            events_suspend(false);
            session_return(session, clock_now_ms());
        } else if (events_wait(session_timeout(session, clock_now_ms()), false)) {
            read_batch(&conversation);
        }
    }
    session_leave(session, clock_now_ms());
    interpreter_close(&conversation.interpreter);
    text_free(&conversation.replies);
    return conversation.unwritable ? EXIT_FAILURE : EXIT_SUCCESS;
}
