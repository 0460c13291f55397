#include "store/state.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

const Section *state_find(const State *state, const Variant *variant) {
    static const Section EMPTY;
    for (int i = 0; i < state->section_count; i++)
        if (variant_equal(&state->sections[i].variant, variant))
            return &state->sections[i];
    return &EMPTY;
}

Section *state_section(State *state, const Variant *variant) {
    const Section *found = state_find(state, variant);
    if (found->variant.rules)
        return &state->sections[found - state->sections];
    Section added = {.variant = *variant};
    state->sections =
        memory_resize(state->sections, (size_t)state->section_count + 1, sizeof added);
    state->sections[state->section_count] = added;
    return &state->sections[state->section_count++];
}

void state_note_recent(State *state, Variant variant) {
    int at = 0;
    while (at < state->recent_count && state->recent[at].rules != variant.rules)
        at++;
    state->recent_count += at == state->recent_count;
    memmove(state->recent + 1, state->recent, (size_t)at * sizeof variant);
    state->recent[0] = variant;
}

void state_copy(State *copy, const State *state) {
    copy->settings = state->settings;
    memcpy(copy->recent, state->recent, sizeof copy->recent);
    copy->recent_count = state->recent_count;
    copy->reminded = state->reminded;
    text_add_span(&copy->unfiled, text_span(&state->unfiled));
    text_add_span(&copy->absent_games, text_span(&state->absent_games));
    for (int i = 0; i < state->section_count; i++) {
        const Section *from = &state->sections[i];
        Section *to = state_section(copy, &from->variant);
        to->resume_daily = from->resume_daily;
        to->stats = from->stats;
        calendar_merge(&to->calendar, &from->calendar);
        for (SaveSlot slot = 0; slot < SLOT_COUNT; slot++)
            record_copy(&to->games[slot], &from->games[slot]);
    }
}

void state_free(State *state) {
    for (int i = 0; i < state->section_count; i++) {
        Section *section = &state->sections[i];
        calendar_free(&section->calendar);
        for (SaveSlot slot = 0; slot < SLOT_COUNT; slot++)
            record_free(&section->games[slot]);
    }
    free(state->sections);
    text_free(&state->unfiled);
    text_free(&state->absent_games);
    *state = (State){0};
}
