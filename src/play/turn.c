#include "play/turn.h"

enum { MERIT_PER_MOVE = 2 };

Worth turn_judge(const Turn *turn, const Facts *facts, int moves) {
    Worth worth = network_judge(turn->network, facts);
    worth.of[MERIT] -= MERIT_PER_MOVE * moves;
    if (turn->noise)
        worth.of[MERIT] += rng_below(turn->rng, 2 * turn->noise + 1) - turn->noise;
    return worth;
}

void turn_offer(Turn *turn, const Search *search, const Facts *facts, int way, Worth worth) {
    /* The place to fill is that of a prospect which goes the same way, or else the last. */
    int at = 0;
    while (at < turn->count && at + 1 < turn->wanted &&
           (way == WAY_OF_ITS_OWN || turn->prospects[at].way != way))
        at++;
    if (at < turn->count && turn->prospects[at].worth.of[MERIT] >= worth.of[MERIT])
        return;
    if (at < turn->count)
        move_list_free(&turn->prospects[at].line);
    else
        turn->count++;
    for (; at > 0 && turn->prospects[at - 1].worth.of[MERIT] < worth.of[MERIT]; at--)
        turn->prospects[at] = turn->prospects[at - 1];
    turn->prospects[at] = (Prospect){search ? search_line(search) : (MoveList){0}, way, worth};
    if (at == 0 && facts && turn->best_facts)
        *turn->best_facts = *facts;
}

void turn_search(Turn *turn, const SearchGame *game, const void *context, const void *start) {
    Solution solution = without_line(search_run(game, context, start, &turn->budget));
    turn->searched += solution.positions;
    turn->complete = solution.verdict == VERDICT_UNWINNABLE;
}

int first_blank(const Rules *rules, const Board *board) {
    for (int pile = 0; pile < rules->pile_count; pile++)
        if (shows_blank(board, pile))
            return pile;
    return NO_PILE;
}
