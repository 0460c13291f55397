#include "support/boards.h"

#include "engine/notation.h"
#include "engine/play.h"
#include "support/test.h"

Card card_named(const char *code) {
    Card card;
    ck_assert_msg(card_parse(span_of(code), &card), "%s is not a card", code);
    return card;
}

Board board_from_deal(const Variant *variant, const char *cards) {
    Deal deal;
    Error error;
    ck_assert_msg(deal_parse(variant, span_of(cards), &deal, &error), "%s", error.message);
    return deal_board(variant, &deal);
}

Board board_numbered(const Variant *variant, uint32_t number) {
    Deal deal = deal_numbered(variant, number);
    return deal_board(variant, &deal);
}

Board board_from_piles(const char *piles) {
    Board board = {0};
    int pile = 0;
    for (Span rest = span_of(piles); rest.length > 0;) {
        Card card;
        if (span_take_prefix(&rest, "/"))
            pile++;
        else if (span_take_prefix(&rest, "|"))
            board.face_down[pile] = (uint8_t)board_count(&board, pile);
        else if (card_take(&rest, &card))
            board_add(&board, pile, card);
        else
            ck_assert_msg(span_take_prefix(&rest, " "), "bad piles at: %s", rest.start);
    }
    return board;
}

void board_play(const Variant *variant, Board *board, const char *moves) {
    for (Span rest = span_of(moves), word; span_next_word(&rest, &word);) {
        Move move;
        Error error;
        if (!notation_parse(variant, board, word, &move, &error))
            ck_abort_msg("%s: %s", excerpt_of(word).text, error.message);
        play_apply(variant, board, move);
    }
}

void board_play_random(const Variant *variant, Board *board, Rng *rng, int count) {
    Move moves[MAX_LEGAL_MOVES];
    for (int legal; count-- > 0 && (legal = play_list(variant, board, moves)) > 0;)
        play_apply(variant, board, moves[rng_below(rng, legal)]);
}
