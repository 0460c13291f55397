#include "solver/spider/network.h"

#include "base/embedded.h"
#include "base/memory.h"
#include "base/numbers.h"

#include <stdlib.h>

/* The first guess is even odds at this disorder. */
enum { EVEN_DISORDER = 1450, EVEN_DISORDER_PER_DEAL = 500, DISORDER_OF_DEALING = 150 };

SpiderNetwork *spider_network_load(void) {
    SpiderNetwork *network = memory_zeroed(1, sizeof *network);
    const char *text = embedded_text("spider/weights.txt");
    for (int row = 0; row < SPIDER_ROWS; row++) {
        char *space;
        int step = (int)strtol(text, &space, 10);
        for (int i = 0; i < SPIDER_WIDTH; i++)
            network->rows[row][i] = (int16_t)(step * (space[1 + i] - SPIDER_ZERO_DIGIT));
        text = space + 1 + SPIDER_WIDTH;
    }
    return network;
}

int spider_network_output_row(const SpiderTable *table, SpiderOutput output) {
    int phase = table->stock / SPIDER_COLUMNS * 2 + spider_table_has_blank(table);
    return SPIDER_OUTPUT_ROWS + (phase * SPIDER_OUTPUTS + (int)output) * 2;
}

int spider_network_first_guess(const SpiderTable *table, int disorder) {
    return 2 * (EVEN_DISORDER + EVEN_DISORDER_PER_DEAL * (table->stock / SPIDER_COLUMNS) -
                (spider_table_has_blank(table) ? 0 : DISORDER_OF_DEALING) - disorder);
}

static int weigh(const int16_t *row, const int16_t *values) {
    int total = 0;
    for (int i = 0; i < SPIDER_WIDTH; i++)
        total += row[i] * values[i];
    return total / SPIDER_ONE;
}

static int16_t positive_part(int value) {
    return (int16_t)(value > 0 ? value : 0);
}

int spider_network_judge(const SpiderNetwork *network, const SpiderSetting *setting,
                         const SpiderTable *table, int disorder, SpiderOutput output) {
    SpiderInputs inputs;
    spider_inputs_list(setting, table, &inputs);

    int16_t sums[SPIDER_WIDTH] = {0}, positive[SPIDER_WIDTH], neurons[SPIDER_WIDTH] = {0};
    for (int k = 0; k < inputs.count; k++) {
        const int16_t *row = network->rows[inputs.items[k]];
#pragma GCC unroll 8 /* which keeps the sums in registers */
        for (int i = 0; i < SPIDER_WIDTH; i++)
            sums[i] = (int16_t)(sums[i] + row[i]);
    }
    for (int i = 0; i < SPIDER_WIDTH; i++)
        positive[i] = positive_part(sums[i]);
    for (int i = 0; i < SPIDER_NEURONS; i++)
        neurons[i] = positive_part(weigh(network->rows[SPIDER_NEURON_ROWS + i], positive));

    int row = spider_network_output_row(table, output);
    return spider_network_first_guess(table, disorder) + weigh(network->rows[row], sums) +
           weigh(network->rows[row + 1], neurons);
}

/* The odds are e^x, which is near enough (1 + x / 1024)^1024: ten squarings. */
int spider_network_percent(int log_odds) {
    const int64_t one = (int64_t)SPIDER_ONE * 1024;
    int64_t odds = one + clamp_int(log_odds, -5 * SPIDER_ONE, 5 * SPIDER_ONE);
    for (int i = 0; i < 10; i++)
        odds = odds * odds / one;
    return (int)((100 * odds + (odds + one) / 2) / (odds + one));
}
