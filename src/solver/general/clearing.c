#include "solver/general/clearing.h"

#include "engine/play.h"
#include "solver/search/search.h"

#include <string.h>

typedef struct {
    const Variant *variant;
    const Board *start;
    int stock, waste;
} Model;

typedef struct {
    uint8_t counts[MAX_PILES], face_down[MAX_PILES]; /* 0 for the stock and the waste */
    Card top;
    uint8_t stock; /* left out of the key: spare cards can always be drawn later */
} State;

bool is_clearing_game(const Variant *variant) {
    const Rules *rules = variant->rules;
    return rules_pile_kind(rules, play_home_pile(rules)) == PILE_WASTE && variant->passes == 1;
}

static State state_of(const Model *model, const Board *board) {
    State state = {.top = board_top(board, model->waste),
                   .stock = (uint8_t)board_count(board, model->stock)};
    for (int pile = 0; pile < model->variant->rules->pile_count; pile++) {
        if (pile != model->stock && pile != model->waste) {
            state.counts[pile] = (uint8_t)board_count(board, pile);
            state.face_down[pile] = board->face_down[pile];
        }
    }
    return state;
}

static Board board_of(const Model *model, const State *state) {
    Board board = {0};
    int pile_count = model->variant->rules->pile_count, end = 0;
    for (int pile = 0; pile < pile_count; pile++) {
        int count = pile == model->stock ? state->stock : state->counts[pile];
        memcpy(board.cards + end, board_cards(model->start, pile), (size_t)count);
        end += count;
        if (pile == model->waste && state->top != NO_CARD)
            board.cards[end++] = state->top;
        board.ends[pile] = (uint8_t)end;
        board.face_down[pile] = pile == model->stock ? state->stock : state->face_down[pile];
    }
    memset(board.ends + pile_count, end, (size_t)(MAX_PILES - pile_count));
    return board;
}

/* A move is a pile, with in place of its target the number of draws that come first. Each pile is
 * tried only at the first card that it fits. */
static int expand(Search *search, const void *context, const void *state) {
    const Model *model = context;
    const Variant *variant = model->variant;
    const Rules *rules = variant->rules;
    Board board = board_of(model, state);
    if (rules_won(rules, &board))
        return 0;
    int waiting[MAX_PILES], count = 0, standing = 0;
    for (int pile = 0; pile < rules->pile_count; pile++) {
        standing += ((const State *)state)->counts[pile];
        if (rules_liftable(rules, &board, pile))
            waiting[count++] = pile;
    }
    if (rules->hopeless && rules->hopeless(variant, &board))
        return standing;
    for (int draws = 0; count > 0; draws++, play_apply(variant, &board, move_draw())) {
        int stock = board_count(&board, model->stock);
        for (int i = count - 1; i >= 0; i--) {
            if (rules->check(variant, &board, move_make(waiting[i], model->waste, 1)))
                continue;
            search_offer(search, move_make(waiting[i], draws, 1), rules->deck_size - standing,
                         rules->deck_size - stock);
            waiting[i] = waiting[--count];
        }
        if (stock == 0)
            break;
    }
    return standing;
}

static void apply(const void *context, void *state, Move move) {
    const Model *model = context;
    Board board = board_of(model, state);
    for (int draws = move.to; draws > 0; draws--)
        play_apply(model->variant, &board, move_draw());
    play_apply(model->variant, &board, move_make(move.from, model->waste, 1));
    *(State *)state = state_of(model, &board);
}

static bool has_more_stock(const void *state, const void *known) {
    return ((const State *)state)->stock > ((const State *)known)->stock;
}

Solution clearing_solve(const Variant *variant, const Board *board, const Budget *budget) {
    const Rules *rules = variant->rules;
    Model model = {variant, board, rules_find_pile(rules, PILE_STOCK, 0), play_home_pile(rules)};
    SearchGame game = {
        .state_size = sizeof(State),
        .key_size = offsetof(State, stock),
        .stages = rules->deck_size + 1,
        .costs = rules->deck_size + 1,
        .expand = expand,
        .apply = apply,
        .improves = has_more_stock,
    };
    State start = state_of(&model, board);
    Solution solution = search_run(&game, &model, &start, budget);
    MoveList found = solution.line;
    solution.line = (MoveList){0};
    for (int i = 0; i < found.count; i++) {
        for (int draws = found.items[i].to; draws > 0; draws--)
            move_list_add(&solution.line, move_draw());
        move_list_add(&solution.line, move_make(found.items[i].from, model.waste, 1));
    }
    move_list_free(&found);
    return solution;
}
