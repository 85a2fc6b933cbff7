/* Charts on two axes: histograms and lines. */
#include "analysis/report/svg.h"

#include <math.h>

#include "analysis/report/board.h"
#include "analysis/report/markup.h"

enum { ROOM_ON_A_PHONE = 250, ROOM_IN_A_MULTIPLE = 85, MOST_DOTS = 24 };

typedef struct Plot {
    const Chart *chart;
    Scale across, up;
    bool small; /* one of many, with a row each */
    Wording words;
} Plot;

static double x_of(const Plot *plot, int column) {
    return scale_percent(plot->across, plot->chart->columns[column].position);
}

static double y_of(const Plot *plot, double value) {
    return 100 - scale_percent(plot->up, value);
}

/* Each column keeps half a step clear on either side. */
Scale svg_across_columns(const Chart *chart) {
    double first = chart->columns[0].position,
           last = chart->columns[chart->column_count - 1].position;
    double step = last > first ? (last - first) / (chart->column_count - 1) : 1;
    return (Scale){first - step / 2, last + step / 2, step};
}

static void add_levels(Text *out, const Plot *plot) {
    for (int i = 0; i <= scale_steps(plot->up); i++) {
        double tick = scale_tick(plot->up, i), y = y_of(plot, tick);
        text_format(out, "<line class=\"%s\" x2=\"100%%\" y1=\"%.4g%%\" y2=\"%.4g%%\"/>",
                    tick == 0 ? "zero" : "grid", y, y);
        markup_element(
            out, "text",
            arena_format(plot->words.arena, "class=\"level\" x=\"-6\" y=\"%.4g%%\" dy=\"4\"", y),
            figure_exact(plot->words, plot->chart->unit, tick));
    }
}

/* Labels that would touch on the narrowest screen are left out, evenly where they can be. */
static void add_column_labels(Text *out, const Plot *plot) {
    double room = plot->small ? ROOM_IN_A_MULTIPLE : ROOM_ON_A_PHONE, widest = 0, last = -INFINITY;
    for (int column = 0; column < plot->chart->column_count; column++)
        widest = fmax(widest, svg_text_width(plot->chart->columns[column].label));
    for (int column = 0; column < plot->chart->column_count; column++) {
        double x = x_of(plot, column);
        if ((x - last) * room / 100 < widest + 2) continue;
        last = x;
        markup_element(out, "text",
                       arena_format(plot->words.arena, "x=\"%.4g%%\" y=\"100%%\" dy=\"18\"", x),
                       plot->chart->columns[column].label);
    }
}

static void open_plot(Text *out, const Plot *plot, Band band) {
    double margin = 0;
    for (int i = 0; i <= scale_steps(plot->up); i++)
        margin = fmax(margin, svg_text_width(figure_exact(plot->words, plot->chart->unit,
                                                          scale_tick(plot->up, i))));
    text_format(out, "<div class=\"plot\" style=\"padding-left:%.0fpx\"><svg role=\"img\"",
                margin + 8);
    svg_add_label(out, plot->chart);
    if (band.set)
        text_format(out, "<rect class=\"band\" width=\"100%%\" y=\"%.4g%%\" height=\"%.4g%%\"/>",
                    y_of(plot, band.max), y_of(plot, band.min) - y_of(plot, band.max));
    add_levels(out, plot);
    add_column_labels(out, plot);
    text_add(out, "\n");
}

static void add_axis_title(Text *out, const Chart *chart) {
    if (*chart->column_title) markup_element(out, "p", "class=\"across\"", chart->column_title);
}

static void add_column(Text *out, const Plot *plot, int column) {
    Estimate estimate = chart_point(plot->chart, 0, column)->figure.estimate;
    double x = x_of(plot, column), width = 84.0 / plot->chart->column_count;
    double top = y_of(plot, estimate.value), ground = y_of(plot, 0);
    if (!estimate.known || estimate.value == 0) return;
    text_format(out,
                "<rect class=\"bar\" x=\"%.4g%%\" y=\"%.4g%%\" width=\"%.4g%%\" height=\"%.4g%%\">",
                x - width / 2, fmin(top, ground), width, fabs(ground - top));
    markup_element(out, "title", "", svg_point_title(plot->chart, 0, column, plot->words));
    text_format(out,
                "</rect><line class=\"whisker\" x1=\"%.4g%%\" x2=\"%.4g%%\" y1=\"%.4g%%\" "
                "y2=\"%.4g%%\"/>\n",
                x, x, y_of(plot, estimate.low), y_of(plot, estimate.high));
}

void svg_columns(Text *out, const Chart *chart, Wording words) {
    Plot plot = {chart, svg_across_columns(chart), scale_of_chart(chart, true, 5), false, words};
    open_plot(out, &plot, (Band){0});
    for (int column = 0; column < chart->column_count; column++) add_column(out, &plot, column);
    text_add(out, "</svg></div>");
    add_axis_title(out, chart);
}

static Estimate estimate_at(const Plot *plot, int row, int column) {
    return chart_point(plot->chart, row, column)->figure.estimate;
}

static void add_vertex(Text *out, const Plot *plot, bool starts, int column, double value) {
    text_format(out, "%c%.4g %.4g", starts ? 'M' : 'L', x_of(plot, column), y_of(plot, value));
}

/* The columns from `first` up to `end`, all of them known. */
static void add_stretch(Text *out, const Plot *plot, int row, int first, int end) {
    text_add(out, "<path class=\"ribbon\" d=\"");
    for (int i = first; i < end; i++)
        add_vertex(out, plot, i == first, i, estimate_at(plot, row, i).high);
    for (int i = end - 1; i >= first; i--)
        add_vertex(out, plot, false, i, estimate_at(plot, row, i).low);
    text_format(out, "Z\"/><path class=\"line dash%d\" d=\"", plot->small ? 0 : row);
    for (int i = first; i < end; i++)
        add_vertex(out, plot, i == first, i, estimate_at(plot, row, i).value);
    text_add(out, "\"/>");
}

static void add_dots(Text *out, const Plot *plot, int row) {
    for (int column = 0; column < plot->chart->column_count; column++) {
        Estimate estimate = estimate_at(plot, row, column);
        if (!estimate.known) continue;
        text_format(out, "<circle class=\"part\" cx=\"%.4g%%\" cy=\"%.4g%%\" r=\"3.5\">",
                    x_of(plot, column), y_of(plot, estimate.value));
        markup_element(out, "title", "", svg_point_title(plot->chart, row, column, plot->words));
        text_add(out, "</circle>");
    }
}

static void add_line(Text *out, const Plot *plot, int row) {
    int columns = plot->chart->column_count;
    text_format(out, "<g class=\"%s\"><svg viewBox=\"0 0 100 100\" preserveAspectRatio=\"none\">",
                board_team_class(plot->small ? 0 : plot->chart->rows[row].colour));
    for (int first = 0, end = 0; first < columns; first = ++end) {
        while (end < columns && estimate_at(plot, row, end).known) end++;
        if (end > first) add_stretch(out, plot, row, first, end);
    }
    text_add(out, "</svg>");
    if (!plot->small && columns <= MOST_DOTS) add_dots(out, plot, row);
    text_add(out, "</g>\n");
}

static void add_flags(Text *out, const Plot *plot) {
    for (int column = 0; column < plot->chart->column_count; column++) {
        int flag = plot->chart->columns[column].flag;
        double x = x_of(plot, column);
        if (flag)
            text_format(out,
                        "<g class=\"flag\"><line x1=\"%.4g%%\" x2=\"%.4g%%\" y2=\"100%%\"/><circle "
                        "cx=\"%.4g%%\" r=\"8\"/><text x=\"%.4g%%\" dy=\"4\">%d</text></g>\n",
                        x, x, x, x, flag);
    }
}

static void add_multiples(Text *out, const Plot *plot) {
    text_add(out, "<div class=\"multiples\">");
    for (int row = 0; row < plot->chart->row_count; row++) {
        text_add(out, "<div>");
        markup_element(out, "span", "class=\"name\"", plot->chart->rows[row].label);
        open_plot(out, plot, plot->chart->rows[row].band);
        add_line(out, plot, row);
        text_add(out, "</svg></div></div>\n");
    }
    text_add(out, "</div>");
}

void svg_lines(Text *out, const Chart *chart, Wording words) {
    bool small = chart->row_count > MOST_SERIES;
    Plot plot = {chart, svg_across_columns(chart), scale_of_chart(chart, false, small ? 2 : 5),
                 small, words};
    if (small) {
        add_multiples(out, &plot);
    } else {
        if (*chart->rows[0].label) svg_legend(out, chart->rows, chart->row_count, true);
        open_plot(out, &plot, chart->rows[0].band);
        for (int row = 0; row < chart->row_count; row++) add_line(out, &plot, row);
        add_flags(out, &plot);
        text_add(out, "</svg></div>");
    }
    add_axis_title(out, chart);
}
