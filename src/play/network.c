#include "play/network.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "base/random.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* In a file, a row is a line: a step, a space, and a character for each weight. The weight is the
 * step times the character's distance from ZERO_DIGIT. */
enum { ZERO_DIGIT = 'O', LARGEST_DIGIT = 46, LARGEST_STEP = INT16_MAX / LARGEST_DIGIT };

static const char HEADING[] = "solitaire weights 1";

Network network_new(const NetworkShape *shape) {
    return (Network){shape, memory_zeroed((size_t)network_size(shape), sizeof(int16_t)),
                     .odds = 100};
}

void network_free(Network *network) {
    free(network->weights);
    *network = (Network){0};
}

static int64_t hash_of(const NetworkShape *shape) {
    uint64_t hash = (uint64_t)network_size(shape) << 8 | (uint64_t)shape->pooling;
    for (const char *letter = shape->declaration; *letter; letter++)
        hash = *letter == ' ' ? hash : mix64(hash + (uint64_t)*letter);
    return (int64_t)(hash >> 32);
}

static bool read_row(Span line, int width, int16_t *row) {
    Span number, digits;
    int64_t step;
    if (!span_split(line, ' ', &number, &digits) || digits.length != (size_t)width ||
        !span_to_number(number, 1, LARGEST_STEP, &step))
        return false;
    for (int i = 0; i < width; i++)
        row[i] = (int16_t)(step * (digits.start[i] - ZERO_DIGIT));
    return true;
}

bool network_read(Network *network, Span text) {
    const NetworkShape *shape = network->shape;
    Network read = network_new(shape);
    Span line;
    int64_t hash = 0, odds = 0;
    bool valid = span_split(text, '\n', &line, &text) && span_take_prefix(&line, HEADING) &&
                 span_take_field(&line, "inputs", UINT32_MAX, &hash) && hash == hash_of(shape) &&
                 span_take_field(&line, "games", INT64_MAX / 2, &read.games) &&
                 span_take_field(&line, "odds", INT16_MAX, &odds) && odds > 0;
    for (int at = 0; valid && at < network_size(shape); at += shape->width)
        valid =
            span_split(text, '\n', &line, &text) && read_row(line, shape->width, read.weights + at);
    read.odds = (int)odds;
    network_free(valid ? network : &read);
    if (valid)
        *network = read;
    return valid;
}

void network_write(const Network *network, Text *out) {
    const NetworkShape *shape = network->shape;
    text_linef(out, "%s inputs %" PRId64 " games %" PRId64 " odds %d", HEADING, hash_of(shape),
               network->games, network->odds);
    for (int at = 0; at < network_size(shape); at += shape->width) {
        const int16_t *row = network->weights + at;
        int step = 1;
        for (int i = 0; i < shape->width; i++)
            step = clamp_int((abs(row[i]) - 1) / LARGEST_DIGIT + 1, step, LARGEST_STEP);
        char digits[MAX_WIDTH];
        for (int i = 0; i < shape->width; i++)
            digits[i] = (char)((row[i] + ZERO_DIGIT * step + step / 2) / step);
        text_linef(out, "%d %.*s", step, shape->width, digits);
    }
}

/* Eight sums at a time, which most processors add in one step. */
typedef int16_t Lanes __attribute__((vector_size(16)));

/* As many sums as stay in a processor's registers. A wider layer is worked out slice by slice. */
typedef union {
    int16_t at[NEURONS];
    Lanes lanes[NEURONS / 8];
} Slice;

static inline Slice add_list(Slice sums, const int16_t *weights, int width, const Facts *facts,
                             int list) {
    for (int fact = list ? facts->ends[list - 1] : 0; fact < facts->ends[list]; fact++) {
#pragma GCC unroll 4
        for (int i = 0; i < COUNT_OF(sums.lanes); i++) {
            Lanes terms;
            memcpy(&terms, weights + facts->items[fact] * width + 8 * i, sizeof terms);
            sums.lanes[i] += terms;
        }
    }
    return sums;
}

static inline int weigh(const int16_t *row, const Slice *values) {
    int total = 0;
#pragma GCC unroll 4
    for (int i = 0; i < NEURONS; i++)
        total += row[i] * values->at[i];
    return total / NETWORK_ONE;
}

Worth network_judge(const Network *network, const Facts *facts) {
    const NetworkShape *shape = network->shape;
    int width = shape->width, outputs = network_output_row(shape, facts->phase, MERIT);
    Slice neurons = add_list((Slice){0}, network->weights, width, facts, LIST_DIRECT);
    Worth worth = {{facts->prior, facts->prior}};
    for (const int16_t *slice = network->weights; slice < network->weights + width;
         slice += NEURONS) {
        Slice shared = add_list((Slice){0}, slice, width, facts, LIST_SHARED), pooled = {0};
        for (int list = LIST_PARTS; list < facts->lists; list++) {
            Slice part = add_list(shared, slice, width, facts, list);
#pragma GCC unroll 4
            for (int i = 0; i < COUNT_OF(part.lanes); i++)
                pooled.lanes[i] += (part.lanes[i] & (part.lanes[i] > 0)) >> shape->pooling;
        }
        for (int i = 0; i < NEURONS; i++)
            neurons.at[i] =
                (int16_t)(neurons.at[i] + weigh(slice + (shape->facts + i) * width, &pooled));
        for (int output = 0; output < OUTPUTS; output++)
            worth.of[output] += weigh(slice + (outputs + 2 * output) * width, &shared);
    }
    for (int i = 0; i < COUNT_OF(neurons.lanes); i++)
        neurons.lanes[i] &= neurons.lanes[i] > 0;
    for (int output = 0; output < OUTPUTS; output++)
        worth.of[output] += weigh(network->weights + (outputs + 2 * output + 1) * width, &neurons);
    return worth;
}

/* The odds are e^x, which is near enough (1 + x / 1024)^1024: ten squarings. */
int chance_of_log_odds(int log_odds) {
    const int64_t one = (int64_t)NETWORK_ONE * 1024;
    int64_t odds = one + min_int(abs(log_odds), 11 * NETWORK_ONE);
    for (int i = 0; i < 10; i++)
        odds = odds * odds / one;
    int lesser = (int)(CERTAIN * one / (odds + one));
    return log_odds < 0 ? lesser : CERTAIN - lesser;
}

int chance_with_odds(int chance, int percent) {
    int64_t wins = (int64_t)chance * percent, losses = (int64_t)(CERTAIN - chance) * 100;
    return (int)(CERTAIN * wins / (wins + losses));
}
