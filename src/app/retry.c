#include "app/retry.h"

#include "app/lesson_text.h"
#include "base/language.h"
#include "base/numbers.h"
#include "engine/play.h"

static const Budget AT_ONCE = {.positions = 20000, .memory = REVIEW_MEMORY, .rough = true};

void retry_start(Retry *retry, int number) {
    *retry = (Retry){number, .first = retry->number ? retry->first : number};
}

static void judge_afresh(Retry *retry, const Reviewer *reviewer) {
    const Variant *variant = &reviewer->game.record.variant;
    const Board *before = &reviewer->game.boards[retry->number - 1];
    Player player = player_open(variant, &AT_ONCE);
    retry->step = judge_move(&player, before, retry->move);
    player_close(&player);
    Board after = board_after(variant, before, retry->move);
    Verdict verdict = without_line(solve(variant, &after, &AT_ONCE)).verdict;
    bool loses = verdict == VERDICT_UNWINNABLE &&
                 review_verdict(&reviewer->review, retry->number - 1) == VERDICT_WINNABLE;
    bool by_proof = retry->step.all_seen || variant->rules->untaught;
    bool unknown = by_proof && verdict == VERDICT_UNKNOWN;
    retry->mends = retry->step.mark == MARK_NONE && !loses && !unknown;
    if (retry->step.mark == MARK_MISTAKE)
        retry->judgement = _("That is a mistake.");
    else if (loses)
        retry->judgement = by_proof ? _("That loses the game.")
                                    : _("That is sound on the cards seen, but it loses the game.");
    else if (verdict == VERDICT_WINNABLE)
        retry->judgement = _("After that move the game can still be won.");
    else
        retry->judgement =
            unknown ? _("The solver cannot judge that move.") : _("That is no mistake.");
}

/* Of the two moves that the review has compared, a second opinion could only contradict it. */
void retry_judge(Retry *retry, const Reviewer *reviewer, Move move) {
    const Rules *rules = reviewer->game.record.variant.rules;
    const Board *before = &reviewer->game.boards[retry->number - 1];
    ReviewStep marked = review_step(&reviewer->review, retry->number);
    retry->judged = true;
    retry->move = move;
    if (moves_are_alike(rules, before, move,
                        reviewer->game.record.moves.items[retry->number - 1])) {
        retry->step = marked;
        retry->judgement = _("That is the move that you played.");
    } else if (marked.better.count > 0 &&
               moves_are_alike(rules, before, move, marked.better.moves[0])) {
        retry->mends = true;
        retry->judgement = marked.mark == MARK_UNLUCKY
                               ? _("That keeps the win, as the hidden cards lie.")
                               : _("That is the better move.");
    } else {
        judge_afresh(retry, reviewer);
    }
}

Phrase retry_tell(const Retry *retry, const Reviewer *reviewer, const PileLabels *labels) {
    JudgedMove judged = {&reviewer->game, retry->number, retry->move, .step = &retry->step};
    Phrase judgement = phrase_of("%s", retry->judgement);
    return retry->step.mark == MARK_MISTAKE ? phrase_join(judgement, lesson_harm(&judged, labels))
                                            : judgement;
}

int retry_next_mark(const Retry *retry, const Reviewer *reviewer) {
    int next = review_next_marked(&reviewer->review, retry->number, 1);
    int length = reviewer->review.length;
    return next > 0 && wrap_int(next - retry->first, length) >
                           wrap_int(retry->number - retry->first, length)
               ? next
               : 0;
}
