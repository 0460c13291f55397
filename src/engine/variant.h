/* A game with its options chosen. The game describes those once, in its Rules; flags, the config,
 * ids, titles, JSON, the menu and the store all work from that description. */
#pragma once

#include "base/text.h"

enum { MAX_OPTIONS = 4, MAX_CHOICES = 4, VARIANT_NAME_SIZE = 40 };

typedef struct Rules Rules;

/* A flat value. A zeroed one is no variant. */
typedef struct {
    const Rules *rules;
    uint8_t choices[MAX_OPTIONS]; /* for each of the game's options, an index */
    char id[VARIANT_NAME_SIZE];   /* in files: "klondike-draw3" */

    /* The parameters that the rules read. */
    int draw;   /* cards that a draw turns; the waste fans as many */
    int passes; /* through the stock; 0 for no limit */
    int suits, cells;
    int vegas, relaxed; /* 0 or 1 */
    int opening_score;
} Variant;

typedef struct {
    const char *name; /* as typed: "3", "vegas"; a switch has "no" and then "yes" */
    int value;
    const char *id;     /* added to the id if it starts with a hyphen, or else put in its place */
    const char *detail; /* added to the title */
    const char *rule;   /* a sentence for the help; any of the three may be NULL */
    const char *title;  /* in a menu; NULL if the name is a number */
} OptionChoice;

typedef struct {
    const char *name;  /* the flag, the config's key and the JSON member */
    const char *title; /* in a menu */
    const char *help;
    size_t parameter;                  /* the offset in Variant of the int that it sets */
    OptionChoice choices[MAX_CHOICES]; /* the default first; the rest have no name */
    bool house_rule;                   /* any choice but the first leaves the standard rules */

    /* Optional: whether it can be chosen at all, given the options before it, and if not why. */
    bool (*applies)(const Variant *variant);
    const char *why_not;
} Option;

/* Translated, with room for six times the longest in English. */
typedef struct {
    char text[256];
} VariantTitle;

int option_choice_count(const Option *option);
bool option_is_switch(const Option *option);

/* For menus, translated: "Scoring", and "Vegas". */
const char *option_title(const Option *option);
const char *option_choice_title(const Option *option, int choice);

/* The game with every option at its default. */
Variant variant_default(const Rules *rules);

/* The same variant with one option changed. An option that then does not apply is at its default.
 */
Variant variant_with(const Variant *variant, int option, int choice);

bool variant_offers(const Variant *variant, int option);
const OptionChoice *variant_choice(const Variant *variant, int option);

/* Whether no house rule is in force. */
bool variant_is_standard(const Variant *variant);

bool variant_equal(const Variant *a, const Variant *b);

/* What sets it apart within its game: "draw 3, 2 passes", or "". */
VariantTitle variant_detail(const Variant *variant);

/* "Klondike draw 3" */
VariantTitle variant_title(const Variant *variant);

/* Adds the rules in force, one paragraph a line. */
void variant_describe(const Variant *variant, Text *out);

