/* The base's metrics and their histograms. */
#include "analysis/report/section.h"

#include <string.h>
#include <strings.h>

enum { MOST_HISTOGRAM_BARS = 48, MOST_METRICS_AT_A_GLANCE = 8 };

static Cell quantile_cell(const Report *report, int metric, double q) {
    Estimate quantile = estimate_quantile(report->base, metric, q);
    Unit unit = report->base->layout->metrics[metric].is_rate ? UNIT_PERCENT : UNIT_NUMBER;
    Cell cell = value_cell(report, (Figure){quantile, unit});
    if (quantile.known && quantile.low == quantile.high &&
        quantile.value == (int64_t)quantile.value)
        cell.text = figure_exact(report->words, unit, quantile.value);
    return cell;
}

static const char *metric_label(const Report *report, const Metric *metric) {
    const char *name = measure_name(report, (Measure){MEASURE_METRIC, metric->name.id});
    const char *unit = phrase_in(metric->unit, report->words.language);
    return *unit && !metric->is_rate && strncasecmp(name, unit, strlen(unit)) != 0
               ? arena_format(report->arena, "%s (%s)", name, unit)
               : name;
}

static void add_metric_table(const Report *report, Measures metrics) {
    Wording words = report->words;
    Table *table = document_table(report->document, NULL);
    table_column(table, WORD(words, SAY_METRIC), COLUMN_TEXT);
    table_column(table, WORD(words, SAY_MEAN), COLUMN_FIGURE);
    table_column(table, WORD(words, SAY_INTERVAL), COLUMN_TEXT);
    table_column(table, WORD(words, SAY_MEDIAN), COLUMN_FIGURE);
    table_column(table, WORD(words, SAY_P90), COLUMN_FIGURE);
    if (report->depth != DEPTH_GLANCE) table_column(table, WORD(words, SAY_MEANING), COLUMN_TEXT);
    for (int i = 0; i < metrics.count; i++) {
        int index = measure_index(report->base->layout, metrics.items[i]);
        const Metric *metric = &report->base->layout->metrics[index];
        Figure mean = measure_figure(report, 0, metrics.items[i]);
        table_add_text(table, metric_label(report, metric));
        table_add(table, value_cell(report, mean));
        table_add_text(table, figure_range(words, mean));
        table_add(table, quantile_cell(report, index, 0.5));
        table_add(table, quantile_cell(report, index, 0.9));
        if (report->depth != DEPTH_GLANCE)
            table_add_text(table, phrase_in(metric->help, words.language));
    }
}

/* Where a bar of the histogram starts; the last takes in whatever lies past the bins. */
static const char *bin_label(const Report *report, const Metric *metric, int bin, bool is_open) {
    double start = metric_scale(metric) * bin * (metric->bin_width > 1 ? metric->bin_width : 1);
    Figure figure = {{true, start, start, start}, metric->is_rate ? UNIT_PERCENT : UNIT_NUMBER};
    const char *text = start == (int64_t)start ? figure_exact(report->words, figure.unit, start)
                                               : figure_value(report->words, figure);
    return is_open ? arena_format(report->arena, "%s+", text) : text;
}

/* How many bins make a bar: 1, 2, 5, 10, 20 and so on. */
static int round_span(int bins) {
    int span = 1;
    for (int i = 0; span * MOST_HISTOGRAM_BARS < bins; i++)
        span = i % 3 == 1 ? span * 5 / 2 : span * 2;
    return span;
}

/* Whether an earlier metric's histogram has nine tenths of its games in the same bins, as when
 * nearly every game is cleared and so its time to clear is its length. */
static bool repeats_a_histogram(const Totals *totals, int index) {
    const Metric *metrics = totals->layout->metrics, *own = &metrics[index];
    for (int other = 0; other < index; other++) {
        if (metrics[other].bins != own->bins || metrics[other].bin_width != own->bin_width ||
            strcmp(phrase_in(metrics[other].unit, LANGUAGE_EN),
                   phrase_in(own->unit, LANGUAGE_EN)) != 0)
            continue;
        const uint64_t *a = totals_bins(totals, other), *b = totals_bins(totals, index);
        uint64_t common = 0;
        for (int bin = 0; bin < own->bins; bin++) common += a[bin] < b[bin] ? a[bin] : b[bin];
        if (common * 10 >= totals->metrics[other].games * 9 &&
            common * 10 >= totals->metrics[index].games * 9)
            return true;
    }
    return false;
}

static void add_histogram(const Report *report, int index) {
    const Metric *metric = &report->base->layout->metrics[index];
    const uint64_t *bins = totals_bins(report->base, index);
    int first = 0, end = metric->bins;
    while (first < end && !bins[first]) first++;
    while (end > first && !bins[end - 1]) end--;
    if (end - first < 2 || repeats_a_histogram(report->base, index)) return;
    int span = round_span(end - first);
    first -= first % span;
    Chart *chart =
        chart_new(CHART_COLUMNS, UNIT_PERCENT,
                  SAY(report->words, SAY_HISTOGRAM, {"name", metric_label(report, metric)}), 1,
                  (end - first + span - 1) / span, report->arena);
    chart->column_title = metric_label(report, metric);
    for (int bar = 0; bar < chart->column_count; bar++) {
        int start = first + bar * span;
        uint64_t games = 0;
        for (int bin = start; bin < start + span && bin < end; bin++) games += bins[bin];
        chart->columns[bar].label = bin_label(report, metric, start, start + span >= metric->bins);
        chart->points[bar].figure =
            figure_of_rate(games, (uint64_t)report->base->metrics[index].games);
    }
    document_chart(report->document, chart);
    section_chart_table(report, chart);
}

void section_metrics(const Report *report) {
    Measures metrics = measures_in_play(report, MEASURE_METRIC, 1);
    if (metrics.count == 0) return;
    int hidden = report->depth == DEPTH_GLANCE ? metrics.count - MOST_METRICS_AT_A_GLANCE : 0;
    if (hidden > 0) metrics.count -= hidden;
    section_base_heading(report, WORD(report->words, SAY_METRICS), "metrics");
    add_metric_table(report, metrics);
    section_note(report, WORD(report->words, SAY_METRICS_NOTE));
    if (hidden > 0) section_more_in_report(report, hidden);
    for (int i = 0; report->depth == DEPTH_PAGE && i < metrics.count; i++)
        add_histogram(report, measure_index(report->base->layout, metrics.items[i]));
}
