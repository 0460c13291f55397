#include "prove/winnable.h"

#include "base/embedded.h"
#include "base/language.h"
#include "base/numbers.h"
#include "prove/solver.h"
#include "prove/strategy.h"

#include <assert.h>
#include <stdio.h>

bool winnable_prove(const Variant *variant, const Deal *deal, const Budget *budget) {
    Board board = deal_board(variant, deal);
    Budget limited = budget_with_positions(budget, strategy_for(variant)->positions_per_deal);
    Solution solution = solve(variant, &board, &limited);
    move_list_free(&solution.line);
    return solution.verdict == VERDICT_WINNABLE;
}

static const char *daily_list(const Variant *variant) {
    char path[64];
    snprintf(path, sizeof path, "daily/%s.txt", variant->id);
    return embedded_text(path);
}

const char *winnable_daily_refusal(const Variant *variant) {
    if (!variant_is_standard(variant))
        return _("daily deals are for the standard rules");
    return daily_list(variant) ? NULL : _("this game has no daily deals");
}

/* Returns the length of the variant's list, and its entry at `index` if it has one. */
static int read_daily_list(const Variant *variant, int index, int64_t *number) {
    const char *text = daily_list(variant);
    assert(text);
    LineReader reader = {.rest = span_of(text)};
    int length = 0;
    for (Span line, word; lines_next(&reader, &line);)
        while (span_next_word(&line, &word))
            if (length++ == index)
                span_to_number(word, 1, MAX_DEAL_NUMBER, number);
    return length;
}

Deal winnable_daily(const Variant *variant, int day) {
    int64_t number = 0;
    int length = read_daily_list(variant, 0, &number);
    assert(length > 0);
    read_daily_list(variant, wrap_int(day, length), &number);
    return deal_numbered(variant, number);
}
