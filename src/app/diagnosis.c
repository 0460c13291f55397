#include "app/diagnosis.h"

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
static void find_losing_move(const Game *game, SolveFn decide, void *context,
                             Diagnosis *diagnosis) {
    int *stops = memory_zeroed((size_t)game->record.played + 1, sizeof *stops);
    int lost = list_stops(&game->record, stops) - 1;
    int winnable = -1;
    for (int doubtful = lost; doubtful - winnable > 1;) {
        int middle = winnable + (doubtful - winnable) / 2;
        Solution solution = decide(context, &game->record.variant, &game->boards[stops[middle]]);
        move_list_free(&solution.line);
        if (solution.verdict == VERDICT_WINNABLE)
            winnable = middle;
        else
            doubtful = middle;
        if (solution.verdict == VERDICT_UNWINNABLE)
            lost = middle;
    }
    diagnosis->last_winnable = winnable < 0 ? -1 : stops[winnable];
    diagnosis->first_lost = stops[lost];
    diagnosis->exact = lost - winnable == 1;
    free(stops);
}

Diagnosis diagnose(const Game *game, SolveFn decide, void *context) {
    Solution now = decide(context, &game->record.variant, game_board(game));
    Diagnosis diagnosis = {.verdict = now.verdict, .line = now.line, .last_winnable = -1};
    if (now.verdict == VERDICT_UNWINNABLE)
        find_losing_move(game, decide, context, &diagnosis);
    return diagnosis;
}
