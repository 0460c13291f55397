#include "app/scorecard.h"

#include "app/deal_command.h"
#include "app/phrases.h"
#include "base/json.h"
#include "base/language.h"

static int stars_of(const Session *session, const Result *result) {
    return session_mode(session) == SESSION_PRACTICE ? 0 : result_stars(result);
}

static Phrase title_of(const Record *game) {
    Phrase title = variant_title(&game->variant);
    if (game->day)
        return phrase_game(game);
    if (game->level == LEVEL_EASY)
        /* TRANSLATORS: here and in the next two, a game such as "Klondike draw 3". */
        return phrase_of(_("%s, an easy deal"), title.text);
    if (game->level == LEVEL_MEDIUM)
        return phrase_of(_("%s, a medium deal"), title.text);
    if (game->level == LEVEL_HARD)
        return phrase_of(_("%s, a hard deal"), title.text);
    return title;
}

static void add_stars(const Result *result, Star stars[MAX_STARS]) {
    bool alone = result->hints == 0 && !result->advised;
    stars[0] = (Star){true, phrase_of(C_("star", "won"))};
    if (!result->tallied) {
        stars[1].caption = phrase_of(_("hints unknown"));
        stars[2].caption = phrase_of(_("undos unknown"));
        return;
    }
    stars[1] = (Star){alone, phrase_of(alone ? _("on your own") : _("with advice"))};
    stars[2] = (Star){result->undos == 0, phrase_of(_("no undos"))};
    if (result->hints > 0)
        stars[1].caption = phrase_of(P_("%d hint", "%d hints", result->hints), result->hints);
    if (result->undos > 0)
        stars[2].caption = phrase_of(P_("%d undo", "%d undos", result->undos), result->undos);
}

/* `best` is NULL if the player has none. */
static ScoreLine *add_figure(Scorecard *card, const char *label, Phrase value, const char *best,
                             bool is_best) {
    ScoreLine *figure = &card->figures[card->figure_count++];
    *figure = (ScoreLine){label, value, .is_best = is_best};
    if (is_best)
        figure->beside = phrase_of(_("a new best"));
    else if (best)
        /* TRANSLATORS: a time, a number of moves or a score. */
        figure->beside = phrase_of(_("your best %s"), best);
    return figure;
}

static void add_win_figures(Scorecard *card, const Session *session, const Stats *stats,
                            int solver_moves) {
    const Result *result = &card->result;
    unsigned bests = session_bests(session);
    bool has_bests = stats_has_bests(stats);
    if (!result->untimed)
        add_figure(card, _("Time"), phrase_time(result->seconds),
                   stats_has_best_time(stats) ? phrase_time(stats->best_time).text : NULL,
                   bests & BEST_TIME);
    add_figure(card, _("Moves"), phrase_number(result->moves),
               has_bests ? phrase_number(stats->fewest_moves).text : NULL, bests & BEST_MOVES);
    if (solver_moves > 0)
        /* TRANSLATORS: the label of the number of moves in which the solver wins the same deal. */
        add_figure(card, _("Solver's moves"), phrase_number(solver_moves), NULL, false);
    if (session_variant(session)->rules->scored && session_is_on(session, SWITCH_SCORE))
        add_figure(card, _("Score"), phrase_number(result->score),
                   has_bests ? phrase_number(stats->best_score).text : NULL, bests & BEST_SCORE);
}

static void add_cards_left(Scorecard *card, const Stats *stats) {
    ScoreLine *figure =
        add_figure(card, _("Cards left"), phrase_number(card->result.cards_left), NULL, false);
    long long average = stats_average(stats->cards_left, stats->unhelped);
    if (average > 0) /* wins alone are nothing to compare a loss with */
        /* TRANSLATORS: the number of cards that the player's games leave. */
        figure->beside = phrase_of(_("your average %lld"), average);
}

static Phrase standing_of(const Session *session, const Result *result, const Stats *stats) {
    long long won = stats_own_wins(stats), played = stats->played, streak = stats->streak;
    if (session_mode(session) == SESSION_PRACTICE)
        return phrase_of(_("Practice does not count."));
    if (!session_counts(session))
        return phrase_of(_("A game from a loaded position does not count."));
    if (result->outcome == OUTCOME_HELPED)
        return phrase_of(_("A win with the solver's help has no star."));
    if (result->outcome == OUTCOME_WON && !stats_has_counted(stats, result))
        return phrase_of(_("A game that was loaded already won does not count."));
    if (result->outcome == OUTCOME_WON && streak > 1)
        return phrase_of(_("Won %lld of %lld, %lld in a row."), won, played, streak);
    return played > 0 ? phrase_of(_("Won %lld of %lld."), won, played) : (Phrase){""};
}

/* Says whether the player or the cards decided the game. */
static Phrase who_decided(Appraisal appraisal, Outcome outcome) {
    if (outcome == OUTCOME_HELPED)
        return (Phrase){""};
    if (appraisal.worst_move > 0)
        return phrase_of(outcome == OUTCOME_WON
                             ? _("The cards were kind: move %d took your chance from %d%% to %d%%.")
                         : appraisal.loss_shared
                             ? _("You lost to the cards, as good play does. Still, move %d took "
                                 "your chance from %d%% to %d%%.")
                             : _("Your moves lost it: move %d took your chance from %d%% to %d%%."),
                         appraisal.worst_move, appraisal.before, appraisal.after);
    if (outcome == OUTCOME_WON)
        return phrase_of(appraisal.accuracy >= SOUND_ACCURACY
                             ? _("You won by good play.")
                             : _("The cards made up for some small slips."));
    if (appraisal.loss_shared)
        return phrase_of(_("You lost to the cards: good play loses this deal too."));
    return phrase_of(appraisal.accuracy >= SOUND_ACCURACY
                         ? _("You lost to the cards: other sound moves would have been luckier.")
                         : _("Small slips added up: good play wins this deal."));
}

Scorecard scorecard_of(const Session *session, int solver_moves) {
    Scorecard card = {.result = result_of(session_game(session))};
    Stats stats = store_stats(session_store(session), session_variant(session));
    card.star_count = stars_of(session, &card.result);
    if (card.star_count > 0)
        add_stars(&card.result, card.stars);
    card.title = title_of(session_record(session));
    if (card.result.outcome == OUTCOME_LOST)
        add_cards_left(&card, &stats);
    else
        add_win_figures(&card, session, &stats, solver_moves);
    Appraisal appraisal = session_appraisal(session);
    if (appraisal.known)
        card.appraisal = phrase_join(phrase_of(_("Accuracy %d."), appraisal.accuracy),
                                     who_decided(appraisal, card.result.outcome));
    card.standing = standing_of(session, &card.result, &stats);
    return card;
}

void scorecard_json(const Session *session, Text *out) {
    Result result = result_of(session_game(session));
    json_open(out, "result", '{');
    json_number_or_null(out, "hints", result.hints, result.tallied);
    json_number_or_null(out, "undos", result.undos, result.tallied);
    json_number(out, "cards_left", result.cards_left);
    json_number(out, "stars", stars_of(session, &result));
    json_number_or_null(out, "accuracy", session_appraisal(session).accuracy,
                        session_appraisal(session).known);
    json_close(out, '}');
}

static Phrase outcome_of(const Session *session, const Result *result, bool ascii) {
    if (stars_of(session, result) > 0)
        return phrase_stars(stars_of(session, result), ascii);
    if (result->outcome == OUTCOME_LOST)
        return phrase_of(P_("(%d card left)", "(%d cards left)", result->cards_left),
                         result->cards_left);
    return phrase_of(result->outcome == OUTCOME_HELPED ? _("(won with help)")
                                                       : _("(won in practice)"));
}

void scorecard_share(const Session *session, bool ascii, Text *out) {
    Result result = result_of(session_game(session));
    text_addf(out, "%s %s ", title_of(session_record(session)).text,
              outcome_of(session, &result, ascii).text);
    if (!result.untimed)
        text_addf(out, "%s, ", phrase_time(result.seconds).text);
    text_linef(out, P_("%d move", "%d moves", result.moves), (int)result.moves);
    deal_command_for_game(session_record(session), out);
}
