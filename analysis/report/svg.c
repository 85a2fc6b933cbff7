#include "analysis/report/svg.h"

#include <math.h>

#include "analysis/report/board.h"
#include "analysis/report/markup.h"

const char *svg_tone_class(Tone tone) {
    static const char *const classes[] = {[TONE_PLAIN] = "",
                                          [TONE_GOOD] = "good",
                                          [TONE_BAD] = "bad",
                                          [TONE_UNSURE] = "unsure",
                                          [TONE_FAINT] = "faint"};
    return classes[tone];
}

int scale_steps(Scale scale) {
    return (int)lround((scale.max - scale.min) / scale.step);
}

Scale scale_between(double low, double high, int most_steps) {
    static const double round_steps[] = {1, 2, 2.5, 5, 10, 20, 25, 50, 100};
    if (!isfinite(low) || !isfinite(high)) low = high = 0;
    if (!(high - low > 1e-12 * fabs(high))) high = low + (low == 0 ? 1 : fabs(low));
    double decade = pow(10, floor(log10((high - low) / most_steps)));
    Scale scale = {0};
    for (int i = 0; i < COUNT_OF(round_steps); i++) {
        double step = round_steps[i] * decade;
        scale = (Scale){floor(low / step + 1e-9) * step, ceil(high / step - 1e-9) * step, step};
        if (scale_steps(scale) <= most_steps) break;
    }
    return scale;
}

static void widen(double *low, double *high, double value) {
    if (!isfinite(value)) return;
    *low = fmin(*low, value);
    *high = fmax(*high, value);
}

Scale scale_of_chart(const Chart *chart, bool from_zero, int most_steps) {
    double low = from_zero ? 0 : INFINITY, high = from_zero ? 0 : -INFINITY;
    for (int i = 0; i < chart->row_count * chart->column_count; i++) {
        Estimate estimate = chart->points[i].figure.estimate;
        if (!estimate.known) continue;
        widen(&low, &high, estimate.value);
        widen(&low, &high, estimate.low);
        widen(&low, &high, estimate.high);
    }
    for (int row = 0; row < chart->row_count; row++) {
        Band band = chart->rows[row].band;
        if (!band.set) continue;
        widen(&low, &high, band.min);
        widen(&low, &high, band.max);
        /* An open band needs some room beyond its one end to be seen. */
        double room = (high - low) / 20, top = chart->unit == UNIT_PERCENT ? 1 : INFINITY;
        if (isinf(band.max)) widen(&low, &high, fmin(top, band.min + room));
        if (isinf(band.min)) widen(&low, &high, fmax(fmin(0, low), band.max - room));
    }
    return scale_between(low, high, most_steps);
}

double scale_tick(Scale scale, int index) {
    return (round(scale.min / scale.step) + index) * scale.step;
}

double scale_percent(Scale scale, double value) {
    return fmin(100, fmax(0, 100 * (value - scale.min) / (scale.max - scale.min)));
}

const char *svg_point_title(const Chart *chart, int row, int column, Wording words) {
    const char *first = chart->rows[row].label, *second = chart->columns[column].label;
    return arena_format(words.arena, "%s%s%s: %s", first, *first && *second ? ", " : "", second,
                        figure_whole(words, chart_point(chart, row, column)->figure));
}

const char *svg_label(const Chart *chart) {
    if (*chart->title) return chart->title;
    return *chart->column_title ? chart->column_title : chart->row_title;
}

void svg_add_label(Text *out, const Chart *chart) {
    text_add(out, " aria-label=\"");
    markup_add(out, svg_label(chart));
    text_add(out, "\">");
}

void svg_legend(Text *out, const Series *series, int count, bool dashed) {
    text_add(out, "<ul class=\"legend\">");
    for (int i = 0; i < count; i++) {
        text_format(out, "<li class=\"%s\"><svg width=\"%d\" height=\"12\" aria-hidden=\"true\">",
                    board_team_class(series[i].colour), dashed ? 30 : 12);
        if (dashed)
            text_format(out, "<path class=\"line dash%d\" d=\"M0 6H30\"/>", i);
        else
            text_add(out, "<rect class=\"part\" width=\"12\" height=\"12\"/>");
        text_add(out, "</svg>");
        markup_add(out, series[i].label);
        text_add(out, "</li>");
    }
    text_add(out, "</ul>\n");
}
