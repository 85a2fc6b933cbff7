/* The checks that a stored layout and its totals must pass. */
#include "store/stored_layout.h"

enum { MOST_TALLY_WORDS = 1 << 22, MOST_AXIS_SPAN = 1 << 30, MOST_COORDINATE = 1 << 24 };

static bool within(int64_t value, int64_t min, int64_t max) {
    return value >= min && value <= max;
}

static bool metric_is_sound(const Metric *metric, const Layout *layout) {
    return within(metric->column, 0, layout->column_count - 1) &&
           within(metric->over, PER_GAME, layout->column_count - 1) && metric->multiplier >= 0 &&
           metric->divisor >= 0 && within(metric->bins, 0, MAX_METRIC_BINS) &&
           metric->bin_width >= 0 && (int64_t)metric->bins * metric->bin_width <= INT32_MAX;
}

static bool axis_is_sound(const Axis *axis) {
    return within(axis->count, 1, MOST_TALLY_WORDS) &&
           within(axis->first, -MOST_AXIS_SPAN, MOST_AXIS_SPAN - 1) &&
           within((int64_t)axis->count * axis->step, -MOST_AXIS_SPAN, MOST_AXIS_SPAN);
}

static bool tally_is_sound(const Tally *tally, const Layout *layout) {
    if (!axis_is_sound(&tally->rows) || !axis_is_sound(&tally->columns)) return false;
    if (tally->kind == TALLY_MAP && tally->rows.count != layout->picture.spot_count) return false;
    if (tally->kind == TALLY_LANES && tally->rows.count > layout->picture.fixture_count)
        return false;
    return tally_word_count(tally) <= MOST_TALLY_WORDS;
}

static bool are_coordinates(int a, int b, int c, int d) {
    const int all[] = {a, b, c, d};
    for (int i = 0; i < COUNT_OF(all); i++)
        if (!within(all[i], -MOST_COORDINATE, MOST_COORDINATE)) return false;
    return true;
}

static bool picture_is_sound(const Picture *picture) {
    for (int i = 0; i < picture->spot_count; i++) {
        const Spot *spot = &picture->spots[i];
        if (!are_coordinates(spot->x, spot->y, spot->width, spot->height)) return false;
    }
    for (int i = 0; i < picture->stroke_count; i++) {
        const Stroke *stroke = &picture->strokes[i];
        if (!are_coordinates(stroke->x1, stroke->y1, stroke->x2, stroke->y2)) return false;
    }
    for (int i = 0; i < picture->fixture_count; i++) {
        const Fixture *fixture = &picture->fixtures[i];
        if (!are_coordinates(fixture->x, fixture->y, fixture->width, fixture->height)) return false;
    }
    int least = picture->spot_count > 0;
    return within(picture->width, least, MOST_COORDINATE) &&
           within(picture->height, least, MOST_COORDINATE);
}

static bool counts_are_sound(const Layout *layout) {
    return within(layout->outcomes.count, 1, MAX_OUTCOMES) && layout->roles.count <= MAX_ROLES &&
           !(layout->possible_outcomes & ~bits_below(layout->outcomes.count)) &&
           !(layout->possible_roles & ~bits_below(layout->roles.count)) &&
           within(layout->seat_count, 0, MAX_SEATS) &&
           within(layout->column_count, COLUMN_FIRST_OWN, MAX_GAME_COLUMNS) &&
           within(layout->seat_column_count, layout->seat_count ? SEAT_FIRST_OWN : 0,
                  MAX_SEAT_COLUMNS) &&
           within(layout->metric_count, 1, MAX_METRICS) && layout->tally_count <= MAX_TALLIES &&
           layout->rules.count <= MAX_RULES;
}

bool layout_is_sound(const Layout *layout) {
    if (!counts_are_sound(layout) || !picture_is_sound(&layout->picture)) return false;
    for (int i = 0; i < layout->metric_count; i++)
        if (!metric_is_sound(&layout->metrics[i], layout)) return false;
    for (int i = 0; i < layout->tally_count; i++)
        if (!tally_is_sound(&layout->tallies[i], layout)) return false;
    return layout_tally_start(layout, layout->tally_count) <= MOST_TALLY_WORDS;
}

static bool sums_are_sound(const RatioSums *sums, const CrossSums *crosses, uint64_t games) {
    Int128 linear = (Int128)games << 31, square = (Int128)games << 62;
    const Int128 products[] = {sums->xx,     sums->xy,     sums->yy,    crosses->x_x,
                               crosses->x_y, crosses->y_x, crosses->y_y};
    for (int i = 0; i < COUNT_OF(products); i++)
        if (products[i] < -square || products[i] > square) return false;
    return sums->games >= 0 && sums->games <= games && sums->x >= -linear && sums->x <= linear &&
           sums->y >= -linear && sums->y <= linear;
}

static bool counts_add_up(const uint64_t *counts, int count, Int128 total) {
    for (int i = 0; i < count; i++) total -= counts[i];
    return total == 0;
}

static bool metrics_are_sound(const Totals *totals) {
    for (int i = 0; i < totals->layout->metric_count; i++) {
        const Metric *metric = &totals->layout->metrics[i];
        if (!sums_are_sound(&totals->metrics[i], &totals->metric_crosses[i], totals->games))
            return false;
        if (metric->bins && metric->over == PER_GAME &&
            !counts_add_up(totals_bins(totals, i), metric->bins, totals->metrics[i].games))
            return false;
    }
    return true;
}

bool totals_are_sound(const Totals *totals) {
    const Layout *layout = totals->layout;
    for (int i = 0; i < layout->roles.count; i++) {
        const RatioSums *role = &totals->roles[i];
        if (!sums_are_sound(role, &totals->role_crosses[i], totals->games)) return false;
        if (role->x < 0 || role->x > role->y) return false;
    }
    for (int i = 0; i < layout->rules.count; i++)
        if (totals->fired[i] > totals->games) return false;
    for (int i = 0; i < layout->outcomes.count; i++)
        if (totals->shared_outcomes[i] > totals->outcomes[i]) return false;
    return counts_add_up(totals->outcomes, layout->outcomes.count, totals->games) &&
           metrics_are_sound(totals);
}
