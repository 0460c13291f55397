#include "engine/game.h"

#include "base/language.h"
#include "base/memory.h"
#include "engine/autoplay.h"
#include "engine/play.h"

#include <assert.h>
#include <stdlib.h>

/* Makes the move at `played`, in place of any that could have been redone. */
static void append(Game *game, Move move, bool automatic) {
    Record *record = &game->record;
    if (record->played + 1 == game->capacity) {
        game->capacity *= 2;
        game->boards = memory_resize(game->boards, (size_t)game->capacity, sizeof(Board));
    }
    move.automatic = automatic;
    record->moves.count = record->played;
    move_list_add(&record->moves, move);
    Board *next = &game->boards[++record->played];
    *next = next[-1];
    play_apply(&record->variant, next, move);
    record->started = true;
}

/* The cards that the latest unbroken series of moves took off the foundations. */
static CardSet just_taken_back(const Game *game) {
    const Record *record = &game->record;
    CardSet cards = 0;
    for (int i = record->played - 1; i >= 0; i--) {
        Move move = record->moves.items[i];
        if (!move_is_draw(move) &&
            rules_pile_kind(record->variant.rules, move.from) == PILE_FOUNDATION)
            cards |= card_set_of(board_top(&game->boards[i], move.from));
        else if (!move.automatic)
            break;
    }
    return cards;
}

static void follow_up(Game *game, bool autoplay, CardSet spared) {
    const Variant *variant = &game->record.variant;
    bool finishing = false;
    for (Move move; game->record.played < MAX_GAME_MOVES; append(game, move, true)) {
        const Board *board = game_board(game);
        finishing = finishing || autoplay_can_finish(variant, board);
        if (finishing ? !autoplay_finish_move(variant, board, &move)
                      : !autoplay || !autoplay_safe_move(variant, board, spared, &move))
            break;
    }
}

void game_open(Game *game, const Record *record) {
    record_copy(&game->record, record);
    game->capacity = record->moves.count + 64;
    game->boards = memory_resize(game->boards, (size_t)game->capacity, sizeof(Board));
    game->boards[0] = deal_board(&record->variant, &record->deal);
    for (int i = 0; i < record->moves.count; i++)
        game->boards[i + 1] =
            board_after(&record->variant, &game->boards[i], record->moves.items[i]);
    if (record->played > 0)
        follow_up(game, false, 0);
}

void game_free(Game *game) {
    record_free(&game->record);
    free(game->boards);
    *game = (Game){0};
}

bool game_is_won(const Game *game) {
    return rules_won(game->record.variant.rules, game_board(game));
}

static const char *check_move(const Game *game, Move move) {
    const char *refusal = play_check(&game->record.variant, game_board(game), move);
    return !refusal && game->record.played >= MAX_GAME_MOVES
               ? _("this game has reached the limit on moves")
               : refusal;
}

const char *game_play(Game *game, Move move, bool autoplay) {
    const char *refusal = check_move(game, move);
    if (refusal)
        return refusal;
    append(game, move, false);
    follow_up(game, autoplay, just_taken_back(game));
    return NULL;
}

const char *game_play_safe_cards(Game *game) {
    if (rules_count_piles(game->record.variant.rules, PILE_FOUNDATION) == 0)
        return _("this game has no foundations");
    CardSet spared = just_taken_back(game);
    Move move;
    if (!autoplay_safe_move(&game->record.variant, game_board(game), spared, &move))
        return game_is_won(game) ? _("the game is won") : _("no card can safely go up");
    const char *refusal = check_move(game, move);
    if (refusal)
        return refusal;
    append(game, move, false);
    follow_up(game, true, spared);
    return NULL;
}

const char *game_undo(Game *game) {
    int played = game->record.played;
    if (played == 0)
        return _("there is nothing to undo");
    do
        played--;
    while (played > 0 && game->record.moves.items[played].automatic);
    return game_rewind(game, played);
}

const char *game_redo(Game *game) {
    Record *record = &game->record;
    if (record->played == record->moves.count)
        return _("there is nothing to redo");
    do
        record->played++;
    while (record->played < record->moves.count && record->moves.items[record->played].automatic);
    follow_up(game, false, 0); /* a text that was edited may leave out the finish */
    return NULL;
}

const char *game_rewind(Game *game, int played) {
    assert(played >= 0 && played <= game->record.played);
    if (game_is_won(game))
        return _("the game is won");
    game->record.played = played;
    game->record.rating.known = false;
    return NULL;
}
