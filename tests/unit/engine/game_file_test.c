#include "base/memory.h"
#include "engine/play.h"
#include "prove/solver.h"
#include "review/review.h"
#include "support/players.h"
#include "support/rig.h"
#include "support/test.h"

#include <string.h>

#define KLONDIKE "columns = 1 2 3 4 5 6 7\nstock = waste\n"

static const struct {
    const char *text, *complaint;
} REFUSED[] = {
    {"", "x.game line 1: columns needs a value"},
    {KLONDIKE "\n# a note\ncolums = 1", "line 5: unknown key 'colums'"},
    {KLONDIKE "stock = none", "line 3: stock is given twice"},
    {KLONDIKE "build = red", "line 3: build must be alternating, in-suit or any-suit, not 'red'"},
    {KLONDIKE "passes = 0", "passes must be unlimited or a number from 1 to 9, not '0'"},
    {"stock = waste\r\rcolumns = 30 30\r",
     "line 3: the deal needs 60 cards, and there are only 52"},
    {"columns = 5 5", "the deal uses 10 of 52 cards"},
    {"columns = 26 26\nstock = waste", "line 2: the deal leaves no card for a stock"},
    {"columns = 1 1 1 1 1 1 1 1 1 1 1", "room for 10 columns"},
    {"columns = 3 x", "not 'x'"},
    {"like = klondike\ncolumns = 4 4", "line 2: face-down needs a number for each column"},
    {"columns = 2 2\nface-down = 1 2", "line 2: column 2 has no card face up"},
    {"like = golf", "'golf' is no game that builds"},
    {"like = yukon\ndraw = 3", "line 2: draw is only for a game with stock = waste"},
    {"like = canfield\ncells = 1", "line 2: a game may have a reserve or cells"},
    {"goal = runs\nlike = klondike", "line 1: runs of one suit cannot"},
    {"like = freecell\nfull-cells = 5", "more cells are full"},
    {KLONDIKE "draw = 3\ncells = 8", "line 4: the table has no room"},
    {KLONDIKE "title = A title that goes on and on and on", "at most 24 letters"},
};

TEST_EACH(a_file_that_is_no_game_is_refused_with_its_line, COUNT_OF(REFUSED)) {
    Text complaints = {0};
    ck_assert_ptr_null(games_add("x.game", span_of(REFUSED[_i].text), &complaints));
    assert_contains(text_string(&complaints), REFUSED[_i].complaint);
    ck_assert_int_eq(GAME_COUNT, BUILT_IN_GAMES);
    text_free(&complaints);
}

static Variant add(const char *file_name, const char *text) {
    Text complaints = {0};
    const Rules *rules = games_add(file_name, span_of(text), &complaints);
    ck_assert_msg(rules != NULL, "%s", complaints.bytes);
    return variant_default(rules);
}

/* If the hash changes, players lose sight of their saved games. */
TEST(an_id_follows_the_rules_and_not_how_they_are_typed) {
    ck_assert_str_eq(add("a.game", KLONDIKE "draw = 3").id, "a-e8ac1f83");
    ck_assert_str_eq(add("B.GAME", "\xEF\xBB\xBF"
                                   "Draw 3 # cards\r\nTITLE = \"Mine\"\r\nStock=Waste\r\n"
                                   "columns = 1, 2, 3, 4, 5, 6, 7\r\nautoplay = on")
                         .id,
                     "b-e8ac1f83");
    ck_assert_str_ne(add("c.game", "like = a\ndraw = 2").id, "c-e8ac1f83");
    ck_assert_str_eq(add("d.game", "draw = 3\nlike = c").id, "d-e8ac1f83");
}

TEST(no_file_replaces_a_game_or_sends_a_control_code) {
    Text complaints = {0};
    static const char *const NAMES[] = {"Yukon.game", "vegas-draw1.game", "a b.game",
                                        "\033[2J.game"};
    for (int i = 0; i < COUNT_OF(NAMES); i++)
        ck_assert_ptr_null(games_add(NAMES[i], span_of(KLONDIKE), &complaints));
    ck_assert_ptr_null(strchr(complaints.bytes, '\033'));
    ck_assert_str_eq(add("a.game", KLONDIKE "title = \033[2J").rules->title, "\\x1B[2J");
    text_free(&complaints);
}

/* Where release 1.0 had the first pile of each kind: x and row. */
TEST(the_games_that_are_files_keep_their_tables) {
    static const char *const TABLES[][2] = {{"canfield", "0,0 2,0 0,1 6,0 6,1 "},
                                            {"eight-off", "0,1 4,0 0,2 "},
                                            {"seahaven", "0,0 12,0 0,1 "},
                                            {"forty-thieves", "0,0 2,0 4,0 0,1 "},
                                            {"scorpion", "0,0 6,0 0,1 "},
                                            {"simple-simon", "12,0 0,1 "},
                                            {"yukon", "6,0 0,1 "},
                                            {"beleaguered-castle", "8,0 0,1 "},
                                            {"easthaven", "0,0 6,0 0,1 "}};
    for (int i = 0; i < COUNT_OF(TABLES); i++) {
        const Rules *rules = variant_named(TABLES[i][0])->rules;
        Text places = {0};
        for (const Pile *pile = rules->piles; pile < rules->piles + rules->pile_count; pile++)
            if (pile->number == 0)
                text_addf(&places, "%d,%d ", pile->x, pile->row);
        ck_assert_str_eq(places.bytes, TABLES[i][1]);
        text_free(&places);
    }
}

static const char *const ODD_GAMES[] = {
    "columns = 1\nstock = waste",
    "like = spider\ncolumns = 30 30\nface-down = 0 29",
    "like = klondike\ndecks = 2\ncells = 7\ndraw = 3\nmove = any",
    "like = forty-thieves\nreserve = 20\nbase = by-chance\nbuild = any-suit\ndraw = 2",
    "like = simple-simon\ndecks = 2\ncells = 8\nfull-cells = 8\nstock = waste",
    "columns = 52 52\ndecks = 2\nmove = any\nbuild = any-suit\ncells = 8",
    "like = canfield\nstock = columns\nfill-before-deal = yes\nbase = aces-dealt",
};

TEST_EACH(an_odd_game_is_shown_hinted_and_reviewed, COUNT_OF(ODD_GAMES)) {
    Variant variant = add("odd.game", ODD_GAMES[_i]);
    Rig *rig = rig_open(&variant, 1, MIN_WIDTH, MIN_HEIGHT);
    rig_type(rig, "dh\rh\rd?");
    assert_contains(rig_screen(rig), "odd");
    rig_close(rig);
    Game game = game_by_hints(&variant, 1, 40);
    Review review = review_new(&game);
    review_advance(&review, &game, &(Budget){.memory = REVIEW_MEMORY});
    ck_assert(review.has_chances == (board_total_face_down(game.boards) == 0));
    review_free(&review);
    game_free(&game);
}

/* No built-in game that moves cards in these ways has a waste. */
static const char *const WITH_A_WASTE[] = {
    "like = klondike\nmove = suit-runs\nbuild = any-suit\npasses = 1\ntake-back = no",
    "columns = 4 4 4 4 4 4 4\nbuild = in-suit\nmove = any\nstock = waste\npasses = 1",
};

TEST_EACH(the_solver_does_not_take_drawing_for_progress, COUNT_OF(WITH_A_WASTE)) {
    Variant variant = add("waste.game", WITH_A_WASTE[_i]);
    int won = 0;
    for (int number = 1; number <= 20; number++) {
        Deal deal = deal_numbered(&variant, number);
        Board board = deal_board(&variant, &deal);
        Budget brief = {20000, (size_t)16 * MEGABYTE, .rough = true};
        won += without_line(solve(&variant, &board, &brief)).verdict == VERDICT_WINNABLE;
    }
    ck_assert_int_ge(won, 18);
}
