#include "app/scorecard.h"

#include "app/deal_command.h"
#include "app/phrases.h"
#include "base/json.h"
#include "base/language.h"

static int stars_of(const Session *session, const Result *result) {
    return session_mode(session) == SESSION_PRACTICE ? 0 : result_stars(result);
}

static void add_title(const Record *game, Text *out) {
    VariantTitle title = variant_title(&game->variant);
    if (game->day)
        /* TRANSLATORS: a game, and a date such as 2026-12-25. */
        text_addf(out, _("%s, daily %s"), title.text, date_text(game->day).text);
    else if (game->level == LEVEL_EASY)
        /* TRANSLATORS: here and in the next two, a game such as "Klondike draw 3". */
        text_addf(out, _("%s, an easy deal"), title.text);
    else if (game->level == LEVEL_MEDIUM)
        text_addf(out, _("%s, a medium deal"), title.text);
    else if (game->level == LEVEL_HARD)
        text_addf(out, _("%s, a hard deal"), title.text);
    else
        text_add(out, title.text);
}

static void add_stars(Scorecard *card) {
    const Result *result = &card->result;
    Star *won = &card->stars[0], *hints = &card->stars[1], *undos = &card->stars[2];
    won->earned = true;
    hints->earned = result->tallied && result->hints == 0 && !result->advised;
    undos->earned = result->tallied && result->undos == 0;
    text_add(&won->caption, C_("star", "won"));
    if (!result->tallied) {
        text_add(&hints->caption, _("hints unknown"));
        text_add(&undos->caption, _("undos unknown"));
        return;
    }
    if (hints->earned)
        text_add(&hints->caption, _("on your own"));
    else if (result->hints == 0)
        text_add(&hints->caption, _("with advice"));
    else
        text_addf(&hints->caption, P_("%d hint", "%d hints", result->hints), result->hints);
    if (undos->earned)
        text_add(&undos->caption, _("no undos"));
    else
        text_addf(&undos->caption, P_("%d undo", "%d undos", result->undos), result->undos);
}

/* `best` is NULL if the player has none. */
static ScoreLine *add_figure(Scorecard *card, const char *label, const char *value,
                             const char *best, bool is_best) {
    ScoreLine *figure = &card->figures[card->figure_count++];
    *figure = (ScoreLine){.label = label, .is_best = is_best};
    text_add(&figure->value, value);
    if (is_best)
        text_add(&figure->beside, _("a new best"));
    else if (best)
        /* TRANSLATORS: a time, a number of moves or a score. */
        text_addf(&figure->beside, _("your best %s"), best);
    return figure;
}

static void add_win_figures(Scorecard *card, const Session *session, const Stats *stats,
                            int solver_moves) {
    const Result *result = &card->result;
    unsigned bests = session_bests(session);
    bool has_bests = stats_has_bests(stats);
    if (!result->untimed)
        add_figure(card, _("Time"), phrase_time(result->seconds).text,
                   stats_has_best_time(stats) ? phrase_time(stats->best_time).text : NULL,
                   bests & BEST_TIME);
    add_figure(card, _("Moves"), phrase_number(result->moves).text,
               has_bests ? phrase_number(stats->fewest_moves).text : NULL, bests & BEST_MOVES);
    if (solver_moves > 0)
        /* TRANSLATORS: the label of the number of moves in which the solver wins the same deal. */
        add_figure(card, _("Solver's moves"), phrase_number(solver_moves).text, NULL, false);
    if (session_variant(session)->rules->scored && session_is_on(session, SWITCH_SCORE))
        add_figure(card, _("Score"), phrase_number(result->score).text,
                   has_bests ? phrase_number(stats->best_score).text : NULL, bests & BEST_SCORE);
}

static void add_cards_left(Scorecard *card, const Stats *stats) {
    ScoreLine *figure =
        add_figure(card, _("Cards left"), phrase_number(card->result.cards_left).text, NULL, false);
    long long average = stats_average(stats->cards_left, stats->unhelped);
    if (average > 0) /* wins alone are nothing to compare a loss with */
        /* TRANSLATORS: the number of cards that the player's games leave. */
        text_addf(&figure->beside, _("your average %lld"), average);
}

static void add_standing(const Session *session, const Result *result, const Stats *stats,
                         Text *out) {
    long long won = stats_own_wins(stats), played = stats->played, streak = stats->streak;
    if (session_mode(session) == SESSION_PRACTICE)
        text_add(out, _("Practice does not count."));
    else if (!session_counts(session))
        text_add(out, _("A game from a loaded position does not count."));
    else if (result->outcome == OUTCOME_HELPED)
        text_add(out, _("A win with the solver's help has no star."));
    else if (result->outcome == OUTCOME_WON && !stats_has_counted(stats, result))
        text_add(out, _("A game that was loaded already won does not count."));
    else if (result->outcome == OUTCOME_WON && streak > 1)
        text_addf(out, _("Won %lld of %lld, %lld in a row."), won, played, streak);
    else if (played > 0)
        text_addf(out, _("Won %lld of %lld."), won, played);
}

/* Says whether the player or the cards decided the game. */
static void add_appraisal(Appraisal appraisal, Outcome outcome, Text *out) {
    text_addf(out, _("Accuracy %d."), appraisal.accuracy);
    if (outcome == OUTCOME_HELPED)
        return;
    if (appraisal.worst_move > 0)
        text_add_sentence(
            out,
            outcome == OUTCOME_WON
                ? _("The cards were kind: move %d took your chance from %d%% to %d%%.")
            : appraisal.loss_shared
                ? _("Good play loses this deal too, but move %d took your "
                    "chance from %d%% to %d%%.")
                : _("Your moves lost it: move %d took your chance from %d%% to %d%%."),
            appraisal.worst_move, appraisal.before, appraisal.after);
    else if (outcome == OUTCOME_WON)
        text_add_sentence(out, "%s",
                          appraisal.accuracy >= SOUND_ACCURACY
                              ? _("You won by good play.")
                              : _("The cards made up for some small slips."));
    else if (appraisal.loss_shared)
        text_add_sentence(out, "%s", _("You lost to the cards: good play loses this deal too."));
    else
        text_add_sentence(
            out, "%s",
            appraisal.accuracy >= SOUND_ACCURACY
                ? _("You lost to the cards: other sound moves would have been luckier.")
                : _("Small slips added up: good play wins this deal."));
}

Scorecard scorecard_of(const Session *session, int solver_moves) {
    Scorecard card = {.result = result_of(session_game(session))};
    Stats stats = store_stats(session_store(session), session_variant(session));
    card.star_count = stars_of(session, &card.result);
    if (card.star_count > 0)
        add_stars(&card);
    add_title(session_record(session), &card.title);
    if (card.result.outcome == OUTCOME_LOST)
        add_cards_left(&card, &stats);
    else
        add_win_figures(&card, session, &stats, solver_moves);
    if (session_appraisal(session).known)
        add_appraisal(session_appraisal(session), card.result.outcome, &card.appraisal);
    add_standing(session, &card.result, &stats, &card.standing);
    return card;
}

void scorecard_free(Scorecard *card) {
    for (int i = 0; i < MAX_STARS; i++)
        text_free(&card->stars[i].caption);
    for (int i = 0; i < card->figure_count; i++) {
        text_free(&card->figures[i].value);
        text_free(&card->figures[i].beside);
    }
    text_free(&card->title);
    text_free(&card->appraisal);
    text_free(&card->standing);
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

static void add_outcome(const Session *session, const Result *result, bool ascii, Text *out) {
    int stars = stars_of(session, result);
    if (stars > 0) {
        text_add(out, phrase_stars(stars, ascii).text);
    } else if (result->outcome == OUTCOME_LOST) {
        text_addf(out, P_("(%d card left)", "(%d cards left)", result->cards_left),
                  result->cards_left);
    } else {
        text_add(out,
                 result->outcome == OUTCOME_HELPED ? _("(won with help)") : _("(won in practice)"));
    }
}

void scorecard_share(const Session *session, bool ascii, Text *out) {
    Result result = result_of(session_game(session));
    add_title(session_record(session), out);
    text_add(out, " ");
    add_outcome(session, &result, ascii, out);
    text_add(out, " ");
    if (!result.untimed)
        text_addf(out, "%s, ", phrase_time(result.seconds).text);
    text_linef(out, P_("%d move", "%d moves", result.moves), (int)result.moves);
    deal_command_for_game(session_record(session), out);
}
