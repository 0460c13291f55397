/* The full-screen game without the terminal: events and the time go in, a canvas comes out. */
#pragma once

#include "app/coach.h"
#include "engine/places.h"
#include "ui/screens/stack.h"
#include "ui/table/animation.h"

/* From this width on, the bars have room for whole words. */
enum { ROOMY_WIDTH = 64 };

/* What only the terminal's owner can do. */
typedef enum { REQUEST_NONE, REQUEST_QUIT, REQUEST_SUSPEND, REQUEST_REPAINT } Request;

/* What a press of the left button will do if it is released where it began. */
typedef enum {
    CLICK_KEEPS,
    CLICK_PUTS_BACK,
    CLICK_DROPS,
    CLICK_SENDS,
    CLICK_PLAYS_HINT,
    CLICK_NEVER /* it has become a drag */
} Click;

/* For the second press of a double-click, what the first one did to the cards beneath. */
typedef enum { ECHO_NONE, ECHO_OF_DROP, ECHO_OF_PLAY } Echo;

typedef struct {
    int x, y;
    int64_t at;
    unsigned revision; /* of the session, before it */
    Pick picked;       /* the cards that it picked up */
    Action button;     /* of the key bar, if it was on one */
    bool in_dialog;
    bool can_double; /* the next press may make a double-click of it */
} Press;

typedef struct {
    bool down;     /* the left button */
    bool gripping; /* it went down on the held cards */
    bool dragging; /* and has moved since */
    int x, y;
    int grip_x, grip_y; /* from the held cards' corner */
    Press press;        /* the latest */
    Click click;
    Echo echo;
    Pick doubled; /* what the press just before it picked up */
} Pointer;

/* The last cards that went to their best place. */
typedef struct {
    Places places;
    int index;         /* of the place that they are in */
    unsigned revision; /* of the session, once they were there */
} Sent;

/* What the config gives the display. It must outlive the Ui. */
typedef struct {
    Keymap keymap;
    ThemeList themes;
    Text complaints; /* about the config and the themes, one a line */
} Preferences;

struct Ui {
    Session *session;
    Coach coach;
    const Preferences *preferences;
    ColourDepth depth;
    Repertoire glyphs; /* which the owner keeps up to date */
    bool quick_link;   /* likewise: whether frames arrive fast enough for a glide */
    int width, height;
    int64_t now; /* may not go backward */
    int today;   /* days since 1970-01-01, which the owner keeps up to date */

    /* The game as the fields below last knew it. */
    unsigned revision;
    int64_t game_id;
    int played;

    Pick cursor, held;
    Pointer pointer;
    Sent sent;

    /* What the latest key or press did at the table, and what the one before it did. */
    Action this_action, last_action;
    int64_t this_action_at, last_action_at;

    bool stuck;
    bool following;  /* the solver's line */
    bool steered;    /* the cursor has moved since the advice came, so Enter no longer accepts it */
    bool going_back; /* once the diagnosis that was asked for comes */

    bool dropped; /* the latest change came from a drag, so its cards are in place already */
    Glide glide;
    Animation animation;

    ScreenStack screens;

    Text message; /* until the next input */
    Text notice;  /* until the player has had time to read it */
    int64_t notice_since;
    bool dropping_input; /* it was meant for a position that another copy has replaced */
    Request request;
};

static inline const Variant *ui_variant(const Ui *ui) {
    return session_variant(ui->session);
}

static inline const Rules *ui_rules(const Ui *ui) {
    return ui_variant(ui)->rules;
}

static inline bool ui_fits(const Ui *ui) {
    return ui->width >= MIN_WIDTH && ui->height >= MIN_HEIGHT;
}

static inline KeyName ui_key(const Ui *ui, Action action) {
    return keymap_key_name(&ui->preferences->keymap, action);
}

/* ACTION_NONE for the mouse, and for a key that is not bound. */
static inline Action ui_action(const Ui *ui, const Event *event) {
    return event->kind == EVENT_KEY ? ui->preferences->keymap.actions[event->key] : ACTION_NONE;
}

/* `wake` is as for coach_open. Set the size, then call ui_begin. */
void ui_open(Ui *ui, Session *session, const Preferences *preferences, ColourDepth depth,
             Repertoire glyphs, void (*wake)(void));
void ui_close(Ui *ui);

void ui_resize(Ui *ui, int width, int height);

/* Does what the flags asked for. */
void ui_begin(Ui *ui, const Opening *opening, int64_t now);

void ui_input(Ui *ui, const Event *event, int64_t now);

/* Takes in what happens without input: time passing and the coach's answers. */
void ui_update(Ui *ui, int64_t now);

/* Call after painting and before waiting: sets the coach looking for a dead end. */
void ui_rest(Ui *ui);

/* Tells the Ui that the session has followed another copy's game. Input is dropped until the next
 * ui_rest, since it was meant for the old position. */
void ui_overtaken(Ui *ui);

/* Milliseconds until the screen changes by itself, or -1. */
int ui_timeout(const Ui *ui);

/* Holds a request back while the mouse button is down, or its release would reach the shell. */
Request ui_take_request(Ui *ui);
