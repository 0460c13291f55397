#include "engine/games/game_file.h"

#include "base/numbers.h"
#include "base/pairs.h"
#include "base/random.h"
#include "base/utf8.h"
#include "engine/deal.h"
#include "engine/games/arrangement.h"
#include "engine/games/builder.h"

#include <stdio.h>
#include <string.h>

/* The keys up to KEY_LIKE take one number. A choice's number is its place in the list. */
typedef enum {
    KEY_DECKS,
    KEY_BUILD,
    KEY_MOVE,
    KEY_GAPS,
    KEY_GOAL,
    KEY_BASE,
    KEY_STOCK,
    KEY_DRAW,
    KEY_PASSES,
    KEY_CELLS,
    KEY_FULL_CELLS,
    KEY_RESERVE,
    KEY_TAKE_BACK,
    KEY_FILL,
    KEY_AUTOPLAY,
    KEY_LIKE,
    KEY_COLUMNS,
    KEY_FACE_DOWN,
    KEY_TITLE,
    KEY_SUMMARY,
    KEY_COUNT
} Key;

enum { NO_STOCK, TO_COLUMNS, TO_WASTE };
enum {
    DECK = SUIT_COUNT * KING,
    MOST_CELLS = 8,
    MOST_PASSES = 9,
    WIDEST_TITLE = 24,
    WIDEST_SUMMARY = 120
};

static const struct {
    const char *name;
    const char *choices[MAX_CHOICES];
    int least, most; /* of a number; the least is the default, unless there are choices */
} KEYS[KEY_COUNT] = {
    [KEY_DECKS] = {"decks", .least = 1, .most = 2},
    [KEY_BUILD] = {"build", .choices = {"alternating", "in-suit", "any-suit"}},
    [KEY_MOVE] = {"move", .choices = {"runs", "suit-runs", "singly", "any"}},
    [KEY_GAPS] = {"gaps", .choices = {"any", "kings"}},
    [KEY_GOAL] = {"goal", .choices = {"foundations", "runs"}},
    [KEY_BASE] = {"base", .choices = {"ace", "aces-dealt", "by-chance"}},
    [KEY_STOCK] = {"stock", .choices = {"none", "columns", "waste"}},
    [KEY_DRAW] = {"draw", .least = 1, .most = 3},
    [KEY_PASSES] = {"passes", {"unlimited"}, 1, MOST_PASSES},
    [KEY_CELLS] = {"cells", .most = MOST_CELLS},
    [KEY_FULL_CELLS] = {"full-cells", .most = MOST_CELLS},
    [KEY_RESERVE] = {"reserve", .most = DECK},
    [KEY_TAKE_BACK] = {"take-back", .choices = {"no", "yes"}},
    [KEY_FILL] = {"fill-before-deal", .choices = {"no", "yes"}},
    [KEY_AUTOPLAY] = {"autoplay", .choices = {"no", "yes"}},
    [KEY_LIKE] = {.name = "like"},
    [KEY_COLUMNS] = {.name = "columns"},
    [KEY_FACE_DOWN] = {.name = "face-down"},
    [KEY_TITLE] = {.name = "title"},
    [KEY_SUMMARY] = {.name = "summary"},
};

/* A key that means something only if another has a certain choice. */
static const struct {
    Key key, other;
    int choice;
} NEEDS[] = {{KEY_DRAW, KEY_STOCK, TO_WASTE},
             {KEY_PASSES, KEY_STOCK, TO_WASTE},
             {KEY_FILL, KEY_STOCK, TO_COLUMNS},
             {KEY_BASE, KEY_GOAL, 0},
             {KEY_TAKE_BACK, KEY_GOAL, 0}};

/* Choices that the builder cannot play together. A choice of -1 stands for any but the default. */
static const struct {
    Key key, other;
    int choice, other_choice;
    const char *why;
} CLASHES[] = {
    {KEY_RESERVE, KEY_CELLS, -1, -1, N_("a game may have a reserve or cells, but not both")},
    {KEY_GAPS, KEY_RESERVE, 1, -1,
     N_("a reserve fills gaps with any card, so they cannot be kept for Kings")},
    {KEY_GAPS, KEY_BASE, 1, BASE_BY_CHANCE,
     N_("with a base by chance, gaps cannot be kept for Kings")},
    {KEY_GOAL, KEY_BUILD, 1, BUILD_ALTERNATING,
     N_("runs of one suit cannot be built in alternating colours")},
};

typedef struct {
    Span given[KEY_COUNT]; /* each key's value, if the file has it */
    int values[KEY_LIKE];
    Building *building;
    int columns;
    GameFinder *find;
    const char *fault_at; /* in the text */
    Error error;
} Reader;

static int default_of(Key key) {
    return KEYS[key].choices[0] ? 0 : KEYS[key].least;
}

/* Of two keys that are at fault together, the later one in the file takes the blame. */
static Error *blame(Reader *reader, Key key, Key other) {
    const char *one = reader->given[key].start, *two = reader->given[other].start;
    reader->fault_at = !two || (one && one > two) ? one : two;
    return &reader->error;
}

static bool note_pair(void *context, Span name, Span value, Error *error) {
    Span *given = context;
    for (Key key = 0; key < KEY_COUNT; key++) {
        if (!span_is(name, KEYS[key].name))
            continue;
        if (given[key].start)
            return error_set(error, _("%s is given twice"), KEYS[key].name);
        given[key] = value;
        return value.length > 0 || error_set(error, _("%s needs a value"), KEYS[key].name);
    }
    return error_set(error, _("unknown key '%s'"), excerpt_of(name).text);
}

static bool start_like(Reader *reader) {
    const Rules *rules = reader->find(reader->given[KEY_LIKE]);
    if (!rules || !rules->building)
        return error_set(blame(reader, KEY_LIKE, KEY_LIKE),
                         _("'%s' is no game that builds in columns"),
                         excerpt_of(reader->given[KEY_LIKE]).text);
    const Building *like = rules->building;
    Variant variant = variant_default(rules);
    int stock = rules_count_piles(rules, PILE_STOCK) + rules_count_piles(rules, PILE_WASTE);
    const int values[KEY_LIKE] = {[KEY_DECKS] = rules->deck_size / DECK,
                                  [KEY_BUILD] = (int)like->build,
                                  [KEY_MOVE] = (int)like->lift,
                                  [KEY_GAPS] = rules->kings_only,
                                  [KEY_GOAL] = rules_count_piles(rules, PILE_RUNS),
                                  [KEY_BASE] = (int)like->base,
                                  [KEY_STOCK] = stock,
                                  [KEY_DRAW] = max_int(variant.draw, 1),
                                  [KEY_PASSES] = stock == TO_WASTE ? variant.passes : 0,
                                  [KEY_CELLS] = variant.cells,
                                  [KEY_FULL_CELLS] = like->full_cells,
                                  [KEY_RESERVE] = like->reserve,
                                  [KEY_TAKE_BACK] = like->take_back,
                                  [KEY_FILL] = like->fill_before_deal,
                                  [KEY_AUTOPLAY] = rules->autoplay};
    memcpy(reader->values, values, sizeof values);
    *reader->building = *like;
    reader->columns = rules_count_piles(rules, PILE_COLUMN);
    return true;
}

static bool read_value(Reader *reader, Key key) {
    Span value = reader->given[key];
    const char *names[MAX_CHOICES + 1];
    int count = 0;
    int64_t number;
    bool on;
    if (key >= KEY_TAKE_BACK && span_to_bool(value, &on))
        value = span_of(KEYS[key].choices[on]);
    if ((reader->values[key] = span_among(value, KEYS[key].choices, MAX_CHOICES)) >= 0)
        return true;
    for (; count < MAX_CHOICES && KEYS[key].choices[count]; count++)
        names[count] = KEYS[key].choices[count];
    if (KEYS[key].most && span_to_number(value, KEYS[key].least, KEYS[key].most, &number)) {
        reader->values[key] = (int)number;
        return true;
    }
    Phrase range = phrase_of(_("a number from %d to %d"), KEYS[key].least, KEYS[key].most);
    names[count] = range.text;
    return error_set(blame(reader, key, key), _("%s must be %s, not '%s'"), KEYS[key].name,
                     phrase_list(names, count + (KEYS[key].most > 0), _("or")).text,
                     excerpt_of(value).text);
}

/* Reads a number for each column, and returns how many, or 0 on failure. */
static int read_list(Reader *reader, Key key, int least, uint8_t numbers[MAX_COLUMNS]) {
    int count = 0;
    int64_t number;
    memset(numbers, 0, MAX_COLUMNS);
    for (Span rest = reader->given[key], word; span_next_word(&rest, &word);
         numbers[count++] = (uint8_t)number) {
        if (count == MAX_COLUMNS)
            return error_set(blame(reader, key, key), _("the table has room for %d columns"),
                             MAX_COLUMNS);
        if (!span_to_number(word, least, MAX_CARDS, &number))
            return error_set(blame(reader, key, key),
                             _("%s takes numbers of cards from %d up, not '%s'"), KEYS[key].name,
                             least, excerpt_of(word).text);
    }
    return count ? count
                 : error_set(blame(reader, key, key), _("%s needs a value"), KEYS[key].name);
}

static bool read_columns(Reader *reader) {
    Building *building = reader->building;
    int hiding =
        memcmp(building->face_down, (uint8_t[MAX_COLUMNS]){0}, MAX_COLUMNS) ? reader->columns : 0;
    if (reader->given[KEY_COLUMNS].start || reader->columns == 0)
        reader->columns = read_list(reader, KEY_COLUMNS, 1, building->lengths);
    if (reader->columns == 0 ||
        (reader->given[KEY_FACE_DOWN].start &&
         !(hiding = read_list(reader, KEY_FACE_DOWN, 0, building->face_down))))
        return false;
    if (hiding && hiding != reader->columns)
        return error_set(blame(reader, KEY_COLUMNS, KEY_FACE_DOWN),
                         _("face-down needs a number for each column, and there are %d"),
                         reader->columns);
    for (int column = 0; column < reader->columns; column++)
        if (building->face_down[column] >= building->lengths[column])
            return error_set(blame(reader, KEY_COLUMNS, KEY_FACE_DOWN),
                             _("column %d has no card face up"), column + 1);
    return true;
}

static bool has_choice(const Reader *reader, Key key, int choice) {
    return choice < 0 ? reader->values[key] != default_of(key) : reader->values[key] == choice;
}

/* What comes from `like` and no longer applies is dropped. */
static bool check_choices(Reader *reader) {
    for (int i = 0; i < COUNT_OF(NEEDS); i++) {
        Key key = NEEDS[i].key, other = NEEDS[i].other;
        if (has_choice(reader, other, NEEDS[i].choice))
            continue;
        if (reader->given[key].start && has_choice(reader, key, -1))
            return error_set(blame(reader, key, key), _("%s is only for a game with %s = %s"),
                             KEYS[key].name, KEYS[other].name,
                             KEYS[other].choices[NEEDS[i].choice]);
        reader->values[key] = default_of(key);
    }
    for (int i = 0; i < COUNT_OF(CLASHES); i++)
        if (has_choice(reader, CLASHES[i].key, CLASHES[i].choice) &&
            has_choice(reader, CLASHES[i].other, CLASHES[i].other_choice))
            return error_set(blame(reader, CLASHES[i].key, CLASHES[i].other), "%s",
                             _(CLASHES[i].why));
    return reader->values[KEY_FULL_CELLS] <= reader->values[KEY_CELLS] ||
           error_set(blame(reader, KEY_CELLS, KEY_FULL_CELLS),
                     _("more cells are full than there are"));
}

/* The piles must take the whole deck, and a stock at least one card of it. */
static bool check_cards(Reader *reader) {
    const int *values = reader->values;
    int deck = values[KEY_DECKS] * DECK, left = builder_stock_size(reader->building, deck);
    Error *error = blame(reader, KEY_COLUMNS,
                         left < 0 && !reader->given[KEY_COLUMNS].start ? KEY_DECKS
                         : left < 0                                    ? KEY_COLUMNS
                                                                       : KEY_STOCK);
    if (left < 0)
        return error_set(error, _("the deal needs %d cards, and there are only %d"), deck - left,
                         deck);
    if (left > 0 && values[KEY_STOCK] == NO_STOCK)
        return error_set(error,
                         _("the deal uses %d of %d cards; give the rest a place with stock = waste "
                           "or stock = columns"),
                         deck - left, deck);
    return left > 0 || values[KEY_STOCK] == NO_STOCK ||
           error_set(error, _("the deal leaves no card for a stock"));
}

static bool read_words(Reader *reader, Key key, int widest, char *words, size_t size) {
    Phrase shown = phrase_printable(reader->given[key]);
    bool fits = strlen(shown.text) < size && utf8_cells(span_of(shown.text)) <= widest;
    if (fits && *shown.text)
        memcpy(words, shown.text, strlen(shown.text) + 1);
    return fits || error_set(blame(reader, key, key), _("%s may have at most %d letters"),
                             KEYS[key].name, widest);
}

static void make_rules(GameFile *game, const int *values) {
    Building *building = &game->building;
    building->full_cells = values[KEY_FULL_CELLS];
    building->reserve = values[KEY_RESERVE];
    building->build = (Build)values[KEY_BUILD];
    building->lift = (Lift)values[KEY_MOVE];
    building->base = (Base)values[KEY_BASE];
    building->take_back = values[KEY_TAKE_BACK];
    building->fill_before_deal = values[KEY_FILL];
    building->score = NULL;
    game->rules =
        (Rules){BUILT_GAME(game->piles, game->building),
                .name = game->name,
                .title = game->title,
                .summary = game->summary,
                .deck_size = values[KEY_DECKS] * DECK,
                .base = {.draw = values[KEY_STOCK] == TO_WASTE ? values[KEY_DRAW] : 0,
                         .passes = values[KEY_STOCK] == TO_COLUMNS ? 1 : values[KEY_PASSES],
                         .suits = SUIT_COUNT,
                         .cells = values[KEY_CELLS]},
                .autoplay = values[KEY_AUTOPLAY],
                .kings_only = values[KEY_GAPS],
                .run_limit = building->lift == LIFT_SINGLY ? builder_run_limit : NULL};
}

static bool read_game(Reader *reader, GameFile *game) {
    const int *values = reader->values;
    for (Key key = 0; key < KEY_LIKE; key++)
        reader->values[key] = default_of(key);
    bool valid = !reader->given[KEY_LIKE].start || start_like(reader);
    for (Key key = 0; key < KEY_LIKE && valid; key++)
        valid = !reader->given[key].start || read_value(reader, key);
    snprintf(game->title, sizeof game->title, "%.*s", WIDEST_TITLE, game->name);
    snprintf(game->summary, sizeof game->summary, "%s", N_("A game of your own."));
    if (!valid || !read_columns(reader) || !check_choices(reader) ||
        !read_words(reader, KEY_TITLE, WIDEST_TITLE, game->title, sizeof game->title) ||
        !read_words(reader, KEY_SUMMARY, WIDEST_SUMMARY, game->summary, sizeof game->summary))
        return false;
    make_rules(game, values);
    Rules *rules = &game->rules;
    rules->pile_count = arrange_piles(rules, reader->columns,
                                      values[KEY_GOAL] ? PILE_RUNS : PILE_FOUNDATION, game->piles);
    if (rules->pile_count == 0)
        return error_set(blame(reader, KEY_CELLS, KEY_DRAW),
                         _("the table has no room for so many cells beside the stock"));
    if (!check_cards(reader))
        return false;
    Variant variant = variant_default(rules);
    rules->group = values[KEY_GOAL]             ? GROUP_SPIDER
                   : deal_hides_cards(&variant) ? GROUP_KLONDIKE
                                                : GROUP_OPEN;
    return true;
}

bool game_file_read(GameFile *game, Span text, const char *origin, GameFinder *find,
                    Text *complaints) {
    Reader reader = {.building = &game->building, .find = find};
    size_t before = complaints->length;
    game->building = (Building){0};
    pairs_read(text, origin, note_pair, reader.given, complaints);
    if (complaints->length > before || read_game(&reader, game))
        return complaints->length == before;
    /* A fault that is in no line of its own is put at the first. */
    LineReader lines = {text, 0};
    Span line;
    while (lines_next(&lines, &line) && reader.fault_at && lines.rest.start <= reader.fault_at)
        continue;
    error_prefix(&reader.error, _("%s line %d: "), origin, max_int(lines.number, 1));
    text_line(complaints, reader.error.message);
    return false;
}

uint32_t game_file_hash(const GameFile *game) {
    const Rules *rules = &game->rules;
    const Building *building = &game->building;
    const int facts[] = {rules->deck_size,
                         (int)building->build,
                         (int)building->lift,
                         rules->kings_only,
                         rules_count_piles(rules, PILE_RUNS),
                         (int)building->base,
                         rules->base.draw,
                         rules->base.passes,
                         rules->base.cells,
                         building->full_cells,
                         building->reserve,
                         building->take_back,
                         building->fill_before_deal};
    uint64_t hash = 0;
    for (int i = 0; i < COUNT_OF(facts); i++)
        hash = mix64(hash + (uint64_t)facts[i]);
    for (int column = 0; column < MAX_COLUMNS; column++)
        hash =
            mix64(hash + (uint64_t)(building->lengths[column] << 8 | building->face_down[column]));
    return (uint32_t)hash;
}
