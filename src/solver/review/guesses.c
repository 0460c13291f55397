#include "solver/review/guesses.h"

#include "base/memory.h"
#include "engine/autoplay.h"
#include "engine/play.h"
#include "solver/strategy.h"

#include <stdlib.h>

enum {
    SEARCHES_PER_DEAL = 5, /* a guess gets this fraction of what the proof of a deal gets */
    FEW_UNSEEN = 3,        /* so few different guesses that each gets the whole of it */
    FIRST_CREDIT = 40,     /* in proofs of deals */
    MOVES_PER_CREDIT = 4,  /* that earn one more */
    DEALS_PER_CHANCE = 4,  /* a chance that has cost this many proofs takes no more guesses */
    FEWEST_GUESSES = 30,
    RETRY_MOVES = 8,    /* how often an undecided guess is tried again, while no card turns up */
    HOPELESS_START = 3, /* undecided guesses, beyond one in eight, that end the attempt */
    HOPELESS_AGAIN = 2, /* the same, after an attempt that failed */
};

static int64_t deal_worth(const Guesses *guesses) {
    return (int64_t)strategy_for(guesses->variant)->positions_per_deal;
}

Guesses *guesses_new(const Variant *variant, const Budget *budget) {
    Guesses *guesses = memory_zeroed(1, sizeof *guesses);
    guesses->variant = variant;
    guesses->budget = *budget;
    guesses->budget.rough = true;
    guesses->unseen = -1;
    guesses->credit = FIRST_CREDIT * deal_worth(guesses);
    guesses->counted = GUESS_COUNT;
    return guesses;
}

void guesses_free(Guesses *guesses) {
    for (int i = 0; i < GUESS_COUNT; i++)
        move_list_free(&guesses->items[i].line);
    free(guesses);
}

static int count_blanks(const Variant *variant, const View *view) {
    int blanks = 0;
    for (int i = 0; i < variant->rules->deck_size; i++)
        blanks += view->board.cards[i] == NO_CARD;
    return blanks;
}

int guesses_unseen(const Variant *variant, const Board *board) {
    View view = view_of_memory(variant, board);
    return count_blanks(variant, &view);
}

/* What the old guess has in the place of the view's card `index`. */
static Card card_in_place(const Board *old, const View *view, int index) {
    int pile = 0;
    while (view->board.ends[pile] <= index)
        pile++;
    int height = index - board_start(&view->board, pile);
    return height < board_count(old, pile) ? board_cards(old, pile)[height] : NO_CARD;
}

/* Leaves each guessed card where it was, unless it has since been seen elsewhere. The blanks are
 * taken in a random order, so none is favoured and every arrangement stays equally likely. */
static Board refit(const Variant *variant, const Board *old, const View *view, Rng *rng) {
    Board board = view_guess(variant, view, rng);
    uint8_t blanks[MAX_CARDS];
    int count = 0, spare[CARD_LIMIT] = {0};
    for (int i = 0; i < variant->rules->deck_size; i++) {
        if (view->board.cards[i] == NO_CARD) {
            blanks[count++] = (uint8_t)i;
            spare[board.cards[i]]++;
        }
    }
    random_shuffle(rng_source(rng), blanks, count);
    int unfilled = 0;
    for (int i = 0; i < count; i++) {
        Card card = card_in_place(old, view, blanks[i]);
        if (spare[card] > 0) {
            spare[card]--;
            board.cards[blanks[i]] = card;
        } else {
            blanks[unfilled++] = blanks[i];
        }
    }
    random_shuffle(rng_source(rng), blanks, unfilled);
    for (int card = 0; card < CARD_LIMIT; card++)
        for (; spare[card] > 0; spare[card]--)
            board.cards[blanks[--unfilled]] = (Card)card;
    return board;
}

static void forget(Guess *guess) {
    guess->tried = false;
    guess->line.count = 0;
}

void guesses_fit(Guesses *guesses, const View *view) {
    int unseen = count_blanks(guesses->variant, view);
    if (unseen == guesses->unseen)
        return;
    guesses->unseen = unseen;
    guesses->budget.positions =
        (uint64_t)deal_worth(guesses) / (guesses->unseen > FEW_UNSEEN ? SEARCHES_PER_DEAL : 1);
    for (int i = 0; i < GUESS_COUNT; i++) {
        Guess *guess = &guesses->items[i];
        Board board = refit(guesses->variant, &guess->board, view, &guesses->rng);
        if (!board_same_cards(&board, &guess->board))
            forget(guess);
        guess->board = board;
    }
}

/* Whether one move or some draws lead back, so that the move changed nothing that matters. */
static bool can_be_taken_back(const Variant *variant, const Board *before, Move move) {
    Board board = *before;
    play_apply(variant, &board, move);
    Move back = move_make(move.to, move.from, move.count);
    int tries = !move_is_draw(move) ? 1 : variant->passes ? 0 : MAX_CARDS;
    for (; tries > 0 && play_is_legal(variant, &board, back); tries--) {
        play_apply(variant, &board, back);
        if (board_same_cards(&board, before))
            return true;
    }
    return false;
}

/* Leaves the move just made out of the guess's line. True if the rest still wins. */
static bool line_survives(const Variant *variant, Guess *guess, Move made) {
    MoveList *line = &guess->line;
    Board board = guess->board;
    int kept = 0;
    for (int i = 0; i < line->count; i++) {
        Move move = line->items[i];
        if (kept == i && move_equal(move, made))
            continue;
        if (!play_is_legal(variant, &board, move))
            return false;
        play_apply(variant, &board, move);
        line->items[kept++] = move;
    }
    line->count = kept;
    return rules_won(variant->rules, &board) || autoplay_can_finish(variant, &board);
}

void guesses_play(Guesses *guesses, Move move) {
    const Variant *variant = guesses->variant;
    guesses->credit += deal_worth(guesses) / MOVES_PER_CREDIT;
    bool harmless = can_be_taken_back(variant, &guesses->items[0].board, move);
    bool retries =
        guesses->unseen <= FEW_UNSEEN || guesses->items[0].board.moves % RETRY_MOVES == 0;
    for (int i = 0; i < GUESS_COUNT; i++) {
        Guess *guess = &guesses->items[i];
        play_apply(variant, &guess->board, move);
        if (guess->verdict == VERDICT_UNWINNABLE ||
            (guess->line.count > 0 && line_survives(variant, guess, move)))
            continue;
        guess->line.count = 0;
        guess->tried &= harmless || (guess->verdict == VERDICT_UNKNOWN && !retries);
    }
}

Solution guesses_solve(Guesses *guesses, const Board *board) {
    Solution solution = solve(guesses->variant, board, &guesses->budget);
    guesses->credit -= (int64_t)solution.positions;
    return solution;
}

Verdict guesses_decide(Guesses *guesses, int index) {
    Guess *guess = &guesses->items[index];
    for (int i = 0; i < GUESS_COUNT && !guess->tried; i++) {
        const Guess *other = &guesses->items[i];
        if (other->tried && board_same_cards(&other->board, &guess->board)) {
            guess->tried = true;
            guess->verdict = other->verdict;
        }
    }
    if (!guess->tried) {
        Solution solution = guesses_solve(guesses, &guess->board);
        move_list_free(&guess->line);
        *guess = (Guess){guess->board, true, solution.verdict, solution.line};
    }
    return guess->verdict;
}

typedef struct {
    int count, won, undecided;
} Poll;

/* Decides guesses until there are enough, or too many that cannot be decided. */
static Poll take_poll(Guesses *guesses) {
    int64_t enough = guesses->credit - DEALS_PER_CHANCE * deal_worth(guesses);
    enough = enough > 0 ? enough : 0;
    int patience = guesses->counted ? HOPELESS_START : HOPELESS_AGAIN;
    Poll poll = {0};
    while (poll.count < GUESS_COUNT && poll.undecided < patience + poll.count / 8 &&
           (poll.count < FEWEST_GUESSES || guesses->credit > enough)) {
        Verdict verdict = guesses_decide(guesses, poll.count++);
        poll.won += verdict == VERDICT_WINNABLE;
        poll.undecided += verdict == VERDICT_UNKNOWN;
    }
    return poll;
}

/* A small debt is allowed, so that only games with dear searches ever go without. */
static bool can_afford_a_chance(const Guesses *guesses) {
    bool at_hand = true;
    for (int i = 0; i < FEWEST_GUESSES; i++)
        at_hand &= guesses->items[i].tried;
    return at_hand || guesses->insists || guesses->unseen <= FEW_UNSEEN ||
           guesses->credit > -DEALS_PER_CHANCE * deal_worth(guesses);
}

int guesses_chance(Guesses *guesses) {
    if (!can_afford_a_chance(guesses)) {
        guesses->counted = 0;
        return NO_CHANCE;
    }
    Poll poll = take_poll(guesses);
    /* Longer searches pay only where the solver has shown that it can prove losses. */
    if (guesses_too_vague(poll.undecided, poll.count) &&
        poll.count - poll.won >= 2 * poll.undecided &&
        guesses->budget.positions < (uint64_t)deal_worth(guesses) &&
        (guesses->credit > 0 || guesses->insists)) {
        guesses->budget.positions = (uint64_t)deal_worth(guesses);
        for (int i = 0; i < GUESS_COUNT; i++)
            guesses->items[i].tried &= guesses->items[i].verdict != VERDICT_UNKNOWN;
        poll = take_poll(guesses);
    }
    guesses->counted = guesses_too_vague(poll.undecided, poll.count) ? 0 : poll.count;
    return guesses->counted ? guesses_percent(poll.won, poll.count) : NO_CHANCE;
}
