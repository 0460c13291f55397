#include "term/term.h"

#include "os/clock.h"
#include "os/events.h"
#include "os/locale.h"
#include "term/rescue.h"
#include "term/tty.h"
#include "ui/input/decoder.h"
#include "ui/input/pacer.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

/* Even a flood of input gets a frame now and then. */
enum { MAX_READS_PER_FRAME = 16 };

typedef struct {
    Ui ui;
    Decoder decoder;
    Canvas canvas;
    Pacer pacer;
    bool fresh_input;     /* since the last frame */
    uint32_t last_letter; /* the highest that the language may use */
    bool quit;
} Terminal;

static void measure(Terminal *terminal) {
    WindowSize size = tty_measure();
    ui_resize(&terminal->ui, size.width, size.height);
}

static void enter(Terminal *terminal) {
    tty_enter(session_is_on(terminal->ui.context.session, SWITCH_MOUSE));
    measure(terminal);
}

static void hear(Terminal *terminal, const Event *answer) {
    pacer_answered(&terminal->pacer, !tty_judge_glyphs(answer), clock_now_ms());
    terminal->ui.context.window.glyphs = tty_glyphs();
    terminal->ui.context.window.quick_link = pacer_is_quick(&terminal->pacer);
}

static void leave(Terminal *terminal) {
    char byte;
    Event event;
    for (int grace; (grace = pacer_grace_ms(&terminal->pacer, clock_now_ms())) > 0;) {
        if (!events_wait(grace, false))
            continue;
        if (read(STDIN_FILENO, &byte, 1) != 1)
            break;
        for (Span input = {&byte, 1};
             decoder_next(&terminal->decoder, &input, clock_now_ms(), &event);)
            if (event.kind == EVENT_STATUS)
                hear(terminal, &event);
    }
    tty_leave();
}

static void suspend(Terminal *terminal, bool whole_job) {
    Session *session = terminal->ui.context.session;
    session_leave(session, clock_now_ms());
    leave(terminal);
    session_wait_for_save(session);
    events_suspend(whole_job);
    session_return(session, clock_now_ms());
    if (!events_peek(SIGNAL_QUIT))
        enter(terminal);
}

static void dispatch(Terminal *terminal, const Event *event) {
    if (event->kind == EVENT_STATUS)
        hear(terminal, event);
    else
        terminal->fresh_input = true;
    terminal->ui.context.today = clock_today();
    ui_input(&terminal->ui, event, clock_now_ms());
    Action request = ui_take_request(&terminal->ui);
    if (request == ACTION_QUIT)
        terminal->quit = true;
    else if (request == ACTION_SUSPEND)
        suspend(terminal, true);
    else if (request == ACTION_REPAINT)
        measure(terminal);
    else if (request == ACTION_SHARE)
        tty_copy(text_string(&terminal->ui.shared));
}

static void read_input(Terminal *terminal) {
    char bytes[4096];
    ssize_t size = read(STDIN_FILENO, bytes, sizeof bytes);
    if (size == 0 || (size < 0 && errno != EINTR && errno != EAGAIN))
        terminal->quit = true;
    int64_t now = clock_now_ms();
    Span input = {bytes, size > 0 ? (size_t)size : 0};
    for (Event event; decoder_next(&terminal->decoder, &input, now, &event);)
        if (!terminal->quit || event.kind == EVENT_STATUS)
            dispatch(terminal, &event);
}

static void take_signals(Terminal *terminal) {
    if (events_take(SIGNAL_SUSPEND))
        suspend(terminal, false);
    if (events_take(SIGNAL_CONTINUE)) /* after a SIGSTOP, the shell may have changed anything */
        enter(terminal);
    if (events_take(SIGNAL_RESIZE))
        measure(terminal);
    terminal->quit |= events_peek(SIGNAL_QUIT);
}

/* The probe of the suits' width, or the option for ASCII, may change the glyphs during play. */
static void choose_language(Terminal *terminal) {
    Repertoire glyphs = window_look(&terminal->ui.context.window).glyphs;
    uint32_t last = glyphs == GLYPHS_FULL      ? LAST_UNICODE
                    : glyphs == GLYPHS_CONSOLE ? LAST_LATIN_1
                                               : LAST_ASCII;
    if (last != terminal->last_letter)
        locale_limit_letters(terminal->last_letter = last);
}

/* False if there is more to send once the link has room. */
static bool paint(Terminal *terminal) {
    Ui *ui = &terminal->ui;
    int frame_ms = ui_frame_ms(ui);
    bool moving = frame_ms >= 0;
    if (!tty_is_ready())
        return false;
    Pacer *pacer = &terminal->pacer;
    if (moving && !terminal->fresh_input && !pacer_is_clear(pacer, frame_ms, ui->context.now))
        return true;
    choose_language(terminal);
    tty_hold_mouse(ui_wants_mouse(ui));
    Look look = ui_paint(ui, &terminal->canvas);
    if (pacer_may_ask(pacer, ui->context.now) && tty_try_glyphs(&look))
        pacer_asked(pacer, ui->context.now);
    tty_show(&terminal->canvas, &look);
    if (moving)
        pacer_sent_frame(pacer, ui->context.now);
    bool asks = moving || (terminal->fresh_input && window_allows_motion(&ui->context.window) &&
                           pacer_wants_to_ask(pacer, ui->context.now));
    if (asks && pacer_may_ask(pacer, ui->context.now) && tty_ask_status())
        pacer_asked(pacer, ui->context.now);
    terminal->fresh_input = false;
    return tty_is_ready();
}

static void turn(Terminal *terminal) {
    Ui *ui = &terminal->ui;
    int64_t now = clock_now_ms();
    ui->context.today = clock_today();
    ui_update(ui, now);
    /* Before the paint, so that a move that has been shown is on its way to the disk. */
    if (session_sync(ui->context.session, now))
        ui_overtaken(ui);
    if (session_has_notices(ui->context.session))
        ui_update(ui, now);
    bool painted = paint(terminal);
    ui_rest(ui);
    now = clock_now_ms();
    int timeout = earlier_timeout(ui_timeout(ui), decoder_timeout(&terminal->decoder, now));
    timeout = earlier_timeout(timeout, session_timeout(ui->context.session, now));

    events_wait(earlier_timeout(timeout, clock_ms_to_next_hour()), !painted);
    take_signals(terminal);
    Event event;
    bool readable = false;
    for (int reads = 0;
         reads < MAX_READS_PER_FRAME && !terminal->quit && (readable = events_wait(0, false));
         reads++)
        read_input(terminal);
    if (!readable && decoder_expire(&terminal->decoder, clock_now_ms(), &event))
        dispatch(terminal, &event);
    take_signals(terminal);
}

void term_run(Session *session, const Preferences *preferences, const Opening *opening) {
    Terminal terminal = {.quit = false};
    ui_open(&terminal.ui, session, preferences, tty_depth(), tty_glyphs(), events_wake);
    enter(&terminal);
    terminal.ui.context.today = clock_today();
    terminal.ui.context.first_weekday = locale_first_weekday();
    choose_language(&terminal);
    ui_begin(&terminal.ui, opening, clock_now_ms());
    while (!terminal.quit)
        turn(&terminal);

    session_leave(session, clock_now_ms());
    /* Leaving a stalled screen may never end, so then the last save has to come first. */
    bool over =
        session_finish_saving(session, tty_is_ready() ? STORE_MOMENT_MS : STORE_PATIENCE_MS);
    rescue_set_deadline(over ? 0 : STORE_PATIENCE_MS + STORE_MOMENT_MS,
                        session_has_unsaved_moves(session) ? EXIT_FAILURE : EXIT_SUCCESS);
    leave(&terminal);
    if (terminal.ui.shared.length > 0) {
        text_add(&terminal.ui.shared, "\n");
        tty_print(text_string(&terminal.ui.shared));
    }
    ui_close(&terminal.ui);
    canvas_free(&terminal.canvas);
}
