/* A sweep as lines and heat maps. The first swept path runs across; the others make the rows. */
#include "analysis/report/section.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "input/write.h"

enum { MOST_CELLS_ACROSS = 64, MOST_CELLS_DOWN = 256, LONGEST_TICK = 8 };

typedef struct Labels {
    const char **items;
    int count;
} Labels;

typedef struct Sweep {
    Labels columns, rows;
    const char *across, *down; /* the paths */
    int *row_of, *column_of;   /* by variant; -1 outside the sweep */
} Sweep;

/* A number stays as it was typed, so that a line can be drawn along it. */
static const char *value_text(const Report *report, const TreeEntry *entry) {
    const char *words = setup_value_words(report, entry->key, entry->value);
    if (words != WORD(report->words, SAY_IN_THE_EXPERIMENT)) return words;
    return tree_inline(entry->value, report->arena);
}

/* The keys, or the values, of every path but the first. */
static const char *later_parts(const Report *report, const Tree *point, bool keys) {
    const char *text = "";
    for (int i = 1; i < point->count; i++)
        text = arena_format(report->arena, "%s%s%s", text, i > 1 ? ", " : "",
                            keys ? setup_path_words(report, point->entries[i].key)
                                 : value_text(report, &point->entries[i]));
    return text;
}

static int label_index(Labels *labels, const char *label) {
    for (int i = labels->count - 1; i >= 0; i--)
        if (strcmp(labels->items[i], label) == 0) return i;
    labels->items[labels->count] = label;
    return labels->count++;
}

static Sweep sweep_of(const Report *report) {
    int all = report->experiment->variant_count;
    Sweep sweep = {{ARENA_NEW(report->arena, const char *, all)},
                   {ARENA_NEW(report->arena, const char *, all)},
                   .row_of = ARENA_NEW(report->arena, int, all),
                   .column_of = ARENA_NEW(report->arena, int, all)};
    for (int variant = 0; variant < all; variant++) {
        const Tree *point = report->experiment->variants[variant].point;
        sweep.row_of[variant] = -1;
        if (!point || point->count == 0) continue;
        if (!sweep.across) sweep.across = setup_path_words(report, point->entries[0].key);
        if (!sweep.down) sweep.down = later_parts(report, point, true);
        sweep.column_of[variant] =
            label_index(&sweep.columns, value_text(report, &point->entries[0]));
        sweep.row_of[variant] = label_index(&sweep.rows, later_parts(report, point, false));
    }
    return sweep;
}

/* A line needs numbers in rising order along its axis. If they are, the columns are placed by them.
 */
static bool place_columns(Chart *chart) {
    for (int i = 0; i < chart->column_count; i++) {
        const char *label = chart->columns[i].label;
        char *end;
        double position = strtod(label, &end);
        if (end == label || (*end && strcmp(end, "%") != 0) || !isfinite(position) ||
            strlen(label) > LONGEST_TICK || (i > 0 && position <= chart->columns[i - 1].position))
            return false;
        chart->columns[i].position = position;
    }
    return chart->column_count > 1;
}

static Chart *sweep_chart(const Report *report, const Sweep *sweep, Measure measure,
                          ChartKind kind) {
    Chart *chart =
        chart_new(kind, measure_figure(report, 0, measure).unit, measure_label(report, measure),
                  sweep->rows.count, sweep->columns.count, report->arena);
    chart->column_title = sweep->across;
    chart->row_title = sweep->down;
    for (int i = 0; i < chart->column_count; i++) chart->columns[i].label = sweep->columns.items[i];
    for (int i = 0; i < chart->row_count; i++) {
        const char *label = sweep->rows.items[i];
        if (kind == CHART_LINES && *label)
            label = arena_format(report->arena, "%s: %s", sweep->down, label);
        chart->rows[i].label = label;
        chart->rows[i].band = measure_band(report, measure);
    }
    for (int variant = 0; variant < report->experiment->variant_count; variant++)
        if (sweep->row_of[variant] >= 0)
            *chart_point(chart, sweep->row_of[variant], sweep->column_of[variant]) =
                measure_point(report, variant, measure);
    return chart;
}

/* One path whose values are words: a bar for each. */
static void turn_into_bars(const Report *report, Chart *chart) {
    Series *values = chart->columns;
    for (int i = 0; i < chart->column_count; i++) {
        values[i].label =
            arena_format(report->arena, "%s: %s", chart->column_title, values[i].label);
        values[i].band = chart->rows[0].band;
    }
    chart->kind = CHART_BARS;
    chart->columns = chart->rows;
    chart->rows = values;
    chart->row_count = chart->column_count;
    chart->column_count = 1;
}

static void add_chart(const Report *report, const Chart *chart, Measure measure) {
    document_chart(report->document, chart);
    document_anchor(report->document, measure_anchor(report, "variants", measure));
}

static void add_heat_map(const Report *report, const Sweep *sweep, Measure measure) {
    Chart *chart = sweep_chart(report, sweep, measure, CHART_HEAT);
    Band band = measure_band(report, measure);
    bool centred = band.set && isfinite(band.max - band.min);
    double *centres = ARENA_NEW(report->arena, double, chart->row_count);
    for (int row = 0; centred && row < chart->row_count; row++)
        centres[row] = (band.min + band.max) / 2;
    if (centred)
        chart_shade_around(chart, centres);
    else
        chart_shade_by_size(chart);
    add_chart(report, chart, measure);
    section_note(report, WORD(report->words, centred ? SAY_HEAT_AROUND_TARGET : SAY_HEAT_BY_SIZE));
    if (band.set) section_note(report, WORD(report->words, SAY_HEAT_OUTLINED));
}

static void add_sweep_charts(const Report *report, const Sweep *sweep, Measure measure) {
    Chart *chart = sweep_chart(report, sweep, measure, CHART_LINES);
    bool numeric = place_columns(chart), single = chart->row_count == 1 && !*sweep->down;
    bool fits = sweep->columns.count <= MOST_CELLS_ACROSS && sweep->rows.count <= MOST_CELLS_DOWN;
    if (single && !numeric && chart->column_count <= MOST_CELLS_DOWN) turn_into_bars(report, chart);
    bool lined = numeric && chart->row_count <= (fits ? MOST_SERIES : MOST_CELLS_ACROSS);
    if (chart->kind == CHART_BARS || lined)
        add_chart(report, chart, measure);
    else if (!single && fits)
        add_heat_map(report, sweep, measure);
    if (lined) section_note(report, WORD(report->words, SAY_SWEEP_NOTE));
}

void section_sweep(const Report *report) {
    if (report->depth != DEPTH_PAGE) return;
    Sweep sweep = sweep_of(report);
    if (!sweep.across) return;
    document_heading(report->document, WORD(report->words, SAY_SWEEP), "sweep");

    Measures measures = measures_of_interest(report);
    for (int i = 0; i < measures.count; i++) add_sweep_charts(report, &sweep, measures.items[i]);
}
