#include "solver/advice.h"

#include "engine/play.h"
#include "solver/plan.h"

static bool come_to_the_same(const Rules *rules, const View *view, Move a, Move b) {
    if (move_is_draw(a) || move_is_draw(b))
        return a.count == b.count;
    bool same_pair = rules->moves_name_cards && a.from == b.to && a.to == b.from;
    bool like_places = board_count(&view->board, a.to) == 0 &&
                       board_count(&view->board, b.to) == 0 &&
                       rules_pile_kind(rules, a.to) == rules_pile_kind(rules, b.to);
    return same_pair || (a.from == b.from && a.count == b.count && (a.to == b.to || like_places));
}

HintList advice_list(const Variant *variant, const View *view, const Move *planned,
                     RateMoveFn rate_move, const void *context) {
    Move moves[MAX_LEGAL_MOVES];
    Opinion opinions[MAX_LEGAL_MOVES];
    int legal = play_list(variant, &view->board, moves), count = 0;
    for (int i = 0; i < legal; i++) {
        bool repeats = planned && come_to_the_same(variant->rules, view, moves[i], *planned);
        for (int kept = 0; kept < count && !repeats; kept++)
            repeats = come_to_the_same(variant->rules, view, moves[i], moves[kept]);
        if (!repeats) {
            opinions[count] = rate_move(context, view, moves[i]);
            moves[count++] = moves[i];
        }
    }

    HintList list = {0};
    if (planned)
        hint_list_add(&list, *planned, rate_move(context, view, *planned).why);
    while (count > 0 && list.count < MAX_HINTS) {
        int best = 0;
        for (int i = 1; i < count; i++)
            if (opinions[i].merit > opinions[best].merit)
                best = i;
        if (opinions[best].merit <= 0)
            break;
        hint_list_add(&list, moves[best], opinions[best].why);
        opinions[best].merit = 0;
    }
    return list;
}
