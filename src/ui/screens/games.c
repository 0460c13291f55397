#include "ui/screens/games.h"

#include "app/daily.h"
#include "base/language.h"
#include "base/memory.h"
#include "base/tone.h"
#include "base/utf8.h"
#include "play/player.h"
#include "ui/screens/dealing.h"
#include "ui/screens/dialog.h"
#include "ui/screens/today.h"
#include "ui/table/miniature.h"

#include <wctype.h>

enum {
    MOST_RECENT = 4,
    MAX_LINES = MAX_GAMES + GROUP_COUNT + 1,
    LIST_WIDTH = 28,
    WIDEST_PAGE = 72,
    TWO_SIDED_WIDTH = 72,
    LEAST_PICTURE_ROWS = 6,
    MOST_PICTURE_ROWS = 16,
    TYPING_MS = 1000, /* a letter that comes sooner continues the name */
    ROW_DEALS = MAX_OPTIONS,
};

/* The kinds of deal are one setting here, and a switch and a level in the store. */
static const struct {
    const char *name;
    bool winnable;
    Level level;
} DEALS[] = {{NC_("deals", "any"), false, LEVEL_ANY},
             {NC_("deals", "winnable"), true, LEVEL_ANY},
             {NC_("deals", "easy"), false, LEVEL_EASY},
             {NC_("deals", "medium"), false, LEVEL_MEDIUM},
             {NC_("deals", "hard"), false, LEVEL_HARD}};

typedef struct {
    const char *heading; /* or else it is a game */
    Variant variant;
} ListLine;

typedef struct {
    ListLine lines[MAX_LINES];
    int count, chosen, scroll;
    bool on_page; /* the keys work on the page, and not on the list */
    uint32_t typed[32];
    int typed_count;
    int64_t typed_at;
} Games;

/* The list */

static bool is_listed(const Games *games, const Rules *rules) {
    for (int i = 0; i < games->count; i++)
        if (games->lines[i].variant.rules == rules)
            return true;
    return false;
}

static void list_game(Games *games, const char **heading, Variant variant) {
    if (is_listed(games, variant.rules))
        return;
    if (*heading)
        games->lines[games->count++].heading = *heading;
    *heading = NULL;
    games->lines[games->count++].variant = variant;
}

/* Each game comes once, with the options that it was last played with. */
static void list_games(Games *games, const Session *session) {
    const Store *store = session_store(session);
    const char *heading = _("Recent");
    list_game(games, &heading, *session_variant(session));
    for (int i = 0; store_recent_game(store, i) && games->count <= MOST_RECENT; i++)
        list_game(games, &heading, *store_recent_game(store, i));
    for (GameGroup group = 0; group < GROUP_COUNT; group++) {
        heading = game_group_title(group);
        for (int game = 0; game < GAME_COUNT; game++) {
            Variant last = store_last_variant(store, GAMES[game]);
            if (GAMES[game]->group == group)
                list_game(games, &heading, last.rules ? last : variant_default(GAMES[game]));
        }
    }
    games->chosen = 1;
}

static bool is_two_sided(const Window *window) {
    return window->width >= TWO_SIDED_WIDTH;
}

/* Under the list in a narrow window. Every game has as many, so that the list holds still. */
static int summary_rows(const Window *window) {
    int rows = 0;
    for (int game = 0; game < GAME_COUNT; game++)
        rows = max_int(rows, canvas_rows(span_of(_(GAMES[game]->summary)), window->width - 2));
    return rows;
}

static Rect list_area(const Window *window) {
    if (!is_two_sided(window))
        return (Rect){0, 1, window->width, window->height - 3 - summary_rows(window)};
    return (Rect){max_int(window->width - LIST_WIDTH - WIDEST_PAGE, 0) / 2, 2, LIST_WIDTH,
                  window->height - 4};
}

/* The chosen game is always in sight, with the line on each side of it. */
static int scroll_of(const Games *games, Rect area) {
    int scroll = clamp_int(games->scroll, games->chosen + 2 - area.height, games->chosen - 1);
    return clamp_int(scroll, 0, games->count - area.height);
}

static void choose_line(const Context *context, Games *games, int line, int step) {
    line = clamp_int(line, 1, games->count - 1);
    games->chosen = games->lines[line].heading ? line + step : line;
    games->scroll = scroll_of(games, list_area(&context->window));
}

static bool starts_as_typed(const Games *games, const ListLine *line) {
    Span title = span_of(line->heading ? "" : _(line->variant.rules->title));
    for (int i = 0; i < games->typed_count; i++)
        if (title.length == 0 || (uint32_t)towlower((wint_t)utf8_next(&title)) != games->typed[i])
            return false;
    return true;
}

static bool jump(const Context *context, Games *games, int first) {
    for (int i = 0; i < games->count; i++) {
        int line = (first + i) % games->count;
        if (starts_as_typed(games, &games->lines[line])) {
            choose_line(context, games, line, 1);
            return true;
        }
    }
    return false;
}

static bool is_typing(const Context *context, const Games *games) {
    return games->typed_count > 0 && context->now - games->typed_at <= TYPING_MS;
}

/* In the middle of a name a space is part of it, or the rest would reach the table as commands. */
static bool is_part_of_name(const Context *context, const Games *games, int key, Action action) {
    if (key == ' ' || key == '\'')
        return is_typing(context, games);
    return key < PRESS_UP && iswalpha((wint_t)key) && !action_navigates(action);
}

/* A letter that continues no name starts another, so one letter again and again visits each game
 * that starts with it. */
static void type_letter(const Context *context, Games *games, uint32_t letter) {
    bool continues = is_typing(context, games) && games->typed_count < COUNT_OF(games->typed);
    games->typed_at = context->now;
    if (continues)
        games->typed[games->typed_count++] = letter;
    if (continues && jump(context, games, games->chosen))
        return;
    games->typed[0] = letter;
    games->typed_count = 1;
    jump(context, games, games->chosen + 1);
}

static void paint_list(const Context *context, const Games *games, Canvas *canvas) {
    Rect area = list_area(&context->window);
    int scroll = scroll_of(games, area), end = min_int(scroll + area.height, games->count);
    for (int i = scroll; i < end; i++) {
        const ListLine *line = &games->lines[i];
        Rect row = {area.x + 1, area.y + i - scroll, area.width - 2, 1};
        Pen pen = pen_of(i == games->chosen ? ROLE_STRONG : ROLE_TEXT, ROLE_PANEL);
        if (line->heading) {
            canvas_write_within(canvas, row, line->heading, pen_of(ROLE_KEY, ROLE_PANEL));
            continue;
        }
        if (i == games->chosen && !games->on_page)
            pen = pen_of(ROLE_CHOICE_TEXT, ROLE_CHOICE);
        canvas_fill(canvas, row, ' ', pen);
        canvas_put(canvas, row.x, row.y, i == games->chosen ? '>' : ' ', pen);
        int x = canvas_write(canvas, row.x + 2, row.y, _(line->variant.rules->title), pen);
        if (record_in_progress(session_game_of(context->session, &line->variant)))
            x = canvas_write(canvas, x + 1, row.y, TONE_GOOD "●", pen);
        int share = player_share(&line->variant);
        if (share >= 0 && x <= row.x + row.width - 5)
            canvas_write(canvas, row.x + row.width - 5, row.y,
                         phrase_of("%s%3d%%", i == games->chosen ? "" : TONE_QUIET, share).text,
                         pen);
    }
    Pen signs = pen_of(ROLE_QUIET, ROLE_PANEL);
    if (scroll > 0)
        canvas_put(canvas, area.x + area.width - 1, area.y, U'↑', signs);
    if (end < games->count)
        canvas_put(canvas, area.x + area.width - 1, area.y + area.height - 1, U'↓', signs);
}

/* The page */

static void add_standing(const Session *session, const Variant *variant, Text *out) {
    Stats stats = store_stats(session_store(session), variant);
    const Record *game = session_game_of(session, variant);
    phrase_share(variant, out);
    if (stats.played > 0)
        text_add_sentence(out, _("Won %lld of %lld."), (long long)stats_own_wins(&stats),
                          (long long)stats.played);
    if (record_in_progress(game))
        text_add_sentence(
            out,
            P_("Your game waits, after %d move.", "Your game waits, after %d moves.", game->played),
            game->played);
}

static void add_settings(const Session *session, const Variant *variant, Panel *panel) {
    for (int option = 0; option < MAX_OPTIONS; option++) {
        const Option *about = &variant->rules->options[option];
        if (!variant_offers(variant, option))
            continue;
        Item *row = panel_add_row(panel, (Command){.value = option}, _(about->title), "");
        for (int choice = 0; choice < option_choice_count(about); choice++)
            choices_add(&row->choices, option_choice_title(about, choice),
                        choice == variant->choices[option]);
    }
    Level level = session_settings(session)->level;
    Item *row = panel_add_row(panel, (Command){.value = ROW_DEALS}, _("New deals"), "");
    for (int i = 0; i < COUNT_OF(DEALS); i++)
        choices_add(&row->choices, language_in_context(DEALS[i].name),
                    level > LEVEL_ANY ? level == DEALS[i].level
                                      : i == session_is_on(session, SWITCH_WINNABLE));
    panel->items[0].starts_set = true;
}

static void build(const Context *context, const Screen *screen, Panel *panel) {
    const Games *games = screen->data;
    const Variant *variant = &games->lines[games->chosen].variant;
    const Window *window = &context->window;
    Rect list = list_area(window);
    int x = list.x + list.width + 1;
    panel->style = PANEL_PAGE;
    panel->insistent = true;
    panel->area = is_two_sided(window)
                      ? (Rect){x, list.y, min_int(window->width - x - 1, WIDEST_PAGE), list.height}
                      : (Rect){0, 1, window->width, window->height - 2};
    /* The picture has the same rows for every game, so that the page holds still. */
    int rows = min_int(panel->area.height * 2 / 5, MOST_PICTURE_ROWS);
    panel->picture_rows = rows >= LEAST_PICTURE_ROWS ? rows + 1 : 0;
    text_linef(&panel->body, TONE_STRONG "%s", variant_title(variant).text);
    text_line(&panel->body, _(variant->rules->summary));
    add_standing(context->session, variant, &panel->body);
    add_settings(context->session, variant, panel);
    panel_add_button(panel, (Command){0}, _("Play"));
    if (!daily_refusal(variant))
        panel_add_button(panel, (Command){.action = ACTION_CALENDAR}, _("Daily deals"));
}

static void change(Context *context, Screen *screen, int row, int choice) {
    Games *games = screen->data;
    Variant *variant = &games->lines[games->chosen].variant;
    if (row == ROW_DEALS) {
        session_set_switch(context->session, SWITCH_WINNABLE, DEALS[choice].winnable);
        session_choose(context->session, &(Settings){.level = DEALS[choice].level});
    } else {
        *variant = variant_with(variant, row, choice);
    }
}

static Action choose(Context *context, Screen *screen, Command command) {
    const Games *games = screen->data;
    if (command.action == ACTION_CALENDAR)
        today_open_variant(context, games->lines[games->chosen].variant);
    else
        dealing_switch(context, games->lines[games->chosen].variant);
    return ACTION_NONE;
}

/* Both together */

static void paint(const Context *context, const Screen *screen, Canvas *canvas) {
    const Games *games = screen->data;
    const Variant *variant = &games->lines[games->chosen].variant;
    const Window *window = &context->window;
    Pen quiet = pen_of(ROLE_QUIET, ROLE_PANEL);
    canvas_fill(canvas, (Rect){0, 1, window->width, window->height - 2}, ' ', quiet);
    heading_paint(_("Games"), games->on_page ? "" : _("type a name to jump to it"), "", canvas);
    if (is_two_sided(window) || !games->on_page)
        paint_list(context, games, canvas);
    if (!is_two_sided(window) && !games->on_page) {
        int rows = summary_rows(window);
        Rect below = {1, window->height - 1 - rows, window->width - 2, rows};
        canvas_fill(canvas, (Rect){0, below.y - 1, window->width, 1}, U'─', quiet);
        canvas_write_wrapped(canvas, below, span_of(_(variant->rules->summary)),
                             pen_of(ROLE_TEXT, ROLE_PANEL));
        return;
    }
    Look look = window_look(window);
    Panel panel = dialog_build(context, screen);
    if (!games->on_page)
        panel.state = (PanelState){.selected = -1};
    panel_paint(&panel, canvas);
    if (panel.picture.height-- > 0) /* its last row stays blank */
        miniature_paint(canvas, &look, panel.picture, variant);
    panel_free(&panel);
}

static Buttons buttons(const Context *context, const Screen *screen) {
    const Games *games = screen->data;
    (void)context;
    return (Buttons){{{ACTION_SELECT, N_("Play"), 1},
                      {ACTION_NEXT, games->on_page ? N_("Games") : N_("Options"), 2},
                      {ACTION_CANCEL, games->on_page ? N_("Back") : N_("Close"), 0}}};
}

/* A first click chooses a game, and a second plays it. */
static Action click_list(const Context *context, Games *games, int y) {
    Rect area = list_area(&context->window);
    int line = scroll_of(games, area) + y - area.y;
    if (line >= games->count || games->lines[line].heading)
        return ACTION_NONE;
    if (line == games->chosen && !games->on_page)
        return ACTION_SELECT;
    games->chosen = line;
    games->on_page = false;
    return ACTION_NONE;
}

static void steer_list(Context *context, Screen *screen, Action action) {
    Games *games = screen->data;
    int step = action_step(action);
    if (action == ACTION_SELECT)
        choose(context, screen, (Command){0});
    else if (action == ACTION_CANCEL)
        stack_pop(context);
    else if (action == ACTION_RIGHT)
        games->on_page = true;
    else if (action == ACTION_PAGE_UP || action == ACTION_PAGE_DOWN)
        choose_line(context, games, games->chosen + step * list_area(&context->window).height,
                    step);
    else if (action == ACTION_UP || action == ACTION_DOWN)
        choose_line(context, games, wrap_int(games->chosen + step - 1, games->count - 1) + 1, step);
}

/* Enter plays from a row of choices too, since the arrows have set those. */
static bool is_on_choices(const Context *context, const Screen *screen) {
    Panel panel = dialog_build(context, screen);
    bool on_choices = !panel.items[panel.state.selected].is_button;
    panel_free(&panel);
    return on_choices;
}

static Action input(Context *context, Screen *screen, const Event *event, Action action) {
    Games *games = screen->data;
    bool two_sided = is_two_sided(&context->window), is_key = event->kind == EVENT_KEY;
    bool on_list = !is_key && (two_sided || !games->on_page) &&
                   rect_contains(list_area(&context->window), event->x, event->y);
    if (action == ACTION_NEXT || action == ACTION_PREVIOUS ||
        (action == ACTION_CANCEL && games->on_page)) {
        games->on_page = !games->on_page;
        screen->panel = (PanelState){0};
    } else if (on_list && event->kind == EVENT_PRESS) {
        steer_list(context, screen, click_list(context, games, event->y));
    } else if (on_list && event_wheel_step(event)) {
        int step = event_wheel_step(event);
        choose_line(context, games, games->chosen + step, step);
    } else if (games->on_page || (two_sided && event->kind == EVENT_PRESS)) {
        games->on_page = true;
        if (action == ACTION_SELECT && is_on_choices(context, screen))
            return choose(context, screen, (Command){0});
        return dialog_input(context, screen, event, action);
    } else if (is_key && is_part_of_name(context, games, event->key, action)) {
        type_letter(context, games, (uint32_t)event->key);
    } else {
        steer_list(context, screen, action);
    }
    return ACTION_NONE;
}

static Games *open_list(Context *context) {
    static const ScreenType GAMES_SCREEN = {.input = input,
                                            .paint = paint,
                                            .buttons = buttons,
                                            .build = build,
                                            .choose = choose,
                                            .change = change,
                                            .hides_cards = true};
    Games *games = memory_zeroed(1, sizeof *games);
    list_games(games, context->session);
    stack_push(context, &GAMES_SCREEN, games);
    return games;
}

void games_open(Context *context) {
    open_list(context);
}

void games_open_options(Context *context) {
    open_list(context)->on_page = true;
}
