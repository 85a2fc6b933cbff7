/* Charts as inline SVG. Where it can, a chart is placed in percentages and leaves names to the
 * page, so that it fits any width while its type keeps its size and long names wrap. */
#pragma once

#include "analysis/report/chart.h"

/* The CSS class of a tone; empty for a plain one. */
const char *svg_tone_class(Tone tone);

/* An axis that starts and ends on a tick. */
typedef struct Scale {
    double min, max, step;
} Scale;

/* Covers `low` to `high` in at most `most_steps` round steps. */
Scale scale_between(double low, double high, int most_steps);

/* Covers the chart's intervals and bands, and 0 if asked. */
Scale scale_of_chart(const Chart *chart, bool from_zero, int most_steps);

/* The horizontal axis of a histogram, or of lines. */
Scale svg_across_columns(const Chart *chart);

int scale_steps(Scale scale);
double scale_tick(Scale scale, int index);

/* Where a value lies, from 0 to 100. */
double scale_percent(Scale scale, double value);

/* "Row, column: value (range)". */
const char *svg_point_title(const Chart *chart, int row, int column, Wording words);

/* The chart's name for screen readers. The second ends an open tag with it. */
const char *svg_label(const Chart *chart);
void svg_add_label(Text *out, const Chart *chart);

/* A swatch and a name for each series; `dashed` shows them as the lines that they are drawn with.
 */
void svg_legend(Text *out, const Series *series, int count, bool dashed);

void svg_bars(Text *out, const Chart *chart, Wording words);
void svg_stacks(Text *out, const Chart *chart, Wording words);
void svg_columns(Text *out, const Chart *chart, Wording words);
void svg_lines(Text *out, const Chart *chart, Wording words);
void svg_heat(Text *out, const Chart *chart, Wording words);
void svg_map(Text *out, const Chart *chart, Wording words);
void svg_lanes(Text *out, const Chart *chart, Wording words);
