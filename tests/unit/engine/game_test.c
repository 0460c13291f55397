#include "engine/game.h"
#include "engine/games/klondike.h"
#include "engine/notation.h"
#include "engine/play.h"
#include "engine/record_text.h"
#include "engine/view.h"
#include "support/boards.h"
#include "support/test.h"

#include <string.h>

enum { DEALS = 12, STEPS = 150 };

static Game game_numbered(const Variant *variant, uint32_t number) {
    Game game = {0};
    game_open(&game, &(Record){.variant = *variant, .deal = deal_numbered(variant, number)});
    return game;
}

static void assert_same_position(const Board *a, const Board *b) {
    ck_assert(board_same_cards(a, b) && a->score == b->score && a->moves == b->moves &&
              a->recycles == b->recycles);
}

static void assert_invariants(const Variant *variant, const Board *board) {
    const Rules *rules = variant->rules;
    Deal deck = deal_in_order(variant);
    int surplus[CARD_LIMIT] = {0}, none[CARD_LIMIT] = {0};
    for (int i = 0; i < rules->deck_size; i++) {
        surplus[board->cards[i]]++;
        surplus[deck.cards[i]]--;
    }
    bool holds = memcmp(surplus, none, sizeof none) == 0 &&
                 board->ends[rules->pile_count - 1] == rules->deck_size;
    for (int pile = 0; pile < rules->pile_count; pile++) {
        const Pile *about = &rules->piles[pile];
        int count = board_count(board, pile);
        holds &= board_face_up(board, pile) >= (about->kind == PILE_COLUMN && count > 0);
        holds &= count <= 1 || (about->kind != PILE_CELL && about->kind != PILE_SPOT);
        holds &= about->kind != PILE_RUNS || count % KING == 0;
        for (int i = 0; about->kind == PILE_FOUNDATION && i < count; i++)
            holds &= board_cards(board, pile)[i] == card_make((i + board->base_offset) % KING + 1,
                                                              (Suit)(about->number % SUIT_COUNT));
    }
    ck_assert(holds && (!variant->passes || board->recycles < variant->passes));
}

/* Plays a random move by way of its text, which must mean the same move. */
static bool play_randomly(Game *game, Rng *rng, bool autoplay) {
    const Variant *variant = &game->record.variant;
    Move moves[MAX_LEGAL_MOVES], parsed;
    View view = view_of_table(game_board(game));
    int count = play_list(variant, &view.board, moves);
    if (count == 0)
        return false;
    Move move = moves[rng_below(rng, count)];
    Error error;
    ck_assert(notation_parse(variant, game_board(game),
                             span_of(notation_format(variant, &view.board, move).text), &parsed,
                             &error) &&
              move_equal(parsed, move) && !game_play(game, move, autoplay));
    return true;
}

TEST_EACH(random_play_keeps_the_invariants_and_undoes_exactly, VARIANT_COUNT) {
    const Variant *variant = &VARIANTS[_i];
    Rng rng = {(uint64_t)_i};
    for (uint32_t number = 1; number <= DEALS; number++) {
        static Board seen[STEPS + 1];
        Game game = game_numbered(variant, number);
        int steps = 0;
        for (seen[0] = *game_board(&game); steps < STEPS && play_randomly(&game, &rng, number % 2);
             seen[++steps] = *game_board(&game))
            assert_invariants(variant, game_board(&game));
        for (int step = steps; step > 0 && !game_is_won(&game); step--) {
            ck_assert_ptr_null(game_undo(&game));
            assert_same_position(game_board(&game), &seen[step - 1]);
        }
        ck_assert_ptr_nonnull(game_undo(&game));

        Text text = {0};
        Record saved;
        Error error;
        record_export(&game.record, &text);
        ck_assert_msg(record_import(text_span(&text), &saved, &error), "%s", error.message);
        game_open(&game, &saved);
        for (int step = 1; !game_redo(&game); step++)
            assert_same_position(game_board(&game), &seen[step]);
        assert_same_position(game_board(&game), &seen[steps]);
        record_free(&saved);
        text_free(&text);
        game_free(&game);
    }
}

TEST_EACH(going_in_circles_gains_no_points, VARIANT_COUNT) {
    Rng rng = {7};
    for (uint32_t number = 1; number <= DEALS; number++) {
        Game game = game_numbered(&VARIANTS[_i], number);
        game.boards[0].score = 100000; /* far from the floor */
        for (int step = 0; step < 2 * STEPS && play_randomly(&game, &rng, false); step++) {
            bool gained = false;
            for (const Board *earlier = game.boards; earlier < game_board(&game); earlier++)
                gained |= board_same_cards(earlier, game_board(&game)) &&
                          game_board(&game)->score > earlier->score;
            ck_assert(!gained);
        }
        game_free(&game);
    }
}

TEST_EACH(any_pair_of_piles_is_either_listed_or_refused, VARIANT_COUNT) {
    const Variant *variant = &VARIANTS[_i];
    Rng rng = {3};
    Board board = board_numbered(variant, 3);
    for (int round = 0; round < 8; round++, board_play_random(variant, &board, &rng, 9)) {
        Move moves[MAX_LEGAL_MOVES];
        int legal = !play_check(variant, &board, move_draw());
        for (int from = 0; from <= MAX_PILES; from++)
            for (int to = 0; to <= MAX_PILES; to++)
                for (int count = 1; count <= KING + 1; count++)
                    legal += !play_check(variant, &board, move_make(from, to, count));
        ck_assert_int_eq(legal, play_list(variant, &board, moves));
    }
}

static Game game_at(const char *piles) {
    Game game = game_numbered(&VARIANTS[KLONDIKE_DRAW1], 1);
    game.boards[0] = board_from_piles(piles);
    return game;
}

TEST(automatic_moves_count_and_are_undone_with_their_cause) {
    Game game = game_at("9C AH | / / / / / / 2H");
    ck_assert_ptr_null(game_play(&game, move_draw(), true));
    ck_assert_int_eq(game_board(&game)->moves, 3);
    ck_assert_ptr_null(game_undo(&game));
    ck_assert_int_eq(game_board(&game)->moves, 0);
    ck_assert_ptr_null(game_redo(&game));
    ck_assert_int_eq(game_board(&game)->score, 20);
    game_free(&game);
}

TEST(a_card_just_taken_back_stays_down) {
    Game game = game_at("9C | / / / / AH 2H / / 3S");
    ck_assert_ptr_null(
        game_play(&game, move_make(KLONDIKE_FOUNDATION + HEARTS, KLONDIKE_COLUMN, 1), true));
    ck_assert_str_eq(game_play_safe_cards(&game), "no card can safely go up");
    ck_assert_int_eq(board_count(game_board(&game), KLONDIKE_COLUMN), 2);
    game_free(&game);
}

TEST(all_safe_cards_are_one_step_of_undo) {
    Game game = game_at("9C | / / / / / / AH / 2H / AS");
    ck_assert_ptr_null(game_play_safe_cards(&game));
    ck_assert_int_eq(game.record.played, 3);
    game_undo(&game);
    ck_assert_int_eq(game.record.played, 0);
    game_free(&game);
}

TEST(a_game_stops_at_its_limit_of_moves_and_still_loads) {
    Game game = game_numbered(&VARIANTS[KLONDIKE_DRAW1], 1);
    while (!game_play(&game, move_draw(), false))
        continue;
    ck_assert_int_eq(game.record.played, MAX_GAME_MOVES);
    Text text = {0};
    Record loaded;
    Error error;
    record_export(&game.record, &text);
    ck_assert(record_import(text_span(&text), &loaded, &error));
    record_free(&loaded);
    text_add(&text, "d\n");
    ck_assert(!record_import(text_span(&text), &loaded, &error));
    assert_contains(error.message, "at most 100000 moves");
    text_free(&text);
    game_free(&game);
}
