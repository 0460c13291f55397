/* A small neural network that says what a position is worth. It plays in integers, so that hints
 * are the same on every machine. docs/coach.md describes it, and learner.h teaches it. */
#pragma once

#include "base/text.h"

enum {
    NETWORK_ONE = 1024, /* weights, sums and log odds count in these parts of 1 */
    NEURONS = 32,       /* of the second layer */
    MAX_WIDTH = 64,     /* of the first; it is a multiple of NEURONS */
    MAX_LISTS = 72,
    MAX_FACTS = 1200,
    CERTAIN = 100000, /* the chance of a sure win */
};

/* What a model tells the network, and how large that is. */
typedef struct {
    const char *declaration; /* of the facts; weights that were learned for others do not load */
    int facts, width;
    int pooling; /* the parts' total is divided by 2 to this power */
    int phases;  /* of the game, each with outputs of its own */
} NetworkShape;

/* Declares the struct FactTable, which is never made: each byte stands for a fact that may hold,
 * and its offset is the fact's number. */
#define DECLARE_FACTS(...)                                                                         \
    typedef struct {                                                                               \
        __VA_ARGS__                                                                                \
    } FactTable;                                                                                   \
    static const char FACT_DECLARATION[] = #__VA_ARGS__

#define FACT(field) ((int)offsetof(FactTable, field))

/* The facts that hold in a position come in lists. Each of the lists from LIST_PARTS on is about
 * one part of the table, such as a column, and all parts are looked at with the same weights. */
enum {
    LIST_DIRECT, /* these go straight to the second layer */
    LIST_SHARED, /* these are told with every part */
    LIST_PARTS,
};

typedef struct {
    int prior; /* a first guess at the log odds, which the network corrects */
    int phase;
    int lists, count;
    uint16_t ends[MAX_LISTS];
    uint16_t items[MAX_FACTS];
} Facts;

static inline void facts_begin(Facts *facts) {
    facts->prior = facts->phase = facts->lists = facts->count = 0;
}

static inline void facts_add(Facts *facts, int fact) {
    facts->items[facts->count++] = (uint16_t)fact;
}

static inline void facts_end_list(Facts *facts) {
    facts->ends[facts->lists++] = (uint16_t)facts->count;
}

/* Merit is what play goes by. It is the chance, with some credit for losing narrowly, which tells
 * apart positions that are all but lost. */
typedef enum { MERIT, CHANCE, OUTPUTS } Output;

typedef struct {
    int of[OUTPUTS];
} Worth;

/* Its rows are one for each fact, one for each neuron, and two for each output in each phase. */
typedef struct {
    const NetworkShape *shape;
    int16_t *weights;
    int64_t games; /* that it has learned from */
    int odds;      /* of the hints, as a percentage of the odds that CHANCE gives */
} Network;

static inline int network_output_row(const NetworkShape *shape, int phase, Output output) {
    return shape->facts + NEURONS + 2 * (phase * OUTPUTS + (int)output);
}

static inline int network_size(const NetworkShape *shape) {
    return network_output_row(shape, shape->phases, MERIT) * shape->width;
}

/* One that has learned nothing, and so answers with the prior. */
Network network_new(const NetworkShape *shape);
void network_free(Network *network);

/* False, with nothing changed, if the text is damaged or of another shape. */
bool network_read(Network *network, Span text);
void network_write(const Network *network, Text *out);

/* In log odds. */
Worth network_judge(const Network *network, const Facts *facts);

/* From 0 to CERTAIN. */
int chance_of_log_odds(int log_odds);

/* The chance whose odds are `percent` of this one's. */
int chance_with_odds(int chance, int percent);
