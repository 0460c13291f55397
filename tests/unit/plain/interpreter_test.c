#include "engine/view.h"
#include "plain/commands.h"
#include "support/boards.h"
#include "support/rig.h"
#include "support/test.h"

#include <string.h>

/* Runs the lines, and gives the reply to the last. */
static const char *converse(Rig *rig, bool json, bool asks, const char *script) {
    Opening opening = {0};
    Interpreter interpreter;
    interpreter_open(&interpreter, &rig->session, &opening, json, asks, NULL);
    LineReader lines = {span_of(script), 0};
    for (Span line = {0};; commands_run(&interpreter, line)) {
        text_clear(&rig->screen);
        interpreter_reply(&interpreter, &rig->screen);
        if (!lines_next(&lines, &line))
            break;
    }
    interpreter_close(&interpreter);
    return text_string(&rig->screen);
}

static const struct {
    VariantIndex variant;
    bool json;
    const char *script, *reply;
} EXCHANGES[] = {
    {KLONDIKE_DRAW3, false, "4 - 1",
     "Seven of diamonds from column 4 to column 1.\nColumn 4 turns up jack of diamonds.\nScore "
     "5.\n"},
    {KLONDIKE_DRAW3, false, "D",
     "Draw.\nStock: 21 cards.\nWaste: ten of hearts, queen of hearts, five of clubs on top.\n"},
    {KLONDIKE_DRAW3, false, "4-1\nundo",
     "Took back 1 move.\nColumn 1: eight of clubs.\nColumn 4: 3 face down, seven of diamonds.\n"},
    {KLONDIKE_DRAW3, false, "show column 2", "Column 2: 1 face down, four of clubs.\n"},
    {KLONDIKE_DRAW3, false, "show fh", "Hearts foundation: empty.\n"},
    {KLONDIKE_DRAW3, false, "show 9", "There is no pile '9'.\n"},
    {KLONDIKE_DRAW3, false, "1-2", "Cannot play '1-2': it must go on a card one rank higher.\n"},
    {KLONDIKE_DRAW3, false, "help", "fH-3 takes one back"},
    {KLONDIKE_DRAW3, false, "rules", "Build the four foundations"},
    {KLONDIKE_DRAW3, false, "hint", "first see what the stock offers). Type d\n"},
    {KLONDIKE_DRAW3, true, "d",
     "\"status\":\"playing\",\"score\":0,\"moves\":1,\"stock\":21,\"waste\":[\"TH\",\"QH\",\"5C\"],"
     "\"foundations\":{\"C\":0,\"D\":0,\"H\":0,\"S\":0},\"columns\":[[\"8C\"],[\"??\",\"4C\"],"},
    {KLONDIKE_DRAW3, true, "\"\033",
     "{\"ok\":false,\"error\":\"cannot play '\\\"\\\\x1B': not a move"},
    {KLONDIKE_DRAW3, true, "d\nd\nrestart\nredo", "\"moves\":1,"},
    {FREECELL, true, "1-c", "\"cells\":[\"9S\",null,null,null]"},
    {FREECELL, false, "1-c", "Ace of diamonds from column 2 to the foundation, by itself.\n"},
    {FREECELL, false, "finish", "Won with help."},
    {FREECELL, true, "step\nsolve", "\"verdict\":\"winnable\""},
    {FREECELL, true, "1-c\npractise 0", "\"practice\":true,"},
    {FREECELL, false, "stats", "No games yet."},
    {FREECELL, false, "finish\nstats",
     "FreeCell. Won 0 of 1.\nAnd 1 win with help.\nStreak 0, best 0.\n"},
    {FREECELL, false, "finish\nstats golf", "No games yet."},
    {FREECELL, true, "stats chess", "\"ok\":false"},
    {FREECELL, true, "finish\nstats", "\"stats\":{\"variants\":[{\"game\":\"freecell\","},
    {FREECELL, false, "back", "The game is not lost."},
    {SPIDER_1SUIT, true, "d", "\"stock\":40,\"waste\":[],\"runs\":0,"},
    {SPIDER_1SUIT, false, "d",
     "Deal a row.\nStock: 40 cards.\nColumn 1 now ends in ten of spades.\n"},
    {SPIDER_1SUIT, false, "auto", "This game has no foundations."},
    {PYRAMID, true, "KS", "[\"6C\",null,\"8S\",\"TD\",\"2C\",\"8H\",\"8D\"]],\"free\":[\"6C\","},
    {PYRAMID, false, "show row 7", "Row 7: six of clubs, king of spades,"},
    {TRIPEAKS, false, "show free", "Free: seven of clubs, nine of hearts,"},
};

TEST_EACH(line_mode_replies, sizeof EXCHANGES / sizeof EXCHANGES[0]) {
    Rig *rig = rig_open(&VARIANTS[EXCHANGES[_i].variant], 5, 80, 24);
    assert_contains(converse(rig, EXCHANGES[_i].json, false, EXCHANGES[_i].script),
                    EXCHANGES[_i].reply);
    rig_close(rig);
}

TEST(a_recycle_that_lowers_the_score_says_so) {
    Rig *rig = rig_open(variant_named("klondike-draw1"), 5, 80, 24);
    converse(rig, false, false, "4-1");
    for (int i = 0; i < 24; i++)
        rig_type(rig, "d");
    ck_assert_ptr_null(strstr(rig_screen(rig), "cost"));
    rig_type(rig, "d");
    assert_contains(rig_screen(rig), "Turning the waste over cost 5 points.");
    assert_contains(converse(rig, false, false, "undo\nd"), "over cost 5 points.\nScore 0.\n");
    rig_close(rig);
}

TEST(two_foundations_of_a_suit_are_told_apart) {
    Rig *rig = rig_open(variant_named("forty-thieves"), 5, 80, 24);
    ck_assert_str_eq(converse(rig, false, false, "show fS2"), "Second spades foundation: empty.\n");
    rig_close(rig);
}

static const struct {
    const char *game;
    bool json;
    const char *script, *reply;
} OTHER_TABLES[] = {
    {"canfield", false, "show reserve", "Reserve: 12 face down, "},
    {"canfield", false, "show", "Base rank: "},
    {"canfield", true, "show", "\"reserve\":13,\"reserve_top\":\""},
    {"eight-off", false, "1-c8\nshow cell 8", "Cell 8: "},
    {"eight-off", true, "1-c8", "null,null,null,\""},
    {"aces-up", false, "show", "Removed: 0 cards."},
    {"aces-up", true, "show", "\"discards\":0,"},
    {"scorpion", false, "d", "Stock: empty.\nColumn 1 now ends in "},
    {"simple-simon", false, "show runs", "Runs made: 0 of 4."},
};

TEST_EACH(reserves_bases_and_eight_cells_are_told, sizeof OTHER_TABLES / sizeof OTHER_TABLES[0]) {
    Rig *rig = rig_open(variant_named(OTHER_TABLES[_i].game), 5, 80, 24);
    assert_contains(converse(rig, OTHER_TABLES[_i].json, false, OTHER_TABLES[_i].script),
                    OTHER_TABLES[_i].reply);
    rig_close(rig);
}

TEST(a_person_is_asked_before_giving_up) {
    Rig *rig = rig_open(&VARIANTS[KLONDIKE_DRAW1], 5, 80, 24);
    assert_contains(converse(rig, false, true, "d\nnew"), "Give up the game in progress?");
    assert_contains(converse(rig, false, true, "new\nd"), "Type yes or no");
    assert_contains(converse(rig, false, true, "new\nno"), "deal 5. Score 0, 1 move");
    assert_contains(converse(rig, false, true, "new\nyes"), "draw 1. Score 0, 0 moves");
    rig_close(rig);
}

TEST_EACH(shuffling_the_unseen_cards_changes_no_reply_and_no_screen, VARIANT_COUNT) {
    const Variant *variant = &VARIANTS[_i];
    Rng rng = {9};
    Board board = board_numbered(variant, 9);
    board_play_random(variant, &board, &rng, 4);
    View view = view_of_memory(variant, &board);
    Text shown[2] = {{0}, {0}};
    for (int i = 0; i < 2; i++) {
        Rig *rig = rig_open(variant, 9, 80, 24);
        Board guess = view_guess(variant, &view, &rng);
        rig_set_board(rig, &guess);
        rig_type(rig, "h");
        text_add(&shown[i], rig_screen(rig));
        text_add(&shown[i], converse(rig, true, false, "hint"));
        text_add(&shown[i], converse(rig, false, false, "show"));
        rig_close(rig);
    }
    ck_assert(text_equal(&shown[0], &shown[1]));
    text_free(&shown[0]);
    text_free(&shown[1]);
}
