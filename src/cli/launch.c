#include "cli/launch.h"

#include "cli/source.h"
#include "engine/position_text.h"
#include "os/clock.h"
#include "os/files.h"
#include "os/locale.h"
#include "solver/winnable.h"

const char *launch_state_path(const Launch *launch) {
    return launch->state_path.length ? launch->state_path.bytes : NULL;
}

static bool read_given(const Launch *launch, const Variant *variant, Record *given, Error *error) {
    const Options *options = launch->options;
    int64_t number;
    switch (options->source) {
    case SOURCE_NUMBER:
        if (!deal_parse_number(variant->rules, span_of(options->source_text), &number, error))
            return error_prefix(error, "--deal: ");
        *given = (Record){.variant = *variant, .deal = deal_numbered(variant, number)};
        return true;
    case SOURCE_DAILY:
        if (winnable_daily_refusal(variant))
            return error_set(error, "--daily: %s", winnable_daily_refusal(variant));
        *given = (Record){.variant = *variant, .day = clock_today()};
        given->deal = winnable_daily(variant, given->day);
        return true;
    case SOURCE_CARDS:
    case SOURCE_LOAD:
        return source_read_game(options, &launch->config.defaults, variant, given, error);
    default:
        return true;
    }
}

static bool is_in_progress(const Launch *launch, const Variant *variant) {
    const Record *saved = store_game(&launch->store, variant);
    return saved->started && record_is_open(saved);
}

/* "solitaire spider" should find the game of Spider that was left, whatever its options. */
static Variant choose_variant(const Launch *launch) {
    const Options *options = launch->options;
    const Variant *last = &launch->settings.variant;
    Variant usual = spec_resolve(&options->spec, &launch->config.defaults, last);
    bool name_alone = options->spec.rules && options->spec.given_count == 0 &&
                      options->source == SOURCE_SAVED && !options->fresh;
    if (!name_alone || variant_equal(&usual, last) || is_in_progress(launch, &usual))
        return usual;
    for (Variant each = {0}; variant_next(&each);)
        if (spec_fits(&options->spec, &each) && is_in_progress(launch, &each))
            return each;
    return usual;
}

static bool plan_opening(Launch *launch, Error *error) {
    const Options *options = launch->options;
    Opening *opening = &launch->opening;
    opening->variant = choose_variant(launch);
    if (!read_given(launch, &opening->variant, &opening->given, error))
        return false;
    if (record_exists(&opening->given))
        opening->variant = opening->given.variant;
    if (options->standard_notation && !position_is_possible(opening->variant.rules))
        return error_set(error,
                         "--notation=standard is for the games with cells, such as FreeCell; %s "
                         "has only its own notation",
                         opening->variant.rules->title);
    /* A saved deal that nobody has touched is no loss, and may not be winnable. */
    bool wants_proof = options->settings.switches[SWITCH_WINNABLE] == CHOICE_ON;
    opening->fresh =
        options->fresh || (wants_proof && !store_game(&launch->store, &opening->variant)->started);
    return true;
}

bool launch_open(Launch *launch, const Options *options, Error *error) {
    *launch = (Launch){.options = options, .utf8 = locale_adopt(), .settings = settings_builtin()};
    config_init(&launch->config);
    config_load(&launch->config);
    if (!options->no_save)
        file_xdg_path("XDG_STATE_HOME", ".local/state", "state", &launch->state_path);
    launch->store_readable = store_open_read_only(&launch->store, launch_state_path(launch));

    Settings remembered = store_settings(&launch->store);
    settings_overlay(&launch->settings, &launch->config.settings);
    settings_overlay(&launch->settings, &remembered);
    settings_overlay(&launch->settings, &options->settings);
    if (options->settings.theme[0] &&
        !config_check_theme(&launch->config, options->settings.theme, error))
        return false;
    return plan_opening(launch, error);
}

void launch_close(Launch *launch) {
    record_free(&launch->opening.given);
    store_close(&launch->store);
    text_free(&launch->state_path);
    config_free(&launch->config);
}
