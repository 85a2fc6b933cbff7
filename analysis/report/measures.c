/* Outcomes, roles and metrics as the sections name, order and quote them. */
#include "analysis/report/section.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

enum { MOST_OF_INTEREST = 6, MOST_MOVED_METRICS = 2, FEWEST_TO_CORRELATE = 8 };
#define LEAST_RATE_OF_INTEREST 0.05
#define MOST_GAP_OF_ALIKE 0.03
#define LEAST_CORRELATION_OF_ALIKE 0.8

static bool same_measure(Measure a, Measure b) {
    return a.kind == b.kind && (a.kind == MEASURE_SPREAD || strcmp(a.id, b.id) == 0);
}

static const Name *name_at(const Layout *layout, MeasureKind kind, int index) {
    if (kind == MEASURE_METRIC) return &layout->metrics[index].name;
    return &(kind == MEASURE_ROLE ? layout->roles : layout->outcomes).items[index];
}

static int count_of_kind(const Layout *layout, MeasureKind kind) {
    if (kind == MEASURE_METRIC) return layout->metric_count;
    return (kind == MEASURE_ROLE ? layout->roles : layout->outcomes).count;
}

static bool is_in_play(const Totals *totals, MeasureKind kind, int index) {
    if (kind == MEASURE_METRIC) return totals->metrics[index].y > 0;
    return (kind == MEASURE_ROLE ? role_is_in_play : outcome_is_in_play)(totals, index);
}

static void add_once(Measures *measures, Measure measure, int most) {
    for (int i = 0; i < measures->count; i++)
        if (same_measure(measures->items[i], measure)) return;
    if (measures->count < most) measures->items[measures->count++] = measure;
}

Measures measures_in_play(const Report *report, MeasureKind kind, int variants) {
    enum { MOST = 2 * MAX_ROLES };
    Measures measures = {ARENA_NEW(report->arena, Measure, MOST), 0};
    for (int variant = 0; variant < variants; variant++) {
        const Totals *totals = report->results->totals[variant];
        for (int i = 0; i < count_of_kind(totals->layout, kind); i++)
            if (is_in_play(totals, kind, i))
                add_once(&measures, (Measure){kind, name_at(totals->layout, kind, i)->id}, MOST);
    }
    return measures;
}

void measures_rank(const Report *report, Measures measures) {
    double *values = ARENA_NEW(report->arena, double, measures.count);
    for (int i = 0; i < measures.count; i++) {
        Measure measure = measures.items[i];
        Estimate estimate = estimate_measure(report->base, measure, USUAL_ALPHA);
        double value = estimate.known ? estimate.value : -1;
        int at = i;
        for (; at > 0 && values[at - 1] < value; at--) {
            values[at] = values[at - 1];
            measures.items[at] = measures.items[at - 1];
        }
        values[at] = value;
        measures.items[at] = measure;
    }
}

Measures measures_of_roles_dealt(const Report *report) {
    Measures roles = measures_in_play(report, MEASURE_ROLE, 1);
    measures_rank(report, roles);
    while (roles.count && !measure_figure(report, 0, roles.items[roles.count - 1]).estimate.known)
        roles.count--;
    return roles;
}

Measures measures_targeted(const Report *report) {
    int count = report->experiment->target_count;
    Measures measures = {ARENA_NEW(report->arena, Measure, count), count};
    for (int i = 0; i < count; i++) measures.items[i] = report->experiment->targets[i].measure;
    return measures;
}

Mover measure_mover(const Report *report, Measure measure, int measure_count) {
    int variants = report->experiment->variant_count;
    Mover mover = {0};
    double furthest = 0;
    for (int variant = 1; variant < variants; variant++) {
        Estimate change =
            estimate_difference(report->results->totals[variant], report->base, measure,
                                USUAL_ALPHA / ((variants - 1) * measure_count));
        if (!change.known || (change.low <= 0 && change.high >= 0) ||
            fabs(change.value) <= furthest)
            continue;
        furthest = fabs(change.value);
        mover = (Mover){variant, 2 * furthest / (change.high - change.low)};
    }
    return mover;
}

/* Whether two charts would look alike, as a no-hit rate and a clear rate do with one life. */
static bool are_alike(const Report *report, Measure a, Measure b) {
    for (int variant = 0; variant < report->experiment->variant_count; variant++) {
        Figure first = measure_figure(report, variant, a),
               second = measure_figure(report, variant, b);
        double scale = first.unit == UNIT_PERCENT ? 1 : fabs(first.estimate.value);
        if (first.unit != second.unit ||
            fabs(first.estimate.value - second.estimate.value) > MOST_GAP_OF_ALIKE * scale)
            return false;
    }
    return true;
}

/* The same for two that rise and fall together, as a game's length and its time to clear do. Over a
 * few variants, any two might. */
static bool move_alike(const Report *report, Measure a, Measure b) {
    double n = 0, x = 0, y = 0, xx = 0, xy = 0, yy = 0;
    for (int variant = 0; variant < report->experiment->variant_count; variant++) {
        Figure first = measure_figure(report, variant, a),
               second = measure_figure(report, variant, b);
        if (first.unit != second.unit || !first.estimate.known || !second.estimate.known) continue;
        double u = first.estimate.value, v = second.estimate.value;
        n++, x += u, y += v, xx += u * u, xy += u * v, yy += v * v;
    }
    return n >= FEWEST_TO_CORRELATE &&
           n * xy - x * y > LEAST_CORRELATION_OF_ALIKE * sqrt((n * xx - x * x) * (n * yy - y * y));
}

static bool repeats_one_of(const Report *report, Measure measure, const Measures *others) {
    for (int i = 0; i < others->count; i++)
        if (are_alike(report, measure, others->items[i]) ||
            move_alike(report, measure, others->items[i]))
            return true;
    return false;
}

static void add_moved_metrics(const Report *report, Measures *measures) {
    Measures metrics = measures_in_play(report, MEASURE_METRIC, 1);
    double *margins = ARENA_NEW(report->arena, double, metrics.count);
    for (int i = 0; i < metrics.count; i++)
        margins[i] = measure_mover(report, metrics.items[i], metrics.count).margins;
    for (int most = measures->count + MOST_MOVED_METRICS, tried = 0;
         measures->count < most && tried < metrics.count; tried++) {
        int clearest = 0;
        for (int i = 1; i < metrics.count; i++)
            if (margins[i] > margins[clearest]) clearest = i;
        if (margins[clearest] > 0 && !repeats_one_of(report, metrics.items[clearest], measures))
            add_once(measures, metrics.items[clearest], MOST_OF_INTEREST);
        margins[clearest] = 0;
    }
}

/* Where two outcomes share nearly every game, a chart of one is the other's upside down. */
static bool are_mirrors(const Report *report, const Measure *two) {
    for (int variant = 0; variant < report->experiment->variant_count; variant++)
        if (measure_figure(report, variant, two[0]).estimate.value +
                measure_figure(report, variant, two[1]).estimate.value <
            1 - LEAST_RATE_OF_INTEREST)
            return false;
    return true;
}

Measures measures_of_interest(const Report *report) {
    const Experiment *experiment = report->experiment;
    Measures measures = {ARENA_NEW(report->arena, Measure, MOST_OF_INTEREST), 0};
    for (int i = 0; i < experiment->target_count; i++)
        add_once(&measures, experiment->targets[i].measure, MOST_OF_INTEREST);
    if (measures.count) return measures;
    Measures outcomes = measures_in_play(report, MEASURE_OUTCOME, experiment->variant_count);
    measures_rank(report, outcomes);
    for (int i = 0; i < outcomes.count; i++) {
        double rate = measure_figure(report, 0, outcomes.items[i]).estimate.value;
        if (i == 0 || rate >= LEAST_RATE_OF_INTEREST)
            add_once(&measures, outcomes.items[i], MOST_OF_INTEREST);
    }
    if (measures.count == 2 && are_mirrors(report, measures.items)) measures.count = 1;
    add_moved_metrics(report, &measures);
    return measures;
}

/* The first layout that has the measure: the base may lack it. Sets `index` to -1 if none has. */
static const Layout *layout_with(const Report *report, Measure measure, int *index) {
    for (int variant = 0; variant < report->experiment->variant_count; variant++) {
        const Layout *layout = report->results->totals[variant]->layout;
        *index = measure_index(layout, measure);
        if (*index >= 0) return layout;
    }
    *index = -1;
    return report->base->layout;
}

static bool is_rate(const Report *report, Measure measure) {
    int index;
    return measure.kind != MEASURE_METRIC ||
           measure_is_rate(layout_with(report, measure, &index), measure);
}

const char *measure_anchor(const Report *report, const char *section, Measure measure) {
    Text anchor = {0};
    text_format(&anchor, "%s-%d-", section, measure.kind);
    for (const char *at = measure.id; at && *at; at++)
        text_format(&anchor, isalnum((unsigned char)*at) ? "%c" : "-%x", (unsigned char)*at);
    return text_keep(&anchor, report->arena);
}

Figure measure_figure(const Report *report, int variant, Measure measure) {
    return measure_figure_in(report, report->results->totals[variant], measure);
}

Figure measure_figure_in(const Report *report, const Totals *totals, Measure measure) {
    Figure figure = {estimate_measure(totals, measure, USUAL_ALPHA),
                     is_rate(report, measure) ? UNIT_PERCENT : UNIT_NUMBER};
    if (figure.unit == UNIT_PERCENT && figure.estimate.value == 0)
        figure.unseen_in = (uint64_t)measure_size(totals, measure);
    return figure;
}

Figure measure_change(const Report *report, int variant, Measure measure) {
    return (Figure){
        estimate_difference(report->results->totals[variant], report->base, measure, USUAL_ALPHA),
        is_rate(report, measure) ? UNIT_POINTS : UNIT_CHANGE};
}

const char *measure_name(const Report *report, Measure measure) {
    if (measure.kind == MEASURE_SPREAD) return WORD(report->words, SAY_SPREAD);
    if (measure.group) return name_in(&measure.group->name, report->words.language);
    int index;
    const Layout *layout = layout_with(report, measure, &index);
    if (index < 0) return measure.id;
    return wording_capital(report->words,
                           name_in(name_at(layout, measure.kind, index), report->words.language));
}

bool roles_are_powers(const Layout *layout) {
    for (int i = 0; i < layout->roles.count; i++)
        if (names_index(layout->teams, layout->roles.items[i].id) < 0) return false;
    return layout->roles.count > 2;
}

const char *measure_label(const Report *report, Measure measure) {
    const char *name = measure_name(report, measure);
    if (measure.kind != MEASURE_ROLE) return name;
    return SAY(report->words, roles_are_powers(report->base->layout) ? SAY_AS_POWER : SAY_AS_ROLE,
               {"name", name});
}

/* An outcome that bears the name of a side or a role is its win. */
static bool is_a_win(const Layout *layout, const char *outcome) {
    return names_index(layout->teams, outcome) >= 0 || names_index(layout->roles, outcome) >= 0;
}

static Sentence clause_form(const Layout *layout, Measure measure, Figure figure) {
    if (!figure.estimate.known) return SAY_CLAUSE_UNMEASURED;
    bool never = figure.unseen_in > 0;
    switch (measure.kind) {
    case MEASURE_SPREAD: return SAY_CLAUSE_SPREAD;
    case MEASURE_ROLE: return never ? SAY_CLAUSE_NEVER_WON : SAY_CLAUSE_ROLE;
    case MEASURE_METRIC: return figure.unit == UNIT_PERCENT ? SAY_CLAUSE_RATE : SAY_CLAUSE_MEAN;
    case MEASURE_OUTCOME: break;
    }
    if (measure.group || is_a_win(layout, measure.id))
        return never ? SAY_CLAUSE_NEVER_WON : SAY_CLAUSE_WIN;
    return never ? SAY_CLAUSE_NEVER_ENDED : SAY_CLAUSE_ENDING;
}

/* A mean, or a distance between means, with the metric's unit if it has one. */
static const char *in_units(const Report *report, Measure measure, const char *number) {
    int index;
    const Layout *layout = layout_with(report, measure, &index);
    const char *unit =
        index < 0 ? "" : phrase_in(layout->metrics[index].unit, report->words.language);
    return *unit ? arena_format(report->arena, "%s %s", number, unit) : number;
}

const char *measure_distance(const Report *report, Measure measure, Figure figure,
                             double distance) {
    const char *amount = figure_amount(report->words, figure, distance);
    if (!is_rate(report, measure)) return in_units(report, measure, amount);
    return SAY(report->words, strcmp(amount, "1") == 0 ? SAY_ONE_POINT : SAY_POINTS,
               {"amount", amount});
}

const char *measure_clause(const Report *report, int variant, Measure measure) {
    const Layout *layout = report->results->totals[variant]->layout;
    Figure figure = measure_figure(report, variant, measure);
    const char *value = figure_value(report->words, figure);
    if (measure.kind == MEASURE_SPREAD)
        value = measure_distance(report, measure, figure, figure.estimate.value);
    if (figure.unit == UNIT_NUMBER) value = in_units(report, measure, value);
    return SAY(report->words, clause_form(layout, measure, figure),
               {"name", measure_name(report, measure)}, {"value", value});
}

int measure_target(const Report *report, Measure measure) {
    for (int i = 0; i < report->experiment->target_count; i++)
        if (same_measure(report->experiment->targets[i].measure, measure)) return i;
    return -1;
}

Band measure_band(const Report *report, Measure measure) {
    int target = measure_target(report, measure);
    if (target < 0) return (Band){0};
    return (Band){true, report->experiment->targets[target].min,
                  report->experiment->targets[target].max};
}
