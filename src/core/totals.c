#include "core/totals.h"

#include <stdlib.h>
#include <string.h>

#include "core/memory.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "digests and stored words assume it");

static size_t bins_before(const Layout *layout, int metric) {
    size_t bins = 0;
    for (int i = 0; i < metric; i++) bins += (size_t)layout->metrics[i].bins;
    return bins;
}

static size_t ratio_count(const Layout *layout) {
    return (size_t)layout->roles.count + (size_t)layout->metric_count;
}

/* The plain counts: histograms, rules fired and tallies. */
static size_t count_words(const Layout *layout) {
    return bins_before(layout, layout->metric_count) + (size_t)layout->rules.count +
           layout_tally_start(layout, layout->tally_count);
}

/* The struct and its arrays are one block: ratios, crosses, counts, first games. */
static size_t head_bytes(void) {
    return (sizeof(Totals) + sizeof(Int128) - 1) / sizeof(Int128) * sizeof(Int128);
}

static size_t block_bytes(const Layout *layout) {
    return head_bytes() + ratio_count(layout) * (sizeof(RatioSums) + sizeof(CrossSums)) +
           (count_words(layout) + (size_t)layout->rules.count) * sizeof(uint64_t);
}

static Totals *lay_out(Totals *totals, const Layout *layout) {
    totals->layout = layout;
    totals->roles = (RatioSums *)((char *)totals + head_bytes());
    totals->metrics = totals->roles + layout->roles.count;
    totals->role_crosses = (CrossSums *)(totals->metrics + layout->metric_count);
    totals->metric_crosses = totals->role_crosses + layout->roles.count;
    totals->bins = (uint64_t *)(totals->metric_crosses + layout->metric_count);
    totals->fired = totals->bins + bins_before(layout, layout->metric_count);
    totals->tallies = totals->fired + layout->rules.count;
    totals->first_game = totals->bins + count_words(layout);
    for (int rule = 0; rule < layout->rules.count; rule++) totals->first_game[rule] = NO_GAME;
    return totals;
}

Totals *totals_new(const Layout *layout) {
    return lay_out(memory_zeroed(1, block_bytes(layout)), layout);
}

void totals_clear(Totals *totals) {
    const Layout *layout = totals->layout;
    lay_out(memset(totals, 0, block_bytes(layout)), layout);
}

void totals_free_all(Totals **totals, int count) {
    for (int i = 0; totals && i < count; i++) memory_free(totals[i]);
    memory_free(totals);
}

static void add_words(uint64_t *restrict into, const uint64_t *restrict more, size_t count) {
    for (size_t i = 0; i < count; i++) into[i] += more[i];
}

void totals_add(Totals *into, const Totals *more) {
    const Layout *layout = into->layout;
    into->games += more->games;
    into->digest += more->digest;
    add_words(into->outcomes, more->outcomes, MAX_OUTCOMES);
    add_words(into->shared_outcomes, more->shared_outcomes, MAX_OUTCOMES);
    add_words(into->bins, more->bins, count_words(layout));
    for (size_t i = 0; i < ratio_count(layout); i++) {
        ratio_sums_add(&into->roles[i], &more->roles[i]);
        cross_sums_add(&into->role_crosses[i], &more->role_crosses[i]);
    }
    for (int rule = 0; rule < layout->rules.count; rule++)
        if (more->first_game[rule] < into->first_game[rule])
            into->first_game[rule] = more->first_game[rule];
}

const uint64_t *totals_bins(const Totals *totals, int metric) {
    return totals->bins + bins_before(totals->layout, metric);
}

void totals_sections(const Totals *totals, TotalsSection sections[TOTALS_SECTIONS]) {
    const Layout *layout = totals->layout;
    size_t outcomes = (size_t)layout->outcomes.count, roles = (size_t)layout->roles.count;
    size_t metrics = (size_t)layout->metric_count, rules = (size_t)layout->rules.count;
    size_t ratio = sizeof(RatioSums) / sizeof(uint64_t);
    size_t cross = sizeof(CrossSums) / sizeof(uint64_t);
    const TotalsSection all[TOTALS_SECTIONS] = {
        {"outcomes", (void *)totals->outcomes, outcomes, 1},
        {"roles", totals->roles, roles, ratio},
        {"metrics", totals->metrics, metrics, ratio},
        {"bins", totals->bins, bins_before(layout, layout->metric_count), 1},
        {"fired", totals->fired, rules, 1},
        {"first_game", totals->first_game, rules, 1},
        {"tallies", totals->tallies, layout_tally_start(layout, layout->tally_count), 1},
        {"paired_outcomes", (void *)totals->shared_outcomes, outcomes, 1},
        {"paired_roles", totals->role_crosses, roles, cross},
        {"paired_metrics", totals->metric_crosses, metrics, cross},
    };
    memcpy(sections, all, sizeof all);
}

void totals_count_outcomes(Totals *const *totals, int count, uint64_t *outcomes) {
    for (int i = 0; i < count; i++)
        add_words(outcomes + i * MAX_OUTCOMES, totals[i]->outcomes, MAX_OUTCOMES);
}
