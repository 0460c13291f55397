/* Klondike played on the first hint alone, with every other game under autoplay. */
#include "base/memory.h"
#include "bench/bench.h"
#include "engine/autoplay.h"
#include "engine/deal.h"
#include "engine/games/klondike.h"
#include "engine/play.h"
#include "engine/variant.h"
#include "engine/view.h"
#include "solver/hint.h"

enum { ENDLESS_GAME = 2000 };

typedef struct {
    int won, endless;
    double hints, seconds, slowest, cards_home;
} Record;

static HintList timed_hints(const Variant *variant, const Board *board, HintPlan *plan,
                            Record *record) {
    Board view = view_of_memory(variant, board);
    double before = bench_cpu_time();
    HintList hints = hint_find(variant, &view, plan, &(Budget){.memory = (size_t)64 * MEGABYTE});
    double time = bench_cpu_time() - before;
    record->hints++;
    record->seconds += time;
    if (time > record->slowest)
        record->slowest = time;
    return hints;
}

static void play_deal(const Variant *variant, uint32_t number, Record *record) {
    Deal deal = deal_numbered(variant, number);
    Board board = deal_board(variant, &deal);
    HintPlan plan = {0};
    CardSet spared = 0;
    for (HintList hints; board.moves < ENDLESS_GAME &&
                         (hints = timed_hints(variant, &board, &plan, record)).count > 0;) {
        Move move = hints.items[0].move;
        bool from_foundation = rules_pile_kind(variant->rules, move.from) == PILE_FOUNDATION;
        spared = from_foundation ? spared | card_set_of(board_top(&board, move.from)) : 0;
        play_apply(variant, &board, move);
        while (number % 2 && autoplay_safe_move(variant, &board, spared, &move))
            play_apply(variant, &board, move);
    }
    record->won += variant->rules->won(&board);
    record->endless += board.moves >= ENDLESS_GAME;
    record->cards_home +=
        board_start(&board, KLONDIKE_COLUMN) - board_start(&board, KLONDIKE_FOUNDATION);
}

BENCH(klondike_hints) {
    static const double TARGETS[] = {[KLONDIKE_DRAW1] = 55, [KLONDIKE_DRAW3] = 40};
    int deals = bench_deals(1000), endless = 0;
    for (int index = KLONDIKE_DRAW1; index <= VEGAS_DRAW3; index++) {
        Record record = {0};
        for (int number = 1; number <= deals; number++)
            play_deal(&VARIANTS[index], (uint32_t)number, &record);
        bench_report(variant_title(&VARIANTS[index]).text, deals, "deals");
        if (index < COUNT_OF(TARGETS))
            bench_at_least("won by following hints", 100.0 * record.won / deals, TARGETS[index],
                           "%");
        else
            bench_report("won by following hints", 100.0 * record.won / deals, "%");
        bench_report("mean cards home", record.cards_home / deals, "");
        bench_report("mean hint", record.seconds / record.hints * 1000, "ms");
        bench_at_most("slowest hint", record.slowest * 1000, 100, "ms");
        endless += record.endless;
    }
    bench_at_most("games that never ended", endless, 0, "");
    return endless == 0;
}
