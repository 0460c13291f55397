#include "cli/launch.h"

#include "app/daily.h"
#include "base/language.h"
#include "cli/source.h"
#include "os/clock.h"
#include "os/files.h"
#include "os/locale.h"

const Record *launch_saved_game(const Launch *launch, const Variant *variant) {
    return launch->options->no_daily ? store_game_in(&launch->store, variant, SLOT_USUAL)
                                     : store_game(&launch->store, variant);
}

static bool read_daily(const char *date, const Variant *variant, Record *given, Error *error) {
    int today = clock_today(), day = today;
    if (*date && !date_parse(span_of(date), &day))
        return error_set(error, "--daily takes a date such as %s, not '%s'", date_text(today).text,
                         excerpt_of(span_of(date)).text);
    return daily_game(variant, day, today, given, error) || error_prefix(error, "--daily: ");
}

static const HistoryEntry *find_past(const Options *options, const History *history, Error *error) {
    Span text = span_of(options->source_text);
    int64_t index = 0;
    const HistoryEntry *entry = NULL;
    if (history->last_index == 0)
        error_set(error, "the history has no games yet");
    else if (!span_to_number(span_trim(text), 1, history->last_index, &index))
        error_set(error, "the history has the games 1 to %d, and no '%s'", history->last_index,
                  excerpt_of(text).text);
    else if (!(entry = history_find(history, (int)index)))
        error_set(error, "game %d is damaged, or from a newer version", (int)index);
    else if (!spec_fits(&options->spec, entry->variant))
        error_set(error, "game %d is %s, not the game asked for", entry->index,
                  variant_title(entry->variant).text);
    else
        return entry;
    return NULL;
}

static bool read_past(const Launch *launch, Record *given, Error *error) {
    History history;
    const HistoryEntry *entry;
    bool read = store_read_history(&launch->store, &history, error) &&
                (entry = find_past(launch->options, &history, error)) &&
                history_game(&history, entry, given, error);
    history_free(&history);
    Mode mode = launch->options->mode;
    if (read && mode != MODE_EXPORT && mode != MODE_REVIEW) {
        move_list_free(&given->moves);
        *given = record_dealt_again(given);
    }
    return read || error_prefix(error, "--past: ");
}

static bool read_given(const Launch *launch, const Variant *variant, Record *given, Error *error) {
    const Options *options = launch->options;
    switch (options->source) {
    case SOURCE_NUMBER:
        given->variant = *variant;
        return deal_parse_name(variant, span_of(options->source_text), &given->deal, error) ||
               error_prefix(error, "--deal: ");
    case SOURCE_DAILY:
        return read_daily(options->source_text, variant, given, error);
    case SOURCE_PAST:
        return read_past(launch, given, error);
    case SOURCE_CARDS:
    case SOURCE_LOAD:
        return source_read_game(options, &launch->config.defaults, variant, given, error);
    default:
        return true;
    }
}

static bool is_in_progress(const Launch *launch, const Variant *variant) {
    const Record *saved = launch_saved_game(launch, variant);
    if (!record_is_open(saved))
        saved = store_game_in(&launch->store, variant, SLOT_USUAL);
    return saved->started && record_is_open(saved);
}

/* "solitaire spider" should find the game of Spider that was left, whatever its options. */
static Variant choose_variant(const Launch *launch) {
    const Options *options = launch->options;
    /* A house rule lasts for play at the table. Cards that the flags name do not inherit it. */
    Variant remembered = launch->settings.variant, *last = &remembered;
    if (options->source != SOURCE_SAVED && last->rules)
        remembered = spec_reset_house_rules(last, &launch->config.defaults);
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
    if (options->notation && !standard_is_possible(opening->variant.rules))
        return error_set(error,
                         _("--notation is for the games with cells on FreeCell's table; %s has "
                           "only its own notation"),
                         _(opening->variant.rules->title));
    /* A saved deal that nobody has touched is no loss, and may not be winnable. */
    bool wants_proof = options->settings.switches[SWITCH_WINNABLE] == CHOICE_ON ||
                       options->settings.level >= LEVEL_EASY;
    const Record *saved = launch_saved_game(launch, &opening->variant);
    bool resumes_daily = saved->day && record_is_open(saved);
    opening->fresh =
        options->fresh || (wants_proof && !resumes_daily &&
                           !store_game_in(&launch->store, &opening->variant, SLOT_USUAL)->started);
    return true;
}

bool launch_open(Launch *launch, const Options *options, Error *error) {
    *launch = (Launch){.options = options, .utf8 = locale_adopt(), .settings = settings_builtin()};
    config_init(&launch->config);
    config_load(&launch->config);
    Text path = {0};
    bool saves =
        !options->no_save && file_xdg_path("XDG_STATE_HOME", ".local/state", "state", &path);
    store_open(&launch->store, saves ? path.bytes : NULL);
    text_free(&path);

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
    config_free(&launch->config);
}
