#include "analysis/report/chart.h"

#include <math.h>

static Series *new_series(int count, Arena *arena) {
    Series *series = ARENA_NEW(arena, Series, count);
    for (int i = 0; i < count; i++) series[i] = (Series){.label = "", .colour = i, .position = i};
    return series;
}

Chart *chart_new(ChartKind kind, Unit unit, const char *title, int rows, int columns,
                 Arena *arena) {
    Chart *chart = ARENA_NEW(arena, Chart, 1);
    *chart = (Chart){.kind = kind,
                     .unit = unit,
                     .title = title,
                     .row_title = "",
                     .column_title = "",
                     .rows = new_series(rows, arena),
                     .columns = new_series(columns, arena),
                     .row_count = rows,
                     .column_count = columns,
                     .points = ARENA_NEW(arena, Point, rows * columns)};
    return chart;
}

Point *chart_point(const Chart *chart, int row, int column) {
    return &chart->points[row * chart->column_count + column];
}

void chart_shade_by_size(Chart *chart) {
    int count = chart->row_count * chart->column_count;
    double least = INFINITY, greatest = -INFINITY;
    for (int i = 0; i < count; i++) {
        Estimate estimate = chart->points[i].figure.estimate;
        if (!estimate.known) continue;
        least = fmin(least, estimate.value);
        greatest = fmax(greatest, estimate.value);
    }
    for (int i = 0; i < count && greatest > least; i++) {
        Point *point = &chart->points[i];
        if (point->figure.estimate.known)
            point->shade = (point->figure.estimate.value - least) / (greatest - least);
    }
}

/* Only the part of the distance that the interval vouches for, so that noise stays pale. */
static double sure_distance(Estimate estimate, double centre) {
    if (!estimate.known) return 0;
    return estimate.low > centre ? estimate.low - centre : fmin(0, estimate.high - centre);
}

void chart_shade_around(Chart *chart, const double *centres) {
    int count = chart->row_count * chart->column_count;
    double furthest = 0;
    for (int i = 0; i < count; i++) {
        Point *point = &chart->points[i];
        point->shade = sure_distance(point->figure.estimate, centres[i / chart->column_count]);
        furthest = fmax(furthest, fabs(point->shade));
    }
    for (int i = 0; i < count && furthest > 0; i++) chart->points[i].shade /= furthest;
}
