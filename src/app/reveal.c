#include "app/reveal.h"

#include "base/language.h"
#include "engine/play.h"

View reveal_view(const Game *game, int position, const Move *moves, int count, bool revealed) {
    const Rules *rules = game->record.variant.rules;
    Board board = game->boards[position];
    play_apply_all(&game->record.variant, &board, moves, count);
    for (int pile = 0; pile < rules->pile_count; pile++)
        if (revealed && rules_pile_traits(rules, pile)->tableau)
            board.face_down[pile] = 0;
    return view_of_table(&board);
}

void reveal_tell(const Game *game, int position, const PileLabels *labels, Text *out) {
    const Rules *rules = game->record.variant.rules;
    const Board *board = &game->boards[position];
    for (int pile = 0; pile < rules->pile_count; pile++) {
        const Pile *about = &rules->piles[pile];
        if (board->face_down[pile] == 0 || (labels && PILE_TRAITS[about->kind].tableau))
            continue;
        Text cards = {0};
        for (int i = board->face_down[pile]; i-- > 0;)
            text_addf(&cards, "%s%s", phrase_card_name(board_cards(board, pile)[i], labels),
                      i == 0   ? ""
                      : labels ? " "
                               : ", ");
        if (about->kind == PILE_STOCK)
            /* TRANSLATORS: In these four, the last %s is a list of face-down cards. */
            text_linef(out, _("Stock, next card first: %s"), cards.bytes);
        else if (about->kind == PILE_RESERVE)
            text_linef(out, _("Reserve, next card first: %s"), cards.bytes);
        else if (about->kind == PILE_SPOT)
            text_linef(out, _("Row %d: %s"), about->row + 1, cards.bytes);
        else
            text_linef(out, _("Column %d, next card first: %s"), about->number + 1, cards.bytes);
        text_free(&cards);
    }
}
