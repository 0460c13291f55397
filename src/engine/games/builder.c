#include "engine/games/builder.h"

#include "base/numbers.h"

#include <string.h>

/* The piles come in a fixed order, so each kind is found without a search. */
enum { STOCK, WASTE };

static int first_column(const Rules *rules) {
    return rules->pile_count - 1 - rules->piles[rules->pile_count - 1].number;
}

/* The first foundation, or the finished runs. */
static int first_goal(const Rules *rules) {
    int last = first_column(rules) - 1;
    return last - rules->piles[last].number;
}

static bool has_foundations(const Rules *rules) {
    return rules_pile_kind(rules, first_goal(rules)) == PILE_FOUNDATION;
}

static bool has_waste(const Rules *rules) {
    return rules_pile_kind(rules, WASTE) == PILE_WASTE;
}

int builder_stock_size(const Building *building, int deck_size) {
    int left = deck_size - building->full_cells - building->reserve -
               (building->base == BASE_BY_CHANCE) -
               (building->base == BASE_ACES_DEALT ? deck_size / KING : 0);
    for (int column = 0; column < MAX_COLUMNS; column++)
        left -= building->lengths[column];
    return left;
}

void builder_order_deal(const Rules *rules, Card *cards) {
    if (rules->building->base != BASE_ACES_DEALT)
        return;
    int kept = 0;
    for (int i = 0; i < rules->deck_size; i++)
        if (card_rank(cards[i]) != ACE)
            cards[kept++] = cards[i];
    for (int i = 0; kept + i < rules->deck_size; i++)
        cards[kept + i] = card_make(ACE, (Suit)(i % SUIT_COUNT));
}

static void start_foundation(const Rules *rules, Board *board, Card card) {
    board->base_offset = (uint8_t)(card_rank(card) - ACE);
    int home = builder_home(rules, board, card);
    board_add(board, home, card);
    board->highest[rules->piles[home].number] = 1;
}

void builder_deal(const Variant *variant, const Card *listed, Board *board) {
    const Rules *rules = variant->rules;
    const Building *building = rules->building;
    Card deck[MAX_CARDS];
    memcpy(deck, listed, (size_t)rules->deck_size);
    builder_order_deal(rules, deck);
    const Card *cards = deck, *end = deck + rules->deck_size;

    for (int pile = first_column(rules), column = 0; pile < rules->pile_count; pile++, column++)
        cards =
            deal_column(board, pile, cards, building->lengths[column], building->face_down[column]);
    for (int cell = 0; cell < building->full_cells; cell++)
        board_add(board, rules_find_pile(rules, PILE_CELL, cell), *cards++);
    if (building->reserve)
        cards = deal_column(board, rules_find_pile(rules, PILE_RESERVE, 0), cards,
                            building->reserve, building->reserve - 1);
    if (building->base == BASE_BY_CHANCE)
        start_foundation(rules, board, *cards++);
    while (building->base == BASE_ACES_DEALT && end > cards && card_rank(end[-1]) == ACE)
        start_foundation(rules, board, *--end);
    if (cards < end)
        deal_stock(board, STOCK, cards, (int)(end - cards));
    board->score = variant->opening_score;
}

int builder_liftable(const Rules *rules, const Board *board, int pile) {
    const Building *building = rules->building;
    PileKind kind = rules_pile_kind(rules, pile);
    if (kind == PILE_COLUMN)
        return building->lift == LIFT_ANY
                   ? board_face_up(board, pile)
                   : build_run_length(building_run(building), board, pile, 1);
    if (kind == PILE_RUNS || (kind == PILE_FOUNDATION && !building->take_back))
        return 0;
    return min_int(board_face_up(board, pile), 1);
}

/* Each free cell holds one more card of the run. Each empty column holds a whole run of the length
 * so far, unless it is kept for a King. */
int builder_run_limit(const Variant *variant, const Board *board, int to) {
    const Rules *rules = variant->rules;
    int length = 1;
    for (int pile = 0; pile < rules->pile_count; pile++) {
        if (pile == to || board_count(board, pile) > 0 || !variant_has_pile(variant, pile))
            continue;
        if (rules_pile_kind(rules, pile) == PILE_CELL)
            length++;
        else if (rules_pile_kind(rules, pile) == PILE_COLUMN && !rules->kings_only)
            length *= 2;
    }
    return length;
}

static const char *check_building(const Rules *rules, const Board *board, Move move) {
    Card card = board_lead(board, move.from, move.count);
    if (board_count(board, move.to) == 0)
        return !rules->kings_only || card_rank(card) == KING ? NULL
                                                             : N_("only a King starts a column");
    Card parent = board_top(board, move.to);
    if (board_rank(board, card) + 1 != board_rank(board, parent))
        return board->base_offset && board_rank(board, parent) == 1
                   ? N_("nothing goes on a card of the base rank")
                   : N_("it must go on a card one rank higher");
    Build build = rules->building->build;
    if (build_allows_suits(build, card_suit(card), card_suit(parent)))
        return NULL;
    return build == BUILD_IN_SUIT ? N_("it must go on its own suit") : N_("colours must alternate");
}

static const char *check_column(const Variant *variant, const Board *board, Move move) {
    const char *refusal = check_building(variant->rules, board, move);
    if (refusal || move.count == 1 || variant->rules->building->lift != LIFT_SINGLY ||
        move.count <= builder_run_limit(variant, board, move.to))
        return refusal;
    return variant->cells ? N_("too few free cells for that run")
                          : N_("too few empty columns for that run");
}

static const char *check_foundation(const Rules *rules, const Board *board, Move move) {
    Card card = board_top(board, move.from);
    if (move.count > 1)
        return N_("cards go up one at a time");
    if (rules->piles[move.to].number % SUIT_COUNT != (int)card_suit(card))
        return N_("that foundation is for another suit");
    if (move.to != builder_home(rules, board, card))
        return N_("it belongs on its suit's other foundation");
    if (board_rank(board, card) == board_count(board, move.to) + 1)
        return NULL;
    if (board_count(board, move.to) > 0)
        return N_("its foundation is not ready for it");
    return board->base_offset ? N_("every foundation starts with the same rank")
                              : N_("a foundation starts with an Ace");
}

static const char *check_cell(const Variant *variant, const Board *board, Move move) {
    if (!variant_has_pile(variant, move.to))
        return N_("this game has no such cell");
    if (board_count(board, move.to) > 0)
        return N_("that cell is taken");
    return move.count > 1 ? N_("a cell holds one card") : NULL;
}

static const char *check_stock(const Variant *variant, const Board *board) {
    const Rules *rules = variant->rules;
    if (rules_pile_kind(rules, STOCK) != PILE_STOCK)
        return N_("this game has no stock");
    if (has_waste(rules))
        return check_draw(variant, board, STOCK, WASTE);
    if (board_count(board, STOCK) == 0)
        return N_("the stock is used up");
    int first = first_column(rules);
    int in_columns = rules->deck_size - board_start(board, first);
    bool can_fill = in_columns >= rules->pile_count - first;
    if (rules->building->fill_before_deal && !variant->relaxed && can_fill)
        for (int pile = first; pile < rules->pile_count; pile++)
            if (board_count(board, pile) == 0)
                return N_("fill every column before dealing");
    return NULL;
}

const char *builder_check(const Variant *variant, const Board *board, Move move) {
    if (move_is_draw(move))
        return check_stock(variant, board);
    PileKind kind = rules_pile_kind(variant->rules, move.to);
    if (kind == PILE_COLUMN)
        return check_column(variant, board, move);
    if (kind == PILE_FOUNDATION)
        return check_foundation(variant->rules, board, move);
    if (kind == PILE_CELL)
        return check_cell(variant, board, move);
    return kind == PILE_RUNS ? N_("a full run leaves by itself") : N_("cards do not go back there");
}

void builder_settle(const Rules *rules, Board *board, int pile) {
    board_turn_up(board, pile);
    if (rules_pile_kind(rules, pile) != PILE_COLUMN)
        return;
    while (board_face_up(board, pile) >= KING && !has_foundations(rules) &&
           build_run_length(BUILD_IN_SUIT, board, pile, 1) == KING) {
        board_transfer(board, pile, first_goal(rules), KING);
        board_turn_up(board, pile);
    }
    if (rules->building->reserve && board_count(board, pile) == 0) {
        int reserve = rules_find_pile(rules, PILE_RESERVE, 0);
        board_transfer(board, reserve, pile, min_int(board_count(board, reserve), 1));
        board_turn_up(board, reserve);
    }
}

static void move_cards(const Variant *variant, Board *board, Move move) {
    const Rules *rules = variant->rules;
    if (!move_is_draw(move)) {
        board_transfer(board, move.from, move.to, move.count);
        builder_settle(rules, board, move.to);
        builder_settle(rules, board, move.from);
    } else if (has_waste(rules)) {
        draw_or_recycle(variant, board, STOCK, WASTE);
    } else {
        for (int pile = first_column(rules);
             pile < rules->pile_count && board_count(board, STOCK) > 0; pile++) {
            board_transfer(board, STOCK, pile, 1);
            builder_settle(rules, board, pile);
        }
    }
}

void builder_apply(const Variant *variant, Board *board, Move move) {
    const Building *building = variant->rules->building;
    if (!building->score) {
        move_cards(variant, board, move);
        return;
    }
    Board before = *board;
    move_cards(variant, board, move);
    board->score = building->score(variant, &before, move, board);
}

bool builder_won(const Rules *rules, const Board *board) {
    return board_start(board, first_column(rules)) - board_start(board, first_goal(rules)) ==
           rules->deck_size;
}

/* With two decks each suit has two foundations, and the first is never the lower. */
int builder_home(const Rules *rules, const Board *board, Card card) {
    if (!has_foundations(rules))
        return NO_PILE;
    int first = first_goal(rules) + (int)card_suit(card), second = first + SUIT_COUNT;
    return second < first_column(rules) && board_count(board, first) >= board_rank(board, card)
               ? second
               : first;
}

/* A card is of use on the table only to hold another. So it is safe once every card that could lie
 * on it is up; with two decks, its twin's foundation must be ready too. */
bool builder_safe(const Rules *rules, const Board *board, Card card) {
    const Building *building = rules->building;
    /* The card may be all that keeps a column filled, and so the stock in reach. */
    if (building->fill_before_deal && board_count(board, STOCK) > 0)
        return false;
    /* A two could hold only an Ace, which can go up itself, unless it moves with cards on it. */
    int rank = board_rank(board, card);
    if (rank <= 2 && building->lift != LIFT_ANY && rules->deck_size == SUIT_COUNT * KING)
        return true;
    for (int pile = first_goal(rules); pile < first_column(rules); pile++) {
        Suit suit = (Suit)(rules->piles[pile].number % SUIT_COUNT);
        if (board_count(board, pile) < rank - 1 &&
            (suit == card_suit(card) || build_allows_suits(building->build, suit, card_suit(card))))
            return false;
    }
    return true;
}
