/* The sums that pair a variant with the base, game by game. Layouts may differ, as when a variant
 * has other powers, so outcomes, roles and metrics are matched by id. */
#include <string.h>

#include "core/sample.h"
#include "core/totals.h"

typedef struct PairedGames {
    const Layout *layout, *base;
    const Record *records;
    const int32_t *base_cells;
    int count;
} PairedGames;

static const int32_t *base_row(const PairedGames *games, int index) {
    return games->base_cells + (size_t)index * (size_t)layout_cell_count(games->base);
}

static bool same_id(const char *a, const char *b) {
    return a == b || strcmp(a, b) == 0;
}

/* The base's index of each name, or -1. */
static void match_names(Names own, Names base, int *matches) {
    for (int i = 0; i < own.count; i++) {
        bool in_place = i < base.count && same_id(own.items[i].id, base.items[i].id);
        matches[i] = in_place ? i : names_index(base, own.items[i].id);
    }
}

static const Metric *match_metric(const Layout *base, const Metric *metric, int index) {
    for (int i = 0; i < base->metric_count; i++) {
        const Metric *other = &base->metrics[(index + i) % base->metric_count];
        if (same_id(other->name.id, metric->name.id)) return other;
    }
    return NULL;
}

static inline void add_cross(CrossSums *sums, Sample own, Sample base) {
    sums->x_x += (Int128)(own.x * base.x);
    sums->x_y += (Int128)(own.x * base.y);
    sums->y_x += (Int128)(own.y * base.x);
    sums->y_y += (Int128)(own.y * base.y);
}

static void pair_outcomes(Totals *totals, const PairedGames *games) {
    int matches[MAX_OUTCOMES] = {0};
    match_names(games->layout->outcomes, games->base->outcomes, matches);
    for (int i = 0; i < games->count; i++) {
        int outcome = games->records[i].cells[COLUMN_OUTCOME];
        totals->shared_outcomes[outcome] += matches[outcome] == base_row(games, i)[COLUMN_OUTCOME];
    }
}

static void pair_metrics(Totals *totals, const PairedGames *games) {
    for (int m = 0; m < games->layout->metric_count; m++) {
        const Metric *metric = &games->layout->metrics[m];
        const Metric *other = match_metric(games->base, metric, m);
        CrossSums sums = {0};
        for (int i = 0; other && i < games->count; i++)
            add_cross(&sums, metric_sample(metric, games->records[i].cells),
                      metric_sample(other, base_row(games, i)));
        cross_sums_add(&totals->metric_crosses[m], &sums);
    }
}

static void pair_roles(Totals *totals, const PairedGames *games) {
    int matches[MAX_ROLES] = {0};
    match_names(games->layout->roles, games->base->roles, matches);
    RoleSamples own = {0};
    for (int i = 0; i < games->count; i++) {
        RoleSamples base = {0};
        role_samples_count(&base, games->base, base_row(games, i));
        FOR_EACH_BIT (role, role_samples_count(&own, games->layout, games->records[i].cells)) {
            Sample sample = role_samples_take(&own, role);
            if (matches[role] < 0) continue;
            add_cross(&totals->role_crosses[role], sample, role_samples_take(&base, matches[role]));
        }
    }
}

void totals_pair_records(Totals *totals, const Record *records, const Layout *base,
                         const int32_t *base_cells, int count) {
    PairedGames games = {totals->layout, base, records, base_cells, count};
    pair_outcomes(totals, &games);
    pair_metrics(totals, &games);
    pair_roles(totals, &games);
}
