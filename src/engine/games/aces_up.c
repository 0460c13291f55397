/* Aces Up. Nothing is built, and the Ace is high. */
#include "base/memory.h"
#include "engine/games/rule_parts.h"

enum { STOCK, DISCARD, COLUMN };
enum { COLUMNS = 4, STOCK_SIZE = 48 };

static const Pile PILES[] = {
    {PILE_STOCK, 0, 0, 0},  {PILE_DISCARD, 0, 12, 0}, {PILE_COLUMN, 0, 3, 0},
    {PILE_COLUMN, 1, 5, 0}, {PILE_COLUMN, 2, 7, 0},   {PILE_COLUMN, 3, 9, 0},
};

static void deal(const Variant *variant, const Card *cards, Board *board) {
    (void)variant;
    for (int column = 0; column < COLUMNS; column++)
        board_add(board, COLUMN + column, *cards++);
    deal_stock(board, STOCK, cards, STOCK_SIZE);
}

static bool beats(Card card, Card other) {
    return card != NO_CARD && other != NO_CARD && card_suit(card) == card_suit(other) &&
           (card_rank(card) == ACE || card_rank(card) > card_rank(other));
}

static const char *check_discard(const Board *board, Card card) {
    if (card_rank(card) == ACE)
        return N_("Aces are high, and stay");
    for (int pile = COLUMN; pile < COLUMN + COLUMNS; pile++)
        if (beats(board_top(board, pile), card))
            return NULL;
    return N_("no higher card of its suit is free");
}

static const char *check(const Variant *variant, const Board *board, Move move) {
    (void)variant;
    if (move_is_draw(move))
        return board_count(board, STOCK) > 0 ? NULL : N_("the stock is used up");
    if (move.to == STOCK)
        return N_("cards do not go back there");
    if (move.to == DISCARD)
        return check_discard(board, board_top(board, move.from));
    return board_count(board, move.to) == 0 ? NULL : N_("a card moves only to an empty column");
}

static void apply(const Variant *variant, Board *board, Move move) {
    (void)variant;
    if (!move_is_draw(move))
        board_transfer(board, move.from, move.to, 1);
    else
        for (int column = 0; column < COLUMNS; column++)
            board_transfer(board, STOCK, COLUMN + column, 1);
}

static bool won(const Rules *rules, const Board *board) {
    return board_count(board, DISCARD) == rules->deck_size - rules->cards_kept;
}

const Rules ACES_UP_RULES = {
    .name = "aces-up",
    .title = N_("Aces Up"),
    .summary = N_(
        "A two-minute game: throw out the lower card of a suit until only the four Aces are left."),
    .group = GROUP_QUICK,
    .help = N_("Discard every card but the four Aces. A column's free card may go if another free "
               "card is of the same suit and higher. Aces are high.\n"
               "Any free card may move to an empty column.\n"
               "A draw deals one card to every column, even if some are empty."),
    .notation_help = N_("d deals the stock. 3-f discards the free card of column 3, and 3-1 moves "
                        "it to an empty column 1."),
    .piles = PILES,
    .pile_count = COUNT_OF(PILES),
    .deck_size = 52,
    .cards_kept = SUIT_COUNT,
    .base = {.passes = 1, .suits = SUIT_COUNT},
    .deal = deal,
    .liftable = free_card_of_column,
    .check = check,
    .apply = apply,
    .won = won,
};
