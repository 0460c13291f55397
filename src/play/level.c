/* Fixed players grade a deal. Each looks one move ahead and never undoes. They know kinds of pile
 * but no game. Any change to them moves deals between levels. */
#include "play/level.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "engine/play.h"
#include "prove/winnable.h"

#include <limits.h>
#include <stdlib.h>

enum {
    PLAYERS = 8,
    LONGEST_GAME = 500,
    PATIENCE = 12, /* moves that make the table no better, before a player gives up */
    IDLE_PASS = 4, /* and how many of them a pass through the stock counts for */
    WHIM = 6,      /* the most that chance adds to the price of a move */
    IN_PLAY = 10,  /* the price of a card that is not home */
};

/* What else a player dislikes, as a price for each card. */
typedef struct {
    int face_down, waiting, in_cell;
    int out_of_order; /* not one rank below the card that it lies on */
    int burying;      /* above a lower card */
    int heading;      /* the first of a column, which might be empty instead */
} Taste;

static const Taste TASTES[] = {
    {20, 10, 10, 8, 8, 6},
    {30, 8, 8, 6, 14, 4},
    {16, 12, 14, 12, 6, 8},
    {24, 10, 12, 4, 12, 7},
};

typedef struct {
    const Variant *variant;
    const Taste *taste;
    PileKind home;
    int reserve;
    Rng rng;
    Board board;
    int visited_count;
    uint64_t visited[LONGEST_GAME + 1];
} Player;

static int column_price(const Taste *taste, const Board *board, int pile) {
    const Card *cards = board_cards(board, pile);
    int count = board_count(board, pile), hidden = board->face_down[pile];
    int price = hidden * taste->face_down + (count > 0) * taste->heading;
    for (int i = hidden + 1, lowest = KING; i < count; i++) {
        int rank = board_rank(board, cards[i]), beneath = board_rank(board, cards[i - 1]);
        lowest = min_int(lowest, beneath);
        if (rank + 1 != beneath)
            price += taste->out_of_order + (rank > lowest) * taste->burying;
        else
            price += card_suit(cards[i]) == card_suit(cards[i - 1]) ? 0 : 3;
    }
    return price;
}

/* Where cards are only discarded, what counts is to cover few, and least of all with an Ace, which
 * never leaves. */
static int heap_price(const Taste *taste, const Board *board, int pile) {
    int price = 0;
    for (int i = 1; i < board_count(board, pile); i++)
        price +=
            taste->out_of_order + (card_rank(board_cards(board, pile)[i]) == ACE) * taste->burying;
    return price;
}

static int pile_price(const Player *player, const Board *board, int pile) {
    PileKind kind = rules_pile_kind(player->variant->rules, pile);
    const Taste *taste = player->taste;
    int count = board_count(board, pile);
    if (kind == player->home || PILE_TRAITS[kind].finished)
        return 0;
    if (kind == PILE_COLUMN && player->home == PILE_DISCARD)
        return count * IN_PLAY + heap_price(taste, board, pile);
    if (kind == PILE_COLUMN)
        return count * IN_PLAY + column_price(taste, board, pile);
    if (PILE_TRAITS[kind].tableau)
        return count * IN_PLAY * 2 + board->face_down[pile] * taste->face_down;
    if (player->home == PILE_WASTE)
        return 0; /* the stock is there to be spent */
    return count * (IN_PLAY + (kind == PILE_CELL ? taste->in_cell : taste->waiting));
}

static int price_of(const Player *player, const Board *board) {
    int price = 0;
    for (int pile = 0; pile < player->variant->rules->pile_count; pile++)
        price += pile_price(player, board, pile);
    return price;
}

/* The same for tables that differ only in the order of like piles. */
static uint64_t fingerprint(const Rules *rules, const Board *board) {
    uint64_t sum = 0;
    for (int pile = 0; pile < rules->pile_count; pile++) {
        uint64_t hash = rules_pile_kind(rules, pile);
        for (int i = board_start(board, pile); i < board->ends[pile]; i++)
            hash = hash * 67 + board->cards[i];
        sum += mix64(hash);
    }
    return sum;
}

static bool is_new(const Player *player, const Board *board) {
    uint64_t print = fingerprint(player->variant->rules, board);
    for (int i = player->visited_count - 1; i >= 0; i--)
        if (player->visited[i] == print)
            return false;
    return true;
}

/* Never 0, and whim never makes a bad move look good. */
static int price_change(Player *player, const Board *before, const Board *after, Move move) {
    int change = pile_price(player, after, move.from) + pile_price(player, after, move.to) -
                 pile_price(player, before, move.from) - pile_price(player, before, move.to);
    int reserve = player->reserve; /* it may have filled a column */
    if (reserve != NO_PILE && reserve != move.from)
        change += pile_price(player, after, reserve) - pile_price(player, before, reserve);
    int whim = 1 + rng_below(&player->rng, WHIM);
    return change < 0 ? change - whim : change + whim;
}

/* Makes the move that most improves the table; failing that a draw; failing that the least harmful
 * move. It never returns to a position. False if there is no such move. */
static bool make_move(Player *player, bool *drew) {
    const Board before = player->board;
    Move moves[MAX_LEGAL_MOVES];
    int count = play_list(player->variant, &before, moves), least = INT_MAX;
    for (int i = 0; i < count; i++) {
        Move move = moves[i];
        Board after = before;
        play_apply(player->variant, &after, move);
        int change = move_is_draw(move) ? 0 : price_change(player, &before, &after, move);
        if (change < least && is_new(player, &after)) {
            least = change;
            player->board = after;
            *drew = move_is_draw(move);
        }
    }
    return least < INT_MAX;
}

/* Has a player play the game out, and returns how far from a win it stayed. After a win that is the
 * number of moves, which is less than after any loss. */
static int shortfall(const Variant *variant, const Board *start, int index) {
    const Rules *rules = variant->rules;
    Player player = {.variant = variant,
                     .taste = &TASTES[index % COUNT_OF(TASTES)],
                     .home = play_home_kind(rules),
                     .reserve = rules_find_pile(rules, PILE_RESERVE, 0),
                     .rng = {(uint64_t)index},
                     .board = *start};
    int price = price_of(&player, start), best = price;
    for (int moves = 0, idle = 0; moves < LONGEST_GAME && idle < PATIENCE; moves++) {
        if (rules_won(rules, &player.board))
            return moves;
        player.visited[player.visited_count++] = fingerprint(rules, &player.board);
        int before = price, recycles = player.board.recycles;
        bool drew = false;
        if (!make_move(&player, &drew))
            break;
        price = price_of(&player, &player.board);
        /* A draw that spoils the table sets a new standard to beat. */
        if (price < best || (drew && price > before)) {
            best = price;
            idle = 0;
        } else {
            idle += !drew + (player.board.recycles - recycles) * IDLE_PASS;
        }
    }
    return LONGEST_GAME + best;
}

/* Levels are places among the variant's first numbered deals, so every game has all three. */
enum { YARDSTICK_DEALS = 30, EASY_PLACES = 6, HARD_PLACES = 10 };

static int difficulty(const Variant *variant, const Deal *deal) {
    Board board = deal_board(variant, deal);
    int total = 0;
    for (int player = 0; player < PLAYERS; player++)
        total += shortfall(variant, &board, player);
    return total;
}

static int ascending(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

static LevelScale measure_scale(const Variant *variant) {
    int grades[YARDSTICK_DEALS];
    for (int i = 0; i < YARDSTICK_DEALS; i++) {
        Deal deal = deal_numbered(variant, i + 1);
        grades[i] = difficulty(variant, &deal);
    }
    qsort(grades, YARDSTICK_DEALS, sizeof *grades, ascending);
    return (LevelScale){true, grades[EASY_PLACES - 1], grades[YARDSTICK_DEALS - HARD_PLACES]};
}

Level level_of(const Variant *variant, LevelScale *scale, const Deal *deal) {
    if (!scale->measured)
        *scale = measure_scale(variant);
    int grade = difficulty(variant, deal);
    if (grade <= scale->easy_up_to)
        return LEVEL_EASY;
    return grade < scale->hard_from ? LEVEL_MEDIUM : LEVEL_HARD;
}

bool level_try(const Variant *variant, Level level, LevelScale *scale, RandomSource source,
               const Budget *budget, Deal *deal) {
    *deal = deal_random(variant, source);
    return (level <= LEVEL_ANY || level_of(variant, scale, deal) == level) &&
           winnable_prove(variant, deal, budget);
}
