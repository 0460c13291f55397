#include "play/player.h"

#include "base/embedded.h"
#include "base/numbers.h"
#include "engine/autoplay.h"
#include "engine/games/klondike.h"
#include "engine/play.h"
#include "play/guess.h"
#include "play/models.h"
#include "play/plan.h"
#include "prove/strategy.h"

#include <limits.h>

enum {
    SECOND_TRY = 8,  /* times the positions, if a search finds no goal */
    SETTING_UP = 10, /* a search takes as long as this many positions before it starts */
    FAR_TURNS = 4,
    FAR_ROUNDS = 8,
    FINALISTS = 3,
    STOCK_GUESSES = 24,
    LONGEST_GAME = 400, /* in turns */

    /* In parts of CERTAIN. */
    AS_GOOD_AS_WON = CERTAIN / 100 * 99,
    AS_GOOD_AS_LOST = CERTAIN / 500,
    WORTH_A_LOOK = CERTAIN / 10, /* how far behind the best a rival may be */
    WORTH_A_FAR_LOOK = CERTAIN / 40,
    PRICE_OF_A_MOVE = CERTAIN / 5000,
    PRICE_OF_HASTE = 300,
};

/* What the prover may spend once every card is known. */
static const uint64_t PROOF_POSITIONS[EFFORT_COUNT] = {100, 1500, 6000, 30000};

static const Model *model_for(const Variant *variant) {
    const Rules *rules = variant->rules;
    const Building *building = rules->building;
    if (rules == &KLONDIKE_RULES && variant->passes == 0)
        return &KLONDIKE_MODEL;
    bool like_spider = building && building->build == BUILD_ANY_SUIT &&
                       building->lift == LIFT_SUIT_RUN && building->fill_before_deal &&
                       rules_pile_kind(rules, 0) == PILE_STOCK &&
                       rules_pile_kind(rules, 1) == PILE_RUNS;
    return like_spider ? &SPIDER_MODEL : &COMMON_MODEL;
}

const char *player_weights_name(const Variant *variant) {
    if (variant->rules == &KLONDIKE_RULES && variant->passes > 0)
        return variant->draw == 1 ? "vegas-draw1" : "vegas-draw3";
    return variant->rules->name;
}

Player player_open(const Variant *variant, const Budget *budget) {
    const Model *model = model_for(variant);
    Player player = {variant, model, network_new(model->shape), .budget = *budget};
    const char *weights = variant->rules->group == GROUP_OWN
                              ? variant->rules->learned_weights
                              : embedded_file("weights", player_weights_name(variant));
    if (weights)
        network_read(&player.network, span_of(weights));
    return player;
}

int player_share(const Variant *variant) {
    int64_t share = variant->rules->group == GROUP_OWN ? variant->rules->learned_share : -1;
    LineReader lines = {span_of(embedded_file("weights", "shares")), 0};
    for (Span line, id; lines_next(&lines, &line);)
        if (span_next_word(&line, &id) && span_is(id, variant->id))
            span_to_number(span_trim(line), 0, 100, &share);
    return (int)share;
}

void player_close(Player *player) {
    network_free(&player->network);
}

int player_chance(const Player *player, Worth worth) {
    return chance_with_odds(worth.of[CHANCE], player->network.odds);
}

bool stock_is_free_to_see(const Variant *variant) {
    return variant->draw > 0 &&
           (variant->passes == 0 || (variant->passes > 1 && !variant->rules->building));
}

bool stock_waits_to_be_seen(const Variant *variant, const View *view) {
    return stock_is_free_to_see(variant) &&
           board_hides_stock(&view->board, rules_find_pile(variant->rules, PILE_STOCK, 0));
}

static void add_worth(Worth *total, Worth worth) {
    for (int output = 0; output < OUTPUTS; output++)
        total->of[output] += worth.of[output];
}

static Worth average(Worth total, int count) {
    return (Worth){{total.of[MERIT] / count, total.of[CHANCE] / count}};
}

/* One turn */

/* A loss earns more, the fewer cards are left, face down or out of order. */
static Choice loss(const Player *player, const Board *board) {
    const Rules *rules = player->variant->rules;
    int mess = play_cards_left(player->variant, board),
        most = rules->deck_size * (rules->building ? 2 : 1);
    for (int pile = 0; pile < rules->pile_count; pile++) {
        const Card *cards = board_cards(board, pile);
        for (int i = 1; rules->building && rules_pile_kind(rules, pile) == PILE_COLUMN &&
                        i < board_count(board, pile);
             i++)
            mess += cards[i - 1] == NO_CARD
                        ? 2
                        : building_link(rules->building, board, cards[i], cards[i - 1]) != LINK_RUN;
    }
    int done = max_int(most - mess, 0);
    return (Choice){
        .worth = {{CERTAIN / 100 * player->model->consolation * done / most * done / most, 0}}};
}

/* With every card known, the prover is not peeking. Without a win, its line goes as far as the last
 * progress, so that plans cannot go round in circles. */
static Choice prove(Player *player, const Board *board, Effort effort) {
    const Variant *variant = player->variant;
    Budget budget = budget_with_positions(&player->budget, PROOF_POSITIONS[effort]);
    if (player->noise)
        budget.positions = 1 + (uint64_t)rng_below(&player->rng, 2 * (int)budget.positions);
    budget.rough = effort < EFFORT_FULL;
    Solution solution = strategy_for(variant)->solve(variant, board, &budget);
    player->work += SETTING_UP + solution.positions / 2;
    if (solution.verdict == VERDICT_WINNABLE)
        return (Choice){solution.line, .worth = {{CERTAIN, CERTAIN}}};
    Board end = *board;
    int kept = 0;
    for (int i = 0; i < min_int(solution.line.count, MAX_PLAN_MOVES); i++) {
        Board before = end;
        play_apply(variant, &end, solution.line.items[i]);
        kept = play_made_progress(variant, &before, &end) ? i + 1 : kept;
    }
    Choice choice = loss(player, &end);
    choice.line = solution.line;
    choice.line.count = kept;
    return choice;
}

/* Fills in at least one choice, and returns how many. */
static int explore(Player *player, const View *view, const Move *first, Effort effort, int wanted,
                   Choice *choices) {
    Turn turn = {player->variant, &player->network, view,
                 first,           player->budget,   wanted,
                 player->noise,   &player->rng,     .best_facts = player->best_facts};
    turn.budget.positions = player->model->positions[effort];
    player->model->explore(&turn);
    if (turn.count == 0 && !turn.complete) {
        turn.budget.positions *= effort == EFFORT_FULL ? 2 : SECOND_TRY;
        player->model->explore(&turn);
    }
    player->work += SETTING_UP + turn.searched;
    choices[0] = loss(player, &view->board);
    for (int i = 0; i < turn.count; i++) {
        const int *log_odds = turn.prospects[i].worth.of;
        bool wins = log_odds[CHANCE] == WINNING_LOG_ODDS;
        choices[i] = (Choice){turn.prospects[i].line, {{CERTAIN, CERTAIN}}, !wins};
        for (int output = 0; output < OUTPUTS && !wins; output++)
            choices[i].worth.of[output] = chance_of_log_odds(log_odds[output]);
    }
    return max_int(turn.count, 1);
}

/* Looking ahead */

/* What the game is worth some turns after a line, if the cards lie as guessed. */
static Worth roll_out(Player *player, Board guess, const MoveList *line, int turns) {
    play_apply_all(player->variant, &guess, line->items, line->count);
    for (;;) {
        View view = view_of_memory(player->variant, &guess);
        Choice next = player_choose(player, &view, NULL, EFFORT_GLANCE);
        play_apply_all(player->variant, &guess, next.line.items, next.line.count);
        move_list_free(&next.line);
        if (--turns == 0 || !next.judged)
            return next.worth;
    }
}

/* Gives each choice its average worth over the same guesses, as many as there is time for. Where
 * nothing is built, turns are so short that it can look `far`. */
static void compare(Player *player, Guesser *guesser, Choice *choices, int count, bool far) {
    Worth totals[MAX_PROSPECTS] = {0};
    int guesses = 0, most = guesser->unseen * (far ? FAR_ROUNDS : 1);
    uint64_t end = player->work + (uint64_t)player->model->look_ahead * (far ? FAR_TURNS : 1);
    guesser->made = 0;
    do {
        const Board *guess = guesser_next(guesser);
        for (int i = 0; i < count; i++)
            add_worth(&totals[i], roll_out(player, *guess, &choices[i].line, far ? FAR_TURNS : 1));
    } while (++guesses < most && player->work < end && !budget_stopped(&player->budget));
    for (int i = 0; i < count; i++)
        choices[i].worth = average(totals[i], guesses);
}

static int score_of(const Choice *choice) {
    return choice->worth.of[MERIT] - choice->line.count * PRICE_OF_A_MOVE;
}

/* Puts the best first, and returns how many are close enough to it to deserve another look. */
static int rank_choices(Choice *choices, int count, int margin) {
    for (int i = 1; i < count; i++) {
        Choice choice = choices[i];
        int at = i;
        for (; at > 0 && score_of(&choices[at - 1]) < score_of(&choice); at--)
            choices[at] = choices[at - 1];
        choices[at] = choice;
    }
    while (count > 1 && score_of(&choices[count - 1]) < score_of(choices) - margin)
        count--;
    return count;
}

static bool is_settled(const Choice *choice) {
    return choice->judged &&
           (choice->worth.of[MERIT] > AS_GOOD_AS_WON || choice->worth.of[CHANCE] < AS_GOOD_AS_LOST);
}

/* Looks quickly, and unless that settles the game, at length and past the next few cards. */
static Choice deliberate(Player *player, const View *view, const Move *first) {
    Choice choices[MAX_PROSPECTS];
    explore(player, view, first, EFFORT_QUICK, 1, choices);
    if (is_settled(choices))
        return choices[0];
    move_list_free(&choices[0].line);
    int count =
        explore(player, view, first, EFFORT_FULL, first ? 1 : player->model->rivals, choices);
    Guesser guesser = guesser_for(player->variant, view);
    int close = rank_choices(choices, count, WORTH_A_LOOK);
    for (int far = 0; far <= !player->variant->rules->building && close > 1 && choices[0].judged;
         far++) {
        compare(player, &guesser, choices, close, far);
        close = min_int(rank_choices(choices, close, WORTH_A_FAR_LOOK), FINALISTS);
    }
    while (--count > 0)
        move_list_free(&choices[count].line);
    return choices[0];
}

void player_compare(Player *player, const View *view, Choice *choices, int count) {
    Guesser guesser = guesser_for(player->variant, view);
    if (player->model->rivals > 1 && !stock_waits_to_be_seen(player->variant, view))
        compare(player, &guesser, choices, count, !player->variant->rules->building);
}

/* A stock that will be seen */

static Worth worth_of(Player *player, const View *view, const Move *first, Effort effort) {
    Choice choice = player_choose(player, view, first, effort);
    move_list_free(&choice.line);
    return choice.worth;
}

/* The average over guesses at the stock, each played as if it were known. */
static Worth worth_with_stock(Player *player, const View *view, const Move *first, Effort effort) {
    int stock = rules_find_pile(player->variant->rules, PILE_STOCK, 0),
        start = board_start(&view->board, stock);
    Rng rng = {0};
    Worth total = {0};
    for (int i = 0; i < STOCK_GUESSES; i++) {
        Board guess = view_guess(player->variant, view, &rng);
        View known = *view;
        memcpy(known.board.cards + start, guess.cards + start, (size_t)board_count(&guess, stock));
        add_worth(&total, worth_of(player, &known, first, effort));
    }
    return average(total, STOCK_GUESSES);
}

/* Looking through the stock costs only moves, but hints that began with two dozen draws would be
 * tiresome. So progress is made at once if, however the stock lies, it gives up next to nothing. */
static Move move_while_drawing(Player *player, const View *view) {
    const Variant *variant = player->variant;
    Move moves[MAX_LEGAL_MOVES], best = move_draw();
    int least = INT_MIN;
    for (int i = 0, count = play_list(variant, &view->board, moves); i < count; i++) {
        if (!play_is_progress(variant, &view->board, moves[i]))
            continue;
        if (least == INT_MIN)
            least = worth_with_stock(player, view, &best, EFFORT_GLANCE).of[MERIT] -
                    (variant->draw == 1 ? PRICE_OF_HASTE : 0);
        int merit = worth_with_stock(player, view, &moves[i], EFFORT_GLANCE).of[MERIT];
        if (merit >= least) {
            least = merit + 1;
            best = moves[i];
        }
    }
    return best;
}

/* Choosing */

Worth player_weigh(Player *player, const View *view, const Move *first, Effort effort) {
    if (stock_waits_to_be_seen(player->variant, view))
        return worth_with_stock(player, view, first, EFFORT_HASTY);
    return worth_of(player, view, first, effort);
}

static Choice starting_with(Move first, Choice rest) {
    move_list_add(&rest.line, first);
    memmove(rest.line.items + 1, rest.line.items, (size_t)(rest.line.count - 1) * sizeof first);
    rest.line.items[0] = first;
    return rest;
}

Choice player_choose(Player *player, const View *view, const Move *first, Effort effort) {
    const Variant *variant = player->variant;
    Move safe;
    if (!first && autoplay_safe_move(variant, &view->board, 0, &safe))
        first = &safe;
    if (stock_waits_to_be_seen(variant, view))
        return starting_with(first ? *first : move_while_drawing(player, view),
                             (Choice){.judged = true});
    View after = *view;
    if (first)
        play_apply(variant, &after.board, *first);
    Choice choice = {.worth = {{CERTAIN, CERTAIN}}};
    if (rules_won(variant->rules, &after.board))
        return first ? starting_with(*first, choice) : choice;
    if (first && first_blank(variant->rules, &after.board) == NO_PILE)
        choice = player_choose(player, &after, NULL, effort);
    else if (view_is_whole(variant, view))
        choice = prove(player, &view->board, effort);
    else if (effort == EFFORT_FULL)
        choice = deliberate(player, view, first);
    else
        explore(player, view, first, effort, 1, &choice);
    return first ? starting_with(*first, choice) : choice;
}

bool player_play_out(Player *player, Board *board, Effort effort) {
    for (int turn = 0; turn < LONGEST_GAME && !budget_stopped(&player->budget); turn++) {
        View view = view_of_memory(player->variant, board);
        Choice choice = player_choose(player, &view, NULL, effort);
        play_apply_all(player->variant, board, choice.line.items, choice.line.count);
        int made = choice.line.count;
        move_list_free(&choice.line);
        if (view_is_whole(player->variant, &view) || made == 0)
            return choice.worth.of[CHANCE] == CERTAIN;
    }
    return false;
}
