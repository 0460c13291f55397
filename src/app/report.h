/* The statistics for people and for programs. */
#pragma once

#include "engine/variant_spec.h"
#include "store/store.h"

enum { REPORT_TABLE_WIDTH = 74 };

/* Adds the played variants that fit `filter`, with tones: as tables, or as a block for each variant
 * if they are wider than `width`. In English they take REPORT_TABLE_WIDTH. */
void report_text(const Store *store, const VariantSpec *filter, int today, int width, Text *out);

/* The same in sentences for a screen reader, with no tones or pictures. */
void report_sentences(const Store *store, const VariantSpec *filter, int today, Text *out);

/* Adds one variant's block, without its title. */
void report_page(const Store *store, const Variant *variant, int today, Text *out);

/* Adds a JSON object, as a member if it has a `name`. */
void report_json(const Store *store, const VariantSpec *filter, int today, const char *name,
                 Text *out);

/* Adds the JSON members that name a variant: "game", "variant" and its options. */
void report_variant_json(const Variant *variant, Text *out);

/* Rounded, but 100 and 0 only when they are exact. */
int report_percent(int64_t part, int64_t whole);
