#include "app/review.h"

#include "base/memory.h"

#include <stdlib.h>

/* Lists the positions that undo can reach, oldest first, and returns how many there are. */
static int list_stops(const Record *record, int *stops) {
    int count = 0;
    for (int played = 0; played < record->played; played++)
        if (!record->moves.items[played].automatic)
            stops[count++] = played;
    stops[count++] = record->played;
    return count;
}

/* Once lost, a game stays lost, so a bisection finds the move. A position that cannot be decided
 * sends the search earlier, where going back is sure to help. */
static void find_losing_move(const Game *game, Judge judge, void *context, Review *review) {
    int *stops = memory_zeroed((size_t)game->record.played + 1, sizeof *stops);
    int lost = list_stops(&game->record, stops) - 1;
    int winnable = -1;
    for (int doubtful = lost; doubtful - winnable > 1;) {
        int middle = winnable + (doubtful - winnable) / 2;
        Solution solution = judge(context, game->record.variant, &game->boards[stops[middle]]);
        move_list_free(&solution.line);
        if (solution.verdict == VERDICT_WINNABLE)
            winnable = middle;
        else
            doubtful = middle;
        if (solution.verdict == VERDICT_UNWINNABLE)
            lost = middle;
    }
    review->last_winnable = winnable < 0 ? -1 : stops[winnable];
    review->first_lost = stops[lost];
    review->exact = lost - winnable == 1;
    free(stops);
}

Review review_game(const Game *game, Judge judge, void *context) {
    Solution now = judge(context, game->record.variant, game_board(game));
    Review review = {.verdict = now.verdict, .line = now.line, .last_winnable = -1};
    if (now.verdict == VERDICT_UNWINNABLE)
        find_losing_move(game, judge, context, &review);
    return review;
}
