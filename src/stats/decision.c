#include "stats/decision.h"

#include <math.h>
#include <stdlib.h>

#include "core/memory.h"
#include "stats/distribution.h"

#define POWER 0.8
#define MOST_GAMES 1e12

static int by_pointed_value(const void *a, const void *b) {
    double first = **(double *const *)a, second = **(double *const *)b;
    return (first > second) - (first < second);
}

void holm_adjust(double *p_values, int count) {
    double **order = memory_zeroed((size_t)count, sizeof *order);
    for (int i = 0; i < count; i++) order[i] = &p_values[i];
    qsort(order, (size_t)count, sizeof *order, by_pointed_value);
    double highest = 0;
    for (int i = 0; i < count; i++) {
        highest = fmax(highest, fmin(1, *order[i] * (count - i)));
        *order[i] = highest;
    }
    free(order);
}

/* Up to two significant digits, as the figure is no better than that. */
static uint64_t rounded_up(double games) {
    uint64_t unit = 1;
    while (games > 100.0 * (double)unit) unit *= 10;
    return (uint64_t)ceil(games / (double)unit) * unit;
}

static uint64_t more_than(uint64_t games, double times) {
    double needed = (double)games * times;
    return needed <= MOST_GAMES ? rounded_up(fmax(1, needed - (double)games)) : 0;
}

uint64_t games_to_settle(uint64_t games, double reach, double gap, double alpha) {
    if (!(gap > 0) || reach < gap) return 0;
    double narrowing = reach / gap * (1 + normal_quantile(POWER) / normal_reach(alpha));
    return more_than(games, narrowing * narrowing);
}

/* Wilson's interval reaches z^2 / (n + z^2), so its odds are z^2 / n. */
uint64_t games_to_settle_unseen(uint64_t games, double reach, double gap) {
    if (!(gap > 0) || reach < gap || reach >= 1) return 0;
    return more_than(games, reach / (1 - reach) * (1 - gap) / gap);
}
