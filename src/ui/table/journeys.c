#include "ui/table/journeys.h"

#include "base/numbers.h"

static bool may_be_same(Card a, Card b) {
    return a == b || a == NO_CARD || b == NO_CARD;
}

static int count_unmoved(const Board *before, const Board *after, int pile) {
    int most = min_int(board_count(before, pile), board_count(after, pile)), count = 0;
    while (count < most &&
           may_be_same(board_cards(before, pile)[count], board_cards(after, pile)[count]))
        count++;
    return count;
}

/* Finds where a card was among those that have `left`, and strikes that one off. */
static Pick claim_origin(const Board *before, bool left[MAX_CARDS], Card card, bool guessing) {
    for (int at = 0; at < MAX_CARDS; at++) {
        if (left[at] && (guessing || before->cards[at] == card)) {
            int pile = board_pile_at(before, at);
            left[at] = false;
            return (Pick){pile, before->ends[pile] - at};
        }
    }
    return NO_PICK;
}

void journeys_between(const View *before, const View *after, Journeys *journeys) {
    bool left[MAX_CARDS] = {false};
    for (int pile = 0; pile < MAX_PILES; pile++) {
        int unmoved = count_unmoved(&before->board, &after->board, pile);
        journeys->arrived[pile] = board_count(&after->board, pile) - unmoved;
        for (int i = unmoved; i < board_count(&before->board, pile); i++)
            left[board_start(&before->board, pile) + i] = true;
    }
    journeys->count = 0;
    for (int pile = 0; pile < MAX_PILES; pile++)
        for (int depth = journeys->arrived[pile]; depth > 0; depth--)
            journeys->items[journeys->count++] = (Journey){NO_PICK, {pile, depth}};
    /* Cards that are hidden at one end share out what the others leave. As many left as arrived. */
    for (int guessing = 0; guessing <= 1; guessing++) {
        for (Journey *trip = journeys->items; trip < journeys->items + journeys->count; trip++) {
            Card card = board_lead(&after->board, trip->to.pile, trip->to.depth);
            if (trip->from.pile == NO_PILE)
                trip->from = claim_origin(&before->board, left, card, guessing);
        }
    }
}
