/* A game with its options chosen. The game describes those once, in its Rules; flags, the config,
 * ids, titles, JSON, the menu and the store all work from that description. rules.h has the
 * functions. */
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
