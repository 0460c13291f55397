/* Writes a list for data/daily/. See docs/search.md.
 *
 *     make tests/daily-list && tests/daily-list VARIANT FIRST_NUMBER DAYS > data/daily/VARIANT.txt
 */
#include "engine/deal.h"
#include "engine/games/list.h"
#include "engine/play.h"
#include "prove/solver.h"

#include <inttypes.h>
#include <stdio.h>

enum { NUMBERS_PER_LINE = 10, LONGEST_GAME = 1000, MOST_DAYS = 100000 };

static const Budget BUDGET = {.positions = 50000, .memory = (size_t)64 * MEGABYTE, .rough = true};

/* Always takes the first move that makes progress, and else draws. */
static bool wins_without_thought(const Variant *variant, Board board) {
    Move moves[MAX_LEGAL_MOVES];
    for (int count;
         board.moves < LONGEST_GAME && (count = play_list(variant, &board, moves)) > 0;) {
        int choice = 0;
        while (choice < count && !move_is_draw(moves[choice]) &&
               !play_is_progress(variant, &board, moves[choice]))
            choice++;
        if (choice == count)
            break;
        play_apply(variant, &board, moves[choice]);
    }
    return rules_won(variant->rules, &board);
}

static bool is_worth_a_day(const Variant *variant, int64_t number) {
    Deal deal = deal_numbered(variant, number);
    Board board = deal_board(variant, &deal);
    Solution solution = solve(variant, &board, &BUDGET);
    move_list_free(&solution.line);
    return solution.verdict == VERDICT_WINNABLE && !wins_without_thought(variant, board);
}

int main(int argc, char **argv) {
    Variant variant = argc == 4 ? variant_by_id(span_of(argv[1])) : (Variant){0};
    int64_t number, days;
    if (!variant.rules || !span_to_number(span_of(argv[2]), 1, MAX_DEAL_NUMBER / 2, &number) ||
        !span_to_number(span_of(argv[3]), 1, MOST_DAYS, &days)) {
        fputs("usage: daily-list VARIANT FIRST_NUMBER DAYS\n"
              "VARIANT is an id, such as klondike-draw3.\n",
              stderr);
        return 2;
    }
    printf("# The daily deals of %s: deal numbers, each proved winnable by the solver.\n"
           "# Day D, counted from 1970-01-01, takes entry D modulo the length of the list.\n"
           "# Everyone must get the same deal in every release, so this list can never change.\n",
           variant_title(&variant).text);
    for (int day = 1; day <= days; day++, number++) {
        while (!is_worth_a_day(&variant, number))
            number++;
        printf("%" PRId64 "%c", number, day % NUMBERS_PER_LINE == 0 || day == days ? '\n' : ' ');
    }
    return fflush(stdout) != 0 || ferror(stdout);
}
