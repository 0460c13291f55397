#include "cli/launch.h"

#include "app/daily.h"
#include "base/language.h"
#include "cli/source.h"
#include "engine/games/list.h"
#include "engine/position_text.h"
#include "os/clock.h"
#include "os/files.h"
#include "os/locale.h"

#include <stdlib.h>

const Record *launch_saved_game(const Launch *launch, const Variant *variant) {
    return launch->options->no_daily ? store_game_in(&launch->store, variant, SLOT_USUAL)
                                     : store_game(&launch->store, variant);
}

static bool read_past(const Launch *launch, Record *given, Error *error) {
    const Options *options = launch->options;
    if (!store_read_past_game(&launch->store, span_of(options->source_text), given, error))
        return false;
    if (!spec_fits(&options->spec, &given->variant))
        return error_set(error, _("game %s is %s, not the game asked for"),
                         excerpt_of(span_of(options->source_text)).text,
                         variant_title(&given->variant).text);
    if (options->mode != MODE_EXPORT && options->mode != MODE_REVIEW) {
        Record again = record_dealt_again(given);
        record_free(given);
        *given = again;
    }
    return true;
}

static bool read_given(const Launch *launch, const Variant *variant, Record *given, Error *error) {
    const Options *options = launch->options;
    switch (options->source) {
    case SOURCE_NUMBER:
        given->variant = *variant;
        return deal_parse_name(variant, span_of(options->source_text), &given->deal, error) ||
               error_prefix(error, "--deal%s", _(": "));
    case SOURCE_DAILY:
        return daily_game_on(variant, span_of(options->source_text), clock_today(), given, error) ||
               error_prefix(error, "--daily%s", _(": "));
    case SOURCE_PAST:
        return read_past(launch, given, error) || error_prefix(error, "--past%s", _(": "));
    case SOURCE_CARDS:
    case SOURCE_LOAD:
        return source_read_game(options, &launch->config.defaults, variant, given, error);
    default:
        return true;
    }
}

static bool is_in_progress(const Launch *launch, const Variant *variant) {
    return record_in_progress(launch_saved_game(launch, variant));
}

/* "solitaire spider" finds the game of Spider that was left, or else deals one with its last
 * options. */
static Variant choose_variant(const Launch *launch) {
    const Options *options = launch->options;
    /* A house rule lasts for play at the table. Cards that the flags name do not inherit it. */
    Variant remembered = launch->settings.variant, *last = &remembered;
    if (options->source != SOURCE_SAVED && last->rules)
        remembered = spec_reset_house_rules(last, &launch->config.defaults);
    Variant usual = spec_resolve(&options->spec, &launch->config.defaults, last);
    /* A daily deal has the standard rules, whatever the config prefers. */
    Variant standard = spec_reset_house_rules(&usual, &(VariantSpec){0});
    if (options->source == SOURCE_DAILY && spec_fits(&options->spec, &standard))
        return standard;
    if (!options->spec.rules || options->spec.given_count > 0 || options->source != SOURCE_SAVED ||
        variant_equal(&usual, last))
        return usual;
    Variant own = store_last_variant(&launch->store, options->spec.rules);
    if (!own.rules)
        own = usual;
    if (options->fresh || is_in_progress(launch, &own))
        return own;
    if (is_in_progress(launch, &usual))
        return usual;
    for (Variant each = {0}; variant_next(&each);)
        if (spec_fits(&options->spec, &each) && is_in_progress(launch, &each))
            return each;
    return own;
}

/* The solver's answer names no game, so it says when an earlier choice has picked one. */
static void tell_if_remembered(const Options *options, const Variant *variant) {
    Variant newcomers = spec_resolve(&options->spec, &(VariantSpec){0}, &(Variant){0});
    bool open = options->source == SOURCE_NUMBER || options->source == SOURCE_DAILY ||
                options->source == SOURCE_DEALS;
    if (open && !variant_equal(variant, &newcomers))
        source_tell_assumption(&options->spec, variant, GUESS_NONE);
}

static bool plan_opening(Launch *launch, Error *error) {
    const Options *options = launch->options;
    Opening *opening = &launch->opening;
    opening->variant = choose_variant(launch);
    opening->today = options->today;
    if (!read_given(launch, &opening->variant, &opening->given, error))
        return false;
    if (record_exists(&opening->given))
        opening->variant = opening->given.variant;
    if (options->mode == MODE_SOLVE)
        tell_if_remembered(options, &opening->variant);
    bool exports_position =
        options->mode == MODE_EXPORT && position_is_possible(opening->variant.rules);
    if (options->notation && !exports_position && !standard_is_possible(opening->variant.rules))
        return error_set(error,
                         _("--notation is for the games with cells on FreeCell's table; %s has "
                           "only its own notation"),
                         _(opening->variant.rules->title));
    /* A saved deal that nobody has touched is no loss, and may not be winnable. */
    bool wants_proof = options->settings.switches[SWITCH_WINNABLE] == TOGGLE_ON ||
                       options->settings.level >= LEVEL_EASY;
    const Record *saved = launch_saved_game(launch, &opening->variant);
    bool resumes_daily = saved->day && record_is_open(saved);
    opening->fresh =
        options->fresh || (wants_proof && !resumes_daily &&
                           !store_game_in(&launch->store, &opening->variant, SLOT_USUAL)->started);
    return true;
}

/* tmux and screen answer in the terminal's place, so nothing tells how slow the link beyond is. */
static bool link_may_be_slow_unnoticed(void) {
    return getenv("SSH_CONNECTION") && (getenv("TMUX") || getenv("STY"));
}

bool launch_open(Launch *launch, const Options *options, Error *error) {
    *launch = (Launch){.options = options, .settings = settings_builtin()};
    config_init(&launch->config);
    config_load(&launch->config);
    store_open(&launch->store, options->no_save ? "" : file_state_path("state").text);

    if (link_may_be_slow_unnoticed())
        launch->settings.switches[SWITCH_ANIMATION] = TOGGLE_OFF;
    Settings remembered = store_settings(&launch->store);
    settings_overlay(&launch->settings, &launch->config.settings);
    settings_overlay(&launch->settings, &remembered);
    settings_overlay(&launch->settings, &options->settings);
    if (settings_on(&launch->settings, SWITCH_ASCII))
        locale_limit_letters(LAST_ASCII);
    if (options->settings.theme[0] &&
        !config_check_theme(&launch->config, options->settings.theme, error))
        return false;
    return plan_opening(launch, error);
}

void launch_close(Launch *launch) {
    record_free(&launch->opening.given);
    store_close(&launch->store);
    config_free(&launch->config);
}
